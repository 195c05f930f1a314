//! Saved rolls. Each is a record of its own, so backups merge them and tabs never overwrite one
//! another's.

use spellwright::formats::dice::SavedRoll;
use spellwright::formats::record::Kind;
use spellwright::play::{Id, Name};
use spellwright::roller::{Thrown, roll_to_save};

use super::Roller;
use crate::app::prelude::*;

/// A roll that is replaced keeps its id, and is drawn afresh.
fn key(roll: &SavedRoll) -> (Id, String, String) {
    (roll.id, roll.name.to_string(), roll.dice.to_string())
}

/// A chip for each, which rolls it.
#[component]
pub fn SavedChips() -> impl IntoView {
    let roller = Roller::get();
    let chip = move |SavedRoll { name, dice, .. }| {
        let detail = if *name == *dice { String::new() } else { dice.to_string() };
        let roll = move || {
            roller.set_dice(&dice);
            roller.roll(Thrown::Notation);
        };
        view! { <Button style=Style::Chip label=name.to_string() detail on_press=roll /> }
    };
    view! {
        <div class="favourites">
            <For each=move || roller.saved.get() key children=chip />
        </div>
    }
}

#[component]
pub fn SavedRolls() -> impl IntoView {
    let (app, roller) = (AppState::get(), Roller::get());
    let row = move |SavedRoll { id, name, dice }| {
        view! {
            <div class="inline">
                <Pair name=name.to_string() value=dice.to_string() />
                <CloseButton
                    label=format!("Delete {name}")
                    on_press=move || app.delete(&Kind::Roll.key(id), &name)
                />
            </div>
        }
    };
    view! {
        <Fold title="Saved" hint="Name these dice for one tap">
            <SaveForm />
            <For each=move || roller.saved.get() key children=row />
        </Fold>
    }
}

#[component]
fn SaveForm() -> impl IntoView {
    let (app, roller) = (AppState::get(), Roller::get());
    let name = RwSignal::new(Name::default());
    let dice = move || roller.fields.read().dice.to_string();
    let save = move || {
        let roll =
            untrack(|| roll_to_save(&name.read(), &dice(), &roller.saved.get(), app.new_id()));
        let Some(roll) = Notices::get().attempt(roll) else { return };
        let reversal = app.write(|store| store.save_roll(&roll));
        let done = if reversal.replaced_something() { "Replaced" } else { "Saved" };
        app.report(format!("{done} {}.", roll.name), format!("Save {}", roll.name), reversal);
        name.set(Name::default());
    };
    view! {
        <form class="paste">
            <TextField label="Name" hint=dice bind=Bind::from(name) />
            <Button style=Style::Submit label="Save" on_press=save />
        </form>
    }
}

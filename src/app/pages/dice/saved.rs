//! Saved rolls. Each is a record of its own, so backups merge them and tabs never overwrite one
//! another's.

use spellwright::formats::dice::SavedRoll;
use spellwright::formats::record::Kind;
use spellwright::play::{Id, Name};
use spellwright::roller::{Aim, Thrown, roll_to_save};

use super::Roller;
use crate::app::prelude::*;

/// A roll that is replaced keeps its id, and is drawn afresh.
fn key(roll: &SavedRoll) -> (Id, String, String) {
    (roll.id, roll.name.to_string(), written(roll))
}

/// "1d20+5, needs 15 or more".
fn written(roll: &SavedRoll) -> String {
    let needs = Aim::of_saved(roll).map(|aim| format!(", needs {aim}"));
    format!("{}{}", roll.dice, needs.unwrap_or_default())
}

/// A chip for each, which rolls it.
#[component]
pub fn SavedChips() -> impl IntoView {
    let roller = Roller::get();
    let chip = move |saved: SavedRoll| {
        let (label, mut detail) = (saved.name.to_string(), written(&saved));
        if *saved.name == *saved.dice {
            detail = Aim::of_saved(&saved).map(|aim| format!("needs {aim}")).unwrap_or_default();
        }
        let roll = move || {
            roller.bind().edit("", |tray| tray.take_up(&saved));
            roller.roll(Thrown::Notation);
        };
        view! { <Button style=Style::Chip label detail on_press=roll /> }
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
    let row = move |roll: SavedRoll| {
        let (value, SavedRoll { id, name, .. }) = (written(&roll), roll);
        view! {
            <div class="inline">
                <Pair name=name.to_string() value />
                <CloseButton
                    label=format!("Delete {name}")
                    on_press=move || app.delete(&Kind::Roll.key(id), &name)
                />
            </div>
        }
    };
    view! {
        <Fold title="Saved" hint="These dice and target, in one tap">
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
        if !app.typing.allows_acting() {
            return;
        }
        let (tray, saved) = (roller.fields.get_untracked(), roller.saved.get_untracked());
        let roll = roll_to_save(&name.read_untracked(), &tray, &saved, app.new_id());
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

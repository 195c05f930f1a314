//! Saved rolls. Each is a record of its own, so backups merge them and tabs never overwrite one
//! another's.

use spellwright::dice::typed::same_name;
use spellwright::formats::dice::SavedRoll;
use spellwright::formats::record::Kind;
use spellwright::play::{Id, Name, words};
use spellwright::roller::{Aim, Line, Thrown, roll_to_save};

use super::Roller;
use crate::app::prelude::*;

/// A roll that is replaced keeps its id, so its key in a list has all that is shown of it too.
fn key(roll: &SavedRoll) -> (Id, String, String, bool) {
    (roll.id, full_name(roll), written(roll), roll.is_bcdice)
}

/// "Maren: Axe".
fn full_name(roll: &SavedRoll) -> String {
    let mut name = roll.group.to_string();
    words::append(&mut name, ": ", &roll.name);
    name
}

/// "1d20+5, needs 15 or more".
fn written(roll: &SavedRoll) -> String {
    let needs = Aim::of_saved(roll).map(|aim| format!(", needs {aim}"));
    format!("{}{}", roll.dice, needs.unwrap_or_default())
}

/// A row of chips for each group, and one for the rolls that have none.
#[component]
pub fn SavedChips() -> impl IntoView {
    let saved = Roller::get().saved;
    let groups = move || {
        let mut groups: Vec<String> = Vec::new();
        for roll in saved.read().iter() {
            if !groups.iter().any(|group| same_name(group, &roll.group)) {
                groups.push(roll.group.to_string());
            }
        }
        groups
    };
    view! {
        <For each=groups key=String::clone let:group>
            <Group group />
        </For>
    }
}

/// A chip for each roll of the `group`, which rolls it.
#[component]
fn Group(group: String) -> impl IntoView {
    let roller = Roller::get();
    let heading = (!group.is_empty()).then(|| view! { <h2 class="label">{group.clone()}</h2> });
    let rolls = move || {
        let mut rolls = roller.saved.get();
        rolls.retain(|roll| same_name(&roll.group, &group));
        rolls
    };
    let chip = move |saved: SavedRoll| {
        let (label, mut detail) = (saved.name.to_string(), written(&saved));
        if *saved.name == *saved.dice {
            detail = Aim::of_saved(&saved).map(|aim| format!("needs {aim}")).unwrap_or_default();
        }
        let roll = move || {
            let line = Line::of_saved(&saved);
            if line.means_the_same_in(roller.dialect) {
                roller.bind().edit("", |tray| tray.take_up(&saved));
                roller.roll(&Thrown::Notation(roller.dialect));
            } else {
                roller.roll(&Thrown::Line(line));
            }
        };
        view! { <Button style=Style::Chip label detail on_press=roll /> }
    };
    view! { <div class="favourites">{heading} <For each=rolls key children=chip /></div> }
}

#[component]
pub fn SavedRolls() -> impl IntoView {
    let (app, roller) = (AppState::get(), Roller::get());
    let row = move |roll: SavedRoll| {
        let (id, name, value) = (roll.id, full_name(&roll), written(&roll));
        view! {
            <div class="inline">
                <Pair name=name.clone() value />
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
    let [name, group] = [(); 2].map(|()| RwSignal::new(Name::default()));
    let dice = move || roller.fields.read().dice.to_string();
    let save = move || {
        if !app.typing.allows_acting() {
            return;
        }
        let (tray, saved) = (roller.fields.get_untracked(), roller.saved.get_untracked());
        let (called, under) = (name.get_untracked(), group.get_untracked());
        let roll = roll_to_save(&called, &under, &tray, roller.dialect, &saved, app.new_id());
        let Some(roll) = Notices::get().attempt(roll) else { return };
        let reversal = app.write(|store| store.save_roll(&roll));
        let done = if reversal.replaced_something() { "Replaced" } else { "Saved" };
        app.report(format!("{done} {}.", roll.name), format!("Save {}", roll.name), reversal);
        name.set(Name::default());
    };
    view! {
        <form class="paste">
            <TextField label="Name" hint=dice bind=Bind::from(name) />
            <TextField label="Group" hint="none" bind=Bind::from(group) />
            <Button style=Style::Submit label="Save" on_press=save />
        </form>
    }
}

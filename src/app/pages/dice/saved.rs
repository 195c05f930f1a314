//! Saved rolls. Each is a record of its own, so backups merge them and tabs never overwrite one another's.

use spellwright::dice::{Expression, typed};
use spellwright::formats::dice::{SavedRoll, Tray};
use spellwright::formats::record::{Kind, Record, Summary};
use spellwright::play::{json, words};
use spellwright::systems::SystemId;

use super::throw::Thrown;
use crate::app::desk::Desk;
use crate::app::widgets::{Style, Ui};

const NAME: &str = "Name";

/// In order of name. The desk's own list would read every caster as well.
pub fn read(desk: &Desk) -> Vec<Summary> {
    let mut rolls: Vec<Summary> = Vec::new();
    for key in desk.keys() {
        if Kind::of_key(&key) == Some(Kind::Roll)
            && let Ok(roll) = Record::open(&desk.get(&key).unwrap_or_default()).and_then(|record| record.summary())
            && roll.key() == key
        {
            let place = rolls.partition_point(|other| typed::folded(&other.name) < typed::folded(&roll.name));
            rolls.insert(place, roll);
        }
    }
    rolls
}

/// A chip for each, which rolls it.
pub fn chips(ui: &mut Ui<'_>, saved: &[Summary], tray: &mut Tray, thrown: &mut Option<Thrown>) {
    ui.open("div", "favourites");
    for roll in saved {
        let dice = if roll.name == roll.status { "" } else { &roll.status };
        if ui.scope(&roll.key(), |ui| ui.button_as(Style::Chip, &roll.name, dice)) {
            tray.dice = roll.status.as_str().into();
            *thrown = Some(Thrown::Notation);
        }
    }
    ui.close();
}

pub fn manage(ui: &mut Ui<'_>, desk: &mut Desk, saved: &[Summary], tray: &Tray) {
    ui.form("paste", |ui| {
        let name = ui.recall(NAME);
        if let Some(name) = ui.entry("field text", NAME, &name, &tray.dice, 80) {
            ui.remember(NAME, &name);
        }
        if !ui.button_as(Style::Submit, "Save", "") {
            return;
        }
        if Expression::parse(&tray.dice).is_err() {
            return desk.refuse("Put a roll that works in the Dice field first.");
        }
        let name = words::name_or(&name, &tray.dice).trim();
        // Saving under a name again changes that roll.
        let id = saved.iter().find(|roll| roll.name == name).map_or(desk.new_id(), |roll| roll.id);
        let (key, roll) = (Kind::Roll.key(id), SavedRoll { id, name: name.into(), dice: tray.dice.trim().into() });
        let old = desk.get(&key);
        desk.save(Kind::Roll, SystemId::default(), id, &json::write(&roll));
        desk.say_with_restore(
            &format!("{} {}.", if old.is_some() { "Replaced" } else { "Saved" }, roll.name),
            &key,
            old,
        );
        desk.ask_to_persist();
        ui.remember(NAME, "");
    });
    for roll in saved {
        ui.open("div", "inline").named(&roll.key());
        ui.pair(&roll.name, &roll.status);
        if ui.close_button(&format!("Delete {}", roll.name)) {
            desk.delete(&roll.key(), &roll.name);
        }
        ui.close();
    }
}

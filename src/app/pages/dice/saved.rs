//! Saved rolls. Each is a record of its own, so backups merge them and tabs never overwrite one
//! another's.

use spellwright::dice::Expression;
use spellwright::formats::dice::{SavedRoll, Tray};
use spellwright::formats::record::Kind;
use spellwright::play::words;

use super::throw::Thrown;
use crate::app::desk::Desk;
use crate::app::widgets::{Style, Ui};

const NAME: &str = "Name";

/// A chip for each, which rolls it.
pub fn chips(ui: &mut Ui<'_>, saved: &[SavedRoll], tray: &mut Tray, thrown: &mut Option<Thrown>) {
    ui.open("div", "favourites");
    for roll in saved {
        let dice = if *roll.name == *roll.dice { "" } else { &roll.dice };
        if ui.scope(&Kind::Roll.key(roll.id), |ui| ui.button_as(Style::Chip, &roll.name, dice)) {
            tray.dice = roll.dice.clone();
            *thrown = Some(Thrown::Notation);
        }
    }
    ui.close();
}

pub fn manage(ui: &mut Ui<'_>, desk: &mut Desk, saved: &[SavedRoll], tray: &Tray) {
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
        let id =
            saved.iter().find(|roll| &*roll.name == name).map_or(desk.new_id(), |roll| roll.id);
        let reversal = desk.store.save_roll(&SavedRoll {
            id,
            name: name.into(),
            dice: tray.dice.trim().into(),
        });
        let done = if reversal.replaced_something() { "Replaced" } else { "Saved" };
        desk.say_with_restore(&format!("{done} {name}."), reversal);
        desk.ask_to_persist();
        ui.remember(NAME, "");
    });
    for roll in saved {
        ui.open("div", "inline").named(&Kind::Roll.key(roll.id));
        ui.pair(&roll.name, &roll.dice);
        if ui.close_button(&format!("Delete {}", roll.name)) {
            desk.delete(&Kind::Roll.key(roll.id), &roll.name);
        }
        ui.close();
    }
}

//! The Caster page: the sheet, and making, switching, sharing and deleting casters.

use spellwright::formats::record::Kind;

use super::sharing;
use crate::app::browser;
use crate::app::desk::Desk;
use crate::app::route::{self, Page};
use crate::app::seat::Seat;
use crate::app::seated::Part;
use crate::app::widgets::{Style, Ui};

pub fn show(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat) {
    ui.leaf("h1", "unseen", "Caster");
    let name = &mut seat.player.profile().name;
    if let Some(text) = ui.entry("spell-name", "Caster name", name, "Name this caster", 80) {
        *name = text.as_str().into();
    }
    ui.group("buttons tools", |ui| manage(ui, desk, seat));
    if sharing::is_open(ui) {
        let (payload, keys) = (seat.player.caster_link(), seat.player.keys());
        let file = &mut || desk.store.backup_of(&keys).written();
        sharing::panel(ui, seat.player.profile().title(), &payload, sharing::Also::Backup(file));
    }
    ui.fold("Switch caster", "", |ui| switch(ui, desk, seat));
    ui.group("flow", |ui| seat.part(ui, desk, Part::Sheet));
    super::data::reminder(ui, desk);
    ui.link("Print the sheet and spell cards", &Page::Print.address(seat.system));
}

fn manage(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat) {
    let name = seat.player.profile().title().to_string();
    if ui.button_as(Style::Quiet, "New caster", "") {
        seat.player.create(desk, false, "New caster");
        desk.say("Made a new caster with the ready-made figures. Change them to match your sheet.");
    }
    if ui.button_as(Style::Quiet, "Duplicate", "") {
        seat.player.create(desk, true, &format!("{name} (copy)"));
        desk.say(&format!("This is a copy of {name}."));
    }
    sharing::button(ui, "Share");
    if ui.button_as(Style::Danger, "Delete", "") {
        desk.delete(&seat.key(), &name);
        browser::go(route::HOME);
    }
}

fn switch(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat) {
    let mut others = desk.store.summaries(Kind::Caster, seat.system);
    others.retain(|other| other.id != seat.player.profile().id);
    if others.is_empty() {
        ui.note("You have no other caster in this system.");
    }
    for other in &others[..ui.shown(others.len())] {
        if ui.scope(&other.key(), |ui| ui.button_as(Style::Row, &other.name, &other.status)) {
            desk.store.take_up(seat.system, other.id);
            browser::go(&Page::Build.address(seat.system));
        }
    }
    ui.more(others.len());
}

//! The Caster page: the sheet, and making, switching, sharing and deleting casters.

use spellwright::formats::backup;
use spellwright::formats::record::Kind;

use super::sharing;
use crate::app::browser;
use crate::app::desk::Desk;
use crate::app::route::{self, Page};
use crate::app::seat::Seat;
use crate::app::seated::{self, Part};
use crate::app::widgets::{Style, Ui};

#[inline(never)]
pub fn show(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat) {
    ui.leaf("h1", "unseen", "Caster");
    let name = &mut seat.player.profile().name;
    if let Some(text) = ui.entry("spell-name", "Caster name", name, "Name this caster", 80) {
        *name = text.as_str().into();
    }
    ui.group("buttons tools", |ui| manage(ui, desk, seat));
    if sharing::is_open(ui) {
        let payload = seat.player.caster_link(seat.saved, seat.rule_set.as_ref());
        let keys = [Some(seat.key()), seat.rule_set.as_ref().map(|dated| Kind::HouseRules.key(dated.set.id))];
        let file = || backup::write(&keys.iter().flatten().filter_map(|key| desk.get(key)).collect::<Vec<_>>());
        sharing::panel(ui, seat.player.profile().title(), &payload, sharing::Also::Backup(&file));
    }
    ui.fold("Switch caster", "", |ui| switch(ui, desk, seat));
    ui.group("flow", |ui| seat.part(ui, desk, Part::Sheet));
    super::data::reminder(ui, desk);
    ui.link("Print the sheet and spell cards", &Page::Print.address(seat.system));
}

fn manage(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat) {
    let (system, id) = (seat.system, seat.player.profile().id);
    let name = seat.player.profile().title().to_string();
    if ui.button_as(Style::Quiet, "New caster", "") {
        let mut player = seated::ready_made(system, &mut desk.dice);
        player.profile().name = "New caster".into();
        Seat::create(desk, system, player);
        desk.say("Made a new caster with the ready-made figures. Change them to match your sheet.");
    }
    if ui.button_as(Style::Quiet, "Duplicate", "")
        && let Some(Seat { mut player, .. }) = Seat::open(desk, system, id)
    {
        let profile = player.profile();
        (profile.id, profile.name) = (desk.new_id(), format!("{name} (copy)").as_str().into());
        Seat::create(desk, system, player);
        desk.say(&format!("This is a copy of {name}."));
    }
    sharing::button(ui, "Share");
    if ui.button_as(Style::Danger, "Delete", "") {
        desk.delete(&seat.key(), &name);
        browser::go(route::HOME);
    }
}

fn switch(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat) {
    let mut others = desk.summaries(Kind::Caster, seat.system);
    others.retain(|other| other.id != seat.player.profile().id);
    if others.is_empty() {
        ui.note("You have no other caster in this system.");
    }
    for other in &others[..ui.shown(others.len())] {
        if ui.scope(&other.key(), |ui| ui.button_as(Style::Row, &other.name, &other.status)) {
            desk.choose(seat.system, other.id);
            browser::go(&Page::Build.address(seat.system));
        }
    }
    ui.more(others.len());
}

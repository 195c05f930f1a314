//! The home page: the systems, the user's casters, and a place to paste a link.

use spellwright::formats::link;
use spellwright::formats::record::Kind;
use spellwright::formats::summary::Summary;
use spellwright::play::{Choice, words};
use spellwright::systems::SystemId;

use crate::app::browser;
use crate::app::desk::Desk;
use crate::app::route::{self, Page};
use crate::app::widgets::{Style, Ui, icons};

pub fn show(ui: &mut Ui<'_>, desk: &mut Desk) {
    ui.group("hero", |ui| {
        ui.icon(icons::HOME);
        ui.title("Spellwright");
        ui.paragraph("Build a spell. See its cost and its odds. Cast it.");
    });
    ui.open("nav", "tiles").attr("aria-label", "Magic systems");
    for &system in SystemId::ALL {
        ui.open("a", "tile")
            .attr("href", &Page::Build.address(system))
            .attr("data-system", system.game().slug);
        super::sigil(ui, system);
        ui.leaf("b", "", system.name());
        ui.words(" ");
        ui.leaf("small", "", system.game().pitch);
        ui.close();
    }
    ui.open("a", "tile").attr("href", route::DICE);
    ui.open("span", "sigil");
    ui.icon(icons::DICE);
    ui.close();
    ui.leaf("b", "", "Dice");
    ui.words(" ");
    ui.leaf("small", "", "Any roll, with its exact odds.");
    ui.close();
    ui.close();
    casters(ui, desk);
    paste(ui, desk);
    ui.group("tiles", |ui| {
        ui.link_row("Party", "The GM’s view, with one clock for all", route::PARTY);
        ui.link_row("Your data", "Back up, restore and install", route::DATA);
    });
    ui.group("credits", |ui| {
        ui.note(
            "Spellwright is unofficial. It works offline, and everything stays on this device.",
        );
        for system in SystemId::ALL {
            ui.note(system.game().credit);
        }
    });
}

fn casters(ui: &mut Ui<'_>, desk: &mut Desk) {
    let Some(listed) = desk.listed_if_ready() else { return ui.note("Reading your casters…") };
    let unreadable = listed.iter().filter(|listed| listed.summary.is_err()).count();
    if unreadable > 0 {
        ui.alert(&format!(
            "{} cannot be read, and will be kept untouched. See Your data.",
            words::count(unreadable as i32, "saved record")
        ));
    }
    let casters: Vec<_> = listed
        .iter()
        .filter_map(|listed| listed.summary.as_ref().ok())
        .filter(|summary| summary.kind == Kind::Caster)
        .collect();
    if casters.is_empty() {
        return ui.note("Pick a system. It opens with a caster and a spell, ready to cast.");
    }
    ui.section("Your casters", |ui| {
        ui.open("div", "tiles");
        for caster in &casters[..ui.shown(casters.len())] {
            if ui.scope(&caster.key(), |ui| caster_tile(ui, caster)) {
                desk.store.take_up(caster.system, caster.id);
                browser::go(&Page::Build.address(caster.system));
            }
        }
        ui.close();
        ui.more(casters.len());
    });
    super::data::reminder(ui, desk);
}

pub fn caster_tile(ui: &mut Ui<'_>, caster: &Summary) -> bool {
    let pressed = ui.open_button("tile", "Open");
    super::sigil(ui, caster.system);
    ui.leaf("b", "", &caster.name);
    ui.words(" ");
    ui.leaf("small", "", &format!("{} · {}", caster.system.name(), caster.status));
    ui.close();
    pressed
}

fn paste(ui: &mut Ui<'_>, desk: &mut Desk) {
    ui.form("paste", |ui| {
        let text = ui.scratch_text("Paste a link", "From a chat, say");
        if ui.button_as(Style::Submit, "Open link", "") {
            match link::find(&text) {
                Some(payload) => browser::go(&format!("{}{payload}", link::ROUTE)),
                None => desk
                    .refuse("There is no Spellwright link in that. A whole link has #/s/ in it."),
            }
        }
    });
}

//! The Rules page: a searchable reference, and the way to the house rules.

use spellwright::play::System;
use spellwright::with_system;

use crate::app::route::Page;
use crate::app::seat::Seat;
use crate::app::widgets::Ui;

pub fn show(ui: &mut Ui<'_>, seat: &Seat) {
    ui.title("Rules");
    let set = seat.player.rule_set().map_or("Playing by the defaults", |dated| dated.set.title());
    ui.link_row("House rules", set, &Page::HouseRules.address(seat.system));
    let search = ui.scratch_text("Search the rules", "A word or two");
    let searching = !search.trim().is_empty();
    let mut topics = with_system!(seat.system, S => S::reference(seat.rules()));
    topics.retain(|topic| !searching || topic.matches(&search));
    if topics.is_empty() {
        ui.note("No rule has those words. Try fewer.");
    }
    ui.scope(&search, |ui| {
        for topic in &topics {
            ui.fold_from(searching, topic.title, "", |ui| {
                ui.marked("", topic.text, topic.title, topic.origin);
                ui.group("reference", |ui| {
                    topic.rows.iter().for_each(|row| ui.pair(&row.name, &row.value))
                });
            });
        }
    });
    ui.note(&format!("{} This summary is unofficial.", seat.system.game().credit));
}

//! The GM's view of the table: every caster on this device, and one clock for them all.

use spellwright::formats::summary::Summary;
use spellwright::play::{Choice, DAY, HOUR, MINUTE, words};
use spellwright::store::{Moved, Outcome};

use crate::app::browser;
use crate::app::desk::Desk;
use crate::app::route::Page;
use crate::app::widgets::{Style, Ui};

pub fn show(ui: &mut Ui<'_>, desk: &mut Desk) {
    ui.title("Party");
    if desk.listed_if_ready().is_none() {
        return ui.note("Reading your casters…");
    }
    let casters = desk.store.party();
    ui.note(
        "To add a player, or bring them up to date, open the link from Share on their Caster page.",
    );
    if casters.is_empty() {
        return;
    }
    let away = desk.store.away();
    ui.section("Move everyone’s clock on", |ui| {
        // Each game has its own length of round.
        for (unit, seconds) in ui.group("buttons even", |ui| {
            [("Round", None), ("Minute", Some(MINUTE)), ("Hour", Some(HOUR)), ("Day", Some(DAY))]
                .map(|(unit, seconds)| (ui.button(unit), seconds))
        }) {
            if unit {
                move_clocks(desk, seconds);
            }
        }
        if !desk.clock_moves.is_empty() && ui.button_as(Style::Quiet, "Undo for everyone", "") {
            let count = desk.store.reverse(&std::mem::take(&mut desk.clock_moves));
            desk.say(&format!("Moved {} back.", words::count(count as i32, "clock")));
        }
    });
    ui.open("div", "tiles");
    for caster in &casters[..ui.shown(casters.len())] {
        let mut here = !away.contains(&caster.id);
        if ui.card(&caster.key(), |ui| member(ui, desk, caster, &mut here)) {
            desk.store.set_away(caster.id, !here);
        }
    }
    ui.close();
    ui.more(casters.len());
}

/// Says whether `here` was changed.
fn member(ui: &mut Ui<'_>, desk: &mut Desk, caster: &Summary, here: &mut bool) -> bool {
    ui.current().attr("data-system", caster.system.game().slug);
    if super::home::caster_tile(ui, caster) {
        desk.store.take_up(caster.system, caster.id);
        browser::go(&Page::Scene.address(caster.system));
    }
    let watch = &caster.watch;
    for danger in &watch.dangers {
        ui.leaf("p", "danger", danger);
    }
    ui.note(&watch.tallies.join(" · "));
    for effect in &watch.effects {
        ui.pair(&effect.name, &effect.time_left(watch.clock));
    }
    ui.group("inline", |ui| {
        ui.note(&watch.clock.to_string());
        ui.tick("At the table", here)
    })
}

fn move_clocks(desk: &mut Desk, seconds: Option<i64>) {
    let moved = desk.store.move_clocks(seconds.map(|seconds| seconds as u32));
    let mut news = String::new();
    for Moved { caster, outcome } in moved.casters {
        let said = match outcome {
            Outcome::Moved { events } => events.join(", "),
            Outcome::Held { reason } => format!("not moved: {reason}"),
        };
        if !said.is_empty() && news.len() < 300 {
            words::append(
                &mut news,
                " · ",
                &format!("{} ({}): {said}", caster.name, caster.system.name()),
            );
        }
    }
    desk.say(&format!("Moved {}. {news}", words::count(moved.reversals.len() as i32, "clock")));
    desk.clock_moves = moved.reversals;
}

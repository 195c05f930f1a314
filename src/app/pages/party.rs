//! The GM's view of the table: every caster on this device, and one clock for them all.

use spellwright::formats::record::{KEY_PREFIX, Kind, Summary};
use spellwright::play::{Choice, DAY, HOUR, MINUTE, Progress, words};

use crate::app::browser;
use crate::app::desk::Desk;
use crate::app::route::Page;
use crate::app::seat::{Seat, context};
use crate::app::widgets::{Style, Ui};

/// The casters that the clock last moved, each with the time that they were then saved.
const MOVED: &str = "moved";

/// Holds the ids of the casters who are not at the table.
fn away_key() -> String {
    format!("{KEY_PREFIX}away")
}

#[inline(never)]
pub fn show(ui: &mut Ui<'_>, desk: &mut Desk) {
    ui.title("Party");
    let Some(listed) = desk.listed_if_ready() else { return ui.note("Reading your casters…") };
    let mut casters: Vec<&Summary> = Vec::new();
    for caster in
        listed.iter().filter_map(|listed| listed.summary.as_ref().ok()).filter(|summary| summary.kind == Kind::Caster)
    {
        // By name, so that moving the clock does not shuffle them.
        casters.insert(casters.partition_point(|other| (&other.name, other.id) < (&caster.name, caster.id)), caster);
    }
    ui.note("To add a player, or bring them up to date, open the link from Share on their Caster page.");
    if casters.is_empty() {
        return;
    }
    let away = desk.get(&away_key()).unwrap_or_default();
    let is_here = |caster: &Summary| !away.contains(&caster.id.to_string());
    ui.section("Move everyone’s clock on", |ui| {
        // Each game has its own length of round.
        for (unit, seconds) in ui.group("buttons even", |ui| {
            [("Round", None), ("Minute", Some(MINUTE)), ("Hour", Some(HOUR)), ("Day", Some(DAY))]
                .map(|(unit, seconds)| (ui.button(unit), seconds))
        }) {
            if unit {
                let moved = move_clocks(desk, &mut casters.iter().copied().filter(|caster| is_here(caster)), seconds);
                ui.remember(MOVED, &moved);
            }
        }
        let moved = ui.recall(MOVED);
        if !moved.is_empty() && ui.button_as(Style::Quiet, "Undo for everyone", "") {
            undo(desk, &casters, &moved);
            ui.remember(MOVED, "");
        }
    });
    ui.open("div", "tiles");
    for caster in &casters[..ui.shown(casters.len())] {
        let mut here = is_here(caster);
        if ui.card(&caster.key(), |ui| member(ui, desk, caster, &mut here)) {
            let id = caster.id.to_string();
            desk.set(&away_key(), &if here { away.replace(&format!(" {id}"), "") } else { format!("{} {id}", &*away) });
        }
    }
    ui.close();
    ui.more(casters.len());
}

/// Says whether `here` was changed.
fn member(ui: &mut Ui<'_>, desk: &mut Desk, caster: &Summary, here: &mut bool) -> bool {
    ui.current().attr("data-system", caster.system.game().slug);
    if super::home::caster_tile(ui, caster) {
        desk.choose(caster.system, caster.id);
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

fn mark(seat: &Seat) -> String {
    format!("{}@{} ", seat.key(), seat.saved)
}

fn move_clocks(desk: &mut Desk, casters: &mut dyn Iterator<Item = &Summary>, seconds: Option<i64>) -> String {
    let (mut moved, mut news, mut count) = (String::new(), String::new(), 0);
    for caster in casters {
        let Some(mut seat) = Seat::open(desk, caster.system, caster.id) else { continue };
        let (player, rules) = seat.at_play();
        let said = match player.wait(seconds, context(desk, rules, false)) {
            Ok(Progress::Done) => {
                seat.save_for_party(desk);
                (moved, count) = (moved + &mark(&seat), count + 1);
                seat.player.journal().entries().next().map(|entry| entry.events.join(", ")).unwrap_or_default()
            }
            held => format!("not moved: {}", held.err().unwrap_or_default()),
        };
        if !said.is_empty() && news.len() < 300 {
            words::append(&mut news, " · ", &format!("{} ({}): {said}", caster.name, caster.system.name()));
        }
    }
    desk.say(&format!("Moved {}. {news}", words::count(count, "clock")));
    moved
}

/// Moves back the clocks of those who have done nothing since.
fn undo(desk: &mut Desk, casters: &[&Summary], moved: &str) {
    let mut count = 0;
    for caster in casters {
        if let Some(mut seat) = Seat::open(desk, caster.system, caster.id).filter(|seat| moved.contains(&mark(seat))) {
            count += i32::from(seat.player.undo().is_ok());
            seat.save_for_party(desk);
        }
    }
    desk.say(&format!("Moved {} back.", words::count(count, "clock")));
}

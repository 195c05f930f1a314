//! The Log page: what the caster has done, as it stood at the time.

use spellwright::play::{HOUR, LOG_ENTRIES};

use crate::app::browser::{self, share};
use crate::app::desk::Desk;
use crate::app::seat::Seat;
use crate::app::seated::{Part, Seated};
use crate::app::widgets::{Style, Ui};

/// How far back from the newest entry an evening goes, in seconds.
const EVENING: i64 = 12 * HOUR;

pub fn show(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat) {
    ui.title("Log");
    let count = seat.player.entry_count();
    if count == 0 {
        return ui.note("Nothing yet. Each cast is recorded here with its dice and working.");
    }
    ui.group("buttons tools", |ui| {
        if ui.button_as(Style::Quiet, "Download the log", "") {
            let name = format!("{} log.txt", seat.player.profile().title());
            share::download(
                &name,
                &written(&*seat.player, i64::MIN, &|at| browser::date(at) + "\n"),
            );
        }
        if ui.button_as(Style::Quiet, "Copy this evening’s", "") {
            let newest = seat.player.entries().next().map_or(0, |entry| entry.at);
            share::copy(&written(&*seat.player, newest.saturating_sub(EVENING), &|_| {
                String::new()
            }));
        }
    });
    let entries: Vec<_> = seat.player.entries().take(ui.shown(count)).cloned().collect();
    for (index, entry) in entries.iter().enumerate() {
        ui.card(&(count - index).to_string(), |ui| {
            ui.outcome(entry);
            ui.fold("Working", &browser::date(entry.at), |ui| {
                if index == 0 {
                    ui.group("corrections", |ui| seat.part(ui, desk, Part::Correct));
                    // The entry itself is in view.
                    seat.shows_result = false;
                }
                entry.working.iter().for_each(|line| ui.note(line));
                if ui.button("Copy for chat") {
                    share::copy(&entry.written());
                }
            });
        });
    }
    ui.more(count);
    ui.note(&format!("The log keeps the last {LOG_ENTRIES} entries. Download it to keep more."));
}

/// The entries `since` a time as text, oldest first, each after its `heading`.
fn written(player: &dyn Seated, since: i64, heading: &dyn Fn(i64) -> String) -> String {
    let entries = player.entries().take_while(|entry| entry.at >= since);
    let mut entries: Vec<String> =
        entries.map(|entry| format!("{}{}\n", heading(entry.at), entry.written())).collect();
    entries.reverse();
    entries.join("\n")
}

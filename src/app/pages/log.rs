//! The Log page: what the caster has done, as it stood at the time.

use spellwright::play::{Journal, LOG_ENTRIES};

use crate::app::browser::{self, share};
use crate::app::desk::Desk;
use crate::app::seat::Seat;
use crate::app::seated::Part;
use crate::app::widgets::{Style, Ui};

pub fn show(ui: &mut Ui<'_>, desk: &mut Desk, seat: &mut Seat) {
    ui.title("Log");
    let count = seat.player.journal().entry_count();
    if count == 0 {
        return ui.note("Nothing yet. Each cast is recorded here with its dice and working.");
    }
    ui.group("buttons tools", |ui| {
        if ui.button_as(Style::Quiet, "Download the log", "") {
            let name = format!("{} log.txt", seat.player.profile().title());
            share::download(&name, &written(seat.player.journal()));
        }
    });
    let entries: Vec<_> = seat.player.journal().entries().take(ui.shown(count)).collect();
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

/// The whole log as text, oldest first.
fn written(journal: &Journal) -> String {
    let mut entries: Vec<String> =
        journal.entries().map(|entry| format!("{} {}\n", browser::date(entry.at), entry.written())).collect();
    entries.reverse();
    entries.join("\n")
}

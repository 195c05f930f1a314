//! Your data: backing up, restoring, records that cannot be read, and how to keep the browser from clearing them.

use spellwright::formats::record::{KEY_PREFIX, Kind};
use spellwright::formats::{backup, link};
use spellwright::play::DAY;

use super::offers::{self, Offers};
use crate::app::browser::{self, share};
use crate::app::desk::{Desk, deleted_key};
use crate::app::route;
use crate::app::widgets::{Style, Ui};

/// How long the reminder to back up stays away, in milliseconds.
const QUIET_TIME: i64 = 30 * DAY * 1000;

fn reminded_key() -> String {
    format!("{KEY_PREFIX}reminded")
}

fn silence_reminder(desk: &mut Desk) {
    desk.set(&reminded_key(), &browser::now().to_string());
}

fn back_up(desk: &mut Desk) {
    let records: Vec<_> =
        desk.keys().iter().filter(|key| Kind::of_key(key).is_some()).filter_map(|key| desk.get(key)).collect();
    share::download("Spellwright backup.json", &backup::write(&records));
    silence_reminder(desk);
}

/// A word, once a month at most, if the browser will not promise to keep the data.
pub fn reminder(ui: &mut Ui<'_>, desk: &mut Desk) {
    let last = desk.get(&reminded_key()).and_then(|time| time.parse::<i64>().ok());
    if desk.is_persistent() != Some(false) || last.is_some_and(|last| browser::now().saturating_sub(last) < QUIET_TIME)
    {
        return;
    }
    ui.card("reminder", |ui| {
        ui.note("This browser may clear your casters if you stay away. Install the app, or keep a backup.");
        ui.group("buttons", |ui| {
            if ui.button("Back up now") {
                back_up(desk);
            }
            ui.link("How to install", route::DATA);
            if ui.button_as(Style::Quiet, "Not now", "") {
                silence_reminder(desk);
            }
        });
    });
}

#[inline(never)]
pub fn show(ui: &mut Ui<'_>, desk: &mut Desk) {
    ui.title("Your data");
    ui.paragraph("Casters and house rules are kept in this browser, and nowhere else.");
    ui.group("buttons", |ui| {
        if ui.button_as(Style::Primary, "Back up everything", "") {
            back_up(desk);
        }
        if let Some(file) = ui.file("Open a file").and_then(|file| desk.attempt(file)) {
            open_file(desk, &file);
        }
    });
    if !desk.offers.is_empty() {
        ui.section("In this file", |ui| offers::show(ui, desk));
    }
    unreadable(ui, desk);
    deleted(ui, desk);
    ui.section("Keeping it safe", |ui| {
        ui.paragraph(match desk.is_persistent() {
            Some(true) => "This browser has promised to keep your data until you clear it.",
            _ => "This browser has not promised to keep your data. Safari clears it after seven days of browsing without a visit.",
        });
        ui.paragraph(
            "An installed app is spared. On an iPhone or iPad, tap Share in Safari, then Add to Home Screen; elsewhere, \
             choose Install from the browser’s menu.",
        );
        ui.paragraph(
            "On an iPhone or iPad the installed app has storage of its own, and links open outside it. Bring your \
             casters over with a backup, and use Paste a link on its home page.",
        );
    });
}

fn open_file(desk: &mut Desk, file: &str) {
    desk.offers = Offers::default();
    match (backup::read(file), link::find(file).filter(|_| !file.trim_start().starts_with('{'))) {
        (_, Some(payload)) => browser::go(&format!("{}{payload}", link::ROUTE)),
        (Ok(records), _) if records.is_empty() => desk.refuse("That backup is empty."),
        (Ok(records), _) => desk.offers = Offers::new(desk, records),
        (Err(fault), _) => desk.refuse(&format!("That file {fault}")),
    }
}

fn deleted(ui: &mut Ui<'_>, desk: &mut Desk) {
    let kept = desk.get(&deleted_key()).unwrap_or_default();
    let mut lines = kept.splitn(3, '\n');
    let (Some(key), Some(name), Some(text)) = (lines.next(), lines.next(), lines.next()) else { return };
    if desk.get(key).is_some() {
        return;
    }
    ui.card(key, |ui| {
        ui.paragraph(&format!("Last deleted: {name}"));
        ui.group("buttons", |ui| {
            let restored = ui.button("Bring it back");
            if ui.button_as(Style::Danger, "Erase it for good", "") || restored {
                desk.remove(&deleted_key());
            }
            if restored {
                desk.set(key, text);
                desk.say("Restored.");
            }
        });
    });
}

fn unreadable(ui: &mut Ui<'_>, desk: &mut Desk) {
    for listed in desk.listed_if_ready().unwrap_or_default() {
        let Err(fault) = &listed.summary else { continue };
        ui.card(&listed.key, |ui| {
            ui.alert(&format!("A saved record {fault}"));
            ui.note(&format!("It is kept untouched as {}, and goes into every backup.", listed.key));
            ui.group("buttons", |ui| {
                if ui.button("Download it") {
                    share::download("Spellwright record.json", &desk.get(&listed.key).unwrap_or_default());
                }
                if ui.button_as(Style::Danger, "Remove it", "") {
                    desk.delete(&listed.key, "the record");
                }
            });
        });
    }
}

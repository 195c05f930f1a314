//! Your data: backing up, restoring, records that cannot be read, and how to keep the browser from
//! clearing them.

use spellwright::formats::backup::Backup;
use spellwright::formats::link;
use spellwright::store::Usage;

use super::offers::{self, Offers};
use crate::app::browser::{self, share};
use crate::app::desk::Desk;
use crate::app::route;
use crate::app::widgets::{Style, Ui};

fn back_up(desk: &mut Desk) {
    share::download("Spellwright backup.json", &desk.store.backup().written());
    desk.store.silence_reminder();
}

/// A word, once a month at most, if the browser will not promise to keep the data.
pub fn reminder(ui: &mut Ui<'_>, desk: &mut Desk) {
    if desk.is_persistent() != Some(false) || !desk.store.is_backup_due() {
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
                desk.store.silence_reminder();
            }
        });
    });
}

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
    bin(ui, desk);
    ui.section("What takes the room", |ui| usage(ui, &desk.store.usage()));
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
    match (Backup::read(file), link::find(file).filter(|_| !file.trim_start().starts_with('{'))) {
        (_, Some(payload)) => browser::go(&format!("{}{payload}", link::ROUTE)),
        (Ok(backup), _) if backup.records.is_empty() => desk.refuse("That backup is empty."),
        (Ok(backup), _) => desk.offers = Offers::new(desk, backup),
        (Err(fault), _) => desk.refuse(&format!("That file {fault}")),
    }
}

fn bin(ui: &mut Ui<'_>, desk: &mut Desk) {
    if desk.store.is_bin_empty() {
        return;
    }
    ui.section("The bin", |ui| {
        for binned in desk.store.bin() {
            ui.card(&binned.key, |ui| {
                ui.paragraph(&binned.name);
                ui.group("buttons", |ui| {
                    if ui.button("Bring it back") {
                        let brought = desk.store.bring_back(&binned.key);
                        desk.attempt(brought)
                            .inspect(|()| desk.say(&format!("{} is back.", binned.name)));
                    }
                    if ui.button_as(Style::Danger, "Erase it for good", "") {
                        let reversal = desk.store.erase(&binned.key);
                        desk.say_with_restore(&format!("Erased {}.", binned.name), reversal);
                    }
                });
            });
        }
        if ui.button_as(Style::Danger, "Empty the bin", "") {
            let reversal = desk.store.empty_bin();
            desk.say_with_restore("Emptied the bin.", reversal);
        }
    });
}

fn usage(ui: &mut Ui<'_>, usage: &Usage) {
    let size = |bytes: usize| format!("{} kB", bytes.div_ceil(1000));
    let parts = [
        ("Casters", usage.casters),
        ("House rules", usage.house_rules),
        ("Dice and settings", usage.rest),
        ("The bin", usage.bin),
        ("Other sites at this address", usage.other_sites),
    ];
    for (name, bytes) in parts.into_iter().filter(|(_, bytes)| *bytes > 0) {
        ui.pair(name, &size(bytes));
    }
    let largest: Vec<String> = usage
        .largest
        .iter()
        .map(|record| format!("{} ({})", record.name, size(record.bytes)))
        .collect();
    if !largest.is_empty() {
        ui.note(&format!(
            "The largest: {}. Browsers allow about 5,000 kB in all.",
            largest.join(", ")
        ));
    }
}

fn unreadable(ui: &mut Ui<'_>, desk: &mut Desk) {
    for listed in desk.listed_if_ready().unwrap_or_default() {
        let Err(fault) = &listed.summary else { continue };
        ui.card(&listed.key, |ui| {
            ui.alert(&format!("A saved record {fault}"));
            ui.note(&format!(
                "It is kept untouched as {}, and goes into every backup.",
                listed.key
            ));
            ui.group("buttons", |ui| {
                if ui.button("Download it") {
                    share::download(
                        "Spellwright record.json",
                        &desk.store.text(&listed.key).unwrap_or_default(),
                    );
                }
                if ui.button_as(Style::Danger, "Remove it", "") {
                    desk.delete(&listed.key, "the record");
                }
            });
        });
    }
}

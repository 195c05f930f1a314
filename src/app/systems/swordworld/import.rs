//! The group's spell list, in from a spreadsheet and out again. Nothing changes until the preview
//! is accepted.

use spellwright::formats::spell_list::{self, Import, MOST_BYTES};
use spellwright::play::words;
use spellwright::systems::swordworld::card::column;
use spellwright::systems::swordworld::{Card, list};

use super::Table;
use crate::app::browser::share;
use crate::app::widgets::{Style, Ui};

const PASTED: &str = "Paste the cells";
/// Holds a file's text.
const OPENED: &str = "opened";
const IMPORTED: &str = "imported";

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    // What was pasted stays until storage has taken the cards.
    if !ui.recall(IMPORTED).is_empty() {
        ui.remember(IMPORTED, "");
        if !table.desk.is_refusing() {
            hold(ui, "", "");
        }
    }
    let hint = "Name, Class, Level and MP are enough, under a header row. Export the list to see \
                every column.";
    // One character over the limit is let in, so that a longer paste is refused rather than cut
    // short.
    if let Some(text) = ui.entry("field long", PASTED, &ui.recall(PASTED), hint, MOST_BYTES + 1) {
        hold(ui, &text, "");
    }
    ui.open("div", "buttons");
    if let Some(text) = ui.file("Open a CSV file").and_then(|file| table.desk.attempt(file)) {
        hold(ui, "", words::name_or(&text, ","));
    }
    if ui.button("Export the list") {
        share::download("Sword World spell list.csv", &spell_list::write(table.rules));
    }
    ui.close();
    let text = String::from(words::name_or(&ui.recall(OPENED), &ui.recall(PASTED)));
    if !text.trim().is_empty() {
        let mut done = false;
        ui.card("preview", |ui| {
            match spell_list::read(&text, table.rules) {
                Ok(import) => done = preview(ui, table, import),
                Err(fault) => ui.alert(&fault.to_string()),
            }
            done |= ui.button_as(Style::Quiet, "Clear", "");
        });
        if done {
            ui.remember(IMPORTED, "yes");
        }
    }
}

fn hold(ui: &mut Ui<'_>, pasted: &str, opened: &str) {
    ui.remember(PASTED, pasted);
    ui.remember(OPENED, opened);
}

/// Says whether the cards were imported with nothing left to put right.
fn preview(ui: &mut Ui<'_>, table: &mut Table<'_>, import: Import) -> bool {
    let additions = import.additions();
    let Import { rows, corrections, unchanged, faults, remarks } = import;
    let faults: Vec<String> = faults.iter().map(ToString::to_string).collect();
    let remarks: Vec<String> = remarks.iter().map(ToString::to_string).collect();
    ui.heading(&format!("{additions} new, {corrections} corrected, {unchanged} already listed"));
    if !faults.is_empty() {
        ui.alert(&format!(
            "{} will be left out. {}",
            words::count(faults.len() as i32, "row"),
            faults[0]
        ));
        ui.bullets(&faults[1..]);
    }
    ui.bullets(&remarks);
    let cards = words::count(rows.len() as i32, "card");
    let accepted = !rows.is_empty() && ui.button_as(Style::Primary, "Import", &cards);
    ui.bullets_for(rows.len(), &|index| {
        let name = &rows[index][column::NAME];
        let card = Card::read(&rows[index]);
        format!("{name}: {}, {} MP · {}", card.rank(), card.mp.get(), card.summary())
    });
    if accepted {
        table.new_rules = table.desk.attempt(list::with(table.rules, rows));
    }
    if table.new_rules.is_some() {
        table
            .desk
            .say(&format!("Imported {cards}. To pass the list round, share your house rules."));
    }
    table.new_rules.is_some() && faults.is_empty()
}

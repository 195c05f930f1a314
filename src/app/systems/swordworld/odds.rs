//! The card's odds as pictures: its chance against each resistance, its damage, and its commands
//! for `BCDice`.

use spellwright::dice::Average;
use spellwright::play::Int;
use spellwright::systems::swordworld::charts::{Against, Histogram};
use spellwright::systems::swordworld::odds::Amount;
use spellwright::systems::swordworld::{Stand, Working};

use super::Table;
use crate::app::browser::share;
use crate::app::widgets::{Bar, Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>, working: &Working) {
    by_resistance(ui, table, working);
    if working.card.has_amount() {
        histogram(ui, working);
    }
    ui.fold("Copy for BCDice", "", |ui| {
        let commands = [
            ("Copy the check", working.attempt.command()),
            ("Copy the Power roll", working.full.command()),
            ("Copy it halved", working.resisted.command()),
        ];
        for (label, command) in commands {
            if let Some(command) =
                command.filter(|command| ui.button_as(Style::Row, label, command))
            {
                share::copy(&command);
            }
        }
        if working.rerolls() {
            ui.note("For Accuracy or Power Assurance, send the command again.");
        }
    });
}

/// A few likely figures for the target. A tap on one sets it.
fn by_resistance(ui: &mut Ui<'_>, table: &mut Table<'_>, working: &Working) {
    let targets = working.likely_targets();
    if targets.is_empty() {
        return;
    }
    let title = if working.card.is_bullet() { "Chance by Evasion" } else { "Chance by resistance" };
    let figure = table.casting.aim.figure_mut(&working.card);
    ui.section(title, |ui| {
        ui.open("div", "strip");
        for Against { figure: theirs, chance } in targets {
            let current = figure.map(Int::get) == Some(theirs);
            if ui.button_as(Style::Plain, &format!("vs {theirs}"), &chance.to_string()) {
                *figure = (!current).then(|| theirs.into());
            }
            ui.last().flag("aria-current", current);
        }
        ui.close();
    });
}

fn histogram(ui: &mut Ui<'_>, working: &Working) {
    let noun = working.card.purpose.noun();
    let Histogram { last, columns } = working.histogram();
    let bars: Vec<Bar> = columns
        .iter()
        .enumerate()
        .map(|(index, column)| Bar {
            label: if index % 5 == 0 { column.first.to_string() } else { String::new() },
            weight: column.weight,
            lit: column.first > 0,
        })
        .collect();
    let unopposed =
        if working.stand == Stand::Secret { "if it is not resisted" } else { "on each target" };
    let against = working.stand.figure().unwrap_or_else(|| unopposed.into());
    ui.open("section", "");
    ui.leaf("h2", "label", &format!("{noun} {against}"));
    ui.open("div", "figures");
    let means = [
        ("Average", working.mean()),
        ("In full", working.full.mean()),
        ("Halved", working.resisted.mean()),
    ];
    for (name, mean) in &means[..if working.resisted == Amount::NOTHING { 2 } else { 3 }] {
        ui.output(name, &format!("{:.1}", Average(*mean)), name);
    }
    ui.close();
    ui.bars(&format!("The chance of each amount of {noun}, from 0 to {last}"), &bars);
    ui.close();
}

//! The card's odds as pictures: its chance against each resistance, its damage, and its commands
//! for `BCDice`.

use spellwright::dice::{Average, Power};
use spellwright::play::Int;
use spellwright::systems::swordworld::odds::{Amount, Attempt};
use spellwright::systems::swordworld::tables::Purpose;
use spellwright::systems::swordworld::{Stand, Working};

use super::Table;
use crate::app::browser::share;
use crate::app::widgets::{Bar, Style, Ui};

/// The most columns in the histogram.
const COLUMNS: i32 = 28;

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>, working: &Working) {
    if matches!(working.stand, Stand::Secret | Stand::Resists(_) | Stand::Evades(_)) {
        by_resistance(ui, table, working);
    }
    if working.card.purpose != Purpose::Other {
        histogram(ui, working);
    }
    ui.fold("Copy for BCDice", "", |ui| {
        let check = working.attempt.bonus().map(|bonus| format!("2d6{bonus:+}"));
        let commands = [
            ("Copy the check", check),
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
        if matches!(working.attempt, Attempt::Twice(_))
            || matches!(working.full, Amount::Rolled(Power { assured: true, .. }))
        {
            ui.note("For Accuracy or Power Assurance, send the command again.");
        }
    });
}

/// A few likely figures for the target. A tap on one sets it.
fn by_resistance(ui: &mut Ui<'_>, table: &mut Table<'_>, working: &Working) {
    let (bullet, aim) = (working.card.is_bullet(), &mut table.casting.aim);
    let (title, figure) = if bullet {
        ("Chance by Evasion", &mut aim.evasion)
    } else {
        ("Chance by resistance", &mut aim.resistance)
    };
    let first =
        (working.attempt.bonus().unwrap_or(0) - 5).clamp(0, 80) + if bullet { 7 } else { 0 };
    ui.section(title, |ui| {
        ui.open("div", "strip");
        for theirs in (0..5).map(|step| first + 2 * step) {
            let odds = working.attempt.odds(if bullet {
                Stand::Evades(theirs)
            } else {
                Stand::Resists(theirs)
            });
            let current = figure.map(Int::get) == Some(theirs);
            if ui.button_as(Style::Plain, &format!("vs {theirs}"), &odds.chance().to_string()) {
                *figure = (!current).then(|| theirs.into());
            }
            ui.last().flag("aria-current", current);
        }
        ui.close();
    });
}

fn histogram(ui: &mut Ui<'_>, working: &Working) {
    let (all, noun) = (working.distribution(), working.card.purpose.noun());
    // The tail of criticals never ends, so the last column holds what is left of it.
    let mut left = 1.0;
    let outcomes = all.outcomes().iter().find(|(_, weight)| {
        left -= weight;
        left < 0.005
    });
    let last = outcomes.map_or(0, |(value, _)| *value).max(9);
    let width = last / COLUMNS + 1;
    let mut bars = Vec::new();
    for column in 0..=last / width {
        let (first, open) = (column * width, column == last / width);
        let weight = all.weight_between(first, if open { i32::MAX } else { first + width - 1 });
        bars.push(Bar {
            label: if column % 5 == 0 { first.to_string() } else { String::new() },
            weight,
            lit: first > 0,
        });
    }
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

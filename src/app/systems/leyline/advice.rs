//! The roll as a chart, suggestions for a better cast, and the trade-offs.

use spellwright::play::{Quote, words};
use spellwright::systems::leyline::advice::{Adviser, Change};
use spellwright::systems::leyline::blast_by_yard;
use spellwright::systems::leyline::estimate::quoted_step;
use spellwright::systems::leyline::group_dice::Odds;

use super::Table;
use crate::app::widgets::{Bar, TradeOff, Ui};

/// The most totals that fit across a phone.
const MOST_BARS: usize = 60;

fn adviser<'a>(table: &'a Table<'_>) -> Adviser<'a> {
    Adviser::new(table.caster, table.spell, table.casting.terms, table.rules)
}

fn follow(table: &mut Table<'_>, change: Change) {
    table.action = change.apply(&mut table.spell.design, &mut table.casting.terms);
}

pub fn suggestions(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
    for suggestion in adviser(table).suggestions(quote) {
        if ui.suggestion(&suggestion.change.label(), &suggestion.result()) {
            follow(table, suggestion.change);
        }
    }
}

pub fn charts(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
    ui.section("The roll", |ui| roll(ui, table, quote));
    ui.fold("Trade-offs", "", |ui| {
        let ways = adviser(table).trade_offs();
        let bars: Vec<TradeOff> = ways
            .iter()
            .map(|way| TradeOff {
                label: way.change.label(),
                result: way.result(),
                gain: way.chance.unwrap_or_default().get(),
                danger: way.danger.unwrap_or_default().get(),
                current: way.current,
            })
            .collect();
        ui.note(if bars.is_empty() {
            "Nothing to weigh."
        } else {
            "Each bar is the chance, and its red end Backlash."
        });
        if let Some(tapped) = ui.trade_offs(&bars) {
            follow(table, ways[tapped].change);
        }
    });
}

fn roll(ui: &mut Ui<'_>, table: &Table<'_>, quote: &Quote) {
    let odds = quoted_step(quote).and_then(|step| Odds::at(step, table.rules));
    let mut blast = String::new();
    if let Some(odds) = odds {
        let likely = odds.likely_totals(quote.cost);
        let every = likely.len() / 18 + 1;
        let mut bars = Vec::new();
        for (index, roll) in likely.iter().enumerate() {
            let label = if index % every == 0 { words::number(roll.total) } else { String::new() };
            bars.push(Bar { label, weight: roll.weight, lit: roll.succeeds });
        }
        ui.open("div", "buttons");
        ui.words(&format!("{}, for {} or more", odds.dice.written, quote.cost));
        ui.origin("dice", odds.dice.origin);
        ui.close();
        if (1..=MOST_BARS).contains(&bars.len()) {
            ui.bars("How likely each total is", &bars);
        }
        blast = format!(" ({})", odds.blast());
    }
    ui.note(&format!(
        "A critical failure{blast} is a blast. Steps of fire at each yard: {}.",
        blast_by_yard(quote.cost)
    ));
}

//! Suggestions for a better cast, and the pouch's trade-offs as a chart.

use spellwright::play::Quote;

use super::Table;
use crate::app::widgets::{TradeOff, Ui};

pub fn suggestions(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
    let suggestions = table.adviser().suggestions(quote);
    if let Some(wanted) = table.adviser().chance_out_of_reach(quote, &suggestions) {
        ui.note(&format!("No trim reaches the {wanted}% that you want."));
    }
    for suggestion in suggestions {
        if ui.suggestion(&suggestion.change, &suggestion.result()) {
            table.follow(suggestion);
        }
    }
}

pub fn trade_offs(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    if !table.casting.method.is_at_once() {
        return;
    }
    let wanted = table.casting.wanted_chance.map(|chance| format!("{}% wanted", chance.get()));
    ui.fold("Trade-offs", &wanted.unwrap_or_default(), |ui| {
        ui.number_or("Chance wanted", &mut table.casting.wanted_chance, "any %");
        let mut ways = table.adviser().trade_offs();
        let bars: Vec<TradeOff> = ways
            .iter()
            .map(|way| {
                TradeOff::of(
                    &way.change,
                    way.result(),
                    &way.quote,
                    way.spell.design == table.spell.design,
                )
            })
            .collect();
        ui.note(if bars.is_empty() {
            "No use of the pouch lets you cast this at once."
        } else {
            "Each bar is the chance of success, and its red end that of a fumble."
        });
        if let Some(tapped) = ui.trade_offs(&bars) {
            table.follow(ways.swap_remove(tapped));
        }
    });
}

//! Suggestions for a better wager, and chance against risk as a chart.

use spellwright::play::Quote;

use super::Table;
use crate::app::widgets::{TradeOff, Ui};

pub fn suggestions(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
    for suggestion in table.adviser().suggestions(quote) {
        if ui.suggestion(&suggestion.change, &suggestion.result()) {
            *table.casting = suggestion.casting;
        }
    }
}

pub fn trade_offs(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
    let casting = *table.casting;
    ui.fold("Trade-offs", &format!("risking {}%", casting.risk.get()), |ui| {
        ui.number("Leak risk to accept, in %", &mut table.casting.risk);
        let ways = table.adviser().trade_offs();
        let mut bars = Vec::new();
        for way in &ways {
            let current = quote.chance == Some(way.works) && way.casting.dice == casting.dice;
            let (gain, danger) = (way.works.get(), way.leak.get());
            bars.push(TradeOff {
                label: way.change.clone(),
                result: way.result(),
                gain,
                danger,
                current,
            });
        }
        ui.note(if bars.is_empty() {
            "No wager lets you cast this at once."
        } else {
            "Each bar is the chance that the spell works, and its red end that of a leak."
        });
        if let Some(tapped) = ui.trade_offs(&bars) {
            *table.casting = ways[tapped].casting;
        }
    });
}

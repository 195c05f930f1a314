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
        let bars: Vec<TradeOff> = ways
            .iter()
            .map(|way| TradeOff {
                label: way.change.clone(),
                result: way.result(),
                gain: way.works.get(),
                danger: way.leak.get(),
                current: way.is_placed(&casting, quote),
            })
            .collect();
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

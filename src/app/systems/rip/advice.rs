//! Suggestions for a better wager, and chance against risk as a chart.

use spellwright::play::Quote;
use spellwright::systems::rip::advice::Adviser;

use super::Table;
use crate::app::widgets::{TradeOff, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
    let casting = *table.casting;
    let adviser = Adviser { caster: table.caster, spell: table.spell, casting: &casting, rules: table.rules };
    for suggestion in adviser.suggestions(quote) {
        if ui.suggestion(&suggestion.change, &suggestion.result()) {
            *table.casting = suggestion.casting;
        }
    }
    ui.fold("Trade-offs", &format!("risking {}%", casting.risk.get()), |ui| {
        ui.number("Leak risk to accept, in %", &mut table.casting.risk);
        let ways = adviser.trade_offs();
        let mut bars = Vec::new();
        for way in &ways {
            let current = quote.chance == Some(way.works) && way.casting.dice == casting.dice;
            let (gain, danger) = (way.works.get(), way.leak.get());
            bars.push(TradeOff { label: way.change.clone(), result: way.result(), gain, danger, current });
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

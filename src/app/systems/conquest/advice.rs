//! Suggestions for a better cast, and the pouch's trade-offs as a chart.

use spellwright::play::Quote;
use spellwright::systems::conquest::Method;
use spellwright::systems::conquest::advice::{Adviser, Suggestion};

use super::Table;
use crate::app::widgets::{TradeOff, Ui};

fn adviser<'a>(table: &'a Table<'_>) -> Adviser<'a> {
    Adviser { caster: table.caster, spell: table.spell, casting: table.casting, rules: table.rules }
}

fn apply(table: &mut Table<'_>, suggestion: Suggestion) {
    (*table.spell, *table.casting) = (suggestion.spell, suggestion.casting);
}

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
    if table.casting.method != Method::Spell {
        return;
    }
    for suggestion in adviser(table).suggestions(quote) {
        if ui.suggestion(&suggestion.change, &suggestion.result()) {
            apply(table, suggestion);
        }
    }
    let wanted = table.casting.wanted_chance.map(|chance| format!("{}% wanted", chance.get()));
    ui.fold("Trade-offs", &wanted.unwrap_or_default(), |ui| {
        ui.number_or("Chance wanted", &mut table.casting.wanted_chance, "any %");
        let mut ways = adviser(table).trade_offs();
        let bars: Vec<TradeOff> = ways
            .iter()
            .map(|way| TradeOff {
                label: way.change.clone(),
                result: way.result(),
                gain: way.quote.chance.unwrap_or_default().get(),
                danger: way.quote.danger.unwrap_or_default().get(),
                current: way.spell.design == table.spell.design,
            })
            .collect();
        ui.note(if bars.is_empty() {
            "No use of the pouch lets you cast this at once."
        } else {
            "Each bar is the chance of success, and its red end that of a fumble."
        });
        if let Some(tapped) = ui.trade_offs(&bars) {
            apply(table, ways.swap_remove(tapped));
        }
    });
}

//! Suggestions for a better cast, and the castable cards ranked as a chart.

use spellwright::systems::swordworld::advice::{Adviser, Goal, Suggestion};
use spellwright::systems::swordworld::{Stand, Working, list};

use super::Table;
use crate::app::widgets::{Options, TradeOff, Ui};

/// Lets `offer` choose among the adviser's suggestions, and follows its choice.
fn advise(
    table: &mut Table<'_>,
    working: &Working,
    offer: impl FnOnce(&Adviser<'_>) -> Option<Suggestion>,
) {
    let list = list::all(table.rules);
    let adviser = Adviser {
        caster: table.caster,
        casting: table.casting,
        rules: table.rules,
        list: &list,
        working,
    };
    if let Some(Suggestion { spell, casting, .. }) = offer(&adviser) {
        if let Some(spell) = spell {
            table.open(spell);
        }
        *table.casting = casting;
    }
}

pub fn suggestions(ui: &mut Ui<'_>, table: &mut Table<'_>, working: &Working) {
    advise(table, working, |adviser| {
        adviser
            .suggestions()
            .into_iter()
            .find(|suggestion| ui.suggestion(&suggestion.change, &suggestion.result))
    });
}

pub fn trade_offs(ui: &mut Ui<'_>, table: &mut Table<'_>, working: &Working) {
    if working.card.has_amount() {
        let name = table.spell.name.clone();
        ui.fold("Trade-offs", "cards and feats, ranked", |ui| {
            advise(table, working, |adviser| chart(ui, adviser, &name));
        });
    }
}

fn chart(ui: &mut Ui<'_>, adviser: &Adviser<'_>, name: &str) -> Option<Suggestion> {
    let mut by = ui.recall("by").parse().unwrap_or(0);
    if let Some(index) =
        ui.radios("Rank by", Options::plain(&["The most", "The most per MP"]), Some(by))
    {
        by = index;
        ui.remember("by", &by.to_string());
    }
    let ways = adviser.chart([Goal::Most, Goal::MostPerMp][by], name);
    let bars: Vec<TradeOff> = ways
        .iter()
        .map(|way| TradeOff {
            label: way.suggestion.change.clone(),
            result: way.suggestion.result.clone(),
            gain: way.share,
            danger: 0.0,
            current: way.current,
        })
        .collect();
    ui.note(match adviser.working.stand {
        _ if ways.is_empty() => "You can cast no such card now.",
        Stand::Secret => {
            "Averages count the target as failing to resist. Give its figure to refine them."
        }
        _ => "Averages are for one target, and count every failure.",
    });
    ui.trade_offs(&bars).map(|tapped| ways[tapped].suggestion.clone())
}

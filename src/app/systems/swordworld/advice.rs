//! Suggestions for a better cast, and the castable cards ranked as a chart.

use spellwright::systems::swordworld::advice::{Adviser, Goal, Suggestion};
use spellwright::systems::swordworld::tables::{Feat, Purpose};
use spellwright::systems::swordworld::{Stand, Working, list};

use super::Table;
use crate::app::widgets::{Options, TradeOff, Ui};

/// How many ways the chart ranks, beside those for the builder's own card.
const RANKED: usize = 8;

/// Lets `offer` choose among the adviser's suggestions, and follows its choice.
fn advise(
    table: &mut Table<'_>,
    working: &Working,
    offer: &mut dyn FnMut(&Adviser<'_>) -> Option<Suggestion>,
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
    advise(table, working, &mut |adviser| {
        adviser
            .suggestions()
            .into_iter()
            .find(|suggestion| ui.suggestion(&suggestion.change, &suggestion.result))
    });
}

pub fn trade_offs(ui: &mut Ui<'_>, table: &mut Table<'_>, working: &Working) {
    if working.card.purpose != Purpose::Other {
        let current = list::key(working.card.class, &table.spell.name);
        ui.fold("Trade-offs", "cards and feats, ranked", |ui| {
            advise(table, working, &mut |adviser| chart(ui, adviser, current));
        });
    }
}

fn chart(ui: &mut Ui<'_>, adviser: &Adviser<'_>, current: u64) -> Option<Suggestion> {
    let mut by = ui.recall("by").parse().unwrap_or(0);
    if let Some(index) =
        ui.radios("Rank by", Options::plain(&["The most", "The most per MP"]), Some(by))
    {
        by = index;
        ui.remember("by", &by.to_string());
    }
    let (goal, all) = ([Goal::Most, Goal::MostPerMp][by], adviser.ways());
    let mut ways = Adviser::ranked(&all, goal, RANKED);
    // The builder's card is always there with each of its feats, to show whether they pay.
    for way in all.iter().filter(|way| adviser.list[way.place].key == current) {
        if !ways.contains(way) {
            ways.insert(ways.partition_point(|other| !goal.prefers(way, other)), *way);
        }
    }
    let best =
        ways.first().map_or(0.0, |way| goal.score(way.mean, way.cost)).max(f64::MIN_POSITIVE);
    let feats =
        [Feat::Accuracy, Feat::PowerAssurance].map(|feat| adviser.casting.metamagic.has(feat));
    let mut bars = Vec::new();
    for way in &ways {
        let Suggestion { change: label, result, .. } = adviser.suggestion(way);
        let current = adviser.list[way.place].key == current && way.feats == feats;
        bars.push(TradeOff {
            label,
            result,
            gain: goal.score(way.mean, way.cost) / best,
            danger: 0.0,
            current,
        });
    }
    ui.note(match adviser.working.stand {
        _ if ways.is_empty() => "You can cast no such card now.",
        Stand::Secret => {
            "Averages count the target as failing to resist. Give its figure to refine them."
        }
        _ => "Averages are for one target, and count every failure.",
    });
    ui.trade_offs(&bars).map(|tapped| adviser.suggestion(&ways[tapped]))
}

//! Suggestions for a better cast, and the castable cards ranked as a chart.

use spellwright::systems::swordworld::advice::{Adviser, Charted, Goal, Suggestion};
use spellwright::systems::swordworld::{Stand, Working, list};

use super::{Chosen, Session};
use crate::app::prelude::*;

/// Reads the card in the builder beside the rest of the hand.
fn advise<R>(session: &Session, working: Memo<Working>, read: impl FnOnce(Adviser<'_>) -> R) -> R {
    let (caster, rules) = (session.caster.read(), session.rules.read());
    read(Adviser {
        caster: &caster,
        casting: &session.casting.read(),
        rules: &rules,
        list: &list::hand(&caster.sheet, &rules),
        working: &working.read(),
    })
}

fn follow(session: &Session, Suggestion { change, spell, casting, .. }: Suggestion) {
    match spell {
        Some(spell) => session.open_with(spell, |old| *old = casting),
        None => session.casting.bind.set(change, casting),
    }
}

#[component]
pub fn Suggestions() -> impl IntoView {
    let (session, working) = (Session::get(), Chosen::get().working);
    let suggestions =
        Memo::new(move |_| advise(&session, working, |adviser| adviser.suggestions()));
    let offer = |way: &Suggestion| Offered::new(&way.change, way.result.clone());
    let offered = move || suggestions.read().iter().map(offer).collect::<Vec<_>>();
    let choose = move |index: usize| {
        if let Some(suggestion) = suggestions.with_untracked(|all| all.get(index).cloned()) {
            follow(&session, suggestion);
        }
    };
    view! { <SuggestionList offered on_choose=choose /> }
}

#[component]
pub fn RankedCards() -> impl IntoView {
    let (session, Chosen { card, working, .. }) = (Session::get(), Chosen::get());
    let goal = RwSignal::new(Goal::Most);
    let goals = || {
        vec![
            Alternative::new(Goal::Most, "The most"),
            Alternative::new(Goal::MostPerMp, "The most per MP"),
        ]
    };
    let ways = Memo::new(move |_| {
        advise(&session, working, |adviser| adviser.chart(goal.get(), &session.spell.read().name))
    });
    let bar = |Charted { suggestion, share, current }| TradeOff {
        label: suggestion.change,
        result: suggestion.result,
        gain: share,
        danger: 0.0,
        current,
    };
    let bars = move || ways.get().into_iter().map(bar).collect::<Vec<_>>();
    let if_none = "You cannot cast any card of this kind now.";
    let about = move || {
        if working.read().stand == Stand::Secret {
            "These averages assume that the target fails to resist. Type the target’s figure for \
             exact ones."
        } else {
            "These averages are for one target, and count each failure as 0."
        }
    };
    let choose = move |index: usize| {
        if let Some(way) = ways.with_untracked(|all| all.get(index).cloned()) {
            follow(&session, way.suggestion);
        }
    };
    view! {
        <Show when=move || card.read().has_amount()>
            <Fold title="Trade-offs" hint="cards and feats, ranked">
                <Radios label="Rank by" bind=Bind::from(goal).among(goals) />
                <TradeOffs ways=bars about if_none on_choose=choose />
            </Fold>
        </Show>
    }
}

//! Suggestions for a better cast, the roll as a chart, and the trade-offs.

use spellwright::play::{Origin, words};
use spellwright::systems::leyline::advice::{Adviser, Suggestion};
use spellwright::systems::leyline::blast_by_yard;
use spellwright::systems::leyline::estimate::quoted_step;
use spellwright::systems::leyline::group_dice::{LikelyTotal, Odds};

use super::Session;
use crate::app::prelude::*;

/// The most totals that fit across a phone.
const MOST_BARS: usize = 60;
/// The most labels that fit beneath them.
const MOST_LABELS: usize = 18;

/// Reads the spell in the builder beside who would cast it.
fn advise<R>(session: &Session, read: impl FnOnce(Adviser<'_>) -> R) -> R {
    session.advise(|now| {
        let adviser = Adviser::new(now.caster, now.spell, now.casting.terms, now.rules);
        read(adviser.aimed(&now.casting.aim))
    })
}

/// Follows the one of `ways` at the position that it is given.
fn following(ways: Memo<Vec<Suggestion>>) -> Callback<usize> {
    let session = Session::get();
    Callback::new(move |index: usize| {
        let Some(change) = ways.read_untracked().get(index).map(|way| way.change) else { return };
        match change.action() {
            Some(action) => _ = session.play(action),
            None => session.edit(change.label(), |player, _| {
                change.apply(&mut player.draft.design, &mut player.casting.terms);
            }),
        }
    })
}

#[component]
pub fn Suggestions() -> impl IntoView {
    let session = Session::get();
    let ways =
        Memo::new(move |_| advise(&session, |adviser| adviser.suggestions(&session.quote.read())));
    let offer = |way: &Suggestion| Offered::new(&way.change.label(), way.result());
    let offered = move || ways.read().iter().map(offer).collect::<Vec<_>>();
    view! { <SuggestionList offered on_choose=following(ways) /> }
}

#[component]
pub fn Charts() -> impl IntoView {
    view! {
        <RollChart />
        <Fold title="Trade-offs">
            <TradeOffChart />
        </Fold>
    }
}

#[component]
fn TradeOffChart() -> impl IntoView {
    let session = Session::get();
    let ways = Memo::new(move |_| advise(&session, |adviser| adviser.trade_offs()));
    let bar = |way: &Suggestion| TradeOff {
        label: way.change.label(),
        result: way.result(),
        gain: way.chance.unwrap_or_default().get(),
        danger: way.danger.unwrap_or_default().get(),
        current: way.current,
    };
    let bars = move || ways.read().iter().map(bar).collect::<Vec<_>>();
    let about = "Each bar is the chance of success, and its red end that of Backlash.";
    let if_none = "There are no other ways to cast this spell now.";
    view! { <TradeOffs ways=bars about if_none on_choose=following(ways) /> }
}

/// A bar for each total, or none if they would not fit.
fn bars(totals: &[LikelyTotal]) -> Vec<Bar> {
    if totals.len() > MOST_BARS {
        return Vec::new();
    }
    let every = totals.len() / MOST_LABELS + 1;
    let bar = |(index, likely): (usize, &LikelyTotal)| Bar {
        label: if index % every == 0 { words::number(likely.total) } else { String::new() },
        weight: likely.weight,
        lit: likely.succeeds,
    };
    totals.iter().enumerate().map(bar).collect()
}

#[component]
fn RollChart() -> impl IntoView {
    let Session { quote, rules, .. } = Session::get();
    let step = trailing(Memo::new(move |_| quoted_step(&quote.read())));
    let difficulty = trailing(Memo::new(move |_| quote.read().cost));
    // The library remembers them, so they are cheap to ask for again.
    let odds = move || Odds::at(step.get()?, &rules.read());
    let aim = move || {
        odds().map(|odds| format!("Roll {}, for {} or more", odds.dice.written, difficulty.get()))
    };
    let bars = Memo::new(move |_| {
        odds().map(|odds| bars(&odds.likely_totals(difficulty.get()))).unwrap_or_default()
    });
    let blast = move || {
        let chance = odds().map(|odds| format!(" ({})", odds.blast())).unwrap_or_default();
        format!(
            "A critical failure{chance} is a blast of fire that weakens with each yard from you. \
             Its Steps of damage, from the nearest yard outward, are {}.",
            blast_by_yard(difficulty.get())
        )
    };
    view! {
        <Section title="The roll">
            <Show when=move || odds().is_some()>
                <div class="buttons">
                    {aim}
                    <OriginMark origin=move || {
                        odds().map_or(Origin::BOOK, |odds| odds.dice.origin)
                    } />
                </div>
            </Show>
            <Show when=move || !bars.read().is_empty()>
                <Bars description="How likely each total is" bars />
            </Show>
            <Note text=blast />
        </Section>
    }
}

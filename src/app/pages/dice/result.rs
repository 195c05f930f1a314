//! What came up: the outcome first, then the total against what was needed, then the dice.

use spellwright::dice::Face;
use spellwright::play::{Choice, Entry, words};
use spellwright::roller::{Alike, Throw, Working};

use super::Roller;
use crate::app::prelude::*;

/// More dice than this may scroll, which a keyboard must be able to do.
const FEW_DICE: usize = 10;

/// The last result, for the dock.
#[component]
pub fn LatestRoll() -> impl IntoView {
    let roller = Roller::get();
    // New elements for each roll, so that the dice tumble and the same total is announced again.
    let count = Memo::new(move |_| roller.results.get());
    let result = move || match roller.latest.get_untracked() {
        Some(Throw { entry, .. }) => view! { <Rolled entry is_latest=true /> }.into_any(),
        None => view! { <NothingRolled /> }.into_any(),
    };
    let corrected = Memo::new(move |_| roller.correction().map(|throw| throw.entry.title));
    view! {
        <div class="news">
            <div class="live" aria-live="polite">
                <div class="result thrown">
                    <Keyed key=count>{result()}</Keyed>
                </div>
            </div>
            <Show when=move || roller.latest.read().is_some()>
                <Button
                    style=Style::Quiet
                    label="Copy"
                    on_press=move || roller.copy()
                    class:copy=true
                />
            </Show>
            <Show when=move || corrected.read().is_some()>
                <Button
                    style=Style::Quiet
                    label="Keep the faces"
                    detail=move || format!("for {}", corrected.get().unwrap_or_default())
                    on_press=move || roller.correct()
                />
            </Show>
        </div>
    }
}

#[component]
fn NothingRolled() -> impl IntoView {
    view! {
        <p class="unrolled note">
            <output class="die" data-sides="20" aria-label="Total">
                "–"
            </output>
            "Your total will appear here."
        </p>
    }
}

#[component]
pub fn Rolled(
    entry: Entry,
    /// Whether its total is the page's Total.
    #[prop(optional)]
    is_latest: bool,
) -> impl IntoView {
    let outcome = Throw::outcome_of(&entry).to_string();
    let headline = (!outcome.is_empty()).then(|| {
        view! {
            <strong class="headline">{outcome}</strong>
            " "
        }
    });
    let total = Throw::totals_of(&entry);
    let total = if is_latest {
        view! {
            <output class="total" aria-label="Total">
                {total}
            </output>
        }
        .into_any()
    } else {
        view! { <b class="total">{total}</b> }.into_any()
    };
    let needed = (!entry.needed.is_empty()).then(|| format!(" and needed {}", entry.needed));
    let is_several = entry.total.is_none();
    let each = |(index, event): (usize, &String)| {
        let dice = is_several.then(|| Working::of(&entry, index)).filter(|dice| dice.count() > 0);
        view! {
            <li>
                <span>{event.clone()}</span>
                {dice.map(|working| view! { <DiceThrown working /> })}
            </li>
        }
    };
    let events = (!entry.events.is_empty()).then(|| {
        view! {
            <ul class="each" tabindex=is_several.then_some("0")>
                {entry.events.iter().enumerate().map(each).collect_view()}
            </ul>
        }
    });
    let working = (!is_several).then(|| Working::of(&entry, 0));
    view! {
        <div class="outcome" data-tone=entry.tone.name()>
            {headline}
            <p class="verdict">"You rolled " {total} {needed} " " <small>{entry.title}</small></p>
            {working.map(|working| view! { <DiceThrown working /> })}
            {events}
        </div>
    }
}

#[component]
fn DiceThrown(working: Working) -> impl IntoView {
    let may_scroll = working.count() > FEW_DICE;
    let alike = |Alike { name, faces }| {
        view! {
            <small>{name}</small>
            {faces.into_iter().map(|face| view! { <Die face /> }).collect_view()}
        }
    };
    view! {
        <div class="roll" tabindex=may_scroll.then_some("0")>
            {working.dice.into_iter().map(alike).collect_view()}
            {working.more.map(|more| view! { <small>{more}</small> })}
        </div>
    }
}

/// The mark is drawn on an element around the die, whose own outline would cut it off.
#[component]
fn Die(face: Face) -> impl IntoView {
    let Face { value, sides, counts_as, exploded, rerolled, dropped, success } = face;
    let marks = [
        (exploded, " exploded"),
        (rerolled, " rerolled"),
        (dropped, " dropped"),
        (success == Some(true), " counts"),
    ];
    let marks: String = marks.into_iter().filter_map(|(has, mark)| has.then_some(mark)).collect();
    let spoken = (!marks.is_empty()).then(|| view! { <span class="unseen">{marks.clone()}</span> });
    let counts_as = counts_as.map(|counted| {
        view! {
            <small class="counted">
                <span class="unseen">" counts as "</span>
                {words::number(counted)}
            </small>
        }
    });
    view! {
        <span class="marked" data-marks=marks>
            <span class="die" data-sides=sides>
                {words::number(value)}
                {spoken}
            </span>
            {counts_as}
        </span>
    }
}

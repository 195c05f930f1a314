//! What an action came to: the outcome first, then the roll against what was needed, then the
//! price.

use leptos::prelude::*;
use spellwright::play::{Choice, Entry, Role, Roll, words};

use super::Note;

/// More faces than this are left out.
const MOST_FACES: usize = 40;

/// The faces of a roll, each drawn as its own kind of die.
#[component]
pub fn Faces(roll: Roll) -> impl IntoView {
    let Roll { purpose, sides, faces } = roll;
    let more = if faces.len() > MOST_FACES { " …" } else { "" };
    let die = |face: u32| {
        view! {
            <span class="die" data-sides=sides>
                {face}
            </span>
            " "
        }
    };
    view! {
        <div class="roll">
            {faces.into_iter().take(MOST_FACES).map(die).collect_view()}
            <small>{format!("{purpose} (d{sides}){more}")}</small>
        </div>
    }
}

#[component]
#[allow(clippy::needless_pass_by_value, reason = "a component owns its properties")]
pub fn EntryOutcome(entry: Entry) -> impl IntoView {
    let joined = |role| entry.events_as(role).collect::<Vec<_>>().join(" · ");
    let headline = entry.headline();
    // Whatever the headline has not said already.
    let verdict = if entry.outcome.is_empty() { "" } else { &entry.verdict }.to_string();
    let mut about =
        if entry.needed.is_empty() { String::new() } else { format!("Needed {}", entry.needed) };
    if !headline.starts_with(&entry.title) {
        words::append(&mut about, " · ", &entry.title);
    }
    let total = entry.total.map(|total| {
        view! {
            "Total "
            <b class="total">{words::number(total)}</b>
            {(!verdict.is_empty()).then_some(" · ")}
        }
    });
    // A roll and what it costs may be two sentences of one event, and each gets a line.
    let mishap = |event: &str| {
        let line = |sentence: &str| view! { <span>{sentence.to_string()}</span> };
        view! { <p class="mishap">{event.split_inclusive(". ").map(line).collect_view()}</p> }
    };
    let details = joined(Role::Detail);
    view! {
        <div class="outcome" data-tone=entry.tone.name()>
            <strong class="headline">{headline}</strong>
            " "
            <p class="verdict">{total} {verdict} " " <small>{about}</small></p>
        </div>
        {entry.events_as(Role::Mishap).map(mishap).collect_view()}
        {(!details.is_empty()).then(|| view! { <p class="events">{details}</p> })}
        <Note text=joined(Role::Price) />
    }
}

//! Asks for the faces of real dice.

use leptos::html::Input;
use spellwright::play::words;

use crate::app::browser;
use crate::app::prelude::*;
use crate::app::state::WaitingRoll;

/// Dice up to this size get a button for each face.
const TAPPED_SIDES: u32 = 12;
/// How many of the things that have happened so far are repeated.
const RECENT_NEWS: usize = 3;

/// Which part of which action the roll is for, and how it has gone so far.
fn circumstances(WaitingRoll { wanted, faces }: &WaitingRoll) -> String {
    let mut text = wanted.action.clone();
    words::append(&mut text, " · ", &wanted.stage);
    for news in &wanted.so_far[wanted.so_far.len().saturating_sub(RECENT_NEWS)..] {
        words::append(&mut text, ". ", news.trim_end_matches('.'));
    }
    if !faces.is_empty() {
        let faces: Vec<String> = faces.iter().map(u32::to_string).collect();
        words::append(
            &mut text,
            ". ",
            &format!("So far {}, and the roll goes on", faces.join(", ")),
        );
    }
    text + "."
}

#[component]
pub fn DicePrompt() -> impl IntoView {
    let active = ActiveCaster::get();
    let roll = active.waiting_roll;
    let count = move || roll.read().as_ref().map_or(1, |roll| roll.wanted.count);
    let sides = Memo::new(move |_| roll.read().as_ref().map_or(0, |roll| roll.wanted.sides));
    let (typed, field) = (RwSignal::new(String::new()), NodeRef::<Input>::new());
    // Someone who is typing a correction keeps their place.
    Effect::new(move || {
        roll.track();
        if let Some(field) =
            field.get().filter(|_| sides.get() > TAPPED_SIDES && !browser::is_typing())
        {
            _ = field.focus();
        }
    });
    let resume = move |faces: Option<String>| {
        if active.commands().resume(faces.as_deref()) {
            typed.try_set(String::new());
        }
    };
    let tap = move |face: u32| {
        typed.update(|typed| words::append(typed, " ", &face.to_string()));
        if typed.read_untracked().split_whitespace().count() >= untrack(count) as usize {
            resume(Some(typed.get_untracked()));
        }
    };
    view! {
        <form class="prompt">
            <div role="status">
                <h2>
                    {move || {
                        roll.get()
                            .map(|WaitingRoll { wanted, .. }| {
                                format!("{}: roll {}", wanted.purpose, wanted.dice())
                            })
                    }}
                </h2>
                <Note text=move || roll.read().as_ref().map(circumstances).unwrap_or_default() />
            </div>
            <TextField
                label="My dice"
                bind=typed
                style=TextStyle::Code
                hint=move || {
                    if count() == 1 {
                        "Type what it shows"
                    } else {
                        "Type each, with spaces"
                    }
                }
                numeric=move || count() == 1
                node_ref=field
            />
            <Show when=move || sides.get() <= TAPPED_SIDES>
                <div class="faces" data-repeats="">
                    <For each=move || 1..=sides.get().min(TAPPED_SIDES) key=|face| *face let:face>
                        <Button label=face.to_string() on_press=move || tap(face) />
                    </For>
                </div>
            </Show>
            <div class="buttons">
                <Button
                    style=Style::Submit
                    label="Use these"
                    on_press=move || resume(Some(typed.get_untracked()))
                />
                <Button label="Roll for me" on_press=move || resume(None) />
                <Button
                    style=Style::Quiet
                    label="Cancel"
                    on_press=move || active.commands().cancel_roll()
                />
            </div>
        </form>
    }
}

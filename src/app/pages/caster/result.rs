//! The last action's result, with its working and the fields that correct it.

use spellwright::play::{Entry, words};

use crate::app::prelude::*;
use crate::app::systems::Screens;

#[component]
pub fn LastResult() -> impl IntoView {
    let active = ActiveCaster::get();
    let entry = Memo::new(move |_| {
        active.shows_result.get().then(|| active.log.read().last().cloned()).flatten()
    });
    // New elements for each action, so that the dice tumble and the same total is announced again.
    let action = Memo::new(move |_| active.actions.get());
    let news = NodeRef::<leptos::html::Div>::new();
    Effect::watch(
        move || action.get(),
        move |_, _, _| _ = news.get_untracked().map(|news| news.set_scroll_top(0)),
        false,
    );
    let result = move |entry: Entry| {
        view! {
            <div class="result">
                <EntryView entry />
                <CloseButton
                    label="Close the result"
                    on_press=move || active.shows_result.set(false)
                />
            </div>
        }
    };
    let copy = move || {
        if let Some(line) = untrack(|| entry.get().map(|entry| entry.line(&active.name()))) {
            Notices::get().copy_for_chat(&words::for_chat(&line));
        }
    };
    let no_working = move || match &*entry.read() {
        Some(entry) if entry.working.is_empty() => {
            "There is no working for this. Undo takes it back."
        }
        _ => "",
    };
    view! {
        <div class="news" node_ref=news>
            <div class="live" aria-live="polite">
                <Keyed key=action>{move || entry.get().map(result)}</Keyed>
            </div>
            <Show when=move || entry.read().is_some()>
                <Keyed key=action>
                    <div class="afterwards">
                        <Fold title="Working and corrections">
                            <Corrections />
                            <Working entry />
                            <Note text=no_working />
                        </Fold>
                        <div class="buttons">
                            <Button style=Style::Quiet label="Copy" on_press=copy />
                            <LinkButton
                                style=Style::Quiet
                                label="Log"
                                href=Page::Log.address(active.system)
                            />
                        </div>
                    </div>
                </Keyed>
            </Show>
        </div>
    }
}

/// An entry's outcome, then its dice.
#[component]
pub fn EntryView(entry: Entry) -> impl IntoView {
    let rolls = entry.rolls.clone();
    let faces = (!rolls.is_empty()).then(|| {
        view! {
            <div class="rolls">
                {rolls.into_iter().map(|roll| view! { <Faces roll /> }).collect_view()}
            </div>
        }
    });
    view! {
        <EntryOutcome entry />
        {faces}
    }
}

/// Playing an action again may ask for more dice, so it waits until the typing ends.
#[component]
pub fn Corrections() -> impl IntoView {
    let screens = Screens::get();
    view! {
        <div class="corrections">
            <AppliesWhenDone>{(screens.corrections)()}</AppliesWhenDone>
        </div>
    }
}

#[component]
pub fn Working(entry: Memo<Option<Entry>>) -> impl IntoView {
    move || {
        let lines = entry.get().map(|entry| entry.working).unwrap_or_default();
        lines.into_iter().map(|line| view! { <p class="note">{line}</p> }).collect_view()
    }
}

//! The GM's calls on a linked spell. They are kept with the tab's history rather than in the store,
//! so they outlast a reload and belong to this one link.

use spellwright::play::{GmCalls, json};

use crate::app::browser;
use crate::app::prelude::*;

#[derive(Clone, Copy)]
pub struct Calls {
    now: RwSignal<GmCalls>,
    /// Each change, the latest last, with the calls as they were before it.
    steps: RwSignal<Vec<(Change, GmCalls)>>,
}

impl Calls {
    /// Those made here before a reload, or else those that the spell was `sent` with.
    pub fn new(sent: GmCalls) -> Self {
        let made = browser::page_state().and_then(|made| json::read(&made).ok());
        Self { now: RwSignal::new(made.unwrap_or(sent)), steps: RwSignal::default() }
    }

    pub fn get(self) -> GmCalls {
        self.now.get()
    }

    pub fn bind(self) -> Bind<GmCalls> {
        Bind::derive(move || self.get(), move |change, calls| self.change(change, calls))
    }

    fn change(self, change: Change, calls: GmCalls) {
        self.steps.update(|steps| {
            let last_field = steps.last().and_then(|(last, _)| last.field);
            if change.field.is_none() || change.field != last_field {
                steps.push((change, self.now.get_untracked()));
            }
        });
        self.keep(calls);
    }

    fn keep(self, calls: GmCalls) {
        browser::set_page_state(&json::write(&calls));
        self.now.set(calls);
    }
}

/// Takes back the last call, while there is one.
#[component]
pub fn UndoCall(calls: Calls) -> impl IntoView {
    let typing = Typing::get();
    let last = move || calls.steps.read().last().map(|(change, _)| change.label.clone());
    let undo = move || {
        let Some((change, before)) = calls.steps.write().pop() else { return };
        calls.keep(before);
        typing.forget();
        Notices::get().say(format!("Undone: {}", change.label));
    };
    view! {
        <Show when=move || last().is_some()>
            <Button
                style=Style::Quiet
                label="Undo"
                on_press=undo
                attr:title=move || last().map(|last| format!("Takes back: {last}"))
            />
        </Show>
    }
}

//! The GM's calls on linked spells. They are kept with the tab's history rather than in the store,
//! so they outlast a reload and belong to this one link.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use spellwright::play::{Decision, GmCalls, Reason, json};

use crate::app::browser;
use crate::app::prelude::*;

/// All that the GM has to say about one spell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub gm: GmCalls,
    pub decision: Option<Decision>,
    pub reason: Reason,
}

impl Call {
    pub fn has_verdict(&self) -> bool {
        self.decision.is_some_and(|decision| decision != Decision::Published)
    }

    /// Keeps the verdict true to a change from `before`: a spell whose figures the GM changes has
    /// been adjusted, and one that is then approved has the figures that were sent.
    fn follow(&mut self, before: &Self, sent: &Self) {
        if (before.decision, self.decision) == (Some(Decision::Adjusted), Some(Decision::Approved))
        {
            self.gm = sent.gm.clone();
        } else if self.gm != before.gm && self.decision != Some(Decision::Rejected) {
            if self.gm == sent.gm && self.reason.is_empty() {
                *self = sent.clone();
                return;
            }
            self.decision = Some(Decision::Adjusted);
        }
        // A collection's name is no reason for a verdict.
        if !before.has_verdict() && self.has_verdict() {
            self.reason = Reason::default();
        }
    }
}

/// The calls that differ from those that were sent, by each spell's position.
type Made = BTreeMap<usize, Call>;

#[derive(Clone, Copy)]
pub struct Calls {
    /// Tells this link from any others on the page.
    key: StoredValue<String>,
    sent: StoredValue<Vec<Call>>,
    made: RwSignal<Made>,
    /// Each change, the latest last, with the calls as they were before it.
    steps: RwSignal<Vec<(Change, Made)>>,
}

fn kept_on_this_page() -> BTreeMap<String, Made> {
    browser::page_state().and_then(|kept| json::read(&kept).ok()).unwrap_or_default()
}

impl Calls {
    /// Those that the spells were `sent` with, and any made here before a reload.
    pub fn new(payload: &str, sent: Vec<Call>) -> Self {
        // A payload ends in its checksum.
        let key = &payload[payload.len().saturating_sub(8)..];
        Self {
            key: StoredValue::new(key.into()),
            sent: StoredValue::new(sent),
            made: RwSignal::new(kept_on_this_page().remove(key).unwrap_or_default()),
            steps: RwSignal::default(),
        }
    }

    pub fn get(self, index: usize) -> Call {
        let made = self.made.read().get(&index).cloned();
        made.unwrap_or_else(|| self.sent.read_value()[index].clone())
    }

    pub fn all(self) -> Vec<Call> {
        (0..self.sent.read_value().len()).map(|index| self.get(index)).collect()
    }

    pub fn bind(self, index: usize) -> Bind<Call> {
        let call = Memo::new(move |_| self.get(index));
        Bind::derive(
            move || call.get(),
            move |change, call| self.change(change, [(index, call)].into()),
        )
    }

    /// Approves every spell that has no verdict yet, as one step.
    pub fn approve_the_rest(self) {
        let waiting = untrack(|| self.all()).into_iter().enumerate();
        let waiting = waiting.filter(|(_, call)| !call.has_verdict());
        let approved = |(index, call)| (index, Call { decision: Some(Decision::Approved), ..call });
        self.change("Approve the rest".into(), waiting.map(approved).collect());
    }

    fn change(self, change: Change, calls: Made) {
        let mut made = self.made.get_untracked();
        self.steps.update(|steps| {
            let last_field = steps.last().and_then(|(last, _)| last.field);
            if change.field.is_none() || change.field != last_field {
                steps.push((change, made.clone()));
            }
        });
        for (index, mut call) in calls {
            call.follow(&untrack(|| self.get(index)), &self.sent.read_value()[index]);
            made.insert(index, call);
        }
        self.keep(made);
    }

    fn keep(self, made: Made) {
        let mut kept = kept_on_this_page();
        kept.insert(self.key.get_value(), made.clone());
        browser::set_page_state(&json::write(&kept));
        self.made.set(made);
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

//! Undo for changes to whole records: deleting, restoring, and editing house rules.
//!
//! A caster's own steps are stored with them. These last only until the user changes that caster
//! or goes elsewhere, so they are always the newer.

use leptos::prelude::*;
use spellwright::play::UNDO_STEPS;
use spellwright::store::{Announced, Reversal};

use super::AppState;
use crate::app::widgets::Notices;

#[derive(Clone, Debug)]
struct Step {
    label: String,
    reversal: Reversal,
}

struct Redo {
    reversal: Reversal,
    /// Set if Discord was told of the Undo.
    announced: Option<Announced>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct StoreUndo {
    steps: RwSignal<Vec<Step>>,
    /// Takes back the Undo that the notice reports.
    redo: RwSignal<Option<Redo>>,
}

impl StoreUndo {
    pub fn clear(self) {
        self.steps.maybe_update(|steps| !std::mem::take(steps).is_empty());
        self.redo.maybe_update(|redo| redo.take().is_some());
    }
}

impl AppState {
    /// Lets Undo reverse a change, which it calls `label`.
    pub fn remember(self, label: impl Into<String>, reversal: Reversal) {
        self.undo.redo.set(None);
        self.undo.steps.update(|steps| {
            steps.push(Step { label: label.into(), reversal });
            steps.drain(..steps.len().saturating_sub(UNDO_STEPS));
        });
        self.device.ask_to_persist();
    }

    /// Makes an `earlier` change one step with the change that was last remembered.
    pub fn remember_with_last(self, label: impl Into<String>, mut earlier: Reversal) {
        if let Some(last) = self.undo.steps.write().pop() {
            earlier.join(last.reversal);
        }
        self.remember(label, earlier);
    }

    /// As [`AppState::remember`], and reports it with `news` for as long as it can be undone.
    pub fn report(self, news: impl Into<String>, label: impl Into<String>, reversal: Reversal) {
        self.remember(label, reversal);
        Notices::get().say_until_cleared(news);
    }

    /// Moves a record to the bin.
    pub fn delete(self, key: &str, name: &str) {
        let reversal = self.write(|store| store.delete(key));
        self.report(format!("Deleted {name}."), format!("Delete {name}"), reversal);
    }

    /// What [`AppState::undo`] would reverse.
    pub fn undoable(self) -> Option<String> {
        let steps = self.undo.steps.read();
        let step = steps.last()?;
        self.read(|store| store.can_reverse(&step.reversal)).then(|| step.label.clone())
    }

    pub fn undo(self) {
        let Some(Step { label, reversal }) = self.undo.steps.write().pop() else { return };
        if self.write(|store| store.reverse([&reversal])) > 0 {
            self.undone(&label, reversal.inverted(), None);
        }
    }

    pub(super) fn undone(self, label: &str, reversal: Reversal, announced: Option<Announced>) {
        self.typing.forget();
        self.undo.redo.set(Some(Redo { reversal, announced }));
        Notices::get().say_until_cleared(format!("Undone: {label}"));
    }

    pub fn can_redo(self) -> bool {
        self.undo
            .redo
            .read()
            .as_ref()
            .is_some_and(|redo| self.read(|store| store.can_reverse(&redo.reversal)))
    }

    pub fn redo(self) {
        let Some(Redo { reversal, announced }) = self.undo.redo.write().take() else { return };
        self.write(|store| {
            let is_redone = store.reverse([&reversal]) > 0;
            if let Some(announced) = announced.filter(|_| is_redone) {
                store.announce_redo(announced);
            }
        });
        self.typing.forget();
        Notices::get().say("Done again.");
    }
}

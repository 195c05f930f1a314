//! What all the fields on a page share: whether any has refused what was typed, and when typing
//! takes effect.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use leptos::context::Provider;
use leptos::prelude::*;
use spellwright::play::Field;

use super::Notices;

/// How long without a key counts as the end of typing.
const PAUSE: Duration = Duration::from_millis(700);

#[derive(Clone, Copy)]
pub struct Typing {
    /// The fields that hold a figure which they have refused.
    refusing: RwSignal<Vec<Field>>,
    is_refused: Memo<bool>,
    forgotten: Trigger,
}

impl Typing {
    pub fn provide() -> Self {
        let refusing = RwSignal::new(Vec::new());
        let is_refused = Memo::new(move |_| !refusing.read().is_empty());
        let typing = Self { refusing, is_refused, forgotten: Trigger::new() };
        provide_context(typing);
        typing
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Whether some field holds a figure that it has refused. Nothing worked out from the last
    /// good figure should then be shown.
    pub fn is_refused(self) -> bool {
        self.is_refused.get()
    }

    /// Says whether the figures on the page can be acted on, and if not tells the user why.
    pub fn allows_acting(self) -> bool {
        let is_refused = self.is_refused.get_untracked();
        if is_refused {
            Notices::get().refuse("Correct the marked figure first.");
        }
        !is_refused
    }

    /// Drops half-typed text, for when the values behind the fields have been replaced.
    pub fn forget(self) {
        self.forgotten.notify();
    }

    /// Has a field report while it is `refused`, and `forget` its text when asked.
    pub(super) fn watch(self, field: Field, refused: Signal<bool>, forget: Callback<()>) {
        let report = move |refused: bool| {
            self.refusing.maybe_update(|fields| {
                let was_refused = fields.contains(&field);
                fields.retain(|other| *other != field);
                fields.extend(refused.then_some(field));
                was_refused != refused
            });
        };
        Effect::new(move |forgotten: Option<()>| {
            self.forgotten.track();
            forgotten.inspect(|()| forget.run(()));
        });
        Effect::new(move || report(refused.get()));
        on_cleanup(move || report(false));
    }
}

/// Tells a new control from every other, for its label and for Undo.
pub(super) fn new_field() -> Field {
    static FIELDS: AtomicU32 = AtomicU32::new(0);
    Field(FIELDS.fetch_add(1, Ordering::Relaxed))
}

pub(super) fn element_id(field: Field) -> String {
    format!("field-{}", field.0)
}

/// Selects the whole text of the field that an event is for, so that typing replaces it.
pub(super) fn select_all(event: &web_sys::Event) {
    event_target::<web_sys::HtmlInputElement>(event).select();
}

#[derive(Clone, Copy)]
struct WhenDone;

/// The fields within take effect when the typing ends, rather than at each key. It is for those
/// that set work off: a correction, a formula, a maximum.
#[component]
pub fn AppliesWhenDone(children: Children) -> impl IntoView {
    view! { <Provider value=WhenDone>{children()}</Provider> }
}

/// Runs a field's `apply` at each key or, under [`AppliesWhenDone`], after a pause, on Enter or on
/// leaving the field.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    waits: bool,
    timer: StoredValue<Option<TimeoutHandle>>,
    apply: Callback<()>,
}

impl Pace {
    pub fn new(apply: Callback<()>) -> Self {
        Self { waits: use_context::<WhenDone>().is_some(), timer: StoredValue::new(None), apply }
    }

    pub fn typed(self) {
        if !self.waits {
            return self.apply.run(());
        }
        self.stop_timer();
        self.timer.set_value(set_timeout_with_handle(move || self.finish(), PAUSE).ok());
    }

    pub fn finish(self) {
        if self.stop_timer() {
            self.apply.try_run(());
        }
    }

    /// Says whether it was running.
    fn stop_timer(self) -> bool {
        self.timer.try_update_value(Option::take).flatten().map(|timer| timer.clear()).is_some()
    }
}

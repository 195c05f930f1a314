//! The one line of news above the tabs: what the last tap came to.

use std::cell::OnceCell;
use std::fmt::Display;

use leptos::prelude::*;
use leptos::task::spawn_local;
use spellwright::play::words;

use super::CloseButton;
use crate::app::browser::{self, share};

#[derive(Clone, Debug, PartialEq, Eq)]
struct Notice {
    text: String,
    is_error: bool,
    /// Whether it outlasts the next tap, which may have been a slip.
    stays: bool,
}

#[derive(Clone, Copy)]
pub struct Notices(RwSignal<Option<Notice>>);

thread_local! {
    /// There is one line for the whole page. Timers and promises speak to it too, and they have no
    /// context to find it in.
    static NOTICES: OnceCell<Notices> = const { OnceCell::new() };
}

impl Notices {
    /// Makes the page's one line, which the next tap or key elsewhere clears.
    pub fn start() -> Self {
        let notices = NOTICES.with(|once| *once.get_or_init(|| Self(RwSignal::new(None))));
        for name in ["click", "input"] {
            browser::capture(name, move |event| {
                if browser::target_within(&event, ".notice").is_none() {
                    notices
                        .0
                        .maybe_update(|notice| notice.take_if(|notice| !notice.stays).is_some());
                }
            });
        }
        notices
    }

    pub fn get() -> Self {
        NOTICES.with(|once| *once.get().expect("the app starts its notices first"))
    }

    pub fn say(self, text: impl Into<String>) {
        self.0.set(Some(Notice { text: text.into(), is_error: false, stays: false }));
    }

    /// Says something that stays until it is cleared or replaced, such as an offer to undo.
    pub fn say_until_cleared(self, text: impl Into<String>) {
        self.0.set(Some(Notice { text: text.into(), is_error: false, stays: true }));
    }

    pub fn refuse(self, reason: impl Display) {
        self.0.set(Some(Notice { text: reason.to_string(), is_error: true, stays: false }));
    }

    /// Gives the value, or shows the reason that there is none.
    pub fn attempt<T>(self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|reason| self.refuse(reason)).ok()
    }

    pub fn clear(self) {
        self.0.maybe_update(|notice| notice.take().is_some());
    }

    pub fn is_refusing(self) -> bool {
        self.0.read().as_ref().is_some_and(|notice| notice.is_error)
    }

    pub fn is_staying(self) -> bool {
        self.0.read().as_ref().is_some_and(|notice| notice.stays)
    }

    /// Copies text for a chat, where it must not be read as formatting.
    pub fn copy_for_chat(self, text: &str) {
        self.copy(&words::without_markdown(text));
    }

    /// Copies `text`, and says whether that worked.
    pub fn copy(self, text: &str) {
        let copied = share::copy(text);
        spawn_local(async move {
            if copied.await {
                self.say("Copied.");
            } else {
                self.refuse("The browser would not copy it. Select it and copy it yourself.");
            }
        });
    }
}

/// The notice, with `children` beside it: a button to undo what it reports, say.
#[component]
pub fn NoticeLine(children: ChildrenFn) -> impl IntoView {
    let notices = Notices::get();
    let line = move |Notice { text, is_error, .. }| {
        view! {
            <div class="notice">
                <p class:alert=is_error role=is_error.then_some("alert")>
                    {text}
                </p>
                {children()}
                <CloseButton label="Dismiss" on_press=move || notices.clear() />
            </div>
        }
    };
    // It is always on the page, since screen readers announce only changes to a live region.
    view! {
        <div class="live" aria-live="polite">
            {move || notices.0.get().map(&line)}
        </div>
    }
}

//! What the app has asked of the device: to keep its storage, and to keep its screen on.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::app::browser::{self, wake};
use crate::app::widgets::Notices;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Asked {
    Nothing,
    WhetherItPersists,
    ToPersist,
}

#[derive(Clone, Copy)]
pub struct Device {
    /// Whether the user wants the screen kept on.
    pub awake: RwSignal<bool>,
    persistent: RwSignal<Option<bool>>,
    asked: StoredValue<Asked>,
}

impl Device {
    pub(super) fn new() -> Self {
        let awake = RwSignal::new(false);
        let apply = move || {
            spawn_local(async move {
                let wanted = awake.get_untracked();
                if wake::keep_awake(wanted).await != wanted {
                    awake.set(false);
                    Notices::get().refuse(
                        "This device would not keep its screen on. It may be saving power.",
                    );
                }
            });
        };
        Effect::watch(move || awake.get(), move |_, _, _| apply(), false);
        browser::capture("visibilitychange", move |_| {
            if awake.get_untracked() && !document().hidden() {
                apply();
            }
        });
        Self { awake, persistent: RwSignal::new(None), asked: StoredValue::new(Asked::Nothing) }
    }

    /// Whether the browser has promised to keep this site's storage, once it has answered.
    pub fn is_persistent(self) -> Option<bool> {
        self.ask(Asked::WhetherItPersists);
        self.persistent.get()
    }

    /// Some browsers prompt, so this waits until the user has made something.
    pub fn ask_to_persist(self) {
        self.ask(Asked::ToPersist);
    }

    fn ask(self, question: Asked) {
        if self.asked.get_value() < question && self.persistent.get_untracked() != Some(true) {
            self.asked.set_value(question);
            spawn_local(async move {
                self.persistent
                    .set(Some(browser::is_storage_persistent(question == Asked::ToPersist).await));
            });
        }
    }
}

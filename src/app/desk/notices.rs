//! The line of news above the tabs: what the last tap came to, and whether it could be saved.

use std::fmt::Display;

use spellwright::store::{NotSaved, Reversal};

use super::Desk;
use crate::app::widgets::{Style, Ui};
use crate::app::{browser, route};

pub(super) struct Notice {
    text: String,
    error: bool,
    /// Puts back what the tap replaced. The notice lapses when that can no longer be done.
    restore: Option<Reversal>,
}

impl Desk {
    pub fn say(&mut self, text: &str) {
        self.notice = Some(Notice { text: text.into(), error: false, restore: None });
    }

    /// Reports a change that has been saved, and offers to put back anything that it replaced.
    pub fn say_with_restore(&mut self, text: &str, reversal: Reversal) {
        let restore = Some(reversal).filter(Reversal::replaced_something);
        self.notice = Some(Notice { text: text.into(), error: false, restore });
    }

    pub fn refuse(&mut self, reason: &str) {
        self.notice = Some(Notice { text: reason.into(), error: true, restore: None });
    }

    pub fn is_refusing(&self) -> bool {
        self.notice.as_ref().is_some_and(|notice| notice.error)
    }

    /// Gives the value, or shows the reason that there is none.
    pub fn attempt<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|reason| self.refuse(&reason.to_string())).ok()
    }

    /// An offer to restore something outlasts the next tap, which may have been a slip.
    pub fn clear_notice(&mut self) {
        self.notice.take_if(|notice| notice.restore.is_none());
    }

    pub fn show_notices(&mut self, ui: &mut Ui<'_>) {
        if let Some(news) = self.store.take_news().pop() {
            self.refuse(&news.to_string());
        }
        self.show_not_saved(ui);
        self.notice.take_if(|notice| {
            notice.restore.as_ref().is_some_and(|restore| !self.store.can_reverse(restore))
        });
        // Always on the page, since screen readers announce only changes to a live region.
        ui.open("div", "live").attr("aria-live", "polite");
        if let Some(notice) = &self.notice {
            ui.open("div", "notice");
            if notice.error {
                ui.alert(&notice.text)
            } else {
                ui.paragraph(&notice.text)
            }
            if notice.restore.is_some() && ui.button_as(Style::Quiet, "Restore", "") {
                self.store.reverse(&notice.restore);
                self.say("Restored.");
            }
            if ui.close_button("Dismiss") {
                self.notice = None;
            }
            ui.close();
        }
        ui.close();
    }

    fn show_not_saved(&mut self, ui: &mut Ui<'_>) {
        let Some(reason) = self.store.not_saved() else { return };
        let is_full = reason == NotSaved::Full;
        ui.group("notice unsaved", |ui| {
            ui.alert(&format!("Not saved: {reason}. You can play on."));
            ui.link(if is_full { "Back up or make room" } else { "Back up" }, route::DATA);
        });
        if is_full {
            browser::retry_soon();
        }
    }
}

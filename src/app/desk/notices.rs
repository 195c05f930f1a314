//! The line of news above the tabs: what the last tap came to, and whether it could be saved.

use super::Desk;
use crate::app::browser::Stored;
use crate::app::route;
use crate::app::widgets::{Style, Ui};

struct Notice {
    text: String,
    error: bool,
    /// Keys and what each held before the tap. The offer to put them back lapses when one is next written.
    restore: Vec<(String, Stored)>,
}

#[derive(Default)]
pub(super) struct Notices {
    current: Option<Notice>,
    showed_fault: bool,
}

impl Notices {
    /// Withdraws an offer to restore `key`, or with `None` any key.
    pub fn lapse(&mut self, key: Option<&str>) {
        self.current.take_if(|notice| notice.restore.iter().any(|(restored, _)| key.is_none_or(|key| restored == key)));
    }
}

impl Desk {
    pub fn say(&mut self, text: &str) {
        self.say_with_restores(text, Vec::new());
    }

    /// Reports a change that has been saved, and offers to put back what `key` held.
    pub fn say_with_restore(&mut self, text: &str, key: &str, old: Option<Stored>) {
        self.say_with_restores(text, old.map(|old| (key.into(), old)).into_iter().collect());
    }

    pub fn say_with_restores(&mut self, text: &str, restore: Vec<(String, Stored)>) {
        self.notices.current = Some(Notice { text: text.into(), error: false, restore });
    }

    pub fn refuse(&mut self, reason: &str) {
        self.notices.current = Some(Notice { text: reason.into(), error: true, restore: Vec::new() });
    }

    pub fn is_refusing(&self) -> bool {
        self.notices.current.as_ref().is_some_and(|notice| notice.error)
    }

    /// Gives the value, or shows the reason that there is none.
    pub fn attempt<T>(&mut self, result: Result<T, String>) -> Option<T> {
        result.map_err(|reason| self.refuse(&reason)).ok()
    }

    /// An offer to restore something outlasts the next tap, which may have been a slip.
    pub fn clear_notice(&mut self) {
        self.notices.current.take_if(|notice| notice.restore.is_empty());
    }

    /// Whether storage has failed, or recovered, since the notices were shown.
    pub fn has_storage_news(&self) -> bool {
        self.storage.fault().is_some() != self.notices.showed_fault
    }

    pub fn show_notices(&mut self, ui: &mut Ui<'_>) {
        self.notices.showed_fault = self.storage.fault().is_some();
        if let Some(fault) = self.storage.fault() {
            ui.group("notice unsaved", |ui| {
                ui.alert(&format!("Not saved: {fault}. You can play on."));
                ui.link("Back up", route::DATA);
            });
        }
        // Always on the page, since screen readers announce only changes to a live region.
        ui.open("div", "live").attr("aria-live", "polite");
        if let Some(notice) = &self.notices.current {
            ui.open("div", "notice");
            if notice.error {
                ui.alert(&notice.text)
            } else {
                ui.paragraph(&notice.text)
            }
            let wanted = !notice.restore.is_empty() && ui.button_as(Style::Quiet, "Restore", "");
            let restore = if wanted { notice.restore.clone() } else { Vec::new() };
            if ui.close_button("Dismiss") {
                self.notices.current = None;
            }
            for (key, old) in restore {
                self.set(&key, &old);
                self.say("Restored.");
            }
            ui.close();
        }
        ui.close();
    }
}

//! The store, as pages use it.

use std::sync::Arc;

use spellwright::store::Listed;

use super::Desk;
use crate::app::browser;

/// How long one frame may spend reading records for a list, in milliseconds.
const READING_TIME: i64 = 12;

impl Desk {
    /// Every record, the latest changed first, if they can be read without holding up the page. If
    /// not, reading goes on between frames, and the page is shown again after each.
    pub fn listed_if_ready(&mut self) -> Option<Vec<Arc<Listed>>> {
        let listed = self.store.listed_within(READING_TIME);
        if listed.is_none() {
            self.frames.want_another();
        }
        listed
    }

    /// Moves a record to the bin, and offers to restore it.
    pub fn delete(&mut self, key: &str, name: &str) {
        let reversal = self.store.delete(key);
        self.say_with_restore(&format!("Deleted {name}."), reversal);
    }

    /// Whether the browser has promised to keep this site's storage. The first call asks, and the
    /// page is shown again with the answer.
    pub fn is_persistent(&mut self) -> Option<bool> {
        if !std::mem::replace(&mut self.checked_persistence, true) {
            browser::check_persistence(false);
        }
        self.persistent
    }

    /// Asks the browser to keep this site's storage. Some browsers prompt, so it waits until the
    /// user has made something.
    pub fn ask_to_persist(&mut self) {
        if !std::mem::replace(&mut self.asked_to_persist, true) && self.persistent != Some(true) {
            self.checked_persistence = true;
            browser::check_persistence(true);
        }
    }
}

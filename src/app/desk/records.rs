//! Reading and writing records, and which caster is in use.

use spellwright::formats::record::{DatedRules, KEY_PREFIX, Kind, Record, RuleSet};
use spellwright::play::{Id, json};
use spellwright::systems::SystemId;

use super::Desk;
use crate::app::browser::{self, Stored};

impl Desk {
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn get(&self, key: &str) -> Option<Stored> {
        self.storage.get(key)
    }

    pub fn keys(&self) -> Vec<String> {
        self.storage.keys()
    }

    pub fn set(&mut self, key: &str, text: &str) -> Stored {
        self.changed(Some(key));
        self.storage.set(key, text)
    }

    /// Removes a record, and offers to restore it. The last one removed is also kept, for Your data to offer.
    pub fn delete(&mut self, key: &str, name: &str) {
        let (old, has_room) = (self.get(key), self.storage.fault().is_none());
        self.remove(key);
        if has_room {
            self.set(
                &deleted_key(),
                &format!("{key}\n{}\n{}", name.replace('\n', " "), old.as_deref().unwrap_or_default()),
            );
        }
        self.say_with_restore(&format!("Deleted {name}."), key, old);
    }

    pub fn remove(&mut self, key: &str) {
        self.storage.remove(key);
        self.changed(Some(key));
    }

    /// Stores a record, dated now. Returns when, and its text.
    pub fn save(&mut self, kind: Kind, system: SystemId, id: Id, data: &str) -> (i64, Stored) {
        let saved = browser::now();
        (saved, self.store(id, Record { kind, system, saved, data }))
    }

    pub fn store(&mut self, id: Id, record: Record<'_>) -> Stored {
        self.set(&record.kind.key(id), &record.sealed())
    }

    pub fn save_rules(&mut self, system: SystemId, set: &RuleSet) {
        self.save(Kind::HouseRules, system, set.id, &json::write(set));
    }

    /// The house rules with that id and when they were saved, unless they are missing or unreadable.
    pub fn rule_set(&self, system: SystemId, id: Id) -> Option<DatedRules> {
        let text = self.get(&Kind::HouseRules.key(id))?;
        let record = Record::open(&text).ok().filter(|record| record.system == system)?;
        Some(DatedRules { saved: record.saved, set: record.rule_set().ok().filter(|set| set.id == id)? })
    }

    /// Whether the browser has promised to keep this site's storage. The first call asks, and the page is shown again
    /// with the answer.
    pub fn is_persistent(&mut self) -> Option<bool> {
        if !std::mem::replace(&mut self.checked_persistence, true) {
            browser::check_persistence(false);
        }
        self.persistent
    }

    /// Asks the browser to keep this site's storage. Some browsers prompt, so it waits until the user has made something.
    pub fn ask_to_persist(&mut self) {
        if !std::mem::replace(&mut self.asked_to_persist, true) && self.persistent != Some(true) {
            self.checked_persistence = true;
            browser::check_persistence(true);
        }
    }

    /// Notes that `key`, or with `None` every key, has changed.
    pub fn changed(&mut self, key: Option<&str>) {
        self.revision += 1;
        self.listing.forget(key);
        self.notices.lapse(key);
    }

    /// The caster that this tab has open in `system`, or else the one last used in any tab.
    pub fn chosen(&self, system: SystemId) -> Option<Id> {
        self.chosen[system].or_else(|| Id::parse(&self.get(&last_key(system))?))
    }

    pub fn choose(&mut self, system: SystemId, id: Id) {
        if self.chosen[system].replace(id) != Some(id) {
            self.set(&last_key(system), &id.to_string());
        }
    }
}

/// Holds the last record deleted: its key, its name and its text, a line each.
pub fn deleted_key() -> String {
    format!("{KEY_PREFIX}deleted")
}

fn last_key(system: SystemId) -> String {
    format!("{KEY_PREFIX}last:{}", system.game().slug)
}

//! Summaries of the stored records, each read once until it changes.
//!
//! A record of an earlier version is written back in this one once it has been read whole, so
//! that it is migrated only once. One that fails is left exactly as it is.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Commit, Store};
use crate::formats::record::{Kind, Record};
use crate::formats::summary::Summary;
use crate::formats::{Damage, Fault, draft};
use crate::systems::SystemId;

/// A stored record, or why it cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub key: String,
    pub summary: Result<Summary, Fault>,
}

#[derive(Default)]
pub(super) struct Listing {
    read: BTreeMap<String, Arc<Listed>>,
    /// How many records have been written back in this version.
    migrated: usize,
}

impl Listing {
    /// Drops the summary that depends on `key`.
    pub fn forget(&mut self, key: &str) {
        self.read.remove(draft::record_key(key).as_deref().unwrap_or(key));
    }

    /// Takes the summary of a record that has just been written, so that it need not be read.
    pub fn note(&mut self, summary: Summary) {
        let key = summary.key();
        self.read.insert(key.clone(), Arc::new(Listed { key, summary: Ok(summary) }));
    }

    pub fn forget_all(&mut self) {
        self.read.clear();
    }
}

impl Store {
    /// Every record, the latest changed first, if they can be read within that many milliseconds.
    /// If not, the next call goes on from where this one stopped.
    pub fn listed_within(&mut self, milliseconds: i64) -> Option<Vec<Arc<Listed>>> {
        self.list(None, (self.now)().saturating_add(milliseconds))
    }

    /// The readable records of one kind, the latest changed first.
    pub fn all_summaries(&mut self, kind: Kind) -> Vec<Summary> {
        let listed = self.list(Some(kind), i64::MAX).unwrap_or_default();
        listed.iter().filter_map(|listed| listed.summary.clone().ok()).collect()
    }

    /// Those of [`Store::all_summaries`] that belong to one system.
    pub fn summaries(&mut self, kind: Kind, system: SystemId) -> Vec<Summary> {
        let mut summaries = self.all_summaries(kind);
        summaries.retain(|summary| summary.system == system);
        summaries
    }

    /// Migrates every record that `commit` leaves alone, and says whether any needed it. Casters
    /// from version 1 take far less room afterwards.
    pub(super) fn migrate_all_but(&mut self, commit: &Commit) -> bool {
        let before = self.listing.migrated;
        for key in self.record_keys().iter().filter(|key| commit.get(key).is_none()) {
            self.listed(key);
        }
        self.listing.migrated > before
    }

    fn list(&mut self, kind: Option<Kind>, deadline: i64) -> Option<Vec<Arc<Listed>>> {
        let mut keys = self.record_keys();
        keys.retain(|key| kind.is_none() || Kind::of_key(key) == kind);
        let (mut listed, mut late) = (Vec::new(), false);
        for key in &keys {
            let unread = !self.listing.read.contains_key(key);
            if unread && late {
                return None;
            }
            listed.push(self.listed(key));
            late |= unread && (self.now)() > deadline;
        }
        listed
            .sort_by_key(|listed| Reverse(listed.summary.as_ref().map_or(0, |found| found.saved)));
        Some(listed)
    }

    pub(super) fn listed(&mut self, key: &str) -> Arc<Listed> {
        if let Some(listed) = self.listing.read.get(key) {
            return listed.clone();
        }
        let listed = Arc::new(Listed { key: key.into(), summary: self.summarise(key) });
        self.listing.read.insert(key.into(), listed.clone());
        listed
    }

    fn summarise(&mut self, key: &str) -> Result<Summary, Fault> {
        let record = Record::open(&self.text(key).unwrap_or_default())?;
        let summary = record.summary()?;
        if summary.key() != key {
            return Err(Damage::WrongKey.into());
        }
        if record.migrated {
            let commit = Commit::of_record(key, Some(record.sealed()));
            if self.writer.write(&commit).is_ok() {
                self.wrote(&commit);
                self.listing.migrated += 1;
            }
        }
        Ok(summary)
    }
}

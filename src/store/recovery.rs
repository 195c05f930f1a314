//! Keeping up with other tabs, and with other sites that clear the storage they share with us.
//!
//! A tab remembers the text of each record that it has seen. If one goes missing and no tab has
//! noted deleting it, this tab saves it again.

use super::writer::PROBE_KEY;
use super::{Commit, News, Store, StoredText};
use crate::formats::draft;
use crate::formats::record::{KEY_PREFIX, Kind, Record};
use crate::play::words;

/// Holds the keys of the records that were last deleted, a line each.
const REMOVED_KEY: &str = "spellwright:removed";
const MOST_REMOVED: usize = 200;
/// How many recovered records are named.
const NAMED: usize = 3;

impl Store {
    /// Takes in a change made elsewhere to `key`, or with `None` the clearing of every key.
    pub fn heard(&mut self, key: Option<&str>) {
        match key {
            // Another tab is only measuring.
            Some(PROBE_KEY) => return,
            Some(key) if key.starts_with(KEY_PREFIX) => {
                self.listing.forget(key);
                if self.held.contains_key(draft::record_key(key).as_deref().unwrap_or(key)) {
                    self.get(key);
                }
            }
            Some(_) => {}
            None => self.recover(),
        }
        self.revision += 1;
        self.retry();
    }

    /// Writes whatever is not saved, if there is room now.
    pub fn retry(&mut self) {
        for commit in self.writer.retry() {
            for (key, _) in commit.iter() {
                self.listing.forget(key);
                self.held.remove(key);
            }
            self.revision += 1;
            self.bin_overtaken(&commit);
        }
    }

    /// What one key holds.
    pub(super) fn get(&mut self, key: &str) -> Option<StoredText> {
        let record = draft::record_key(key).unwrap_or_else(|| key.into());
        let mut text = self.writer.get(key);
        if text.is_none() && self.is_lost(&record) {
            self.recover();
            text = self.writer.get(key);
        }
        if self.held.get(key) != text.as_ref() {
            self.listing.forget(key);
            self.hold(key, text.clone());
        }
        text
    }

    pub(super) fn hold(&mut self, key: &str, text: Option<StoredText>) {
        match text {
            Some(text) => self.held.insert(key.into(), text),
            None => self.held.remove(key),
        };
    }

    /// `commit`, led by a note of the records that it deletes.
    pub(super) fn noting_removals(&self, commit: &Commit) -> Commit {
        let removed =
            commit.iter().filter(|(key, text)| text.is_none() && Kind::of_key(key).is_some());
        let removed: Vec<&str> = removed.map(|(key, _)| key).collect();
        if removed.is_empty() {
            return commit.clone();
        }
        let earlier = self.writer.get(REMOVED_KEY).unwrap_or_default();
        let keys: Vec<&str> =
            removed.into_iter().chain(earlier.lines()).take(MOST_REMOVED).collect();
        let mut noted = Commit::of(REMOVED_KEY, Some(keys.join("\n").into()));
        noted.extend(commit);
        noted
    }

    fn is_lost(&self, key: &str) -> bool {
        let deleted = || {
            self.writer.get(REMOVED_KEY).is_some_and(|keys| keys.lines().any(|other| other == key))
        };
        Kind::of_key(key).is_some()
            && self.held.contains_key(key)
            && self.writer.get(key).is_none()
            && !deleted()
    }

    /// Whether another tab has saved again an earlier state of `key` than this one holds.
    fn is_behind(&self, key: &str) -> bool {
        let history = |get: &dyn Fn(&str) -> Option<StoredText>| {
            let (record, draft) = (get(key)?, draft::key_for(key).and_then(|key| get(&key)));
            let whole = draft.and_then(|draft| draft::apply(&record, &draft));
            Some(Record::open(whole.as_ref().unwrap_or(&record)).ok()?.stamp.history)
        };
        let stored = history(&|key| self.writer.get(key));
        stored.is_some_and(|stored| {
            history(&|key| self.held.get(key).cloned())
                .is_some_and(|ours| ours.descends_from(&stored))
        })
    }

    fn recover(&mut self) {
        let records = self.held.keys().filter(|key| Kind::of_key(key).is_some());
        let mut lost: Vec<String> =
            records.filter(|key| self.is_lost(key) || self.is_behind(key)).cloned().collect();
        // House rules go first, so that no caster is saved without theirs.
        lost.sort_by_key(|key| Kind::of_key(key) != Some(Kind::HouseRules));
        let commits: Vec<Commit> = lost.iter().map(|key| self.as_held(key)).collect();
        let preferences = self.lost_preferences();
        // All are in place before any is read, which would otherwise find the rest still lost.
        for commit in commits.iter().chain((!lost.is_empty()).then_some(&preferences)) {
            if self.writer.write(commit).is_err() {
                self.writer.hold(commit);
            }
            self.wrote(commit);
        }
        self.listing.forget_all();
        lost.sort_by_key(|key| Kind::of_key(key) != Some(Kind::Caster));
        let named = lost.iter().take(NAMED).filter_map(|key| self.listed(key).summary.clone().ok());
        let mut names = named.map(|summary| summary.name).collect::<Vec<_>>().join(", ");
        if lost.len() > NAMED {
            words::append(&mut names, " and ", &format!("{} more", lost.len() - NAMED));
        }
        self.news.extend((!lost.is_empty()).then_some(News::Recovered(names)));
    }

    fn as_held(&self, key: &str) -> Commit {
        let mut commit = Commit::of(key, self.held.get(key).cloned());
        if let Some(draft) = draft::key_for(key) {
            commit.put(&draft, self.held.get(&draft).cloned());
        }
        commit
    }
}

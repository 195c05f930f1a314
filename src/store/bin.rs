//! Deleted records, kept packed until the user empties the bin.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::commit::for_storage;
use super::{Commit, Full, News, Reversal, Store};
use crate::formats::offer::Offer;
use crate::formats::record::Kind;
use crate::formats::{Fault, VERSION, draft};
use crate::play::{json, packed};

const BIN_PREFIX: &str = "spellwright:bin:";
/// Where version 1 kept the last record deleted: its key, its name and its text, a line each.
const LAST_DELETED_KEY: &str = "spellwright:deleted";

#[derive(Serialize, Deserialize)]
struct Entry {
    spellwright: u8,
    key: String,
    name: String,
    deleted: i64,
    /// The record's text, in whatever version it had.
    packed: String,
}

/// A record in the bin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binned {
    /// Where in the bin it is.
    pub key: String,
    pub name: String,
    pub kind: Option<Kind>,
    /// Milliseconds since 1970, or 0 if that is not known.
    pub deleted: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BinError {
    #[error("That is no longer in the bin.")]
    Gone,
    #[error("Another record has taken its place, and it cannot come back as a copy because it {0}")]
    Unreadable(#[from] Fault),
    #[error(transparent)]
    Full(#[from] Full),
}

pub(super) fn is_bin_key(key: &str) -> bool {
    key.starts_with(BIN_PREFIX) || key == LAST_DELETED_KEY
}

impl Store {
    /// Moves the record at `key` to the bin.
    pub fn delete(&mut self, key: &str) -> Reversal {
        let mut commit = self.text(key).map(|text| self.binning(key, &text)).unwrap_or_default();
        commit.extend(&Commit::of_record(key, None));
        self.commit(&commit)
    }

    /// The latest deleted first.
    pub fn bin(&mut self) -> Vec<Binned> {
        let binned = self.bin_keys().into_iter().filter_map(|key| {
            let Entry { key: record, name, deleted, .. } = self.bin_entry(&key)?;
            Some(Binned { key, name, kind: Kind::of_key(&record), deleted })
        });
        let mut binned: Vec<Binned> = binned.collect();
        binned.sort_by_key(|binned| Reverse(binned.deleted));
        binned
    }

    pub fn is_bin_empty(&self) -> bool {
        self.bin_keys().is_empty()
    }

    /// Takes a record out of the bin. If another has its id by now, it comes back as a copy. A
    /// campaign comes back with its extras.
    pub fn bring_back(&mut self, key: &str) -> Result<(), BinError> {
        let entry = self.bin_entry(key).ok_or(BinError::Gone)?;
        let text = packed::unpack(&entry.packed).ok_or(BinError::Gone)?;
        let members = Offer::new(&text).map(|offer| offer.summary.members).unwrap_or_default();
        let mut commit = if self.get(&entry.key).is_some() {
            let copy = Offer::new(&text)?.copied(self.new_id())?;
            Commit::of_record(&copy.summary.key(), Some(copy.record.sealed()))
        } else {
            // Exactly as it was, since it may not even be JSON.
            let mut commit = Commit::of_record(&entry.key, None);
            commit.put(&entry.key, Some(text.into()));
            commit
        };
        commit.put(key, None);
        self.try_commit(&commit)?;
        for record in members.into_iter().map(|id| Kind::Caster.key(id)) {
            if self.get(&record).is_none()
                && let Some(key) = self
                    .bin_keys()
                    .into_iter()
                    .find(|key| self.bin_entry(key).is_some_and(|entry| entry.key == record))
            {
                self.bring_back(&key)?;
            }
        }
        Ok(())
    }

    /// Removes one record from the bin for good.
    pub fn erase(&mut self, key: &str) -> Reversal {
        self.commit(&Commit::of(key, None))
    }

    pub fn empty_bin(&mut self) -> Reversal {
        // Each goes by itself, so that one whose deleting is not yet saved cannot hold up the rest.
        let mut reversal = Reversal::default();
        for key in self.bin_keys() {
            reversal.join(self.erase(&key));
        }
        reversal
    }

    /// The commit that puts `text`, the record of `key`, in the bin.
    pub(super) fn binning(&mut self, key: &str, text: &str) -> Commit {
        let name =
            Offer::new(text).map_or("An unreadable record".into(), |offer| offer.summary.name);
        let (key, deleted, packed) = (key.into(), (self.now)(), packed::pack(text));
        let entry = json::write(&Entry { spellwright: VERSION, key, name, deleted, packed });
        Commit::of(&format!("{BIN_PREFIX}{}", self.new_id()), Some(for_storage(entry)))
    }

    /// Keeps this tab's side of a change that another tab has overtaken. A draft alone has lost
    /// the record that it followed, and is let go.
    pub(super) fn bin_overtaken(&mut self, commit: &Commit) {
        for (key, text) in commit.iter() {
            let Some(text) = text else { continue };
            if is_bin_key(key) {
                self.commit(&Commit::of(key, Some(text.clone())));
            } else if Kind::of_key(key).is_some() {
                let draft = draft::key_for(key).and_then(|key| commit.get(&key)?.clone());
                let whole = draft.and_then(|draft| draft::apply(text, &draft));
                self.keep_overtaken(key, whole.as_ref().unwrap_or(text));
            }
        }
    }

    fn keep_overtaken(&mut self, key: &str, text: &str) {
        let commit = self.binning(key, text);
        self.commit(&commit);
        self.news.extend(Offer::new(text).map(|offer| News::Conflict(offer.summary.name)));
    }

    fn bin_keys(&self) -> Vec<String> {
        let mut keys = self.writer.keys();
        keys.retain(|key| is_bin_key(key));
        keys
    }

    fn bin_entry(&self, key: &str) -> Option<Entry> {
        let text = self.writer.get(key)?;
        if key != LAST_DELETED_KEY {
            return json::read(&text).ok();
        }
        let mut lines = text.splitn(3, '\n');
        let (key, name, packed) =
            (lines.next()?.into(), lines.next()?.into(), packed::pack(lines.next()?));
        Some(Entry { spellwright: 1, key, name, deleted: 0, packed })
    }
}

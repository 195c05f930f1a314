//! Writes commits whole or not at all, and holds those that storage refuses until it has room.

use super::commit::Commit;
use super::{Full, Storage, StoredText};
use crate::formats::record::KEY_PREFIX;

/// Holds filler for a moment, to find out whether there is room.
pub(super) const PROBE_KEY: &str = "spellwright:probe";

/// Reads on from "Not saved:".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotSaved {
    #[error("this browser blocks storage")]
    Blocked,
    #[error("this browser’s storage is full")]
    Full,
}

/// Commits that storage refused, merged because they share keys.
#[derive(Clone, Default)]
struct Unsaved {
    commit: Commit,
    /// What storage held under those keys. If that changes, another tab has written since.
    over: Commit,
}

pub(super) struct Writer {
    storage: Option<Box<dyn Storage>>,
    /// No two share a key.
    unsaved: Vec<Unsaved>,
}

impl Writer {
    pub fn new(storage: Option<Box<dyn Storage>>) -> Self {
        Self { storage, unsaved: Vec::new() }
    }

    pub fn not_saved(&self) -> Option<NotSaved> {
        let reason = if self.storage.is_some() { NotSaved::Full } else { NotSaved::Blocked };
        (!self.unsaved.is_empty()).then_some(reason)
    }

    /// What `key` holds, counting changes that are not saved yet.
    pub fn get(&self, key: &str) -> Option<StoredText> {
        self.pending(key).cloned().unwrap_or_else(|| self.stored(key))
    }

    pub fn is_unsaved(&self, key: &str) -> bool {
        self.pending(key).is_some()
    }

    /// This app's keys in order, counting changes that are not saved yet.
    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.all_stored_keys();
        keys.retain(|key| key.starts_with(KEY_PREFIX) && !self.is_unsaved(key));
        let pending = self.unsaved.iter().flat_map(|unsaved| unsaved.commit.iter());
        keys.extend(pending.filter(|(_, text)| text.is_some()).map(|(key, _)| key.into()));
        keys.sort();
        keys
    }

    pub fn all_stored_keys(&self) -> Vec<String> {
        self.storage.as_ref().map(|storage| storage.keys()).unwrap_or_default()
    }

    pub fn stored(&self, key: &str) -> Option<StoredText> {
        self.storage.as_ref()?.get(key)
    }

    /// Writes `commit` along with anything unsaved that shares its keys, or changes nothing. Where
    /// storage is blocked, memory is all that there is, so it is held there.
    pub fn write(&mut self, commit: &Commit) -> Result<(), Full> {
        if self.storage.is_none() {
            self.hold(commit);
            return Ok(());
        }
        let merged = self.merged(commit);
        if self.is_overtaken(&merged) {
            return Err(Full);
        }
        self.write_whole(&merged.commit)?;
        self.unsaved.retain(|unsaved| !unsaved.commit.overlaps(commit));
        Ok(())
    }

    /// Keeps `commit` in memory, to be written when there is room.
    pub fn hold(&mut self, commit: &Commit) {
        let merged = self.merged(commit);
        self.unsaved.retain(|unsaved| !unsaved.commit.overlaps(commit));
        self.unsaved.push(merged);
    }

    /// Writes whatever unsaved now fits. Gives up, and returns, the commits that another tab has
    /// overtaken, since writing them would overwrite its change.
    pub fn retry(&mut self) -> Vec<Commit> {
        let mut overtaken = Vec::new();
        for unsaved in std::mem::take(&mut self.unsaved) {
            if self.is_overtaken(&unsaved) {
                overtaken.push(unsaved.commit);
            } else if self.write_whole(&unsaved.commit).is_err() {
                self.unsaved.push(unsaved);
            }
        }
        overtaken
    }

    /// Whether that many more characters would fit. Browsers do not say, so it tries them.
    pub fn has_room_for(&mut self, characters: usize) -> bool {
        let Some(storage) = self.storage.as_mut().filter(|_| characters > 0) else { return true };
        let fits = storage.set(PROBE_KEY, &"x".repeat(characters).into()).is_ok();
        storage.remove(PROBE_KEY);
        fits
    }

    fn pending(&self, key: &str) -> Option<&Option<StoredText>> {
        self.unsaved.iter().find_map(|unsaved| unsaved.commit.get(key))
    }

    fn merged(&self, commit: &Commit) -> Unsaved {
        let mut merged = Unsaved::default();
        for unsaved in self.unsaved.iter().filter(|unsaved| unsaved.commit.overlaps(commit)) {
            merged.commit.extend(&unsaved.commit);
            merged.over.extend(&unsaved.over);
        }
        for (key, _) in commit.iter() {
            if merged.over.get(key).is_none() {
                merged.over.put(key, self.stored(key));
            }
        }
        merged.commit.extend(commit);
        merged
    }

    /// A key that has only been cleared holds nobody's change.
    fn is_overtaken(&self, unsaved: &Unsaved) -> bool {
        let replaced =
            |key, old: Option<&StoredText>| self.stored(key).is_some_and(|now| Some(&now) != old);
        unsaved.over.iter().any(|(key, old)| replaced(key, old))
    }

    /// Other tabs see each write as it is made, so the commit's own order is tried first. Where
    /// room is short, what shrinks must go before what grows.
    fn write_whole(&mut self, commit: &Commit) -> Result<(), Full> {
        let storage = self.storage.as_deref_mut().ok_or(Full)?;
        let writes = commit.iter().map(|(key, new)| Write { key, old: storage.get(key), new });
        let mut writes: Vec<Write<'_>> =
            writes.filter(|write| write.old.as_ref() != write.new).collect();
        write_in_order(storage, &writes).or_else(|full| {
            if writes.is_sorted_by_key(Write::growth) {
                return Err(full);
            }
            writes.sort_by_key(Write::growth);
            write_in_order(storage, &writes)
        })
    }
}

struct Write<'a> {
    key: &'a str,
    old: Option<StoredText>,
    new: Option<&'a StoredText>,
}

impl Write<'_> {
    fn growth(&self) -> isize {
        let length = |text: Option<&StoredText>| text.map_or(0, |text| text.len() as isize);
        length(self.new) - length(self.old.as_ref())
    }
}

/// If one is refused, those before it are reversed, the latest first, so each has the room it had.
fn write_in_order(storage: &mut dyn Storage, writes: &[Write<'_>]) -> Result<(), Full> {
    for (done, write) in writes.iter().enumerate() {
        if put(storage, write.key, write.new).is_err() {
            for write in writes[..done].iter().rev() {
                _ = put(storage, write.key, write.old.as_ref());
            }
            return Err(Full);
        }
    }
    Ok(())
}

fn put(storage: &mut dyn Storage, key: &str, text: Option<&StoredText>) -> Result<(), Full> {
    if let Some(text) = text {
        return storage.set(key, text);
    }
    storage.remove(key);
    Ok(())
}

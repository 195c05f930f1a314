//! Writes that belong together, and putting back what they replaced.

use std::fmt::Write;

use super::{Full, Store, StoredText};
use crate::formats::draft;

/// What some keys are to hold, in the order of writing. `None` removes a key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Commit(Vec<(String, Option<StoredText>)>);

impl Commit {
    pub fn of(key: &str, text: Option<StoredText>) -> Self {
        Self(vec![(key.into(), text)])
    }

    /// Replaces or removes a whole record. A caster's draft is part of what is replaced.
    pub fn of_record(key: &str, json: Option<String>) -> Self {
        let mut commit = Self::of(key, json.map(for_storage));
        commit.0.extend(draft::key_for(key).map(|draft| (draft, None)));
        commit
    }

    pub fn get(&self, key: &str) -> Option<&Option<StoredText>> {
        self.0.iter().find(|(other, _)| other == key).map(|(_, text)| text)
    }

    pub fn put(&mut self, key: &str, text: Option<StoredText>) {
        match self.0.iter_mut().find(|(other, _)| other == key) {
            Some((_, old)) => *old = text,
            None => self.0.push((key.into(), text)),
        }
    }

    pub fn extend(&mut self, later: &Self) {
        for (key, text) in &later.0 {
            self.put(key, text.clone());
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Option<&StoredText>)> {
        self.0.iter().map(|(key, text)| (key.as_str(), text.as_ref()))
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        other.iter().any(|(key, _)| self.get(key).is_some())
    }
}

/// JSON in the form that takes least room.
///
/// Safari counts every character of a value twice once one of them is outside Latin-1. So where
/// such characters are few, they are written as escapes. Japanese text is better left as it is.
pub(super) fn for_storage(json: String) -> StoredText {
    let wide = json.chars().filter(|letter| !letter.is_ascii()).count();
    if wide == 0 || wide > json.len() / 20 {
        return json.into();
    }
    let mut escaped = String::with_capacity(json.len() + 5 * wide);
    for letter in json.chars() {
        if letter.is_ascii() {
            escaped.push(letter);
        } else {
            for unit in letter.encode_utf16(&mut [0; 2]) {
                _ = write!(escaped, "\\u{unit:04x}");
            }
        }
    }
    escaped.into()
}

/// The means to take a change back, for as long as nothing else has changed the same keys.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reversal {
    before: Commit,
    after: Commit,
}

impl Reversal {
    /// Makes this reverse a `later` change as well.
    pub fn join(&mut self, later: Self) {
        let earlier = std::mem::replace(&mut self.before, later.before);
        self.before.extend(&earlier);
        self.after.extend(&later.after);
    }

    /// The means to make the change again, once it has been taken back.
    pub fn inverted(self) -> Self {
        Self { before: self.after, after: self.before }
    }

    /// Whether the change overwrote or removed something, rather than only adding.
    pub fn replaced_something(&self) -> bool {
        self.before.iter().any(|(_, text)| text.is_some())
    }
}

impl Store {
    /// Makes a change. If storage has no room, it stands in memory until there is.
    pub(super) fn commit(&mut self, commit: &Commit) -> Reversal {
        self.try_commit(commit).unwrap_or_else(|Full| {
            let (reversal, commit) = (self.reversal_of(commit), self.noting_removals(commit));
            self.writer.hold(&commit);
            self.wrote(&commit);
            reversal
        })
    }

    /// Makes a change only if all of it can be stored.
    pub(super) fn try_commit(&mut self, commit: &Commit) -> Result<Reversal, Full> {
        let (reversal, commit) = (self.reversal_of(commit), self.noting_removals(commit));
        self.writer.write(&commit).or_else(|full| {
            if self.migrate_all_but(&commit) { self.writer.write(&commit) } else { Err(full) }
        })?;
        self.wrote(&commit);
        self.retry();
        Ok(reversal)
    }

    pub(super) fn reversal_of(&self, commit: &Commit) -> Reversal {
        let before = commit.iter().map(|(key, _)| (key.into(), self.writer.get(key)));
        Reversal { before: Commit(before.collect()), after: commit.clone() }
    }

    pub fn can_reverse(&self, reversal: &Reversal) -> bool {
        reversal.after.iter().all(|(key, text)| self.writer.get(key).as_ref() == text)
    }

    /// Takes back those of the changes that still can be, and says how many that was.
    pub fn reverse<'a>(&mut self, reversals: impl IntoIterator<Item = &'a Reversal>) -> usize {
        let possible: Vec<_> = reversals.into_iter().filter(|one| self.can_reverse(one)).collect();
        let mut commit = Commit::default();
        for reversal in &possible {
            commit.extend(&reversal.before);
        }
        self.commit(&commit);
        possible.len()
    }

    pub(super) fn wrote(&mut self, commit: &Commit) {
        for (key, text) in commit.iter() {
            self.hold(key, text.cloned());
            self.listing.forget(key);
        }
        self.revision += 1;
    }
}

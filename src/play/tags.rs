//! The labels that a caster puts on their saved spells. They are the caster's own, and no link
//! carries them.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Id, List, SPELLBOOK, Text};
use crate::dice::typed::{self, same_name};

const MOST_TAGS: usize = 50;
const TAG_CHARACTERS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TagError {
    #[error("Type a name for the tag first.")]
    Unnamed,
    #[error("“{0}” is too long for a tag, which has at most {TAG_CHARACTERS} characters.")]
    TooLong(String),
    #[error("A spellbook has at most {MOST_TAGS} tags. Take one off all of its spells first.")]
    TooMany,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tag {
    name: Text<TAG_CHARACTERS>,
    spells: List<Id, SPELLBOOK>,
}

/// A tag lasts for as long as some spell has it. Names are matched in any letter case.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tags(List<Tag, MOST_TAGS>);

impl Tags {
    /// In alphabetical order.
    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|tag| tag.name.to_string()).collect()
    }

    pub fn of_spell(&self, spell: Id) -> Vec<String> {
        let tags = self.0.iter().filter(|tag| tag.spells.contains(&spell));
        tags.map(|tag| tag.name.to_string()).collect()
    }

    pub fn spells_with(&self, name: &str) -> HashSet<Id> {
        let tag = self.0.iter().find(|tag| same_name(&tag.name, name));
        tag.into_iter().flat_map(|tag| &tag.spells).copied().collect()
    }

    pub fn is_on_all(&self, name: &str, spells: &[Id]) -> bool {
        let tagged = self.spells_with(name);
        !spells.is_empty() && spells.iter().all(|spell| tagged.contains(spell))
    }

    /// Puts tags on `spells`. The `names` are as typed, with commas between them. If one is
    /// refused, none is added.
    pub fn add(&mut self, names: &str, spells: &[Id]) -> Result<(), TagError> {
        let names = names.split(|letter| typed::plain(letter) == ',');
        let names = names.map(|name| name.trim().trim_start_matches('#').trim());
        let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
        if names.is_empty() {
            return Err(TagError::Unnamed);
        }
        let mut tags = self.clone();
        for name in names {
            tags.add_one(name, spells)?;
        }
        tags.0.retain(|tag| !tag.spells.is_empty());
        *self = tags;
        Ok(())
    }

    fn add_one(&mut self, name: &str, spells: &[Id]) -> Result<(), TagError> {
        if name.chars().count() > TAG_CHARACTERS {
            return Err(TagError::TooLong(name.into()));
        }
        let mut tagged = self.spells_with(name);
        let new = spells.iter().copied().filter(|spell| tagged.insert(*spell));
        if let Some(tag) = self.0.iter_mut().find(|tag| same_name(&tag.name, name)) {
            tag.spells = tag.spells.iter().copied().chain(new).collect();
            return Ok(());
        }
        if self.0.len() == MOST_TAGS {
            return Err(TagError::TooMany);
        }
        let mut tags = self.0.to_vec();
        let place = tags.partition_point(|tag| typed::folded(&tag.name) < typed::folded(name));
        tags.insert(place, Tag { name: name.into(), spells: new.collect() });
        self.0 = tags.into();
        Ok(())
    }

    pub fn remove(&mut self, name: &str, spells: &[Id]) {
        let spells: HashSet<_> = spells.iter().collect();
        self.retain(&|tag, spell| !(spells.contains(&spell) && same_name(tag, name)));
    }

    /// Forgets every spell but these.
    pub fn keep_only(&mut self, spells: &HashSet<Id>) {
        self.retain(&|_, spell| spells.contains(&spell));
    }

    fn retain(&mut self, keep: &dyn Fn(&str, Id) -> bool) {
        let mut tags = self.0.to_vec();
        for Tag { name, spells } in &mut tags {
            // A new list is saved without a number for each of its items.
            *spells = spells.iter().copied().filter(|id| keep(name, *id)).collect();
        }
        tags.retain(|tag| !tag.spells.is_empty());
        self.0 = tags.into();
    }
}

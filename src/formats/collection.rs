//! A GM's named collection of spells, as it was last published.

use serde::{Deserialize, Serialize};

use super::record::DatedRules;
use crate::play::{Decision, Id, Int, List, Name, SPELLBOOK, Spell, System, words};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct Collection<S: System> {
    pub id: Id,
    pub name: Name,
    /// It goes up by one whenever the collection is published with a change.
    pub edition: Int<1, 999_999>,
    /// Only its publisher makes new editions, so that their numbers put them in order. It is never
    /// set in a link or a shared file.
    pub is_published_here: bool,
    pub spells: List<Spell<S::Design>, SPELLBOOK>,
    /// The publisher's house rules, unless they play by the defaults.
    pub rules: Option<DatedRules>,
}

impl<S: System> Collection<S> {
    pub fn title(&self) -> &str {
        words::name_or(&self.name, "Unnamed collection")
    }

    /// The spells as a player gets them. The stamp shows that they are still as published.
    pub fn stamped_spells(&self) -> Vec<Spell<S::Design>> {
        let mut spells = self.spells.to_vec();
        for spell in &mut spells {
            spell.set_stamp::<S::Flaw>(Decision::Published, self.title().into());
        }
        spells
    }
}

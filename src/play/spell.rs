//! A spell: what every system's spells have, around the system's own design.

use serde::{Deserialize, Serialize};

use super::{GmCalls, Id, Name, Note, ProblemKind, SpellStamp, words};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell<D> {
    /// Stays the same through edits and links, so that a spell saved twice is kept once.
    pub id: Id,
    pub name: Name,
    pub note: Note,
    pub gm: GmCalls,
    pub design: D,
    /// The last that it was given. See [`Spell::valid_stamp`].
    #[serde(default)]
    pub stamp: Option<SpellStamp>,
}

impl<D> Spell<D> {
    pub fn new(id: Id, name: &str, design: D) -> Self {
        Self {
            id,
            name: name.into(),
            note: Note::default(),
            gm: GmCalls::default(),
            design,
            stamp: None,
        }
    }

    pub fn title(&self) -> &str {
        spell_title(&self.name)
    }

    /// The spell as it is kept for later: without the overrules that last for one cast.
    pub fn kept<K: ProblemKind>(&self) -> Self
    where
        D: Clone,
    {
        let mut spell = self.clone();
        spell.gm.end_passing::<K>();
        spell
    }
}

/// A spell's name, or something to call it by.
pub fn spell_title(name: &str) -> &str {
    words::name_or(name, "Unnamed spell")
}

/// A spell that comes with the app.
#[derive(Clone, Debug)]
pub struct Example<D> {
    pub name: &'static str,
    /// One sentence on what it does.
    pub about: &'static str,
    pub design: D,
}

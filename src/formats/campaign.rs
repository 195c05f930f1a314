//! What the Party page stores: each campaign's fight, with its log and Undo, and prepared
//! encounters.

use serde::{Deserialize, Serialize};

use crate::play::{Combatant, Entry, Fight, Id, LogPages, Name, UndoPages, words};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    pub id: Id,
    pub name: Name,
    pub fight: Fight,
    /// What everyone has done on the Party page.
    pub log: LogPages<Entry>,
    pub undo: UndoPages<PartyStep>,
}

/// Something done on the Party page, and how to take it back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartyStep {
    pub label: String,
    pub before: Fight,
    /// Whether it has an entry in the log.
    pub logged: bool,
    pub played: Vec<Played>,
    pub replaced: Vec<Replaced>,
}

/// Actions that a step added to one caster's own journal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Played {
    pub caster: Id,
    pub actions: u32,
    /// The journal's depth and newest step afterwards. Any other means that they have played on.
    pub depth: u32,
    pub label: String,
    /// Whether time only passed, which does not count as a change to the caster.
    pub by_the_clock: bool,
    /// Whether it only followed from an earlier spell, and so was not the caster's turn.
    #[serde(default)]
    pub is_aftermath: bool,
}

/// An extra whom a step added or removed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replaced {
    pub caster: Id,
    /// Their record, if they had one.
    pub before: Option<String>,
}

/// Everyone in a fight but the party, as they stand before it begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    pub id: Id,
    pub name: Name,
    pub people: Vec<Prepared>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prepared {
    pub combatant: Combatant,
    /// An extra's record, [packed](crate::play::packed).
    pub record: Option<String>,
}

impl Campaign {
    pub fn title(&self) -> &str {
        words::name_or(&self.name, "My table")
    }

    /// The newest step, if that was one caster's action.
    pub fn last_action(&self) -> Option<&Played> {
        self.undo.last()?.played.first().filter(|played| !played.by_the_clock)
    }
}

impl Encounter {
    pub fn title(&self) -> &str {
        words::name_or(&self.name, "Unnamed encounter")
    }
}

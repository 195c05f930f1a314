//! Several spells in one link, on their way to the GM or back.

use serde::{Deserialize, Serialize};

use super::{Link, MOST_CHARACTERS, SharedSpell, Subject, seal};
use crate::formats::Fault;
use crate::play::{HouseRules, Id, List, Name, Player, SPELLBOOK, SpellStamp, System};
use crate::systems::SystemId;

/// Each spell stands alone. What they have in common costs little once it is compressed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct SharedSpells<S: System> {
    /// Whose spells they are.
    pub caster: Name,
    /// Whether they are coming back from the GM.
    pub is_reply: bool,
    pub spells: List<SharedSpell<S>, SPELLBOOK>,
}

/// Why no link can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unshareable {
    #[error("Choose at least one spell.")]
    NoSpells,
    #[error("That is more than one link can hold. Share fewer spells at a time.")]
    TooLong,
}

/// The payload for those of a player's saved spells.
pub fn to_spells<S: System>(
    player: &Player<S>,
    ids: &[Id],
    rules: &HouseRules,
) -> Result<String, Unshareable> {
    let casting = player.fresh_casting();
    let chosen = player.spellbook.iter().filter(|spell| ids.contains(&spell.id));
    let spells = chosen.map(|saved| {
        let spell = player.as_shared(saved, rules);
        let figures = S::figures(&player.caster, &spell, &casting);
        SharedSpell::<S> { rules: S::rules_for(&spell, rules), figures, spell }
    });
    let spells: Vec<_> = spells.collect();
    if spells.is_empty() {
        return Err(Unshareable::NoSpells);
    }
    let caster = player.profile.title().into();
    let payload = SharedSpells { caster, is_reply: false, spells: spells.into() }.payload();
    if payload.len() > MOST_CHARACTERS { Err(Unshareable::TooLong) } else { Ok(payload) }
}

impl<S: System> SharedSpells<S> {
    /// Only stamps that hold are sent, so their checksums, which would not compress, are left out.
    pub fn payload(mut self) -> String {
        for SharedSpell { spell, .. } in self.spells.iter_mut() {
            let stamp = spell.valid_stamp::<S::Flaw>().cloned();
            spell.stamp = stamp.map(|stamp| SpellStamp { checksum: 0, ..stamp });
        }
        seal(Subject::Spells, SystemId::of::<S>(), &self)
    }
}

impl Link {
    /// What a [`Subject::Spells`] link holds, where `S` is the link's system.
    pub fn spells<S: System>(&self) -> Result<SharedSpells<S>, Fault> {
        let mut shared: SharedSpells<S> = self.read()?;
        for SharedSpell { spell, rules, .. } in shared.spells.iter_mut() {
            *rules = std::mem::take(rules).checked(S::GAME.rulings)?;
            if let Some(SpellStamp { decision, reason, .. }) = spell.stamp.take() {
                spell.set_stamp::<S::Flaw>(decision, reason);
            }
        }
        Ok(shared)
    }
}

//! Everything that a Conquest caster can do.

use serde::{Deserialize, Serialize};

use super::{
    Caster, Casting, Circumstances, Points, Refusal, Spell, Targets, cast, fumble, known_rituals,
    ritual, rune_work, scene,
};
use crate::play::{Halt, HouseRules, Int, ItemId, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Action {
    /// Casts a spell at once, or begins it as a ritual or runes.
    Cast {
        spell: Spell,
        casting: Casting,
    },
    /// Rolls the ritual's next stage, or `all` that remain.
    RollRitual {
        all: bool,
        circumstances: Circumstances,
    },
    /// The GM lets the ritual go on after a critical failure.
    ResumeRitual,
    AbandonRitual,
    /// Rolls the next check for the runes with that serial number.
    RollRune {
        serial: u32,
        circumstances: Circumstances,
    },
    Charge {
        serial: u32,
        mana: Points,
    },
    /// Sets off finished runes, on their own charge or the caster's Mana.
    Release {
        serial: u32,
        own_mana: bool,
        /// The position of the spell among those that they hold.
        #[serde(default)]
        spell: u32,
    },
    Wait {
        seconds: u32,
    },
    Rest {
        hours: Int<1, 9999>,
    },
    EndEffect {
        id: ItemId,
    },
    SettleFumble {
        confirmed: bool,
    },
    /// Throws away runes, finished or not. A tattoo's toll on its wearer stays.
    DiscardRunes {
        serial: u32,
    },
    /// Stops adding spells to an item that was finished, and leaves it as it was.
    GiveUpNewSpells {
        serial: u32,
    },
    /// The GM says whether the caster is attuned to an item.
    Attune {
        serial: u32,
        attuned: bool,
    },
    LearnRitual {
        spell: Spell,
    },
    /// The GM says whether a lasting spell must be `held` by concentration.
    Concentrate {
        id: ItemId,
        held: bool,
    },
    /// Everyone has left the area of a spell's lasting damage, or someone has gone back in.
    Escape {
        id: ItemId,
        escaped: bool,
    },
}

impl Action {
    pub fn cast(spell: &Spell, casting: &Casting) -> Self {
        Self::Cast { spell: spell.clone(), casting: casting.clone() }
    }

    /// Whether it begins a ritual or runes, whose work goes on in the scene.
    pub fn begins_work(&self) -> bool {
        matches!(self, Self::Cast { casting, .. } if !casting.method.is_at_once())
    }

    /// What can be corrected after this action's roll, if it had one.
    pub fn circumstances(&mut self) -> Option<&mut Circumstances> {
        match self {
            Self::Cast { casting, .. } if casting.method.is_at_once() => {
                Some(&mut casting.circumstances)
            }
            Self::RollRitual { circumstances, .. } | Self::RollRune { circumstances, .. } => {
                Some(circumstances)
            }
            _ => None,
        }
    }

    /// Whom a spell that is cast at once is aimed at.
    pub fn targets(&self) -> Option<&Targets> {
        match self {
            Self::Cast { casting, .. } if casting.method.is_at_once() => Some(&casting.targets),
            _ => None,
        }
    }

    pub fn targets_mut(&mut self) -> Option<&mut Targets> {
        match self {
            Self::Cast { casting, .. } if casting.method.is_at_once() => Some(&mut casting.targets),
            _ => None,
        }
    }

    pub(super) fn perform(
        &self,
        caster: &mut Caster,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<(), Halt<Refusal>> {
        match *self {
            Self::Cast { ref spell, ref casting } => {
                cast::cast(caster, spell, casting, rules, turn)
            }
            Self::LearnRitual { ref spell } => known_rituals::learn(caster, spell, turn),
            Self::RollRitual { all, circumstances } => {
                ritual::roll(caster, all, circumstances, rules, turn)
            }
            Self::ResumeRitual => ritual::resume(caster, turn),
            Self::AbandonRitual => ritual::abandon(caster, turn),
            Self::RollRune { serial, circumstances } => {
                rune_work::roll(caster, serial, circumstances, rules, turn)
            }
            Self::Charge { serial, mana } => {
                rune_work::charge(caster, serial, mana.get(), rules, turn)
            }
            Self::Release { serial, own_mana, spell } => {
                rune_work::release(caster, serial, spell as usize, own_mana, rules, turn)
            }
            Self::Attune { serial, attuned } => rune_work::attune(caster, serial, attuned, turn),
            Self::GiveUpNewSpells { serial } => rune_work::give_up(caster, serial, turn),
            Self::DiscardRunes { serial } => rune_work::discard(caster, serial, turn),
            Self::SettleFumble { confirmed } => fumble::settle(caster, confirmed, turn),
            Self::Concentrate { id, held } => scene::concentrate(caster, id, held, turn),
            Self::Escape { id, escaped } => scene::escape(caster, id, escaped, turn),
            Self::EndEffect { id } => scene::end_effect(caster, id, turn),
            Self::Wait { seconds } => scene::wait(caster, seconds.into(), rules, turn),
            Self::Rest { hours } => scene::rest(caster, hours.get(), rules, turn),
        }
    }
}

//! Everything that a Conquest caster can do.

use serde::{Deserialize, Serialize};

use super::{Caster, Casting, Circumstances, Points, Refusal, Spell, cast, ritual, runes, scene};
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

    pub(super) fn perform(
        &self,
        caster: &mut Caster,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<(), Halt<Refusal>> {
        match *self {
            Self::Cast { ref spell, ref casting } => {
                return cast::cast(caster, spell, casting, rules, turn);
            }
            Self::RollRitual { all, circumstances } => {
                return ritual::roll(caster, all, circumstances, rules, turn);
            }
            Self::ResumeRitual => return ritual::resume(caster, turn),
            Self::AbandonRitual => return ritual::abandon(caster, turn),
            Self::RollRune { serial, circumstances } => {
                return runes::roll(caster, serial, circumstances, rules, turn);
            }
            Self::Charge { serial, mana } => {
                return runes::charge(caster, serial, mana.get(), rules, turn);
            }
            Self::Release { serial, own_mana } => {
                return runes::release(caster, serial, own_mana, rules, turn);
            }
            Self::EndEffect { id } => return scene::end_effect(caster, id, turn),
            Self::DiscardRunes { serial } => return runes::discard(caster, serial, turn),
            Self::SettleFumble { confirmed } => {
                return scene::settle_fumble(caster, confirmed, turn);
            }
            Self::Wait { seconds } => scene::wait(caster, seconds.into(), turn),
            Self::Rest { hours } => scene::rest(caster, hours.get(), rules, turn),
        }
        Ok(())
    }
}

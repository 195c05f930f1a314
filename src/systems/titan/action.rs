//! Everything that a Titan mage can do.

use serde::{Deserialize, Serialize};

use super::{Caster, Casting, Spell, cast, potions, scene, wild};
use crate::play::{Halt, HouseRules, Int, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Action {
    /// Casts a spell, or brews it.
    Cast {
        spell: Spell,
        casting: Casting,
    },
    /// Fixes the division of a potion's margin.
    Seal {
        index: u32,
    },
    /// Drinks a potion or, with the ranged modifiers for it, throws it.
    Use {
        index: u32,
        thrown: Option<Int<-99, 99>>,
    },
    /// Rolls for a wild spell to come alive, or takes the margin of the GM's private roll.
    Birth {
        index: u32,
        margin: Option<Int<-99, 99>>,
    },
    Wait {
        seconds: u32,
    },
    Rest {
        days: Int<1, 9999>,
    },
}

impl Action {
    pub fn cast(spell: &Spell, casting: &Casting) -> Self {
        Self::Cast { spell: spell.clone(), casting: casting.clone() }
    }

    pub(super) fn perform(
        &self,
        caster: &mut Caster,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<(), Halt<String>> {
        match *self {
            Self::Cast { ref spell, ref casting } => {
                return cast::cast(caster, spell, casting, rules, turn);
            }
            Self::Seal { index } => return potions::seal(caster, index as usize, rules, turn),
            Self::Use { index, thrown } => {
                return potions::use_dose(
                    caster,
                    index as usize,
                    thrown.map(Int::get),
                    rules,
                    turn,
                );
            }
            Self::Birth { index, margin } => {
                return wild::birth(caster, index as usize, margin.map(Int::get), rules, turn);
            }
            Self::Wait { seconds } => scene::wait(caster, seconds.into(), rules, turn),
            Self::Rest { days } => scene::rest(caster, days.get(), rules, turn),
        }
        Ok(())
    }
}

//! Everything that a Sword World caster can do.

use serde::{Deserialize, Serialize};

use super::casting::Modifier;
use super::tables::{Defence, Element};
use super::{Caster, Casting, Spell, cast, scene};
use crate::play::{Halt, HouseRules, Int, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Action {
    Cast {
        spell: Spell,
        casting: Casting,
    },
    /// Fires the enchanted bullet, with this casting's aim and targets.
    Fire(Casting),
    /// The GM's word on the next target that resisted in secret.
    Settle {
        full: bool,
    },
    Reload {
        gun: u8,
    },
    Resist {
        defence: Defence,
        against: Option<Modifier>,
    },
    Contract(Element),
    Wait {
        seconds: u32,
    },
    Rest {
        hours: Int<1, 9999>,
    },
    Morning,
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
            Self::Fire(ref casting) => return cast::fire(caster, casting, rules, turn),
            Self::Settle { full } => return cast::settle(caster, full, rules, turn),
            Self::Reload { gun } => return scene::reload(caster, gun.into(), turn),
            Self::Resist { defence, against } => {
                return scene::resist(caster, defence, against, turn);
            }
            Self::Contract(element) => return scene::contract(caster, element, turn),
            Self::Wait { seconds } => scene::wait(caster, seconds.into(), turn),
            Self::Rest { hours } => scene::rest(caster, hours.get(), rules, turn),
            Self::Morning => scene::morning(caster, rules, turn),
        }
        Ok(())
    }
}

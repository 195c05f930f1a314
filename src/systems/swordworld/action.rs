//! Everything that a Sword World caster can do.

use serde::{Deserialize, Serialize};

use super::casting::Modifier;
use super::tables::{Defence, Element, Ware};
use super::{Aim, Caster, Casting, Gamels, Refusal, Spell, cast, gear, landing, scene};
use crate::play::{Halt, HouseRules, Int, ItemId, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Action {
    Cast {
        spell: Spell,
        casting: Casting,
    },
    /// Fires the enchanted bullet at its own target, with this casting's Evasion and modifier.
    Fire(Casting),
    /// The GM's word on the next target that resisted in secret.
    Settle {
        full: bool,
    },
    Reload {
        gun: ItemId,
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
    /// Ends one lasting spell on one person.
    EndEffect {
        id: ItemId,
    },
    EndAllEffects,
    TakeInHand {
        gun: ItemId,
    },
    RemoveGun {
        gun: ItemId,
    },
    /// With no `price`, at the book's.
    Buy {
        ware: Ware,
        price: Option<Gamels>,
    },
    /// The GM's word that a looted Gem will do: one that has a contract, or with `None` a new one.
    ApproveLoot {
        gem: Option<ItemId>,
    },
    /// The GM's word on whether a Priest has their god's favour.
    Favour {
        lost: bool,
    },
}

/// What may be put right after an action's dice are rolled.
#[derive(Debug, PartialEq, Eq)]
pub enum Correction<'a> {
    /// The resistance and the modifier of a cast.
    Check(&'a mut Aim),
    /// The Evasion and the modifier of a shot.
    Shot(&'a mut Aim),
    /// Whether the target took the full effect.
    Verdict(&'a mut bool),
    /// The total that the caster resisted.
    TheirTotal(&'a mut Option<Modifier>),
}

impl Action {
    pub fn cast(spell: &Spell, casting: &Casting) -> Self {
        Self::Cast { spell: spell.clone(), casting: casting.clone() }
    }

    /// Enchanting a bullet has no check, so there is nothing in it to correct.
    pub fn correction(&mut self) -> Option<Correction<'_>> {
        match self {
            Self::Cast { spell, casting } if !spell.design.card.is_bullet() => {
                Some(Correction::Check(casting.main_aim()))
            }
            Self::Fire(casting) => Some(Correction::Shot(casting.main_aim())),
            Self::Settle { full } => Some(Correction::Verdict(full)),
            Self::Resist { against, .. } => Some(Correction::TheirTotal(against)),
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
            Self::Fire(ref casting) => return cast::fire(caster, casting, rules, turn),
            Self::Settle { full } => return landing::settle(caster, full, rules, turn),
            Self::Reload { gun } => return gear::reload(caster, gun, turn),
            Self::Resist { defence, against } => {
                return scene::resist(caster, defence, against, turn);
            }
            Self::Contract(element) => return gear::contract(caster, element, turn),
            Self::EndEffect { id } => return scene::end_effect(caster, id, turn),
            Self::EndAllEffects => return scene::end_all_effects(caster, turn),
            Self::TakeInHand { gun } => return gear::take_in_hand(caster, gun, turn),
            Self::RemoveGun { gun } => return gear::remove_gun(caster, gun, turn),
            Self::Buy { ware, price } => return gear::buy(caster, ware, price, turn),
            Self::ApproveLoot { gem } => return gear::approve_loot(caster, gem, turn),
            Self::Favour { lost } => scene::favour(caster, lost, turn),
            Self::Wait { seconds } => scene::wait(caster, seconds.into(), turn),
            Self::Rest { hours } => scene::rest(caster, hours.get(), rules, turn),
            Self::Morning => scene::morning(caster, rules, turn),
        }
        Ok(())
    }
}

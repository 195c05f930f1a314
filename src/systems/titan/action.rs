//! Everything that a Titan mage can do.

use serde::{Deserialize, Serialize};

use super::{Caster, Casting, Refusal, Spell, cast, potions, scene, wild};
use crate::play::{Halt, HouseRules, Int, ItemId, Turn};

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
        id: ItemId,
    },
    /// Drinks a potion or, with the ranged modifiers for it, throws it.
    Use {
        id: ItemId,
        thrown: Option<Int<-99, 99>>,
    },
    /// Rolls for a wild spell to come alive, or takes the margin of the GM's private roll.
    Birth {
        id: ItemId,
        margin: Option<Int<-99, 99>>,
    },
    Wait {
        seconds: u32,
    },
    Rest {
        days: Int<1, 9999>,
    },
    /// Ends a spell at work, or a ward, before its time.
    EndEffect {
        id: ItemId,
    },
    /// The GM removes a backfire, with no spell to lift it.
    StrikeBackfire {
        id: ItemId,
    },
    /// The GM gives back a lost part of the self.
    StrikeLoss {
        id: ItemId,
    },
    RemoveBlock {
        id: ItemId,
    },
    ForgetReading {
        id: ItemId,
    },
    /// Throws away every dose of a potion.
    DiscardPotion {
        id: ItemId,
    },
    /// Ends a spell that has come alive, or may.
    DismissLiving {
        id: ItemId,
    },
}

/// What can be corrected once a cast has been rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Modifiers {
    pub roll: Int<-99, 99>,
    /// Only a hurled spell has one.
    pub attack: Option<Int<-99, 99>>,
}

impl Action {
    pub fn cast(spell: &Spell, casting: &Casting) -> Self {
        Self::Cast { spell: spell.clone(), casting: casting.clone() }
    }

    /// The modifiers of this action's rolls, if it has any.
    pub fn modifiers(&self) -> Option<Modifiers> {
        let Self::Cast { spell, casting } = self else { return None };
        let attack = spell.design.is_hurled().then_some(casting.attack_modifier);
        Some(Modifiers { roll: casting.modifier, attack })
    }

    pub fn set_modifiers(&mut self, Modifiers { roll, attack }: Modifiers) {
        if let Self::Cast { casting, .. } = self {
            casting.modifier = roll;
            casting.attack_modifier = attack.unwrap_or(casting.attack_modifier);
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
                cast::cast(caster, spell, casting, rules, turn)?
            }
            Self::Seal { id } => potions::seal(caster, id, rules, turn)?,
            Self::Use { id, thrown } => {
                potions::use_dose(caster, id, thrown.map(Int::get), rules, turn)?
            }
            Self::Birth { id, margin } => {
                wild::birth(caster, id, margin.map(Int::get), rules, turn)?
            }
            Self::Wait { seconds } => scene::wait(caster, seconds.into(), rules, turn),
            Self::Rest { days } => scene::rest(caster, days.get(), rules, turn),
            Self::EndEffect { id } => {
                let effect = caster.effects.take(id).ok_or(Refusal::SpellEnded)?;
                turn.title(&format!("End {}", effect.lasting.name));
            }
            Self::StrikeBackfire { id } => {
                let backfire = caster.backfires.take(id).ok_or(Refusal::BackfireGone)?;
                turn.title("Strike out a backfire");
                turn.event(&format!("Lifted: {}", backfire.lasting.note));
            }
            Self::StrikeLoss { id } => {
                let loss = caster.losses.take(id).ok_or(Refusal::LossRegained)?;
                turn.title("Strike out a soul loss");
                turn.event(&format!("You regain {}", loss.what));
            }
            Self::RemoveBlock { id } => {
                let block = caster.blocks.take(id).ok_or(Refusal::BlockGone)?;
                turn.title(if block.tattoo { "Remove a tattoo" } else { "Remove a rune block" });
                turn.event(&block.runes);
            }
            Self::ForgetReading { id } => {
                let reading = caster.readings.take(id).ok_or(Refusal::ReadingForgotten)?;
                turn.title(&format!("Forget the Mensa on {}", reading.subject));
            }
            Self::DiscardPotion { id } => {
                let potion = caster.potions.take(id).ok_or(Refusal::PotionGone)?;
                turn.title(&format!("Discard {}", potion.trace.lasting.name));
            }
            Self::DismissLiving { id } => {
                let living = caster.living.take(id).ok_or(Refusal::SpellEnded)?;
                turn.title(&format!("Dismiss {}", living.name));
            }
        }
        Ok(())
    }
}

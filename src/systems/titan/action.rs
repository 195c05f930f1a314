//! Everything that a Titan mage can do.

use serde::{Deserialize, Serialize};

use super::doses::{self, Recipient};
use super::{Caster, Casting, Fate, Mark, Refusal, Spell, cast, living, potions, scene};
use crate::play::{Halt, HouseRules, Int, ItemId, Tone, Turn};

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
    /// Uses a dose of a potion: by throwing it, if there is a modifier for that.
    Use {
        id: ItemId,
        thrown: Option<Int<-99, 99>>,
        /// Whom it is given to or thrown at. With no one and no throw, the caster drinks it.
        #[serde(default)]
        on: Option<Recipient>,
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
    /// The GM's verdict on a lethal backfire.
    SettleFate {
        dies: bool,
    },
    /// The GM brings a dead caster back.
    Revive,
    /// Someone else's spell meets one of the caster's wards.
    TestWard {
        id: ItemId,
        attack: Mark,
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
            // The overdraft has been dared already, whatever its odds turn out to have been.
            casting.dared = None;
            casting.attack_modifier = attack.unwrap_or(casting.attack_modifier);
        }
    }

    pub(super) fn perform(
        &self,
        caster: &mut Caster,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<(), Halt<Refusal>> {
        caster.mp.set(caster.mp_held());
        match *self {
            Self::Cast { ref spell, ref casting } => {
                cast::cast(caster, spell, casting, rules, turn)?
            }
            Self::Seal { id } => potions::seal(caster, id, rules, turn)?,
            Self::Use { id, thrown, on } => {
                doses::use_one(caster, id, thrown.map(Int::get), on, rules, turn)?
            }
            Self::Birth { id, margin } => {
                living::birth(caster, id, margin.map(Int::get), rules, turn)?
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
            Self::SettleFate { dies } => settle_fate(caster, dies, turn)?,
            Self::Revive if caster.fate == Fate::Dead => {
                caster.fate = Fate::Alive;
                turn.title("Bring them back to life");
            }
            Self::Revive => return Err(Refusal::NotDead.into()),
            Self::TestWard { id, attack } => test_ward(caster, id, attack, turn)?,
        }
        Ok(())
    }
}

fn settle_fate(caster: &mut Caster, dies: bool, turn: &mut Turn<'_>) -> Result<(), Refusal> {
    if caster.fate != Fate::Doomed {
        return Err(Refusal::FateSettled);
    }
    let (fate, title, verdict, tone) = if dies {
        (Fate::Dead, "Confirm the death", "The backfire kills the caster", Tone::Dire)
    } else {
        (Fate::Alive, "Spare them", "The GM spares the caster", Tone::Good)
    };
    caster.fate = fate;
    turn.title(title);
    turn.verdict(None, verdict, tone);
    Ok(())
}

fn test_ward(
    caster: &Caster,
    id: ItemId,
    attack: Mark,
    turn: &mut Turn<'_>,
) -> Result<(), Refusal> {
    let ward = caster.effects.item(id).filter(|effect| effect.ward).ok_or(Refusal::SpellEnded)?;
    turn.title(&format!("An attack on {}", ward.lasting.name));
    if attack.pierces(ward.mark) {
        turn.verdict(None, "The ward is pierced", Tone::Bad);
    } else {
        turn.verdict(None, "The ward holds", Tone::Good);
    }
    turn.event(&format!(
        "The attack has {}, and the ward {}",
        attack.written(),
        ward.mark.written()
    ));
    Ok(())
}

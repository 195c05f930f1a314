//! Everything that a caster can do, and the circumstances of doing it.

use serde::{Deserialize, Serialize};

use super::roll::{Critical, StepRoll};
use super::{Attribute, Caster, Duration, Refusal, Spell, Unit, attempt, ongoing};
use crate::play::{Choice, Halt, HouseRules, Int, Role, Tone, Turn, words};

/// What bears on the Step of one roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    /// Whether both runes are invoked in the same round.
    pub one_round: bool,
    pub other_actions: Int<0, 9>,
    pub step_modifier: Int<-99, 99>,
}

crate::choices! {
    pub enum TypedCritical: critical -> Option<Critical> {
        Neither = "Ordinary" => None,
        Success = "Critical success" => Some(Critical::Success),
        Failure = "Critical failure" => Some(Critical::Failure),
    }
}

/// A roll made with the group's own dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Throw {
    pub total: Int<-999, 9999>,
    pub critical: TypedCritical,
}

impl Throw {
    pub(super) fn roll(self) -> StepRoll {
        StepRoll { total: self.total.get(), critical: self.critical.critical() }
    }
}

/// A roll that waits for its total. It has changed nothing yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Awaited {
    Cast,
    Infusion { serial: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    pub terms: Terms,
    pub types_totals: bool,
    pub awaiting: Option<Awaited>,
    /// The time that the next Infusion would buy.
    pub added: Duration,
}

impl Default for Casting {
    fn default() -> Self {
        Self {
            terms: Terms::default(),
            types_totals: false,
            awaiting: None,
            added: Duration::new(1, Unit::Minutes),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Action {
    /// With no `throw`, this and an Infusion roll the group's dice.
    Cast {
        spell: Spell,
        terms: Terms,
        throw: Option<Throw>,
    },
    Infuse {
        serial: u32,
        added: Duration,
        terms: Terms,
        throw: Option<Throw>,
    },
    Maintain {
        serial: u32,
    },
    End {
        serial: u32,
    },
    LoseConcentration,
    /// Physique against Backlash, or Will to keep concentrating. The GM judges the total.
    /// RULING: resisting is no action, so even the harsher cost of Maintaining leaves it alone.
    Resist(Attribute),
    /// The Wounds of the oldest burn.
    RecordWounds(Int<0, 99>),
    Wait {
        seconds: u32,
    },
    Rest {
        hours: Int<1, 999>,
    },
}

impl Action {
    pub(super) fn perform(
        &self,
        caster: &mut Caster,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<(), Halt<Refusal>> {
        match *self {
            Self::Cast { ref spell, terms, throw } => {
                return attempt::cast(caster, spell, terms, throw, rules, turn);
            }
            Self::Infuse { serial, added, terms, throw } => {
                return ongoing::infuse(caster, serial, added, terms, throw, rules, turn);
            }
            Self::Maintain { serial } => return ongoing::maintain(caster, serial, rules, turn),
            Self::End { serial } => return ongoing::end(caster, serial, turn),
            Self::LoseConcentration => return ongoing::lose_concentration(caster, turn),
            Self::Resist(attribute) => {
                let title = format!("{} roll", attribute.name());
                turn.title(&title);
                let step = caster.attribute_now(attribute);
                turn.stage(&format!("Step {step}"));
                let roll = attempt::roll_step(step, &title, rules, turn)?;
                turn.outcome(&format!("Your {title} is {}", words::number(roll.total)));
                let verdict = match roll.critical {
                    Some(Critical::Success) => "Critical success",
                    Some(Critical::Failure) => "Critical failure",
                    None => "For the GM to judge",
                };
                turn.verdict(Some(roll.total), verdict, Tone::Plain);
            }
            Self::RecordWounds(wounds) => {
                turn.title("Record Wounds");
                let before = caster.wounds.get();
                let shaken = caster.wound(wounds.get());
                if !caster.burns.is_empty() {
                    caster.burns.remove(0);
                }
                turn.event(&format!("Wounds {before} → {}", caster.wounds.get()));
                if shaken {
                    turn.event_as(Role::Mishap, "Roll Will, or lose every Maintained spell");
                }
            }
            Self::Wait { seconds } => ongoing::wait(caster, seconds.into(), turn),
            Self::Rest { hours } => ongoing::rest(caster, hours.get(), turn),
        }
        Ok(())
    }
}

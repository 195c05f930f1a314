//! Everything that a caster can do, and the circumstances of doing it.

use serde::{Deserialize, Serialize};

use super::roll::{Critical, StepRoll};
use super::{
    Aim, Attribute, Caster, Duration, Refusal, Spell, Unit, attempt, ongoing, release, time, wounds,
};
use crate::play::{Halt, HouseRules, Int, Turn};

/// How one roll is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    /// Whether both runes are invoked in the same round.
    pub one_round: bool,
    pub other_actions: Int<0, 9>,
    pub step_modifier: Int<-99, 99>,
    /// Whether a spell that works is held, to be released later.
    #[serde(default)]
    pub holds: bool,
}

impl Terms {
    /// Just the pace. The rest is meant for one roll.
    pub(super) fn afresh(self) -> Self {
        Self { one_round: self.one_round, ..Self::default() }
    }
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    pub terms: Terms,
    pub types_totals: bool,
    pub awaiting: Option<Awaited>,
    /// The time that the next Infusion would buy.
    pub added: Duration,
    /// The terms of the next Infusion, which are no concern of any spell's.
    #[serde(default)]
    pub infusion: Terms,
    #[serde(default)]
    pub aim: Aim,
}

impl Default for Casting {
    fn default() -> Self {
        Self {
            terms: Terms::default(),
            types_totals: false,
            awaiting: None,
            added: Duration::new(1, Unit::Minutes),
            infusion: Terms::default(),
            aim: Aim::default(),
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
        #[serde(default)]
        aim: Aim,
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
    Resist(Attribute),
    /// The Wounds of the oldest burn.
    RecordWounds(Int<0, 99>),
    Wait {
        seconds: u32,
    },
    Rest {
        hours: Int<1, 999>,
    },
    /// The GM rules that a Wound has not broken concentration.
    KeepConcentration,
    /// The Wounds that the caster now has.
    SetWounds(Int<0, 999>),
    /// Releases the spell that is held, at whomever the caster is aiming by then.
    Release(Aim),
    /// Gives it up.
    LetGo,
}

impl Action {
    pub(super) fn perform(
        &self,
        caster: &mut Caster,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<(), Halt<Refusal>> {
        let most_maintained = caster.most_maintained();
        match *self {
            Self::Cast { ref spell, terms, throw, ref aim } => {
                attempt::cast(caster, spell, terms, throw, aim, rules, turn)?;
            }
            Self::Release(ref aim) => release::release(caster, aim, rules, turn)?,
            Self::LetGo => release::let_go(caster, turn)?,
            Self::Infuse { serial, added, terms, throw } => {
                ongoing::infuse(caster, serial, added, terms, throw, rules, turn)?;
            }
            Self::Maintain { serial } => ongoing::maintain(caster, serial, rules, turn)?,
            Self::End { serial } => ongoing::end(caster, serial, turn)?,
            Self::KeepConcentration => wounds::keep_concentration(caster, turn)?,
            Self::LoseConcentration => wounds::lose_concentration(caster, turn)?,
            Self::Resist(attribute) => wounds::resist(caster, attribute, rules, turn)?,
            Self::RecordWounds(taken) => wounds::record(caster, taken.get(), turn)?,
            Self::SetWounds(total) => wounds::set(caster, total.get(), turn),
            Self::Wait { seconds } => time::wait(caster, seconds.into(), rules, turn),
            Self::Rest { hours } => time::rest(caster, hours.get(), rules, turn),
        }
        for name in caster.shed_maintained(most_maintained) {
            turn.event(&format!("{name} lapses, as you have too little Magic to Maintain it"));
        }
        Ok(())
    }
}

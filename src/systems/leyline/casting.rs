//! The choices and circumstances of one cast, which are no part of the spell.

use super::roll::{Critical, StepRoll};
use super::{Aim, Duration, Unit};
use crate::play::Int;
use serde::{Deserialize, Serialize};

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

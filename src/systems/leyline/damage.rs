//! Damage and healing, in Steps and levels, and as the hit points of a card on the Party page.

use serde::{Deserialize, Serialize};

use super::rulings::{NATURAL_DAMAGE, POINTS_FOR_A_LEVEL, POINTS_FOR_A_STEP};
use super::tables::Scale;
use super::{Effect, Harm};
use crate::play::{Choice, HouseRules, Impact, Int, words};

/// What one part of a spell deals, at once or each round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Damage {
    pub steps: Int<1, 999>,
    /// `None` for natural damage.
    pub harm: Option<Harm>,
}

impl Damage {
    pub(super) fn of(effect: Effect, rules: &HouseRules) -> Option<Self> {
        match effect {
            Effect::MagicalDamage { steps, harm } => Some(Self { steps, harm: Some(harm) }),
            Effect::NaturalDamage(size) => {
                let steps = Scale::new(&NATURAL_DAMAGE, rules).price(size.get().into()).modifier;
                (steps > 0).then(|| Self { steps: steps.into(), harm: None })
            }
            _ => None,
        }
    }

    /// "4 Steps of magical damage", with `when` after it.
    pub(super) fn written(self, when: &str, rules: &HouseRules) -> String {
        let steps = words::count(self.steps.get(), "Step");
        if let Some(harm) = self.harm {
            format!("{steps} of {}{when}", harm.name().to_lowercase())
        } else {
            let source = rules.origin(&NATURAL_DAMAGE).source.name();
            format!("{steps} of natural damage{when} ({source})")
        }
    }
}

/// What so many Steps of damage do to a card.
pub(super) fn harming(steps: i64, rules: &HouseRules) -> Impact {
    let points = steps.saturating_mul(rules.number(&POINTS_FOR_A_STEP).into());
    Impact::Damage(points.try_into().unwrap_or(i32::MAX))
}

/// What so many levels of healing do to a card.
pub(super) fn healing(levels: i32, rules: &HouseRules) -> Impact {
    Impact::Healing(levels * rules.number(&POINTS_FOR_A_LEVEL))
}

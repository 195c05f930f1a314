//! The choices and circumstances of one cast, which are no part of the spell.

use serde::{Deserialize, Serialize};

use super::ritual_plan::RitualPlan;
use super::runes::RunePlan;
use super::{Craft, Points};
use crate::play::Int;

crate::choices! {
    /// How a spell is cast, and the skill that takes the place of Technique and Matrix.
    pub enum Method: craft -> Option<Craft> {
        Spell = "At once" => None,
        Ritual = "Ritual" => Some(Craft::Ritual),
        Item = "Runic item" => Some(Craft::Runes),
        SingleUse = "Single-use rune" => Some(Craft::Runes),
        Tattoo = "Tattoo" => Some(Craft::Runes),
    }
}

impl Method {
    /// Only a spell cast at once takes components and Channeling help, or is given advice.
    pub fn is_at_once(self) -> bool {
        self == Self::Spell
    }
}

/// What bears on one roll, and may be corrected after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Circumstances {
    /// `None` while the GM keeps it secret.
    pub resistance: Option<Int<-999, 9999>>,
    pub modifier: Int<-999, 999>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    pub method: Method,
    pub circumstances: Circumstances,
    /// Mana that other casters channel into a spell cast at once.
    pub channelled: Points,
    pub helpers_channel: bool,
    /// In percent. Suggestions trim the spell to reach it.
    pub wanted_chance: Option<Int<1, 99>>,
    pub ritual: RitualPlan,
    pub rune: RunePlan,
}

//! The choices and circumstances of one cast, which are no part of the spell.

use serde::{Deserialize, Serialize};

use super::draw::MOST_DICE;
use super::roll::USUAL_TARGET;
use super::tables::Size;
use super::{Action, Mana, Source};
use crate::play::Int;

/// What bears on the casting test, and may be corrected after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Circumstances {
    /// Dice lost to hindered speech or gestures.
    pub hindrance: Int<0, 2>,
    /// RULING: rare components win back a typed number of dice, up to the penalties for power and
    /// mana.
    pub components: Int<0, 99>,
    pub modifier: Int<-20, 20>,
    pub target: Int<2, 6>,
}

impl Default for Circumstances {
    fn default() -> Self {
        Self {
            hindrance: 0.into(),
            components: 0.into(),
            modifier: 0.into(),
            target: USUAL_TARGET.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    pub ritual: bool,
    /// What to take from the pool, or to raise by ritual. `None` is the base mana.
    pub mana: Option<Mana>,
    pub dice: Int<0, MOST_DICE>,
    pub source: Source,
    /// The summed Ritual skill of the assistants.
    pub assistants: Int<0, 99>,
    /// The mana in the spell that this one counters, unless it is secret.
    pub against: Option<Mana>,
    pub circumstances: Circumstances,
    /// The most chance of a leak that a suggestion may have, in percent.
    pub risk: Int<0, 100>,
    /// The serial of the artifact that Mana Storing is to fill.
    #[serde(default)]
    pub store: Option<u32>,
    /// Whether a spell that could heal someone else is to heal its caster.
    #[serde(default)]
    pub heals_caster: bool,
}

impl Default for Casting {
    fn default() -> Self {
        Self {
            ritual: false,
            mana: None,
            dice: 4.into(),
            source: Source::Area,
            assistants: 0.into(),
            against: None,
            circumstances: Circumstances::default(),
            risk: 5.into(),
            store: None,
            heals_caster: false,
        }
    }
}

impl Casting {
    /// Mana typed for the pool means something else in a ritual, so it is cleared. So are the
    /// assistants, who would be out of sight.
    pub fn set_ritual(&mut self, ritual: bool) {
        self.ritual = ritual;
        self.mana = None;
        if !ritual {
            self.assistants.set(0);
        }
    }

    /// The casting without whatever was meant for one spell alone.
    pub fn afresh(&self) -> Self {
        Self { ritual: false, mana: None, assistants: 0.into(), store: None, ..self.tested() }
    }

    /// The casting without whatever was meant for one test alone. Bound hands stay bound.
    fn tested(&self) -> Self {
        let circumstances =
            Circumstances { hindrance: self.circumstances.hindrance, ..Circumstances::default() };
        Self { against: None, heals_caster: false, circumstances, ..*self }
    }

    /// Clears whatever `action` has used up. A counter has a casting of its own, and uses up none
    /// of the builder's but a sacrifice.
    pub(super) fn spend(&mut self, action: &Action) {
        let (drawn_from, is_tested) = match action {
            Action::Cast { casting, .. } if casting.ritual || casting.dice.get() > 0 => {
                (Some(casting.source), false)
            }
            Action::Cast { casting, .. } => (None, casting == self),
            Action::Draw { source, .. } => (*source, false),
            Action::Test(terms) => {
                (None, !self.ritual && terms.circumstances == self.circumstances)
            }
            Action::FinishRitual(terms) => {
                (None, self.ritual && terms.circumstances == self.circumstances)
            }
            _ => (None, false),
        };
        let has_sacrifice = self.source.sacrifice().is_some_and(|size| size != Size::Coin);
        if has_sacrifice && drawn_from == Some(self.source) {
            self.source = Source::Area;
        }
        if is_tested {
            *self = self.tested();
        }
    }
}

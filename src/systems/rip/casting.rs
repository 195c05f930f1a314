//! The choices and circumstances of one cast, which are no part of the spell.

use serde::{Deserialize, Serialize};

use super::draw::MOST_DICE;
use super::roll::USUAL_TARGET;
use super::tables::Size;
use super::{Action, Aimed, Defences, Mana, Source};
use crate::play::{COMBATANTS, Int, List, Rare};

/// What bears on the casting test, and may be corrected after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Circumstances {
    /// Dice lost to hindered speech or gestures.
    pub hindrance: Int<0, 2>,
    /// RULING (Casting Test): rare components win back a typed number of dice, up to the penalties
    /// for power and mana.
    pub components: Int<0, 99>,
    pub modifier: Int<-20, 20>,
    pub target: Int<2, 6>,
    /// The target's figures as they are typed, which count while nobody is picked.
    #[serde(default)]
    pub defences: Rare<Defences>,
}

impl Default for Circumstances {
    fn default() -> Self {
        Self {
            hindrance: 0.into(),
            components: 0.into(),
            modifier: 0.into(),
            target: USUAL_TARGET.into(),
            defences: Rare::default(),
        }
    }
}

impl Circumstances {
    /// Whether anything changes the casting test.
    pub fn has_modifiers(self) -> bool {
        self != Self { defences: self.defences, ..Self::default() }
    }
}

/// Whom or what one cast is for, and what else holds for this spell alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aim {
    /// The serial of the artifact that Mana Storing is to fill.
    pub store: Option<u32>,
    /// Whether a spell that could heal someone else is to heal its caster.
    pub heals_caster: bool,
    /// Those who have been picked on the Party page.
    pub targets: List<Aimed, COMBATANTS>,
    /// The dice that the player was drawing before a wish or the grimoire chose for this spell.
    #[serde(default)]
    pub usual_dice: Option<Int<0, MOST_DICE>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    #[serde(default)]
    pub aim: Rare<Aim>,
    /// Whether a wish has just named the dice, so that fitting its spell leaves them alone.
    #[serde(skip)]
    pub has_wished_dice: bool,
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
            aim: Rare::default(),
            has_wished_dice: false,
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

    /// Dice are drawn only outside a ritual.
    pub(super) fn set_wished_dice(&mut self, dice: i32) {
        if self.ritual {
            self.set_ritual(false);
        }
        self.aim.usual_dice = Some(self.usual_dice());
        (self.dice, self.has_wished_dice) = (dice.into(), true);
    }

    /// The dice that the next spell opens with.
    pub(super) fn usual_dice(&self) -> Int<0, MOST_DICE> {
        self.aim.usual_dice.unwrap_or(self.dice)
    }

    /// The casting without whatever was meant for one spell alone. Bound hands stay bound.
    pub fn afresh(&self) -> Self {
        let circumstances =
            Circumstances { hindrance: self.circumstances.hindrance, ..Circumstances::default() };
        Self {
            dice: self.usual_dice(),
            source: self.source,
            risk: self.risk,
            circumstances,
            ..Self::default()
        }
    }

    /// Clears whatever was meant for one test alone. The target stays, in view, for the next.
    fn end_test(&mut self) {
        let Circumstances { hindrance, defences, .. } = self.circumstances;
        self.circumstances = Circumstances { hindrance, defences, ..Circumstances::default() };
        self.against = None;
        self.aim.heals_caster &= self.aim.targets.iter().any(|target| target.is_caster);
    }

    /// Clears whatever `action` has used up. A counter has a casting of its own, and uses up none
    /// of the builder's but a sacrifice.
    pub(super) fn spend(&mut self, action: &Action) {
        let (drawn_from, is_tested) = match action {
            Action::Cast { casting, .. } if casting.ritual || casting.dice.get() > 0 => {
                (Some(casting.source), false)
            }
            Action::Cast { casting, .. } => (None, casting == self),
            Action::CastAtOnce { casting, .. } => {
                ((casting.dice.get() > 0).then_some(casting.source), true)
            }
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
            self.end_test();
        }
    }
}

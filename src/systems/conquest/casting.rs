//! The choices and circumstances of one cast, which are no part of the spell.

use serde::{Deserialize, Serialize};

use super::ritual_plan::RitualPlan;
use super::rune_plan::RunePlan;
use super::runes::Rune;
use super::tables::Measure;
use super::verdict::Verdict;
use super::{Caster, Craft, Design, Points, Targets, aim};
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
    /// Given after the roll, as a correction to it.
    #[serde(default)]
    pub verdict: Verdict,
}

impl Circumstances {
    /// The same, with the `known` Resistance if none was typed.
    pub(super) fn or_resistance(self, known: Option<Int<-999, 9999>>) -> Self {
        Self { resistance: self.resistance.or(known), ..self }
    }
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
    /// Whom it was last aimed at on the Party page.
    #[serde(default)]
    pub targets: Targets,
}

impl Casting {
    /// The runic item that the spell is to join, if there is one.
    pub fn host<'a>(&self, caster: &'a Caster) -> Option<&'a Rune> {
        self.rune.host(caster).filter(|_| self.method == Method::Item)
    }

    /// The circumstances of the deciding roll, with any Resistance that need not be typed.
    pub fn circumstances_for(&self, caster: &Caster, design: &Design) -> Circumstances {
        let known = match self.method {
            Method::Spell if !self.targets.is_empty() => aim::least_resistance(&self.aimed(design)),
            // RULING (Spell Casting): a caster takes their own harmless spell willingly, like an ally.
            Method::Spell if design.area.measure == Measure::Caster => {
                Some(if design.does_harm() { caster.sheet.resistance().total() } else { 0 }.into())
            }
            Method::Ritual => return self.ritual.enchanting.waive(self.circumstances),
            Method::Tattoo if !self.rune.for_another => {
                Some(caster.sheet.resistance().total().into())
            }
            _ => self.host(caster).and_then(|host| host.circumstances.resistance),
        };
        self.circumstances.or_resistance(known)
    }

    /// Clears what was lent to, or chosen for, one cast by that `method`.
    pub(super) fn use_up(&mut self, method: Method) {
        match method {
            Method::Spell => (self.channelled, self.helpers_channel) = Default::default(),
            Method::Ritual => {
                let RitualPlan { helpers, mut objects, .. } = std::mem::take(&mut self.ritual);
                objects.retain(|object| object.survives);
                self.ritual = RitualPlan { helpers, objects, ..RitualPlan::default() };
            }
            _ => self.rune = RunePlan::default(),
        }
    }
}

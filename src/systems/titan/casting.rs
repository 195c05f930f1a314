//! The choices and circumstances of one cast, which are no part of the spell.

use serde::{Deserialize, Serialize};

use super::Design;
use super::aim::{Guard, Opponents};
use super::caster::{Energy, Level, Margin};
use super::effects::Halves;
use super::plan::Channel;
use super::scores::Score;
use super::trace::Mark;
use crate::play::{Int, Name};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    pub channel: Channel,
    pub modifier: Int<-99, 99>,
    /// The modifiers on a hurled spell's attack, apart from the one for distance.
    pub attack_modifier: Int<-99, 99>,
    /// The caster's choice to go below 0 MP.
    pub overdraw: bool,
    pub unseen: bool,
    pub no_runes: bool,
    pub subtle: bool,
    pub quiet: bool,
    /// More than one potion is a batch, which takes 10.
    pub doses: Int<1, 99>,
    /// The position of the ingredient that a thrifty alchemist leaves out.
    pub omitted: Option<Int<0, 23>>,
    /// Whom or what the spell is about, which ties it to earlier readings and enhancements.
    pub subject: Name,
    /// The target's ward, if it has one.
    pub ward_energy: Option<Energy>,
    pub ward_margin: Margin,
    /// The risk of failure, in percent, that advice may run.
    pub risk: Option<Int<0, 100>>,
    /// The overdraft that `overdraw` was chosen for. Version 1 did not keep it.
    #[serde(default)]
    pub dared: Option<Overdraft>,
    /// The target's DR, if it is known.
    #[serde(default)]
    pub armour: Option<Int<0, 999>>,
    /// The target's weight, if it is known.
    #[serde(default)]
    pub weight: Option<Halves>,
    /// The skill for the craft roll that complex work with Creo needs.
    #[serde(default)]
    pub craft: Option<Level>,
    /// The figure of the caster's own that the spell is to raise.
    #[serde(default)]
    pub raises: Option<Score>,
    /// Whether the spell's healing is for the caster.
    #[serde(default)]
    pub heals_self: bool,
    /// The target's Dodge and resistance, as far as they are known.
    #[serde(default)]
    pub guard: Guard,
    /// Whether the target cannot reason, and so has no bonus against a change of its true name.
    #[serde(default)]
    pub mindless: bool,
    /// Those chosen on the Party page. They take the place of `guard` and of the spell's own number
    /// of targets.
    #[serde(default)]
    pub aimed: Opponents,
}

/// How deep a cast can overdraw, and how likely it is to cost part of the self.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Overdraft {
    /// The least MP that it can leave.
    pub left: Int<-9999, 0>,
    /// In thousandths.
    pub risk: Int<0, 1000>,
}

impl Casting {
    pub fn ward(&self) -> Option<Mark> {
        self.ward_energy.map(|energy| Mark { energy, margin: self.ward_margin })
    }

    /// Whether the caster has chosen to risk that much. A choice does not cover anything worse.
    pub fn dares(&self, overdraft: Overdraft) -> bool {
        let covers =
            |dared: Overdraft| overdraft.left >= dared.left && overdraft.risk <= dared.risk;
        self.overdraw && self.dared.is_none_or(covers)
    }

    /// Chooses to risk that `overdraft`, or with `None` takes the choice back.
    pub fn dare(&mut self, overdraft: Option<Overdraft>) {
        (self.overdraw, self.dared) = (overdraft.is_some(), overdraft);
    }

    /// The figure of the caster's that `design` raises, if it has the effect for the one chosen.
    pub fn raises_by(&self, design: &Design) -> Option<Score> {
        self.raises.filter(|score| design.effect(score.effect()).is_some())
    }

    /// The half kilograms by which the target outweighs what `design` pays to destroy, if it does.
    /// A potion has no target yet.
    pub(super) fn unpaid_weight(&self, design: &Design) -> Option<i32> {
        let unpaid = self.weight?.get() - design.destroys_whole()?;
        (unpaid > 0 && !design.is_potion()).then_some(unpaid)
    }

    /// The skill for the craft roll, if `design` is to have one.
    pub fn craft_for(&self, design: &Design) -> Option<i32> {
        self.craft.filter(|_| design.may_need_craft()).map(Int::get)
    }
}

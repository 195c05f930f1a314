//! The choices and circumstances of one cast, which are no part of the spell.

use serde::{Deserialize, Serialize};

use super::caster::{Energy, Margin, Mark};
use super::plan::Channel;
use crate::play::{Int, Name};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    pub channel: Channel,
    pub modifier: Int<-99, 99>,
    /// The ranged modifiers on a hurled spell's attack.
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
}

impl Casting {
    pub fn ward(&self) -> Option<Mark> {
        self.ward_energy.map(|energy| Mark { energy, margin: self.ward_margin })
    }
}

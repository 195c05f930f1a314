//! What a cast leaves behind, and the figures by which a later spell meets it.

use serde::{Deserialize, Serialize};

use super::caster::{Energy, Margin};
use super::phrase::MOST_WORDS;
use super::scores::Score;
use crate::dice::typed::same_name;
use crate::play::{Clock, Int, Lasting, List, Name, Rare};

/// What a later spell must match to pierce, lift or repeat an earlier one.
///
/// RULING (Removing Backfire; Magical Verbs): "energy" is all that the effect took, whether words
/// or MP paid for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    pub energy: Energy,
    pub margin: Margin,
}

impl Mark {
    pub fn new(energy: i32, margin: i32) -> Self {
        Self { energy: energy.into(), margin: margin.into() }
    }

    pub fn pierces(self, ward: Self) -> bool {
        self.energy >= ward.energy && self.margin > ward.margin
    }

    /// The one ward that stops whatever either of two would.
    pub(super) fn with(self, other: Self) -> Self {
        Self { energy: self.energy.max(other.energy), margin: self.margin.max(other.margin) }
    }

    /// "energy 8 and margin 3".
    pub fn written(self) -> String {
        format!("energy {} and margin {}", self.energy.get(), self.margin.get())
    }
}

/// Damage that is not instant, and so is dealt evenly `from` one moment to the spell's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spread {
    pub damage: Int<0, 9999>,
    pub from: Clock,
}

/// What a spell at work does for those who are under it on the Party page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Protection {
    pub armour: Int<0, 999>,
    /// The nouns in its phrase, if it is a ward.
    pub wards_off: List<Name, MOST_WORDS>,
    #[serde(default)]
    pub dodge: Int<0, 999>,
}

/// What a cast has left behind: a spell at work, a backfire, or a Mensa's reading.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trace {
    pub lasting: Lasting,
    /// Whom or what it was about.
    pub subject: Name,
    pub mark: Mark,
    /// The caster's own part of the energy.
    pub mp: Energy,
    pub ward: bool,
    /// The points by which it enhances its subject.
    pub enhances: Energy,
    /// The figure of the caster's own that those points raise.
    #[serde(default)]
    pub raises: Option<Score>,
    #[serde(default)]
    pub spread: Option<Spread>,
    /// The word that a backfire has taken from the caster.
    #[serde(default)]
    pub forgets: Option<Name>,
    #[serde(default)]
    pub protection: Rare<Protection>,
}

impl Trace {
    pub fn is_about(&self, subject: &str) -> bool {
        same_name(&self.subject, subject)
    }

    /// The whole points of its damage that have been dealt by `now`, if that is spread out.
    pub fn dealt(&self, now: Clock) -> Option<i64> {
        let Spread { damage, from } = self.spread?;
        let length = from.seconds_until(self.lasting.ends?).max(1);
        Some(i64::from(damage.get()) * from.seconds_until(now).clamp(0, length) / length)
    }

    /// "4 of 12 damage so far", if its damage is spread out.
    pub fn progress(&self, now: Clock) -> Option<String> {
        Some(format!("{} of {} damage so far", self.dealt(now)?, self.spread?.damage.get()))
    }

    /// "Energy 12 (6 MP), margin 3".
    pub fn figures(&self) -> String {
        format!(
            "Energy {} ({} MP), margin {}",
            self.mark.energy.get(),
            self.mp.get(),
            self.mark.margin.get()
        )
    }
}

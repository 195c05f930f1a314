//! What a total has to be.

use std::fmt;
use std::ops::RangeInclusive;

use crate::dice::{Chance, Distribution};
use crate::formats::dice::{SavedRoll, TargetTotal, Tray};
use crate::play::words;

/// It is written as "15 or more".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    AtLeast(i32),
    AtMost(i32),
}

impl Aim {
    /// `None` if the tray has no target.
    pub fn of(tray: &Tray) -> Option<Self> {
        Some(Self::new(tray.target?, tray.at_most))
    }

    pub fn of_saved(roll: &SavedRoll) -> Option<Self> {
        Some(Self::new(roll.target?, roll.at_most))
    }

    fn new(target: TargetTotal, at_most: bool) -> Self {
        if at_most { Self::AtMost(target.get()) } else { Self::AtLeast(target.get()) }
    }

    /// The totals that meet it.
    pub fn totals(self) -> RangeInclusive<i32> {
        match self {
            Self::AtLeast(target) => target..=i32::MAX,
            Self::AtMost(target) => i32::MIN..=target,
        }
    }

    pub fn chance(self, odds: &Distribution) -> Chance {
        match self {
            Self::AtLeast(target) => odds.at_least(target),
            Self::AtMost(target) => odds.at_most(target),
        }
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::AtLeast(target) => write!(f, "{} or more", words::number(target)),
            Self::AtMost(target) => write!(f, "{} or less", words::number(target)),
        }
    }
}

//! What a total has to be.

use std::fmt;
use std::ops::RangeInclusive;

use crate::dice::{Chance, Distribution};
use crate::formats::dice::Tray;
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
        let target = tray.target?.get();
        Some(if tray.at_most { Self::AtMost(target) } else { Self::AtLeast(target) })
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

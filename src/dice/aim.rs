//! What a total has to be.

use std::fmt;

use super::wording::number;
use super::{Chance, Distribution};

/// What a total has to be to succeed. It is shown as "15 or more".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    AtLeast(i32),
    AtMost(i32),
    Exactly(i32),
    Not(i32),
}

impl Aim {
    pub fn is_met(self, total: i32) -> bool {
        match self {
            Self::AtLeast(target) => total >= target,
            Self::AtMost(target) => total <= target,
            Self::Exactly(target) => total == target,
            Self::Not(target) => total != target,
        }
    }

    pub fn chance(self, odds: &Distribution) -> Chance {
        match self {
            Self::AtLeast(target) => odds.at_least(target),
            Self::AtMost(target) => odds.at_most(target),
            Self::Exactly(target) => odds.between(target, target),
            Self::Not(target) => {
                let others = odds.at_most(target - 1).get() + odds.at_least(target + 1).get();
                Chance::of(others, odds.between(target, target).get())
            }
        }
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::AtLeast(target) => write!(f, "{} or more", number(target)),
            Self::AtMost(target) => write!(f, "{} or less", number(target)),
            Self::Exactly(target) => write!(f, "exactly {}", number(target)),
            Self::Not(target) => write!(f, "anything but {}", number(target)),
        }
    }
}

//! The Target field, as what a total has to be.

use crate::dice::Aim;
use crate::formats::dice::{SavedRoll, TargetTotal, Tray};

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
}

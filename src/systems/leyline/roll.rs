//! The house dice for a Step: Step + 3d6 - 10.
//!
//! RULING: the chapter never turns Steps into dice or defines a critical, so both are ours, not the author's.

use crate::dice::Chance;

/// A critical comes from the dice, not from the margin, so a critical success can still fall short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Critical {
    Success,
    Failure,
}

/// A roll that misses by this much brings Backlash.
pub const BACKLASH_MARGIN: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Success,
    Failure,
    Backlash,
    Blast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepRoll {
    pub total: i32,
    pub critical: Option<Critical>,
}

impl StepRoll {
    pub fn read(faces: &[u32], step: i32) -> Self {
        let natural = faces.iter().sum::<u32>() as i32;
        let critical = match natural {
            ..=4 => Some(Critical::Failure),
            17.. => Some(Critical::Success),
            _ => None,
        };
        Self { total: step + natural - 10, critical }
    }

    /// RULING: meeting the Difficulty succeeds, and a critical failure always fails.
    pub fn meets(self, difficulty: i32) -> bool {
        self.total >= difficulty && self.critical != Some(Critical::Failure)
    }

    /// RULING: a critical failure that also misses by 10 is only a blast, since the energy goes outward instead.
    pub fn outcome(self, difficulty: i32) -> Outcome {
        match self.critical {
            Some(Critical::Failure) => Outcome::Blast,
            _ if self.meets(difficulty) => Outcome::Success,
            _ if self.total <= difficulty - BACKLASH_MARGIN => Outcome::Backlash,
            _ => Outcome::Failure,
        }
    }

    /// The chance that a roll at `step` passes `test`.
    pub fn chance(step: i32, test: &dyn Fn(Self) -> bool) -> Chance {
        Chance::of_throws(3, 6, &|faces| test(Self::read(faces, step)))
    }
}

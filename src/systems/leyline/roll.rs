//! What a roll for a Step comes to, whichever dice the group uses.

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

impl Outcome {
    /// What a result leads with.
    pub(super) fn in_plain_words(self) -> &'static str {
        match self {
            Self::Success => "It works",
            Self::Failure => "It fails",
            Self::Backlash => "It backfires",
            Self::Blast => "It explodes",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepRoll {
    pub total: i32,
    pub critical: Option<Critical>,
}

impl StepRoll {
    /// RULING (Backlash): meeting the Difficulty succeeds, and a critical failure always fails.
    pub fn meets(self, difficulty: i32) -> bool {
        self.total >= difficulty && self.critical != Some(Critical::Failure)
    }

    /// RULING (Backlash): a critical failure that also misses by 10 is only a blast, since the
    /// energy goes outward instead.
    pub fn outcome(self, difficulty: i32) -> Outcome {
        match self.critical {
            Some(Critical::Failure) => Outcome::Blast,
            _ if self.meets(difficulty) => Outcome::Success,
            _ if self.total <= difficulty - BACKLASH_MARGIN => Outcome::Backlash,
            _ => Outcome::Failure,
        }
    }
}

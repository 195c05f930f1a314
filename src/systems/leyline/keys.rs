//! The names of problems and ledgers. Saves and links hold them with the GM's calls, so a name
//! never changes once it is released.

use crate::choices;
use crate::play::{LedgerKind, ProblemKind};

choices! {
    /// What can be wrong with a spell, or with casting it now.
    pub enum Flaw {
        Dead = "dead",
        Adept = "adept",
        Skill = "skill",
        Unlearned = "unlearned",
        Step = "step",
        Healing = "healing",
        Permanent = "permanent",
        Unmake = "unmake",
        Fleeting = "fleeting",
        Creation = "creation",
        Summons = "summons",
        Odds = "odds",
        Dice = "dice",
        Added = "added",
    }
}

impl ProblemKind for Flaw {
    const PASSING: &'static [Self] = &[Self::Dead];
}

choices! {
    /// Each figure that is shown with its working.
    pub enum Total {
        Difficulty = "Difficulty",
        Step = "Step",
        Attributes = "Attribute Steps",
        Skills = "Skill Steps",
    }
}

impl LedgerKind for Total {}

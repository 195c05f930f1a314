//! The names of problems and ledgers. Saves and links hold them with the GM's calls, so a name
//! never changes once it is released.

use crate::choices;
use crate::play::{LedgerKind, ProblemKind};

choices! {
    /// What can be wrong with a spell, or with casting it now.
    pub enum Flaw {
        Techniques = "techniques",
        NoMatrix = "matrix",
        Pair = "pair",
        Disputed = "disputed",
        Area = "area",
        Instant = "instant",
        Lingering = "lingering",
        Dice = "dice",
        Light = "light",
        Flesh = "flesh",
        Components = "components",
        Law = "law",
        Wasted = "wasted",
        NoDiscount = "no-discount",
        Gift = "gift",
        Mana = "mana",
        Fatigue = "fatigue",
        Pouch = "pouch",
        Channeling = "channeling",
        Busy = "busy",
        Unknown = "unknown",
        Raised = "raised",
        Surplus = "surplus",
        Unwilling = "unwilling",
        Nature = "nature",
        SingleUse = "single-use",
        Capacity = "capacity",
        Outlay = "outlay",
        Wearer = "wearer",
        Closed = "closed",
        Targets = "targets",
    }
}

impl ProblemKind for Flaw {
    const PASSING: &'static [Self] =
        &[Self::Mana, Self::Pouch, Self::Busy, Self::Raised, Self::Closed, Self::Targets];
}

choices! {
    /// Each figure that is shown with its working.
    pub enum Total {
        Cost = "Cost",
        OwnShare = "Your share",
        Outlay = "Outlay",
        Fatigue = "Fatigue",
        CastingBonus = "Casting bonus",
        StageBonus = "Stage bonus",
        FinalBonus = "Final check bonus",
        Needed = "Needed on the d100",
        ManaRaised = "Mana raised",
        ShortestTime = "Shortest time",
        MostMana = "Maximum Mana",
        MostFatigue = "Maximum Fatigue",
        Resistance = "Resistance",
        SkillPoints = "Skill points",
    }
}

impl LedgerKind for Total {}

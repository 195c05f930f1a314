//! The names under which saves and links hold a GM's overrules and adjustments.

use crate::choices;
use crate::play::{LedgerKind, ProblemKind};

choices! {
    /// What can be wrong with a spell, or with casting it now.
    pub enum Flaw {
        NoParts = "no-parts",
        Mixed = "mixed",
        Free = "free",
        Modifies = "modifies",
        Creates = "creates",
        Unseen = "unseen",
        Extreme = "extreme",
        Innate = "innate",
        InnateRitual = "innate-ritual",
        Blind = "blind",
        Magic = "magic",
        Busy = "busy",
        Supply = "supply",
        NoMana = "no-mana",
        Held = "held",
        Pool = "pool",
        Short = "short",
        Area = "area",
        Source = "source",
        InnateDraw = "innate-draw",
        Store = "store",
        Reach = "reach",
    }
}

impl ProblemKind for Flaw {
    const PASSING: &'static [Self] = &[
        Self::Busy,
        Self::Supply,
        Self::NoMana,
        Self::Area,
        Self::Source,
        Self::InnateDraw,
        Self::Store,
    ];
}

choices! {
    /// The figures that are shown with their working.
    pub enum Total {
        Cost = "Cost",
        Test = "Casting test",
    }
}

impl LedgerKind for Total {}

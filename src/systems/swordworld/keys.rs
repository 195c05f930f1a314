//! The names under which saves and links hold a GM's overrules and adjustments.

use crate::choices;
use crate::play::{LedgerKind, ProblemKind};

choices! {
    /// What can stand between a caster and a card.
    pub enum Flaw {
        Class = "class",
        Level = "level",
        Race = "race",
        God = "god",
        Feat = "feat",
        Favour = "favour",
        Speech = "speech",
        Arms = "arms",
        Implement = "implement",
        Symbol = "symbol",
        Gems = "gems",
        Sphere = "sphere",
        Gun = "gun",
        Empty = "empty",
        Materials = "materials",
        Elements = "elements",
        Beyond = "beyond",
        Resistance = "resistance",
        Mp = "mp",
        Targets = "targets",
        Bullet = "bullet",
        Slots = "slots",
        Ended = "ended",
        Idle = "idle",
    }
}

impl ProblemKind for Flaw {
    const PASSING: &'static [Self] = &[
        Self::Favour,
        Self::Speech,
        Self::Arms,
        Self::Implement,
        Self::Symbol,
        Self::Gems,
        Self::Sphere,
        Self::Gun,
        Self::Empty,
        Self::Materials,
        Self::Mp,
        Self::Targets,
        Self::Bullet,
        Self::Slots,
        Self::Ended,
    ];
}

choices! {
    /// The figures that are shown with their working.
    pub enum Total {
        Cost = "Cost",
        Check = "Check",
        MagicPower = "Magic Power",
        OwnMp = "Your own MP",
        MostMp = "Maximum MP",
        Willpower = "Willpower",
        Fortitude = "Fortitude",
        Damage = "Added to damage",
        Experience = "Experience",
    }
}

impl LedgerKind for Total {}

//! The names under which saves and links hold a GM's overrules and adjustments.

use crate::play::{LedgerKind, ProblemKind};

crate::choices! {
    /// What can be wrong with a spell, or with casting it now.
    pub enum Flaw {
        NotAWord = "word",
        Vetoed = "veto",
        Repeated = "repeat",
        Exclusive = "exclusive",
        Incomplete = "phrase",
        ManyVerbs = "verbs",
        OutsideRealm = "realm",
        NeedsNoceo = "damage",
        NeedsPercuroVim = "lift",
        InstantRegrowth = "regrow",
        BeyondVerb = "effect",
        DoubtfulFit = "fit",
        CorpusOnLiving = "corpus",
        CannotLift = "backfire",
        SlowDamage = "slow",
        FarDamage = "far-damage",
        Abusive = "abuse",
        NoEffect = "no-effect",
        NeedsTitan = "titan",
        OverCap = "cap",
        TooManyMantras = "Mantric",
        TooManyRunes = "Runic",
        NoStyle = "style",
        NeedsArchmage = "archmage",
        /// No longer raised, but an overrule of it may be stored.
        MixedPotion = "mixed-potion",
        WildBatch = "wild-batch",
        TooLittleSkill = "skill",
        Unlearned = "known",
        Unseen = "sight",
        NoRunes = "runes",
        Dead = "dead",
        SoulHealing = "healing",
        Overdraft = "overdraft",
        TooHeavy = "weight",
        Forgotten = "forgotten",
        Senseless = "senseless",
        IdleWord = "idle",
    }
}

impl ProblemKind for Flaw {
    const PASSING: &'static [Self] = &[
        Self::CannotLift,
        Self::Unseen,
        Self::NoRunes,
        Self::Dead,
        Self::Overdraft,
        Self::TooHeavy,
        Self::Forgotten,
        Self::Senseless,
    ];
    const PROMPTS: &'static [Self] = &[Self::Incomplete];
}

crate::choices! {
    /// Each figure that is shown with its working.
    pub enum Total {
        Cost = "Cost",
        Skill = "Skill",
        Points = "Words and advantages",
        Attack = "Attack",
        Character = "Character points",
    }
}

impl LedgerKind for Total {}

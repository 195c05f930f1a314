//! Why the rules turn down an action, apart from the problems of a spell.

use crate::play::{self, span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("That potion is gone.")]
    PotionGone,
    /// More has been given to shelf life, range and duration than the potion has.
    #[error("Its margin is only {margin}.")]
    MarginOverspent { margin: i32 },
    #[error("That potion has spoiled.")]
    PotionSpoiled,
    #[error("It has too little energy to lift the oldest backfire.")]
    TooWeakToLift,
    #[error("It has too little margin left to lift the oldest backfire.")]
    TooUnsureToLift,
    /// A potion's shelf life runs from its brewing, which was that many `seconds` ago.
    #[error(
        "It was brewed {} ago, and would have spoiled by now. Give more to shelf life.",
        span(*seconds)
    )]
    SpoiledAlready { seconds: i64 },
    #[error("The GM has already ruled on that backfire.")]
    FateSettled,
    #[error("This caster is not dead.")]
    NotDead,
    #[error("That spell is already settled.")]
    BirthSettled,
    #[error("That spell has already ended.")]
    SpellEnded,
    #[error("That backfire is already gone.")]
    BackfireGone,
    #[error("That loss has already been made good.")]
    LossRegained,
    #[error("Those runes are already gone.")]
    BlockGone,
    #[error("That Mensa is already forgotten.")]
    ReadingForgotten,
}

impl play::Refusal for Refusal {}

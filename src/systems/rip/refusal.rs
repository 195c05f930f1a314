//! Why RIP's rules turn down an action.

use crate::play;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{spell} still waits for its test.")]
    StillWeaving { spell: String },
    #[error("No spell waits for its test.")]
    NoWeaving,
    #[error("No ritual is under way.")]
    NoRitual,
    #[error("Finish or abandon the ritual that is under way first.")]
    RitualUnderWay,
    #[error("During a ritual, mana can only be drawn straight into a spell.")]
    PoolDuringRitual,
    #[error("No spell has just been drained.")]
    NothingDrained,
    #[error("Draining needs Primal magic.")]
    NeedsPrimal,
    #[error("There is no mana to drain.")]
    NoManaToDrain,
    #[error("No test is due.")]
    NoTestDue,
    #[error("You have no spell for them to counter.")]
    NothingToCounter,
    #[error("That spell has already ended.")]
    AlreadyEnded,
    #[error("You have no counter for the GM to rule on.")]
    NothingToRuleOn,
    #[error("No chain of spells is open.")]
    NoChain,
}

impl play::Refusal for Refusal {}

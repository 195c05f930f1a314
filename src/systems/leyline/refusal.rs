//! Why the rules turn down an action.

use super::group_dice::DiceError;
use crate::play;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The app has no dice to roll, and no total was typed.
    #[error(transparent)]
    NoDice(#[from] DiceError),
    #[error("No magic works in a Dead area.")]
    DeadArea,
    #[error("That spell has already ended.")]
    AlreadyEnded,
    #[error("Only an Adept can Maintain a spell.")]
    MaintainNeedsMagic,
    #[error("You already Maintain as many spells as you have Magic Steps.")]
    TooManyMaintained,
    #[error("A spell is Maintained once its Duration lapses.")]
    NotLapsed,
    #[error("No spell is being Maintained.")]
    NothingMaintained,
    #[error("Only a spell that has yet to run out can be Infused.")]
    CannotInfuse,
    #[error("No Backlash or blast is waiting for its Wounds.")]
    NoBurn,
    #[error("Your concentration is not in doubt.")]
    NotInDoubt,
    #[error("You are not holding a spell.")]
    NothingHeld,
    #[error("You can hold only one spell. Release or drop that one first.")]
    AlreadyHolding,
    #[error("The spell that you hold was not cast for so many targets. Pick fewer.")]
    TooManyTargets,
}

impl play::Refusal for Refusal {}

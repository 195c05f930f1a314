//! Why the rules turn down an action.

use crate::play;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("It needs {needed} Mana and {left} is left.")]
    TooLittleMana { needed: i32, left: i32 },
    #[error("The pouch has too little {component}.")]
    NotInPouch { component: String },
    #[error("That spell has already ended.")]
    AlreadyEnded,
    #[error("No fumble is waiting.")]
    NoFumble,
    #[error("Finish or abandon the ritual that is under way first.")]
    RitualUnderWay,
    #[error("No ritual is under way.")]
    NoRitual,
    #[error("The GM must say whether the ritual can go on.")]
    RitualBroken,
    #[error("The casting needs {needed} of your Mana, and {left} is left.")]
    LeaderLacksMana { needed: i32, left: i32 },
    #[error("{helper} must give {needed} Mana, and has {left} left.")]
    HelperLacksMana { helper: String, needed: i32, left: i32 },
    #[error("You know that ritual already.")]
    RitualKnown,
    #[error("Those runes are gone.")]
    RunesGone,
    #[error("These runes are finished.")]
    RunesFinished,
    #[error("The Spell Runes go on only when the charge is complete.")]
    ChargeIncomplete,
    #[error("It cannot take Mana now.")]
    CannotCharge,
    #[error("Give it at least 1 Mana.")]
    NoManaOffered,
    #[error("Recharging an item needs Channeling.")]
    RechargeNeedsChanneling,
    #[error("Powering an item with your own Mana needs Channeling.")]
    PoweringNeedsChanneling,
    #[error("No spell is being added to that item.")]
    NoNewSpells,
    #[error("That spell has no damage to escape by leaving.")]
    NothingToEscape,
    #[error("These runes are not yours to set off now.")]
    CannotRelease,
    #[error("It holds {stored} of the {needed} Mana that the spell needs.")]
    TooLittleCharge { stored: i32, needed: i32 },
}

impl play::Refusal for Refusal {}

//! Why Sword World's rules turn down an action.

use crate::play;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("No bullet is enchanted. Cast a bullet spell first.")]
    NoBullet,
    #[error("Firing is a Major Action, and this round’s is spent.")]
    MajorActionSpent,
    #[error("No spell is waiting for the GM.")]
    NothingToSettle,
    #[error("Each contract must be with a different element.")]
    SameElement,
    #[error("A Fairy Tamer holds 2 contracts at level 1, 4 at level 2 and 6 from level 3.")]
    TooManyContracts,
    #[error("There is no gun to reload.")]
    NoGun,
    #[error("You have no spare bullets.")]
    NoSpareBullets,
    #[error("That gun is full.")]
    GunFull,
    #[error("That spell has already ended.")]
    AlreadyEnded,
    #[error("There is no lasting spell to end.")]
    NothingToEnd,
    #[error("You no longer have that gun.")]
    GunGone,
    #[error("That costs {price} G, and your purse holds {purse} G.")]
    TooDear { price: i32, purse: i32 },
    #[error("The magic chapter gives no price for that. Type the one in your book.")]
    NoPrice,
    #[error("That Gem is not waiting for the GM.")]
    NoLoot,
}

impl play::Refusal for Refusal {}

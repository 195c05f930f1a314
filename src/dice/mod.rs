//! Dice: where faces come from, how rolls are written, and how likely each result is.

mod average;
mod chance;
mod distribution;
mod expression;
mod fault;
mod notation;
mod pool;
mod pool_odds;
mod power;
mod power_table;
mod source;
mod span;
pub mod tapped;
pub mod typed;

pub use average::Average;
pub use chance::Chance;
pub use distribution::Distribution;
pub use expression::{Expression, Extremes, Face, Roll};
pub use fault::{Fault, NotationError};
pub use power::Power;
pub use source::{Dice, FUDGE, FaceError, MyDice, RandomDice};

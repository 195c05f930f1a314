//! Dice: where faces come from, how rolls are written, and how likely each result is.

mod adjusted;
mod aim;
mod average;
mod chance;
mod command;
mod distribution;
mod expression;
mod fault;
mod notation;
mod pair;
mod pool;
mod pool_odds;
mod power;
mod power_table;
mod power_throw;
mod request;
mod source;
mod span;
mod subtotals;
pub mod tapped;
pub mod typed;
mod wording;

pub use aim::Aim;
pub use average::Average;
pub use chance::Chance;
pub use command::{Command, OtherReading};
pub use distribution::Distribution;
pub use expression::{Expression, Extremes, Face, Roll};
pub use fault::{Fault, NotationError};
pub use notation::{Dialect, Edge};
pub use power::Power;
pub use power_throw::{FirstThrow, PowerDice};
pub use request::{Answer, Request, Verdict};
pub use source::{Dice, FUDGE, FaceError, MyDice, RandomDice};
pub use subtotals::Subtotal;

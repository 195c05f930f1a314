//! Dice: where faces come from, and how likely they are.

mod chance;
mod source;
pub mod typed;

pub use chance::Chance;
pub use source::{Dice, FaceError, MyDice, RandomDice};

//! What a spell would cost and risk, before any die is rolled.

use super::{Ledger, Problems};
use crate::dice::Chance;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quote {
    /// The spell in one line.
    pub summary: String,
    /// The headline figure, which [`Game::cost`](super::Game::cost) names.
    pub cost: i32,
    /// `None` where the odds cannot be known.
    pub chance: Option<Chance>,
    /// The chance of what [`Game::danger`](super::Game::danger) names.
    pub danger: Option<Chance>,
    pub ledgers: Vec<Ledger>,
    pub problems: Problems,
}

//! The dice page without its screen: what a roll comes to, and its odds as figures to draw.

mod aim;
mod chart;
mod games;
mod line;
mod notation;
mod own_figures;
mod palette;
mod reading;
mod saving;
mod throw;
mod working;

pub use chart::{HistogramBar, OddsRow, histogram, odds_table};
pub use games::{GAMES, GameDice, GameRoll};
pub use line::{Line, dialect_of};
pub use notation::Notation;
pub use own_figures::OwnFigures;
pub use palette::{LineFault, Palette, PaletteError, Row};
pub use saving::{palette_to_save, roll_to_save};
pub use throw::{Throw, Thrown};
pub use working::{Alike, Working};

pub use crate::dice::Aim;
use crate::dice::{FaceError, NotationError};
use crate::systems::leyline::group_dice::DiceError;

/// Why there is nothing to roll, or to save.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RollError {
    #[error("Type some dice, or tap them in.")]
    NoDice,
    #[error("Correct the Dice field first.")]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Faces(#[from] FaceError),
    #[error(transparent)]
    Step(#[from] DiceError),
}

//! What can be wrong with a spreadsheet or with one of its rows, and what is worth a second look.

use std::fmt;

use super::cells::NAME_CHARACTERS;
use crate::play::SettingError;

/// Why no card at all can be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SheetError {
    #[error("That is larger than the limit of 2 MB.")]
    TooLarge,
    #[error(
        "That is not UTF-8 text. Save the sheet as “CSV UTF-8”, or copy its cells and paste them."
    )]
    NotUtf8,
    #[error("The header row needs a column for each of: {}.", .columns.join(", "))]
    MissingColumns { columns: Vec<&'static str> },
    #[error("Two columns give {column}. Rename or remove one.")]
    RepeatedColumn { column: &'static str },
    #[error("That has more than the limit of 2,000 cards.")]
    TooManyCards,
    #[error("There are no cards under the header.")]
    NoCards,
}

/// A row that is left out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Row {row}: {fault}.")]
pub struct RowError {
    pub row: usize,
    pub fault: Fault,
}

/// Why a row is left out. It reads on from the row's number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("a quotation mark never closes, so nothing from here on can be read")]
    UnclosedQuote,
    #[error("it has more cells than the header; put quotation marks around text with a separator")]
    TooManyCells,
    #[error("it repeats the card of row {first} with other figures")]
    Repeated { first: usize },
    #[error("{column} is empty")]
    Empty { column: &'static str },
    #[error("{column} has more than {NAME_CHARACTERS} characters")]
    TooLong { column: &'static str },
    #[error("{column} “{text}” {fault}")]
    Cell { column: &'static str, text: String, fault: SettingError },
}

/// Something that does not stop a card, but that the player should check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    ColumnPassedOver { title: String },
    EffectKeptAsNote { row: usize },
    TakenForDamage { row: usize },
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ColumnPassedOver { title } => write!(f, "The column “{title}” is passed over."),
            Self::EffectKeptAsNote { row } => write!(
                f,
                "Row {row}: its Effect is not “damage” or “healing”, so it is kept as a note."
            ),
            Self::TakenForDamage { row } => write!(
                f,
                "Row {row}: it has a Power, so it is taken for damage; if it heals, put “healing” \
                 under Effect."
            ),
        }
    }
}

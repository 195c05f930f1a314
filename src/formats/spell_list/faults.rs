//! What can be wrong with a spreadsheet or with one of its rows, and what is worth a second look.

use std::fmt;

use super::cells::NAME_CHARACTERS;
use crate::play::CELL_CHARACTERS;
use crate::systems::swordworld::tables::Purpose;

/// Why no card at all can be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SheetError {
    #[error("That is larger than the limit of 2 MB.")]
    TooLarge,
    #[error(
        "That is not UTF-8 text. Save the sheet as “CSV UTF-8”, or copy its cells and paste them."
    )]
    NotUtf8,
    #[error("That is {0}, and not a list in text. Save the list as CSV, or paste its cells.")]
    OtherKind(&'static str),
    #[error(
        "That JSON is not a list of spells with a name, class, level and MP. Open a backup under \
         Your data, and a character under Caster."
    )]
    OtherJson,
    #[error("That JSON is damaged or cut short, at line {line}.")]
    BrokenJson { line: usize },
    #[error("The header row needs a column for each of: {}.", .columns.join(", "))]
    MissingColumns { columns: Vec<&'static str> },
    #[error("Two columns give {column}. Rename or remove one.")]
    RepeatedColumn { column: &'static str },
    #[error("That has more than the limit of 2,000 cards.")]
    TooManyCards,
    #[error("There are no cards under the header.")]
    NoCards,
    #[error("That would take the list past its limit of 2,000 cards of your own.")]
    ListFull,
}

/// How files of other kinds begin, once they have been read as text.
const SIGNATURES: &[(&str, &str)] = &[
    ("PK\u{3}", "a workbook or a zip file"),
    ("\u{fffd}\u{fffd}\u{11}", "a workbook"),
    ("%PDF", "a PDF"),
    ("\u{fffd}PNG", "a picture"),
    ("\u{fffd}\u{fffd}\u{fffd}\u{fffd}\0", "a picture"),
    ("<!", "a web page"),
    ("<html", "a web page"),
    ("<?xml", "an XML file"),
];

impl SheetError {
    /// Refuses what is too large, or is no text.
    pub(super) fn check(text: &str) -> Result<(), Self> {
        let start = text.trim_start_matches(['\u{feff}', ' ', '\r', '\n']);
        match SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)) {
            Some((_, kind)) => Err(Self::OtherKind(kind)),
            None if text.len() > super::MOST_BYTES => Err(Self::TooLarge),
            None if text.contains(['\u{fffd}', '\0']) => Err(Self::NotUtf8),
            None => Ok(()),
        }
    }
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
    #[error("Name has more than {NAME_CHARACTERS} characters")]
    LongName,
}

/// Something that does not stop a card, but that the player should check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    ColumnPassedOver { title: String },
    KeptAsNote { row: usize, column: &'static str, text: String },
    NoteCut { row: usize },
    EffectGuessed { row: usize, purpose: Purpose },
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ColumnPassedOver { title } => write!(f, "The column “{title}” is passed over."),
            Self::KeptAsNote { row, column, text } => {
                write!(
                    f,
                    "Row {row}: {column} “{text}” is not a plain figure, so it is kept as a note."
                )
            }
            Self::NoteCut { row } => {
                write!(f, "Row {row}: its note is cut to {CELL_CHARACTERS} characters.")
            }
            Self::EffectGuessed { row, purpose } => write!(
                f,
                "Row {row}: it has a Power, and is taken for {}. If that is wrong, put “damage” or \
                 “healing” under Effect.",
                purpose.noun()
            ),
        }
    }
}

//! Saves, backups and links: text to types and back. `docs/formats.md` describes them.
//!
//! These are public formats. Whatever a released version wrote must open in every later one.

pub mod backup;
pub mod dice;
pub mod link;
pub mod record;
pub mod spell_list;

use std::fmt;

use crate::play::data::Unreadable;

/// Why a record, file or link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It was written by a later version of the app.
    Newer,
    Damaged(String),
    /// It is past a limit, which is named.
    TooLarge(&'static str),
}

impl From<Unreadable> for Fault {
    fn from(fault: Unreadable) -> Self {
        Self::Damaged(fault.into())
    }
}

impl From<&str> for Fault {
    fn from(fault: &str) -> Self {
        Self::Damaged(fault.into())
    }
}

impl fmt::Display for Fault {
    /// Reads on from a subject: "This link", "That file".
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Newer => f.write_str("is from a newer Spellwright. Go online and update the app to open it."),
            Self::Damaged(fault) => write!(f, "is damaged: {fault}."),
            Self::TooLarge(limit) => write!(f, "is past the limit of {limit}."),
        }
    }
}

//! Why a record, file or link cannot be opened.

use crate::play::RulesError;
use crate::play::json::Unreadable;

/// Each message continues a sentence that starts with what was opened: "This link", "That file".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("is from a newer Spellwright. Go online and update the app to open it.")]
    Newer,
    #[error("is not a Spellwright file. Choose a backup, or a file that came from Share.")]
    Foreign,
    #[error("is damaged: {0}.")]
    Damaged(Damage),
    /// It is past the limit that is named.
    #[error("is past the limit of {0}.")]
    TooLarge(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("it is not a whole JSON object")]
    NotJson,
    #[error("it has no Spellwright version")]
    NoVersion,
    #[error(transparent)]
    Value(#[from] Unreadable),
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A record of an earlier version lacks something that its migration needs.
    #[error("{0} is missing")]
    Missing(&'static str),
    #[error("it holds another kind of record")]
    WrongKind,
    #[error("it is under another record’s key")]
    WrongKey,
    #[error("it was cut short or changed on the way. Ask for it again")]
    LinkChanged,
    #[error("it holds a figure or option that the app does not allow")]
    LinkContents,
}

impl<D: Into<Damage>> From<D> for Fault {
    fn from(damage: D) -> Self {
        Self::Damaged(damage.into())
    }
}

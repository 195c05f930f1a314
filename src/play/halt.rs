//! Why an action stopped short.

use super::{JournalError, ListFull, Problem};
use crate::dice::FaceError;

/// A system's own reasons to refuse an action. Each is displayed as a whole sentence.
pub trait Refusal: std::fmt::Display + std::fmt::Debug + Clone + Eq {}

/// Nothing that the action did before stopping is kept. `R` is the system's [`Refusal`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt<R> {
    #[error("{0}")]
    Refused(R),
    /// The spell has a problem that the GM has not overruled.
    #[error(transparent)]
    Blocked(#[from] Problem),
    #[error(transparent)]
    Faces(#[from] FaceError),
    #[error(transparent)]
    Full(#[from] ListFull),
    #[error(transparent)]
    Journal(#[from] JournalError),
}

impl<R: Refusal> From<R> for Halt<R> {
    fn from(refusal: R) -> Self {
        Self::Refused(refusal)
    }
}

//! Plain values that know nothing of spells: options, bounded numbers, text and lists, game time,
//! and how they are stored and written.

mod choice;
mod clock;
mod each;
mod fields;
pub mod json;
mod list;
mod memo;
pub mod packed;
mod paged;
mod rare;
mod search;
pub mod words;

pub use choice::{Choice, deserialize_choice};
pub use clock::{Clock, DAY, HOUR, Lasting, MINUTE, span};
pub use each::Each;
pub use fields::{Id, Int, Name, Note, OutOfRange, Text, check_range};
pub use json::Stored;
pub use list::{ItemId, List, ListFull};
pub use paged::Paged;
pub use rare::Rare;
pub use search::least;

pub(super) use memo::Memo;

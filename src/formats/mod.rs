//! Saves, backups and links: text to types and back. `docs/formats.md` describes them.
//!
//! These are public formats. Whatever a released version wrote must open in every later one.

pub mod backup;
pub mod campaign;
pub mod collection;
pub mod dice;
mod differences;
pub mod discord;
pub mod draft;
mod fault;
pub mod history;
pub mod layout;
pub mod link;
mod migration;
pub mod offer;
pub mod record;
pub mod spell_list;
mod subject;
pub mod summary;

pub use differences::Differences;
pub use fault::{Damage, Fault};

/// The version of saves, backups and links that this build writes, and the newest that it reads.
pub const VERSION: u8 = 2;

//! Everything that is kept on the device, over any [`Storage`].
//!
//! Every change is one commit: it starts from what is stored now, and is written whole or not at
//! all. So tabs never overwrite each other, and a reload never finds half a change. What storage
//! refuses is held in memory until there is room, so that play and backups go on.

mod bin;
mod caster;
mod collections;
mod commit;
mod discord;
mod levelling;
mod listing;
mod new_caster;
mod party;
mod preferences;
mod received;
mod records;
mod recovery;
mod restore;
mod senders;
mod status;
mod storage;
mod usage;
mod writer;

use std::collections::BTreeMap;

pub use bin::{BinError, Binned};
pub use caster::OpenCaster;
pub use collections::{Edition, RulesOnOffer};
use commit::Commit;
pub use commit::Reversal;
pub use discord::{Announced, JournalStep, NotPosted, Place};
pub use levelling::Lag;
pub use listing::Listed;
pub use new_caster::{Asked, Beginning, NewCaster, Start};
pub use party::{EncounterError, Extras, Party, Passing};
pub use restore::{Accepted, Pick, Take};
pub use status::{StatusChanges, StatusOffer};
pub use storage::{Full, Storage, StoredText};
pub use usage::{RecordSize, Usage};
pub use writer::NotSaved;
use writer::Writer;

use crate::dice::RandomDice;
use crate::formats::campaign::Campaign;
use crate::formats::history::Branch;
use crate::play::{Each, Field, Id};
use crate::systems::SystemId;

/// Something that the store did or found by itself, which the user should hear of.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum News {
    #[error(
        "Something cleared this browser’s storage. This tab has saved again what it still had: \
         {0}. Anything else can come back from a backup, under Your data."
    )]
    Recovered(String),
    #[error(
        "Another tab changed {0} while this one could not save. This tab’s copy is in the bin, \
         under Your data."
    )]
    Conflict(String),
    #[error(
        "Your last caster cannot be read. It is kept untouched under Your data, on the home page."
    )]
    LastCasterUnreadable,
}

/// One tab's view of the device's storage.
pub struct Store {
    writer: Writer,
    /// Real time, in milliseconds since 1970.
    now: Box<dyn Fn() -> i64>,
    /// For ids.
    random: RandomDice,
    revision: u32,
    /// The last text seen under each key that this tab has read or written.
    held: BTreeMap<String, StoredText>,
    /// The tip that this tab last gave each record.
    tips: BTreeMap<String, Branch>,
    /// The caster that this tab has open in each system. Other tabs may have others.
    in_use: Each<SystemId, Option<Id>>,
    /// The field on the Party page whose edits make its newest step, which more then join.
    party_field: Option<Field>,
    /// The campaign last read or written, with its text.
    last_campaign: Option<(StoredText, Campaign)>,
    listing: listing::Listing,
    outbox: discord::Outbox,
    news: Vec<News>,
}

impl Store {
    /// `storage` is `None` where the browser blocks it. Nothing is read yet.
    pub fn new(
        storage: Option<Box<dyn Storage>>,
        now: Box<dyn Fn() -> i64>,
        random: RandomDice,
    ) -> Self {
        Self {
            writer: Writer::new(storage),
            now,
            random,
            revision: 1,
            held: BTreeMap::new(),
            tips: BTreeMap::new(),
            in_use: Each::default(),
            party_field: None,
            last_campaign: None,
            listing: listing::Listing::default(),
            outbox: discord::Outbox::default(),
            news: Vec::new(),
        }
    }

    /// Changes whenever anything stored has changed, as far as this tab has heard.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Why the latest changes are not in storage, if they are not.
    pub fn not_saved(&self) -> Option<NotSaved> {
        self.writer.not_saved()
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn new_id(&mut self) -> Id {
        Id::random(&mut self.random)
    }
}

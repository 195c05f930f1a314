//! What every page can reach: the stored records, the dice, and the one line of news above the tabs.

mod frames;
mod listing;
mod notices;
mod records;

pub use frames::Frames;
use listing::Listing;
use notices::Notices;
pub use records::deleted_key;
use spellwright::dice::RandomDice;
use spellwright::play::{Each, Id};
use spellwright::systems::SystemId;

use super::browser::{self, Storage};
use super::pages::dice::Roller;
use super::pages::offers::Offers;

pub struct Desk {
    storage: Storage,
    /// Counts changes to storage and to the chosen casters.
    revision: u32,
    /// The caster that this tab has open in each system. Other tabs may have others.
    chosen: Each<SystemId, Option<Id>>,
    /// Whether the browser has promised to keep this site's storage, once it has answered.
    pub persistent: Option<bool>,
    checked_persistence: bool,
    asked_to_persist: bool,
    listing: Listing,
    notices: Notices,
    pub frames: Frames,
    pub dice: RandomDice,
    /// Whether the user wants the screen kept on.
    pub awake: bool,
    /// The records of a file or link that is being previewed.
    pub offers: Offers,
    /// The dice page's state, once it has been opened.
    pub roller: Option<Box<Roller>>,
}

impl Desk {
    pub fn new() -> Self {
        Self {
            storage: Storage::new(),
            revision: 1,
            chosen: Each::all(None),
            persistent: None,
            checked_persistence: false,
            asked_to_persist: false,
            listing: Listing::default(),
            notices: Notices::default(),
            frames: Frames::default(),
            dice: browser::random_dice(),
            awake: false,
            offers: Offers::default(),
            roller: None,
        }
    }

    pub fn new_id(&mut self) -> Id {
        Id::random(&mut self.dice)
    }
}

//! What every page can reach: the stored records, the dice, and the one line of news above the
//! tabs.

mod frames;
mod notices;
mod records;

pub use frames::Frames;
use notices::Notice;
use spellwright::dice::RandomDice;
use spellwright::play::Id;
use spellwright::store::{Reversal, Store};

use super::browser;
use super::pages::dice::Roller;
use super::pages::offers::Offers;

pub struct Desk {
    pub store: Store,
    /// Whether the browser has promised to keep this site's storage, once it has answered.
    pub persistent: Option<bool>,
    checked_persistence: bool,
    asked_to_persist: bool,
    notice: Option<Notice>,
    pub frames: Frames,
    pub dice: RandomDice,
    /// Whether the user wants the screen kept on.
    pub awake: bool,
    /// The records of a file or link that is being previewed.
    pub offers: Offers,
    /// How to take back the last move of the Party clock.
    pub clock_moves: Vec<Reversal>,
    /// The dice page's state, once it has been opened.
    pub roller: Option<Box<Roller>>,
}

impl Desk {
    pub fn new() -> Self {
        let mut dice = browser::random_dice();
        let ids = RandomDice::seeded(dice.bits());
        Self {
            store: Store::new(browser::local_storage(), Box::new(browser::now), ids),
            persistent: None,
            checked_persistence: false,
            asked_to_persist: false,
            notice: None,
            frames: Frames::default(),
            dice,
            awake: false,
            offers: Offers::default(),
            clock_moves: Vec::new(),
            roller: None,
        }
    }

    pub fn new_id(&mut self) -> Id {
        self.store.new_id()
    }
}

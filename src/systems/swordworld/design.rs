//! A card as the design of a spell, and how that is stored.

use serde::{Deserialize, Serialize};

use super::Card;
use super::starters::{self, Starter};
use crate::play::Int;

/// A starter card's place among [`starters::all`].
type Place = Int<0, { starters::COUNT as i32 - 1 }>;

/// A spell in the builder or the spellbook. It holds its whole card, so its link stands alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Design {
    pub card: Card,
    /// Whether it came from the spell list, and so follows the group's corrections.
    pub listed: bool,
    /// The starter card that it stands for. A spell from version 1 has none, so it is never taken
    /// for a later starter card that happens to have its name.
    starter: Option<Place>,
}

impl Design {
    /// A card that the player has made or changed, which no longer follows the list.
    pub fn own(card: Card) -> Self {
        Self { card, listed: false, starter: None }
    }

    /// The list's `card` that has that key.
    pub(super) fn listed(card: Card, key: u64) -> Self {
        let starter = starters::with_key(key).map(|starter| Place::new(starter.place as i32));
        Self { card, listed: true, starter }
    }

    pub(super) fn starter(&self) -> Option<&'static Starter> {
        self.starter.map(|place| &starters::all()[place.get() as usize])
    }
}

/// It leaves out a card that is just its starter's, which keeps links short.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Design", deny_unknown_fields)]
struct Stored {
    card: Option<Card>,
    listed: bool,
    #[serde(default)]
    starter: Option<Place>,
}

impl From<Design> for Stored {
    fn from(design: Design) -> Self {
        let is_starter = design.starter().is_some_and(|starter| *starter.card() == design.card);
        let Design { card, listed, starter } = design;
        Self { card: (!is_starter).then_some(card), listed, starter }
    }
}

impl From<Stored> for Design {
    fn from(Stored { card, listed, starter }: Stored) -> Self {
        let starters_card = || Some(starters::all()[starter?.get() as usize].card().clone());
        Self { card: card.or_else(starters_card).unwrap_or_default(), listed, starter }
    }
}

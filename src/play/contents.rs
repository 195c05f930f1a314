//! The spellbook as a list, whatever its system: its order, and which spells a filter leaves.
//!
//! Pricing a whole book is slow, so prices come from a function that is called only when the order
//! or the filter depends on them.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Entry, HouseRules, Id, LogPages, Player, Quote, System, Tags, spell_title};
use crate::dice::{Chance, typed};

crate::choices! {
    /// Spells that tie stay in the order in which they were saved.
    pub enum SpellOrder {
        Saved = "First saved",
        Name = "Name",
        Cost = "Cost, lowest first",
        Chance = "Chance, best first",
        LastCast = "Last cast",
    }
}

/// A saved spell, without its design.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BookEntry {
    pub id: Id,
    /// Its title and its note, both [`typed::folded`].
    title: String,
    note: String,
}

/// The figures of a quote that a list is sorted and filtered by.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Price {
    pub cost: i32,
    /// `None` if it is unknown, or the spell cannot be cast.
    pub chance: Option<Chance>,
    pub is_castable: bool,
}

pub type Prices = Arc<HashMap<Id, Price>>;

/// A spell must meet every part.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BookFilter {
    /// Each must be in the spell's name or note, in any order.
    pub words: String,
    pub tags: Vec<String>,
    pub castable_now: bool,
}

impl BookEntry {
    pub fn new(id: Id, name: &str, note: &str) -> Self {
        Self { id, title: typed::folded(spell_title(name)), note: typed::folded(note) }
    }

    /// The title with its numbers padded, so that "Bolt 2" comes before "Bolt 10".
    fn sorting_title(&self) -> Vec<u8> {
        const DIGITS: usize = 10;
        let mut padded = Vec::new();
        let is_one_run = |one: &u8, next: &u8| one.is_ascii_digit() == next.is_ascii_digit();
        for run in self.title.as_bytes().chunk_by(is_one_run) {
            if run[0].is_ascii_digit() {
                padded.resize(padded.len() + DIGITS.saturating_sub(run.len()), b'0');
            }
            padded.extend(run);
        }
        padded
    }
}

impl Price {
    pub fn of(quote: &Quote) -> Self {
        let is_castable = quote.problems.blocker().is_none();
        Self { cost: quote.cost, chance: quote.chance.filter(|_| is_castable), is_castable }
    }

    /// Least for the likeliest spell. Unknown odds come after known ones, and last come the spells
    /// that cannot be cast.
    fn place_by_chance(self) -> i64 {
        match (self.chance, self.is_castable) {
            (Some(chance), _) => -(chance.get() * 1e12).round() as i64,
            (None, true) => 1,
            (None, false) => 2,
        }
    }
}

impl SpellOrder {
    pub fn sort(
        self,
        entries: &mut [BookEntry],
        prices: &dyn Fn() -> Prices,
        log: &dyn Fn() -> LogPages<Entry>,
    ) {
        let by_price = |place: fn(Price) -> i64| {
            prices().iter().map(|(&id, &price)| (id, place(price))).collect()
        };
        let places: HashMap<Id, i64> = match self {
            Self::Saved => return,
            Self::Name => return entries.sort_by_cached_key(BookEntry::sorting_title),
            Self::Cost => by_price(|price| price.cost.into()),
            Self::Chance => by_price(Price::place_by_chance),
            Self::LastCast => {
                let mut places = HashMap::new();
                for (spell, place) in log().entries().filter_map(|entry| entry.spell).zip(0..) {
                    places.entry(spell).or_insert(place);
                }
                places
            }
        };
        entries.sort_by_cached_key(|entry| places.get(&entry.id).copied().unwrap_or(i64::MAX));
    }
}

impl BookFilter {
    /// The spells that it leaves, in the order given.
    pub fn apply(
        &self,
        entries: &[BookEntry],
        tags: &Tags,
        prices: &dyn Fn() -> Prices,
    ) -> Vec<Id> {
        let words = typed::folded(&self.words);
        let tagged: Vec<_> = self.tags.iter().map(|name| tags.spells_with(name)).collect();
        let prices = self.castable_now.then(prices);
        let is_left = |BookEntry { id, title, note }: &&BookEntry| {
            words.split_whitespace().all(|word| title.contains(word) || note.contains(word))
                && tagged.iter().all(|spells| spells.contains(id))
                && prices.as_ref().is_none_or(|all| all.get(id).is_some_and(|it| it.is_castable))
        };
        entries.iter().filter(is_left).map(|entry| entry.id).collect()
    }
}

impl<S: System> Player<S> {
    pub fn book_entries(&self) -> Vec<BookEntry> {
        let spells = self.spellbook.iter();
        spells.map(|spell| BookEntry::new(spell.id, &spell.name, &spell.note)).collect()
    }

    /// Prices every saved spell.
    pub fn prices(&self, rules: &HouseRules) -> Prices {
        let mut prices = HashMap::new();
        for spell in &self.spellbook {
            prices.insert(spell.id, Price::of(&self.quote_for(spell, rules)));
        }
        Arc::new(prices)
    }

    /// What a saved spell does: its own note, or else the line of the card or example that it is.
    pub fn about_spell(&self, id: Id, rules: &HouseRules) -> Option<String> {
        let spell = self.saved(id)?;
        if !spell.note.trim().is_empty() {
            return Some(spell.note.to_string());
        }
        let card = S::cards(rules).into_iter().find(|card| card.id == id).map(|card| card.about);
        let example = || {
            let example = S::examples().into_iter().find(|example| example.design == spell.design);
            example.map(|example| example.about)
        };
        card.filter(|about| !about.is_empty()).or_else(example).map(String::from)
    }
}

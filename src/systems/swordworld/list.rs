//! The spell list: the starter cards, under the group's own cards and corrections.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::card::{self, column};
use super::rulings::{CARDS, LEFT_OUT};
use super::starters::STARTERS;
use super::tables::Class;
use super::{Card, Design, Sheet, Spell};
use crate::dice::typed;
use crate::play::{Choice, HouseRules, Id, Setting, TABLE_ROWS};

/// Why a card cannot go on the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("The list holds at most 2,000 cards of your own.")]
    Full,
    #[error("Name the spell first.")]
    Unnamed,
    #[error("The list already has a card of that name in that class. Give this one another name.")]
    Taken,
}

/// What counts in a name: not its letter case, width or spacing.
fn letters(name: &str) -> impl Iterator<Item = char> {
    let plain = |letter: char| {
        if letter.is_ascii() { letter } else { typed::plain(letter) }.to_ascii_lowercase()
    };
    name.chars().map(plain).filter(|letter| *letter > ' ')
}

/// Tells one card from another, by its class and name.
pub fn key(class: Class, name: &str) -> u64 {
    let seed = 0xcbf2_9ce4_8422_2325 + class as u64 * 0x1_0000_0000;
    letters(name)
        .fold(seed, |hash, letter| (hash ^ u64::from(letter)).wrapping_mul(0x0100_0000_01b3))
}

/// Whether two names are the same to a player.
pub fn same_name(first: &str, second: &str) -> bool {
    letters(first).eq(letters(second))
}

/// The id of the card with that key as a spell, so that a card that is saved twice is kept once.
pub(super) fn id(key: u64) -> Id {
    Id::from(key >> 16)
}

/// The key of the card in a row of the table.
pub fn key_of(row: &[String]) -> u64 {
    key(Class::ALL[card::option(column::CLASS, &row[column::CLASS])], &row[column::NAME])
}

/// A card as it was read from its row, which is one of the starters' or, counting on from those, of
/// the group's.
struct Indexed {
    key: u64,
    row: usize,
    card: Card,
}

/// A card on the list.
#[derive(Clone, Copy, Debug)]
pub struct Listed<'a> {
    pub key: u64,
    pub card: &'a Card,
    row: &'a Vec<String>,
}

impl<'a> Listed<'a> {
    fn new(indexed: &'a Indexed, own: &'a [Vec<String>]) -> Self {
        let row = STARTERS.get(indexed.row).unwrap_or_else(|| &own[indexed.row - STARTERS.len()]);
        Self { key: indexed.key, card: &indexed.card, row }
    }

    fn text(&self, column: usize) -> &'a str {
        self.row.get(column).map_or("", String::as_str)
    }

    pub fn name(&self) -> &'a str {
        self.text(column::NAME)
    }

    /// The card as a row of the group's table.
    pub fn cells(&self) -> Vec<String> {
        self.card.row(self.name(), self.text(column::NOTES))
    }

    /// The card as a spell.
    pub fn spell(&self) -> Spell {
        let design = Design { card: self.card.clone(), listed: true };
        Spell {
            note: self.text(column::NOTES).into(),
            ..Spell::new(id(self.key), self.name(), design)
        }
    }
}

/// The starter list as corrected and less any that are left out, then the group's additions. Of two
/// rows for one card, the later counts.
fn read_cards(rules: &HouseRules) -> Vec<Indexed> {
    let mut cards: Vec<Indexed> = Vec::new();
    let mut places = HashMap::new();
    let left_out: HashSet<u64> = rules.own_rows(&LEFT_OUT).iter().map(|row| key_of(row)).collect();
    let rows = STARTERS.iter().chain(rules.own_rows(&CARDS)).enumerate();
    for (place, row) in rows.filter(|(_, row)| !row[column::NAME].trim().is_empty()) {
        let indexed = Indexed { key: key_of(row), row: place, card: Card::read(row) };
        match places.entry(indexed.key) {
            _ if place < STARTERS.len() && left_out.contains(&indexed.key) => {}
            Entry::Occupied(earlier) => cards[*earlier.get()] = indexed,
            Entry::Vacant(free) => {
                free.insert(cards.len());
                cards.push(indexed);
            }
        }
    }
    cards
}

/// Every tap goes through the cards, so they are read once for each set of rules.
fn index(rules: &HouseRules) -> &[Indexed] {
    static STARTERS_ALONE: LazyLock<Vec<Indexed>> =
        LazyLock::new(|| read_cards(HouseRules::DEFAULTS));
    rules.worked_out(read_cards).unwrap_or_else(|| &STARTERS_ALONE)
}

pub fn all(rules: &HouseRules) -> Vec<Listed<'_>> {
    let own = rules.own_rows(&CARDS);
    index(rules).iter().map(|indexed| Listed::new(indexed, own)).collect()
}

fn in_order(mut cards: Vec<Listed<'_>>) -> Vec<Listed<'_>> {
    cards.sort_by_key(|listed| (listed.card.class, listed.card.level));
    cards
}

/// Every card, by class and level.
pub fn sorted(rules: &HouseRules) -> Vec<Listed<'_>> {
    in_order(all(rules))
}

/// The cards that the levels on `sheet` grant, by class and level.
pub fn hand<'a>(sheet: &Sheet, rules: &'a HouseRules) -> Vec<Listed<'a>> {
    in_order(all(rules).into_iter().filter(|listed| sheet.grants(listed.card)).collect())
}

/// Keeps the `cards` of that `class`, if one is given, that have `search` in their name.
pub fn narrow(cards: &mut Vec<Listed<'_>>, class: Option<Class>, search: &str) {
    let search = typed::folded(search);
    cards.retain(|listed| {
        class.is_none_or(|class| class == listed.card.class)
            && (search.is_empty() || typed::folded(listed.name()).contains(&search))
    });
}

fn indexed<'a>(rules: &'a HouseRules, class: Class, name: &str) -> Option<&'a Indexed> {
    let key = key(class, name);
    index(rules).iter().find(|indexed| indexed.key == key)
}

/// The list's card of that class and name.
pub fn find<'a>(rules: &'a HouseRules, class: Class, name: &str) -> Option<Listed<'a>> {
    indexed(rules, class, name).map(|indexed| Listed::new(indexed, rules.own_rows(&CARDS)))
}

/// The card that `spell` is cast from: the list's, if it follows the list and the list has it, or
/// else its own.
pub fn card_of(spell: &Spell, rules: &HouseRules) -> Card {
    let Design { card, listed } = &spell.design;
    listed
        .then(|| find(rules, card.class, &spell.name))
        .flatten()
        .map_or(card, |listed| listed.card)
        .clone()
}

/// Has `spell` take on the list's corrections, so that its link holds them.
pub fn follow(spell: &mut Spell, rules: &HouseRules) {
    spell.design.card = card_of(spell, rules);
}

pub(super) fn is_starter(key: u64) -> bool {
    index(HouseRules::DEFAULTS).iter().any(|starter| starter.key == key)
}

/// `rules` with that card off the list.
pub(super) fn without(rules: &HouseRules, listed: &Listed<'_>) -> Result<HouseRules, ListError> {
    let mut rules = rules.clone();
    for table in [&CARDS, &LEFT_OUT] {
        let mut rows = rules.own_rows(table).to_vec();
        rows.retain(|row| key_of(row) != listed.key);
        if table.key == LEFT_OUT.key && is_starter(listed.key) {
            rows.push(vec![listed.name().into(), listed.card.class.name().into()]);
        }
        if rows.len() > TABLE_ROWS {
            return Err(ListError::Full);
        }
        rules.set(table, Setting::Rows(rows));
    }
    Ok(rules)
}

/// `rules` with these rows on the list, each in place of any card of its class and name.
pub fn with(rules: &HouseRules, new: Vec<Vec<String>>) -> Result<HouseRules, ListError> {
    let mut rows = rules.own_rows(&CARDS).to_vec();
    let mut places: HashMap<u64, usize> = rows.iter().map(|row| key_of(row)).zip(0..).collect();
    for row in new {
        match places.entry(key_of(&row)) {
            Entry::Occupied(earlier) => rows[*earlier.get()] = row,
            Entry::Vacant(free) => {
                free.insert(rows.len());
                rows.push(row);
            }
        }
    }
    if rows.len() > TABLE_ROWS {
        return Err(ListError::Full);
    }
    let mut rules = rules.clone();
    rules.set(&CARDS, Setting::Rows(rows));
    Ok(rules)
}

/// The rules that a link to `spell` carries: of the whole list, just its own row.
pub(super) fn rules_for(spell: &Spell, rules: &HouseRules) -> HouseRules {
    let mut kept = rules.pricing(super::rulings::ALL);
    let card = indexed(rules, spell.design.card.class, &spell.name).filter(|_| spell.design.listed);
    let row =
        card.and_then(|card| rules.own_rows(&CARDS).get(card.row.checked_sub(STARTERS.len())?));
    kept.set(&CARDS, Setting::Rows(row.into_iter().cloned().collect()));
    kept
}

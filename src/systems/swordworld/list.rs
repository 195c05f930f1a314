//! The spell list: the starter cards, under the group's own cards and corrections.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::card::{self, column};
use super::filter::Kind;
use super::rulings::{CARDS, LEFT_OUT};
use super::starters::{self, Line, Starter, first_list};
use super::tables::Class;
use super::{Card, Design, Sheet, Spell};
use crate::dice::typed;
use crate::play::grimoire::CardEntry;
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

/// A card on the list: a starter card, the group's own, or the group's correction of a starter.
struct Indexed {
    key: u64,
    source: Source,
}

enum Source {
    Starter(&'static Starter),
    /// A row of the group's table, and the starter card that it corrects.
    Own {
        row: usize,
        card: Box<Card>,
        corrects: Option<&'static Starter>,
    },
}

impl Indexed {
    /// Its class and level, which a starter card gives without being read.
    fn rank(&self) -> (Class, i32) {
        match &self.source {
            Source::Starter(starter) => (starter.class, starter.level),
            Source::Own { card, .. } => (card.class, card.level.get()),
        }
    }

    fn line(&self) -> Option<&'static Line> {
        match &self.source {
            Source::Starter(starter) => Some(starter.line()),
            Source::Own { card, corrects, .. } => {
                corrects.filter(|it| it.card().purpose == card.purpose).map(Starter::line)
            }
        }
    }

    /// Its name and note.
    fn texts<'a>(&self, own: &'a [Vec<String>]) -> (&'a str, &'a str) {
        match self.source {
            Source::Starter(starter) => (starter.name, ""),
            Source::Own { row, .. } => (&own[row][column::NAME], &own[row][column::NOTES]),
        }
    }
}

/// A card on the list.
#[derive(Clone, Copy)]
pub struct Listed<'a> {
    pub key: u64,
    pub card: &'a Card,
    name: &'a str,
    note: &'a str,
    indexed: &'a Indexed,
}

impl<'a> Listed<'a> {
    fn new(indexed: &'a Indexed, own: &'a [Vec<String>]) -> Self {
        let card = match &indexed.source {
            Source::Starter(starter) => starter.card(),
            Source::Own { card, .. } => card,
        };
        let (name, note) = indexed.texts(own);
        Self { key: indexed.key, card, name, note, indexed }
    }

    pub fn name(&self) -> &'a str {
        self.name
    }

    /// What the app says of it, if it is a starter card or a correction of one.
    pub fn line(&self) -> Option<&'static Line> {
        self.indexed.line()
    }

    pub fn kind(&self) -> Kind {
        self.line().map_or_else(|| Kind::of(self.card), |line| line.kind)
    }

    /// The card as a row of the group's table.
    pub fn cells(&self) -> Vec<String> {
        self.card.row(self.name, self.note)
    }

    /// The card as a spell.
    pub fn spell(&self) -> Spell {
        let design = Design::listed(self.card.clone(), self.key);
        Spell { note: self.note.into(), ..Spell::new(id(self.key), self.name, design) }
    }
}

/// The starter list as corrected and less any that are left out, then the group's additions. Of two
/// rows for one card, the later counts.
fn read_cards(rules: &HouseRules) -> Vec<Indexed> {
    let left_out: HashSet<u64> = rules.own_rows(&LEFT_OUT).iter().map(|row| key_of(row)).collect();
    let starters = starters::all().iter().filter(|starter| !left_out.contains(&starter.key));
    let mut cards: Vec<Indexed> =
        starters.map(|it| Indexed { key: it.key, source: Source::Starter(it) }).collect();
    let own = rules.own_rows(&CARDS);
    if own.is_empty() {
        return cards;
    }
    let mut places: HashMap<u64, usize> = cards.iter().map(|card| card.key).zip(0..).collect();
    for (row, cells) in own.iter().enumerate() {
        if cells[column::NAME].trim().is_empty() {
            continue;
        }
        let (key, card) = (key_of(cells), Box::new(Card::read(cells)));
        let source = Source::Own { row, card, corrects: starters::with_key(key) };
        match places.entry(key) {
            Entry::Occupied(earlier) => cards[*earlier.get()].source = source,
            Entry::Vacant(free) => {
                free.insert(cards.len());
                cards.push(Indexed { key, source });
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

/// The cards that the levels and god on `sheet` grant, by class and level.
pub fn hand<'a>(sheet: &Sheet, rules: &'a HouseRules) -> Vec<Listed<'a>> {
    let own = rules.own_rows(&CARDS);
    let is_in_reach = |indexed: &&Indexed| {
        let (class, level) = indexed.rank();
        level <= sheet.level(class)
    };
    let cards = index(rules).iter().filter(is_in_reach).map(|indexed| Listed::new(indexed, own));
    in_order(cards.filter(|listed| sheet.grants(listed.card)).collect())
}

/// Every card, as the grimoire's search finds it.
pub(super) fn entries(rules: &HouseRules) -> Vec<CardEntry<'_>> {
    let own = rules.own_rows(&CARDS);
    let entry = |indexed: &Indexed| {
        let ((name, note), line) = (indexed.texts(own), indexed.line());
        CardEntry {
            id: id(indexed.key),
            name,
            about: line.map_or(note, |line| line.about),
            words: line.map_or("", |line| line.words),
            ideas: line.map_or(&[], |line| &line.ideas),
            level: indexed.rank().1,
        }
    };
    index(rules).iter().map(entry).collect()
}

/// The card that has that id as a spell.
pub fn with_id(rules: &HouseRules, spell: Id) -> Option<Listed<'_>> {
    let indexed = index(rules).iter().find(|indexed| id(indexed.key) == spell)?;
    Some(Listed::new(indexed, rules.own_rows(&CARDS)))
}

fn indexed<'a>(rules: &'a HouseRules, class: Class, name: &str) -> Option<&'a Indexed> {
    let key = key(class, name);
    index(rules).iter().find(|indexed| indexed.key == key)
}

/// The list's card of that class and name.
pub fn find<'a>(rules: &'a HouseRules, class: Class, name: &str) -> Option<Listed<'a>> {
    indexed(rules, class, name).map(|indexed| Listed::new(indexed, rules.own_rows(&CARDS)))
}

/// The list's card that `spell` follows, if any: the group's of its class and name, or else the
/// starter card that it was opened from.
pub(super) fn followed<'a>(spell: &Spell, rules: &'a HouseRules) -> Option<&'a Card> {
    let design = &spell.design;
    let indexed = indexed(rules, design.card.class, &spell.name).filter(|_| design.listed)?;
    match (&indexed.source, design.starter()) {
        (Source::Own { card, .. }, _) => Some(card),
        (Source::Starter(_), Some(starter)) => (starter.key == indexed.key).then(|| starter.card()),
        (Source::Starter(_), None) => first_list::card(indexed.key),
    }
}

/// The card that `spell` is cast from: the list's, if it follows one, or else its own.
pub fn card_of(spell: &Spell, rules: &HouseRules) -> Card {
    followed(spell, rules).unwrap_or(&spell.design.card).clone()
}

/// Has `spell` take on the list's corrections, so that its link holds them.
pub fn follow(spell: &mut Spell, rules: &HouseRules) {
    spell.design.card = card_of(spell, rules);
}

pub(super) fn is_starter(key: u64) -> bool {
    starters::with_key(key).is_some()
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
    let row = card.and_then(|card| match card.source {
        Source::Own { row, .. } => rules.own_rows(&CARDS).get(row),
        Source::Starter(_) => None,
    });
    kept.set(&CARDS, Setting::Rows(row.into_iter().cloned().collect()));
    kept
}

//! The spell list: the starter cards, under the group's own cards and corrections.

use std::sync::LazyLock;

use super::card::{self, column};
use super::rulings::CARDS;
use super::tables::Class;
use super::{Card, Design, Spell};
use crate::dice::typed;
use crate::play::{Choice, Example, HouseRules, Id, Origin, Setting, TABLE_ROWS};

/// Figures only, as the first cells of each row.
const STARTER_ROWS: &str = "Sleep|Sorcerer|1|5||||Negates\n\
    Energy Bolt|Sorcerer|1|5|Damage|10||Half\n\
    Dispel Magic|Sorcerer|2|3||||Negates\n\
    Reaping Slash|Sorcerer|3|7|Damage|20||Half\n\
    Lightning|Sorcerer|4|7|Damage|20||Half\n\
    Blast|Sorcerer|5|6|Damage|30||Half\n\
    Fireball|Sorcerer|6|8|Damage|20||Half\n\
    Protection|Conjurer|1|1||||Optional||1\n\
    Spark|Conjurer|1|6|Damage|0||Half\n\
    Earth Heal|Conjurer|2|3|Healing|0||Negates\n\
    Create Golem|Conjurer|3|4||||None|||Golem materials\n\
    Field Protection|Priest|1|2||||Cannot||1\n\
    Cure Wounds|Priest|2|3|Healing|10||Negates\n\
    Force|Priest|3|4|Damage|10||Half\n\
    Cure Heart|Priest|5|5|Healing|30||Negates\n\
    Holy Light|Priest|5|6|Damage|20||Half\n\
    Solid Bullet|Artificer|1|1|Damage|20||None|Bullet\n\
    Healing Bullet|Artificer|2|1|Healing|0||None|Bullet\n\
    Grenade|Artificer|5|6|Damage|30||Half\n\
    Wind Voice|Fairy Tamer|1|2||||None\n\
    Healing Water|Fairy Tamer|1|3|Healing|10||None\n\
    Fairy Wish|Fairy Tamer|1|1||||None\n\
    Whisper Heal|Fairy Tamer|2|4|Healing|||Negates\n\
    Wind Guard|Fairy Tamer|2|3||||Negates\n\
    Snare|Fairy Tamer|2|3";

static STARTERS: LazyLock<Vec<Vec<String>>> =
    LazyLock::new(|| STARTER_ROWS.lines().map(|row| row.split('|').map(String::from).collect()).collect());

/// Where a card's figures come from: a few words for the card, and the mark for its ledger.
pub type Provenance = (&'static str, Origin);

const UNCONFIRMED: Provenance =
    ("Unconfirmed figures", Origin::inferred("No source confirms these figures. Check them against your book."));
const LATER_EDITION: Provenance = (
    "Figures from edition 2.5",
    Origin::inferred("These figures are confirmed only for edition 2.5. If your book differs, correct the card."),
);
const THIS_EDITION: Provenance = ("Figures from edition 2.0", Origin::BOOK);
const OWN: Provenance = ("Your group’s figures", Origin::GM);

/// Tells one card from another: its class and name, whatever the letter case, width or spacing.
pub fn key(class: Class, name: &str) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325 + class as u64 * 0x1_0000_0000;
    for letter in name.chars() {
        let letter = if letter.is_ascii() { letter } else { typed::plain(letter) };
        if letter > ' ' {
            hash = (hash ^ u64::from(letter.to_ascii_lowercase())).wrapping_mul(0x0100_0000_01b3);
        }
    }
    hash
}

/// Whether two names are the same to a player.
pub fn same_name(first: &str, second: &str) -> bool {
    key(Class::Sorcerer, first) == key(Class::Sorcerer, second)
}

/// A card on the list. It borrows its row, and its figures are read only when they are wanted.
#[derive(Clone, Copy, Debug)]
pub struct Listed<'a> {
    pub key: u64,
    pub class: Class,
    row: &'a [String],
}

impl<'a> Listed<'a> {
    pub fn new(row: &'a [String]) -> Self {
        let class = Class::ALL[card::option(column::CLASS, &row[column::CLASS])];
        Self { key: key(class, &row[column::NAME]), class, row }
    }

    pub fn text(&self, column: usize) -> &'a str {
        self.row.get(column).map_or("", String::as_str)
    }

    pub fn name(&self) -> &'a str {
        self.text(column::NAME)
    }

    pub fn level(&self) -> i32 {
        self.text(column::LEVEL).parse().unwrap_or(0)
    }

    pub fn card(&self) -> Card {
        Card::read(self.row)
    }

    /// The card as a row of the group's table.
    pub fn cells(&self) -> Vec<String> {
        self.card().row(self.name(), self.text(column::NOTES))
    }

    /// The card as a spell. Its id comes from its key, so a card that is saved twice is kept once.
    pub fn spell(&self) -> Spell {
        let id = Id::parse(&format!("{:012x}", self.key >> 16)).unwrap_or_default();
        let design = Design { card: self.card(), listed: true };
        Spell { note: self.text(column::NOTES).into(), ..Spell::new(id, self.name(), design) }
    }
}

/// Every card: the starter list as corrected, then the group's additions. Of two rows for one card, the later counts.
pub fn all(rules: &HouseRules) -> Vec<Listed<'_>> {
    let own = own_rows(rules);
    let mut list: Vec<Listed<'_>> = Vec::with_capacity(STARTERS.len() + own.len());
    // This runs on every tap, so each card's place is kept in a half-empty table, at the first free slot from its key.
    let mut places = vec![usize::MAX; 2 * list.capacity()];
    for listed in
        STARTERS.iter().chain(own).map(|row| Listed::new(row)).filter(|listed| !listed.name().trim().is_empty())
    {
        let mut slot = listed.key as usize % places.len();
        while list.get(places[slot]).is_some_and(|other| other.key != listed.key) {
            slot = (slot + 1) % places.len();
        }
        if let Some(earlier) = list.get_mut(places[slot]) {
            *earlier = listed;
        } else {
            places[slot] = list.len();
            list.push(listed);
        }
    }
    list
}

fn own_rows(rules: &HouseRules) -> &[Vec<String>] {
    match rules.changed(&CARDS) {
        Some(Setting::Rows(rows)) => rows,
        _ => &[],
    }
}

/// The last of `rows` for that card. A spellbook looks up each of its spells, so other classes' rows are not keyed.
fn among<'a>(rows: &'a [Vec<String>], class: Class, name: &str) -> Option<Listed<'a>> {
    let wanted = key(class, name);
    let is_wanted = |row: &&Vec<String>| row[column::CLASS] == class.name() && key(class, &row[column::NAME]) == wanted;
    rows.iter().rfind(is_wanted).filter(|_| !name.trim().is_empty()).map(|row| Listed::new(row))
}

/// The list's card of that class and name.
pub fn find<'a>(rules: &'a HouseRules, class: Class, name: &str) -> Option<Listed<'a>> {
    among(own_rows(rules), class, name).or_else(|| among(&STARTERS, class, name))
}

/// The card that `spell` is cast from: the list's, if it follows the list and the list has it, or else its own.
pub fn card_of(spell: &Spell, rules: &HouseRules) -> Card {
    let Design { card, listed } = &spell.design;
    listed.then(|| find(rules, card.class, &spell.name)).flatten().map_or_else(|| card.clone(), |listed| listed.card())
}

pub fn provenance(name: &str, card: &Card) -> Provenance {
    match among(&STARTERS, card.class, name).filter(|starter| starter.card() == *card) {
        None => OWN,
        Some(starter) if starter.name() == "Sleep" => UNCONFIRMED,
        Some(_) if card.class == Class::FairyTamer => THIS_EDITION,
        Some(_) => LATER_EDITION,
    }
}

/// `rules` with these rows on the list, each in place of any card of its class and name.
pub fn with(rules: &HouseRules, new: Vec<Vec<String>>) -> Result<HouseRules, String> {
    let mut rows = own_rows(rules).to_vec();
    let mut keys: Vec<u64> = rows.iter().map(|row| Listed::new(row).key).collect();
    for row in new {
        let key = Listed::new(&row).key;
        if let Some(place) = keys.iter().rposition(|other| *other == key) {
            rows[place] = row;
        } else {
            keys.push(key);
            rows.push(row);
        }
    }
    if rows.len() > TABLE_ROWS {
        return Err("The list holds at most 2,000 cards of your own.".into());
    }
    let mut rules = rules.clone();
    rules.set(&CARDS, Setting::Rows(rows));
    Ok(rules)
}

/// The rules that a link to `spell` carries: of the whole list, just its own row.
pub(super) fn rules_for(spell: &Spell, rules: &HouseRules) -> HouseRules {
    let mut kept = rules.pricing(super::rulings::ALL);
    let row = among(own_rows(rules), spell.design.card.class, &spell.name).filter(|_| spell.design.listed);
    kept.set(&CARDS, Setting::Rows(row.map_or_else(Vec::new, |listed| vec![listed.row.to_vec()])));
    kept
}

const EXAMPLES: &[(&str, &str)] = &[
    ("Energy Bolt", "A Sorcerer’s first attack."),
    ("Sleep", "All or nothing, against Willpower."),
    ("Dispel Magic", "Your total against the one that cast the spell."),
    ("Reaping Slash", "Twice the Power of a bolt."),
    ("Fireball", "Several foes resist one total."),
    ("Protection", "A Conjurer takes 1 off damage."),
    ("Field Protection", "A Priest’s ward, which stacks with Protection."),
    ("Cure Wounds", "Healing, which never scores a critical."),
    ("Healing Water", "Needs two contracted Gems."),
    ("Whisper Heal", "Heals Magic Power alone, with no Power roll."),
    ("Solid Bullet", "Enchant a bullet, then fire it."),
    ("Healing Bullet", "Shoot a friend better."),
];

pub(super) fn examples() -> Vec<Example<Design>> {
    let mut examples = Vec::new();
    for &(name, about) in EXAMPLES {
        for row in STARTERS.iter().filter(|row| row[column::NAME] == name) {
            examples.push(Example { name, about, design: Design { card: Card::read(row), listed: true } });
        }
    }
    examples
}

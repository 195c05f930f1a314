//! The spell list: the starter cards, under the group's own cards and corrections.

use super::card::{COLUMNS, column};
use super::rulings::CARDS;
use super::tables::Class;
use super::{Card, Design, Spell};
use crate::dice::typed;
use crate::play::{Choice, Example, Form, HouseRules, Id, Origin, Row, Ruling, Setting, Source, TABLE_ROWS};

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

/// Not a ruling that a group can set, but read as one.
static STARTER: Ruling = Ruling {
    key: "",
    name: "",
    reason: "",
    source: Source::Book,
    prices: false,
    form: Form::Table { columns: COLUMNS, rows: STARTER_ROWS, grows: false },
};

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
    // Every card is keyed on every tap, so plain names skip the decoding.
    let folded = (!name.is_ascii()).then(|| typed::folded(name));
    for &byte in folded.as_deref().unwrap_or(name).as_bytes() {
        if byte > b' ' {
            hash = (hash ^ u64::from(byte.to_ascii_lowercase())).wrapping_mul(0x0100_0000_01b3);
        }
    }
    hash
}

/// Whether two names are the same to a player.
pub fn same_name(first: &str, second: &str) -> bool {
    key(Class::Sorcerer, first) == key(Class::Sorcerer, second)
}

/// The key of a row of the group's table.
pub fn row_key(row: &[String]) -> u64 {
    key(Class::ALL[Class::NAMES.iter().position(|name| *name == row[column::CLASS]).unwrap_or(0)], &row[column::NAME])
}

/// A card on the list. Its figures are read only when they are wanted.
#[derive(Clone, Debug)]
pub struct Listed<'a> {
    pub key: u64,
    pub class: Class,
    pub level: i32,
    pub row: Row<'a>,
}

impl<'a> Listed<'a> {
    fn new(row: Row<'a>) -> Self {
        let class = row.choice(column::CLASS);
        Self { key: key(class, row.text(column::NAME)), class, level: row.number(column::LEVEL), row }
    }

    pub fn name(&self) -> &'a str {
        self.row.text(column::NAME)
    }

    pub fn card(&self) -> Card {
        Card::in_row(&self.row)
    }

    /// The card as a row of the group's table.
    pub fn cells(&self) -> Vec<String> {
        self.card().row(self.name(), self.row.text(column::NOTES))
    }

    /// The card as a spell. Its id comes from its key, so a card that is saved twice is kept once.
    pub fn spell(&self) -> Spell {
        let id = Id::parse(&format!("{:012x}", self.key >> 16)).unwrap_or_default();
        let design = Design { card: self.card(), listed: true };
        Spell { note: self.row.text(column::NOTES).into(), ..Spell::new(id, self.name(), design) }
    }
}

/// Every card: the starter list as corrected, then the group's additions.
pub fn all(rules: &HouseRules) -> Vec<Listed<'_>> {
    let mut list: Vec<Listed<'_>> = HouseRules::DEFAULTS.rows(&STARTER).into_iter().map(Listed::new).collect();
    let starters: Vec<u64> = list.iter().map(|starter| starter.key).collect();
    for own in rules.rows(&CARDS).into_iter().map(Listed::new).filter(|own| !own.name().trim().is_empty()) {
        match starters.iter().position(|key| *key == own.key) {
            Some(place) => list[place] = own,
            None => list.push(own),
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

/// The group's own row for that card. A spellbook looks up each of its spells, so this reads no other row in full.
fn own_row<'a>(rules: &'a HouseRules, class: Class, name: &str) -> Option<&'a Vec<String>> {
    let wanted = key(class, name);
    let mut rows = own_rows(rules).iter().filter(|row| row[column::CLASS] == class.name());
    rows.rfind(|row| key(class, &row[column::NAME]) == wanted && !name.trim().is_empty())
}

fn starter(class: Class, name: &str) -> Option<(Card, Provenance)> {
    let wanted = key(class, name);
    let row = STARTER_ROWS.split('\n').find(|row| key(class, row.split('|').next().unwrap_or_default()) == wanted)?;
    let cells: Vec<&str> = row.split('|').collect();
    let card = Card::read(&|column| cells.get(column).copied().unwrap_or_default());
    let provenance = match (cells[column::NAME], class) {
        ("Sleep", _) => UNCONFIRMED,
        (_, Class::FairyTamer) => THIS_EDITION,
        _ => LATER_EDITION,
    };
    (card.class == class).then_some((card, provenance))
}

/// The list's card of that class and name.
pub fn find(rules: &HouseRules, class: Class, name: &str) -> Option<Card> {
    let own = own_row(rules, class, name).map(|row| Card::read(&|column| &row[column]));
    own.or_else(|| starter(class, name).map(|(card, _)| card))
}

/// The card that `spell` is cast from: the list's, if it follows the list and the list has it, or else its own.
pub fn card_of(spell: &Spell, rules: &HouseRules) -> Card {
    let Design { card, listed } = &spell.design;
    listed.then(|| find(rules, card.class, &spell.name)).flatten().unwrap_or_else(|| card.clone())
}

pub fn provenance(name: &str, card: &Card) -> Provenance {
    starter(card.class, name).filter(|(starter, _)| starter == card).map_or(OWN, |(_, provenance)| provenance)
}

/// `rules` with these rows on the list, each in place of any card of its class and name.
pub fn with(rules: &HouseRules, new: Vec<Vec<String>>) -> Result<HouseRules, String> {
    let mut rows = own_rows(rules).to_vec();
    let mut keys: Vec<u64> = rows.iter().map(|row| row_key(row)).collect();
    for row in new {
        let key = row_key(&row);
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
    let row = own_row(rules, spell.design.card.class, &spell.name).filter(|_| spell.design.listed);
    kept.set(&CARDS, Setting::Rows(row.cloned().into_iter().collect()));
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
    let (list, mut examples) = (all(HouseRules::DEFAULTS), Vec::new());
    for &(name, about) in EXAMPLES {
        for listed in list.iter().filter(|listed| listed.name() == name) {
            examples.push(Example { name, about, design: listed.spell().design });
        }
    }
    examples
}

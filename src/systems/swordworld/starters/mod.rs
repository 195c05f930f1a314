//! The cards that come with the app, and where their figures come from.
//!
//! `starters/figures.txt` has a row for each, under the spell list's own columns and then its
//! edition. Saves and links name a card by its place there, so rows may be added only at the end.
//! A row is read in full only when its card is first wanted.

pub(super) mod first_list;
mod lines;

use std::sync::{LazyLock, OnceLock};

pub use self::lines::Line;
use super::card::{self, column};
use super::tables::Class;
use super::{Card, Design, list};
use crate::play::{Choice, Example, Origin};

pub const COUNT: usize = 208;

/// Whom the figures are owed to.
pub const CREDIT: &str = "The spells are Group SNE’s. Their figures come from the fan translators \
    behind hohouyj/SW25_MM and the Sword World Translation Project, and from t4t5u0/sw_tool_prot. \
    The line on each card is our own, written from its name and figures.";

#[derive(Debug)]
pub struct Starter {
    pub(super) place: usize,
    pub(super) key: u64,
    pub name: &'static str,
    pub class: Class,
    pub level: i32,
    row: &'static str,
    card: OnceLock<Card>,
}

fn cells(row: &str) -> Vec<String> {
    row.split('|').map(String::from).collect()
}

impl Starter {
    fn new((place, row): (usize, &'static str)) -> Self {
        let mut cells = row.split('|');
        let [name, class, level] = [(); 3].map(|()| cells.next().unwrap_or_default());
        let class = Class::ALL[card::option(column::CLASS, class)];
        let (key, level) = (list::key(class, name), level.parse().unwrap_or(1));
        Self { place, key, name, class, level, row, card: OnceLock::new() }
    }

    pub fn card(&self) -> &Card {
        self.card.get_or_init(|| Card::read(&cells(self.row)))
    }

    pub fn line(&self) -> &'static Line {
        lines::at(self.place)
    }

    fn provenance(&self) -> Provenance {
        match self.row.rsplit('|').next() {
            Some("2.0") => THIS_EDITION,
            Some("2.5") if self.class == Class::FairyTamer => LATER_FAIRY,
            Some("2.5") => LATER_EDITION,
            _ => UNCONFIRMED,
        }
    }
}

pub fn all() -> &'static [Starter] {
    static ALL: LazyLock<Vec<Starter>> = LazyLock::new(|| {
        let rows = include_str!("figures.txt").lines().skip(1);
        rows.enumerate().map(Starter::new).collect()
    });
    &ALL
}

pub(super) fn with_key(key: u64) -> Option<&'static Starter> {
    all().iter().find(|starter| starter.key == key)
}

/// The gods who grant starter cards, in alphabetical order.
pub fn gods() -> Vec<&'static str> {
    let priestly = all().iter().filter(|starter| starter.class == Class::Priest);
    let gods = priestly.flat_map(|starter| starter.card().god.split('/'));
    let gods: std::collections::BTreeSet<&str> = gods.filter(|god| !god.is_empty()).collect();
    gods.into_iter().collect()
}

/// What the starter card of that `name` does, whatever its class.
pub fn about_named(name: &str) -> &'static str {
    let starter = all().iter().find(|starter| list::same_name(starter.name, name));
    starter.map_or("", |starter| starter.line().about)
}

/// What the starter card of that `name` does, unless `card` has been made into something else.
pub fn about(name: &str, card: &Card) -> &'static str {
    let starter = with_key(list::key(card.class, name));
    starter.filter(|it| it.card().purpose == card.purpose).map_or("", |it| it.line().about)
}

/// Where a card's figures come from.
#[derive(Clone, Copy, Debug)]
pub struct Provenance {
    /// A few words for the card.
    pub words: &'static str,
    /// The mark for its ledger.
    pub origin: Origin,
}

const UNCONFIRMED: Provenance = Provenance {
    words: "Unconfirmed figures",
    origin: Origin::inferred("No source confirms these figures. Check them against your book."),
};
const LATER_EDITION: Provenance = Provenance {
    words: "Figures from edition 2.5",
    origin: Origin::inferred(
        "These figures are confirmed only for edition 2.5. If your book differs, correct the card.",
    ),
};
const LATER_FAIRY: Provenance = Provenance {
    origin: Origin::inferred(
        "These figures are confirmed only for edition 2.5, whose rank for the spell stands in for \
         its level. If your book differs, correct the card.",
    ),
    ..LATER_EDITION
};
const THIS_EDITION: Provenance =
    Provenance { words: "Figures from edition 2.0", origin: Origin::BOOK };
const OWN: Provenance = Provenance { words: "Your group’s figures", origin: Origin::GM };

pub fn provenance(name: &str, card: &Card) -> Provenance {
    let key = list::key(card.class, name);
    // Version 1 gave no card a Target.
    let is_first =
        |first: &Card| first == card || (Card { target: "".into(), ..first.clone() }) == *card;
    let is_same =
        |starter: &&Starter| starter.card() == card || first_list::card(key).is_some_and(is_first);
    with_key(key).filter(is_same).map_or(OWN, Starter::provenance)
}

/// A starter card that is offered as an example.
struct Pick {
    name: &'static str,
    about: &'static str,
}

const EXAMPLES: &[Pick] = &[
    Pick { name: "Energy Bolt", about: "A Sorcerer’s first attack." },
    Pick { name: "Sleep", about: "All or nothing, against Willpower." },
    Pick { name: "Dispel Magic", about: "Your total against the one that cast the spell." },
    Pick { name: "Reaping Slash", about: "Twice the Power of a bolt." },
    Pick { name: "Fireball", about: "Several foes resist one total." },
    Pick { name: "Protection", about: "A Conjurer takes 1 off damage." },
    Pick { name: "Field Protection", about: "A Priest’s ward, which stacks with Protection." },
    Pick { name: "Cure Wounds", about: "Healing, which never scores a critical." },
    Pick { name: "Healing Water", about: "Needs two contracted Gems." },
    Pick { name: "Whisper Heal", about: "Heals Magic Power alone, with no Power roll." },
    Pick { name: "Solid Bullet", about: "Enchant a bullet, then fire it." },
    Pick { name: "Healing Bullet", about: "Shoot a friend better." },
];

pub(super) fn examples() -> Vec<Example<Design>> {
    let example = |&Pick { name, about }: &Pick| {
        let starter = all().iter().find(|starter| starter.name == name)?;
        Some(Example { name, about, design: Design::listed(starter.card().clone(), starter.key) })
    };
    EXAMPLES.iter().filter_map(example).collect()
}

//! The cards that come with the app, and where their figures come from.

use std::sync::LazyLock;

use super::card::column;
use super::list::find;
use super::tables::Class;
use super::{Card, Design};
use crate::play::{Example, HouseRules, Origin};

/// Figures only, as the first cells of each row.
const STARTER_ROWS: &str = "Sleep|Sorcerer|1|5||||Negates\n\
    Energy Bolt|Sorcerer|1|5|Damage|10||Half\n\
    Dispel Magic|Sorcerer|2|3||||Negates|||||||spell\n\
    Reaping Slash|Sorcerer|3|7|Damage|20||Half\n\
    Lightning|Sorcerer|4|7|Damage|20||Half|||||||all in a line\n\
    Blast|Sorcerer|5|6|Damage|30||Half\n\
    Fireball|Sorcerer|6|8|Damage|20||Half|||||||5\n\
    Protection|Conjurer|1|1||||Optional||1\n\
    Spark|Conjurer|1|6|Damage|0||Half|||||||5\n\
    Earth Heal|Conjurer|2|3|Healing|0||Negates\n\
    Create Golem|Conjurer|3|4||||None|||Golem materials\n\
    Field Protection|Priest|1|2||||Cannot||1|||||5\n\
    Cure Wounds|Priest|2|3|Healing|10||Negates\n\
    Force|Priest|3|4|Damage|10||Half\n\
    Cure Heart|Priest|5|5|Healing|30||Negates\n\
    Holy Light|Priest|5|6|Damage|20||Half|||||||15\n\
    Solid Bullet|Artificer|1|1|Damage|20||None|Bullet\n\
    Healing Bullet|Artificer|2|1|Healing|0||None|Bullet\n\
    Grenade|Artificer|5|6|Damage|30||Half|||||||5\n\
    Wind Voice|Fairy Tamer|1|2||||None|||||||15\n\
    Healing Water|Fairy Tamer|1|3|Healing|10||None\n\
    Fairy Wish|Fairy Tamer|1|1||||None\n\
    Whisper Heal|Fairy Tamer|2|4|Healing|||Negates|||||||5\n\
    Wind Guard|Fairy Tamer|2|3||||Negates\n\
    Snare|Fairy Tamer|2|3";

pub(super) static STARTERS: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
    STARTER_ROWS.lines().map(|row| row.split('|').map(String::from).collect()).collect()
});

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
const THIS_EDITION: Provenance =
    Provenance { words: "Figures from edition 2.0", origin: Origin::BOOK };
const OWN: Provenance = Provenance { words: "Your group’s figures", origin: Origin::GM };

pub fn provenance(name: &str, card: &Card) -> Provenance {
    // A copy that gives no Target has no figure of the group's own for it.
    let is_same = |starter: &Card| {
        starter == card || (Card { target: "".into(), ..starter.clone() }) == *card
    };
    match find(HouseRules::DEFAULTS, card.class, name).filter(|starter| is_same(starter.card)) {
        None => OWN,
        Some(starter) if starter.name() == "Sleep" => UNCONFIRMED,
        Some(_) if card.class == Class::FairyTamer => THIS_EDITION,
        Some(_) => LATER_EDITION,
    }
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
        let row = STARTERS.iter().find(|row| row[column::NAME] == name)?;
        Some(Example { name, about, design: Design { card: Card::read(row), listed: true } })
    };
    EXAMPLES.iter().filter_map(example).collect()
}

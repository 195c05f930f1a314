//! The 25 cards that version 1 came with. A spell that was saved from one keeps these figures.

use std::sync::LazyLock;

use crate::systems::swordworld::{Card, list};

/// The first cells of each row.
const ROWS: &str = "Sleep|Sorcerer|1|5||||Negates\n\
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

/// The card with that [`list::key`].
pub fn card(key: u64) -> Option<&'static Card> {
    static CARDS: LazyLock<Vec<(u64, Card)>> = LazyLock::new(|| {
        let rows = ROWS.lines().map(super::cells);
        rows.map(|row| (list::key_of(&row), Card::read(&row))).collect()
    });
    CARDS.iter().find(|(of, _)| *of == key).map(|(_, card)| card)
}

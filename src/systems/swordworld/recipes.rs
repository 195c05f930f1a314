//! The grimoire's ideas that no starter card serves. The cards answer all the others.

use super::Design;
use crate::play::grimoire::{Idea, Lack, Recipe};

pub(super) fn recipe(idea: Idea) -> Option<Recipe<Design>> {
    Recipe::lacking(idea, LACKS)
}

const fn lack(idea: Idea, nearest: Idea, reason: &'static str) -> Lack {
    Lack { idea, reason, nearest }
}

/// Each idea, the nearest that a card does serve, and why.
#[rustfmt::skip]
const LACKS: &[Lack] = &[
    lack(Idea::WallOfFire, Idea::Fireball,
        "No card up to level 6 leaves a fire standing."),
    lack(Idea::WallOfStone, Idea::Shield,
        "No card up to level 6 raises a wall."),
    lack(Idea::Alarm, Idea::SenseMinds,
        "No card up to level 6 keeps watch over a place."),
    lack(Idea::RaiseDead, Idea::Heal,
        "No card up to level 6 brings the dead back to life."),
    lack(Idea::Flight, Idea::FeatherFall,
        "Up to level 6 a caster can float, but can fly only in the shape of a pigeon."),
    lack(Idea::SpeakWithDead, Idea::Tongues,
        "No card up to level 6 speaks with the dead."),
    lack(Idea::Illusion, Idea::Disguise,
        "No card up to level 6 makes an image out of nothing."),
    lack(Idea::ReadThoughts, Idea::SenseMinds,
        "No card up to level 6 reads a mind."),
    lack(Idea::Command, Idea::Charm,
        "No card up to level 6 makes a person obey."),
    lack(Idea::Mend, Idea::Heal,
        "The cards up to level 6 mend people, but not objects."),
    lack(Idea::Shatter, Idea::Unlock,
        "No card up to level 6 is made to break objects."),
    lack(Idea::UnseenHand, Idea::Summon,
        "No card up to level 6 moves an object from afar."),
    lack(Idea::ShapeEarth, Idea::Entangle,
        "Up to level 6 the earth can trap a foe, but not be shaped."),
    lack(Idea::Teleport, Idea::Haste,
        "No card up to level 6 teleports."),
];

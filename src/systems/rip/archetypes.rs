//! Casters who are ready to play. They are ours, and spend our own budgets to the last level.

use super::tables::{Magic, Skill};
use super::{Caster, examples, recipes};
use crate::play::{Archetype, Choice, Strength};

/// How many spells a caster of each strength has prelearned.
const PRELEARNED: [usize; 3] = [2, 4, 6];

struct Sheet {
    /// Sorcery, Mana Control and Ritual.
    skills: [i32; 3],
    /// Primal, Force, Nature, Elemental, Mind and Dark.
    magics: [i32; 6],
    will_power: i32,
}

const fn sheet(skills: [i32; 3], magics: [i32; 6], will_power: i32) -> Sheet {
    Sheet { skills, magics, will_power }
}

/// The caster at that `strength`, who has prelearned the first of `spells` that they can cast.
fn build(sheets: &[Sheet; 3], spells: &[&str], strength: Strength) -> Caster {
    let (mut caster, sheet) = (Caster::blank(), &sheets[strength.index()]);
    for (&skill, level) in Skill::ALL.iter().zip(sheet.skills) {
        caster.skills[skill].set(level);
    }
    for (&magic, level) in Magic::ALL.iter().zip(sheet.magics) {
        caster.magics[magic].set(level);
    }
    caster.will_power.set(sheet.will_power);
    let known = spells
        .iter()
        .filter_map(|name| examples::named(name).or_else(|| recipes::named(name)))
        .filter(|spell| spell.design.parts.iter().all(|part| caster.can_use(part)));
    caster.prelearned = known.take(PRELEARNED[strength.index()]).collect();
    caster
}

macro_rules! archetype {
    ($name:literal, $about:literal, $spells:expr, $sheets:expr $(,)?) => {
        Archetype {
            name: $name,
            about: $about,
            spells: &$spells,
            build: |strength, _| build(&$sheets, &$spells, strength),
        }
    };
}

/// Each spell costs 4 or less, so that it works on the four dice that a new caster draws.
pub(super) const ALL: &[Archetype<Caster>] = &[
    archetype!(
        "Elementalist",
        "Throws fire and lightning, and makes light.",
        ["Lightning bolt", "Fire bolt", "Arrow ward", "Cold flame", "Simple Counter", "Ice shard"],
        [
            sheet([2, 2, 1], [1, 1, 0, 2, 0, 0], 0),
            sheet([3, 2, 1], [2, 2, 0, 3, 1, 0], 0),
            sheet([3, 3, 2], [3, 3, 0, 4, 2, 0], 1),
        ],
    ),
    archetype!(
        "Hedge witch",
        "Heals, commands plants, and is sure in a ritual.",
        ["Close wounds", "Grasping roots", "Cat’s eyes", "Sense minds", "Fire bolt", "Calm"],
        [
            sheet([2, 2, 2], [0, 0, 2, 0, 1, 0], 0),
            sheet([2, 2, 2], [1, 0, 3, 2, 2, 0], 1),
            sheet([3, 3, 3], [2, 0, 4, 3, 2, 0], 1),
        ],
    ),
    archetype!(
        "Mesmerist",
        "Bends wills, reads thoughts and shows what is not there.",
        ["Command", "Terror", "Guarded mind", "Read thoughts", "False face", "Simple Counter"],
        [
            sheet([2, 2, 1], [1, 0, 0, 0, 2, 1], 1),
            sheet([3, 2, 1], [2, 1, 0, 0, 3, 2], 2),
            sheet([3, 3, 2], [3, 2, 0, 0, 4, 3], 2),
        ],
    ),
    archetype!(
        "Spellbreaker",
        "Stops other casters, and fights with unseen force.",
        ["Force blast", "Simple Counter", "Arrow ward", "Sense magic", "Counter Drain", "Unlock"],
        [
            sheet([2, 2, 1], [2, 2, 0, 0, 0, 0], 0),
            sheet([3, 3, 1], [3, 3, 0, 0, 1, 0], 1),
            sheet([3, 3, 2], [4, 4, 0, 2, 2, 0], 2),
        ],
    ),
    archetype!(
        "Cultist",
        "Burns, weakens and terrifies, and makes a ready enemy.",
        ["Fire bolt", "Sap strength", "Terror", "Command", "Blast a spell", "Guarded mind"],
        [
            sheet([1, 2, 1], [0, 0, 0, 2, 1, 2], -1),
            sheet([2, 2, 2], [1, 0, 0, 2, 2, 3], 0),
            sheet([3, 3, 3], [2, 0, 0, 2, 3, 4], 1),
        ],
    ),
];

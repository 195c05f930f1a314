//! Mages who are ready to play. They are ours, and are built to the house budget.

use super::recipes::ROWS;
#[allow(clippy::enum_glob_use, reason = "the table is a list of Titans")]
use super::titans::Titan::{self, *};
use super::{Advantage, Caster, Sheet, Trait};
use crate::play::{Archetype, Choice, Strength};

/// What all archetypes of one [`Strength`] have.
struct Rank {
    iq: i32,
    magery: i32,
    /// DX and HT.
    body: i32,
    /// The skill with each of their Titans, in order.
    titans: &'static [i32],
    /// Arcane Language or Rune Lore.
    style: i32,
    extra_mp: i32,
    /// How many of their spells they know the words for.
    spells: usize,
}

const RANKS: [Rank; 3] = [
    Rank { iq: 12, magery: 2, body: 10, titans: &[16, 15], style: 17, extra_mp: 0, spells: 6 },
    Rank { iq: 13, magery: 3, body: 11, titans: &[18, 17, 16], style: 19, extra_mp: 1, spells: 9 },
    Rank {
        iq: 15,
        magery: 3,
        body: 12,
        titans: &[22, 20, 19, 18],
        style: 21,
        extra_mp: 4,
        spells: 12,
    },
];

/// What sets an archetype apart.
struct Calling {
    titans: [Titan; 4],
    style: Trait,
    /// What a master has.
    advantage: Advantage,
    /// Names from the grimoire, in the order in which their words are learned.
    spells: &'static [&'static str],
}

const FIRE_MAGE: Calling = Calling {
    titans: [Ifrit, Rarel, Ramuh, Jormungand],
    style: Trait::Language,
    advantage: Advantage::Archmage,
    spells: &[
        "Fire bolt",
        "Fire burst",
        "Wall of fire",
        "Kindle",
        "Shield",
        "Light",
        "Lightning",
        "Keen blade",
        "Force blast",
        "Ward off the elements",
        "Spell ward",
        "Stone skin",
    ],
};

const HEALER: Calling = Calling {
    titans: [Asura, Jormungand, Folix, Hades],
    style: Trait::Language,
    advantage: Advantage::Quiet,
    spells: &[
        "Heal wounds",
        "Purge sickness",
        "Shield",
        "Break curse",
        "Spell ward",
        "Mend",
        "Strength",
        "Stone skin",
        "Calm",
        "Call back the dead",
        "Banish",
        "Wings",
    ],
};

const SEER: Calling = Calling {
    titans: [Sention, Cognos, Saphriel, Muse],
    style: Trait::Language,
    advantage: Advantage::Quiet,
    spells: &[
        "Read thoughts",
        "Sense minds",
        "Sense magic",
        "Far sight",
        "Find",
        "Tongues",
        "Invisibility",
        "Illusion",
        "Night sight",
        "Charm",
        "Forget",
        "Terror",
    ],
};

const RUNE_CARVER: Calling = Calling {
    titans: [Terrato, Taramis, Sylph, Amagon],
    style: Trait::RuneLore,
    advantage: Advantage::Subtle,
    spells: &[
        "Stone skin",
        "Shatter",
        "Unseen hand",
        "Unlock",
        "Teleport",
        "Shield",
        "Gust of wind",
        "Shape stone",
        "Feather fall",
        "Dispel magic",
        "Spell ward",
        "Fog",
    ],
};

const CULTIST: Calling = Calling {
    titans: [Rarel, Scylla, Hades, Ifrit],
    style: Trait::Language,
    advantage: Advantage::Archmage,
    spells: &[
        "Force blast",
        "Hold fast",
        "Weaken",
        "Terror",
        "Command",
        "Fire bolt",
        "Choking fumes",
        "Darkness",
        "Shield",
        "Fire burst",
        "Sleep",
        "Wall of fire",
    ],
};

pub(super) const ALL: &[Archetype<Caster>] = &[
    Archetype {
        name: "Fire mage",
        about: "Burns foes in Ifrit’s name, often for no MP at all.",
        spells: FIRE_MAGE.spells,
        build: |strength, _| FIRE_MAGE.build(strength),
    },
    Archetype {
        name: "Healer",
        about: "Closes wounds, lifts curses and shields friends.",
        spells: HEALER.spells,
        build: |strength, _| HEALER.build(strength),
    },
    Archetype {
        name: "Seer",
        about: "Reads minds, and finds what is hidden or far away.",
        spells: SEER.spells,
        build: |strength, _| SEER.build(strength),
    },
    Archetype {
        name: "Rune carver",
        about: "Works on stone, locks and distance, with runes and not a word spoken.",
        spells: RUNE_CARVER.spells,
        build: |strength, _| RUNE_CARVER.build(strength),
    },
    Archetype {
        name: "Cultist",
        about: "An enemy for the GM, who batters, binds and terrifies.",
        spells: CULTIST.spells,
        build: |strength, _| CULTIST.build(strength),
    },
];

impl Calling {
    fn build(&self, strength: Strength) -> Caster {
        let rank = &RANKS[strength.index()];
        let mut sheet = Sheet::ordinary();
        for (of, level) in [
            (Trait::Iq, rank.iq),
            (Trait::Will, rank.iq),
            (Trait::Magery, rank.magery),
            (Trait::Dx, rank.body),
            (Trait::Ht, rank.body),
            (Trait::Missile, rank.body + 3),
            (Trait::ExtraMp, rank.extra_mp),
            (self.style, rank.style),
        ] {
            sheet.traits[of].set(level);
        }
        for (&titan, &level) in self.titans.iter().zip(rank.titans) {
            sheet.titans[titan].set(level);
        }
        sheet.advantages[self.advantage] = strength == Strength::Master;
        let known = ROWS.iter().filter(|row| self.spells[..rank.spells].contains(&row.name));
        known.for_each(|row| sheet.learn(row.words));
        Caster::rested(sheet)
    }
}

//! Casters to start from. The magic chapter has none, so all their figures are ours.

use super::components::{Law, Rarity};
use super::matrix::Matrix::{self, Air, Fire, Flesh, Force, Imagery, Mind, Plant, Spirit, Water};
use super::tables::Technique::{
    self, Control, Creation, Destruction, Imbue, Perception, Transformation,
};
use super::{Caster, Sheet, Stock};
use crate::play::{Archetype, Choice, Each, Strength};

/// What an archetype is good at, the best first.
struct Calling {
    techniques: [Technique; 2],
    matrixes: [Matrix; 3],
    /// A common and a rare component for their best Matrix.
    components: [&'static str; 2],
}

/// The figures that every archetype has at one strength.
struct Training {
    /// For the best Technique, the next, and all others.
    techniques: [i32; 3],
    /// For the best Matrix, the next two, and all others.
    matrixes: [i32; 3],
    crafts: i32,
    reasoning: i32,
    willpower: i32,
    wyrding: i32,
    mana_gained: i32,
}

const INTUITION: i32 = 40;

/// A row for each [`Strength`]. They come to 45, 65 and 100 Mana.
const TRAINING: [Training; 3] = [
    Training {
        techniques: [55, 45, 25],
        matrixes: [15, 10, 5],
        crafts: 25,
        reasoning: 60,
        willpower: 50,
        wyrding: 70,
        mana_gained: 0,
    },
    Training {
        techniques: [70, 60, 35],
        matrixes: [25, 20, 10],
        crafts: 40,
        reasoning: 70,
        willpower: 60,
        wyrding: 80,
        mana_gained: 13,
    },
    Training {
        techniques: [85, 75, 50],
        matrixes: [35, 30, 15],
        crafts: 55,
        reasoning: 80,
        willpower: 70,
        wyrding: 90,
        mana_gained: 40,
    },
];

impl Calling {
    fn at(&self, strength: Strength) -> Caster {
        let training = &TRAINING[strength.index()];
        let mut sheet = Sheet {
            mage_gift: true,
            techniques: Each::all(training.techniques[2].into()),
            matrixes: Each::all(training.matrixes[2].into()),
            crafts: Each::all(training.crafts.into()),
            reasoning: training.reasoning.into(),
            willpower: training.willpower.into(),
            wyrding: training.wyrding.into(),
            intuition: INTUITION.into(),
            mana_gained: training.mana_gained.into(),
            ..Sheet::default()
        };
        for (place, &technique) in self.techniques.iter().enumerate() {
            sheet.techniques[technique].set(training.techniques[place]);
        }
        for (place, &matrix) in self.matrixes.iter().enumerate() {
            sheet.matrixes[matrix].set(training.matrixes[place.min(1)]);
        }
        let stock = |name: &str, rarity, count: i32| Stock {
            name: name.into(),
            rarity,
            law: Law::Association,
            matrix: Some(self.matrixes[0]),
            count: count.into(),
        };
        let [common, rare] = self.components;
        let pouch = vec![stock(common, Rarity::Common, 6), stock(rare, Rarity::Rare, 2)];
        let mut caster = Caster { sheet, pouch: pouch.into(), ..Caster::default() };
        caster.refill();
        caster
    }
}

const ELEMENTALIST: Calling = Calling {
    techniques: [Creation, Control],
    matrixes: [Fire, Air, Force],
    components: ["Charcoal", "Sulphur"],
};
const HEALER: Calling = Calling {
    techniques: [Transformation, Imbue],
    matrixes: [Flesh, Water, Plant],
    components: ["Bandage", "Troll’s blood"],
};
const ILLUSIONIST: Calling = Calling {
    techniques: [Destruction, Creation],
    matrixes: [Imagery, Fire, Mind],
    components: ["Mirror shard", "Chameleon skin"],
};
const MENTALIST: Calling = Calling {
    techniques: [Control, Perception],
    matrixes: [Mind, Spirit, Force],
    components: ["Poppy seed", "Owl’s eye"],
};
const CULTIST: Calling = Calling {
    techniques: [Creation, Destruction],
    matrixes: [Force, Air, Flesh],
    components: ["Iron nail", "Lodestone"],
};

pub(super) const ALL: &[Archetype<Caster>] = &[
    Archetype {
        name: "Elementalist",
        about: "Throws fire and lightning, and rides the wind.",
        spells: &["Dart of flame", "Fireball", "Shield", "Flight", "Lightning", "Light"],
        build: |strength, _| ELEMENTALIST.at(strength),
    },
    Archetype {
        name: "Healer",
        about: "Closes wounds, and makes friends tougher and stronger.",
        spells: &["Heal wounds", "Stone skin", "Strength", "Cure sickness", "Beast shape"],
        build: |strength, _| HEALER.at(strength),
    },
    Archetype {
        name: "Illusionist",
        about: "Hides what is there, and shows what is not.",
        spells: &["Invisibility", "Illusion", "Silence", "Blinding flash", "Darkness", "Forget"],
        build: |strength, _| ILLUSIONIST.at(strength),
    },
    Archetype {
        name: "Mentalist",
        about: "Reads minds, commands them, and talks with the dead.",
        spells: &["Command", "Sleep", "Hear thoughts", "Unseen hand", "Speak with the dead"],
        build: |strength, _| MENTALIST.at(strength),
    },
    Archetype {
        name: "Cultist",
        about: "An enemy for the GM, who batters, poisons and terrifies.",
        spells: &["Force blast", "Poison cloud", "Weaken", "Fear", "Shield"],
        build: |strength, _| CULTIST.at(strength),
    },
];

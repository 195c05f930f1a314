//! Casters who are ready to play. Their figures are our own choices, within the house budgets.

use super::Caster;
use super::tables::Class::{Artificer, Conjurer, FairyTamer, Priest, Sorcerer};
use super::tables::{Armour, Class, Feat, Race};
use crate::play::{Archetype, Choice, Strength};

/// A figure for a Novice, a Seasoned caster and a Master.
type ByStrength = [i32; 3];

struct Build {
    race: Race,
    classes: &'static [(Class, ByStrength)],
    marksman: ByStrength,
    intelligence: ByStrength,
    spirit: ByStrength,
    vitality: ByStrength,
    dexterity: ByStrength,
    god: &'static str,
    armour: Armour,
    /// A Novice has the first, and each strength adds the next.
    feats: &'static [Feat],
}

const PLAIN: Build = Build {
    race: Race::Human,
    classes: &[],
    marksman: [0; 3],
    intelligence: [15, 18, 20],
    spirit: [15, 18, 20],
    vitality: [12, 13, 15],
    dexterity: [12; 3],
    god: "",
    armour: Armour::None,
    feats: &[Feat::Targets, Feat::Distance, Feat::Accuracy],
};

/// The points in the one mako stone that each starts with.
const STONE: ByStrength = [3, 5, 10];

impl Build {
    fn at(&self, strength: Strength) -> Caster {
        let at = |figures: ByStrength| figures[strength.index()];
        let mut caster = Caster { armour: self.armour, ..Caster::blank() };
        caster.stones = vec![at(STONE).into()].into();
        let sheet = &mut caster.sheet;
        (sheet.race, sheet.god) = (self.race, self.god.into());
        sheet.marksman.set(at(self.marksman));
        sheet.intelligence.set(at(self.intelligence));
        sheet.spirit.set(at(self.spirit));
        sheet.vitality.set(at(self.vitality));
        sheet.dexterity.set(at(self.dexterity));
        for &feat in self.feats.iter().take(strength.index() + 1) {
            sheet.feats[feat] = true;
        }
        for &(class, levels) in self.classes {
            caster.train(class, at(levels));
        }
        caster.refresh();
        caster
    }
}

const WIZARD: Build = Build {
    race: Race::Tabbit,
    classes: &[(Sorcerer, [2, 4, 6]), (Conjurer, [1, 2, 4])],
    intelligence: [19, 22, 25],
    dexterity: [9; 3],
    ..PLAIN
};

const HEALER: Build = Build {
    classes: &[(Priest, [2, 4, 6]), (Conjurer, [1, 2, 4])],
    spirit: [18, 20, 24],
    god: "Lyphos",
    feats: &[Feat::Targets, Feat::Distance, Feat::Time],
    ..PLAIN
};

const TAMER: Build = Build {
    race: Race::Elf,
    classes: &[(FairyTamer, [2, 5, 6])],
    intelligence: [18, 20, 24],
    spirit: [18, 20, 24],
    vitality: [10, 11, 12],
    ..PLAIN
};

const GUNSLINGER: Build = Build {
    race: Race::Runefolk,
    classes: &[(Artificer, [2, 3, 6])],
    marksman: [1, 3, 5],
    intelligence: [13, 15, 18],
    spirit: [9, 10, 12],
    vitality: [15, 16, 18],
    dexterity: [18, 20, 24],
    armour: Armour::HardLeather,
    feats: &[],
    ..PLAIN
};

const CULTIST: Build = Build {
    race: Race::Nightmare,
    classes: &[(Priest, [2, 4, 6]), (Sorcerer, [1, 2, 4])],
    intelligence: [12, 15, 18],
    spirit: [12, 15, 18],
    god: "Zaargias",
    ..PLAIN
};

pub(super) const ALL: &[Archetype<Caster>] = &[
    Archetype {
        name: "Wizard",
        about: "Strikes from afar, puts foes to sleep and wards friends.",
        spells: &["Energy Bolt", "Sleep", "Protection", "Reaping Slash", "Lightning", "Fireball"],
        build: |strength, _| WIZARD.at(strength),
    },
    Archetype {
        name: "Healer",
        about: "A Priest who keeps the party standing.",
        spells: &["Cure Wounds", "Field Protection", "Protection", "Banish", "Force", "Cure Heart"],
        build: |strength, _| HEALER.at(strength),
    },
    Archetype {
        name: "Fairy Tamer",
        about: "Calls fairies from Gems to burn, shield and mend.",
        spells: &["Fire Bolt", "Whisper Heal", "Stone Guard", "Windcutter", "Flame Arrow"],
        build: |strength, _| TAMER.at(strength),
    },
    Archetype {
        name: "Gunslinger",
        about: "Enchants a bullet for a point or two of MP, then fires it.",
        spells: &["Solid Bullet", "Healing Bullet", "Targeting Sight", "Shock Bomb", "Grenade"],
        build: |strength, _| GUNSLINGER.at(strength),
    },
    Archetype {
        name: "Cultist",
        about: "A dark god’s Priest with some sorcery: an enemy for the GM.",
        spells: &["Energy Bolt", "Fear", "Cure Wounds", "Force", "Paralyze", "Lightning"],
        build: |strength, _| CULTIST.at(strength),
    },
];

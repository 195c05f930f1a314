//! Kinds of caster, ready to play. They are ours, and are built to the house budget.

use super::runes::Common::{
    self, Air, Body, Control, Create, Destroy, Fire, Image, Magic, Mind, Perceive, Plant, Transform,
};
use super::{Attribute, Caster, guided};
use crate::play::{Archetype, Choice, Strength};

const BY_HEART: &[&str] = &["Heal wounds", "Kindle", "Sense magic", "Force blast", "Unlock"];

pub(super) const ALL: &[Archetype<Caster>] = &[
    Archetype {
        name: "Fire mage",
        about: "Throws flame and commands the wind.",
        spells: &["Fire bolt", "Fireball", "Force blast", "Wind shield", "Light", "Kindle"],
        build: |strength, _| {
            runic(strength, [1, 0, 3, 0, 3, 2], [Create, Control, Fire, Air], [Perceive, Magic])
        },
    },
    Archetype {
        name: "Healer",
        about: "Closes wounds, and makes friends stronger and tougher.",
        spells: &["Heal wounds", "Cure sickness", "Strength", "Stone skin", "Haste", "Weaken"],
        build: |strength, _| {
            runic(strength, [2, 2, 1, 1, 1, 2], [Create, Control, Transform, Body], [Plant, Mind])
        },
    },
    Archetype {
        name: "Enchanter",
        about: "Reads minds, bends them, and fools the eye.",
        spells: &["Command", "Read thoughts", "Sense minds", "Charm", "Fear", "Darkness"],
        build: |strength, _| {
            runic(strength, [2, 0, 1, 3, 1, 2], [Perceive, Control, Mind, Image], [Create, Magic])
        },
    },
    Archetype {
        name: "Hedge witch",
        about: "Has less Magic and no runes, but five spells by heart that each take one action.",
        spells: BY_HEART,
        build: |strength, _| hedge_witch(strength),
    },
    Archetype {
        name: "Cultist",
        about: "Curses, terrifies and burns: an enemy for the GM to run.",
        spells: &["Daze", "Weaken", "Fear", "Fire bolt", "Blind", "Command"],
        build: |strength, _| {
            runic(strength, [1, 2, 1, 1, 2, 2], [Destroy, Control, Body, Mind], [Create, Fire])
        },
    },
];

/// The Steps that a strength gives.
struct Steps {
    /// Magic, and the least that a Mental Attribute has.
    magic: i32,
    /// The least that Physique and Senses have.
    body: i32,
    /// In the Skills that the caster lives by.
    major: i32,
    minor: i32,
}

impl Steps {
    fn at(strength: Strength) -> Self {
        match strength {
            Strength::Novice => Self { magic: 4, body: 3, major: 4, minor: 2 },
            Strength::Seasoned => Self { magic: 5, body: 4, major: 6, minor: 3 },
            Strength::Master => Self { magic: 7, body: 5, major: 8, minor: 5 },
        }
    }

    /// An Adept with no Skills, whose Attributes are `above` the least by so many Steps each.
    fn adept(&self, above: [i32; 6]) -> Caster {
        let mut caster = guided::blank();
        caster.sheet.magic.set(self.magic);
        for (&attribute, above) in Attribute::ALL.iter().zip(above) {
            let least = if Attribute::MENTAL.contains(&attribute) { self.magic } else { self.body };
            caster.sheet.attributes[attribute].set(least + above);
        }
        caster
    }
}

fn runic(strength: Strength, above: [i32; 6], major: [Common; 4], minor: [Common; 2]) -> Caster {
    let steps = Steps::at(strength);
    let mut caster = steps.adept(above);
    for (runes, step) in [(&major[..], steps.major), (&minor[..], steps.minor)] {
        for rune in runes {
            _ = caster.sheet.runes.set(rune.name(), step.into());
        }
    }
    caster
}

fn hedge_witch(strength: Strength) -> Caster {
    let steps = Steps::at(strength);
    let mut caster = steps.adept([2, 1, 1, 0, 3, 3]);
    caster.sheet.magic.shift(-1);
    for name in BY_HEART {
        _ = caster.sheet.spells.set(name, steps.major.into());
    }
    caster
}

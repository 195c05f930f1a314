//! The character sheet, and the figures that are derived from it.

use serde::{Deserialize, Serialize};

use super::tables::{Class, Defence, Feat, LAST_LEVEL, Race};
use super::{Card, Total};
use crate::play::{Choice, Each, Int, Ledger, Name, Origin};

pub type Score = Int<0, 99>;
pub type Level = Int<0, 20>;
pub type Points = Int<0, 9999>;

/// Marks what the magic chapter leaves to the rest of the game.
pub const CORE_RULES: Origin = Origin::inferred(
    "From the game’s other chapters, as public dice bots and character sheets agree on them.",
);

/// What a caster has in one class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Training {
    pub level: Level,
    /// In place of the derived figure.
    pub magic_power: Option<Score>,
    pub mp_save: bool,
}

impl Training {
    pub fn magic_power(self, intelligence: Score) -> i32 {
        self.magic_power.map_or(self.level.get() + bonus(intelligence), Int::get)
    }

    pub fn ledger(self, class: Class, intelligence: Score) -> Ledger {
        derived(Total::MagicPower, self.magic_power.map(Int::get), |ledger| {
            ledger.add(&format!("{} level", class.name()), self.level.get());
            ledger.add("Intelligence bonus", bonus(intelligence)).origin(CORE_RULES);
        })
    }
}

fn bonus(score: Score) -> i32 {
    score.get() / 6
}

/// A figure as it is `typed`, or else as `derive` works it out.
fn derived(total: Total, typed: Option<i32>, derive: impl FnOnce(&mut Ledger)) -> Ledger {
    let mut ledger = Ledger::new(total, "");
    match typed {
        Some(typed) => _ = ledger.add("From the sheet", typed),
        None => derive(&mut ledger),
    }
    ledger
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    pub race: Race,
    pub classes: Each<Class, Training>,
    pub marksman: Level,
    /// The highest level in any class not listed here.
    pub other_level: Level,
    pub god: Name,
    pub feats: Each<Feat, bool>,
    pub intelligence: Score,
    pub spirit: Score,
    pub vitality: Score,
    pub dexterity: Score,
    pub typed_mp: Option<Points>,
    pub typed_willpower: Option<Score>,
    pub typed_fortitude: Option<Score>,
}

impl Sheet {
    /// Whether the caster's level in its class reaches the card's, and their god grants it.
    pub fn grants(&self, card: &Card) -> bool {
        card.level.get() <= self.level(card.class) && card.is_granted_by(&self.god)
    }

    pub fn level(&self, class: Class) -> i32 {
        self.classes[class].level.get()
    }

    pub fn has(&self, class: Class) -> bool {
        self.level(class) > 0
    }

    /// The magic classes that the caster has a level in.
    pub fn trained(&self) -> Vec<Class> {
        Class::ALL.iter().copied().filter(|&class| self.has(class)).collect()
    }

    /// In any class, magic or not.
    pub fn highest_level(&self) -> i32 {
        let others = self.marksman.max(self.other_level).get();
        Class::ALL.iter().map(|&class| self.level(class)).fold(others, i32::max)
    }

    pub fn magic_power(&self, class: Class) -> i32 {
        self.classes[class].magic_power(self.intelligence)
    }

    pub fn is_wizard(&self) -> bool {
        self.has(Class::Sorcerer) && self.has(Class::Conjurer)
    }

    /// The classes that the caster has, though their race cannot.
    pub fn barred_classes(&self) -> Vec<Class> {
        Class::ALL
            .iter()
            .copied()
            .filter(|&class| self.has(class) && !self.race.may_be(class))
            .collect()
    }

    /// Whether any class is past the levels that the source chapter covers.
    pub fn is_beyond_the_source(&self) -> bool {
        Class::ALL.iter().any(|&class| self.level(class) > LAST_LEVEL)
    }

    pub fn most_mp(&self) -> Ledger {
        let levels: i32 = Class::ALL.iter().map(|&class| self.level(class)).sum();
        derived(Total::MostMp, self.typed_mp.map(Int::get), |ledger| {
            ledger.add("Spirit", self.spirit.get());
            ledger.add("3 for each caster level", 3 * levels).origin(CORE_RULES);
        })
    }

    pub fn defence(&self, defence: Defence) -> Ledger {
        let derive = |total, typed: Option<Score>, ability, score| {
            derived(total, typed.map(Int::get), |ledger| {
                ledger.add("Highest level", self.highest_level());
                ledger.add(ability, bonus(score)).origin(CORE_RULES);
            })
        };
        match defence {
            Defence::Willpower => {
                derive(Total::Willpower, self.typed_willpower, "Spirit bonus", self.spirit)
            }
            Defence::Fortitude => {
                derive(Total::Fortitude, self.typed_fortitude, "Vitality bonus", self.vitality)
            }
        }
    }

    /// The bonus for firing a gun.
    pub fn accuracy(&self) -> i32 {
        self.marksman.get() + bonus(self.dexterity)
    }
}

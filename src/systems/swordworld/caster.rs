//! A caster: the sheet, what they carry, and what is under way.

use serde::{Deserialize, Serialize};

use super::card::Card;
use super::effects::{self, Effect};
use super::list::same_name;
use super::tables::{Armour, Boon, Class, Defence, Element, Feat, Holding, Race, Stance, gems_at};
use super::{Casting, Spell, Target};
use crate::play::{Choice, Clock, DAY, Each, Int, Ledger, List, Name, Origin};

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
        let level = (&*format!("{} level", class.name()), self.level.get());
        derived(
            "Magic Power",
            self.magic_power.map(Int::get),
            level,
            ("Intelligence bonus", bonus(intelligence)),
        )
    }
}

fn bonus(score: Score) -> i32 {
    score.get() / 6
}

fn derived(
    name: &'static str,
    typed: Option<i32>,
    first: (&str, i32),
    second: (&str, i32),
) -> Ledger {
    let mut ledger = Ledger::new(name, "");
    if let Some(typed) = typed {
        ledger.add("From the sheet", typed);
    } else {
        ledger.add(first.0, first.1);
        ledger.add(second.0, second.1).origin(CORE_RULES);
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
    /// Whether the caster's level in its class reaches the card's.
    pub fn grants(&self, card: &Card) -> bool {
        card.level.get() <= self.level(card.class)
    }

    pub fn level(&self, class: Class) -> i32 {
        self.classes[class].level.get()
    }

    pub fn is_wizard(&self) -> bool {
        self.level(Class::Sorcerer) > 0 && self.level(Class::Conjurer) > 0
    }

    pub fn most_mp(&self) -> Ledger {
        let levels: i32 = Class::ALL.iter().map(|&class| self.level(class)).sum();
        let spirit = ("Spirit", self.spirit.get());
        derived(
            "Maximum MP",
            self.typed_mp.map(Int::get),
            spirit,
            ("3 for each caster level", 3 * levels),
        )
    }

    pub fn defence(&self, defence: Defence) -> Ledger {
        let others = self.marksman.max(self.other_level).get();
        let highest =
            Class::ALL.iter().fold(others, |highest, &class| highest.max(self.level(class)));
        let (typed, ability) = match defence {
            Defence::Willpower => (self.typed_willpower, ("Spirit bonus", bonus(self.spirit))),
            Defence::Fortitude => (self.typed_fortitude, ("Vitality bonus", bonus(self.vitality))),
        };
        derived(defence.name(), typed.map(Int::get), ("Highest level", highest), ability)
    }

    /// The bonus for firing a gun.
    pub fn accuracy(&self) -> i32 {
        self.marksman.get() + bonus(self.dexterity)
    }
}

/// A Gem with a fairy's contract in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gem {
    pub element: Element,
    pub holding: Holding,
    pub cleaned: Clock,
}

impl Gem {
    /// RULING: a Gem left for over a day sleeps until it is cleaned; its contract is not void.
    pub fn is_dormant(self, now: Clock) -> bool {
        self.cleaned.seconds_until(now) > DAY
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gun {
    pub name: Name,
    pub magazine: Int<1, 99>,
    pub loaded: Score,
    pub critical: Int<3, 13>,
}

impl Default for Gun {
    /// The chapter describes no gun, so these are figures to type over.
    fn default() -> Self {
        Self { name: "Gun".into(), magazine: 3.into(), loaded: 3.into(), critical: 10.into() }
    }
}

/// Materials that spells use up, counted in castings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Supply {
    pub name: Name,
    pub count: Points,
}

/// A spell that has been paid for, and has yet to reach the targets in its casting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Underway {
    pub spell: Spell,
    pub casting: Casting,
    pub total: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Caster {
    pub sheet: Sheet,
    pub stance: Each<Stance, bool>,
    pub armour: Armour,
    pub mp: Points,
    /// The points left in each mako stone.
    pub stones: List<Int<1, 99>, 50>,
    pub gems: List<Gem, 20>,
    /// The accessory slots that are free for Gems.
    pub gem_slots: Level,
    /// The first is in hand.
    pub guns: List<Gun, 10>,
    pub spare_bullets: Points,
    pub supplies: List<Supply, 50>,
    pub allies: List<Name, 20>,
    pub effects: List<Effect, 200>,
    pub clock: Clock,
    /// Whether this round's Major Action is spent.
    pub acted: bool,
    /// The magic in the gun.
    pub bullet: Option<Underway>,
    /// A spell whose targets resist behind the GM's screen.
    pub awaiting: Option<Underway>,
    pub double_ones: Points,
    pub experience: Int<0, 9_999_999>,
}

impl Caster {
    pub fn ready_made() -> Self {
        let mut caster = Self {
            mp: 30.into(),
            stones: vec![3.into()].into(),
            gem_slots: 6.into(),
            ..Self::default()
        };
        let sheet = &mut caster.sheet;
        sheet.classes[Class::Sorcerer].level.set(3);
        sheet.classes[Class::Priest].level.set(2);
        (sheet.intelligence, sheet.spirit) = (15.into(), 15.into());
        (sheet.vitality, sheet.dexterity) = (12.into(), 12.into());
        caster.stance[Stance::Implement] = true;
        caster.stance[Stance::Symbol] = true;
        caster
    }

    /// Willpower or Fortitude, with the lasting spells on the caster.
    pub fn defence(&self, defence: Defence) -> Ledger {
        let mut bonus = self.sheet.defence(defence);
        let boon = if defence == Defence::Willpower { Boon::Willpower } else { Boon::Fortitude };
        bonus.add_any(
            "Lasting spells",
            effects::net(&self.effects, Target::CASTER, boon),
            Origin::BOOK,
        );
        bonus
    }

    pub fn is_transformed(&self) -> bool {
        self.sheet.race == Race::Nightmare && self.stance[Stance::AlternateForm]
    }

    pub fn wears(&self, element: Element) -> bool {
        self.gems.iter().any(|gem| {
            gem.element == element && gem.holding == Holding::Worn && !gem.is_dormant(self.clock)
        })
    }

    /// RULING: the Gems that count are the caster's own, worn, awake, and each of a different
    /// element.
    pub fn gems_worn(&self) -> i32 {
        let worn = Element::ALL.iter().filter(|&&element| self.wears(element)).count() as i32;
        let slots = self.gem_slots.get();
        if self.stance[Stance::GemBox] && slots > 0 { worn } else { worn.min(slots) }
    }

    /// Why no contract can be made with a fairy of that element, if none can.
    pub fn contract_barred(&self, element: Element) -> Option<&'static str> {
        let own = || self.gems.iter().filter(|gem| gem.holding != Holding::Borrowed);
        if own().any(|gem| gem.element == element) {
            Some("Each contract must be with a different element.")
        } else if own().count() as i32 >= gems_at(self.sheet.level(Class::FairyTamer)) {
            Some("A Fairy Tamer holds 2 contracts at level 1, 4 at level 2 and 6 from level 3.")
        } else {
            None
        }
    }

    pub fn clean_gems(&mut self) {
        for gem in self.gems.iter_mut() {
            gem.cleaned = self.clock;
        }
    }

    /// The place of those materials among the supplies, if any are left.
    pub fn supply(&self, name: &str) -> Option<usize> {
        self.supplies
            .iter()
            .position(|supply| supply.count.get() > 0 && same_name(&supply.name, name))
    }

    pub fn has_stone(&self, points: i32) -> bool {
        self.stones.iter().any(|stone| stone.get() == points)
    }
}

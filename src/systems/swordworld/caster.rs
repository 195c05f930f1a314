//! A caster: the sheet, what they carry, and what is under way.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::effects::{self, Effect, Net};
use super::list::same_name;
use super::quote::armour_penalty;
use super::sheet::{Level, Points, Score, Sheet};
use super::tables::{
    Armour, Boon, Class, Defence, Element, Holding, Race, Sphere, Stance, Timing, gems_at,
};
use super::{Card, Casting, ROUND, Refusal, Spell, Target};
use crate::play::{
    Choice, Clock, DAY, Each, HouseRules, Int, ItemId, Ledger, List, Name, Origin, follow_maximum,
    words,
};

/// The points that a new mako stone starts from.
pub const USUAL_STONE: i32 = 3;

/// Money, written "G".
pub type Gamels = Int<0, 9_999_999>;

/// A Gem with a fairy's contract in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gem {
    pub element: Element,
    pub holding: Holding,
    pub cleaned: Clock,
}

impl Gem {
    /// RULING (Summoning a Fairy): a Gem left for over a day sleeps until it is cleaned; its
    /// contract is not void.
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

impl Gun {
    pub fn title(&self) -> &str {
        words::name_or(&self.name, "Gun")
    }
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

impl Supply {
    /// The only materials that a starter card uses up.
    pub fn golem() -> Self {
        Self { name: "Golem materials".into(), count: 1.into() }
    }
}

/// The mako stones that have the same points left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoneSize {
    pub points: i32,
    pub count: usize,
}

/// A spell that has been paid for, and has yet to reach the targets in its casting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Underway {
    pub spell: Spell,
    pub casting: Casting,
    pub total: i32,
}

impl Underway {
    /// The name of the target that the GM rules on next.
    fn next_target(&self) -> &str {
        self.casting.targets.first().map_or("", |target| &target.name)
    }

    /// What is said of a bullet that has yet to be fired.
    pub fn in_the_gun(&self) -> String {
        let aimed = match self.next_target().trim() {
            "" => String::new(),
            Target::CASTER => ", aimed at you".into(),
            name => format!(", aimed at {name}"),
        };
        format!("{} is in the gun{aimed}.", self.spell.title())
    }

    /// What the player is to ask the GM next.
    pub fn question(&self) -> String {
        let verb = if self.spell.design.card.is_bullet() { "evade" } else { "resist" };
        let who = match self.next_target() {
            Target::CASTER => format!("you {verb}"),
            Target::NAMELESS => format!("the target {verb}s"),
            name => format!("{name} {verb}s"),
        };
        format!("Ask the GM if {who} {} ({}).", self.spell.title(), words::number(self.total))
    }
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
    /// The accessory slots that are free for Gems and Magispheres.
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
    /// `None` if the player does not count their money here.
    #[serde(default)]
    pub purse: Option<Gamels>,
    /// Gems that have no contract yet.
    #[serde(default)]
    pub spare_gems: Score,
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
        sheet.intelligence.set(15);
        sheet.spirit.set(15);
        sheet.vitality.set(12);
        sheet.dexterity.set(12);
        caster.stance[Stance::Implement] = true;
        caster.stance[Stance::Symbol] = true;
        caster
    }

    /// Keeps MP and each gun's bullets within their maximums, which were as in `before`.
    pub(super) fn follow_maximums(&mut self, before: &Self) {
        let [old_most, most] = [&before.sheet, &self.sheet].map(|sheet| sheet.most_mp().total());
        self.mp.set(follow_maximum(self.mp.get(), old_most, most));
        for (id, gun) in self.guns.with_ids_mut() {
            let old_most = before.guns.item(id).map_or(gun.magazine, |old| old.magazine).get();
            gun.loaded.set(follow_maximum(gun.loaded.get(), old_most, gun.magazine.get()));
        }
    }

    /// Makes them as they are between adventures: rested, unhindered and under no spell.
    pub(super) fn refresh(&mut self) {
        self.mp.set(self.sheet.most_mp().total());
        self.effects.clear();
        self.clean_gems();
        for gun in self.guns.iter_mut() {
            gun.loaded.set(gun.magazine.get());
        }
        for stance in [Stance::Silenced, Stance::Bound, Stance::AlternateForm] {
            self.stance[stance] = false;
        }
    }

    /// The seconds that pass before the dice for `card` are rolled. A Minor Action can follow the
    /// round's Major one, but a bullet needs a round in which it can be fired, and so does a spell
    /// that steadies the aim for just one round.
    pub fn delay(&self, card: &Card) -> i64 {
        let aims = card.duration.get() == 1 && card.bonuses().any(|it| it.boon == Boon::Accuracy);
        let waits = self.acted && (card.timing != Timing::Minor || aims);
        (i64::from(card.casting_rounds.get() - 1) + i64::from(waits)) * ROUND
    }

    /// The total that cast the lasting spell which `target` stands for, if it is known.
    pub(super) fn contested(&self, target: &Target) -> Option<Net> {
        self.effects.item(target.effect?)?.total.map(Net::new)
    }

    /// Willpower or Fortitude, with the lasting spells on the caster.
    pub fn defence(&self, defence: Defence) -> Ledger {
        let mut bonus = self.sheet.defence(defence);
        bonus.add_any(
            "Lasting spells",
            effects::net(&self.effects, Target::CASTER, defence.boon()),
            Origin::BOOK,
        );
        bonus
    }

    pub fn is_transformed(&self) -> bool {
        self.sheet.race == Race::Nightmare && self.stance[Stance::AlternateForm]
    }

    /// What wearing `armour` would do to the check for a card of that `class`.
    pub fn penalty_in(&self, armour: Armour, class: Class, rules: &HouseRules) -> i32 {
        if self.is_transformed() { 0 } else { armour_penalty(armour, class, rules).amount }
    }

    /// The stances that bear on this caster's classes and race, and any others that are set.
    pub fn stances(&self) -> Vec<Stance> {
        let has = |class| self.sheet.has(class);
        let matters = |stance| match stance {
            Stance::Implement | Stance::Bound => has(Class::Sorcerer) || has(Class::Conjurer),
            Stance::Symbol | Stance::Worshippers | Stance::Disfavoured => has(Class::Priest),
            Stance::GemBox => has(Class::FairyTamer),
            Stance::SmallSphere | Stance::MediumSphere | Stance::LargeSphere => {
                has(Class::Artificer)
            }
            Stance::Silenced => true,
            Stance::AlternateForm => self.sheet.race == Race::Nightmare,
        };
        Stance::ALL
            .iter()
            .copied()
            .filter(|&stance| self.stance[stance] || matters(stance))
            .collect()
    }

    pub fn uses_gems(&self) -> bool {
        self.sheet.has(Class::FairyTamer) || !self.gems.is_empty()
    }

    pub fn uses_guns(&self) -> bool {
        self.sheet.has(Class::Artificer) || !self.guns.is_empty()
    }

    pub fn uses_materials(&self) -> bool {
        self.sheet.has(Class::Conjurer) || !self.supplies.is_empty()
    }

    pub fn wears(&self, element: Element) -> bool {
        self.gems.iter().any(|gem| {
            gem.element == element && gem.holding == Holding::Worn && !gem.is_dormant(self.clock)
        })
    }

    /// The accessory slots that Magispheres leave. It is below 0 if they do not all fit.
    pub fn slots_for_gems(&self) -> i32 {
        let spheres = Sphere::Any.served_by().iter().filter(|&&sphere| self.stance[sphere]);
        self.gem_slots.get() - spheres.count() as i32
    }

    /// RULING (Summoning a Fairy): the Gems that count are the caster's own, worn, awake, and each
    /// of a different element.
    pub fn gems_worn(&self) -> i32 {
        let worn = Element::ALL.iter().filter(|&&element| self.wears(element)).count() as i32;
        let slots = self.slots_for_gems().max(0);
        if self.stance[Stance::GemBox] && slots > 0 { worn } else { worn.min(slots) }
    }

    /// Why no contract can be made with a fairy of that element, if none can.
    pub fn contract_barred(&self, element: Element) -> Option<Refusal> {
        let own = || self.gems.iter().filter(|gem| gem.holding != Holding::Borrowed);
        if own().any(|gem| gem.element == element) {
            Some(Refusal::SameElement)
        } else if own().count() as i32 >= gems_at(self.sheet.level(Class::FairyTamer)) {
            Some(Refusal::TooManyContracts)
        } else {
            None
        }
    }

    /// The elements that a contract can be made with.
    pub fn open_contracts(&self) -> Vec<Element> {
        Element::ALL
            .iter()
            .copied()
            .filter(|&element| self.contract_barred(element).is_none())
            .collect()
    }

    pub fn clean_gems(&mut self) {
        for gem in self.gems.iter_mut() {
            gem.cleaned = self.clock;
        }
    }

    pub fn gun_in_hand(&self) -> Option<ItemId> {
        self.guns.ids().first().copied()
    }

    /// Whether a bullet is enchanted, and this round still has the Major Action to fire it.
    pub fn can_fire(&self) -> bool {
        self.bullet.is_some() && !self.acted
    }

    /// Starts the count of double 1s, and of the experience from them, again.
    pub fn reset_experience(&mut self) {
        self.double_ones.set(0);
        self.experience.set(0);
    }

    /// The place of those materials among the supplies, if any are left.
    pub fn supply(&self, name: &str) -> Option<usize> {
        self.supplies
            .iter()
            .position(|supply| supply.count.get() > 0 && same_name(&supply.name, name))
    }

    /// The stones to pay from, the smallest first.
    pub fn stone_sizes(&self) -> Vec<StoneSize> {
        let mut counts = BTreeMap::new();
        for stone in &self.stones {
            *counts.entry(stone.get()).or_default() += 1;
        }
        counts.into_iter().map(|(points, count)| StoneSize { points, count }).collect()
    }

    pub fn has_stone(&self, points: i32) -> bool {
        self.stones.iter().any(|stone| stone.get() == points)
    }
}

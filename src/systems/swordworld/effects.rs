//! Lasting spells, and what they add up to on each person.

use serde::{Deserialize, Serialize};

use super::bonus::{self, Bonus, MoreBonuses};
use super::casting::Modifier;
use super::list::same_name;
use super::tables::Boon;
use super::{Caster, Casting, ROUND, Spell, Target, list};
use crate::play::{Choice, Clock, HouseRules, Int, Lasting, MINUTE, Name, words};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub lasting: Lasting,
    pub on: Name,
    pub bonus: Modifier,
    pub boon: Boon,
    /// Whether it stacks with others of its name.
    pub stacks: bool,
    /// The check that cast it, which dispelling must beat.
    pub total: Option<i32>,
    #[serde(default)]
    pub more_bonuses: MoreBonuses,
}

impl Effect {
    /// Someone else's spell on the caster, for the player to correct. The `builder`'s card is the
    /// likeliest, if it gives a bonus.
    pub fn from_another(builder: &Spell, rules: &HouseRules) -> Self {
        let card = list::card_of(builder, rules);
        let mut effect = Self { on: Target::CASTER.into(), ..Self::default() };
        if card.bonus.get() == 0 {
            effect.lasting.name = "Protection".into();
            effect.bonus.set(1);
        } else {
            effect.lasting.name = builder.name.clone();
            effect.bonus = card.bonus;
            effect.boon = card.boon;
            effect.more_bonuses = card.more_bonuses;
        }
        effect
    }

    pub fn bonuses(&self) -> impl Iterator<Item = Bonus> {
        bonus::all(self.boon, self.bonus, &self.more_bonuses)
    }

    /// "Protection on Wolf".
    pub fn title(&self) -> String {
        format!("{} on {}", self.lasting.name, self.on)
    }

    /// As the Party page lists it, under a name that tells whom it is on.
    pub fn watched(&self) -> Lasting {
        Lasting { name: self.title().as_str().into(), ..self.lasting.clone() }
    }

    /// With `None`, it lasts until it is ended.
    pub fn set_rounds_left(&mut self, rounds: Option<i32>, now: Clock) {
        self.lasting.ends = rounds.map(|rounds| now.after(i64::from(rounds) * ROUND));
    }

    pub fn rounds_left(&self, now: Clock) -> Option<i32> {
        self.lasting.ends.map(|ends| {
            ((now.seconds_until(ends) + ROUND - 1) / ROUND).clamp(0, i32::MAX.into()) as i32
        })
    }

    /// In rounds, while they are few enough to count.
    pub fn time_left(&self, now: Clock) -> String {
        match self.rounds_left(now) {
            Some(rounds) if i64::from(rounds) * ROUND <= 10 * MINUTE => {
                words::count(rounds, "round") + " left"
            }
            _ => self.lasting.time_left(now),
        }
    }
}

/// A sum of bonuses, or the total of a check.
pub type Net = Int<-999, 999>;

/// How lasting spells bear on one cast: the net bonuses on the caster, and any spell that it
/// contests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct InForce {
    pub checks: Net,
    pub accuracy: Net,
    pub magic_power: Net,
    pub damage: Net,
    /// The total that cast the first target, if that is a spell.
    pub contested: Option<Net>,
}

impl InForce {
    /// As they will stand `delay` seconds from now. `None` if none bears on the cast.
    pub fn of(caster: &Caster, casting: &Casting, delay: i64) -> Option<Self> {
        let then = caster.clock.after(delay);
        let is_own = |effect: &&Effect| {
            !effect.lasting.expired(then) && same_name(&effect.on, Target::CASTER)
        };
        let own: Vec<Effect> = caster.effects.iter().filter(is_own).cloned().collect();
        let net = |boon| net(&own, Target::CASTER, boon).into();
        let in_force = Self {
            checks: net(Boon::Checks),
            accuracy: net(Boon::Accuracy),
            magic_power: net(Boon::MagicPower),
            damage: net(Boon::Damage),
            contested: casting.targets.first().and_then(|target| caster.contested(target)),
        };
        (in_force != Self::default()).then_some(in_force)
    }
}

/// The effects that count in place of the one at `index`. RULING (Duplication of Magical Effects):
/// all of one name are kept and the strongest counts, so a weaker one resumes if it outlasts the
/// others.
pub(super) fn outranking(effects: &[Effect], index: usize) -> impl Iterator<Item = &Effect> {
    let effect = &effects[index];
    let outranks = move |&(place, other): &(usize, &Effect)| {
        (other.bonus.get().abs(), index) > (effect.bonus.get().abs(), place)
            && (other.boon, other.stacks) == (effect.boon, false)
            && same_name(&other.on, &effect.on)
            && same_name(&other.lasting.name, &effect.lasting.name)
    };
    effects.iter().enumerate().filter(move |it| !effect.stacks && outranks(it)).map(|(_, it)| it)
}

/// Whether the effect at `index` counts.
pub fn counts(effects: &[Effect], index: usize) -> bool {
    outranking(effects, index).next().is_none()
}

/// The net bonus to `boon` on one person.
pub fn net(effects: &[Effect], on: &str, boon: Boon) -> i32 {
    let applies = |&(index, effect): &(usize, &Effect)| {
        effect.bonuses().any(|bonus| bonus.boon == boon)
            && same_name(&effect.on, on)
            && counts(effects, index)
    };
    let bonuses = effects.iter().enumerate().filter(applies).flat_map(|(_, it)| it.bonuses());
    bonuses.filter(|bonus| bonus.boon == boon).map(|bonus| bonus.amount.get()).sum()
}

/// What is left of `damage` to one person, after the spells that they are under.
pub fn damage_taken(effects: &[Effect], on: &str, damage: i32) -> i32 {
    reduced(damage, net(effects, on, Boon::Reduction))
}

pub(super) fn reduced(damage: i32, reduction: i32) -> i32 {
    if damage > 0 { (damage - reduction).max(0) } else { 0 }
}

/// Each net bonus on one person: "Damage reduction +2 · Evasion −1".
pub fn summary(effects: &[Effect], on: &str) -> String {
    let written = |&boon: &Boon| {
        let net = net(effects, on, boon);
        (net != 0).then(|| format!("{} {}", boon.name(), words::signed(net)))
    };
    Boon::ALL.iter().filter_map(written).collect::<Vec<_>>().join(" · ")
}

/// Everyone who is under an effect, once each.
pub fn people(effects: &[Effect]) -> Vec<&str> {
    let mut people: Vec<&str> = Vec::new();
    for effect in effects {
        if !people.iter().any(|name| same_name(name, &effect.on)) {
            people.push(&effect.on);
        }
    }
    people
}

//! A RIP caster: the sheet, the pool, what leaks have done, and whatever is half cast.

use serde::{Deserialize, Serialize};

use super::cast::Weaving;
use super::counter::Link;
use super::leak::Doubt;
use super::tables::{Duration, Magic, Skill};
use super::{Area, Artifact, Design, Flaw, Level, Mana, Part, Rating, Spell, examples};
use crate::dice::typed::same_name;
use crate::play::{Choice, Clock, Each, Int, Lasting, List, ListFull, MINUTE, Name};

/// How many past prices are recalled for a spell.
const PRECEDENTS_RECALLED: usize = 4;

/// A magic beyond the six, or an innate power.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talent {
    pub name: Name,
    pub level: Level,
    pub innate: bool,
}

impl Talent {
    pub fn new_magic() -> Self {
        Self { name: "New magic".into(), level: 1.into(), innate: false }
    }

    pub fn new_power() -> Self {
        Self { name: "New power".into(), level: 1.into(), innate: true }
    }
}

/// A spell that is still at work. Its duration is a band, so the GM ends it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub lasting: Lasting,
    pub duration: Duration,
    pub began: Clock,
    /// Whether it is a Shield Mind on the caster.
    #[serde(default)]
    pub shields_mind: bool,
}

impl Effect {
    /// The seconds since it was cast.
    pub fn age(&self, now: Clock) -> i64 {
        self.began.seconds_until(now).max(0)
    }

    pub fn probably_over(&self, now: Clock) -> bool {
        self.began.seconds_until(now) >= self.duration.outlasted()
    }
}

/// What a spell cost when it was last cast, for haggling over the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Precedent {
    pub name: Name,
    pub parts: List<Part, 12>,
    pub cost: Mana,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Caster {
    pub skills: Each<Skill, Level>,
    pub magics: Each<Magic, Level>,
    pub talents: List<Talent, 30>,
    pub prelearned: List<Spell, 100>,
    pub artifacts: List<Artifact, 30>,
    pub last_serial: u32,
    pub area: Area,
    pub pool: Mana,
    /// Seconds for which the pool has been held without a test, up to a day.
    pub held: Int<0, 86_400>,
    pub concentrating: bool,
    pub rejection: Int<0, 99>,
    pub disoriented: bool,
    pub damage: Mana,
    pub clock: Clock,
    pub cast_this_turn: bool,
    pub drew_this_turn: bool,
    /// The spell that has its mana and awaits its test.
    pub weaving: Option<Weaving>,
    pub ritual: Option<Weaving>,
    /// The oldest leak that waits for the GM.
    pub doubt: Option<Doubt>,
    /// The mana of the spell that has just failed, in case the GM calls a leak that the dice did
    /// not propose.
    pub failed: Mana,
    pub chain: List<Link, 40>,
    pub effects: List<Effect, 200>,
    pub precedents: List<Precedent, 30>,
    /// Any that wait behind `doubt`.
    #[serde(default)]
    pub later_doubts: List<Doubt, 30>,
    /// The row of the group's table that `area` follows, unless its figures were typed.
    #[serde(default)]
    pub area_name: Name,
    #[serde(default)]
    pub will_power: Rating,
}

impl Caster {
    /// Someone with no magic, in a normal area.
    pub(super) fn blank() -> Self {
        let area = Area { limit: Some(5.into()), ..Area::default() };
        Self { area, area_name: "Normal".into(), ..Self::default() }
    }

    pub(super) fn ready_made() -> Self {
        let mut caster = Self::blank();
        for (skill, level) in [(Skill::Sorcery, 2), (Skill::ManaControl, 2), (Skill::Ritual, 1)] {
            caster.skills[skill].set(level);
        }
        for magic in [Magic::Primal, Magic::Elemental, Magic::Mind] {
            caster.magics[magic].set(2);
        }
        _ = caster.prelearned.add(examples::spell(examples::SIMPLE_COUNTER));
        caster
    }

    /// The same sheet in a normal area, with no mana and no harm.
    pub(super) fn at_rest(self) -> Self {
        let Self { skills, magics, talents, prelearned, will_power, .. } = self;
        Self { skills, magics, talents, prelearned, will_power, ..Self::blank() }
    }

    pub fn skill(&self, skill: Skill) -> i32 {
        self.skills[skill].get()
    }

    /// Their will-power as it stands. RULING (Duration and Power): the game gives no figure for
    /// Shield Mind, and 1 is ours.
    pub fn will(&self) -> i32 {
        self.will_power.get() + i32::from(self.effects.iter().any(|effect| effect.shields_mind))
    }

    /// The caster's level in the magic or innate power that `part` needs.
    pub fn level_for(&self, part: &Part) -> i32 {
        let custom = match part {
            Part::Known(known) => return self.magics[known.row().magic].get(),
            Part::Custom(custom) => custom,
        };
        if let Some(&magic) =
            Magic::ALL.iter().find(|magic| !custom.innate && same_name(magic.name(), &custom.magic))
        {
            return self.magics[magic].get();
        }
        let is_it = |talent: &&Talent| {
            talent.innate == custom.innate && same_name(&talent.name, &custom.magic)
        };
        self.talents.iter().find(is_it).map_or(0, |talent| talent.level.get())
    }

    pub fn can_use(&self, part: &Part) -> bool {
        self.level_for(part) >= part.needs().level
    }

    /// Where `spell` is among the prelearned. RULING (Casting Test): a pattern is its sub-elements,
    /// so under the same name it may be cast at another range, size or duration.
    pub fn learned(&self, spell: &Spell) -> Option<usize> {
        let has_all = |one: &Spell, other: &Spell| {
            other.design.parts.iter().all(|part| one.design.parts.contains(part))
        };
        self.prelearned.iter().position(|known| {
            has_all(known, spell)
                && has_all(spell, known)
                && (known.design == spell.design || same_name(&known.name, &spell.name))
        })
    }

    /// Prelearns `spell`, or forgets it if it is prelearned.
    pub fn toggle_learned(&mut self, spell: &Spell) -> Result<(), ListFull> {
        let Some(place) = self.learned(spell) else {
            return self.prelearned.add(spell.kept::<Flaw>());
        };
        self.prelearned.remove(place);
        Ok(())
    }

    /// Whether Counter would cast `spell` otherwise than it now is. It casts the copy that was
    /// learned, which a change made for one cast must leave alone.
    pub fn can_relearn(&self, spell: &Spell) -> bool {
        self.learned(spell).map(|place| &self.prelearned[place]).is_some_and(|known| {
            (known.design.interrupt || spell.design.interrupt)
                && (known.design != spell.design || known.gm != spell.kept::<Flaw>().gm)
        })
    }

    /// Puts `spell` in place of the copy that was learned.
    pub fn relearn(&mut self, spell: &Spell) {
        if let Some(place) = self.learned(spell) {
            self.prelearned[place] = spell.kept::<Flaw>();
        }
    }

    /// The last few prices of spells that share a sub-element with `design`, the newest first.
    pub fn precedents_for(&self, design: &Design) -> Vec<&Precedent> {
        let alike = |old: &&Precedent| old.parts.iter().any(|part| design.parts.contains(part));
        self.precedents.iter().rev().filter(alike).take(PRECEDENTS_RECALLED).collect()
    }

    /// The Mana Control tests that holding the pool has earned.
    pub fn tests_due(&self) -> i32 {
        if self.pool.get() > 0 { self.held.get() / MINUTE as i32 } else { 0 }
    }

    /// Sets the pool by hand.
    pub fn set_pool(&mut self, mana: Mana) {
        self.take_from_pool(self.pool.get() - mana.get());
    }

    /// Takes all that is in the pool.
    pub(super) fn empty_pool(&mut self) -> i32 {
        self.take_from_pool(self.pool.get())
    }

    /// Takes `mana` from the pool. With its last go the tests that were due, and the concentration
    /// on it.
    pub(super) fn take_from_pool(&mut self, mana: i32) -> i32 {
        self.pool.shift(-mana);
        if mana > 0 && self.pool.get() == 0 {
            self.held.set(0);
            self.concentrating = false;
        }
        mana
    }

    /// What leaks have done, in a few words, if anything.
    pub fn harm(&self) -> Option<String> {
        let amount = |name, amount: i32| (amount > 0).then(|| format!("{name} {amount}"));
        let harms = [
            self.disoriented.then(|| "disoriented".into()),
            amount("rejection", self.rejection.get()),
            amount("damage", self.damage.get()),
        ];
        let harms: Vec<String> = harms.into_iter().flatten().collect();
        (!harms.is_empty()).then(|| harms.join(", "))
    }
}

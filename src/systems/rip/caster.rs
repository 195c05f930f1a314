//! A RIP caster: the sheet, the pool, what leaks have done, and whatever is half cast.

use serde::{Deserialize, Serialize};

use super::cast::Weaving;
use super::counter::Link;
use super::leak::Doubt;
use super::tables::{Duration, Magic, Skill};
use super::{Level, Mana, Part, Spell, examples};
use crate::dice::typed::same_name;
use crate::play::{Choice, Clock, Each, Int, Lasting, List, MINUTE, Name, words};

/// A magic beyond the six, or an innate power.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talent {
    pub name: Name,
    pub level: Level,
    pub innate: bool,
}

/// The mana where the caster stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    /// The most dice in one draw; `None` in a rich area.
    pub limit: Option<Int<0, 99>>,
    pub forced: Int<0, 20>,
    /// The most that it can give a ritual, if the GM has said.
    pub supply: Option<Mana>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Artifact {
    /// Names it as a source of mana, whichever others come and go.
    pub serial: u32,
    pub name: Name,
    pub mana: Mana,
    pub capacity: Option<Mana>,
    /// RULING: a store is drawn from with dice; a source is tapped, with Primal and a Mana Control
    /// test.
    pub tapped: bool,
}

impl Artifact {
    pub fn title(&self) -> &str {
        words::name_or(&self.name, "Artifact")
    }
}

/// A spell that is still at work. Its duration is a band, so the GM ends it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub lasting: Lasting,
    pub duration: Duration,
    pub began: Clock,
}

impl Effect {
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
    pub doubt: Option<Doubt>,
    /// The mana of the spell that has just failed, in case the GM calls a leak that the dice did
    /// not propose.
    pub failed: Mana,
    pub chain: List<Link, 40>,
    pub effects: List<Effect, 200>,
    pub precedents: List<Precedent, 30>,
}

impl Caster {
    /// A blank artifact with a serial of its own, to add to the list.
    pub fn new_artifact(&mut self) -> Artifact {
        self.last_serial = self.last_serial.wrapping_add(1);
        Artifact { serial: self.last_serial, ..Artifact::default() }
    }

    pub(super) fn ready_made() -> Self {
        let mut caster = Self::default();
        for (skill, level) in [(Skill::Sorcery, 2), (Skill::ManaControl, 2), (Skill::Ritual, 1)] {
            caster.skills[skill].set(level);
        }
        for magic in [Magic::Primal, Magic::Elemental, Magic::Mind] {
            caster.magics[magic].set(2);
        }
        caster.area.limit = Some(5.into());
        _ = caster.prelearned.add(examples::spell(0));
        caster
    }

    pub fn skill(&self, skill: Skill) -> i32 {
        self.skills[skill].get()
    }

    /// The caster's level in the magic or innate power that `part` needs.
    pub fn level_for(&self, part: &Part) -> i32 {
        let custom = match part {
            Part::Known(known) => return self.magics[known.row().0].get(),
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
        self.level_for(part) >= part.needs().1
    }

    /// Where `spell` is among the prelearned. RULING: a pattern is its sub-elements, so under the
    /// same name it may be cast at another range, size or duration.
    pub fn learned(&self, spell: &Spell) -> Option<usize> {
        self.prelearned.iter().position(|known| {
            known.design.parts == spell.design.parts
                && (known.design == spell.design || same_name(&known.name, &spell.name))
        })
    }

    /// The Mana Control tests that holding the pool has earned.
    pub fn tests_due(&self) -> i32 {
        if self.pool.get() > 0 { self.held.get() / MINUTE as i32 } else { 0 }
    }

    /// Takes all that is in the pool.
    pub(super) fn empty_pool(&mut self) -> i32 {
        self.take_from_pool(self.pool.get())
    }

    /// Takes `mana` from the pool. With its last go the tests that were due, and the concentration
    /// on it.
    pub fn take_from_pool(&mut self, mana: i32) -> i32 {
        self.pool.shift(-mana);
        if mana > 0 && self.pool.get() == 0 {
            self.held.set(0);
            self.concentrating = false;
        }
        mana
    }

    /// What leaks have done, in a few words.
    pub fn harm(&self) -> String {
        let mut text = String::from(if self.disoriented { "disoriented" } else { "" });
        for (name, amount) in [("rejection", self.rejection.get()), ("damage", self.damage.get())] {
            if amount > 0 {
                words::append(&mut text, ", ", &format!("{name} {amount}"));
            }
        }
        text
    }
}

//! One person in a fight, and what has landed on them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Id, Impact, Int, Lasting, Name, Pool, Watch, words};

/// How many spells a combatant remembers the targets of.
const AIMS: usize = 10;

crate::choices! {
    pub enum Side {
        Party = "Party",
        Enemies = "Enemies",
        Neither = "Neither side",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Person {
    /// A caster who stays on the device when they leave the fight.
    #[default]
    Caster,
    /// A caster who was made for the fight, and goes with it.
    Extra,
    /// Someone who has no sheet.
    Bystander(Name),
}

/// Someone else's lasting spell, or the combatant's own, that is at work on them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enchantment {
    pub by: Id,
    pub spell: Lasting,
}

/// Whom a spell was last aimed at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Aim {
    spell: Id,
    targets: Vec<Id>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Combatant {
    /// For a caster, the id of their record.
    pub id: Id,
    pub person: Person,
    pub side: Side,
    pub hit_points: Option<Int<1, 9999>>,
    pub damage: Int<0, 99_999>,
    /// See [`Target::resistance`](super::Target::resistance).
    pub resistance: Option<Int<-99, 999>>,
    pub dodge: Option<Int<-99, 99>>,
    pub enchantments: Vec<Enchantment>,
    /// Whether they have cast in this round.
    pub has_cast: bool,
    /// The seconds that their casting has taken and the table's clock has yet to count.
    pub ahead: u32,
    /// The spell in hand's is last.
    aims: Vec<Aim>,
    /// Whether their turn has been passed on in this round.
    #[serde(default)]
    pub has_passed: bool,
}

impl Enchantment {
    /// Takes in how the spell stands with its caster, and says whether it is still at work.
    pub fn follow(&mut self, caster: &Watch) -> bool {
        let lasting = || caster.effects.iter().filter(|spell| !spell.expired(caster.clock));
        // A spell that has been lengthened, or kept up past its end, is known by its name alone.
        let may_be_it = |spell: &&Lasting| {
            spell.name == self.spell.name
                && (spell.ends.is_none() || !self.spell.expired(caster.clock))
        };
        let found =
            lasting().find(|spell| self.spell.is(spell)).or_else(|| lasting().rfind(may_be_it));
        found.map(|spell| self.spell.ends = spell.ends).is_some()
    }
}

impl Combatant {
    pub fn new(id: Id, person: Person, side: Side) -> Self {
        Self { id, person, side, ..Self::default() }
    }

    pub fn is_caster(&self) -> bool {
        !matches!(self.person, Person::Bystander(_))
    }

    /// `None` unless the GM has given them hit points.
    pub fn health(&self) -> Option<Pool> {
        let most = self.hit_points?.get();
        Some(Pool { name: "Hit points", left: most - self.damage.get(), most })
    }

    pub fn is_down(&self) -> bool {
        self.health().is_some_and(|health| health.left <= 0)
    }

    /// Whom the spell in hand is aimed at.
    pub fn targets(&self) -> &[Id] {
        self.aims.last().map_or(&[], |aim| &aim.targets)
    }

    /// Whether `spell` is in hand, and aimed at anyone.
    pub fn is_aiming(&self, spell: Id) -> bool {
        self.aims.last().is_some_and(|aim| aim.spell == spell && !aim.targets.is_empty())
    }

    /// Gives them, and those whom they aim at or are under a spell of, any new id that they have
    /// among `ids`.
    pub fn renumber(&mut self, ids: &BTreeMap<Id, Id>) {
        let casters = self.enchantments.iter_mut().map(|on| &mut on.by);
        let targets = self.aims.iter_mut().flat_map(|aim| &mut aim.targets);
        for id in casters.chain(targets).chain([&mut self.id]) {
            *id = ids.get(id).copied().unwrap_or(*id);
        }
    }

    pub(super) fn aim_as(&mut self, other: &Self) {
        self.aims.clone_from(&other.aims);
    }

    pub fn aim_at(&mut self, targets: Vec<Id>) {
        if let Some(aim) = self.aims.last_mut() {
            aim.targets = targets;
        }
    }

    /// Takes `spell` in hand, aimed as it last was.
    pub fn take_up(&mut self, spell: Id) {
        let earlier = self.aims.extract_if(.., |aim| aim.spell == spell).next();
        self.aims.push(earlier.unwrap_or(Aim { spell, targets: Vec::new() }));
        self.aims.drain(..self.aims.len().saturating_sub(AIMS));
    }

    /// Stops aiming at anyone who is not `present`.
    pub fn keep_targets(&mut self, present: &[Id]) {
        for aim in &mut self.aims {
            aim.targets.retain(|target| present.contains(target));
        }
    }

    /// Takes what the caster `by` has done to them. Gives what follows their name in the log.
    pub fn take(&mut self, impact: &Impact, by: Id) -> String {
        let before = self.damage.get();
        let mut news = match impact {
            Impact::Damage(amount) => {
                self.damage.shift(*amount);
                format!("takes {amount} damage")
            }
            Impact::Healing(amount) => {
                self.damage.shift(amount.saturating_neg());
                format!("is healed of {} damage", before - self.damage.get())
            }
            Impact::Lasting(spell) => {
                self.enchantments.push(Enchantment { by, spell: spell.clone() });
                return format!("is under {}", spell.name);
            }
        };
        match self.health().map(|health| health.left) {
            Some(..=0) => news += " and is down",
            Some(left) => news = format!("{news} and has {} left", words::count(left, "hit point")),
            None => {}
        }
        news
    }
}

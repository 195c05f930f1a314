//! Whom a spell is aimed at, and the figures with which each can dodge or resist it.

use serde::{Deserialize, Serialize};

use super::effects::Kind;
#[allow(clippy::enum_glob_use, reason = "the tables are lists of words")]
use super::lexicon::Word::{self, *};
use super::scores::Score;
use super::spell::MOST_TARGETS;
use super::{Caster, Casting, Design, Mark, Target, TitanMagic, Trace, Trait};
use crate::play::{self, Choice, Int, List, Name, SpellOn, Whom};

/// What an intelligent being adds to resist a change of its true name.
const TRUE_NAME_BONUS: i32 = 5;
/// Words that even an ally would not take willingly.
const HOSTILE: &[Word] = &[Noceo, Perdo, Domino, Hostis];
/// Words that work on the mind rather than the body.
const MENTAL: &[Word] = &[Domino, Mensa, Cogito, Intellectus, Manes, Memoria, Nomen, Persona];

/// What may save a target. A figure that is `None` is not rolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guard {
    pub dodge: Option<Int<-99, 99>>,
    /// An attribute plus willpower, before the caster's margin comes off.
    pub resistance: Option<Int<-99, 999>>,
    /// The wards on their card that meet the spell.
    #[serde(default)]
    pub ward: Option<Mark>,
}

/// One target of a cast.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opponent {
    pub name: Name,
    pub guard: Guard,
    pub armour: Option<Int<0, 999>>,
    /// Whether they neither dodge nor resist.
    pub is_willing: bool,
    pub is_caster: bool,
}

/// Those who have been chosen on the Party page, in order.
pub type Opponents = List<Opponent, { MOST_TARGETS as usize }>;

impl Design {
    /// RULING (Alchemical Spells): a potion is drunk, or has already hit, so it is not dodged.
    pub fn can_be_dodged(&self) -> bool {
        (self.is_hurled() || self.target != Target::Place)
            && !self.is_potion()
            && !self.has(Invisibilis)
    }

    /// Hurled damage meets DR instead (Damage Spells).
    pub fn can_be_resisted(&self) -> bool {
        self.target != Target::Place && !self.is_hurled()
    }

    /// Whether it changes a being's true name, rather than only reading or using it.
    pub fn renames(&self) -> bool {
        self.has(Nomen)
            && self.target == Target::Living
            && self.has_any(&[Muto, Creo, Augeo, Integro, Perdo])
    }

    /// Whether it costs more with each target. One that only fills a place does not.
    pub fn counts_targets(&self) -> bool {
        self.target != Target::Place || self.dice.get() > 0
    }

    fn is_hostile(&self) -> bool {
        self.dice.get() > 0 || self.has_any(HOSTILE)
    }
}

impl Guard {
    /// The figures that count against `design`, for a target that is `mindless` or not.
    pub fn against(self, design: &Design, mindless: bool) -> Self {
        let bonus = if design.renames() && !mindless { TRUE_NAME_BONUS } else { 0 };
        let resistance = self.resistance.filter(|_| design.can_be_resisted());
        Self {
            dodge: self.dodge.filter(|_| design.can_be_dodged()),
            resistance: resistance.map(|resistance| (resistance.get() + bonus).into()),
            ward: self.ward.filter(|_| design.counts_targets()),
        }
    }
}

impl Caster {
    /// RULING (Invisible Spells): as in the GURPS of the book's day, it is a quarter of DX + HT,
    /// rounded down.
    pub fn dodge(&self) -> i32 {
        let shift = self.shift(&[Score::Dx, Score::Ht]).total();
        (self.sheet.level(Trait::Dx) + self.sheet.level(Trait::Ht) + shift).div_euclid(4)
    }

    /// RULING (Resistance of Spells; Damage Spells): willpower is how far Will stands above IQ. The
    /// book leaves the attribute to the GM, so we take IQ for a spell on the mind, and HT for
    /// damage and the rest.
    fn resistance_to(&self, design: &Design) -> i32 {
        if design.dice.get() == 0 && design.has_any(MENTAL) {
            self.will()
        } else {
            self.most_hp() + self.will() - self.sheet.level(Trait::Iq)
        }
    }
}

impl Trace {
    /// RULING (Magical Verbs): the book does not say which spells a ward meets. We take those that
    /// share a noun with it, or all of them if it has Vim.
    fn wards_off(&self, design: &Design) -> bool {
        self.protection.wards_off.iter().any(|noun| **noun == *Vim.name() || design.says(noun))
    }
}

impl Opponent {
    fn of(target: &play::Target<TitanMagic>, design: &Design) -> Self {
        let sheet = target.caster.as_ref();
        let is_welcome = target.is_ally || design.effect(Kind::Heal).is_some();
        let resistance = target.resistance.or(sheet.map(|caster| caster.resistance_to(design)));
        Self {
            name: target.name.clone(),
            guard: Guard {
                dodge: target.dodge.or(sheet.map(Caster::dodge)).map(Int::new),
                resistance: resistance.map(Int::new),
                ward: None,
            },
            armour: sheet.map(|caster| caster.shift(&[Score::Armour]).total().into()),
            is_willing: target.is_caster || (is_welcome && !design.is_hostile()),
            is_caster: target.is_caster,
        }
    }
}

impl Casting {
    /// Takes the figures of `targets`. Those typed in the builder stand only if there are none.
    pub(super) fn aim(&mut self, design: &Design, targets: &[play::Target<TitanMagic>]) {
        self.aimed = targets.iter().map(|target| Opponent::of(target, design)).collect();
        if !targets.is_empty() {
            self.guard = Guard::default();
            let is_on_self = targets.iter().any(|target| target.is_caster);
            let armour = design.effect(Kind::Armour).map(|_| Score::Armour);
            (self.raises, self.heals_self) = (self.raises.or(armour).filter(|_| is_on_self), false);
        }
    }

    /// Gives each of `targets` the wards, Dodge and DR of the spells that they are `under`. Only
    /// the best spell on each figure counts.
    pub(super) fn aim_under(
        &mut self,
        design: &Design,
        targets: &[play::Target<TitanMagic>],
        under: &[SpellOn<TitanMagic>],
    ) {
        let typed_armour = self.armour;
        for (position, (target, opponent)) in targets.iter().zip(self.aimed.iter_mut()).enumerate()
        {
            let on_them = under.iter().filter(|on| on.target == position);
            let spells = on_them
                .filter_map(|on| on.by.effects.iter().find(|spell| spell.lasting.is(&on.spell)));
            let wards = spells.clone().filter(|spell| spell.wards_off(design));
            opponent.guard.ward = wards.map(|ward| ward.mark).reduce(Mark::with);
            let nimbler = spells.clone().map(|spell| spell.protection.dodge.get()).max();
            if let Some((dodge, points)) = opponent.guard.dodge.as_mut().zip(nimbler) {
                dodge.shift(points);
            }
            let own =
                target.caster.as_ref().map_or(0, |it| it.shift(&[Score::Armour]).spells.get());
            let best = spells.map(|spell| spell.protection.armour.get()).max().unwrap_or(0);
            if best > own {
                let known = opponent.armour.or(typed_armour).map_or(0, Int::get);
                opponent.armour = Some((known + best - own).into());
            }
        }
    }

    /// Each target of `design`, with only the figures that count against it: those chosen on the
    /// Party page, or else as many as it pays for, all with the figures typed in the builder.
    pub fn opponents(&self, design: &Design) -> Vec<Opponent> {
        let count = design.targets.get();
        let typed = |place| Opponent {
            name: if count > 1 { format!("Target {place}") } else { "The target".into() }
                .as_str()
                .into(),
            guard: self.guard,
            ..Opponent::default()
        };
        let mut opponents = if self.aimed.is_empty() {
            (1..=count).map(typed).collect()
        } else {
            self.aimed.to_vec()
        };
        for opponent in &mut opponents {
            let guard = if opponent.is_willing { Guard::default() } else { opponent.guard };
            opponent.guard = guard.against(design, self.mindless);
            opponent.armour = opponent.armour.or(self.armour);
        }
        opponents
    }

    /// Whose card the opponent at that `position` has, on the Party page. Targets who are only
    /// counted in the builder share one.
    pub(super) fn whom(&self, position: usize) -> Option<Whom> {
        if self.aimed.is_empty() {
            (position == 0).then_some(Whom::Targets)
        } else {
            Some(Whom::Target(position as u32))
        }
    }
}

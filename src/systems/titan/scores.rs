//! The caster's figures as backfires and their own spells have left them, and their wounds.

use serde::{Deserialize, Serialize};

use super::backfires::BACKFIRES;
use super::consequences::Consequence;
use super::effects::Kind;
use super::{Caster, Design, Term, Trait};
use crate::play::{Choice, HouseRules, Int, Line, Operation, Origin, Role, Turn, Whom, words};

crate::choices! {
    /// A figure that a backfire can shift, with the effect by which a spell raises it.
    pub enum Score: effect -> Kind {
        Casting = "Casting rolls" => Kind::Roll,
        Attack = "Attack rolls" => Kind::Roll,
        Iq = "IQ" => Kind::Enhance,
        Dx = "DX" => Kind::Enhance,
        Ht = "HT" => Kind::Enhance,
        Will = "Will" => Kind::Enhance,
        Armour = "DR" => Kind::Armour,
    }
}

/// How far a figure stands from the sheet's.
///
/// RULING (Magical Energy): it is a modifier to rolls, and moves neither the pool of MP nor any
/// limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shift {
    pub backfires: Int<-999, 999>,
    pub spells: Int<0, 999>,
}

impl Shift {
    pub fn total(self) -> i32 {
        self.backfires.get() + self.spells.get()
    }

    /// What it adds to the working of a roll.
    pub(super) fn lines(self, rules: &HouseRules) -> impl Iterator<Item = Line> {
        let parts = [
            ("Your backfires", self.backfires.get(), rules.origin(&BACKFIRES)),
            ("Spells on you", self.spells.get(), Origin::BOOK),
        ];
        parts.into_iter().filter(|(_, amount, _)| *amount != 0).map(|(label, amount, origin)| {
            Line { label: label.into(), operation: Operation::Add(amount), origin }
        })
    }
}

impl Design {
    /// The figures that the spell could raise, if it were cast on its caster.
    pub fn scores(&self) -> Vec<Score> {
        Score::ALL.iter().copied().filter(|score| self.effect(score.effect()).is_some()).collect()
    }
}

impl Caster {
    /// The shifts to `scores`, together. Backfires add up, but only the best spell on each counts.
    pub fn shift(&self, scores: &[Score]) -> Shift {
        let mut shift = Shift::default();
        for backfire in &self.backfires {
            for consequence in Consequence::all_in(&backfire.lasting.note) {
                if let Consequence::Shift(score, by) = consequence
                    && scores.contains(&score)
                {
                    shift.backfires.shift(by);
                }
            }
        }
        for &score in scores {
            let spells = self.effects.iter().filter(|effect| effect.raises == Some(score));
            shift.spells.shift(spells.map(|effect| effect.enhances.get()).max().unwrap_or(0));
        }
        shift
    }

    /// Each figure that is shifted, in a line: "Casting rolls −1, DR +2".
    pub fn shifts(&self) -> String {
        let written = Score::ALL.iter().filter_map(|&score| {
            let by = self.shift(&[score]).total();
            (by != 0).then(|| format!("{} {}", score.name(), words::signed(by)))
        });
        words::joined(written, ", ")
    }

    pub fn will(&self) -> i32 {
        self.sheet.level(Trait::Will) + self.shift(&[Score::Will]).total()
    }

    /// In GURPS a body has as many hit points as HT.
    pub fn most_hp(&self) -> i32 {
        self.sheet.level(Trait::Ht) + self.shift(&[Score::Ht]).total()
    }

    pub fn hp(&self) -> i32 {
        self.most_hp() - self.wounds.get()
    }

    /// "4 of 11 HP".
    pub fn health(&self) -> String {
        format!("{} of {} HP", words::number(self.hp()), words::number(self.most_hp()))
    }

    /// Takes `damage`, or heals if it is negative.
    pub(super) fn wound(&mut self, damage: i32, turn: &mut Turn<'_>) {
        let before = self.hp();
        turn.hurt(Whom::Caster, damage);
        self.wounds.shift(damage);
        if self.hp() != before {
            let [before, after] = [before, self.hp()].map(words::number);
            turn.event_as(Role::Price, &format!("Your HP {before} → {after}"));
        }
    }

    /// Whether a backfire keeps this word from the caster.
    pub fn has_forgotten(&self, term: &Term) -> bool {
        self.backfires.iter().any(|backfire| backfire.forgets.as_deref() == Some(term.name()))
    }

    pub fn can_say(&self, term: &Term) -> bool {
        self.sheet.knows(term) && !self.has_forgotten(term)
    }

    /// The seconds until a caster whom a backfire has knocked out comes round.
    pub fn senseless_for(&self) -> Option<i64> {
        self.wakes.map(|wakes| self.clock.seconds_until(wakes)).filter(|seconds| *seconds > 0)
    }
}

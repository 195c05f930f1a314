//! One roll of a [`Command`](super::Command): its dice, its label, and how it is judged.

use std::ops::Range;

use super::expression::Term;
use super::operator::Operator;
use super::pair::Pair;
use super::pool::Pool;
use super::{Aim, Chance, Dice, Distribution, Expression, FaceError, Roll, Subtotal};

/// An open-ended check that was thrown again and reaches this is more than a success.
const TRANSCENDENT: i32 = 41;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Success,
    Failure,
    AutomaticSuccess,
    AutomaticFailure,
    /// A success of 41 or more on `2d6@c`, after at least one critical.
    Transcendent,
}

impl Verdict {
    pub fn succeeds(self) -> bool {
        !matches!(self, Self::Failure | Self::AutomaticFailure)
    }
}

/// One roll that a line asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub expression: Expression,
    /// What the total has to be.
    pub aim: Option<Aim>,
    /// Whether it is a check at all. `>=?` makes one with no aim.
    pub is_check: bool,
    /// Whether, as a Sword World check, it fails on a first double 1 and succeeds on a double 6.
    pub doubles_settle: bool,
    /// How many times it is rolled.
    pub times: u32,
    /// Whether it began with `S`, which keeps a roll from the other players.
    pub is_secret: bool,
    /// The words before and after it.
    pub label: String,
    /// The roll as it was typed, without its label.
    pub written: String,
    /// Each term that has a tag, and that tag.
    pub(super) tags: Vec<(usize, String)>,
    /// The characters of the line that are the dice, without any test of their total.
    pub(super) place: Range<usize>,
}

/// What one throw of a [`Request`] came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub roll: Roll,
    pub verdict: Option<Verdict>,
    pub subtotals: Vec<Subtotal>,
}

impl Request {
    /// Takes `aim`, unless it has one of its own.
    pub fn aim_for(&mut self, aim: Option<Aim>) {
        self.aim = self.aim.or(aim);
        self.is_check |= aim.is_some();
    }

    /// Rolls it once.
    pub fn roll(&self, dice: &mut dyn Dice) -> Result<Answer, FaceError> {
        let mut results = Vec::new();
        let roll = self.expression.roll_noting(dice, Some(&mut results))?;
        let subtotals = self.expression.subtotals(&results, &self.tags);
        Ok(Answer { verdict: self.verdict(&roll), roll, subtotals })
    }

    fn verdict(&self, roll: &Roll) -> Option<Verdict> {
        let natural: i32 = roll.faces.iter().take(2).map(|face| face.value).sum();
        let went_on = self.doubles_settle && roll.faces.len() > 2;
        Some(match natural {
            _ if !self.is_check => return None,
            2 if self.doubles_settle => Verdict::AutomaticFailure,
            12 if self.doubles_settle => Verdict::AutomaticSuccess,
            _ if !self.aim?.is_met(roll.total) => Verdict::Failure,
            _ if went_on && roll.total >= TRANSCENDENT => Verdict::Transcendent,
            _ => Verdict::Success,
        })
    }

    /// The chance that one roll succeeds, given the `odds` of its expression. `None` if it has no
    /// aim.
    pub fn chance(&self, odds: &Distribution) -> Option<Chance> {
        let aim = self.aim?;
        if !self.doubles_settle {
            return Some(aim.chance(odds));
        }
        let on_double = |face| Some(aim.chance(&self.expression.on_double(face).distribution()?));
        let (lost, won) = (on_double(1)?.get(), 1.0 - on_double(6)?.get());
        Some(Chance::new(aim.chance(odds).get() + (won - lost) / 36.0))
    }

    /// How it was read, as one or two sentences.
    pub fn words(&self) -> String {
        let rolled = self.expression.words();
        let mut words = match self.times {
            1 => rolled[..1].to_uppercase() + &rolled[1..],
            times => format!("{times} separate rolls of {rolled}"),
        };
        let automatic = if self.doubles_settle { "double 1 fails, double 6 succeeds" } else { "" };
        let test = match self.aim {
            Some(aim) if automatic.is_empty() => format!(". The total needs {aim}"),
            Some(aim) => format!(". The total needs {aim} ({automatic})"),
            None if self.is_check && !automatic.is_empty() => format!(". No target ({automatic})"),
            None => String::new(),
        };
        words += &test;
        words + "."
    }
}

impl Expression {
    /// Whether its only dice are Sword World's open-ended pair, or where `may_be_plain` any two
    /// six-sided dice.
    pub(super) fn is_two_dice(&self, may_be_plain: bool) -> bool {
        let dice = |term: &Term| match *term {
            Term::Number(_) | Term::Operator { .. } => Some(0),
            Term::Pair(Pair::OpenEnded(_)) => Some(2),
            Term::Pool(pool) if may_be_plain && pool == Pool::new(pool.count, 6) => {
                Some(pool.count)
            }
            _ => None,
        };
        self.terms.iter().map(dice).sum::<Option<u32>>() == Some(2)
    }

    /// The expression with both of its dice set to `face`. An open-ended pair may still roll on.
    fn on_double(&self, face: i32) -> Self {
        let mut terms = Vec::new();
        for &term in &self.terms {
            match term {
                Term::Pool(pool) => terms.push(Term::Number(face * pool.count as i32)),
                Term::Pair(Pair::OpenEnded(threshold)) => {
                    terms.push(Term::Number(2 * face));
                    if 2 * face >= threshold {
                        terms.extend([term, Term::Operator { operator: Operator::Add, place: 0 }]);
                    }
                }
                _ => terms.push(term),
            }
        }
        Self { terms }
    }
}

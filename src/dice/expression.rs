//! A roll written in dice notation, checked and ready to roll or to work out.

use super::distribution::Effort;
use super::notation::{self, Reader};
use super::operator::{Operator, narrow};
use super::pair::Pair;
use super::pool::Pool;
use super::span::{OPEN, Span};
use super::{Dice, Distribution, FaceError, Fault, NotationError, Power, Roll};

/// The work allowed for one expression's odds: see docs/performance.md for what it comes to in
/// time.
const EFFORT: u64 = 30_000_000;

/// The least and the most that can come up. `None` is an open end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extremes {
    pub least: Option<i32>,
    pub most: Option<i32>,
}

/// One part of an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Term {
    Number(i32),
    Pool(Pool),
    Pair(Pair),
    Power(Power),
    /// Joins the two results before it.
    Operator {
        operator: Operator,
        /// Where it stands in the text.
        place: usize,
    },
}

/// A roll in dice notation that is known to end, to stay within the limits and never to divide by
/// zero.
///
/// ```
/// # use spellwright::dice::{Expression, MyDice};
/// let ability = Expression::parse("4D6 kh3").unwrap();
/// assert_eq!(ability.roll(&mut MyDice::new(&[3, 1, 6, 5])).unwrap().total, 14);
/// assert_eq!(ability.distribution().unwrap().at_least(18).to_string(), "1.6%");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression {
    /// In postfix order.
    pub(super) terms: Vec<Term>,
}

impl Expression {
    /// Reads dice and arithmetic alone, in which every comparison counts dice. For labels, repeats
    /// and tests of the total there is [`Command`](super::Command).
    pub fn parse(text: &str) -> Result<Self, NotationError> {
        let plain = notation::plain(text)?;
        let mut reader = Reader::new(&plain, 0, None);
        reader.read()?;
        Self::checked(reader.terms)
    }

    /// Refuses `terms` that may divide by zero or pass the limit on a total.
    pub(super) fn checked(terms: Vec<Term>) -> Result<Self, NotationError> {
        let expression = Self { terms };
        // Within the other limits, sums alone cannot grow too large.
        let scales = |term: &Term| {
            matches!(
                term,
                Term::Operator { operator: Operator::Multiply | Operator::Divide(_), .. }
            )
        };
        if expression.terms.iter().any(scales) {
            expression.ends(false)?;
            expression.ends(true)?;
        }
        Ok(expression)
    }

    pub fn range(&self) -> Extremes {
        let Span { least, most } = self.ends(true).unwrap_or(Span::ALL);
        Extremes { least: least.try_into().ok(), most: most.try_into().ok() }
    }

    /// The range. Unless `open`, an endless roll is taken to stop where the odds of going on are
    /// under 1e-18.
    fn ends(&self, open: bool) -> Result<Span, NotationError> {
        let mut ranges = Vec::new();
        for term in &self.terms {
            // The most that a run of explosions or criticals is taken to add.
            let far = |per_throw: u32, throws: u32| {
                if open { OPEN } else { i64::from(per_throw) * i64::from(throws) }
            };
            let range = match *term {
                Term::Number(number) => Span::only(number.into()),
                Term::Pool(pool) => {
                    let throws = pool.count * pool.face_count() / pool.outside(pool.explode);
                    pool.range(far(
                        pool.face_count(),
                        2 * throws + 45 * throws.div_ceil(pool.count),
                    ))
                }
                Term::Pair(pair) => pair.range(far(12, 1500)),
                Term::Power(power) => power.range(far(
                    power.most_for_a_throw(),
                    if power.ways_to_go_on() > 21 { 1500 } else { 80 },
                )),
                Term::Operator { operator, place } => {
                    let right: Span = ranges.pop().unwrap_or_default();
                    if operator.divides() && right.meets(Span::only(0)) {
                        return Err(NotationError { place, fault: Fault::DividesByZero });
                    }
                    let range = operator.range(ranges.pop().unwrap_or_default(), right);
                    if !open && range.most.max(-range.least) > notation::MOST_TOTAL {
                        return Err(NotationError { place, fault: Fault::TotalTooLarge });
                    }
                    range
                }
            };
            ranges.push(Span { most: range.most.min(OPEN), ..range });
        }
        Ok(ranges.pop().unwrap_or_default())
    }

    /// Throws the dice from left to right.
    pub fn roll(&self, dice: &mut dyn Dice) -> Result<Roll, FaceError> {
        self.roll_noting(dice, None)
    }

    /// Rolls, and adds the result of each term to `notes`, from which subtotals are worked out.
    pub(super) fn roll_noting(
        &self,
        dice: &mut dyn Dice,
        mut notes: Option<&mut Vec<i32>>,
    ) -> Result<Roll, FaceError> {
        let mut faces = Vec::new();
        let mut results = Vec::new();
        for term in &self.terms {
            let result = match term {
                Term::Number(number) => *number,
                Term::Pool(pool) => pool.throw(dice, &mut faces)?,
                Term::Pair(pair) => pair.throw(dice, &mut faces)?,
                Term::Power(power) => power.throw(dice, &mut faces)?,
                Term::Operator { operator, .. } => {
                    let right = results.pop().unwrap_or(0);
                    narrow(operator.apply(results.pop().unwrap_or(0).into(), i64::from(right)))
                }
            };
            if let Some(notes) = &mut notes {
                notes.push(result);
            }
            results.push(result);
        }
        Ok(Roll { total: results.pop().unwrap_or(0), faces })
    }

    /// The exact odds, or `None` if working them out would hold up the page.
    pub fn distribution(&self) -> Option<Distribution> {
        self.distribution_within(EFFORT)
    }

    /// The exact odds, or `None` if they take more than `effort` steps of about one multiplication.
    pub fn distribution_within(&self, effort: u64) -> Option<Distribution> {
        let effort = &mut Effort(effort);
        let mut results: Vec<Distribution> = Vec::new();
        for term in &self.terms {
            let result = match *term {
                Term::Number(number) => Distribution::constant(number),
                Term::Pool(pool) => pool.try_distribution(effort)?,
                Term::Pair(pair) => pair.try_distribution(effort)?,
                Term::Power(power) => power.try_distribution(effort)?,
                Term::Operator { operator, .. } => {
                    let right = results.pop()?;
                    let left = results.pop()?;
                    let join = |left: &Distribution, right: &Distribution, effort: &mut Effort| {
                        let ends = operator.range(left.listed(), right.listed());
                        let apply = |left: i32, right: i32| {
                            narrow(operator.apply(left.into(), right.into()))
                        };
                        left.try_combine(right, apply, ends, effort)
                    };
                    match operator {
                        Operator::Add => left.try_plus(&right, effort)?,
                        Operator::Subtract => left
                            .try_plus(&join(&Distribution::constant(0), &right, effort)?, effort)?,
                        Operator::Multiply | Operator::Divide(_) => join(&left, &right, effort)?,
                    }
                }
            };
            results.push(result);
        }
        Some(results.pop()?.within(self.ends(true).ok()?))
    }

    /// The Power roll, if that is all that it is.
    pub fn as_power(&self) -> Option<Power> {
        if let [Term::Power(power)] = self.terms[..] { Some(power) } else { None }
    }

    /// Whether a comparison counts dice where no die can meet it, as `2b6>=7` does, or every die
    /// must.
    pub fn has_fixed_count(&self) -> bool {
        let is_fixed = |pool: &Pool| {
            !pool.is_adjusted() && pool.success.is_some_and(|faces| pool.has_all_or_none(faces))
        };
        self.terms.iter().any(|term| matches!(term, Term::Pool(pool) if is_fixed(pool)))
    }
}

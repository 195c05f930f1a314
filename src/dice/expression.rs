//! A roll written in dice notation, checked and ready to roll or to work out.

use std::fmt::Write;

use super::distribution::{Effort, OPEN};
use super::pool::Pool;
use super::{Dice, Distribution, FUDGE, FaceError, Fault, NotationError, Power, notation};

/// The work allowed for one expression's odds: see docs/performance.md for what it comes to in
/// time.
const EFFORT: u64 = 30_000_000;

/// One die as it fell, and what became of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub value: i32,
    /// [`FUDGE`] for a Fudge die.
    pub sides: u32,
    /// Brought one more die, or was half of a critical Power throw.
    pub exploded: bool,
    /// Replaced by a later die.
    pub rerolled: bool,
    pub dropped: bool,
    /// Where dice are counted rather than summed, whether this one counted.
    pub success: Option<bool>,
}

impl Face {
    pub fn new(value: i32, sides: u32) -> Self {
        Self { value, sides, exploded: false, rerolled: false, dropped: false, success: None }
    }

    pub fn counts(&self) -> bool {
        !self.rerolled && !self.dropped
    }
}

/// A result with its working.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roll {
    pub total: i32,
    pub faces: Vec<Face>,
}

impl Roll {
    /// The faces as words, such as `d6 6! 2d 1r 5*`: exploded, dropped, rerolled, and a success.
    /// Past the first 200 it says only how many more there are.
    pub fn working(&self) -> String {
        const WRITTEN: usize = 200;
        let (mut text, mut sides) = (String::new(), None);
        for face in self.faces.iter().take(WRITTEN) {
            if sides.replace(face.sides) != Some(face.sides) {
                _ = if face.sides == FUDGE {
                    write!(text, " dF")
                } else {
                    write!(text, " d{}", face.sides)
                };
            }
            _ = write!(text, " {}", face.value);
            let success = face.success == Some(true);
            for (marked, mark) in
                [(face.exploded, '!'), (face.rerolled, 'r'), (face.dropped, 'd'), (success, '*')]
            {
                if marked {
                    text.push(mark);
                }
            }
        }
        if self.faces.len() > WRITTEN {
            _ = write!(text, " …{}\u{a0}more", self.faces.len() - WRITTEN);
        }
        text.trim_start().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operator {
    /// Division rounds down. Dividing by zero, which a checked expression cannot do, gives 0.
    pub fn apply(self, left: i64, right: i64) -> i64 {
        let exact = match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left.saturating_mul(right),
            Self::Divide => (left * right.signum()).checked_div_euclid(right.abs()).unwrap_or(0),
        };
        exact.clamp(-OPEN, OPEN)
    }

    /// With no zero in a divisor's range, every extreme lies at a corner.
    fn range(self, left: (i64, i64), right: (i64, i64)) -> (i64, i64) {
        let mut range = (OPEN, -OPEN);
        for (left, right) in
            [(left.0, right.0), (left.0, right.1), (left.1, right.0), (left.1, right.1)]
        {
            let corner = self.apply(left, right);
            range = (range.0.min(corner), range.1.max(corner));
        }
        range
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Term {
    Number(i32),
    Pool(Pool),
    Power(Power),
    /// Joins the two results before it. The number is its place in the text.
    Operator(Operator, usize),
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
    terms: Vec<Term>,
}

impl Expression {
    pub fn parse(text: &str) -> Result<Self, NotationError> {
        let expression = Self { terms: notation::read(text)? };
        // Within the other limits, sums alone cannot grow too large.
        if expression
            .terms
            .iter()
            .any(|term| matches!(term, Term::Operator(Operator::Multiply | Operator::Divide, _)))
        {
            expression.ends(false)?;
            expression.ends(true)?;
        }
        Ok(expression)
    }

    /// The least and the most that can come up. `None` is an open end.
    pub fn range(&self) -> (Option<i32>, Option<i32>) {
        let (least, most) = self.ends(true).unwrap_or((-OPEN, OPEN));
        (least.try_into().ok(), most.try_into().ok())
    }

    /// The range. Unless `open`, an endless roll is taken to stop where the odds of going on are
    /// under 1e-18.
    fn ends(&self, open: bool) -> Result<(i64, i64), NotationError> {
        let mut ranges = Vec::new();
        for term in &self.terms {
            let far = |per_throw: u32, throws: u32| {
                if open { OPEN } else { i64::from(per_throw) * i64::from(throws) }
            };
            let range = match *term {
                Term::Number(number) => (number.into(), number.into()),
                Term::Pool(pool) => {
                    let throws = pool.count * pool.face_count() / pool.outside(pool.explode);
                    pool.range(far(
                        pool.face_count(),
                        2 * throws + 45 * throws.div_ceil(pool.count),
                    ))
                }
                Term::Power(power) => power.range(far(
                    power.figure(12) as u32,
                    if power.is_critical(6) { 1500 } else { 80 },
                )),
                Term::Operator(operator, place) => {
                    let right: (i64, i64) = ranges.pop().unwrap_or_default();
                    if operator == Operator::Divide && right.0 <= 0 && right.1 >= 0 {
                        return Err(NotationError { place, fault: Fault::DividesByZero });
                    }
                    let range = operator.range(ranges.pop().unwrap_or_default(), right);
                    if !open && range.1.max(-range.0) > notation::MOST_TOTAL {
                        return Err(NotationError { place, fault: Fault::TotalTooLarge });
                    }
                    range
                }
            };
            ranges.push((range.0, range.1.min(OPEN)));
        }
        Ok(ranges.pop().unwrap_or_default())
    }

    /// Throws the dice from left to right.
    pub fn roll(&self, dice: &mut dyn Dice) -> Result<Roll, FaceError> {
        let mut faces = Vec::new();
        let mut results = Vec::new();
        for term in &self.terms {
            let result = match term {
                Term::Number(number) => *number,
                Term::Pool(pool) => pool.throw(dice, &mut faces)?,
                Term::Power(power) => power.throw(dice, &mut faces)?,
                Term::Operator(operator, _) => {
                    let right = results.pop().unwrap_or(0);
                    narrow(operator.apply(results.pop().unwrap_or(0).into(), i64::from(right)))
                }
            };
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
                Term::Power(power) => power.try_distribution(effort)?,
                Term::Operator(operator, _) => {
                    let (right, left) = (results.pop()?, results.pop()?);
                    let join = |left: &Distribution, right: &Distribution, effort: &mut Effort| {
                        let ends = operator.range(left.listed(), right.listed());
                        let apply = |left: i32, right: i32| {
                            narrow(operator.apply(left.into(), right.into()))
                        };
                        left.try_combine(right, &apply, Some(ends), effort)
                    };
                    match operator {
                        Operator::Add => left.try_plus(&right, effort)?,
                        Operator::Subtract => left
                            .try_plus(&join(&Distribution::constant(0), &right, effort)?, effort)?,
                        Operator::Multiply | Operator::Divide => join(&left, &right, effort)?,
                    }
                }
            };
            results.push(result);
        }
        Some(results.pop()?.within(self.ends(true).ok()?))
    }

    /// Whether a comparison counts dice where no die can meet it, as `2d6>=7` does.
    pub fn counts_nothing(&self) -> bool {
        let never = |pool: &Pool| {
            pool.success.is_some_and(|faces| pool.outside(faces) == pool.face_count())
        };
        self.terms.iter().any(|term| matches!(term, Term::Pool(pool) if never(pool)))
    }
}

fn narrow(value: i64) -> i32 {
    value.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

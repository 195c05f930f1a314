//! The arithmetic that joins the parts of a roll.

use super::span::{OPEN, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide(Rounding),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rounding {
    Down,
    Up,
    /// A half goes away from zero.
    Nearest,
}

impl Rounding {
    fn divide(self, left: i64, right: i64) -> Option<i64> {
        let (left, right) = (left * right.signum(), right.abs());
        match self {
            Self::Down => left.checked_div_euclid(right),
            Self::Up => (left + right - 1).checked_div_euclid(right),
            Self::Nearest => (2 * left + right * left.signum()).checked_div(2 * right),
        }
    }
}

impl Operator {
    pub fn divides(self) -> bool {
        matches!(self, Self::Divide(_))
    }

    /// Dividing by zero, which a checked expression cannot do, gives 0.
    pub fn apply(self, left: i64, right: i64) -> i64 {
        let exact = match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left.saturating_mul(right),
            Self::Divide(rounding) => rounding.divide(left, right).unwrap_or(0),
        };
        exact.clamp(-OPEN, OPEN)
    }

    /// The least and the most that the result can be. A divisor's range never includes zero, so
    /// both come from the ends of the two ranges.
    pub fn range(self, left: Span, right: Span) -> Span {
        let corners = |left| {
            Span::only(self.apply(left, right.least)).including(self.apply(left, right.most))
        };
        corners(left.least).union(corners(left.most))
    }
}

/// The nearest `i32` to `value`.
pub(super) fn narrow(value: i64) -> i32 {
    value.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

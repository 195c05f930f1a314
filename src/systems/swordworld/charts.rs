//! A card's odds laid out to compare: against likely targets, and by the amount that it gives.

use super::odds::{Amount, Attempt};
use super::{Stand, Working};
use crate::dice::{Chance, Power};

/// The most columns in a histogram.
const COLUMNS: i32 = 28;
/// The tail of criticals never ends, so the last column holds it once less than this is left.
const TAIL: f64 = 0.005;

/// The chance of the full effect on a target with that resistance or, for a bullet, Evasion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Against {
    pub figure: i32,
    pub chance: Chance,
}

/// The damage or healing on one target, from 0 up.
#[derive(Clone, Debug, PartialEq)]
pub struct Histogram {
    /// The greatest amount that is told apart from the tail.
    pub last: i32,
    pub columns: Vec<Column>,
}

/// The chance of an amount from `first` until the next column's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column {
    pub first: i32,
    pub weight: f64,
}

impl Working {
    /// Five figures that a target is likely to have, or none if it does not resist.
    pub fn likely_targets(&self) -> Vec<Against> {
        if matches!(self.stand, Stand::Accepts | Stand::Refuses | Stand::Holds(_)) {
            return Vec::new();
        }
        let bullet = self.card.is_bullet();
        // Evasion is a total and not a bonus, so it holds the 7 that two dice average.
        let first =
            (self.attempt.bonus().unwrap_or(0) - 5).clamp(0, 80) + if bullet { 7 } else { 0 };
        let against = |figure| {
            let stand = if bullet { Stand::Evades(figure) } else { Stand::Resists(figure) };
            Against { figure, chance: self.attempt.odds(stand).chance() }
        };
        (first..).step_by(2).take(5).map(against).collect()
    }

    pub fn histogram(&self) -> Histogram {
        let all = self.distribution();
        let mut left = 1.0;
        let end = all.outcomes().iter().find(|(_, weight)| {
            left -= weight;
            left < TAIL
        });
        let last = end.map_or(0, |(value, _)| *value).max(9);
        let width = last / COLUMNS + 1;
        let column = |first| {
            let end = if first + width > last { i32::MAX } else { first + width - 1 };
            Column { first, weight: all.weight_between(first, end) }
        };
        Histogram { last, columns: (0..=last).step_by(width as usize).map(column).collect() }
    }

    /// Whether a feat rolls again, which no command for `BCDice` can do.
    pub fn rerolls(&self) -> bool {
        matches!(self.attempt, Attempt::Twice(_))
            || matches!(self.full, Amount::Rolled(Power { assured: true, .. }))
    }
}

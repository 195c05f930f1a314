//! The chance that a roll reaches a target, or beats another roll.

use super::{Distribution, NEGLIGIBLE};
use crate::dice::Chance;
use crate::dice::span::{OPEN, Span};

impl Distribution {
    pub fn at_least(&self, target: i32) -> Chance {
        self.chance(target.into(), OPEN)
    }

    pub fn at_most(&self, target: i32) -> Chance {
        self.chance(-OPEN, target.into())
    }

    /// The chance of a value from `first` to `last`.
    pub fn between(&self, first: i32, last: i32) -> Chance {
        self.chance(first.into(), last.into())
    }

    /// The chance of a value between `from` and `to`. The rarest values at each end are not listed,
    /// so it is 0 or 1 only if the range says so.
    fn chance(&self, from: i64, to: i64) -> Chance {
        let listed = self.listed();
        let inside = self.range.intersection(Span { least: from, most: to });
        let unlisted = inside.least < listed.least || inside.most > listed.most;
        let mut hits = possible(inside.least <= inside.most && unlisted);
        let mut misses = possible(inside != self.range);
        for &(value, weight) in &self.outcomes {
            if (from..=to).contains(&value.into()) {
                hits += weight;
            } else {
                misses += weight;
            }
        }
        Chance::of(hits, misses)
    }

    /// The chances that this roll is higher than, equal to and lower than an independent one.
    pub fn against(&self, other: &Self) -> [Chance; 3] {
        let higher = self.weight_above(other) + possible(self.range.most > other.range.least);
        let lower = other.weight_above(self) + possible(other.range.most > self.range.least);
        let mut equal =
            self.outcomes.iter().map(|&(value, weight)| weight * other.weight_of(value)).sum();
        // Where the listed values do not even overlap, a tie can only be among those too rare to
        // list.
        equal += possible(!self.listed().meets(other.listed()) && self.range.meets(other.range));
        [
            Chance::of(higher, equal + lower),
            Chance::of(equal, higher + lower),
            Chance::of(lower, higher + equal),
        ]
    }

    fn weight_above(&self, other: &Self) -> f64 {
        let mut sum = 0.0;
        let mut beaten = 0.0;
        let mut rest = &other.outcomes[..];
        for &(value, weight) in &self.outcomes {
            while let [(theirs, their_weight), later @ ..] = rest
                && *theirs < value
            {
                beaten += their_weight;
                rest = later;
            }
            sum += weight * beaten;
        }
        sum
    }
}

/// A weight too small to change any figure, which keeps a possibility from being shown as none.
fn possible(can_happen: bool) -> f64 {
    if can_happen { NEGLIGIBLE } else { 0.0 }
}

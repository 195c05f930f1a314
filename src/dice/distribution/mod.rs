//! Exact odds: every value that a roll can give, with its probability.

mod chances;
mod sums;

pub(super) use sums::add_run;

use super::Average;
use super::span::{OPEN, Span};

/// Weights below this are cut from the ends of a sum. The range still counts their values as
/// possible.
pub(super) const NEGLIGIBLE: f64 = 1e-20;

/// The work that a calculation may still do, in steps of about one multiplication.
pub(super) struct Effort(pub u64);

impl Effort {
    pub fn unlimited() -> Self {
        Self(u64::MAX)
    }

    /// `None` once the work would be too much.
    pub fn spend(&mut self, steps: u64) -> Option<()> {
        self.0 = self.0.checked_sub(steps)?;
        Some(())
    }
}

/// The values that a roll can give, each with its probability.
///
/// The methods here set no limit on their work or their values: text from a user goes through
/// [`Expression`](super::Expression), which does.
///
/// ```
/// # use spellwright::dice::Distribution;
/// let damage = Distribution::dice(2, 6).map(|total| total + 3);
/// assert_eq!(damage.at_least(13).to_string(), "16.7%");
/// assert_eq!(damage.average().to_string(), "10");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    /// In rising order of value.
    outcomes: Vec<(i32, f64)>,
    /// The least and the most that can come up, which may lie past the outcomes worth listing.
    range: Span,
}

impl Default for Distribution {
    /// No outcomes yet: see [`Distribution::add`].
    fn default() -> Self {
        Self { outcomes: Vec::new(), range: Span::EMPTY }
    }
}

impl Distribution {
    pub fn constant(value: i32) -> Self {
        Self::dense(value, &[1.0])
    }

    /// The total of `count` dice.
    pub fn dice(count: u32, sides: u32) -> Self {
        Self::dense(1, &vec![1.0 / f64::from(sides); sides as usize]).times(count)
    }

    /// `weights` holds the probability of `first`, and then of each whole number after it.
    pub(super) fn dense(first: i32, weights: &[f64]) -> Self {
        let mut outcomes = Vec::with_capacity(weights.len());
        let mut value = first;
        for &weight in weights {
            if weight > NEGLIGIBLE {
                outcomes.push((value, weight));
            }
            value = value.wrapping_add(1);
        }
        let mut made = Self { outcomes, range: Span::EMPTY };
        made.range = made.listed();
        made
    }

    /// Adds one more way for `value` to come up.
    pub fn add(&mut self, value: i32, probability: f64) {
        self.insert(value, probability);
    }

    /// Adds `weight` to `value`. Returns how many outcomes had to move to make room, as a measure of
    /// the work.
    fn insert(&mut self, value: i32, weight: f64) -> usize {
        if weight <= 0.0 {
            return 0;
        }
        self.range = self.range.including(value.into());
        let place = self.outcomes.partition_point(|outcome| outcome.0 < value);
        match self.outcomes.get_mut(place) {
            Some(outcome) if outcome.0 == value => {
                outcome.1 += weight;
                0
            }
            _ => {
                self.outcomes.insert(place, (value, weight));
                self.outcomes.len() - place
            }
        }
    }

    /// Adds all of `other`, as a branch that is taken with this `probability`.
    pub fn mix(&mut self, other: &Self, probability: f64) {
        if probability > 0.0 {
            for &(value, weight) in &other.outcomes {
                self.add(value, weight * probability);
            }
            self.range = self.range.union(other.range);
        }
    }

    /// Each value put through `change`. An open end stays open.
    pub fn map(&self, change: impl Fn(i32) -> i32) -> Self {
        let mut mapped = Self::default();
        for &(value, weight) in &self.outcomes {
            mapped.add(change(value), weight);
        }
        let listed = self.listed();
        let mut below = self.range.least < listed.least;
        let mut above = self.range.most > listed.most;
        if (below || above) && change(listed.least as i32) > change(listed.most as i32) {
            std::mem::swap(&mut below, &mut above);
        }
        if below {
            mapped.range.least = -OPEN;
        }
        if above {
            mapped.range.most = OPEN;
        }
        mapped
    }

    /// With `range` as the least and the most that can come up.
    pub(super) fn within(mut self, range: Span) -> Self {
        self.range = range;
        self
    }

    /// The first and last values listed.
    pub(super) fn listed(&self) -> Span {
        match self.outcomes[..] {
            [] => Span::only(0),
            [(only, _)] => Span::only(only.into()),
            [(first, _), .., (last, _)] => Span { least: first.into(), most: last.into() },
        }
    }

    /// Values and their probabilities, in rising order of value. Those under 1e-16 may be missing.
    pub fn outcomes(&self) -> &[(i32, f64)] {
        &self.outcomes
    }

    /// The summed weight of the values from `first` to `last`.
    pub fn weight_between(&self, first: i32, last: i32) -> f64 {
        let start = self.outcomes.partition_point(|&(value, _)| value < first);
        let between = self.outcomes[start..].iter().take_while(|&&(value, _)| value <= last);
        // An empty `sum` of floats is a negative zero.
        between.fold(0.0, |sum, (_, weight)| sum + weight)
    }

    pub fn weight_of(&self, value: i32) -> f64 {
        self.weight_between(value, value)
    }

    pub(super) fn weight(&self) -> f64 {
        self.weight_between(i32::MIN, i32::MAX)
    }

    /// The lowest possible value, or `None` if there is no lowest.
    pub fn least(&self) -> Option<i32> {
        i32::try_from(self.range.least).ok()
    }

    /// The highest possible value, or `None` if there is no highest.
    pub fn most(&self) -> Option<i32> {
        i32::try_from(self.range.most).ok()
    }

    pub fn mean(&self) -> f64 {
        self.outcomes.iter().map(|&(value, weight)| f64::from(value) * weight).sum()
    }

    /// The mean, ready to show.
    pub fn average(&self) -> Average {
        Average(self.mean())
    }
}

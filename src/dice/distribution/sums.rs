//! The odds of rolls that are added together, combined in other ways, or made again and again.
//!
//! Each `try_` method gives `None` if it would take more work than its [`Effort`] allows.

use super::{Distribution, Effort};
use crate::dice::span::{OPEN, Span};

/// An endless tail is carried until less than this is left, so that a thousand dice lose under
/// 1e-12.
const TAIL: f64 = 1e-16;

impl Distribution {
    /// The sum of this roll and an independent one.
    pub fn plus(&self, other: &Self) -> Self {
        self.try_plus(other, &mut Effort::unlimited()).unwrap_or_default()
    }

    /// The sum of `count` such rolls.
    pub fn times(&self, count: u32) -> Self {
        self.try_times(count, &mut Effort::unlimited()).unwrap_or_default()
    }

    pub(in crate::dice) fn try_times(&self, count: u32, effort: &mut Effort) -> Option<Self> {
        let mut sum = if count == 0 { Self::constant(0) } else { self.clone() };
        for to_come in (0..count.saturating_sub(1)).rev() {
            let before = effort.0;
            sum = sum.try_plus(self, effort)?;
            // Later dice cost no less, so a hopeless sum is given up early.
            effort.0.checked_sub((before - effort.0) * u64::from(to_come))?;
        }
        Some(sum)
    }

    /// Dice have long runs of equally likely values. With running totals of one side, a whole run
    /// on the other costs the same as a single value.
    pub(in crate::dice) fn try_plus(&self, other: &Self, effort: &mut Effort) -> Option<Self> {
        let ours = self.listed();
        let theirs = other.listed();
        let ends = ours.plus(theirs);
        let range = self.range.plus(other.range);
        if ends.width() >= 8 * (self.outcomes.len() + other.outcomes.len()) as i64 {
            return Some(self.try_combine(other, i32::saturating_add, ends, effort)?.within(range));
        }
        let width = (ours.width() + 1) as usize;
        effort.spend(4 * ends.width() as u64)?;
        let mut sums = vec![0.0; (ends.width() + 1) as usize];
        let mut weights = vec![0.0; width];
        for &(value, weight) in &self.outcomes {
            weights[(value - ours.least as i32) as usize] = weight;
        }
        let mut rest = &other.outcomes[..];
        while let Some(&(value, weight)) = rest.first() {
            let mut run = 1;
            while rest.get(run) == Some(&(value + run as i32, weight)) {
                run += 1;
            }
            rest = &rest[run..];
            effort.spend((width + run) as u64)?;
            add_run(&mut sums[(value - theirs.least as i32) as usize..], &weights, run, weight);
        }
        Some(Self::dense(ends.least as i32, &sums).within(range))
    }

    /// The odds of `join` applied to this roll and an independent one. `ends` are the least and the
    /// most that it will give.
    pub(in crate::dice) fn try_combine(
        &self,
        other: &Self,
        join: impl Fn(i32, i32) -> i32,
        ends: Span,
        effort: &mut Effort,
    ) -> Option<Self> {
        let pairs = self.outcomes.len() as u64 * other.outcomes.len() as u64;
        effort.spend(6 * pairs)?;
        // A slot for each value is quicker than a sorted list, unless most slots would stay empty.
        let first = ends.least as i32;
        let crowded = ends.width() < (16 * pairs as i64).min(1 << 20);
        let slots = if crowded { ends.width() + 1 } else { 0 };
        effort.spend(slots as u64)?;
        let mut slots = vec![0.0; slots as usize];
        let mut listed = Self::default();
        for &(left, left_weight) in &self.outcomes {
            for &(right, right_weight) in &other.outcomes {
                let value = join(left, right);
                let weight = left_weight * right_weight;
                match slots.get_mut(value.wrapping_sub(first) as usize) {
                    Some(slot) => *slot += weight,
                    None => effort.spend(30 + listed.insert(value, weight) as u64 / 2)?,
                }
            }
        }
        Some(if slots.is_empty() { listed } else { Self::dense(first, &slots) })
    }

    /// The total of a roll that is made over and over until it ends. `self` holds the results that
    /// end it, and `again` those that add and go on, none of them negative. The weights of the two
    /// sum to 1.
    pub(in crate::dice) fn try_after(&self, again: &Self, effort: &mut Effort) -> Option<Self> {
        let Span { least: first, most: last } = self.listed();
        let reach = again.listed().most.max(last - first).max(1) as usize;
        let moves_on = 1.0 - again.weight_of(0);
        let enough = TAIL * self.weight();
        let mut totals = vec![0.0; reach + 1];
        for &(value, weight) in &self.outcomes {
            totals[(value - first as i32) as usize] = weight;
        }
        // Each total, once settled, passes its weight on to those that one more roll can reach.
        let mut settled = 0;
        loop {
            effort.spend(reach as u64 * (4 + 2 * again.outcomes.len() as u64))?;
            totals.resize(settled + 2 * reach, 0.0);
            for place in settled..settled + reach {
                let weight = totals[place] / moves_on;
                for &(value, chance) in &again.outcomes {
                    totals[place + value as usize] += weight * chance;
                }
                totals[place] = weight;
            }
            settled += reach;
            if totals[settled..].iter().sum::<f64>() < enough {
                let most = if again.range.most > 0 { OPEN } else { last };
                let range = Span { least: first, most };
                return Some(Self::dense(first as i32, &totals[..settled]).within(range));
            }
        }
    }
}

/// Adds `weights` times `scale` to `sums`, `run` times over, one place further along each time.
pub(in crate::dice) fn add_run(sums: &mut [f64], weights: &[f64], run: usize, scale: f64) {
    // The same additions are made twice, `run` places apart, so a gap between values comes out as
    // exactly 0.
    let mut entered = 0.0;
    let mut left = 0.0;
    let mut place = 0;
    let sums = &mut sums[..weights.len() + run - 1];
    if run == 1 {
        while place < sums.len() && place < weights.len() {
            sums[place] += weights[place] * scale;
            place += 1;
        }
    }
    while place < sums.len() {
        if place < weights.len() {
            entered += weights[place];
        }
        if place >= run {
            left += weights[place - run];
        }
        sums[place] += (entered - left) * scale;
        place += 1;
    }
}

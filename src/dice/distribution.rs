//! Exact odds: every value that a roll can give, with its probability.

use super::span::{OPEN, Span};
use super::{Average, Chance};

/// Weights below this are cut from the ends of a sum. The range still counts their values as
/// possible.
pub(super) const NEGLIGIBLE: f64 = 1e-20;

/// An endless tail is carried until less than this is left, so that a thousand dice lose under
/// 1e-12.
const TAIL: f64 = 1e-16;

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

    /// The weights of `first` and of each value after it.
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

    /// Returns how many outcomes had to move along.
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

    /// The sum of this roll and an independent one.
    pub fn plus(&self, other: &Self) -> Self {
        self.try_plus(other, &mut Effort::unlimited()).unwrap_or_default()
    }

    /// The sum of `count` such rolls.
    pub fn times(&self, count: u32) -> Self {
        self.try_times(count, &mut Effort::unlimited()).unwrap_or_default()
    }

    pub(super) fn try_times(&self, count: u32, effort: &mut Effort) -> Option<Self> {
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
    pub(super) fn try_plus(&self, other: &Self, effort: &mut Effort) -> Option<Self> {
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

    /// `ends` are the least and the most that `join` will give.
    pub(super) fn try_combine(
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
    pub(super) fn try_after(&self, again: &Self, effort: &mut Effort) -> Option<Self> {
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

    /// It is 0 or 1 only if the range says so, since the rarest values at each end are not listed.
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

/// Adds `weights` times `scale` to `sums`, `run` times over, one place further along each time.
pub(super) fn add_run(sums: &mut [f64], weights: &[f64], run: usize, scale: f64) {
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

//! A roll's odds, grouped for a histogram and a table.

use std::ops::RangeInclusive;

use super::Aim;
use crate::dice::{Chance, Distribution};
use crate::play::words;

const MOST_BARS: i64 = 48;
/// Up to this many bars each have their value beneath.
const LABELLED_BARS: usize = 20;
/// Where the values do not fit a bar each, this much is left off each end.
const UNSEEN_TAIL: f64 = 2e-4;

/// Heights are percentages of the tallest bar, rounded up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistogramBar {
    pub totals: RangeInclusive<i32>,
    /// Where there are many bars, most have none.
    pub label: Option<String>,
    pub height: u32,
    /// The height of the part that meets the aim.
    pub lit: u32,
    /// The height of the roll that it is compared with.
    pub rival: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OddsRow {
    /// "7", or "10 to 14".
    pub totals: String,
    pub exactly: Chance,
    pub or_more: Chance,
    pub or_less: Chance,
}

/// The bars for `odds`, and for a `rival` roll on the same scale. With no `aim`, every bar is lit.
pub fn histogram(
    odds: &Distribution,
    rival: Option<&Distribution>,
    aim: Option<Aim>,
) -> Vec<HistogramBar> {
    let drawn: Vec<&Distribution> = [odds].into_iter().chain(rival).collect();
    let groups = groups(&drawn);
    let weights = |&(first, last): &(i32, i32)| {
        drawn.iter().map(move |odds| odds.weight_between(first, last))
    };
    let tallest = groups.iter().flat_map(weights).fold(0.0, f64::max);
    let height = |odds: &Distribution, first, last| {
        (odds.weight_between(first, last) / tallest * 100.0).ceil() as u32
    };
    let lit = |first: i32, last: i32| {
        let weight = match aim {
            None => odds.weight_between(first, last),
            Some(Aim::AtLeast(target)) => odds.weight_between(first.max(target), last),
            Some(Aim::AtMost(target)) => odds.weight_between(first, last.min(target)),
            Some(Aim::Exactly(target)) => odds.weight_between(first.max(target), last.min(target)),
            Some(Aim::Not(target)) => {
                odds.weight_between(first, last.min(target - 1))
                    + odds.weight_between(first.max(target + 1), last)
            }
        };
        (weight / tallest * 100.0).ceil() as u32
    };
    let every = labels_apart(&groups);
    let bar = |(index, &(first, last)): (usize, &(i32, i32))| HistogramBar {
        totals: first..=last,
        label: (index % every == every / 2).then(|| words::number(first)),
        height: height(odds, first, last),
        lit: lit(first, last),
        rival: rival.map_or(0, |rival| height(rival, first, last)),
    };
    groups.iter().enumerate().map(bar).collect()
}

/// A row for each bar that can come up.
pub fn odds_table(odds: &Distribution) -> Vec<OddsRow> {
    let is_possible = |&(first, last): &(i32, i32)| odds.weight_between(first, last) > 0.0;
    let row = |(first, last)| OddsRow {
        totals: span(Some(first), Some(last)),
        exactly: odds.between(first, last),
        or_more: odds.at_least(first),
        or_less: odds.at_most(last),
    };
    groups(&[odds]).into_iter().filter(is_possible).map(row).collect()
}

/// "5 to 15", or "3 or more". `None` is an open end.
pub(super) fn span(first: Option<i32>, last: Option<i32>) -> String {
    match (first.map(words::number), last.map(words::number)) {
        (Some(first), Some(last)) if first == last => first,
        (Some(first), Some(last)) => format!("{first} to {last}"),
        (Some(first), None) => format!("{first} or more"),
        (None, Some(last)) => format!("{last} or less"),
        (None, None) => "no limit".into(),
    }
}

/// The first and last totals of each bar.
fn groups(drawn: &[&Distribution]) -> Vec<(i32, i32)> {
    let (mut first, mut last) = (i64::MAX, i64::MIN);
    // The values of 3d6*10 are ten apart. Bars of any other width would hold uneven shares of them.
    let mut step = 0;
    for odds in drawn {
        let few = odds.outcomes().len() <= MOST_BARS as usize && odds.most().is_some();
        let mut below = 0.0;
        for &(value, weight) in odds.outcomes() {
            if few || (below + weight > UNSEEN_TAIL && below < 1.0 - UNSEEN_TAIL) {
                (first, last) = (first.min(value.into()), last.max(value.into()));
                let gap = (i64::from(value) - first).max(last - i64::from(value));
                step = greatest_common_divisor(step, gap);
            }
            below += weight;
        }
    }
    let step = step.max(1);
    let width = ((last - first) / step / MOST_BARS + 1) * step;
    let starts = std::iter::successors(Some(first), |start| Some(start + width));
    let group = |start: i64| (start as i32, last.min(start + width - step) as i32);
    starts.take_while(|start| *start <= last).map(group).collect()
}

fn greatest_common_divisor(one: i64, other: i64) -> i64 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

/// How many bars there are to a label, so that the labels fit a phone.
fn labels_apart(groups: &[(i32, i32)]) -> usize {
    let all_within =
        |totals: RangeInclusive<i32>| groups.iter().all(|(first, _)| totals.contains(first));
    if groups.len() <= LABELLED_BARS && all_within(-9..=99) {
        return 1;
    }
    let labels = if all_within(-99_999..=99_999) { 6 } else { 3 };
    groups.len() / labels + 1
}

//! The open-ended d100, and its exact odds.

pub use super::rulings::OpenEnded;
use crate::dice::{Chance, Dice, FaceError};

/// A total under this is a critical failure in a ritual, and probably a fumble anywhere else.
pub const LOWEST_SAFE_TOTAL: i32 = 1;

/// How far the odds follow a run of high dice. Past it, the chance is under 1e-26 and is taken as
/// that.
const LONGEST_RUN: i32 = 2000;

fn repeats(face: i32) -> bool {
    face >= 96
}

/// What a first die does to the dice that follow: adds them, subtracts them, or needs none.
fn direction(first: i32, open: OpenEnded) -> i32 {
    match first {
        _ if repeats(first) => 1,
        ..=5 if open == OpenEnded::BothWays => -1,
        _ => 0,
    }
}

/// Rolls the open-ended d100.
pub fn d100(dice: &mut dyn Dice, open: OpenEnded) -> Result<i32, FaceError> {
    let mut total = dice.sum(1, 100)?;
    let direction = direction(total, open);
    let mut again = direction != 0;
    while again {
        let face = dice.sum(1, 100)?;
        total += direction * face;
        again = repeats(face);
    }
    Ok(total)
}

/// Two weights, out of 100.
struct Split {
    reaches: f64,
    short: f64,
}

/// The odds of the open-ended d100.
pub struct Odds {
    open: OpenEnded,
    /// For each `n`, the chance that the dice after the first add up to `n` or more. It grows as it
    /// is needed.
    run: Vec<f64>,
}

impl Odds {
    pub fn new(open: OpenEnded) -> Self {
        Self { open, run: vec![1.0] }
    }

    fn run_reaches(&mut self, least: i32) -> f64 {
        let least = least.clamp(0, LONGEST_RUN) as usize;
        for n in self.run.len() as i32..=least as i32 {
            let stopping = (96 - n).max(0);
            let going_on: f64 = (96..=100).map(|face| self.run[(n - face).max(0) as usize]).sum();
            self.run.push((f64::from(stopping) + going_on) / 100.0);
        }
        self.run[least]
    }

    /// How the rolls divide into those of `least` or more, and those of less.
    fn split(&mut self, least: i32) -> Split {
        let mut split = Split { reaches: 0.0, short: 0.0 };
        for first in 1..=100 {
            let (hit, miss) = match direction(first, self.open) {
                0 if first >= least => (1.0, 0.0),
                0 => (0.0, 1.0),
                1 => {
                    let far_enough = self.run_reaches(least - first);
                    (far_enough, 1.0 - far_enough)
                }
                _ => {
                    let too_far = self.run_reaches(first - least + 1);
                    (1.0 - too_far, too_far)
                }
            };
            split.reaches += hit;
            split.short += miss;
        }
        split
    }

    pub fn at_least(&mut self, least: i32) -> Chance {
        let Split { reaches, short } = self.split(least);
        Chance::of(reaches, short)
    }

    pub fn under(&mut self, least: i32) -> Chance {
        let Split { reaches, short } = self.split(least);
        Chance::of(short, reaches)
    }
}

//! Two six-sided dice that are not simply added: `d66` and Sword World's open-ended `2d6@10`.

use super::distribution::Effort;
use super::span::Span;
use super::{Dice, Distribution, Face, FaceError};

/// Which of two dice gives the tens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    AsThrown,
    Rising,
    Falling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pair {
    /// `d66`: tens and ones.
    Digits(Order),
    /// `2d6@10`: thrown again and added for as long as they total this or more, which is at least
    /// 3.
    OpenEnded(i32),
}

fn every_throw() -> impl Iterator<Item = (i32, i32)> {
    (0..36).map(|index| (index / 6 + 1, index % 6 + 1))
}

impl Pair {
    /// The ways in 36 that two dice total `threshold` or more.
    pub fn ways_to_reach(threshold: i32) -> u32 {
        every_throw().filter(|(one, other)| one + other >= threshold).count() as u32
    }

    /// What one throw adds, and whether there is another.
    fn read(self, one: i32, other: i32) -> (i32, bool) {
        match self {
            Self::Digits(Order::AsThrown) => (10 * one + other, false),
            Self::Digits(Order::Rising) => (10 * one.min(other) + one.max(other), false),
            Self::Digits(Order::Falling) => (10 * one.max(other) + one.min(other), false),
            Self::OpenEnded(threshold) => (one + other, one + other >= threshold),
        }
    }

    pub fn throw(self, dice: &mut dyn Dice, faces: &mut Vec<Face>) -> Result<i32, FaceError> {
        let mut total = 0;
        loop {
            let pair = dice.faces(2, 6)?;
            let (amount, exploded) = self.read(pair[0] as i32, pair[1] as i32);
            faces.extend(pair.iter().map(|&face| Face { exploded, ..Face::new(face as i32, 6) }));
            total += amount;
            if !exploded {
                return Ok(total);
            }
        }
    }

    pub fn try_distribution(self, effort: &mut Effort) -> Option<Distribution> {
        let [mut ends, mut again] = std::array::from_fn(|_| Distribution::default());
        for (one, other) in every_throw() {
            let (amount, goes_on) = self.read(one, other);
            if goes_on { &mut again } else { &mut ends }.add(amount, 1.0 / 36.0);
        }
        if again.outcomes().is_empty() { Some(ends) } else { ends.try_after(&again, effort) }
    }

    /// The least and the most that can come up, if endless throws add `far`.
    pub fn range(self, far: i64) -> Span {
        let (most, goes_on) = self.read(6, 6);
        let most = i64::from(most) + if goes_on { far } else { 0 };
        Span { least: self.read(1, 1).0.into(), most }
    }
}

//! The GURPS success roll: three dice, at or under effective skill.

use crate::dice::{Chance, Dice, FaceError};

/// A roll against less than this cannot be attempted.
pub const LEAST_SKILL: i32 = 3;
/// In how many of their 216 ways three dice make each total from 3 to 18.
const WAYS: [i32; 16] = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    CriticalSuccess,
    Success,
    Failure,
    CriticalFailure,
}

impl Verdict {
    pub fn succeeds(self) -> bool {
        matches!(self, Self::CriticalSuccess | Self::Success)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SuccessRoll {
    pub natural: i32,
    /// Skill less the dice. The verdict can go against its sign: 17 fails at any skill.
    pub margin: i32,
    pub verdict: Verdict,
}

impl SuccessRoll {
    pub fn read(faces: &[u32], skill: i32) -> Self {
        Self::of(faces.iter().sum::<u32>() as i32, skill)
    }

    /// The roll in which the dice came to `natural`.
    pub fn of(natural: i32, skill: i32) -> Self {
        let margin = skill - natural;
        let verdict = match natural {
            ..=4 => Verdict::CriticalSuccess,
            5 | 6 if margin >= 10 => Verdict::CriticalSuccess,
            17 if skill > 15 => Verdict::Failure,
            17.. => Verdict::CriticalFailure,
            _ if margin <= -10 => Verdict::CriticalFailure,
            _ if margin < 0 => Verdict::Failure,
            _ => Verdict::Success,
        };
        Self { natural, margin, verdict }
    }

    pub fn roll(dice: &mut dyn Dice, skill: i32) -> Result<Self, FaceError> {
        Ok(Self::read(&dice.faces(3, 6)?, skill))
    }

    /// The chance that a roll against `skill` passes `test`: never, if it cannot be attempted.
    pub fn chance(skill: i32, test: impl Fn(Self) -> bool) -> Chance {
        let passes =
            |&(natural, _): &(i32, i32)| skill >= LEAST_SKILL && test(Self::of(natural, skill));
        let hits: i32 = (3..).zip(WAYS).filter(passes).map(|(_, ways)| ways).sum();
        Chance::of(hits.into(), (216 - hits).into())
    }

    /// The average of `figure` over every roll against `skill`: 0, if it cannot be attempted.
    pub fn average(skill: i32, figure: impl Fn(Self) -> f64) -> f64 {
        let weighed = |(natural, ways)| f64::from(ways) * figure(Self::of(natural, skill));
        if skill < LEAST_SKILL { 0.0 } else { (3..).zip(WAYS).map(weighed).sum::<f64>() / 216.0 }
    }

    /// The chance of any success against `skill`.
    pub fn success(skill: i32) -> Chance {
        Self::chance(skill, |roll| roll.verdict.succeeds())
    }
}

/// The totals that succeed against `skill`: "12 or under". A 4 always does, and a 17 never.
pub(super) fn needed(skill: i32) -> String {
    format!("{} or under", skill.clamp(4, 16))
}

/// What a prompt for real dice says of a roll against `skill`, made in order `to` do something.
pub(super) fn goal(skill: i32, to: &str) -> String {
    if skill < LEAST_SKILL {
        format!("No roll is low enough to {to}")
    } else {
        format!("It takes {} to {to}", needed(skill))
    }
}

/// One total of three dice, against some skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    pub total: i32,
    /// Out of 216.
    pub ways: i32,
    pub succeeds: bool,
}

impl Throw {
    /// Every total from 3 to 18.
    pub fn all(skill: i32) -> Vec<Self> {
        let succeeds =
            |total| skill >= LEAST_SKILL && SuccessRoll::of(total, skill).verdict.succeeds();
        (3..)
            .zip(WAYS)
            .map(|(total, ways)| Self { total, ways, succeeds: succeeds(total) })
            .collect()
    }
}

//! The standard test and the mana draw.

use crate::dice::{Chance, Dice, FaceError};

/// What the kept die normally has to show.
pub const USUAL_TARGET: i32 = 4;

/// The standard test. Level 1 rolls one die; each level above adds a die and keeps the best,
/// and each level below adds a die and keeps the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Test {
    /// Skill plus modifiers.
    pub level: i32,
}

impl Test {
    pub fn dice(self) -> u32 {
        self.level.abs_diff(1) + 1
    }

    fn keeps_best(self) -> bool {
        self.level >= 1
    }

    /// The kept die.
    pub fn read(self, faces: &[u32]) -> i32 {
        let faces = faces.iter().copied();
        let kept =
            if self.keeps_best() { faces.max().unwrap_or(1) } else { faces.min().unwrap_or(6) };
        kept as i32
    }

    pub fn roll(self, dice: &mut dyn Dice) -> Result<i32, FaceError> {
        Ok(self.read(&dice.faces(self.dice(), 6)?))
    }

    pub fn chance(self, target: i32) -> Chance {
        // The best die fails only if all fail, and the worst passes only if all pass.
        let passing = 7 - target.clamp(1, 7);
        let all = |faces: i32| (f64::from(faces) / 6.0).powi(self.dice() as i32);
        if self.keeps_best() {
            Chance::of(1.0 - all(6 - passing), all(6 - passing))
        } else {
            Chance::of(all(passing), 1.0 - all(passing))
        }
    }

    /// "Best of 3 dice, 4 or more".
    pub fn written(self, target: i32) -> String {
        match self.dice() {
            1 => format!("One die, {target} or more"),
            dice => format!(
                "{} of {dice} dice, {target} or more",
                if self.keeps_best() { "Best" } else { "Worst" }
            ),
        }
    }
}

/// What a draw of mana turned up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Draw {
    pub mana: i32,
    pub sixes: i32,
}

impl Draw {
    /// A 1 gives no mana, a 6 gives two, and the rest give one.
    pub fn read(faces: &[u32]) -> Self {
        let showing = |wanted| faces.iter().filter(|&&face| face == wanted).count() as i32;
        Self { mana: faces.len() as i32 - showing(1) + showing(6), sixes: showing(6) }
    }

    pub fn roll(dice: &mut dyn Dice, count: u32) -> Result<Self, FaceError> {
        Ok(Self::read(&dice.faces(count, 6)?))
    }

    pub fn leaks(self, mana_control: i32) -> bool {
        self.sixes > mana_control
    }

    pub fn leak_chance(count: u32, mana_control: i32) -> Chance {
        let (mut leaks, mut holds) = (0.0, 0.0);
        Self::each(count as i32, count as i32, |draw, chance| {
            if draw.leaks(mana_control) {
                leaks += chance;
            } else {
                holds += chance;
            }
        });
        Chance::of(leaks, holds)
    }

    /// Visits every draw of `count` dice that has at most `most_sixes`, with its probability.
    pub fn each(count: i32, most_sixes: i32, mut visit: impl FnMut(Self, f64)) {
        // The multinomial, a term from the last: a 1 or a 6 is a quarter as likely as a 2 to 5.
        let mut with_no_ones = (4.0f64 / 6.0).powi(count);
        for sixes in 0..=most_sixes.min(count) {
            let rest = count - sixes;
            let mut chance = with_no_ones;
            for ones in 0..=rest {
                visit(Self { mana: rest - ones + 2 * sixes, sixes }, chance);
                chance *= f64::from(rest - ones) / f64::from(4 * (ones + 1));
            }
            with_no_ones *= f64::from(rest) / f64::from(4 * (sixes + 1));
        }
    }
}

//! Wild spells: their energy, and the risk of a backfire.

use super::Design;
use super::consequences::Mishap;
use super::lexicon::Word;
use super::roll::{LEAST_SKILL, SuccessRoll, goal};
use super::tables::WILD;
use crate::dice::{Chance, FaceError};
use crate::play::{HouseRules, Turn};

/// One level of wildness.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wildness<'a> {
    /// The d6 of bonus energy.
    pub dice: i32,
    /// The roll that avoids a backfire.
    pub safe: i32,
    pub surroundings: &'a str,
}

impl<'a> Wildness<'a> {
    pub fn at(level: i32, rules: &'a HouseRules) -> Self {
        let rows = rules.rows(&WILD);
        let row = rows.get(level as usize - 1);
        row.map(|row| Self { dice: row.number(1), safe: row.number(2), surroundings: row.text(3) })
            .unwrap_or_default()
    }

    /// `None` unless the spell is wild.
    pub fn of(design: &Design, rules: &'a HouseRules) -> Option<Self> {
        design.has(Word::Caos).then(|| Self::at(design.wild.get(), rules))
    }

    fn avoids(self, roll: SuccessRoll) -> bool {
        self.safe >= LEAST_SKILL && roll.verdict.succeeds()
    }

    pub fn backfire_chance(self) -> Chance {
        Chance::new(1.0 - SuccessRoll::success(self.safe).get())
    }

    /// Rolls against a backfire and, on a miss, on the table.
    ///
    /// RULING (Wild Spells): the roll is made even if the spell failed.
    pub(super) fn backfire(
        self,
        design: &Design,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<Option<Mishap>, FaceError> {
        turn.stage(&goal(self.safe, "avoid a backfire"));
        let check = SuccessRoll::roll(turn.dice("Backfire check"), self.safe)?;
        if self.avoids(check) {
            return Ok(None);
        }
        turn.so_far(&format!(
            "Backfire check {} against {}: it backfires",
            check.natural, self.safe
        ));
        Mishap::roll(design, rules, turn).map(Some)
    }
}

/// The odds of a spell's wild energy. One that is not wild has no dice, and is sure to draw none.
pub(super) struct WildEnergy {
    pub least: i32,
    pub most: i32,
    /// In how many ways the dice make at least each total.
    reaching: Vec<f64>,
}

impl WildEnergy {
    pub fn new(dice: i32) -> Self {
        let mut ways = vec![0.0; 6 * dice as usize + 1];
        ways[0] = 1.0;
        for _ in 0..dice {
            for total in (0..ways.len()).rev() {
                ways[total] = ways[total.saturating_sub(6)..total].iter().sum();
            }
        }
        for total in (1..ways.len()).rev() {
            ways[total - 1] += ways[total];
        }
        Self { least: dice, most: 6 * dice, reaching: ways }
    }

    fn ways_to_reach(&self, energy: i32) -> f64 {
        self.reaching.get(energy.max(0) as usize).copied().unwrap_or(0.0)
    }

    /// The chance of at least that much `energy`.
    pub fn reaches(&self, energy: i32) -> f64 {
        self.ways_to_reach(energy) / self.reaching[0]
    }

    /// The average of `figure` over every roll of the dice.
    pub fn average(&self, figure: impl Fn(i32) -> f64) -> f64 {
        let ways = |total| self.ways_to_reach(total) - self.ways_to_reach(total + 1);
        let sum: f64 = (self.least..=self.most).map(|total| ways(total) * figure(total)).sum();
        sum / self.reaching[0]
    }
}

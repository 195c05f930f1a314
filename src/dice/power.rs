//! Sword World's Power roll: two dice read on a row of the Power table, again and again while they
//! are critical.

use super::distribution::Effort;
use super::power_table::POWER_TABLE;
use super::span::Span;
use super::{Dice, Distribution, Face, FaceError, Roll};

/// A Power roll, before the dice are thrown.
///
/// ```
/// # use spellwright::dice::{MyDice, Power};
/// let bolt = Power { bonus: 5, ..Power::new(20) };
/// let mut dice = MyDice::new(&[5, 5, 4, 6, 3, 4]);
/// assert_eq!(bolt.roll(&mut dice).map(|roll| roll.total), Ok(26));
/// assert_eq!(format!("{:.3}", bolt.distribution().average()), "10.861");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Power {
    /// The row of the table. One outside it reads as the nearest row.
    pub power: i32,
    /// Added once, unless the first throw is a double 1.
    pub bonus: i32,
    /// Dice that total this or more are thrown again. Anything under 3 reads as 3.
    pub threshold: i32,
    /// Halves the result, bonus included, rounding up.
    pub halved: bool,
    /// Added after any halving, unless the first throw is a double 1.
    pub afterwards: i32,
    /// Power Assurance: a first throw of 4 or less is thrown again, once.
    pub assured: bool,
}

const DOUBLE_ONE: i32 = 2;
const ASSURED_UP_TO: i32 = 4;

impl Power {
    pub const MOST: i32 = 100;
    pub const USUAL_THRESHOLD: i32 = 10;
    pub const LEAST_THRESHOLD: i32 = 3;
    /// A threshold that two dice cannot reach.
    pub const NO_CRITICALS: i32 = 13;

    pub fn new(power: i32) -> Self {
        Self {
            power,
            bonus: 0,
            threshold: Self::USUAL_THRESHOLD,
            halved: false,
            afterwards: 0,
            assured: false,
        }
    }

    /// The table's figure for dice that total `natural`. A double 1 gives 0.
    pub fn figure(&self, natural: i32) -> i32 {
        let row = &POWER_TABLE[self.power.clamp(0, Self::MOST) as usize];
        row.get((natural - 3) as usize).map_or(0, |&figure| figure.into())
    }

    pub fn is_critical(&self, natural: i32) -> bool {
        natural >= self.threshold.max(Self::LEAST_THRESHOLD)
    }

    /// The result for table figures that sum to `figures`.
    pub fn total(&self, figures: i32) -> i32 {
        let whole = figures.saturating_add(self.bonus);
        (if self.halved { whole - whole.div_euclid(2) } else { whole })
            .saturating_add(self.afterwards)
    }

    /// The faces come in pairs, and a critical pair is marked as exploded. A first double 1 totals
    /// 0.
    pub fn roll(&self, dice: &mut dyn Dice) -> Result<Roll, FaceError> {
        let mut faces = Vec::new();
        let total = self.throw(dice, &mut faces)?;
        Ok(Roll { total, faces })
    }

    pub(super) fn throw(
        &self,
        dice: &mut dyn Dice,
        faces: &mut Vec<Face>,
    ) -> Result<i32, FaceError> {
        let mut figures = 0;
        let mut first = true;
        let mut assured = self.assured;
        loop {
            let pair = dice.faces(2, 6)?;
            let natural = pair.iter().sum::<u32>() as i32;
            let rerolled = std::mem::take(&mut assured) && natural <= ASSURED_UP_TO;
            let exploded = !rerolled && self.is_critical(natural);
            for face in pair {
                faces.push(Face { exploded, rerolled, ..Face::new(face as i32, 6) });
            }
            if rerolled {
                continue;
            }
            if std::mem::take(&mut first) && natural == DOUBLE_ONE {
                return Ok(0);
            }
            figures += self.figure(natural);
            if !exploded {
                return Ok(self.total(figures));
            }
        }
    }

    /// The odds of each total, with a first double 1 as 0.
    pub fn distribution(&self) -> Distribution {
        self.try_distribution(&mut Effort::unlimited()).unwrap_or_default()
    }

    pub(super) fn try_distribution(&self, effort: &mut Effort) -> Option<Distribution> {
        let [mut ends, mut again, mut figures, mut first_again] =
            std::array::from_fn(|_| Distribution::default());
        let mut nothing = 0.0;
        for natural in DOUBLE_ONE..=12 {
            let chance = f64::from(6 - (natural - 7).abs()) / 36.0;
            // One throw in six is 4 or less.
            let first = if self.assured { chance / 6.0 } else { 0.0 }
                + if self.assured && natural <= ASSURED_UP_TO { 0.0 } else { chance };
            let figure = self.figure(natural);
            if self.is_critical(natural) {
                again.add(figure, chance);
                first_again.add(figure, first);
            } else {
                ends.add(figure, chance);
                if natural == DOUBLE_ONE { nothing = first } else { figures.add(figure, first) }
            }
        }
        if self.is_critical(12) {
            let chained = ends.try_after(&again, effort)?.try_plus(&first_again, effort)?;
            figures.mix(&chained, 1.0);
        }
        effort.spend(60 * figures.outcomes().len() as u64)?;
        let mut totals = figures.map(|figures| self.total(figures));
        totals.add(0, nothing);
        Some(totals)
    }

    /// The least and the most that can come up, if criticals add no more than `far`.
    pub(super) fn range(&self, far: i64) -> Span {
        let least = self.total(self.figure(3)).min(0);
        let most =
            i64::from(self.total(self.figure(12))) + if self.is_critical(12) { far } else { 0 };
        Span { least: least.into(), most: most.max(0) }
    }
}

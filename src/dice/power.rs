//! Sword World's Power roll: two dice read on a row of the Power table, again and again while they
//! are critical.

use super::distribution::Effort;
use super::power_table::POWER_TABLE;
use super::power_throw::{DOUBLE_ONE, FirstThrow, PowerDice};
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
    /// Multiplies it by 1.5 instead, rounding up.
    pub boosted: bool,
    /// Added after either of those, unless the first throw is a double 1.
    pub afterwards: i32,
    /// Power Assurance: a first throw of 4 or less is thrown again, once.
    pub assured: bool,
    pub dice: PowerDice,
    pub first: FirstThrow,
    /// Added to every throw but a 2.
    pub each: i32,
    /// What each critical adds to the Power.
    pub rise: i32,
}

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
            boosted: false,
            afterwards: 0,
            assured: false,
            dice: PowerDice::Two,
            first: FirstThrow::AsThrown,
            each: 0,
            rise: 0,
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
        let half = whole - whole.div_euclid(2);
        let scaled = match (self.halved, self.boosted) {
            (true, _) => half,
            (_, true) => whole.saturating_add(half),
            _ => whole,
        };
        scaled.saturating_add(self.afterwards)
    }

    /// The faces of a critical throw are marked as exploded. A first throw that counts as 2 totals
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
        let (mut figures, mut criticals) = (0, 0);
        let mut assured = self.assured;
        loop {
            let is_first = criticals == 0;
            let thrown = dice.faces(self.dice_thrown(is_first), 6)?;
            let natural = self.natural(thrown.iter().sum::<u32>() as i32, is_first);
            let column = self.column(natural, is_first);
            let rerolled = std::mem::take(&mut assured) && natural <= ASSURED_UP_TO;
            let exploded = !rerolled && self.is_critical(column);
            for face in thrown {
                faces.push(Face { exploded, rerolled, ..Face::new(face as i32, 6) });
            }
            if rerolled {
                continue;
            }
            if is_first && column == DOUBLE_ONE {
                return Ok(0);
            }
            figures += self.after_criticals(criticals).figure(column);
            if !exploded {
                return Ok(self.total(figures));
            }
            criticals += 1;
        }
    }

    /// Whether the first throw of `roll` that stood counted as 2, and so gave nothing.
    pub fn has_failed(&self, roll: &Roll) -> bool {
        let first = roll.faces.iter().filter(|face| !face.rerolled);
        let thrown = first.take(self.dice_thrown(true) as usize).map(|face| face.value).sum();
        self.column(self.natural(thrown, true), true) == DOUBLE_ONE
    }

    /// The odds of each total, with a first double 1 as 0.
    pub fn distribution(&self) -> Distribution {
        self.try_distribution(&mut Effort::unlimited()).unwrap_or_default()
    }

    pub(super) fn try_distribution(&self, effort: &mut Effort) -> Option<Distribution> {
        // The figures of the rolls that have ended, and of those that are still going on.
        let [mut figures, mut going] = std::array::from_fn(|_| Distribution::default());
        let mut nothing = 0.0;
        let is_rerolled = |natural| self.assured && natural <= ASSURED_UP_TO;
        let rerolls = self.naturals(true).filter(|&(natural, _)| is_rerolled(natural));
        let rerolled = f64::from(rerolls.map(|(_, ways)| ways).sum::<i32>()) / 36.0;
        for (natural, ways) in self.naturals(true) {
            let once = f64::from(ways) / 36.0;
            let chance = once * rerolled + if is_rerolled(natural) { 0.0 } else { once };
            match self.column(natural, true) {
                DOUBLE_ONE => nothing += chance,
                column if self.is_critical(column) => going.add(self.figure(column), chance),
                column => figures.add(self.figure(column), chance),
            }
        }
        let mut criticals = 1;
        while !going.outcomes().is_empty() {
            let row = self.after_criticals(criticals);
            let [ends, again] = row.later_throw();
            criticals += 1;
            // Once the Power has stopped changing, all the throws to come are alike.
            if row == self.after_criticals(criticals) || again.outcomes().is_empty() {
                figures.mix(&ends.try_after(&again, effort)?.try_plus(&going, effort)?, 1.0);
                break;
            }
            effort.spend(60 * going.outcomes().len() as u64)?;
            figures.mix(&going.try_plus(&ends, effort)?, 1.0);
            going = going.try_plus(&again, effort)?;
        }
        effort.spend(60 * figures.outcomes().len() as u64)?;
        let mut totals = figures.map(|figures| self.total(figures));
        totals.add(0, nothing);
        Some(totals)
    }

    /// The figures of a throw after the first: those that end the roll, and the critical ones.
    fn later_throw(&self) -> [Distribution; 2] {
        let mut kinds: [Distribution; 2] = std::array::from_fn(|_| Distribution::default());
        for (natural, ways) in self.naturals(false) {
            let column = self.column(natural, false);
            let kind = &mut kinds[usize::from(self.is_critical(column))];
            kind.add(self.figure(column), f64::from(ways) / 36.0);
        }
        kinds
    }

    /// No critical adds more than this to the result.
    pub(super) fn most_for_a_throw(&self) -> u32 {
        let best = if self.rise > 0 { Self::new(Self::MOST) } else { *self };
        best.figure(12) as u32 * if self.boosted { 2 } else { 1 }
    }

    /// The least and the most that can come up, if criticals add no more than `far`.
    pub(super) fn range(&self, far: i64) -> Span {
        let (second, is_open) = (self.after_criticals(1), self.ways_to_go_on() > 0);
        let figures = self.naturals(false).map(|(natural, _)| self.column(natural, false));
        let next =
            figures.fold(Span::EMPTY, |span, column| span.including(second.figure(column).into()));
        let mut range = Span::EMPTY;
        for (natural, _) in self.naturals(true) {
            let column = self.column(natural, true);
            let total = |more: i64| i64::from(self.total(self.figure(column) + more as i32));
            range = range.union(match column {
                DOUBLE_ONE => Span::only(0),
                _ if !self.is_critical(column) => Span::only(total(0)),
                _ if is_open => Span { least: total(next.least), most: total(0) + far },
                _ => Span { least: total(next.least), most: total(next.most) },
            });
        }
        range
    }
}

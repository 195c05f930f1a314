//! Pools whose dice may count as other than they show: `min`, `max`, `!!` and `!p`.
//!
//! As in rpg-dice-roller, `min` and `max` come first, and so touch only each die's first throw.
//! Dice then explode, are rerolled, are dropped and are counted, as in any pool.

use super::distribution::Effort;
use super::pool::{Faces, Pool};
use super::span::Span;
use super::{Dice, Distribution, Face, FaceError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Adjust {
    pub least: Option<i16>,
    pub most: Option<i16>,
    /// An explosion adds to the die that exploded, rather than bringing a die of its own.
    pub compounds: bool,
    /// Each throw that an explosion brings counts as one less.
    pub penetrates: bool,
}

impl Adjust {
    pub const NONE: Self = Self { least: None, most: None, compounds: false, penetrates: false };
}

/// One die of the pool, and every throw that went into it.
struct Die {
    value: i32,
    throws: Vec<Face>,
}

/// What one throw may count as, apart for the throws that end and those that explode.
struct Throws {
    ending: Distribution,
    exploding: Distribution,
}

impl Pool {
    pub fn is_adjusted(&self) -> bool {
        let Adjust { least, most, compounds, penetrates } = self.adjust;
        least.is_some() || most.is_some() || compounds || penetrates
    }

    /// What a throw that shows `face` counts as, and whether it explodes.
    fn counted(&self, face: i32, is_first: bool) -> (i32, bool) {
        let Adjust { least, most, penetrates, .. } = self.adjust;
        if !is_first {
            return (face - i32::from(penetrates), self.explode.has(face));
        }
        let raised = least.map_or(face, |least| face.max(least.into()));
        let value = most.map_or(raised, |most| raised.min(most.into()));
        (value, self.explode.has(value))
    }

    pub(super) fn throw_adjusted(
        &self,
        dice: &mut dyn Dice,
        faces: &mut Vec<Face>,
        start: usize,
    ) -> Result<i32, FaceError> {
        let mut pool: Vec<Die> = Vec::new();
        for mut face in faces.split_off(start) {
            let mut is_first = true;
            loop {
                let (value, exploded) = self.counted(face.value, is_first);
                let counts_as = (value != face.value).then_some(value);
                let throw = Face { counts_as, exploded, ..face };
                match pool.last_mut().filter(|_| self.adjust.compounds && !is_first) {
                    Some(die) => {
                        die.value += value;
                        die.throws.push(throw);
                    }
                    None => pool.push(Die { value, throws: vec![throw] }),
                }
                if !exploded {
                    break;
                }
                (face, is_first) = (self.one(dice)?, false);
            }
        }
        for die in &mut pool {
            while self.reroll.has(die.value) {
                die.throws.iter_mut().for_each(|throw| throw.rerolled = true);
                let face = self.one(dice)?;
                die.value = face.value;
                die.throws.push(face);
                if self.reroll_once {
                    break;
                }
            }
        }
        let total = self.settle(&mut pool);
        faces.extend(pool.into_iter().flat_map(|die| die.throws));
        Ok(total)
    }

    /// Marks the dice that are dropped and those that count, and gives the result.
    fn settle(&self, pool: &mut [Die]) -> i32 {
        // One face stands for each die, so that they are dropped as plain dice are.
        let mut standing: Vec<Face> =
            pool.iter().map(|die| Face::new(die.value, self.sides)).collect();
        let total = self.result(&mut standing);
        for (die, Face { dropped, success, .. }) in pool.iter_mut().zip(standing) {
            for throw in die.throws.iter_mut().filter(|throw| !throw.rerolled) {
                throw.dropped = dropped;
            }
            if let Some(last) = die.throws.last_mut() {
                last.success = success;
            }
        }
        total
    }

    /// The odds of a die's first throw, or of a later one. Unless dice compound, each throw is a
    /// die of its own, and is given as it stands after any reroll.
    fn throws_counted(&self, is_first: bool) -> Throws {
        let [mut ending, mut exploding] = std::array::from_fn(|_| Distribution::default());
        for face in self.lowest()..=self.highest() {
            let (value, explodes) = self.counted(face, is_first);
            let kind = if explodes { &mut exploding } else { &mut ending };
            kind.add(value, 1.0 / f64::from(self.face_count()));
        }
        if self.adjust.compounds {
            return Throws { ending, exploding };
        }
        Throws { ending: self.after_rerolls(ending), exploding: self.after_rerolls(exploding) }
    }

    fn after_rerolls(&self, values: Distribution) -> Distribution {
        if self.reroll == Faces::NONE {
            return values;
        }
        let (mut after, mut rerolled) = (Distribution::default(), 0.0);
        for &(value, weight) in values.outcomes() {
            if self.reroll.has(value) { rerolled += weight } else { after.add(value, weight) }
        }
        let faces = if self.reroll_once { self.face_count() } else { self.outside(self.reroll) };
        for face in self.lowest()..=self.highest() {
            if self.reroll_once || !self.reroll.has(face) {
                after.add(face, rerolled / f64::from(faces));
            }
        }
        after
    }

    /// The odds of the sum of a first throw and all its explosions, each put through `score`.
    fn chain(&self, score: &dyn Fn(i32) -> i32, effort: &mut Effort) -> Option<Distribution> {
        let first = self.throws_counted(true);
        let mut die = first.ending.map(score);
        if !first.exploding.outcomes().is_empty() {
            let later = self.throws_counted(false);
            let rest = later.ending.map(score).try_after(&later.exploding.map(score), effort)?;
            let exploded = rest.try_plus(&first.exploding.map(score), effort)?;
            effort.spend(60 * exploded.outcomes().len() as u64)?;
            die.mix(&exploded, 1.0);
        }
        Some(die)
    }

    pub(super) fn adjusted_distribution(&self, effort: &mut Effort) -> Option<Distribution> {
        let score = |value| self.score(value);
        if self.explode != Faces::NONE && !self.adjust.compounds {
            return self.chain(&score, effort)?.try_times(self.count, effort);
        }
        let mut die = self.chain(&|value| value, effort)?;
        if self.adjust.compounds {
            die = self.after_rerolls(die);
        }
        if self.drops_any() {
            return self.kept_among(&die, effort);
        }
        if self.success.is_some() {
            die = die.map(score);
        }
        die.try_times(self.count, effort)
    }

    /// The least and the most that can come up, if endless explosions add `far`. Where compounded
    /// dice are counted or rerolled, it may be a little wider than the truth.
    pub(super) fn adjusted_range(&self, far: i64) -> Span {
        let compounds = self.adjust.compounds;
        let span = |values: &Distribution, is_final: bool| {
            let score = |value| if is_final { self.score(value) } else { value };
            let scores = values.outcomes().iter().map(|&(value, _)| score(value).into());
            scores.fold(Span::EMPTY, Span::including)
        };
        let Throws { mut ending, exploding } = self.throws_counted(true);
        if compounds {
            ending = self.after_rerolls(ending);
        }
        let (mut die, mut is_open) = (span(&ending, true), false);
        if !exploding.outcomes().is_empty() {
            let later = self.throws_counted(false);
            let mut exploded = span(&exploding, !compounds).plus(span(&later.ending, !compounds));
            is_open = span(&later.exploding, !compounds).most > 0;
            if compounds && self.success.is_some() {
                (exploded, is_open) = (Span { least: 0, most: 1 }, false);
            } else if compounds && self.reroll != Faces::NONE {
                exploded = exploded.including(1).including(self.highest().into());
            }
            die = die.union(exploded);
        }
        let dice = self.kept(self.count).len() as i64;
        Span { least: die.least * dice, most: die.most * dice + if is_open { far } else { 0 } }
    }
}

//! The exact odds of a pool.
//!
//! However a pool explodes, it ends as `count` dice that did not explode and some number that did.
//! The dice of each kind are independent and alike, which is all that the sums below rely on.

use std::ops::Range;

use super::Distribution;
use super::distribution::{Effort, NEGLIGIBLE, add_run};
use super::pool::Pool;

/// For each face from the lowest, the chance that a die ends on it after any rerolls. Each has two
/// kinds: kind 0 is a die that did not explode, and kind 1 a die that did.
type FinalFaces = Vec<[f64; 2]>;

impl Pool {
    pub(super) fn final_faces(&self) -> FinalFaces {
        let lowest = self.lowest();
        let each = 1.0 / f64::from(self.face_count());
        let mut faces = vec![[0.0; 2]; self.face_count() as usize];
        let mut rerolled = [0.0; 2];
        for face in lowest..=self.highest() {
            let chances = if self.reroll.has(face) {
                &mut rerolled
            } else {
                &mut faces[(face - lowest) as usize]
            };
            chances[usize::from(self.explode.has(face))] += each;
        }
        if rerolled[0] + rerolled[1] > 0.0 {
            let share =
                if self.reroll_once { each } else { 1.0 / f64::from(self.outside(self.reroll)) };
            for (face, chances) in (lowest..).zip(&mut faces) {
                if self.reroll_once || !self.reroll.has(face) {
                    *chances = [chances[0] + rerolled[0] * share, chances[1] + rerolled[1] * share];
                }
            }
        }
        faces
    }

    fn explodes(&self) -> bool {
        self.outside(self.explode) < self.face_count()
    }

    pub(super) fn try_distribution(&self, effort: &mut Effort) -> Option<Distribution> {
        if self.is_adjusted() {
            return self.adjusted_distribution(effort);
        }
        let (faces, lowest) = (self.final_faces(), self.lowest());
        if !self.drops_any() {
            let mut die = self.scores(&faces, lowest, 0);
            if self.explodes() {
                die = die.try_after(&self.scores(&faces, lowest, 1), effort)?;
            }
            return die.try_times(self.count, effort);
        }
        if !self.explodes() {
            return self.kept_of(faces, lowest, effort);
        }
        let ends = f64::from(self.outside(self.explode)) / f64::from(self.face_count());
        let explosions = Distribution::dense(0, &[ends])
            .try_after(&Distribution::dense(1, &[1.0 - ends]), effort)?;
        let mut sum = Distribution::default();
        for &(exploded, chance) in explosions.try_times(self.count, effort)?.outcomes() {
            let kept = self.kept_sum(&faces, lowest, exploded as u32, chance, effort)?;
            effort.spend(30 * kept.outcomes().len() as u64)?;
            sum.mix(&kept, 1.0);
        }
        Some(sum)
    }

    /// The result for dice that each come to one of `values`, of which some are dropped.
    pub(super) fn kept_among(
        &self,
        values: &Distribution,
        effort: &mut Effort,
    ) -> Option<Distribution> {
        let listed = values.listed();
        effort.spend(30 * listed.width() as u64)?;
        let mut faces = vec![[0.0; 2]; listed.width() as usize + 1];
        for &(value, weight) in values.outcomes() {
            faces[(i64::from(value) - listed.least) as usize][0] = weight;
        }
        self.kept_of(faces, listed.least as i32, effort)
    }

    /// The result where some dice are dropped and none is added. `faces` start at `lowest`.
    fn kept_of(&self, faces: FinalFaces, lowest: i32, effort: &mut Effort) -> Option<Distribution> {
        match self.kept(self.count) {
            Range { start: 0, end: 1 } => Some(self.extreme(faces, lowest, false)),
            Range { start, end } if start + 1 == end && end == self.count => {
                Some(self.extreme(faces, lowest, true))
            }
            _ => self.kept_sum(&faces, lowest, 0, 1.0, effort),
        }
    }

    /// What one throw of this kind adds to the result.
    fn scores(&self, faces: &FinalFaces, lowest: i32, kind: usize) -> Distribution {
        let least = self.least_score(lowest);
        let mut weights = vec![0.0; faces.len() + 1];
        for (face, chances) in (lowest..).zip(faces) {
            weights[(self.score(face) - least) as usize] += chances[kind];
        }
        Distribution::dense(least, &weights)
    }

    /// The `highest` die alone, or the lowest: the commonest way to keep dice, which needs no
    /// search.
    fn extreme(&self, mut faces: FinalFaces, lowest: i32, highest: bool) -> Distribution {
        let mut one_within = 0.0_f64;
        let mut all_within = 0.0;
        let last = faces.len() - 1;
        for step in 0..=last {
            let chance = &mut faces[if highest { step } else { last - step }][0];
            one_within += *chance;
            let before = std::mem::replace(&mut all_within, one_within.powi(self.count as i32));
            *chance = all_within - before;
        }
        self.scores(&faces, lowest, 0)
    }

    fn least_score(&self, lowest: i32) -> i32 {
        if self.success.is_some() { 0 } else { lowest }
    }

    /// The result when exactly `exploded` dice explode, scaled by the `weight` of that, so that
    /// rare cases cost little.
    ///
    /// Goes through the faces from one end, deciding how many of the dice still unplaced show each.
    /// So dice are placed in sorted order, and it is known which are kept. The state is how many of
    /// each kind are placed, with the odds of each sum so far; a state is finished once the last
    /// kept die is placed.
    fn kept_sum(
        &self,
        faces: &FinalFaces,
        lowest: i32,
        exploded: u32,
        weight: f64,
        effort: &mut Effort,
    ) -> Option<Distribution> {
        let dice = [self.count as usize, exploded as usize];
        let all = self.count + exploded;
        let Range { start: first, end } = self.kept(all);
        let falling = all - first < end;
        let (first, end) = if falling { (all - end, all - first) } else { (first, end) };
        let (first, end) = (first as usize, end as usize);
        let stride = [dice[1].min(end) + 1, 1];
        let finished = (dice[0].min(end) + 1) * stride[0];
        effort.spend(8 * (finished * faces.len()) as u64)?;
        let mut states = vec![Vec::new(); finished + 1];
        states[0].push(weight);

        let least = self.least_score(lowest);
        let mut unplaced_faces =
            [0, 1].map(|kind| faces.iter().filter(|chances| chances[kind] > 0.0).count());
        let mut unplaced_chance =
            [0, 1].map(|kind| faces.iter().map(|chances| chances[kind]).sum::<f64>());
        let mut showing = Vec::new();
        for step in 0..2 * faces.len() {
            let face = if falling { faces.len() - 1 - step / 2 } else { step / 2 };
            let kind = step % 2;
            let chance = faces[face][kind];
            if chance <= 0.0 {
                continue;
            }
            unplaced_faces[kind] -= 1;
            unplaced_chance[kind] -= chance;
            let odds = if unplaced_faces[kind] == 0 {
                f64::INFINITY
            } else {
                chance / unplaced_chance[kind]
            };
            let score = (self.score(face as i32 + lowest) - least) as usize;
            for state in (0..finished).rev() {
                let sums: Vec<f64> = std::mem::take(&mut states[state]);
                let Some(skipped) = sums.iter().position(|&weight| weight > NEGLIGIBLE) else {
                    continue;
                };
                let sums = &sums[skipped..];
                let placed = [state / stride[0], state % stride[0]];
                let before = placed[0] + placed[1];
                binomial(dice[kind] - placed[kind], odds, end - before, &mut showing);
                effort.spend((3 * (dice[kind] + sums.len()) + skipped) as u64)?;
                let state_weight = sums.iter().sum::<f64>();
                for (count, &weight) in showing.iter().enumerate() {
                    if weight * state_weight < NEGLIGIBLE {
                        continue;
                    }
                    let shift =
                        skipped + score * (before + count).saturating_sub(before.max(first));
                    let next = &mut states[if before + count == end {
                        finished
                    } else {
                        state + count * stride[kind]
                    }];
                    // Growth is charged heavily, which bounds the memory too.
                    effort.spend(
                        (20 + sums.len() + 6 * (shift + sums.len()).saturating_sub(next.len()))
                            as u64,
                    )?;
                    next.resize(next.len().max(shift + sums.len()), 0.0);
                    add_run(&mut next[shift..], sums, 1, weight);
                }
            }
        }
        Some(Distribution::dense(least * (end - first) as i32, &states[finished]))
    }
}

/// Fills `chances` with those of 0, 1, 2… hits in `tries`, at these `odds` of a hit to a miss.
/// The chance for `cap` hits includes all higher counts.
fn binomial(tries: usize, odds: f64, cap: usize, chances: &mut Vec<f64>) {
    // Working outwards from the likeliest count, nothing that matters can underflow.
    let likeliest = (((tries + 1) as f64 / (1.0 + 1.0 / odds)) as usize).min(tries);
    chances.clear();
    chances.resize(tries.min(cap) + 1, 0.0);
    let mut sum = 0.0;
    for rising in [true, false] {
        let mut hits = likeliest;
        let mut chance = 1.0;
        while chance > NEGLIGIBLE {
            if rising || hits < likeliest {
                chances[hits.min(cap)] += chance;
                sum += chance;
            }
            if hits == if rising { tries } else { 0 } {
                break;
            } else if rising {
                chance *= odds * (tries - hits) as f64 / (hits + 1) as f64;
                hits += 1;
            } else {
                chance *= hits as f64 / (odds * (tries - hits + 1) as f64);
                hits -= 1;
            }
        }
    }
    for chance in chances {
        *chance /= sum;
    }
}

//! The least and the most that a pool can give, which are known even where its odds are not.

use std::ops::Range;

use super::pool::Pool;
use super::span::Span;

impl Pool {
    /// The least and the most that can come up, if endless explosions add `far`.
    ///
    /// At either extreme the dice that did not explode all show one face, and so do those that did.
    /// Only the lowest and highest faces need trying, and those where a die starts or stops counting.
    pub(super) fn range(&self, far: i64) -> Span {
        if self.is_adjusted() {
            return self.adjusted_range(far);
        }
        let faces = self.final_faces();
        let [plain, exploding] = [0, 1].map(|kind| {
            let mut candidates: Vec<i32> = Vec::new();
            for (face, _) in
                (self.lowest()..).zip(&faces).filter(|(_, chances)| chances[kind] > 0.0)
            {
                let alike = |other| self.success.is_none() || self.score(other) == self.score(face);
                if matches!(candidates[..], [.., older, newer] if alike(older) && alike(newer)) {
                    candidates.pop();
                }
                candidates.push(face);
            }
            candidates
        });
        // Past this many explosions, each further one changes the result as the last did.
        let settled = self.keep.dice() + self.drop.dice() + 1;
        let mut range = Span::EMPTY;
        for &face in &plain {
            let total = |other: i32, exploded: u32| {
                let Range { start: first, end } = self.kept(self.count + exploded);
                let (low, high, low_dice) =
                    if face < other { (face, other, self.count) } else { (other, face, exploded) };
                let edge = low_dice.clamp(first, end);
                i64::from(
                    self.score(low) * (edge - first) as i32
                        + self.score(high) * (end - edge) as i32,
                )
            };
            range = range.including(total(face, 0));
            for &other in &exploding {
                for exploded in 1..settled {
                    range = range.including(total(other, exploded));
                }
                let high = total(other, settled);
                let grows = total(other, settled + 1) > high;
                range.most = range.most.max(if grows { high + far } else { high });
            }
        }
        range
    }
}

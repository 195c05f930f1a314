//! Like dice thrown together, such as `4d6!r1kh3`.
//!
//! Whatever order they are typed in, dice explode, then are rerolled, then are dropped, then are
//! counted. So an explosion adds a die of its own to the pool, and a rerolled die does not explode.

use std::ops::Range;

use super::adjusted::Adjust;
use super::{Aim, Dice, FUDGE, Face, FaceError};

/// The faces that a comparison such as `>=5` picks out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Faces {
    pub first: i32,
    pub last: i32,
    /// Picks every face but those from `first` to `last`.
    pub inverted: bool,
}

impl Faces {
    pub const NONE: Self = Self::between(1, 0);

    pub const fn between(first: i32, last: i32) -> Self {
        Self { first, last, inverted: false }
    }

    pub fn has(self, face: i32) -> bool {
        (self.first <= face && face <= self.last) != self.inverted
    }

    /// The comparison that picks these out.
    pub fn aim(self) -> Aim {
        match self {
            Self { inverted: true, first, .. } => Aim::Not(first),
            Self { first: i32::MIN, last, .. } => Aim::AtMost(last),
            Self { last: i32::MAX, first, .. } => Aim::AtLeast(first),
            Self { first, .. } => Aim::Exactly(first),
        }
    }
}

impl From<Aim> for Faces {
    fn from(aim: Aim) -> Self {
        match aim {
            Aim::AtLeast(face) => Self::between(face, i32::MAX),
            Aim::AtMost(face) => Self::between(i32::MIN, face),
            Aim::Exactly(face) => Self::between(face, face),
            Aim::Not(face) => Self { inverted: true, ..Self::between(face, face) },
        }
    }
}

/// A number of dice from each end of a sorted pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ends {
    pub lowest: Option<u32>,
    pub highest: Option<u32>,
}

impl Ends {
    const NEITHER: Self = Self { lowest: None, highest: None };

    pub fn dice(self) -> u32 {
        self.lowest.unwrap_or(0) + self.highest.unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pool {
    pub count: u32,
    pub sides: u32,
    pub explode: Faces,
    pub reroll: Faces,
    pub reroll_once: bool,
    pub keep: Ends,
    pub drop: Ends,
    /// With this, the result is the number of dice that show one of these faces.
    pub success: Option<Faces>,
    pub adjust: Adjust,
    /// Written with `b` for `d`, so that a comparison always counts its dice.
    pub is_listed: bool,
}

impl Pool {
    pub fn new(count: u32, sides: u32) -> Self {
        Self {
            count,
            sides,
            explode: Faces::NONE,
            reroll: Faces::NONE,
            reroll_once: false,
            keep: Ends::NEITHER,
            drop: Ends::NEITHER,
            success: None,
            adjust: Adjust::NONE,
            is_listed: false,
        }
    }

    /// The lowest face.
    pub fn lowest(&self) -> i32 {
        if self.sides == FUDGE { -1 } else { 1 }
    }

    /// The highest face.
    pub fn highest(&self) -> i32 {
        if self.sides == FUDGE { 1 } else { self.sides as i32 }
    }

    pub fn face_count(&self) -> u32 {
        if self.sides == FUDGE { 3 } else { self.sides }
    }

    /// How many faces are not among `faces`.
    pub fn outside(&self, faces: Faces) -> u32 {
        let between =
            (faces.last.min(self.highest()) - faces.first.max(self.lowest()) + 1).max(0) as u32;
        if faces.inverted { between } else { self.face_count() - between }
    }

    /// About how many dice one roll throws, or `None` if it can never end.
    pub fn throws(&self) -> Option<u32> {
        let dice = (self.count * self.face_count()).checked_div(self.outside(self.explode))?;
        if self.reroll_once {
            Some(dice)
        } else {
            (dice * self.face_count()).checked_div(self.outside(self.reroll))
        }
    }

    pub fn drops_any(&self) -> bool {
        self.keep != Ends::NEITHER || self.drop != Ends::NEITHER
    }

    /// With `dice` dice in rising order, the places of those that count.
    pub fn kept(&self, dice: u32) -> Range<u32> {
        let under_the_highest = dice.saturating_sub(self.keep.highest.unwrap_or(dice));
        let first = self.drop.lowest.unwrap_or(0).max(under_the_highest).min(dice);
        let undropped = dice.saturating_sub(self.drop.highest.unwrap_or(0));
        first..undropped.min(self.keep.lowest.unwrap_or(dice)).max(first)
    }

    /// Whether a count of the dice that show `faces` would say nothing: it is of one die, or every
    /// face or none is among them.
    pub fn is_pointless_to_count(&self, faces: Faces) -> bool {
        let more = self.explode != Faces::NONE && !self.adjust.compounds;
        self.kept(self.count + u32::from(more)).len() <= 1 || self.has_all_or_none(faces)
    }

    /// Whether every face is among `faces`, or none is.
    pub fn has_all_or_none(&self, faces: Faces) -> bool {
        [0, self.face_count()].contains(&self.outside(faces))
    }

    /// What a kept die that shows `face` adds to the result.
    pub fn score(&self, face: i32) -> i32 {
        self.success.map_or(face, |success| success.has(face).into())
    }

    /// Throws one more die of this pool's kind.
    pub fn one(&self, dice: &mut dyn Dice) -> Result<Face, FaceError> {
        Ok(Face::new(
            if self.sides == FUDGE { dice.fudge()? } else { dice.face(self.sides)? as i32 },
            self.sides,
        ))
    }

    /// Adds the dice to `faces`, each followed by those that it brought about.
    pub fn throw(&self, dice: &mut dyn Dice, faces: &mut Vec<Face>) -> Result<i32, FaceError> {
        let start = faces.len();
        faces.reserve(self.count as usize);
        if self.sides == FUDGE {
            for _ in 0..self.count {
                faces.push(self.one(dice)?);
            }
        } else {
            for face in dice.faces(self.count, self.sides)? {
                faces.push(Face::new(face as i32, self.sides));
            }
        }
        if self.is_adjusted() {
            return self.throw_adjusted(dice, faces, start);
        }
        for (again, exploding) in [(self.explode, true), (self.reroll, false)] {
            if again == Faces::NONE {
                continue;
            }
            for mut face in faces.split_off(start) {
                while again.has(face.value) {
                    *(if exploding { &mut face.exploded } else { &mut face.rerolled }) = true;
                    faces.push(face);
                    face = self.one(dice)?;
                    if !exploding && self.reroll_once {
                        break;
                    }
                }
                faces.push(face);
            }
        }
        Ok(self.result(&mut faces[start..]))
    }

    /// Marks the dice that are dropped and those that count, and adds them up.
    pub fn result(&self, faces: &mut [Face]) -> i32 {
        if self.drops_any() {
            self.mark_dropped(faces);
        }
        let mut total = 0_i32;
        for face in faces {
            if face.counts() {
                let score = self.score(face.value);
                face.success = self.success.map(|_| score > 0);
                total = total.saturating_add(score);
            }
        }
        total
    }

    /// Among equal dice, the first thrown is the lowest.
    fn mark_dropped(&self, faces: &mut [Face]) {
        let mut standing: Vec<&mut Face> = faces.iter_mut().filter(|face| !face.rerolled).collect();
        standing.sort_by_key(|face| face.value);
        let kept = self.kept(standing.len() as u32);
        for (place, face) in (0..).zip(standing) {
            face.dropped = !kept.contains(&place);
        }
    }
}

//! Like dice thrown together, such as `4d6!r1kh3`.
//!
//! Whatever order they are typed in, dice explode, then are rerolled, then are dropped, then are
//! counted. So an explosion adds a die of its own to the pool, and a rerolled die does not explode.

use super::{Dice, FUDGE, Face, FaceError};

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pool {
    pub count: u32,
    pub sides: u32,
    pub explode: Faces,
    pub reroll: Faces,
    pub reroll_once: bool,
    /// How many of the lowest and of the highest dice to keep.
    pub keep: [Option<u32>; 2],
    /// How many of the lowest and of the highest dice to drop.
    pub drop: [Option<u32>; 2],
    /// With this, the result is the number of dice that show one of these faces.
    pub success: Option<Faces>,
}

impl Pool {
    pub fn new(count: u32, sides: u32) -> Self {
        let (keep, drop) = ([None; 2], [None; 2]);
        Self {
            count,
            sides,
            explode: Faces::NONE,
            reroll: Faces::NONE,
            reroll_once: false,
            keep,
            drop,
            success: None,
        }
    }

    /// The lowest and the highest face.
    pub fn ends(&self) -> (i32, i32) {
        if self.sides == FUDGE { (-1, 1) } else { (1, self.sides as i32) }
    }

    pub fn face_count(&self) -> u32 {
        if self.sides == FUDGE { 3 } else { self.sides }
    }

    /// How many faces are not among `faces`.
    pub fn outside(&self, faces: Faces) -> u32 {
        let (lowest, highest) = self.ends();
        let between = (faces.last.min(highest) - faces.first.max(lowest) + 1).max(0) as u32;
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
        self.keep != [None; 2] || self.drop != [None; 2]
    }

    /// With `dice` dice in rising order, the place of the first that counts and the place after the
    /// last.
    pub fn kept(&self, dice: u32) -> (u32, u32) {
        let first = self.drop[0]
            .unwrap_or(0)
            .max(dice.saturating_sub(self.keep[1].unwrap_or(dice)))
            .min(dice);
        let end = dice.saturating_sub(self.drop[1].unwrap_or(0)).min(self.keep[0].unwrap_or(dice));
        (first, end.max(first))
    }

    /// What a kept die that shows `face` adds to the result.
    pub fn score(&self, face: i32) -> i32 {
        self.success.map_or(face, |success| success.has(face).into())
    }

    fn one(&self, dice: &mut dyn Dice) -> Result<Face, FaceError> {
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
        let faces = &mut faces[start..];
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
        Ok(total)
    }

    /// A counting sort finds each die's place. Among equal dice, the first thrown is the lowest.
    fn mark_dropped(&self, faces: &mut [Face]) {
        let lowest = self.ends().0;
        let mut places = vec![0_u32; self.face_count() as usize];
        for face in faces.iter().filter(|face| !face.rerolled) {
            places[(face.value - lowest) as usize] += 1;
        }
        let mut dice = 0;
        for place in &mut places {
            dice += std::mem::replace(place, dice);
        }
        let (first, end) = self.kept(dice);
        for face in faces.iter_mut().filter(|face| !face.rerolled) {
            let place = &mut places[(face.value - lowest) as usize];
            face.dropped = *place < first || *place >= end;
            *place += 1;
        }
    }
}

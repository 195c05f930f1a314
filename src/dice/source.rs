//! Where faces come from. The app's dice and real dice take the same path.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::typed;

/// A supply of die faces.
pub trait Dice {
    /// One face, from 1 to `sides`.
    fn face(&mut self, sides: u32) -> Result<u32, FaceError>;

    /// `count` dice thrown together. A player with real dice is asked for them all at once.
    fn faces(&mut self, count: u32, sides: u32) -> Result<Vec<u32>, FaceError> {
        let mut faces = vec![0; count as usize];
        for face in &mut faces {
            *face = self.face(sides)?;
        }
        Ok(faces)
    }

    /// The total of `count` dice thrown together.
    fn sum(&mut self, count: u32, sides: u32) -> Result<i32, FaceError> {
        Ok(self.faces(count, sides)?.iter().sum::<u32>() as i32)
    }

    /// One Fudge die: -1, 0 or 1.
    fn fudge(&mut self) -> Result<i32, FaceError> {
        Ok(self.face(3)? as i32 - 2)
    }
}

/// Stands for a Fudge die wherever a number of sides is given.
pub const FUDGE: u32 = 0;

/// Why typed faces do not fit the roll.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FaceError {
    #[error("“{0}” is not a face. Type numbers with spaces between them.")]
    NotAFace(String),
    #[error("{}", impossible(*.face, *.sides))]
    Impossible { face: i32, sides: u32 },
    #[error("Too few faces: you typed {typed}, and a {} comes next.", die_name(*.sides))]
    TooFew { typed: usize, sides: u32 },
    #[error("Too many faces: you typed {typed}, and the roll uses {used}.")]
    TooMany { typed: usize, used: usize },
}

fn impossible(face: i32, sides: u32) -> String {
    match sides {
        FUDGE => format!("A Fudge die shows -1, 0 or 1, not {face}."),
        _ => format!("A d{sides} cannot show {face}."),
    }
}

/// "d6", or "dF".
pub(super) fn die_name(sides: u32) -> String {
    if sides == FUDGE { "dF".into() } else { format!("d{sides}") }
}

/// The app's own dice.
#[derive(Clone, Debug)]
pub struct RandomDice(Xoshiro128PlusPlus);

impl RandomDice {
    /// The page takes `seed` from the browser's secure source.
    pub fn new(seed: [u8; 16]) -> Self {
        Self(Xoshiro128PlusPlus::from_seed(seed))
    }

    /// Dice that repeat, for tests and benchmarks.
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    /// Random bits, for ids.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }
}

impl Dice for RandomDice {
    fn face(&mut self, sides: u32) -> Result<u32, FaceError> {
        // This is exactly fair only with rand's `unbiased` feature.
        Ok(self.0.random_range(1..=sides))
    }
}

/// Faces from real dice, in the order rolled. Tests script their rolls with it too.
#[derive(Clone, Debug, Default)]
pub struct MyDice {
    faces: Vec<i32>,
    used: usize,
}

impl MyDice {
    pub fn new(faces: &[i32]) -> Self {
        Self { faces: faces.to_vec(), used: 0 }
    }

    /// Reads faces with spaces or commas between them.
    pub fn parse(text: &str) -> Result<Self, FaceError> {
        let faces = typed::folded(text)
            .split([' ', ',', ';'])
            .filter(|word| !word.is_empty())
            .map(|word| {
                typed::whole_number(word)
                    .ok_or_else(|| FaceError::NotAFace(word.chars().take(20).collect()))
            })
            .collect::<Result<_, _>>()?;
        Ok(Self { faces, used: 0 })
    }

    /// Checks that the roll used every face.
    pub fn finish(&self) -> Result<(), FaceError> {
        if self.used < self.faces.len() {
            return Err(FaceError::TooMany { typed: self.faces.len(), used: self.used });
        }
        Ok(())
    }

    fn next(&mut self, sides: u32) -> Result<i32, FaceError> {
        let face = *self
            .faces
            .get(self.used)
            .ok_or(FaceError::TooFew { typed: self.faces.len(), sides })?;
        self.used += 1;
        Ok(face)
    }
}

impl Dice for MyDice {
    fn face(&mut self, sides: u32) -> Result<u32, FaceError> {
        let face = self.next(sides)?;
        match face {
            // A real d10 shows its ten as 0, and percentile dice their hundred as 00.
            0 if sides == 10 || sides == 100 => Ok(sides),
            1.. if face as u32 <= sides => Ok(face as u32),
            _ => Err(FaceError::Impossible { face, sides }),
        }
    }

    fn fudge(&mut self) -> Result<i32, FaceError> {
        match self.next(FUDGE)? {
            face @ -1..=1 => Ok(face),
            face => Err(FaceError::Impossible { face, sides: FUDGE }),
        }
    }
}

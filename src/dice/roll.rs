//! What came up: a total, and each die that went into it.

use super::source::die_name;

/// One die as it fell, and what became of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub value: i32,
    /// [`FUDGE`](super::FUDGE) for a Fudge die.
    pub sides: u32,
    /// What it counts as, where that is not what it shows.
    pub counts_as: Option<i32>,
    /// Brought one more die, or was half of a critical Power throw.
    pub exploded: bool,
    /// Replaced by a later die.
    pub rerolled: bool,
    pub dropped: bool,
    /// Where dice are counted rather than summed, whether this one counted.
    pub success: Option<bool>,
}

impl Face {
    pub fn new(value: i32, sides: u32) -> Self {
        Self {
            value,
            sides,
            counts_as: None,
            exploded: false,
            rerolled: false,
            dropped: false,
            success: None,
        }
    }

    pub fn counts(&self) -> bool {
        !self.rerolled && !self.dropped
    }

    /// Its value, and a mark for each thing that became of it.
    fn written(&self) -> String {
        let success = self.success == Some(true);
        let marks =
            [(self.exploded, '!'), (self.rerolled, 'r'), (self.dropped, 'd'), (success, '*')];
        let mut text = match self.counts_as {
            Some(counted) => format!("{}→{counted}", self.value),
            None => self.value.to_string(),
        };
        text.extend(marks.into_iter().filter_map(|(marked, mark)| marked.then_some(mark)));
        text
    }
}

/// A result with its working.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roll {
    pub total: i32,
    pub faces: Vec<Face>,
}

impl Roll {
    /// How many faces a working has room for.
    pub const WRITTEN: usize = 200;

    /// The faces as words, such as `d6 6! 2d 1r 5* 1→2`: exploded, dropped, rerolled, a success,
    /// and a 1 that counts as 2. Past the first 200 it says only how many more there are.
    pub fn working(&self) -> String {
        self.working_within(Self::WRITTEN)
    }

    /// The same, with room for `most` faces.
    pub fn working_within(&self, most: usize) -> String {
        let (written, rest) = self.faces.split_at(self.faces.len().min(most));
        let mut words = Vec::new();
        for alike in written.chunk_by(|one, next| one.sides == next.sides) {
            words.push(die_name(alike[0].sides));
            words.extend(alike.iter().map(Face::written));
        }
        if !rest.is_empty() {
            words.push(format!("…{}\u{a0}more", rest.len()));
        }
        words.join(" ")
    }
}

//! The second usual meaning of a line, where it has one.

use std::ops::Range;

use super::{Found, Line, MOST_ROLLS, roll_count};
use crate::dice::notation::Doubt;

/// The same line, rewritten to mean what it often does elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OtherReading {
    /// "Test the total instead".
    pub offer: &'static str,
    pub text: String,
}

impl Line {
    pub(super) fn other_reading(&self, found: &Found<'_>) -> Option<OtherReading> {
        let Range { start, end } = found.place;
        let part = |from: usize, to: usize| self.typed[from..to].iter().collect::<String>();
        let (offer, roll) = match found.reader.doubt {
            Some(Doubt::NotTheTotal { comparison }) => (
                "Test the total instead",
                format!("({}){}", part(start, comparison), part(comparison, end)),
            ),
            Some(Doubt::NotCounted { letter }) => (
                "Count the dice instead",
                format!("{}b{}", part(start, letter), part(letter + 1, end)),
            ),
            Some(Doubt::Explodes { mark, comparison }) => (
                "Explode the top face, and count these",
                part(start, mark) + &part(comparison, end) + &part(mark, comparison),
            ),
            Some(Doubt::OneDie { end: last }) => (
                "Read two dice as digits instead",
                format!("{}n{}", part(start, last), part(last, end)),
            ),
            Some(Doubt::TwoDice { start: first }) => (
                "Roll one 66-sided die instead",
                format!("{}1{}", part(start, first), part(first, end)),
            ),
            None if found.times == 1 => {
                let (times, roll) = self.multiplier(start, end)?;
                ("Roll it that many times instead", format!("x{times} {}", self.text(roll)))
            }
            None => return None,
        };
        Some(OtherReading { offer, text: part(0, start) + &roll + &part(end, self.typed.len()) })
    }

    /// The number and the dice of `6x4d6`, `4d6 x6` or `3 d20`.
    fn multiplier(&self, start: usize, end: usize) -> Option<(u32, Range<usize>)> {
        let is_cross = |&place: &usize| {
            (self.plain[place] == b'x' && !self.plain[..place].ends_with(b"ma"))
                || self.typed[place] == '×'
        };
        let number = |place: Range<usize>| roll_count(self.plain[place].trim_ascii());
        let leading = |gap: usize| Some((number(start..gap)?, gap + 1..end));
        let (times, roll) = match (start..end).find(is_cross) {
            Some(cross) => leading(cross).or_else(|| Some((number(cross + 1..end)?, start..cross))),
            None => {
                leading(start + self.plain[start..end].windows(2).position(|pair| pair == b" d")?)
            }
        }?;
        ((2..=MOST_ROLLS).contains(&times) && self.has_dice(roll.clone())).then_some((times, roll))
    }
}

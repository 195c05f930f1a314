//! Advantage and disadvantage: one more die is thrown, and the worst or the best is left out.

use super::{MOST_DICE, Read, Reader, refuse};
use crate::dice::Fault;
use crate::dice::expression::Term;
use crate::dice::pool::{Faces, Pool};

/// Advantage or disadvantage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Advantage,
    Disadvantage,
}

impl Edge {
    /// The shortest way to write it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Advantage => "adv",
            Self::Disadvantage => "dis",
        }
    }

    /// The one that `text` starts with, and the length of its word.
    pub(in crate::dice) fn starting(text: &[u8]) -> Option<(Self, usize)> {
        let length = text.iter().take_while(|letter| letter.is_ascii_alphabetic()).count();
        match &text[..length] {
            b"adv" | b"advantage" => Some((Self::Advantage, length)),
            b"dis" | b"disadv" | b"disadvantage" => Some((Self::Disadvantage, length)),
            _ => None,
        }
    }

    /// The one that `text` is the word for, and no more.
    pub(crate) fn named(text: &[u8]) -> Option<Self> {
        Self::starting(text).filter(|&(_, length)| length == text.len()).map(|(edge, _)| edge)
    }
}

impl Reader<'_> {
    /// Reads `adv` or `dis`, and returns whether there was one.
    pub(super) fn take_edge(&mut self) -> Read<bool> {
        self.peek();
        let Some((edge, length)) = Edge::starting(self.rest()) else { return Ok(false) };
        if self.edge.replace((edge, self.place)).is_some() {
            return refuse(self.place, Fault::Repeated);
        }
        self.place += length;
        Ok(true)
    }

    /// `adv 1d8` names its dice, and `adv+5` means a d20.
    pub(super) fn dice_after_edge(&mut self) -> Read<Term> {
        if matches!(self.peek(), b'0'..=b'9' | b'd') {
            return self.number_or_dice();
        }
        self.dice += 1;
        Ok(Term::Pool(Pool::new(1, 20)))
    }

    /// Gives `edge` to the d20, or else to the first dice.
    pub(super) fn give(&mut self, edge: Edge, place: usize) -> Read<()> {
        let pools = self.terms.iter_mut().filter_map(|term| match term {
            Term::Pool(pool) => Some(pool),
            _ => None,
        });
        let can_take = |pool: &&mut Pool| {
            !pool.drops_any() && (pool.explode == Faces::NONE || pool.adjust.compounds)
        };
        let Some(pool) = pools.min_by_key(|pool| pool.sides != 20).filter(can_take) else {
            return refuse(place, Fault::Edge);
        };
        // Whoever writes “2d20 adv” has counted the second die already.
        if (pool.count, pool.sides) != (2, 20) {
            pool.count += 1;
            self.dice += 1;
        }
        let kept = Some(pool.count - 1);
        match edge {
            Edge::Advantage => pool.keep.highest = kept,
            Edge::Disadvantage => pool.keep.lowest = kept,
        }
        if self.dice > MOST_DICE { refuse(place, Fault::DiceCount) } else { Ok(()) }
    }
}

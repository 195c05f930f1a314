//! Reads dice and their modifiers, and decides whether a comparison counts them.

use super::cursor::END;
use super::{Dialect, Doubt, Edge, MOST_DICE, MOST_THROWS, Read, Reader, refuse};
use crate::dice::expression::Term;
use crate::dice::pair::{Order, Pair};
use crate::dice::pool::{Faces, Pool};
use crate::dice::{Aim, FUDGE, Fault};

const MOST_SIDES: i32 = 1000;

impl Reader<'_> {
    /// Reads from the `d` or `b` on. The `count` before it began at `start`.
    pub(super) fn dice(&mut self, count: Option<i32>, start: usize) -> Read<Term> {
        let letter = self.place;
        let is_listed = self.here() == b'b';
        self.place += 1;
        let has_count = count.is_some();
        let count = count.unwrap_or(1) as u32;
        self.dice += count;
        if count == 0 || self.dice > MOST_DICE {
            return refuse(start, Fault::DiceCount);
        }
        let sides = match self.number() {
            Some(sides @ 1..=MOST_SIDES) => sides as u32,
            Some(_) => return refuse(letter + 1, Fault::Sides),
            None if self.take(b'%') => 100,
            None if self.take(b'f') => FUDGE,
            None => 6,
        };
        if sides == 66
            && !has_count
            && let Some(order) = self.digit_order(start)
        {
            self.dice += 1;
            return Ok(Term::Pair(Pair::Digits(order)));
        }
        let mut pool = Pool::new(count, sides);
        pool.is_listed = is_listed;
        match self.peek() {
            // Nothing can be wrong with plain dice, which most are.
            END | b'+' | b'-' | b')' => self.throws += count,
            b'@' if (count, sides) == (2, 6) => return self.open_ended(),
            _ => {
                while self.modifier(&mut pool, letter)? {}
                self.throws = self.throws.saturating_add(pool.throws().unwrap_or(0));
                if let Some(fault) = flaw(&pool) {
                    return refuse(start, fault);
                }
            }
        }
        if self.throws > MOST_THROWS {
            return refuse(start, Fault::TooManyThrows);
        }
        Ok(Term::Pool(pool))
    }

    /// Reads what follows `d66`. `None` if that is one die with 66 sides.
    fn digit_order(&mut self, start: usize) -> Option<Order> {
        let order = match self.here() {
            _ if self.after().is_ascii_alphanumeric() => None,
            b'n' => Some(Order::AsThrown),
            b'a' | b's' => Some(Order::Rising),
            b'd' => Some(Order::Falling),
            _ => None,
        };
        if order.is_some() {
            self.place += 1;
        } else if self.dialect == Some(Dialect::BcDice) {
            self.doubt = Some(Doubt::TwoDice { start });
            return Some(Order::AsThrown);
        } else if matches!(self.here(), END | b' ') {
            self.doubt = Some(Doubt::OneDie { end: self.place });
        }
        order
    }

    /// Reads from the `@` of `2d6@10` on.
    fn open_ended(&mut self) -> Read<Term> {
        let place = self.place;
        self.place += 1;
        let threshold = self.threshold(place, Self::value)?;
        self.rounds_up_at = Some(self.depth);
        self.throws += 2 * 36 / (36 - Pair::ways_to_reach(threshold));
        Ok(Term::Pair(Pair::OpenEnded(threshold)))
    }

    /// Reads one modifier of `pool`, whose `d` is at `letter`, and returns whether there was one.
    fn modifier(&mut self, pool: &mut Pool, letter: usize) -> Read<bool> {
        let first = self.peek();
        let start = self.place;
        let repeated = match first {
            b'!' | b'r' => self.throws_again(pool)?,
            b'd' if self.after() == b'i' => return Ok(false),
            b'k' | b'd' => self.selection(pool)?,
            b'm' => {
                let limit = if self.take_all("min") {
                    &mut pool.adjust.least
                } else if self.take_all("max") {
                    &mut pool.adjust.most
                } else {
                    return Ok(false);
                };
                match self.signed_number()? {
                    face @ -1..=MOST_SIDES => limit.replace(face as i16).is_some(),
                    _ => return refuse(start, Fault::FaceLimit),
                }
            }
            _ => {
                let Some(sign) = self.comparison_sign(false) else { return Ok(false) };
                let faces = self.signed_number().map(|face| Faces::from(sign(face)));
                if self.dialect.is_some() && self.tests_total(pool, faces.ok(), letter, start) {
                    self.place = start;
                    return Ok(false);
                }
                self.count(pool, faces?)
            }
        };
        if repeated { refuse(start, Fault::Repeated) } else { Ok(true) }
    }

    /// Reads an explosion or a reroll. Returns whether the pool had one already.
    fn throws_again(&mut self, pool: &mut Pool) -> Read<bool> {
        let mark = self.place;
        let explodes = self.here() == b'!';
        self.place += 1;
        if explodes {
            for (letter, kind) in
                [(b'!', &mut pool.adjust.compounds), (b'p', &mut pool.adjust.penetrates)]
            {
                *kind = self.here() == letter;
                self.place += usize::from(*kind);
            }
        } else {
            pool.reroll_once |= self.take(b'o');
        }
        let comparison = self.place;
        let faces = Faces::from(if let Some(sign) = self.comparison_sign(!explodes) {
            let aim = sign(self.signed_number()?);
            if explodes && self.dialect.is_some() && self.depth == 0 && self.peek() == END {
                if pool.outside(aim.into()) == pool.face_count() {
                    self.doubt = Some(Doubt::NotTheTotal { comparison });
                } else if pool.count > 1 && pool.success.is_none() {
                    self.doubt = Some(Doubt::Explodes { mark, comparison });
                }
            }
            aim
        } else {
            let usual = if explodes { pool.highest() } else { pool.lowest() };
            Aim::Exactly(self.number().unwrap_or(usual))
        });
        let before =
            std::mem::replace(if explodes { &mut pool.explode } else { &mut pool.reroll }, faces);
        if pool.throws().is_none() {
            return refuse(mark, Fault::NeverEnds);
        }
        Ok(before != Faces::NONE)
    }

    /// Reads which dice to keep or drop. Returns whether the pool had that choice already.
    fn selection(&mut self, pool: &mut Pool) -> Read<bool> {
        let (letter, start) = (self.here(), self.place);
        self.place += 1;
        let end = self.peek();
        let has_end = matches!(end, b'h' | b'l');
        self.place += usize::from(has_end);
        // “2d6 d8” is a missing plus, not eight dice dropped.
        if letter == b'd' && !has_end && self.text[start - 1] == b' ' {
            return refuse(start, Fault::ExpectedOperator);
        }
        let dice = self.number().unwrap_or(1) as u32;
        if dice > MOST_DICE {
            return refuse(start, Fault::DiceCount);
        }
        let slot = match (letter, end) {
            (b'k', b'l') => &mut pool.keep.lowest,
            (b'k', _) => &mut pool.keep.highest,
            (_, b'h') => &mut pool.drop.highest,
            _ => &mut pool.drop.lowest,
        };
        Ok(slot.replace(dice).is_some())
    }

    /// Has `pool` count its dice. In `3b6+2b8>=5` the one comparison serves both pools. Returns
    /// whether it counted them already.
    fn count(&mut self, pool: &mut Pool, faces: Faces) -> bool {
        if pool.is_listed {
            for term in &mut self.terms {
                if let Term::Pool(earlier @ Pool { is_listed: true, success: None, .. }) = term {
                    earlier.success = Some(faces);
                }
            }
        }
        pool.success.replace(faces).is_some()
    }

    /// Whether the `comparison` that has just been read after `pool` is meant for the total. It
    /// picks out `faces`, unless its target is no plain number.
    fn tests_total(
        &mut self,
        pool: &Pool,
        faces: Option<Faces>,
        letter: usize,
        comparison: usize,
    ) -> bool {
        let figures = self.rest().iter().take_while(|next| b"0123456789+-*/()? ".contains(next));
        let beyond = &self.rest()[figures.count()..];
        let is_last = matches!(beyond, [] | [b'[', ..]) || Edge::starting(beyond).is_some();
        if self.depth > 0 || pool.is_listed || !is_last {
            return false;
        }
        let counts = |term: &Term| matches!(term, Term::Pool(Pool { success: Some(_), .. }));
        if pool.success.is_some() || self.terms.iter().any(counts) {
            // A second comparison on the same dice tests their count.
            return pool.success.is_some();
        }
        if faces.is_none_or(|faces| pool.is_pointless_to_count(faces)) {
            return true;
        }
        let tests = self.dialect == Some(Dialect::BcDice) || !self.terms.is_empty();
        if !tests {
            self.doubt = Some(Doubt::NotTheTotal { comparison });
        } else if self.dice == pool.count && self.text[letter + 1].is_ascii_digit() {
            self.doubt = Some(Doubt::NotCounted { letter });
        }
        tests
    }
}

/// Why these modifiers cannot go together, if they cannot.
fn flaw(pool: &Pool) -> Option<Fault> {
    let explodes = pool.explode != Faces::NONE;
    let adds_dice = explodes && !pool.adjust.compounds;
    let is_odd = pool.adjust.compounds || pool.adjust.penetrates || pool.reroll != Faces::NONE;
    let keeps_none = pool.keep.lowest == Some(0) || pool.keep.highest == Some(0);
    if explodes && pool.sides == FUDGE && (pool.explode.has(-1) || is_odd) {
        Some(Fault::FudgeExplosion)
    } else if (pool.kept(pool.count).is_empty() && !adds_dice) || keeps_none {
        Some(Fault::KeepsNothing)
    } else if explodes && pool.adjust.most == Some(-1) {
        Some(Fault::FaceLimit)
    } else if adds_dice && pool.is_adjusted() && pool.drops_any() {
        Some(Fault::KeepsAdjusted)
    } else {
        None
    }
}

//! Reads dice notation. docs/dice.md describes it for players.
//!
//! ```text
//! sum     = power | product (("+" | "-") product)*
//! product = value (("*" | "x" | "/") value)*
//! value   = ("+" | "-")* (number | pool | "(" sum ")")
//! pool    = number? "d" (number | "%" | "f")? modifier*
//! power   = "h"? "k" number (("+" | "-") product | "@" value | "[" value "]" | "h")*
//! ```

use super::expression::{Operator, Term};
use super::pool::{Faces, Pool};
use super::{FUDGE, Fault, NotationError, Power, typed};

const MOST_CHARACTERS: usize = 500;
const MOST_BRACKETS: u32 = 20;
const MOST_DICE: u32 = 1000;
const MOST_SIDES: i32 = 1000;
const MOST_NUMBER: i32 = 1_000_000;
/// Explosions and rerolls included, on average.
const MOST_THROWS: u32 = 20_000;
pub(super) const MOST_TOTAL: i64 = 1_000_000_000;

/// What the reader sees past the last character.
const END: u8 = 0;

type Read<T> = Result<T, NotationError>;

fn refuse<T>(place: usize, fault: Fault) -> Read<T> {
    Err(NotationError { place, fault })
}

/// The terms of `text` in postfix order.
pub(super) fn read(text: &str) -> Read<Vec<Term>> {
    // One byte for each character, so that a place means the same in both.
    let mut plain = Vec::with_capacity(text.len().min(MOST_CHARACTERS));
    for typed in text.chars() {
        if plain.len() == MOST_CHARACTERS {
            return refuse(MOST_CHARACTERS, Fault::TooLong);
        }
        plain.push(match typed::plain(typed) {
            '≥' | '≧' => AT_LEAST,
            '≤' | '≦' => AT_MOST,
            ascii @ ' '..='~' => (ascii as u8).to_ascii_lowercase(),
            _ => b'?',
        });
    }
    let mut reader =
        Reader { text: &plain, place: 0, depth: 0, dice: 0, throws: 0, terms: Vec::new() };
    reader.sum(END)?;
    Ok(reader.terms)
}

const AT_LEAST: u8 = 1;
const AT_MOST: u8 = 2;

struct Reader<'a> {
    text: &'a [u8],
    place: usize,
    depth: u32,
    dice: u32,
    throws: u32,
    terms: Vec<Term>,
}

impl Reader<'_> {
    /// Reading spends much of its time here, and `get` is slower in a build optimised for size.
    fn here(&self) -> u8 {
        if self.place < self.text.len() { self.text[self.place] } else { END }
    }

    /// The next character that is not a space.
    fn peek(&mut self) -> u8 {
        while self.here() == b' ' {
            self.place += 1;
        }
        self.here()
    }

    fn take(&mut self, wanted: u8) -> bool {
        let found = self.peek() == wanted;
        self.place += usize::from(found);
        found
    }

    /// One past the limit stands for any that is too large.
    fn number(&mut self) -> Option<i32> {
        if !self.peek().is_ascii_digit() {
            return None;
        }
        let mut number = 0;
        while let digit @ b'0'..=b'9' = self.here() {
            number = (number * 10 + i32::from(digit - b'0')).min(MOST_NUMBER + 1);
            self.place += 1;
        }
        Some(number)
    }

    fn needed_number(&mut self) -> Read<i32> {
        self.number().ok_or(NotationError { place: self.place, fault: Fault::ExpectedNumber })
    }

    /// Reads up to and including `closer`.
    fn sum(&mut self, closer: u8) -> Read<()> {
        let is_power = matches!(self.peek(), b'h' | b'k');
        if is_power {
            self.power()?;
        } else {
            self.product()?;
            while let sign @ (b'+' | b'-') = self.peek() {
                let place = self.place;
                self.place += 1;
                self.product()?;
                let operator = if sign == b'+' { Operator::Add } else { Operator::Subtract };
                self.terms.push(Term::Operator { operator, place });
            }
        }
        if self.take(closer) {
            return Ok(());
        }
        let fault = match self.here() {
            b'<' | b'>' | b'=' | AT_LEAST | AT_MOST => Fault::ComparesTotal,
            b'.' => Fault::Fraction,
            b'*' | b'x' | b'/' if is_power => Fault::PowerAmongOthers,
            END => Fault::ExpectedBracket,
            _ => Fault::ExpectedOperator,
        };
        refuse(self.place, fault)
    }

    fn product(&mut self) -> Read<()> {
        self.value()?;
        while let sign @ (b'*' | b'x' | b'/') = self.peek() {
            let place = self.place;
            self.place += 1;
            self.value()?;
            let operator = if sign == b'/' { Operator::Divide } else { Operator::Multiply };
            self.terms.push(Term::Operator { operator, place });
        }
        Ok(())
    }

    fn value(&mut self) -> Read<()> {
        let mut negative = false;
        while let sign @ (b'+' | b'-') = self.peek() {
            negative ^= sign == b'-';
            self.place += 1;
        }
        let start = self.place;
        if negative {
            self.terms.push(Term::Number(0));
        }
        if self.take(b'(') {
            self.depth += 1;
            if self.depth > MOST_BRACKETS {
                return refuse(start, Fault::TooDeep);
            }
            self.sum(b')')?;
            self.depth -= 1;
        } else {
            let term = match (self.number(), self.take(b'd')) {
                (count, true) => Term::Pool(self.pool(count.unwrap_or(1) as u32, start)?),
                (Some(number @ ..=MOST_NUMBER), false) => Term::Number(number),
                (Some(_), false) => return refuse(start, Fault::NumberTooLarge),
                _ if matches!(self.text[start..], [b'k', b'0'..=b'9', ..] | [b'h', b'k', ..]) => {
                    return refuse(start, Fault::PowerAmongOthers);
                }
                _ => return refuse(start, Fault::ExpectedValue),
            };
            self.terms.push(term);
        }
        if negative {
            self.terms.push(Term::Operator { operator: Operator::Subtract, place: start });
        }
        Ok(())
    }

    /// Reads what follows the `d`.
    fn pool(&mut self, count: u32, start: usize) -> Read<Pool> {
        self.dice += count;
        if count == 0 || self.dice > MOST_DICE {
            return refuse(start, Fault::DiceCount);
        }
        let place = self.place;
        let sides = match self.number() {
            Some(sides @ 1..=MOST_SIDES) => sides as u32,
            Some(_) => return refuse(place, Fault::Sides),
            None if self.take(b'%') => 100,
            None if self.take(b'f') => FUDGE,
            None => 6,
        };
        let mut pool = Pool::new(count, sides);
        while self.modifier(&mut pool)? {}
        self.throws = self.throws.saturating_add(pool.throws().unwrap_or(0));
        if self.throws > MOST_THROWS {
            return refuse(start, Fault::TooManyThrows);
        }
        let explodes = pool.explode != Faces::NONE;
        if explodes && sides == FUDGE && (pool.explode.has(-1) || pool.reroll != Faces::NONE) {
            return refuse(start, Fault::FudgeExplosion);
        }
        let keeps_none = pool.keep.lowest == Some(0) || pool.keep.highest == Some(0);
        if (pool.kept(count).is_empty() && !explodes) || keeps_none {
            return refuse(start, Fault::KeepsNothing);
        }
        Ok(pool)
    }

    /// Returns whether there was one.
    fn modifier(&mut self, pool: &mut Pool) -> Read<bool> {
        let letter = self.peek();
        let start = self.place;
        let repeated = match letter {
            b'!' | b'r' => {
                self.place += 1;
                let explodes = letter == b'!';
                pool.reroll_once |= !explodes && self.take(b'o');
                let usual = if explodes { pool.highest() } else { pool.lowest() };
                let faces = match self.comparison(!explodes)? {
                    Some(faces) => faces,
                    None => self
                        .number()
                        .map_or(Faces::between(usual, usual), |face| Faces::between(face, face)),
                };
                let before = std::mem::replace(
                    if explodes { &mut pool.explode } else { &mut pool.reroll },
                    faces,
                );
                if pool.throws().is_none() {
                    return refuse(start, Fault::NeverEnds);
                }
                before != Faces::NONE
            }
            b'k' | b'd' => {
                self.place += 1;
                let end = b"hl".iter().copied().find(|&end| self.take(end));
                // “2d6 d8” is a missing plus, not eight dice dropped.
                if letter == b'd' && end.is_none() && self.text[start - 1] == b' ' {
                    return refuse(start, Fault::ExpectedOperator);
                }
                let dice = self.number().unwrap_or(1) as u32;
                if dice > MOST_DICE {
                    return refuse(start, Fault::DiceCount);
                }
                let slot = match (letter, end) {
                    (b'k', Some(b'l')) => &mut pool.keep.lowest,
                    (b'k', _) => &mut pool.keep.highest,
                    (_, Some(b'h')) => &mut pool.drop.highest,
                    _ => &mut pool.drop.lowest,
                };
                slot.replace(dice).is_some()
            }
            _ => match self.comparison(false)? {
                Some(faces) => pool.success.replace(faces).is_some(),
                None => return Ok(false),
            },
        };
        if repeated { refuse(start, Fault::Repeated) } else { Ok(true) }
    }

    /// `!=` is read only where `after_reroll`: elsewhere it means "explode on".
    fn comparison(&mut self, after_reroll: bool) -> Read<Option<Faces>> {
        let sign = self.peek();
        let unequal = after_reroll && self.text[self.place..].starts_with(b"!=");
        if !unequal && !matches!(sign, b'<' | b'>' | b'=' | AT_LEAST | AT_MOST) {
            return Ok(None);
        }
        self.place += 1;
        let inverted = unequal || (sign == b'<' && self.take(b'>'));
        let strict = i32::from(!self.take(b'=') && matches!(sign, b'<' | b'>'));
        let face = if self.take(b'-') { -self.needed_number()? } else { self.needed_number()? };
        Ok(Some(match sign {
            _ if inverted => Faces { inverted, ..Faces::between(face, face) },
            b'<' | AT_MOST => Faces::between(-MOST_NUMBER, face - strict),
            b'>' | AT_LEAST => Faces::between(face + strict, MOST_NUMBER),
            _ => Faces::between(face, face),
        }))
    }

    fn power(&mut self) -> Read<()> {
        let start = self.place;
        let halved = self.take(b'h');
        if !self.take(b'k') {
            return refuse(start, Fault::ExpectedValue);
        }
        let mut power = Power { halved, ..Power::new(self.needed_number()?) };
        if power.power > Power::MOST {
            return refuse(start, Fault::PowerOffTable);
        }
        let mut threshold = None;
        let mut after_half = false;
        loop {
            let sign = self.peek();
            let place = self.place;
            match sign {
                b'+' | b'-' => {
                    self.place += 1;
                    let amount = self.constant(Self::product)?;
                    *(if after_half { &mut power.afterwards } else { &mut power.bonus }) +=
                        if sign == b'+' { amount } else { -amount };
                }
                b'@' | b'[' => {
                    self.place += 1;
                    let natural = self.constant(Self::value)?;
                    if natural < Power::LEAST_THRESHOLD {
                        return refuse(place, Fault::Threshold);
                    } else if threshold.replace(natural).is_some() {
                        return refuse(place, Fault::Repeated);
                    } else if sign == b'[' && !self.take(b']') {
                        return refuse(self.place, Fault::ExpectedSquareBracket);
                    }
                }
                b'h' if !after_half => {
                    self.place += 1;
                    power.halved = true;
                    after_half = true;
                }
                _ => break,
            }
        }
        power.threshold = threshold.unwrap_or(if power.halved {
            Power::NO_CRITICALS
        } else {
            Power::USUAL_THRESHOLD
        });
        self.terms.push(Term::Power(power));
        Ok(())
    }

    /// Works out a `part` that may hold only numbers.
    fn constant(&mut self, part: fn(&mut Self) -> Read<()>) -> Read<i32> {
        let start = self.place;
        let first = self.terms.len();
        part(self)?;
        let mut numbers: Vec<i32> = Vec::new();
        for term in &self.terms[first..] {
            let number = match *term {
                Term::Number(number) => number.into(),
                Term::Operator { operator, place } => match numbers.pop().unwrap_or(0) {
                    0 if operator == Operator::Divide => {
                        return refuse(place, Fault::DividesByZero);
                    }
                    right => operator.apply(numbers.pop().unwrap_or(0).into(), right.into()),
                },
                Term::Pool(_) | Term::Power(_) => return refuse(start, Fault::PowerAmongOthers),
            };
            if number.abs() > MOST_NUMBER.into() {
                return refuse(start, Fault::NumberTooLarge);
            }
            numbers.push(number as i32);
        }
        self.terms.truncate(first);
        Ok(numbers.pop().unwrap_or(0))
    }
}

//! Reads one roll in dice notation. docs/dice.md describes it for players, and
//! [`Command`](super::Command) finds the rolls in a line of text.
//!
//! ```text
//! roll    = sum (comparison (terms | "?"))?
//! sum     = power | terms
//! terms   = product (("+" | "-") product)*
//! product = value (("*" | "x") value | "/" value ("u" | "c" | "r" | "f")?)*
//! value   = ("+" | "-")* (number | pool | "(" sum ")") ("[" tag "]" | "adv" | "dis")*
//! pool    = number? ("d" | "b") (number | "%" | "f")? modifier*
//! power   = ("h" | "oh")? "k" number (("+" | "-") product | suffix)*
//! ```

mod cursor;
mod edge;
mod pool;
mod power;

use std::ops::Range;

pub(super) use cursor::{AT_LEAST, AT_MOST, HALVE, MOST_CHARACTERS, WIDE, plain};
pub use edge::Edge;

use super::expression::Term;
use super::operator::{Operator, Rounding};
use super::{Aim, Fault, NotationError};
use cursor::END;

const MOST_BRACKETS: u32 = 20;
pub(super) const MOST_DICE: u32 = 1000;
const MOST_NUMBER: i32 = 1_000_000;
/// Explosions and rerolls included, on average.
pub(super) const MOST_THROWS: u32 = 20_000;
pub(super) const MOST_TOTAL: i64 = 1_000_000_000;

/// Whose habits to follow, where the same text has two usual meanings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    #[default]
    Usual,
    /// As `BCDice` reads it for Sword World.
    BcDice,
}

pub(super) type Read<T> = Result<T, NotationError>;

pub(super) fn refuse<T>(place: usize, fault: Fault) -> Read<T> {
    Err(NotationError { place, fault })
}

/// A name in square brackets.
pub(super) struct Tag {
    /// The term whose result it names.
    pub term: usize,
    pub name: Range<usize>,
}

/// A comparison that tests the total.
#[derive(Clone, Copy)]
pub(super) struct Test {
    pub place: usize,
    /// `>=?` has none.
    pub aim: Option<Aim>,
}

/// Something that was read one way and is often meant another. Each has its places in the text.
#[derive(Clone, Copy)]
pub(super) enum Doubt {
    /// The comparison was not read as a test of the total: `10d6>=5`, `3d6!>=12`.
    NotTheTotal { comparison: usize },
    /// The comparison was read as a test of the total. `letter` is the place of the dice's `d`.
    NotCounted { letter: usize },
    /// The comparison was read as the faces that explode: `10d10!>=8`. `mark` is the `!`.
    Explodes { mark: usize, comparison: usize },
    /// `d66` was read as one die.
    OneDie { end: usize },
    /// `d66` was read as two.
    TwoDice { start: usize },
}

/// Reads a roll from left to right, with a method for each rule of the grammar above.
pub(super) struct Reader<'a> {
    text: &'a [u8],
    place: usize,
    depth: u32,
    /// Without one the text is a bare expression, in which every comparison counts dice.
    dialect: Option<Dialect>,
    /// The depth of brackets at which division rounds up, as it does in a Power roll's bonus.
    rounds_up_at: Option<u32>,
    /// Whether only numbers may be read for now.
    is_constant: bool,
    /// Advantage or disadvantage, and the place of its word.
    edge: Option<(Edge, usize)>,
    /// How many dice the roll starts with.
    pub dice: u32,
    /// How many it throws on average, with explosions and rerolls.
    pub throws: u32,
    /// In postfix order.
    pub terms: Vec<Term>,
    pub tags: Vec<Tag>,
    pub test: Option<Test>,
    pub doubt: Option<Doubt>,
}

impl<'a> Reader<'a> {
    /// To read `text`, which has been through [`plain`], from `place` to its end.
    pub fn new(text: &'a [u8], place: usize, dialect: Option<Dialect>) -> Self {
        Self {
            text,
            place,
            depth: 0,
            dialect,
            rounds_up_at: None,
            is_constant: false,
            edge: None,
            dice: 0,
            throws: 0,
            terms: Vec::new(),
            tags: Vec::new(),
            test: None,
            doubt: None,
        }
    }

    pub fn read(&mut self) -> Read<()> {
        self.sum(END)?;
        match self.edge {
            Some((edge, place)) => self.give(edge, place),
            None => Ok(()),
        }
    }

    /// Reads up to and including `closer`.
    fn sum(&mut self, closer: u8) -> Read<()> {
        let is_power = matches!(self.peek(), b'h' | b'k' | b'o');
        if is_power {
            self.power()?;
        } else {
            self.products()?;
        }
        if self.take(closer) || (closer == END && self.total_test()? && self.take(END)) {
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

    /// Reads a comparison that tests the total, and returns whether there was one.
    fn total_test(&mut self) -> Read<bool> {
        let place = self.place;
        let Some(sign) = self.dialect.and_then(|_| self.comparison_sign(true)) else {
            return Ok(false);
        };
        let aim = if self.take(b'?') {
            None
        } else {
            let target = self.constant(Self::products).map_err(|error| match error.fault {
                Fault::PowerAmongOthers => NotationError { fault: Fault::DiceInTarget, ..error },
                Fault::ExpectedValue => NotationError { fault: Fault::ExpectedNumber, ..error },
                _ => error,
            })?;
            Some(sign(target))
        };
        self.test = Some(Test { place, aim });
        self.take_edge()?;
        Ok(true)
    }

    fn products(&mut self) -> Read<()> {
        self.product()?;
        loop {
            let (sign, place) = (self.peek(), self.place);
            let operator = match sign {
                b'+' | b'-' => {
                    self.place += 1;
                    self.product()?;
                    if sign == b'+' { Operator::Add } else { Operator::Subtract }
                }
                HALVE => {
                    self.place += 2;
                    self.terms.push(Term::Number(2));
                    Operator::Divide(Rounding::Up)
                }
                _ => return Ok(()),
            };
            self.terms.push(Term::Operator { operator, place });
        }
    }

    fn product(&mut self) -> Read<()> {
        self.value()?;
        while let sign @ (b'*' | b'x' | b'/') = self.peek() {
            let place = self.place;
            self.place += 1;
            self.value()?;
            let operator =
                if sign == b'/' { Operator::Divide(self.rounding()) } else { Operator::Multiply };
            self.terms.push(Term::Operator { operator, place });
        }
        Ok(())
    }

    /// Reads the letter straight after a divisor, if it has one.
    fn rounding(&mut self) -> Rounding {
        let is_bonus = self.rounds_up_at == Some(self.depth);
        let usual = if is_bonus { Rounding::Up } else { Rounding::Down };
        let rounding = match self.here() {
            _ if self.text[self.place - 1] == b' ' => return usual,
            b'u' | b'c' => Rounding::Up,
            b'f' => Rounding::Down,
            // In a Power roll, `r` raises the Power.
            b'r' if !(is_bonus && self.is_constant) => Rounding::Nearest,
            _ => return usual,
        };
        self.place += 1;
        rounding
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
        if self.here() == b'(' {
            self.place += 1;
            self.depth += 1;
            if self.depth > MOST_BRACKETS {
                return refuse(start, Fault::TooDeep);
            }
            self.sum(b')')?;
            self.depth -= 1;
        } else {
            let term = self.number_or_dice()?;
            self.terms.push(term);
        }
        if negative {
            self.terms.push(Term::Operator { operator: Operator::Subtract, place: start });
        }
        while matches!(self.peek(), b'[' | b'a' | b'd') && !self.is_constant {
            if !self.take_tag()? && !self.take_edge()? {
                break;
            }
        }
        Ok(())
    }

    fn number_or_dice(&mut self) -> Read<Term> {
        let start = self.place;
        let number = self.number();
        let is_dice = match self.peek() {
            b'd' => self.after() != b'i',
            b'b' => number.is_some() && !self.after().is_ascii_alphabetic(),
            _ => false,
        };
        match number {
            _ if is_dice => self.dice(number, start),
            Some(number @ ..=MOST_NUMBER) => Ok(Term::Number(number)),
            Some(_) => refuse(start, Fault::NumberTooLarge),
            None if self.take_edge()? => self.dice_after_edge(),
            None if matches!(self.text[start..], [b'k', b'0'..=b'9', ..] | [b'h', b'k', ..]) => {
                refuse(start, Fault::PowerAmongOthers)
            }
            None => refuse(start, Fault::ExpectedValue),
        }
    }

    /// Reads a tag such as `[fire]`, and returns whether there was one.
    fn take_tag(&mut self) -> Read<bool> {
        if !self.take(b'[') {
            return Ok(false);
        }
        let start = self.place;
        let Some(length) = self.text[start..].iter().position(|&letter| letter == b']') else {
            return refuse(self.text.len(), Fault::ExpectedSquareBracket);
        };
        let name = start..start + length;
        if self.text[name.clone()].iter().all(|letter| b"0123456789+-() ".contains(letter)) {
            return refuse(start, Fault::NamelessTag);
        }
        if Edge::named(self.text[name.clone()].trim_ascii()).is_some() {
            return refuse(start, Fault::Slip);
        }
        self.place = name.end + 1;
        self.tags.push(Tag { term: self.terms.len() - 1, name });
        Ok(true)
    }

    /// Works out a `part` that may hold only numbers.
    fn constant(&mut self, part: fn(&mut Self) -> Read<()>) -> Read<i32> {
        let (start, first) = (self.place, self.terms.len());
        let was_constant = std::mem::replace(&mut self.is_constant, true);
        part(self)?;
        self.is_constant = was_constant;
        let mut numbers: Vec<i32> = Vec::new();
        for term in &self.terms[first..] {
            let number = match *term {
                Term::Number(number) => number.into(),
                Term::Operator { operator, place } => match numbers.pop().unwrap_or(0) {
                    0 if operator.divides() => return refuse(place, Fault::DividesByZero),
                    right => operator.apply(numbers.pop().unwrap_or(0).into(), right.into()),
                },
                _ => return refuse(start, Fault::PowerAmongOthers),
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

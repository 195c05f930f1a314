//! Reads a Power roll and its suffixes, which come in any order.

use super::{HALVE, Read, Reader, refuse};
use crate::dice::expression::Term;
use crate::dice::power_throw::{FirstThrow, PowerDice};
use crate::dice::{Fault, Power};

/// The things that a Power roll may say only once.
#[derive(Clone, Copy)]
enum Suffix {
    Threshold,
    Scale,
    First,
    Each,
    Rise,
    Dice,
}

impl Reader<'_> {
    pub(super) fn power(&mut self) -> Read<()> {
        let start = self.place;
        let boosted = self.take_all("oh");
        let halved = !boosted && self.take(b'h');
        if !self.take(b'k') {
            return refuse(start, Fault::ExpectedValue);
        }
        let outer = self.rounds_up_at.replace(self.depth);
        let row =
            if self.peek() == b'(' { self.constant(Self::value)? } else { self.needed_number()? };
        if !(0..=Power::MOST).contains(&row) {
            return refuse(start, Fault::PowerOffTable);
        }
        let mut power = Power { halved, boosted, ..Power::new(row) };
        let mut given = [false; 6];
        // After `//` every term is added afterwards, and after `h` only the first.
        let mut is_afterwards = false;
        loop {
            is_afterwards |= self.peek() == HALVE;
            let place = self.place;
            if let Some(amount) = self.signed_term()? {
                *(if is_afterwards { &mut power.afterwards } else { &mut power.bonus }) += amount;
                continue;
            }
            let Some(suffix) = self.suffix(&mut power)? else { break };
            if std::mem::replace(&mut given[suffix as usize], true) || power.halved && power.boosted
            {
                return refuse(place, Fault::Repeated);
            }
        }
        if !given[Suffix::Threshold as usize] && (power.halved || power.boosted) {
            power.threshold = Power::NO_CRITICALS;
        }
        let Some(throws) = power.throws() else { return refuse(start, Fault::NeverEnds) };
        self.throws += throws;
        self.dice += 2;
        self.rounds_up_at = outer;
        self.terms.push(Term::Power(power));
        self.take_tag().map(|_| ())
    }

    fn signed_term(&mut self) -> Read<Option<i32>> {
        let sign @ (b'+' | b'-') = self.peek() else { return Ok(None) };
        self.place += 1;
        let amount = self.constant(Self::product)?;
        Ok(Some(if sign == b'+' { amount } else { -amount }))
    }

    fn suffix(&mut self, power: &mut Power) -> Read<Option<Suffix>> {
        let (letter, place) = (self.peek(), self.place);
        let is_figure = |letter: &u8| b"0123456789+-(]".contains(letter);
        Ok(Some(if self.take(b'@') {
            power.threshold = self.threshold(place, Self::value)?;
            Suffix::Threshold
        } else if letter == b'[' && self.rest()[1..].trim_ascii().first().is_none_or(is_figure) {
            self.place += 1;
            power.threshold = self.threshold(place, Self::products)?;
            if !self.take(b']') {
                return refuse(self.place, Fault::ExpectedSquareBracket);
            }
            Suffix::Threshold
        } else if letter == HALVE {
            self.place += 2;
            power.halved = true;
            Suffix::Scale
        } else if self.take(b'h') || self.take_all("oh") {
            *(if letter == b'h' { &mut power.halved } else { &mut power.boosted }) = true;
            power.afterwards += match self.here() {
                b'0'..=b'9' | b'(' => self.constant(Self::value)?,
                _ => self.signed_term()?.unwrap_or(0),
            };
            Suffix::Scale
        } else if self.take(b'$') {
            power.first = self.first_throw()?;
            Suffix::First
        } else if self.take(b'#') {
            power.each = self.constant(Self::value)?;
            Suffix::Each
        } else if self.take(b'r') {
            power.rise = self.constant(Self::value)?;
            Suffix::Rise
        } else if self.take_all("gf") {
            power.dice = PowerDice::Doubled;
            Suffix::Dice
        } else if self.take_all("sf") || self.take_all("tf") {
            let face = self.constant(Self::value)?.clamp(1, 6);
            power.dice =
                if letter == b's' { PowerDice::OneSet(face) } else { PowerDice::FirstSet(face) };
            Suffix::Dice
        } else {
            return Ok(None);
        }))
    }

    /// Reads what follows the `$`.
    fn first_throw(&mut self) -> Read<FirstThrow> {
        let only_up_to_ten = self.take(b'~');
        let is_signed = matches!(self.peek(), b'+' | b'-');
        Ok(match self.constant(Self::value)? {
            0 => FirstThrow::AsThrown,
            amount if only_up_to_ten => FirstThrow::PlusUpToTen(amount),
            amount if is_signed || amount < 0 => FirstThrow::Plus(amount),
            total => FirstThrow::Set(total),
        })
    }

    /// Reads a critical threshold, written as `part` of the grammar, after the `@` or `[` at `place`.
    pub(super) fn threshold(&mut self, place: usize, part: fn(&mut Self) -> Read<()>) -> Read<i32> {
        match self.constant(part)? {
            natural @ Power::LEAST_THRESHOLD.. => Ok(natural),
            _ => refuse(place, Fault::Threshold),
        }
    }
}

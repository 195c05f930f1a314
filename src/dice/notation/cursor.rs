//! Moving through the text, and its smallest parts: letters, numbers and comparison signs.

use super::{MOST_NUMBER, Read, Reader, refuse};
use crate::dice::{Aim, Fault, NotationError, typed};

pub const MOST_CHARACTERS: usize = 500;

/// What the reader sees past the last character.
pub const END: u8 = 0;
/// `≥`.
pub const AT_LEAST: u8 = 1;
/// `≤`.
pub const AT_MOST: u8 = 2;
/// A character of a script that is written without spaces: Chinese, Japanese or Korean.
pub const WIDE: u8 = 3;
/// Any other character that is no part of the notation.
const OTHER: u8 = 4;
/// Each stroke of a `//` that halves, as against one that starts a comment.
pub const HALVE: u8 = 5;

/// `text` in lower case with one byte for each character, so that a place means the same in both.
pub fn plain(text: &str) -> Read<Vec<u8>> {
    let mut plain = text.as_bytes().to_vec();
    let mut place = 0;
    // Most rolls are in plain letters already, and this is much the quicker way through them.
    while place < plain.len() && plain[place] >= b' ' && plain[place] <= b'~' {
        if plain[place] >= b'A' && plain[place] <= b'Z' {
            plain[place] += b'a' - b'A';
        }
        place += 1;
    }
    if place < plain.len() {
        plain.truncate(place);
        for typed in text[place..].chars().take(MOST_CHARACTERS + 1) {
            plain.push(match typed::plain(typed) {
                // Within a word, the long-vowel mark is no minus.
                '-' if matches!(typed, 'ー' | 'ｰ') && plain.last() == Some(&WIDE) => WIDE,
                '≥' | '≧' => AT_LEAST,
                '≤' | '≦' => AT_MOST,
                ascii @ ' '..='~' => (ascii as u8).to_ascii_lowercase(),
                '\u{2e80}'..='\u{d7af}' | '\u{ff61}'..='\u{ff9f}' => WIDE,
                _ => OTHER,
            });
        }
    }
    if plain.len() > MOST_CHARACTERS { refuse(MOST_CHARACTERS, Fault::TooLong) } else { Ok(plain) }
}

impl Reader<'_> {
    /// The character at the reader's place. It avoids `get`, which is slower in a build optimised
    /// for size.
    pub(super) fn here(&self) -> u8 {
        if self.place < self.text.len() { self.text[self.place] } else { END }
    }

    /// The character after this one.
    pub(super) fn after(&self) -> u8 {
        if self.place + 1 < self.text.len() { self.text[self.place + 1] } else { END }
    }

    /// Moves past any spaces, and returns the character there.
    pub(super) fn peek(&mut self) -> u8 {
        while self.place < self.text.len() {
            let letter = self.text[self.place];
            if letter != b' ' {
                return letter;
            }
            self.place += 1;
        }
        END
    }

    /// Moves past `wanted` if it comes next, and returns whether it did.
    pub(super) fn take(&mut self, wanted: u8) -> bool {
        let found = self.peek() == wanted;
        self.place += usize::from(found);
        found
    }

    pub(super) fn rest(&self) -> &[u8] {
        self.text.get(self.place..).unwrap_or_default()
    }

    pub(super) fn take_all(&mut self, wanted: &str) -> bool {
        self.peek();
        let found = self.rest().starts_with(wanted.as_bytes());
        self.place += if found { wanted.len() } else { 0 };
        found
    }

    /// Reads a number, if one comes next. Any that is too large is read as one more than the limit.
    pub(super) fn number(&mut self) -> Option<i32> {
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

    pub(super) fn needed_number(&mut self) -> Read<i32> {
        self.number().ok_or(NotationError { place: self.place, fault: Fault::ExpectedNumber })
    }

    pub(super) fn signed_number(&mut self) -> Read<i32> {
        Ok(if self.take(b'-') { -self.needed_number()? } else { self.needed_number()? })
    }

    /// Reads a sign such as `>=`, and returns the function that turns the number after it into an
    /// [`Aim`]. `!=` is read only where `may_be_unequal`: elsewhere it means "explode on".
    pub(super) fn comparison_sign(&mut self, may_be_unequal: bool) -> Option<fn(i32) -> Aim> {
        let sign = self.peek();
        if sign == b'!' {
            return (may_be_unequal && self.take_all("!=")).then_some(Aim::Not);
        } else if !matches!(sign, b'<' | b'>' | b'=' | AT_LEAST | AT_MOST) {
            return None;
        }
        self.place += 1;
        let second = self.peek();
        let is_pair = second == b'=' || matches!(&[sign, second], b"<>" | b"=>" | b"=<");
        self.place += usize::from(is_pair);
        Some(match (sign, second) {
            (b'<', b'>') => Aim::Not,
            (b'<', b'=') | (b'=', b'<') | (AT_MOST, _) => Aim::AtMost,
            (b'>', b'=') | (b'=', b'>') | (AT_LEAST, _) => Aim::AtLeast,
            (b'<', _) => |number| Aim::AtMost(number - 1),
            (b'>', _) => |number| Aim::AtLeast(number + 1),
            _ => Aim::Exactly,
        })
    }
}

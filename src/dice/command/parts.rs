//! Cutting a line into its rolls and its comment.

use std::ops::Range;

use super::{Line, labels};
use crate::dice::Dialect;
use crate::dice::notation::HALVE;

impl Line {
    /// Passes over the `/r` or `/roll` that a chat's dice bot wants.
    pub(super) fn blank_chat_prefix(&mut self) {
        let start = self.plain.len() - self.plain.trim_ascii_start().len();
        if let [b'/' | b'!', rest @ ..] = &self.plain[start..] {
            let letters = rest.iter().take_while(|letter| letter.is_ascii_alphabetic()).count();
            if matches!(&rest[..letters], b"r" | b"roll") {
                self.plain[start..=start + letters].fill(b' ');
            }
        }
    }

    /// The parts between semicolons, of which there is at least one, and the comment.
    pub(super) fn split(&mut self) -> (Vec<Range<usize>>, Range<usize>) {
        let length = self.plain.len();
        let (mut parts, mut start, mut in_tag) = (Vec::new(), 0, false);
        let (mut end, mut comment) = (length, length);
        for place in 0..length {
            match self.plain[place..] {
                [bracket @ (b'[' | b']'), ..] => in_tag = bracket == b'[',
                _ if in_tag => {}
                [b'/', b'/', ..] if self.halves(start, place) => {
                    self.plain[place..place + 2].fill(HALVE);
                }
                [b'/', b'/', ..] => (end, comment) = (place, place + 2),
                [b'#', b'0'..=b'9' | b'+' | b'-' | b'(', ..] => {}
                [b'#', _, ..] => (end, comment) = (place, place + 1),
                [b';', ..]
                    if self.dialect == Dialect::Usual || self.has_dice(place + 1..length) =>
                {
                    parts.push(start..place);
                    start = place + 1;
                }
                _ => {}
            }
            if end < length {
                break;
            }
        }
        parts.retain(|part| !self.plain[part.clone()].trim_ascii().is_empty());
        if parts.is_empty() || !self.plain[start..end].trim_ascii().is_empty() {
            parts.push(start..end);
        }
        (parts, comment..length)
    }

    pub(super) fn has_dice(&self, part: Range<usize>) -> bool {
        labels::first_of_roll(&self.plain, &labels::words(&self.plain, part)).is_some()
    }

    /// Whether the `//` at `place` halves the roll that began after `start`, as it does in a
    /// palette.
    fn halves(&self, start: usize, place: usize) -> bool {
        let (before, after) = (&self.plain[start..place], self.plain.get(place + 2));
        let is_power = before.windows(2).any(|pair| matches!(pair, [b'k', b'0'..=b'9']))
            && !before.windows(2).any(|pair| matches!(pair, [b'd', b'0'..=b'9']));
        let is_bcdice = self.dialect == Dialect::BcDice;
        matches!(before.last(), Some(b'0'..=b'9' | b']' | b')'))
            && (is_power || is_bcdice)
            && after.is_none_or(|next| b"+-$#@;".contains(next) || (*next == b' ' && is_bcdice))
    }
}

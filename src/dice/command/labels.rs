//! Telling the words round a roll from the roll itself, and from a slip in typing it.
//!
//! Everything here works on text that has been through [`plain`](crate::dice::notation::plain).

use std::ops::Range;

use crate::dice::notation::{AT_LEAST, AT_MOST, WIDE};
use crate::dice::{Dialect, Edge};

/// Short words that are followed by a number in many labels.
const MEASURES: [&[u8]; 4] = [b"lv", b"lvl", b"mp", b"hp"];
/// Modifiers that need no number, and the usual slips in typing them.
const MODIFIERS: &str = "d k r h x kh kl dh dl ro oh gf hk lk ld dsi ids avd dav ad av diss disav";

/// Where each word of `text` lies `within`. A word also ends at a colon, and where a script that
/// is written without spaces starts or stops.
pub(super) fn words(text: &[u8], within: Range<usize>) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    for place in within.filter(|&place| text[place] != b' ') {
        let goes_on = |word: &&mut Range<usize>| {
            let last = text[word.end - 1];
            // In “D修正” the letter belongs to the label.
            let is_name = text[word.start..word.end].iter().all(u8::is_ascii_alphabetic);
            let is_alike = (last == WIDE) == (text[place] == WIDE);
            word.end == place && last != b':' && (is_alike || is_name)
        };
        match words.last_mut().filter(goes_on) {
            Some(word) => word.end += 1,
            None => words.push(place..place + 1),
        }
    }
    words
}

fn is_operator(letter: u8) -> bool {
    b"+-*/".contains(&letter)
}

pub(super) fn is_number(word: &[u8]) -> bool {
    !word.is_empty() && word.iter().all(u8::is_ascii_digit)
}

/// Whether `word` starts as a roll does.
pub(super) fn has_dice(word: &[u8]) -> bool {
    let word = word.strip_prefix(b"s").unwrap_or(word);
    let figures = word.iter().take_while(|letter| b"0123456789+-*/(x".contains(letter)).count();
    let has_count = figures > 0 && word[figures - 1].is_ascii_digit();
    let is_letter = |next: &[u8]| next.first().is_some_and(u8::is_ascii_alphabetic);
    match &word[figures..] {
        [b'd', b'0'..=b'9' | b'%', ..] => true,
        [b'd', b'f', next @ ..] => has_count || !is_letter(next),
        [b'd', b'k', ..] | [b'b', b'0'..=b'9', ..] => has_count,
        [b'd', next @ ..] if !is_letter(next) => has_count,
        [b'k', next, ..] | [b'h', b'k', next, ..] | [b'o', b'h', b'k', next, ..] => {
            // A sheet with an empty weapon row writes `k[0]`, which is a roll that lacks its Power.
            next.is_ascii_digit() || matches!(next, b'(' | b'[')
        }
        rest => figures == 0 && Edge::starting(rest).is_some(),
    }
}

/// Which of `words` the roll starts at: the first with dice, or a number that is joined to it.
pub(super) fn first_of_roll(text: &[u8], words: &[Range<usize>]) -> Option<usize> {
    let mut first = words.iter().position(|word| has_dice(&text[word.clone()]))?;
    for earlier in (0..first).rev() {
        let (word, next) = (&text[words[earlier].clone()], text[words[earlier + 1].start]);
        let last = word[word.len() - 1];
        let is_joined = is_operator(last) || last == b'(' || is_operator(next);
        if !is_joined || !word.iter().all(|letter| b"0123456789+-*/()".contains(letter)) {
            break;
        } else if !is_operator(word[0]) || word.len() > 1 {
            first = earlier;
        }
    }
    Some(first)
}

/// Whether `word` is one of `BCDice`'s commands that look something up rather than give a total.
pub(super) fn is_table(word: &[u8]) -> bool {
    let letters = word.iter().take_while(|letter| letter.is_ascii_alphabetic()).count();
    match word.split_at(letters) {
        (b"gr" | b"ft" | b"tt" | b"abt", rest) => rest.is_empty() || is_number(rest),
        (b"dru" | b"choice", rest) => matches!(rest, [b'[' | b'(', ..]),
        _ => false,
    }
}

/// Whether one letter added, lost, changed or swapped with the next turns `word` into `wanted`.
fn is_nearly(word: &[u8], wanted: &str) -> bool {
    word.len().abs_diff(wanted.len()) <= 1
        && str::from_utf8(word).is_ok_and(|word| strsim::osa_distance(word, wanted) <= 1)
}

/// Whether `word` is advantage or disadvantage in brackets.
fn is_bracketed_edge(word: &[u8]) -> bool {
    matches!(word, [b'(' | b'[', inside @ .., b')' | b']'] if Edge::named(inside).is_some())
}

/// Whether `word` and the `next` say which dice to keep, as "drop lowest" does.
fn keeps_in_words(word: &[u8], next: &[u8]) -> bool {
    let Some(rest) = word.strip_prefix(b"drop").or(word.strip_prefix(b"keep")) else {
        return false;
    };
    let which = if rest.is_empty() { next } else { rest };
    is_number(which) || matches!(which, b"low" | b"lowest" | b"high" | b"highest" | b"best")
}

/// Whether the first `word` after a roll is more likely a mistyped part of it than a label. `next`
/// is the word after it, or empty.
fn is_slip(word: &[u8], next: &[u8], dialect: Dialect) -> bool {
    let is_alone = next.is_empty();
    let is_figure = |letter: &u8| matches!(*letter, b'0'..=b'9' | b'<'..=b'>' | AT_LEAST | AT_MOST);
    let (name, figures) = word.split_at(word.iter().position(is_figure).unwrap_or(word.len()));
    let is_usual = dialect == Dialect::Usual;
    let looks_like_modifier = match name {
        _ if figures.is_empty() => {
            MODIFIERS.split(' ').any(|modifier| modifier.as_bytes() == word)
                || (is_alone && matches!(word, b"min" | b"max"))
                || (word != b"add" && is_nearly(word, "adv"))
                || is_nearly(word, "disadv")
                || is_nearly(word, "advantage")
                || is_nearly(word, "disadvantage")
        }
        [] => !figures[0].is_ascii_digit() || (is_number(word) && (is_alone || is_usual)),
        _ if MEASURES.contains(&name) => false,
        _ => name.len() <= 3 && (is_usual || !name.iter().any(u8::is_ascii_punctuation)),
    };
    looks_like_modifier
        || has_dice(word)
        || is_bracketed_edge(word)
        || keeps_in_words(word, next)
        || b"+-*/!@$#)".contains(&word[0])
}

fn is_signed_number(text: &[u8]) -> bool {
    matches!(text, [b'+' | b'-', rest @ ..] if matches!(rest.trim_ascii(), [b'0'..=b'9', ..]))
}

/// The place of anything in the `label` after a roll that may have been meant as part of it. For
/// `BCDice` all but the first word is surely a comment.
pub(super) fn slip_after(text: &[u8], label: &[Range<usize>], dialect: Dialect) -> Option<usize> {
    let (first, later) = label.split_first()?;
    let next = later.first().map_or(&[][..], |next| &text[next.clone()]);
    if is_slip(&text[first.clone()], next, dialect) {
        return Some(first.start);
    }
    let strays = |word: &&Range<usize>| {
        let letters = &text[word.start..word.end];
        has_dice(letters) || is_bracketed_edge(letters) || is_signed_number(&text[word.start..])
    };
    later.iter().filter(|_| dialect == Dialect::Usual).find(strays).map(|word| word.start)
}

/// The place of anything in the `label` before a roll that may have been meant as part of it.
pub(super) fn slip_before(text: &[u8], label: &[Range<usize>], dialect: Dialect) -> Option<usize> {
    let last = label.last()?;
    let word = &text[last.clone()];
    let has_name = |word: &Range<usize>| {
        text[word.clone()].iter().any(|letter| !b"0123456789+-*/().,".contains(letter))
    };
    let multiplies =
        matches!(label, [.., number, _] if word == b"x" && is_number(&text[number.clone()]));
    let is_stray = multiplies
        || is_bracketed_edge(word)
        || b"+*(".contains(&word[word.len() - 1])
        || !label.iter().any(has_name)
        || (dialect == Dialect::Usual && is_signed_number(word));
    is_stray.then_some(last.start)
}

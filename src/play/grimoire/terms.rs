//! Words as the search sees them: their stems, and which of them say little.

use std::collections::HashMap;
use std::iter::repeat;
use std::sync::LazyLock;

use frostem::{Algorithm, Stemmer};

use crate::dice::typed;

/// Words that are left out altogether.
const FILLERS: &str = "a about also am an and been being but by can could did had has have he her \
    hers him himself his i id im it its itself ive just lets me my myself of or our ours \
    ourselves please really she should so some somebody someone something than that thats the \
    their them themselves then theres these they theyre this those try very wanna want we weve \
    will with would you your yourself actually basically dude gonna gotta guy guys \
    kinda maybe pls plz somehow ur";
/// Words that count only as part of a phrase, as in "put out".
const MINOR: &str = "after again against all any are as at away back be before do does down else \
    for from get getting give go going good got here how if in into is keep let like make more \
    much need new next not now off on one only other out over own place put set side spell still \
    take there thing things through to too turn under up us was way were what whats when which \
    while who whos why";
/// These all count as "not".
const NEGATIONS: &str = "arent cannot cant couldnt didnt doesnt dont isnt never no nobody none \
    noone nothing without wont";
/// Shorthand, and words that are spelled by ear as other words, which edit distance would miss.
const RESPELLINGS: &[(&str, &str)] = &[
    ("brake", "break"),
    ("dmg", "damage"),
    ("flea", "flee"),
    ("heel", "heal"),
    ("lite", "light"),
    ("nite", "night"),
    ("ppl", "people"),
    ("thru", "through"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Filler,
    Minor,
    Negation,
    Telling,
}

pub(super) fn role(word: &str) -> Role {
    static ROLES: LazyLock<HashMap<&str, Role>> = LazyLock::new(|| {
        let lists = [(FILLERS, Role::Filler), (MINOR, Role::Minor), (NEGATIONS, Role::Negation)];
        let listed = |(list, role): (&'static str, Role)| list.split(' ').zip(repeat(role));
        lists.into_iter().flat_map(listed).collect()
    });
    ROLES.get(word).copied().unwrap_or(Role::Telling)
}

/// The words of a lower-case `text`, without its fillers.
pub(super) fn terms(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter_map(|word| match role(word) {
        Role::Filler => None,
        Role::Negation => Some("not"),
        Role::Minor | Role::Telling => (!word.is_empty()).then(|| respelled(word)),
    })
}

fn respelled(word: &str) -> &str {
    RESPELLINGS.iter().find(|(typed, _)| *typed == word).map_or(word, |(_, meant)| meant)
}

/// `text` in plain lower case, with no apostrophes.
pub(super) fn lowered(text: &str) -> String {
    let letters = text.chars().filter(|letter| !matches!(letter, '\'' | '’'));
    letters.map(typed::plain).flat_map(char::to_lowercase).collect()
}

/// The stem of an English `word` in lower case.
pub fn stem(word: &str) -> String {
    Stemmer::new(Algorithm::English).stem(word).into()
}

/// How sure it is, from 0 to 1, that `typed` is a slip for `word`. Longer words may have more
/// slips.
pub fn likeness(typed: &str, word: &str) -> Option<f32> {
    let allowed = match typed.len() {
        // Any other slip in so short a word is as likely to be a word of its own.
        3 if word.len() == 4 && word.as_bytes().last() == typed.as_bytes().last() => 1,
        0..=3 => return None,
        4..=5 => 1,
        6..=9 => 2,
        _ => 3,
    };
    let letters = |word: &str| word.bytes().fold(0_u32, |set, byte| set | 1 << (byte % 32));
    // One slip loses at most one letter and gains at most one, which rules most words out cheaply.
    if typed.len().abs_diff(word.len()) > allowed
        || (letters(typed) ^ letters(word)).count_ones() as usize > 2 * allowed
    {
        return None;
    }
    let slips = strsim::osa_distance(typed, word);
    (slips <= allowed).then(|| 1.0 - 1.6 * slips as f32 / typed.len().max(word.len()) as f32)
}

/// The letters that a word may start with, if it is spelled by ear with this one.
pub(super) fn sounds_like(initial: u8) -> Vec<u8> {
    const ALIKE: [&[u8]; 5] = [b"ckq", b"cs", b"fp", b"gj", b"aei"];
    let alike = ALIKE.into_iter().filter(|letters| letters.contains(&initial));
    alike.flatten().copied().chain([initial]).collect()
}

//! The phrase: its words as the group's lexicon has them, read from typing and written out to be
//! spoken.

use serde::{Deserialize, Serialize};

use super::lexicon::{Class, SIZES, Word};
use super::rulings::{ENDING, OWN_WORDS, VETOED, VOWELS, WORDS};
use super::titans::Titan;
use super::{Design, english};
use crate::dice::typed;
use crate::play::{Choice, EditedRow, HouseRules, Int, List, Name, Origin, Setting, words};

pub const MOST_WORDS: usize = 24;

/// One word of a phrase.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Term {
    Book(Word),
    /// A group's own word, with its figures, so that the spell outlives the table that it came
    /// from.
    Own {
        name: Name,
        meaning: Name,
        class: Class,
        energy: Int<-99, 99>,
    },
    /// Typed, but in no lexicon.
    Unknown(Name),
}

/// A word with the figures that apply at this table.
#[derive(Clone, Copy, Debug)]
pub struct Said<'a> {
    pub word: Option<Word>,
    pub name: &'a str,
    pub meaning: &'a str,
    /// `None` if it is not a word.
    pub class: Option<Class>,
    pub energy: i32,
    pub vetoed: bool,
    /// Whether the group has taken its row out of the table of words.
    pub removed: bool,
    pub origin: Origin,
}

impl Said<'_> {
    /// Whether it brings a penalty, as all but prepositions do.
    pub fn counts(&self) -> bool {
        self.class.is_some_and(|class| class != Class::Preposition)
    }

    pub fn is_size(&self) -> bool {
        self.word.is_some_and(|word| SIZES.contains(&word))
    }

    /// What the table should remember about it, if anything.
    pub fn reminder(&self) -> String {
        let Some(word) = self.word else { return String::new() };
        words::joined([word.entry().rule, if word.is_coined() { "(House name.)" } else { "" }], " ")
    }
}

fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", |cell| cell.trim())
}

/// A word without case or accents, for matching.
fn plain(word: &str) -> String {
    let unaccented = |letter| match letter {
        'í' => 'i',
        'ô' => 'o',
        _ => letter,
    };
    typed::folded(word)
        .chars()
        .map(unaccented)
        .filter(|letter| !('\u{300}'..'\u{370}').contains(letter))
        .collect()
}

/// Refuses a word of the group's own that would be read as another when it is typed.
pub(super) fn is_new_word(edited: &EditedRow<'_>) -> Result<(), String> {
    let word = plain_name(edited.row.text(0));
    let is_it = |name: &&str| plain_name(name) == word;
    if let Some(name) = Word::NAMES.iter().copied().find(is_it) {
        Err(format!("{name} is one of the book’s words. Change it under {}.", WORDS.name))
    } else if let Some(name) = Titan::NAMES.iter().copied().find(is_it) {
        Err(format!("{name} is a Titan’s name, so it cannot be a word."))
    } else if let Some(name) = edited.others.iter().map(|other| other.text(0)).find(is_it) {
        Err(format!("Accents do not count in a phrase, so this would be read as {name}."))
    } else {
        Ok(())
    }
}

fn class_in(row: &[String]) -> Class {
    Class::ALL.iter().copied().find(|class| class.name() == cell(row, 6)).unwrap_or_default()
}

/// The parts of `text` between its spaces and punctuation.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| " ,.;:!+/\"“”".contains(typed::plain(letter)))
        .filter(|token| !token.is_empty())
}

/// A name of one or more parts, for matching.
pub(super) fn plain_name(name: &str) -> String {
    words::joined(tokens(name).map(plain), " ")
}

fn titan_called(name: &str) -> Option<Titan> {
    Titan::ALL.iter().copied().find(|titan| plain(titan.name()) == name)
}

/// `verb` with `vowel` in place of its last vowel.
fn imperative(verb: &str, vowel: &str) -> String {
    match verb.rfind(|letter| "aeiou".contains(letter)) {
        Some(last) => [&verb[..last], vowel, &verb[last + 1..]].concat(),
        None => verb.into(),
    }
}

impl Term {
    /// The book's words that the group has kept, and then its own.
    pub fn all(rules: &HouseRules) -> Vec<Self> {
        let book = Word::ALL.iter().copied().map(Self::Book);
        let mut terms: Vec<Self> = book.filter(|term| !term.is_removed(rules)).collect();
        let kept = terms.len();
        for row in rules.own_rows(&OWN_WORDS) {
            let name = cell(row, 0);
            if !name.is_empty() && terms[..kept].iter().all(|term| term.name() != name) {
                terms.push(Self::Own {
                    name: name.into(),
                    meaning: cell(row, 5).into(),
                    class: class_in(row),
                    energy: cell(row, 1).parse().unwrap_or(0).into(),
                });
            }
        }
        terms
    }

    fn is_removed(&self, rules: &HouseRules) -> bool {
        matches!(self, Self::Book(_)) && rules.departs(&WORDS) && self.row(rules).is_none()
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Book(word) => word.name(),
            Self::Own { name, .. } | Self::Unknown(name) => name,
        }
    }

    fn row<'a>(&self, rules: &'a HouseRules) -> Option<&'a Vec<String>> {
        let table = if matches!(self, Self::Book(_)) { &WORDS } else { &OWN_WORDS };
        rules.own_rows(table).iter().find(|row| cell(row, 0) == self.name())
    }

    pub fn said<'a>(&'a self, rules: &'a HouseRules) -> Said<'a> {
        let name = self.name();
        let mut said = Said {
            word: None,
            name,
            meaning: "?",
            class: None,
            energy: 0,
            vetoed: false,
            removed: self.is_removed(rules),
            origin: Origin::GM,
        };
        match self {
            Self::Book(word) => {
                let entry = word.entry();
                said.word = Some(*word);
                said.meaning = entry.meaning;
                said.class = Some(entry.class);
                said.energy = entry.energy.into();
                said.origin = Origin::house(WORDS.reason);
            }
            Self::Own { meaning, class, energy, .. } => {
                said.meaning = meaning;
                said.class = Some(*class);
                said.energy = energy.get();
            }
            Self::Unknown(_) => {}
        }
        if let Some(row) = self.row(rules).filter(|_| said.class.is_some()) {
            let energy = cell(row, 1).parse().unwrap_or(0);
            if energy != said.energy {
                said.energy = energy;
                said.origin = Origin::GM;
            }
            said.vetoed = cell(row, 3) == VETOED;
            if said.word.is_none() {
                (said.meaning, said.class) = (cell(row, 5), Some(class_in(row)));
            }
        }
        said
    }

    fn column<'a>(&self, rules: &'a HouseRules, column: usize) -> &'a str {
        match (self.row(rules), self) {
            (Some(row), _) => cell(row, column),
            (_, Self::Book(word)) => super::lexicon::ROWS
                .lines()
                .nth(word.index())
                .and_then(|row| row.split('|').nth(column))
                .unwrap_or(""),
            _ => "",
        }
    }

    /// What it costs to learn, in character points.
    pub fn points(&self, rules: &HouseRules) -> i32 {
        self.column(rules, 2).parse().unwrap_or(0)
    }

    /// What it adds to a potion. A preposition needs nothing unless its row names something.
    pub fn ingredient<'a>(&'a self, rules: &'a HouseRules) -> Option<&'a str> {
        let unnamed = if self.said(rules).counts() { self.name() } else { "" };
        Some(words::name_or(self.column(rules, 4), unnamed)).filter(|name| !name.is_empty())
    }
}

impl Design {
    /// Takes the words, and any Titan's name, from typed text. Verbs may be in the imperative, and
    /// any word may be in English.
    pub fn read_phrase(&mut self, text: &str, rules: &HouseRules) {
        let mut lexicon = Term::all(rules);
        lexicon.extend(self.words.iter().filter(|term| matches!(term, Term::Own { .. })).cloned());
        let names: Vec<String> = lexicon.iter().map(|term| plain_name(term.name())).collect();
        let longest = names.iter().map(|name| name.split(' ').count()).max().unwrap_or(1);
        let endings = ["a", VOWELS[rules.number(&ENDING) as usize]];
        let find = |typed: &str| {
            let commands = |index: &usize| {
                endings.iter().any(|vowel| imperative(&names[*index], vowel) == typed)
                    && lexicon[*index].said(rules).class == Some(Class::Verb)
            };
            let found = names.iter().position(|name| name == typed);
            found.or_else(|| (0..names.len()).find(commands))
        };
        self.words = List::default();
        self.named = false;
        let tokens: Vec<&str> = tokens(text).collect();
        let mut rest = &tokens[..];
        while let [token, ..] = rest {
            // A group's own word may have several parts, so the longest match is taken.
            let found = (1..=longest.min(rest.len())).rev().find_map(|parts| {
                Some((
                    parts,
                    find(&words::joined(rest[..parts].iter().map(|part| plain(part)), " "))?,
                ))
            });
            let parts = found.map_or(1, |(parts, _)| parts);
            rest = &rest[parts..];
            let titan = titan_called(&plain(token)).filter(|_| parts == 1 && !self.named);
            if titan.is_some() {
                (self.titan, self.named) = (titan, true);
                continue;
            }
            let known = found.map(|(_, index)| &lexicon[index]);
            let term = match known.or_else(|| english::translated(&plain(token), &lexicon)) {
                Some(term) => term.clone(),
                None if english::is_filler(&plain(token)) => continue,
                None => Term::Unknown((*token).into()),
            };
            if self.words.add(term).is_err() {
                self.words[MOST_WORDS - 1] = Term::Unknown("…".into());
                return;
            }
        }
    }

    /// Brings the group's own words in the phrase up to date with their table.
    pub(super) fn refresh(&mut self, rules: &HouseRules) {
        let may_change =
            |term: &&mut Term| !matches!(term, Term::Book(_)) || term.is_removed(rules);
        for term in self.words.iter_mut().filter(may_change) {
            let name = plain(term.name());
            if let Some(newer) = Term::all(rules).into_iter().find(|own| plain(own.name()) == name)
            {
                *term = newer;
            }
        }
    }

    /// Each word as it is spoken. RULING (Using Titans as words): after a Titan's name only the
    /// first verb turns imperative, as in the book's example.
    pub fn spoken(&self, rules: &HouseRules) -> Vec<String> {
        let mut commanding = self.name().is_some();
        let mut spoken = Vec::new();
        for term in &self.words {
            let first = commanding && term.said(rules).class == Some(Class::Verb);
            commanding &= !first;
            let vowel = VOWELS[rules.number(&ENDING) as usize];
            spoken.push(if first { imperative(term.name(), vowel) } else { term.name().into() });
        }
        spoken
    }

    /// The whole phrase, to be read aloud.
    pub fn phrase(&self, rules: &HouseRules) -> String {
        words::joined([self.name().map_or("", Choice::name), &self.spoken(rules).join(" ")], " ")
    }

    /// `rules` with only the rows of the lexicon that this phrase uses.
    pub(super) fn trim_lexicon(&self, rules: &mut HouseRules) {
        let has_book_words = self.words.iter().any(|term| matches!(term, Term::Book(_)));
        for table in [&WORDS, &OWN_WORDS] {
            let mut rows = rules.own_rows(table).to_vec();
            rows.retain(|row| self.says(cell(row, 0)));
            // A table with no row for the phrase's words says that they have been removed.
            let matters = !rows.is_empty() || (rules.departs(table) && has_book_words);
            rules.set(table, if matters { Setting::Rows(rows) } else { table.default_setting() });
        }
    }
}

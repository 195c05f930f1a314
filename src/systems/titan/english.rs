//! English in a typed phrase, and the word that a slip was meant to be.

use std::sync::LazyLock;

#[allow(clippy::enum_glob_use, reason = "the table is a list of words")]
use super::lexicon::Word::{self, *};
use super::phrase::plain_name;
use super::{Design, Term, Titan};
use crate::play::grimoire::{likeness, stem};
use crate::play::{Choice, HouseRules};

/// English that has no word of power, and is left out of a phrase.
const FILLERS: &[&str] = &["a", "an", "and", "at", "my", "of", "on", "the", "their", "to", "true"];
/// How sure it must be that a slip is meant for a word, from 0 to 1.
const LEAST_LIKENESS: f32 = 0.4;

/// What else each word is called, besides its meaning in the lexicon.
const SYNONYMS: &[(Word, &str)] = &[
    (Accio, "fetch call bring"),
    (Augeo, "improve boost strengthen"),
    (Creo, "make conjure"),
    (Defendo, "shield ward guard defend"),
    (Desino, "halt slow paralyse paralyze"),
    (Domino, "command dominate"),
    (Expedio, "free open unlock"),
    (Integro, "repair mend"),
    (Mensa, "detect read see find"),
    (Muto, "change alter shape"),
    (Noceo, "harm hurt wound attack"),
    (Percuro, "cure purify"),
    (Perdo, "disintegrate shatter"),
    (Rego, "push lift teleport"),
    (Algor, "cold frost"),
    (Animal, "beast"),
    (Animatio, "creature person life"),
    (Auram, "gas wind"),
    (Caelum, "weather rain"),
    (Canor, "noise voice"),
    (Cogito, "mind"),
    (Corpus, "object thing"),
    (Fulmen, "electricity"),
    (Gemma, "gem jewel"),
    (Hostis, "foe"),
    (Ignem, "flame"),
    (Imaginem, "illusion"),
    (Intellectus, "reason sight"),
    (Lux, "darkness"),
    (Manes, "ghost soul will"),
    (Meus, "friend"),
    (Persona, "emotion feeling"),
    (Terram, "stone rock metal"),
    (Vim, "spell curse"),
    (Caos, "chaos"),
    (Celero, "quick fast"),
    (Circa, "close"),
    (Exigo, "little"),
    (Grandis, "large"),
    (Ingens, "huge"),
    (Seductus, "distant"),
    (Per, "with by"),
];

struct Translation {
    english: &'static str,
    stem: String,
    word: Word,
}

static TRANSLATIONS: LazyLock<Vec<Translation>> = LazyLock::new(|| {
    let meanings = Word::ALL.iter().map(|&word| (word, word.entry().meaning));
    let each = |(word, all): (Word, &'static str)| {
        let english = all.split(' ').filter(|english| !is_filler(english));
        english.map(move |english| Translation { english, stem: stem(english), word })
    };
    meanings.chain(SYNONYMS.iter().copied()).flat_map(each).collect()
});

pub(super) fn is_filler(typed: &str) -> bool {
    FILLERS.contains(&typed)
}

/// The word of `lexicon` that means `typed`, which is in plain lower case. A group's own word
/// comes first.
pub(super) fn translated<'a>(typed: &str, lexicon: &'a [Term]) -> Option<&'a Term> {
    let wanted = stem(typed);
    let means_it = |term: &&Term| matches!(term, Term::Own { meaning, .. } if stem(&plain_name(meaning)) == wanted);
    lexicon.iter().find(means_it).or_else(|| {
        let word = TRANSLATIONS.iter().find(|known| known.stem == wanted)?.word;
        lexicon.iter().find(|term| **term == Term::Book(word))
    })
}

/// What a word that is in no lexicon was probably meant to be.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Guess {
    /// Its place in the phrase.
    pub position: usize,
    /// The name of a word or a Titan.
    pub name: String,
}

impl Guess {
    pub fn question(&self) -> String {
        format!("Did you mean {}?", self.name)
    }
}

impl Design {
    /// A guess for each unknown word that is close to a word, its English or a Titan's name.
    pub fn guesses(&self, rules: &HouseRules) -> Vec<Guess> {
        let guess = |(position, term): (usize, &Term)| match term {
            Term::Unknown(typed) => Some(Guess { position, name: self.nearest(typed, rules)? }),
            _ => None,
        };
        self.words.iter().enumerate().filter_map(guess).collect()
    }

    fn nearest(&self, typed: &str, rules: &HouseRules) -> Option<String> {
        let (typed, lexicon) = (plain_name(typed), Term::all(rules));
        let titans = if self.named { &[] } else { Titan::NAMES };
        let names = lexicon.iter().map(Term::name).chain(titans.iter().copied());
        let english = TRANSLATIONS.iter().filter(|known| lexicon.contains(&Term::Book(known.word)));
        let spellings = names
            .map(|name| (plain_name(name), name))
            .chain(english.map(|known| (known.english.into(), known.word.name())));
        let mut best = (LEAST_LIKENESS, None);
        for (spelling, name) in spellings {
            if let Some(like) = likeness(&typed, &spelling).filter(|like| *like > best.0) {
                best = (like, Some(name));
            }
        }
        best.1.map(String::from)
    }

    /// Puts the word that was guessed in the place of the slip.
    pub fn accept(&mut self, guess: &Guess, rules: &HouseRules) {
        if let Some(slip) = self.words.get_mut(guess.position) {
            *slip = Term::Unknown(guess.name.as_str().into());
            self.read_phrase(&self.phrase(rules), rules);
        }
    }
}

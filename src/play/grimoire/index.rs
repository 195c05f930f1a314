//! Scores numbered entries against a wish, by the names and phrases that each is known by.

use std::collections::HashMap;

use super::terms::{Role, likeness, lowered, role, sounds_like, stem, terms};

/// How much a phrase says about its entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tie {
    Name,
    /// It asks for just this.
    Purpose,
    /// It only points this way.
    Hint,
    /// It is a word from a sentence about it.
    Mention,
}

impl Tie {
    /// What each word of a phrase is worth when the whole is said, and when it is said alone.
    fn worth(self) -> (f32, f32) {
        match self {
            Self::Name => (1.3, 0.7),
            Self::Purpose => (1.0, 0.2),
            Self::Hint => (0.45, 0.1),
            Self::Mention => (0.3, 0.0),
        }
    }
}

/// The most words of a wish that are read, which is one for each bit of [`Said::places`].
const MOST_WORDS: usize = 32;
/// How many other words may come among those of a phrase.
const GAPS: usize = 2;
/// A minor word's share of a telling one's worth.
const MINOR_SHARE: f32 = 0.4;
/// How sure it is that a word is only the start of another, if it is a word itself and if not.
const GOES_ON: f32 = 0.4;
const UNFINISHED: f32 = 0.8;
/// How sure it is that one form of a word means another: "locked" is not quite "lock".
const OTHER_FORM: f32 = 0.85;

#[derive(Debug)]
struct Phrase {
    entry: usize,
    tie: Tie,
    words: Vec<usize>,
}

#[derive(Debug, Default)]
pub(super) struct Index {
    entries: usize,
    phrases: Vec<Phrase>,
    /// Each word's position in `words`.
    numbers: HashMap<String, usize>,
    words: Vec<Word>,
    /// The words that have each stem.
    forms: HashMap<String, Vec<usize>>,
}

#[derive(Debug)]
struct Word {
    text: String,
    stem: String,
    /// The phrases that have it.
    uses: Vec<usize>,
}

/// One word of a wish.
#[derive(Debug)]
pub(super) struct Term {
    word: String,
    stem: String,
    is_minor: bool,
    /// Whether it is a word that the grimoire knows, and so no slip.
    is_known: bool,
    /// Whether it may still be being typed.
    is_last: bool,
}

/// Where in a wish a word may have been said, and how surely.
#[derive(Clone, Copy, Default)]
struct Said {
    places: u32,
    sureness: f32,
}

impl Index {
    /// Has `entry` be found by a phrase, in any case.
    pub fn add(&mut self, entry: usize, tie: Tie, phrase: &str) {
        let words = terms(&lowered(phrase)).map(|word| self.learn(word)).collect();
        self.add_words(entry, tie, words);
    }

    /// Has `entry` be found by each telling word of a sentence.
    pub fn add_mentions(&mut self, entry: usize, text: &str) {
        for word in terms(&lowered(text)).filter(|word| role(word) == Role::Telling) {
            let word = self.learn(word);
            self.add_words(entry, Tie::Mention, vec![word]);
        }
    }

    fn add_words(&mut self, entry: usize, tie: Tie, words: Vec<usize>) {
        for &word in &words {
            self.words[word].uses.push(self.phrases.len());
        }
        self.phrases.push(Phrase { entry, tie, words });
        self.entries = self.entries.max(entry + 1);
    }

    fn learn(&mut self, word: &str) -> usize {
        if let Some(&number) = self.numbers.get(word) {
            return number;
        }
        let (number, stem) = (self.words.len(), stem(word));
        self.numbers.insert(word.into(), number);
        self.forms.entry(stem.clone()).or_default().push(number);
        self.words.push(Word { text: word.into(), stem, uses: Vec::new() });
        number
    }

    /// Every form of `word`, whose stem that is, and how surely it is meant.
    fn forms(&self, word: &str, stem: &str, sureness: f32) -> Vec<(usize, f32)> {
        let share = |form: usize| if self.words[form].text == word { 1.0 } else { OTHER_FORM };
        let forms = self.forms.get(stem).into_iter().flatten();
        forms.map(|&form| (form, sureness * share(form))).collect()
    }

    /// Reads the lower-case `words` of a wish. Two known words that are run together come apart.
    pub fn read(&self, words: &str) -> Vec<Term> {
        let mut read = Vec::new();
        for word in terms(words) {
            let stem = stem(word);
            let is_known = self.forms.contains_key(&stem);
            let is_minor = role(word) == Role::Minor;
            read.push(Term { word: word.into(), stem, is_minor, is_known, is_last: false });
        }
        if let Some(last) = read.last_mut() {
            last.is_last = true;
        }
        let is_telling = |word: &str| {
            word.len() >= 3 && role(word) == Role::Telling && self.forms.contains_key(&stem(word))
        };
        let mut halves = Vec::new();
        for term in read.iter().filter(|term| !term.is_known && self.meanings(term).is_empty()) {
            let mut cuts = (3..term.word.len()).filter_map(|cut| term.word.split_at_checked(cut));
            if let Some((start, end)) = cuts.find(|cut| is_telling(cut.0) && is_telling(cut.1)) {
                halves.extend([start, end].map(String::from));
            }
        }
        let known = |word: String| Term {
            stem: stem(&word),
            word,
            is_minor: false,
            is_known: true,
            is_last: false,
        };
        read.extend(halves.into_iter().map(known));
        read.truncate(MOST_WORDS);
        read
    }

    /// The words that `term` may stand for, and how surely.
    fn meanings(&self, term: &Term) -> Vec<(usize, f32)> {
        let typed = term.word.as_str();
        let mut meanings = self.forms(typed, &term.stem, 1.0);
        let is_word = term.is_known || !meanings.is_empty();
        if term.is_minor || (is_word && !term.is_last) {
            return meanings;
        }
        let may_go_on = typed.len() >= if term.is_last { 2 } else { 4 };
        let initials = sounds_like(typed.as_bytes()[0]);
        // The first letter is rarely the slip, and nearly every word differs there.
        let starts_alike = |word: &&Word| initials.contains(&word.text.as_bytes()[0]);
        for Word { text: word, stem, .. } in self.words.iter().filter(starts_alike) {
            let sureness = if may_go_on && word.starts_with(typed) {
                Some(if is_word { GOES_ON } else { UNFINISHED })
            } else if is_word {
                None
            } else {
                // A slip and another ending together may be too far from the word, but not its
                // stem.
                let by_stem = || Some(likeness(&term.stem, stem)? * OTHER_FORM);
                likeness(typed, word).or_else(by_stem)
            };
            if let Some(sureness) = sureness {
                meanings.extend(self.forms(word, stem, sureness));
            }
        }
        meanings
    }

    /// Each entry's score: the sum, over the words of the wish, of the most that each says for it.
    pub fn scores(&self, wish: &[Term]) -> Vec<f32> {
        let meanings: Vec<_> = wish.iter().map(|term| self.meanings(term)).collect();
        let mut said = vec![Said::default(); self.words.len()];
        for (place, meanings) in meanings.iter().enumerate() {
            for &(word, sureness) in meanings {
                said[word].places |= 1 << place;
                said[word].sureness = said[word].sureness.max(sureness);
            }
        }
        let mut scores = vec![0.0; self.entries];
        for (term, meanings) in wish.iter().zip(&meanings) {
            let mut best = vec![0.0_f32; self.entries];
            for &(word, sureness) in meanings {
                for phrase in self.words[word].uses.iter().map(|&phrase| &self.phrases[phrase]) {
                    let (in_whole, alone) = phrase.tie.worth();
                    let whole = in_whole * phrase.said(&said).min(sureness);
                    let worth = if term.is_minor {
                        whole * MINOR_SHARE
                    } else {
                        whole.max(alone * sureness)
                    };
                    best[phrase.entry] = best[phrase.entry].max(worth);
                }
            }
            scores.iter_mut().zip(best).for_each(|(score, best)| *score += best);
        }
        scores
    }

    /// The entries whose names have every word of `name`.
    pub fn named(&self, name: &str) -> Vec<usize> {
        let number = |word| self.numbers.get(word).copied();
        let name = lowered(name);
        let words = terms(&name).map(number).collect::<Option<Vec<_>>>().unwrap_or_default();
        let uses = words.first().map_or(&[][..], |&first| &self.words[first].uses);
        let has_all = |phrase: &&Phrase| {
            phrase.tie == Tie::Name && words.iter().all(|word| phrase.words.contains(word))
        };
        let phrases = uses.iter().map(|&phrase| &self.phrases[phrase]);
        phrases.filter(has_all).map(|phrase| phrase.entry).collect()
    }
}

impl Phrase {
    /// How surely all its words were said, near each other and each in a place of its own.
    fn said(&self, said: &[Said]) -> f32 {
        let words = || self.words.iter().map(|&word| said[word]);
        let sureness = words().map(|word| word.sureness).fold(1.0, f32::min);
        if sureness <= 0.0 || self.words.len() == 1 {
            return sureness;
        }
        let places = words().fold(0, |places, word| places | word.places);
        let width = u32::MAX >> MOST_WORDS.saturating_sub(self.words.len() + GAPS);
        let is_within = |window: u32| {
            (places & window).count_ones() as usize >= self.words.len()
                && words().all(|word| word.places & window != 0)
        };
        if (0..MOST_WORDS).any(|start| is_within(width << start)) { sureness } else { 0.0 }
    }
}

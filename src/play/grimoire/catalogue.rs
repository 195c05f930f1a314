//! The search behind Describe a spell: over the grimoire, the cards and one caster's spellbook. It
//! prices nothing, so it is the same code for every system.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::index::{Index, Tie};
use super::ranking::{IDEAS, best_first, scored_ideas};
use super::terms::lowered;
use super::{Answer, Answers, CardEntry, Idea, Pick, Stated, Wish};
use crate::dice::typed::same_name;
use crate::play::values::{Choice, Id};

/// The most matches that a search gives.
const MOST_FOUND: usize = 30;
/// How many characters of a saved spell's notes are searched.
const NOTE_SEARCHED: usize = 300;
/// Of the saved spells that are named for an idea, so many are found by its words.
const NAMESAKES: usize = 2;
/// What a score is multiplied by: for a spell that the caster has saved or been granted, for each
/// step down the list of spells for one idea or from the spellbook, and for a second best.
const OWN: f32 = 1.1;
const FURTHER: f32 = 0.85;
const SECOND_BEST: f32 = 0.9;
/// How much the lesser of a spell's two scores, by its own words and by its ideas', adds.
const AGREEMENT: f32 = 0.25;
/// With no match as good as this, a wish's figures are meant for the spell in the builder.
const CLEAR_MATCH: f32 = 0.65;

/// How a saved spell is found.
#[derive(Clone, Copy, Debug)]
pub struct SavedEntry<'a> {
    pub id: Id,
    pub name: &'a str,
    pub note: &'a str,
}

/// A spell that fits a wish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Found {
    pub pick: Pick,
    /// The idea that was asked for, if the system cannot do it and this is the nearest.
    pub instead_of: Option<Idea>,
}

/// What a wish comes to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// The best first.
    pub found: Vec<Found>,
    pub figures: Vec<Stated>,
}

#[derive(Debug)]
struct Entry {
    pick: Pick,
    name: String,
    is_own: bool,
}

/// All that one caster could be offered, indexed.
#[derive(Debug)]
pub struct Catalogue {
    answers: Answers,
    entries: Vec<Entry>,
    /// The position of each entry. A card that has been saved leads to the saved spell.
    places: HashMap<Pick, usize>,
    index: Index,
}

impl Catalogue {
    pub fn new(
        answers: Answers,
        cards: &[CardEntry<'_>],
        granted: &[Id],
        saved: &[SavedEntry<'_>],
    ) -> Self {
        LazyLock::force(&IDEAS);
        let (entries, places, index) = (Vec::new(), HashMap::new(), Index::default());
        let mut catalogue = Self { answers, entries, places, index };
        for spell in saved {
            let place = catalogue.add(Pick::Saved(spell.id), spell.name, true);
            let note: String = spell.note.chars().take(NOTE_SEARCHED).collect();
            catalogue.index.add_mentions(place, &note);
        }
        for &idea in Idea::ALL {
            if let Answer::Spell { name, .. } = *catalogue.answers.to(idea) {
                catalogue.add(Pick::Recipe(idea), name, false);
            }
        }
        for card in cards {
            let (pick, saved) = (Pick::Card(card.id), catalogue.places.get(&Pick::Saved(card.id)));
            let place = match saved {
                Some(&place) => *catalogue.places.entry(pick).or_insert(place),
                None => catalogue.add(pick, card.name, granted.contains(&card.id)),
            };
            catalogue.index.add_mentions(place, card.about);
            for phrase in card.words.split(',') {
                catalogue.index.add(place, Tie::Purpose, phrase);
            }
        }
        catalogue
    }

    fn add(&mut self, pick: Pick, name: &str, is_own: bool) -> usize {
        let place = self.entries.len();
        self.entries.push(Entry { pick, name: name.into(), is_own });
        self.places.insert(pick, place);
        self.index.add(place, Tie::Name, name);
        place
    }

    pub fn answers(&self) -> &Answers {
        &self.answers
    }

    pub fn search(&self, text: &str) -> Findings {
        let is_named = |entry: &Entry| !text.trim().is_empty() && same_name(&entry.name, text);
        // A spell may be called "Three Winds" without being meant for three targets.
        let named = self.entries.iter().position(is_named);
        let Wish { words, figures } = match named {
            Some(_) => Wish { words: lowered(text), figures: Vec::new() },
            None => Wish::read(text),
        };
        let wish = IDEAS.read(&words);
        let (by_idea, instead_of) = self.serving(&scored_ideas(&wish));
        let mut scores = self.index.scores(&wish);
        for ((score, by_idea), entry) in scores.iter_mut().zip(by_idea).zip(&self.entries) {
            *score = score.max(by_idea) + AGREEMENT * score.min(by_idea);
            *score *= if entry.is_own { OWN } else { 1.0 };
        }
        self.thin_out_saved(&mut scores);

        let ranked = best_first(&scores);
        let is_unclear = ranked.first().is_none_or(|&(_, score)| score < CLEAR_MATCH);
        let in_hand = (is_unclear && !figures.is_empty()).then_some(Pick::InHand);
        let first = named.map(|place| self.entries[place].pick).or(in_hand);
        let rest =
            ranked.into_iter().filter(|&(place, _)| Some(place) != named).map(|(place, _)| Found {
                pick: self.entries[place].pick,
                instead_of: instead_of[place],
            });
        let found = first.map(|pick| Found { pick, instead_of: None }).into_iter().chain(rest);
        Findings { found: found.take(MOST_FOUND).collect(), figures }
    }

    /// Each entry's score for the best of `ideas` that it serves, and that idea if it only stands
    /// in for it.
    fn serving(&self, ideas: &[(Idea, f32)]) -> (Vec<f32>, Vec<Option<Idea>>) {
        let (mut scores, mut instead_of) =
            (vec![0.0; self.entries.len()], vec![None; self.entries.len()]);
        for &(idea, score) in ideas {
            let answer = self.answers.to(idea);
            let stands_in = matches!(answer, Answer::Cannot { .. }).then_some(idea);
            let mut offer = |place: usize, score: f32, stands_in| {
                if score > scores[place] {
                    (scores[place], instead_of[place]) = (score, stands_in);
                }
            };
            let mut share = if stands_in.is_some() { SECOND_BEST } else { 1.0 };
            for pick in self.answers.picks(idea) {
                offer(self.places[&pick], score * share, stands_in);
                share *= FURTHER;
            }
            let mut namesakes = self.index.named(idea.name());
            if let Answer::Spell { name, .. } = answer {
                namesakes.extend(self.index.named(name));
            }
            namesakes.retain(|&place| matches!(self.entries[place].pick, Pick::Saved(_)));
            namesakes.into_iter().take(NAMESAKES).for_each(|place| offer(place, score, None));
        }
        (scores, instead_of)
    }

    /// Keeps a hundred saved fire bolts from crowding out everything else.
    fn thin_out_saved(&self, scores: &mut [f32]) {
        let mut share = 1.0;
        for (place, _) in best_first(scores) {
            if matches!(self.entries[place].pick, Pick::Saved(_)) {
                scores[place] *= share;
                share = SECOND_BEST.powi(4).max(share * SECOND_BEST);
            }
        }
    }
}

//! Which ideas a wish asks for.

use std::sync::LazyLock;

use super::index::{Index, Term, Tie};
use super::{Idea, Wish};
use crate::play::values::Choice;

/// A score below this, or below this share of the best, is no match.
const LEAST_SCORE: f32 = 0.25;
const LEAST_SHARE: f32 = 0.3;

/// It is built when a player first turns to the search.
pub(super) static IDEAS: LazyLock<Index> = LazyLock::new(|| {
    let mut index = Index::default();
    for &idea in Idea::ALL {
        index.add(idea.index(), Tie::Name, idea.name());
        index.add_mentions(idea.index(), idea.about());
    }
    let mut idea = 0;
    for line in include_str!("vocabulary.txt").lines() {
        let (tie, phrases) = match line.split_at_checked(1) {
            Some(("=", phrases)) => (Tie::Purpose, phrases),
            Some(("~", phrases)) => (Tie::Hint, phrases),
            Some(("[", name)) => {
                let named = Idea::NAMES.iter().position(|idea| *idea == name.trim_end_matches(']'));
                idea = named.expect("the vocabulary names only ideas");
                continue;
            }
            _ => continue,
        };
        phrases.split_whitespace().for_each(|phrase| index.add(idea, tie, phrase));
    }
    index
});

/// The ideas that fit a player's own words, the best first.
///
/// ```
/// # use spellwright::play::grimoire::{Idea, rank_ideas};
/// assert_eq!(rank_ideas("hide us")[0], Idea::Invisibility);
/// assert_eq!(rank_ideas("firebal at 50 yards")[0], Idea::Fireball);
/// ```
pub fn rank_ideas(text: &str) -> Vec<Idea> {
    scored_ideas(&IDEAS.read(&Wish::read(text).words)).into_iter().map(|(idea, _)| idea).collect()
}

pub(super) fn scored_ideas(wish: &[Term]) -> Vec<(Idea, f32)> {
    best_first(&IDEAS.scores(wish)).into_iter().map(|(at, score)| (Idea::ALL[at], score)).collect()
}

/// The positions of the scores that count as matches. Equal ones keep their order.
pub(super) fn best_first(scores: &[f32]) -> Vec<(usize, f32)> {
    let least = LEAST_SCORE.max(LEAST_SHARE * scores.iter().copied().fold(0.0, f32::max));
    let mut kept: Vec<_> =
        scores.iter().copied().enumerate().filter(|&(_, score)| score >= least).collect();
    kept.sort_by(|one, other| other.1.total_cmp(&one.1));
    kept
}

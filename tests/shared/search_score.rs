//! How often the search has a fitting idea among its first three, for wishes that were written
//! apart from its vocabulary. Run with `--nocapture` to see the scores.

use spellwright::play::Choice;
use spellwright::play::grimoire::{Idea, rank_ideas};

struct LabelledWish {
    words: &'static str,
    fitting: Vec<Idea>,
}

impl LabelledWish {
    /// Reads "get across the chasm | Flight, Teleport".
    fn read(line: &'static str) -> Self {
        let (words, names) = line.split_once('|').expect("a wish has its ideas after a bar");
        let idea = |name: &str| {
            let named = Idea::ALL.iter().find(|idea| format!("{idea:?}") == name.trim());
            *named.expect("a wish is labelled only with ideas")
        };
        Self { words: words.trim(), fitting: names.split(',').map(idea).collect() }
    }

    fn is_met_within(&self, first: usize) -> bool {
        rank_ideas(self.words).iter().take(first).any(|idea| self.fitting.contains(idea))
    }
}

fn wishes(file: &'static str) -> Vec<LabelledWish> {
    file.lines().filter(|line| !line.starts_with('#')).map(LabelledWish::read).collect()
}

/// The percentage of `wishes` with a fitting idea in the first three.
fn score(set: &str, wishes: &[LabelledWish]) -> usize {
    let met = |first| wishes.iter().filter(|wish| wish.is_met_within(first)).count();
    println!("{set}: of {}, {} in the first three and {} first", wishes.len(), met(3), met(1));
    100 * met(3) / wishes.len()
}

#[test]
fn a_fitting_idea_is_in_the_first_three_for_the_tuning_wishes() {
    let wishes = wishes(include_str!("wishes/tuning.txt"));
    for wish in wishes.iter().filter(|wish| !wish.is_met_within(3)) {
        println!("{}: wanted {:?}, found {:?}", wish.words, wish.fitting, rank_ideas(wish.words));
    }
    assert!(score("Tuning", &wishes) >= 97);
}

/// It prints no misses, so that the vocabulary cannot be fitted to them.
#[test]
fn a_fitting_idea_is_in_the_first_three_for_the_held_out_wishes() {
    assert!(score("Held out", &wishes(include_str!("wishes/held-out.txt"))) >= 95);
}

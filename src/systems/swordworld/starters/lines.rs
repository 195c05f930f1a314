//! What each starter card is for, and the words that find it. `lines.txt` has a row for each row of
//! `figures.txt`. All of it is model-labelled, from the card's name and figures.

use std::sync::{LazyLock, OnceLock};

use crate::play::Choice;
use crate::play::grimoire::Idea;
use crate::systems::swordworld::filter::Kind;

#[derive(Debug)]
pub struct Line {
    pub name: &'static str,
    pub kind: Kind,
    /// The grimoire's ideas that it serves, the closest first.
    pub ideas: Vec<Idea>,
    /// More words to find it by, its Japanese name among them.
    pub words: &'static str,
    /// What it does, with any bonus that hangs on a condition and so is not among its figures.
    pub about: &'static str,
}

fn named<C: Choice>(name: &str) -> Option<C> {
    C::ALL.iter().copied().find(|choice| choice.name() == name)
}

fn read(row: &'static str) -> Line {
    let mut cells = row.split('|');
    let [name, kind, ideas, words, about] = [(); 5].map(|()| cells.next().unwrap_or_default());
    let ideas = ideas.split(", ").filter_map(named).collect();
    Line { name, kind: named(kind).unwrap_or_default(), ideas, words, about }
}

pub(super) fn at(place: usize) -> &'static Line {
    static ROWS: LazyLock<Vec<(&str, OnceLock<Line>)>> = LazyLock::new(|| {
        include_str!("lines.txt").lines().skip(1).map(|row| (row, OnceLock::new())).collect()
    });
    let (row, line) = &ROWS[place];
    line.get_or_init(|| read(row))
}

//! Reading back the faces that [`Roll::working`](crate::dice::Roll::working) wrote, which is how
//! the history keeps them.

use crate::dice::{FUDGE, Face};
use crate::play::{Entry, words};

/// More than a working ever has, unless it comes from an edited file.
const MOST_WORDS: usize = 500;

/// A run of dice of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alike {
    /// "d6".
    pub name: String,
    pub faces: Vec<Face>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Working {
    pub dice: Vec<Alike>,
    /// Stands for the faces that were too many to keep: "…800 more".
    pub more: Option<String>,
}

impl Working {
    /// The faces of the roll at `index` in an entry, which has one roll unless its line had several.
    /// Words that are not understood are left out.
    pub fn of(entry: &Entry, index: usize) -> Self {
        let (mut working, mut sides) = (Self::default(), FUDGE);
        for word in
            entry.working.get(index).into_iter().flat_map(|line| line.split(' ')).take(MOST_WORDS)
        {
            if let Some(size) = word.strip_prefix('d') {
                sides = size.parse().unwrap_or(FUDGE);
                working.dice.push(Alike { name: word.into(), faces: Vec::new() });
            } else if word.starts_with('…') {
                working.more = Some(word.into());
            } else if let Some(alike) = working.dice.last_mut() {
                alike.faces.extend(face(word, sides));
            }
        }
        working
    }

    /// "d20: 17 (3)", with any die that does not count in brackets.
    pub fn written(&self) -> String {
        let mut text = String::new();
        for Alike { name, faces } in &self.dice {
            words::append(&mut text, ", ", &format!("{name}:"));
            for face in faces {
                let value = words::number(face.value);
                let is_left_out = face.dropped || face.rerolled;
                words::append(
                    &mut text,
                    " ",
                    &if is_left_out { format!("({value})") } else { value },
                );
            }
        }
        words::append(&mut text, " ", self.more.as_deref().unwrap_or_default());
        text
    }

    pub fn count(&self) -> usize {
        self.dice.iter().map(|alike| alike.faces.len()).sum()
    }
}

fn face(word: &str, sides: u32) -> Option<Face> {
    let mut figures = word.trim_end_matches(['!', 'r', 'd', '*']).split('→').map(str::parse);
    Some(Face {
        value: figures.next()?.ok()?,
        counts_as: figures.next().and_then(Result::ok),
        sides,
        exploded: word.contains('!'),
        rerolled: word.contains('r'),
        dropped: word.contains('d'),
        success: word.contains('*').then_some(true),
    })
}

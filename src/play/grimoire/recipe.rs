//! What a system makes of an idea.

use super::Idea;
use crate::play::values::Id;

/// A system's answer to an [`Idea`], from [`System::recipe`](crate::play::System::recipe).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Recipe<D> {
    Spell {
        /// What the spell is called in this system, which may be the idea's own name.
        name: &'static str,
        /// A sentence or two on why it has these parts. It is shown under [`Idea::about`] and the
        /// quote's summary, so it need not repeat them.
        why: &'static str,
        design: D,
    },
    /// The system's rules have no way to do it.
    Cannot {
        /// A sentence on why not.
        reason: &'static str,
        /// What comes closest, which the system can do.
        nearest: Idea,
    },
}

/// An idea that a system's rules have no way to do, as a row of a table. Its other fields are those
/// of [`Recipe::Cannot`].
#[derive(Clone, Copy, Debug)]
pub struct Lack {
    pub idea: Idea,
    pub reason: &'static str,
    pub nearest: Idea,
}

impl<D> Recipe<D> {
    /// Why `idea` cannot be done, if it is one of the system's `lacks`.
    pub fn lacking(idea: Idea, lacks: &[Lack]) -> Option<Self> {
        let &Lack { reason, nearest, .. } = lacks.iter().find(|lack| lack.idea == idea)?;
        Some(Self::Cannot { reason, nearest })
    }
}

/// How a card is found, in a system whose spells are a fixed list. It is cheap to make, since the
/// spell itself is built by [`System::card`](crate::play::System::card) only when it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardEntry<'a> {
    /// The id that the card has as a spell.
    pub id: Id,
    pub name: &'a str,
    /// One sentence on what it does. It is searched too, and may be empty on a group's own card.
    pub about: &'a str,
    /// More words to find it by, with commas between phrases: "barrier, take less damage". It is
    /// already found by its name, and by all the words of its ideas.
    pub words: &'a str,
    /// The ideas that it serves, the closest first. It may serve none.
    pub ideas: &'a [Idea],
    /// Its level. Of the cards that serve an idea equally well, the lowest is offered first.
    pub level: i32,
}

//! The grimoire: ideas that any table reaches for, and what each system makes of them. All of it
//! is this app's own work, and none of it is from the books.
//!
//! An [`Idea`] belongs to no system. A system answers it with a [`Recipe`], or offers cards that
//! serve it, each as a [`CardEntry`]. A player's own words are a [`Wish`], whose [`Figure`]s the
//! system applies to whichever spell is chosen.
//!
//! A [`Catalogue`] finds the spells that fit a wish, and each that is shown is priced as an
//! [`Offer`](super::Offer).

mod answers;
mod catalogue;
mod figure;
mod ideas;
mod index;
mod ranking;
mod recipe;
mod terms;
mod wish;

pub use answers::{Answer, Answers, Pick};
pub use catalogue::{Catalogue, Findings, Found, SavedEntry};
pub use figure::{Figure, Length, Period, Weight};
pub use ideas::{Idea, IdeaKind, Meaning};
pub use ranking::rank_ideas;
pub use recipe::{CardEntry, Lack, Recipe};
pub use terms::{likeness, stem};
pub use wish::{Stated, Wish};

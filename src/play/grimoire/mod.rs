//! The grimoire: ideas that any table reaches for, and what each system makes of them. All of it
//! is this app's own work, and none of it is from the books.
//!
//! An [`Idea`] belongs to no system. A system answers it with a [`Recipe`], or offers cards that
//! serve it, each as a [`CardEntry`]. A player's own words are a [`Wish`], whose [`Figure`]s the
//! system applies to whichever spell is chosen.

mod figure;
mod ideas;
mod prepared;
mod recipe;
mod wish;

pub use figure::{Figure, Length, Period, Weight};
pub use ideas::{Idea, IdeaKind, Meaning};
pub use prepared::Prepared;
pub use recipe::{CardEntry, Recipe};
pub use wish::{Stated, Wish};

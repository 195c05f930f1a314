//! Ley line runes.

pub mod roll;

//! Sword World 2.0, by Group SNE.

pub mod roll;

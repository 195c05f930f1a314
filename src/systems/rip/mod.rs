//! RIP, third edition, by Kalle Marjola.

pub mod roll;

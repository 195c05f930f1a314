//! The magic systems, each in its own book's words. No system imports another.

pub mod leyline;
pub mod rip;
pub mod swordworld;
pub mod titan;

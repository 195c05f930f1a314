//! The rules of five tabletop magic systems, with no knowledge of a browser.
//!
//! Imports run one way: `store` and `roller` -> `formats` -> `systems` -> `play` -> `dice`.

pub mod dice;
pub mod formats;
pub mod play;
pub mod roller;
pub mod store;
pub mod systems;

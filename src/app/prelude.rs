//! What nearly every page and system's screen uses.

pub use leptos::prelude::*;

pub use super::route::{Page, Route};
pub use super::state::{ActiveCaster, AppState};
pub use super::widgets::*;
// These stand in for Leptos's own.
pub use super::widgets::{For, Show};

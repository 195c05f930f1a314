//! The dice engine, and each system's own dice.

mod notation;
mod outside;
mod own_figures;
mod properties;
mod roller;
mod stored;
mod systems;
mod tapped;
mod text;

use spellwright::dice::{Distribution, Expression};

/// Asserts that two probabilities agree to 1e-12.
#[track_caller]
fn assert_close(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 1e-12, "found {found}, wanted {wanted}");
}

#[track_caller]
fn parsed(text: &str) -> Expression {
    Expression::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
fn odds(text: &str) -> Distribution {
    parsed(text).distribution().unwrap_or_else(|| panic!("{text} has no odds"))
}

//! The dice engine, and each system's own dice.

mod systems;

/// Asserts that two probabilities agree to 1e-12.
#[track_caller]
fn assert_close(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 1e-12, "found {found}, wanted {wanted}");
}

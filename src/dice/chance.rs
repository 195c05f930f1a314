//! A probability, and the one way that it is shown.

use std::fmt;

/// A probability from 0 to 1.
///
/// It shows with one decimal, and a mere possibility never shows as 0% or 100%:
///
/// ```
/// # use spellwright::dice::Chance;
/// assert_eq!(Chance::new(0.64).to_string(), "64.0%");
/// assert_eq!(Chance::new(0.0001).to_string(), "<0.1%");
/// assert_eq!(Chance::new(0.9999).to_string(), ">99.9%");
/// assert_eq!(Chance::CERTAIN.to_string(), "100.0%");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Chance(f64);

impl Chance {
    pub const NEVER: Self = Self(0.0);
    pub const CERTAIN: Self = Self(1.0);

    pub fn new(probability: f64) -> Self {
        Self(probability.clamp(0.0, 1.0))
    }

    /// The chance of an event, given the summed weight of the ways that it happens and that it does
    /// not.
    ///
    /// Prefer this to [`Chance::new`] for long sums: the result is certain only if `misses` is
    /// exactly 0, whatever the sums lost to rounding.
    pub fn of(hits: f64, misses: f64) -> Self {
        if misses <= 0.0 {
            Self::CERTAIN
        } else {
            Self((hits / (hits + misses)).clamp(0.0, 1.0 - f64::EPSILON))
        }
    }

    pub fn get(self) -> f64 {
        self.0
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The nudge lets an exact half, such as 1.95%, round up though its binary value is a hair
        // short.
        let tenths = (self.0 * 1000.0 + 1e-9).round() as u32;
        match tenths {
            0 if self.0 > 0.0 => f.write_str("<0.1%"),
            1000 if self.0 < 1.0 => f.write_str(">99.9%"),
            _ => write!(f, "{:.1}%", f64::from(tenths) / 10.0),
        }
    }
}

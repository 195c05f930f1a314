//! A mean, and the one way that it is shown.

use std::fmt;

/// A mean, shown with up to two decimals, or with as many as the format asks for (`{:.1}`).
///
/// ```
/// # use spellwright::dice::Average;
/// assert_eq!(Average(10.5).to_string(), "10.5");
/// assert_eq!(Average(-12.2446).to_string(), "-12.24");
/// assert_eq!(format!("{:.1}", Average(6.96)), "7.0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Average(pub f64);

impl fmt::Display for Average {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = 10_f64.powi(f.precision().unwrap_or(2) as i32);
        // Formatting alone would round a half to the even digit. The nudge lets an exact half
        // round up though its binary value is a hair short.
        let size = (self.0.abs() * unit + 1e-7).round() / unit;
        let rounded = if self.0 < 0.0 && size > 0.0 { -size } else { size };
        rounded.fmt(f)
    }
}

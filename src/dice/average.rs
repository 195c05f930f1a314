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
        let mut unit = 10_u64.pow(f.precision().unwrap_or(2).min(6) as u32);
        // The nudge lets an exact half round up though its binary value is a hair short.
        let scaled = (self.0.abs() * unit as f64 + 0.5 + 1e-7) as u64;
        let sign = if self.0 < 0.0 && scaled > 0 { "-" } else { "" };
        write!(f, "{sign}{}", (scaled / unit) as u32)?;
        let (mut rest, mut point) = (scaled % unit, ".");
        while unit > 1 && (rest > 0 || f.precision().is_some()) {
            unit /= 10;
            write!(f, "{point}{}", (rest / unit) as u32)?;
            (rest, point) = (rest % unit, "");
        }
        Ok(())
    }
}

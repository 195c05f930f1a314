//! Game time, moved by hand and kept in seconds, and the effects that run against it.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};

use super::fields::Within;
use super::{Name, Note, words};

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;
/// Where the clock stops: about a million years.
const END_OF_TIME: i64 = 365_000_000 * DAY;

/// A moment: seconds since midnight before the first day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(transparent)]
pub struct Clock(i64);

impl Clock {
    pub fn after(self, seconds: i64) -> Self {
        Self(self.0.saturating_add(seconds).clamp(0, END_OF_TIME))
    }

    pub fn seconds_until(self, later: Self) -> i64 {
        later.0 - self.0
    }

    /// Whole days gone by.
    pub fn day(self) -> i64 {
        self.0 / DAY
    }

    /// Seconds since midnight.
    pub fn time_of_day(self) -> i64 {
        self.0 % DAY
    }
}

impl Default for Clock {
    /// Play starts at eight on the first morning.
    fn default() -> Self {
        Self(8 * HOUR)
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = self.time_of_day();
        write!(
            f,
            "Day {}, {:02}:{:02}:{:02}",
            self.day() + 1,
            time / HOUR,
            time % HOUR / MINUTE,
            time % MINUTE
        )
    }
}

impl<'de> Deserialize<'de> for Clock {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(Within(0..=END_OF_TIME)).map(Self)
    }
}

/// A length of time, exactly.
///
/// ```
/// # use spellwright::play::{span, MINUTE};
/// assert_eq!(span(1040 * MINUTE), "17 h 20 min");
/// assert_eq!(span(18), "18 s");
/// ```
pub fn span(seconds: i64) -> String {
    let mut text = String::new();
    let mut left = seconds;
    for (length, unit) in [(DAY, "d"), (HOUR, "h"), (MINUTE, "min"), (1, "s")] {
        if left >= length || (length == 1 && text.is_empty()) {
            words::append(&mut text, " ", &format!("{} {unit}", left / length));
            left %= length;
        }
    }
    text
}

/// A spell that is still at work. Each system adds what its own rules need.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lasting {
    pub name: Name,
    pub note: Note,
    /// `None` if it lasts until it is ended.
    pub ends: Option<Clock>,
}

impl Lasting {
    /// Whether `other` is the same casting of a spell, and not another of the same name.
    pub fn is(&self, other: &Self) -> bool {
        (&self.name, self.ends) == (&other.name, other.ends)
    }

    pub fn expired(&self, now: Clock) -> bool {
        self.ends.is_some_and(|ends| ends <= now)
    }

    /// "18 s left", "expired" or "until ended".
    pub fn time_left(&self, now: Clock) -> String {
        match self.ends {
            None => "until ended".into(),
            Some(ends) if ends <= now => "expired".into(),
            Some(ends) => format!("{} left", span(now.seconds_until(ends))),
        }
    }
}

//! Bounded numbers and text, and ids.
//!
//! The bounds are part of the type, so a figure from a link or file passes the same check as a
//! typed one, and whatever the app holds can be saved and read again.

use std::fmt;
use std::ops::{Deref, RangeInclusive};

use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::dice::{RandomDice, typed};

/// Reads on from the name of a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("must be from {min} to {max}")]
pub struct OutOfRange {
    pub min: i32,
    pub max: i32,
}

pub fn check_range(number: i32, min: i32, max: i32) -> Result<i32, OutOfRange> {
    if (min..=max).contains(&number) { Ok(number) } else { Err(OutOfRange { min, max }) }
}

/// Reads a whole number in a range.
pub(super) struct Within(pub RangeInclusive<i64>);

impl Visitor<'_> for Within {
    type Value = i64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a whole number from {} to {}", self.0.start(), self.0.end())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<i64, E> {
        if !self.0.contains(&number) {
            return Err(E::invalid_value(Unexpected::Signed(number), &self));
        }
        Ok(number)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<i64, E> {
        self.visit_i64(number.try_into().unwrap_or(i64::MAX))
    }
}

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(transparent)]
pub struct Int<const MIN: i32, const MAX: i32>(i32);

impl<const MIN: i32, const MAX: i32> Int<MIN, MAX> {
    /// The nearest number within the bounds.
    pub const fn new(number: i32) -> Self {
        Self(if number < MIN {
            MIN
        } else if number > MAX {
            MAX
        } else {
            number
        })
    }

    pub fn get(self) -> i32 {
        self.0
    }

    pub fn set(&mut self, number: i32) {
        *self = Self::new(number);
    }

    /// Adds `change`, stopping at the bounds.
    pub fn shift(&mut self, change: i32) {
        self.set(self.0.saturating_add(change));
    }
}

impl<const MIN: i32, const MAX: i32> Default for Int<MIN, MAX> {
    fn default() -> Self {
        Self::new(0)
    }
}

impl<const MIN: i32, const MAX: i32> From<i32> for Int<MIN, MAX> {
    fn from(number: i32) -> Self {
        Self::new(number)
    }
}

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Int<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(deserializer.deserialize_i32(Within(MIN.into()..=MAX.into()))? as i32))
    }
}

/// Text of at most `MAX` characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Text<const MAX: usize>(String);

/// What something is called.
pub type Name = Text<80>;
/// A few sentences.
pub type Note = Text<1000>;

impl<const MAX: usize> From<&str> for Text<MAX> {
    fn from(text: &str) -> Self {
        Self(text.chars().take(MAX).collect())
    }
}

impl<const MAX: usize> Deref for Text<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize> fmt::Display for Text<MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl<'de, const MAX: usize> Deserialize<'de> for Text<MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(NoLongerThan(MAX)).map(Self)
    }
}

struct NoLongerThan(usize);

impl Visitor<'_> for NoLongerThan {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "text of at most {} characters", self.0)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<String, E> {
        if text.chars().count() > self.0 { Err(E::custom("is too long")) } else { Ok(text.into()) }
    }
}

/// Tells one caster, spell or set of house rules from another, across devices: 48 random bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u64);

impl Id {
    pub fn random(dice: &mut RandomDice) -> Self {
        Self(dice.bits() >> 16)
    }

    /// The id of a spell that is made from the one with this id by giving it a new `name`. It is
    /// worked out (by FNV-1a) rather than drawn, so that a link can have it before it is saved.
    pub fn renamed(self, name: &str) -> Self {
        let bytes = self.0.to_le_bytes().into_iter().chain(typed::folded(name).into_bytes());
        let hash = bytes.fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        Self(hash >> 16)
    }

    /// Reads what `to_string` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

impl From<u64> for Id {
    fn from(bits: u64) -> Self {
        Self(bits)
    }
}

impl From<Id> for u64 {
    fn from(id: Id) -> Self {
        id.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

/// It is hexadecimal text in JSON, and a number in links.
impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            serializer.serialize_newtype_struct("Id", &self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            let text = String::deserialize(deserializer)?;
            Self::parse(&text).ok_or_else(|| D::Error::custom("is not an id"))
        } else {
            u64::deserialize(deserializer).map(Self)
        }
    }
}

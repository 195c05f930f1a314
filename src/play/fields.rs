//! Bounded numbers, text and lists.
//!
//! The bounds are part of the type, so a figure from a link or file passes the same check as a typed one, and
//! whatever the app holds can be saved and read again.

use std::fmt;
use std::ops::{Deref, DerefMut};

use super::data::{Data, Reader, Writer, read_list};
use crate::dice::RandomDice;

/// Says why `number` is not within `min..=max`.
pub fn check_range(number: i32, min: i32, max: i32) -> Result<i32, String> {
    if (min..=max).contains(&number) { Ok(number) } else { Err(format!("must be from {min} to {max}")) }
}

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Int<const MIN: i32, const MAX: i32>(i32);

impl<const MIN: i32, const MAX: i32> Int<MIN, MAX> {
    /// The nearest number within the bounds.
    pub fn new(number: i32) -> Self {
        Self(number.max(MIN).min(MAX))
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

impl<const MIN: i32, const MAX: i32> Data for Int<MIN, MAX> {
    fn write(&self, to: &mut dyn Writer) {
        self.0.write(to);
    }

    fn read(from: &mut dyn Reader) -> Self {
        Self(read_int(from, MIN, MAX))
    }
}

#[inline(never)]
fn read_int(from: &mut dyn Reader, min: i32, max: i32) -> i32 {
    from.number(min.into(), max.into()) as i32
}

/// Text of at most `MAX` characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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

impl<const MAX: usize> Data for Text<MAX> {
    fn write(&self, to: &mut dyn Writer) {
        self.0.write(to);
    }

    fn read(from: &mut dyn Reader) -> Self {
        Self(from.text(MAX))
    }
}

/// A list of at most `MAX` items.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List<T, const MAX: usize>(Vec<T>);

impl<T, const MAX: usize> List<T, MAX> {
    /// Appends `item`, or says that the list is full.
    pub fn add(&mut self, item: T) -> Result<(), String> {
        self.room_for(1, "items")?;
        self.0.push(item);
        Ok(())
    }

    /// Appends `item` to a list that keeps only its latest.
    pub fn add_latest(&mut self, item: T) {
        if self.0.len() == MAX {
            self.0.remove(0);
        }
        self.0.push(item);
    }

    pub fn remove(&mut self, index: usize) -> T {
        self.0.remove(index)
    }

    pub fn remove_some(&mut self, index: Option<usize>) {
        index.map(|index| self.remove(index));
    }

    /// Refuses unless `count` more `things` will fit. An action asks before it rolls, so that a full list cannot
    /// turn away only the results that add to it.
    pub fn room_for(&self, count: usize, things: &str) -> Result<(), String> {
        if self.0.len() + count > MAX { Err(no_room(MAX, things)) } else { Ok(()) }
    }

    pub fn retain(&mut self, keep: impl FnMut(&T) -> bool) {
        self.0.retain(keep);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

fn no_room(max: usize, things: &str) -> String {
    format!("That list holds at most {max} {things}. Remove some first.")
}

impl<T, const MAX: usize> Default for List<T, MAX> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const MAX: usize> From<Vec<T>> for List<T, MAX> {
    fn from(mut items: Vec<T>) -> Self {
        items.truncate(MAX);
        Self(items)
    }
}

impl<T, const MAX: usize> Deref for List<T, MAX> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T, const MAX: usize> DerefMut for List<T, MAX> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<'a, T, const MAX: usize> IntoIterator for &'a List<T, MAX> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl<T: Data, const MAX: usize> Data for List<T, MAX> {
    fn write(&self, to: &mut dyn Writer) {
        self.0.write(to);
    }

    fn read(from: &mut dyn Reader) -> Self {
        Self(read_list(from, MAX))
    }
}

/// Tells one caster, spell or set of house rules from another, across devices: 48 random bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(u64);

impl Id {
    pub fn random(dice: &mut RandomDice) -> Self {
        Self(dice.bits() >> 16)
    }

    /// Reads what `to_string` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

impl Data for Id {
    fn write(&self, to: &mut dyn Writer) {
        to.id(self.0);
    }

    fn read(from: &mut dyn Reader) -> Self {
        Self(from.id())
    }
}

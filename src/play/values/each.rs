//! A table with a value for every option of a list.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use serde::de::{MapAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Choice;
use super::choice::Keys;

/// One `T` for every variant of `C`, so that a look-up cannot miss.
///
/// It is stored as a struct with a field for each variant. One that is left out has its default,
/// so that `C` can grow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Each<C, T>(Vec<T>, PhantomData<C>);

impl<C: Choice, T: Clone> Each<C, T> {
    pub fn all(value: T) -> Self {
        Self(vec![value; C::ALL.len()], PhantomData)
    }
}

impl<C: Choice, T: Clone + Default> Default for Each<C, T> {
    fn default() -> Self {
        Self::all(T::default())
    }
}

impl<C: Choice, T> Index<C> for Each<C, T> {
    type Output = T;

    fn index(&self, choice: C) -> &T {
        &self.0[choice.index()]
    }
}

impl<C: Choice, T> IndexMut<C> for Each<C, T> {
    fn index_mut(&mut self, choice: C) -> &mut T {
        &mut self.0[choice.index()]
    }
}

impl<C: Choice, T: Serialize> Serialize for Each<C, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct(C::EACH, C::KEYS.len())?;
        for (key, value) in C::KEYS.iter().zip(&self.0) {
            fields.serialize_field(key, value)?;
        }
        fields.end()
    }
}

impl<'de, C: Choice, T: Deserialize<'de> + Clone + Default> Deserialize<'de> for Each<C, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let visitor = Values { keys: Keys(C::KEYS), value: PhantomData };
        Ok(Self(deserializer.deserialize_struct(C::EACH, C::KEYS, visitor)?, PhantomData))
    }
}

struct Values<T> {
    keys: Keys,
    value: PhantomData<T>,
}

impl<'de, T: Deserialize<'de> + Clone + Default> Visitor<'de> for Values<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value for each option")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Vec<T>, A::Error> {
        let mut values = vec![T::default(); self.keys.0.len()];
        while let Some(index) = fields.next_key_seed(self.keys)? {
            values[index] = fields.next_value()?;
        }
        Ok(values)
    }
}

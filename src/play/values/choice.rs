//! Closed lists of named options: the rows of a game's tables.

use std::fmt;

use serde::Deserializer;
use serde::de::{DeserializeSeed, EnumAccess, Error, VariantAccess, Visitor};

/// An enum declared with [`choices!`](crate::choices).
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    /// What players read.
    const NAMES: &'static [&'static str];
    /// What saves hold.
    const KEYS: &'static [&'static str];
    /// Names an [`Each`](super::Each) of it, in the layouts of stored types.
    const EACH: &'static str;

    fn index(self) -> usize;

    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    /// The first option that `is_enough`, or the last if none is.
    fn first_enough(is_enough: impl Fn(Self) -> bool) -> Self {
        let last = Self::ALL[Self::ALL.len() - 1];
        Self::ALL.iter().copied().find(|&option| is_enough(option)).unwrap_or(last)
    }
}

/// Declares an enum with a name for each variant and, if wanted, a row of figures.
///
/// The first variant is the default. It is stored as serde's derives would store it, but all such
/// enums share one reader.
///
/// ```
/// use spellwright::play::Choice;
///
/// spellwright::choices! {
///     pub enum Range: price -> i32 {
///         Touch = "Touch" => 0,
///         Yard = "1 yard" => 1,
///     }
/// }
/// assert_eq!((Range::Yard.name(), Range::Yard.price()), ("1 yard", 1));
/// ```
#[macro_export]
macro_rules! choices {
    ($(#[$meta:meta])* $vis:vis enum $name:ident: $getter:ident -> $row:ty {
        $($(#[$doc:meta])* $variant:ident = $label:literal => $figures:expr),+ $(,)?
    }) => {
        $crate::choices! { $(#[$meta])* $vis enum $name { $($(#[$doc])* $variant = $label),+ } }

        impl $name {
            $vis fn $getter(self) -> $row {
                const ROWS: &[$row] = &[$($figures),+];
                ROWS[self as usize]
            }
        }
    };
    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident = $label:literal),+ $(,)? }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $name { $($(#[$doc])* $variant),+ }

        impl $crate::play::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($label),+];
            const KEYS: &'static [&'static str] = &[$(stringify!($variant)),+];
            const EACH: &'static str = concat!("Each", stringify!($name));

            fn index(self) -> usize {
                self as usize
            }
        }

        impl Default for $name {
            fn default() -> Self {
                <Self as $crate::play::Choice>::ALL[0]
            }
        }

        impl ::serde::Serialize for $name {
            fn serialize<S: ::serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                let key = <Self as $crate::play::Choice>::KEYS[*self as usize];
                to.serialize_unit_variant(stringify!($name), *self as u32, key)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $name {
            fn deserialize<D: ::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                use $crate::play::{Choice, deserialize_choice};
                Ok(Self::ALL[deserialize_choice(from, stringify!($name), Self::KEYS)?])
            }
        }
    };
}

/// Reads a variant of the [`choices!`](crate::choices) enum `name`, and gives its position.
#[doc(hidden)]
pub fn deserialize_choice<'de, D: Deserializer<'de>>(
    deserializer: D,
    name: &'static str,
    keys: &'static [&'static str],
) -> Result<usize, D::Error> {
    deserializer.deserialize_enum(name, keys, Keys(keys))
}

/// Reads one of these names as its position.
#[derive(Clone, Copy)]
pub(super) struct Keys(pub &'static [&'static str]);

impl<'de> Visitor<'de> for Keys {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an option")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<usize, E> {
        self.0.iter().position(|known| *known == key).ok_or_else(|| E::unknown_variant(key, self.0))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, choice: A) -> Result<usize, A::Error> {
        let (index, variant) = choice.variant_seed(self)?;
        variant.unit_variant().map(|()| index)
    }
}

impl<'de> DeserializeSeed<'de> for Keys {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

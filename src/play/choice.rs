//! Closed lists of named options: the rows of a game's tables.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use super::data::{Data, Keys, Reader, Writer};

/// An enum declared with [`choices!`](crate::choices).
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    /// What players read.
    const NAMES: &'static [&'static str];
    /// What saves hold.
    const KEYS: Keys;

    fn index(self) -> usize;

    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }
}

/// Declares an enum with a name for each variant and, if wanted, a row of figures.
///
/// The first variant is the default. Saves hold the variant's identifier and links its position, so once
/// released an enum may only grow at its end.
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
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident = $label:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        $vis enum $name { $($(#[$doc])* $variant),+ }

        impl $crate::play::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($label),+];
            const KEYS: &'static str = concat!($(" ", stringify!($variant)),+).split_at(1).1;

            fn index(self) -> usize {
                self as usize
            }
        }

        impl Default for $name {
            fn default() -> Self {
                <Self as $crate::play::Choice>::ALL[0]
            }
        }
    };
}

impl<C: Choice> Data for C {
    fn write(&self, to: &mut dyn Writer) {
        write_choice(to, C::KEYS, self.index());
    }

    fn read(from: &mut dyn Reader) -> Self {
        C::ALL[read_choice(from, C::KEYS)]
    }
}

#[inline(never)]
fn write_choice(to: &mut dyn Writer, keys: Keys, index: usize) {
    to.open_variant(keys, index, false);
    to.close();
}

#[inline(never)]
fn read_choice(from: &mut dyn Reader, keys: Keys) -> usize {
    let index = from.open_variant(keys);
    from.close();
    index
}

/// One `T` for every variant of `C`, so that a look-up cannot miss.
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

impl<C: Choice, T: Data> Data for Each<C, T> {
    fn write(&self, to: &mut dyn Writer) {
        to.open_record(C::KEYS);
        for value in &self.0 {
            value.write(to);
        }
        to.close();
    }

    fn read(from: &mut dyn Reader) -> Self {
        from.open_record(C::KEYS);
        let mut all = Vec::new();
        for _ in C::ALL {
            all.push(T::read(from));
        }
        from.close();
        Self(all, PhantomData)
    }
}

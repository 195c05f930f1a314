//! Where a figure comes from. A house figure must never pass for the author's.

crate::choices! {
    pub enum Source {
        /// Printed in the game's rules.
        Book = "book",
        /// Our reading, where the rules are unclear.
        Inferred = "inferred",
        /// Our invention, where the rules are lost or silent.
        House = "house",
        /// The group's own.
        Gm = "GM",
    }
}

/// A [`Source`], with the reason that the page shows one tap away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub source: Source,
    pub reason: &'static str,
}

impl Origin {
    pub const BOOK: Self = Self { source: Source::Book, reason: "" };
    pub const GM: Self = Self { source: Source::Gm, reason: "Your GM or group set this figure." };

    pub const fn inferred(reason: &'static str) -> Self {
        Self { source: Source::Inferred, reason }
    }

    pub const fn house(reason: &'static str) -> Self {
        Self { source: Source::House, reason }
    }
}

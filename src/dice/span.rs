//! The least and the most that a roll can give.

/// Stands for the missing end of an open-ended span.
pub(super) const OPEN: i64 = 1 << 61;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Span {
    pub least: i64,
    pub most: i64,
}

impl Span {
    pub const EMPTY: Self = Self { least: OPEN, most: -OPEN };
    pub const ALL: Self = Self { least: -OPEN, most: OPEN };

    pub fn only(value: i64) -> Self {
        Self { least: value, most: value }
    }

    /// The smallest span that holds both.
    pub fn union(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }

    pub fn including(self, value: i64) -> Self {
        self.union(Self::only(value))
    }

    /// What both hold.
    pub fn intersection(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// Whether the two overlap.
    pub fn meets(self, other: Self) -> bool {
        self.most >= other.least && other.most >= self.least
    }

    /// The span of a sum. An open end stays open.
    pub fn plus(self, other: Self) -> Self {
        let both = self.union(other);
        Self {
            least: if both.least == -OPEN { -OPEN } else { self.least + other.least },
            most: if both.most == OPEN { OPEN } else { self.most + other.most },
        }
    }

    /// How far apart the ends are.
    pub fn width(self) -> i64 {
        self.most - self.least
    }
}

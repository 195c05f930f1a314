//! The figures that a wish can state, in no system's units.

/// Something that a wish measures, for [`System::apply_figure`](crate::play::System::apply_figure).
/// They are applied in this order. Every amount is at least 1, and may be absurdly large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Figure {
    /// Dice of damage or healing: "4 dice", or with their `sides`, "3d8".
    Dice { count: i32, sides: Option<i32> },
    /// How many creatures or things: "on 3 goblins".
    Targets(i32),
    /// How far across an area or thing is: "20 feet wide". A radius has been doubled.
    Size(Length),
    /// "200 kg".
    Weight(Weight),
    /// How far off the target is, or how far it goes: "at 50 yards".
    Distance(Length),
    /// "for an hour".
    Duration(Period),
}

impl Figure {
    /// What it measures, for a sentence: "distance".
    pub fn measures(self) -> &'static str {
        match self {
            Self::Dice { .. } => "dice",
            Self::Targets(_) => "number of targets",
            Self::Size(_) => "size",
            Self::Weight(_) => "weight",
            Self::Distance(_) => "distance",
            Self::Duration(_) => "duration",
        }
    }
}

/// How many whole `unit`s it takes to cover `amount`.
fn covering(amount: i64, unit: i64) -> i32 {
    amount.unsigned_abs().div_ceil(unit.unsigned_abs().max(1)).try_into().unwrap_or(i32::MAX)
}

/// A length. It is read in whole units, rounded up, so that a spell never falls short.
///
/// ```
/// # use spellwright::play::grimoire::Length;
/// let range = Length::YARD.times(50);
/// assert_eq!((range.yards(), range.feet(), range.metres()), (50, 150, 46));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Length {
    pub(super) micrometres: i64,
}

impl Length {
    pub const INCH: Self = Self { micrometres: 25_400 };
    pub const FOOT: Self = Self::INCH.times(12);
    pub const YARD: Self = Self::FOOT.times(3);
    pub const MILE: Self = Self::YARD.times(1760);
    pub const CENTIMETRE: Self = Self { micrometres: 10_000 };
    pub const METRE: Self = Self::CENTIMETRE.times(100);
    pub const KILOMETRE: Self = Self::METRE.times(1000);

    pub const fn times(self, count: i64) -> Self {
        Self { micrometres: self.micrometres.saturating_mul(count) }
    }

    /// The radius of a circle that is this far across.
    pub fn half(self) -> Self {
        Self { micrometres: (self.micrometres / 2).max(1) }
    }

    pub fn in_units_of(self, unit: Self) -> i32 {
        covering(self.micrometres, unit.micrometres)
    }

    pub fn feet(self) -> i32 {
        self.in_units_of(Self::FOOT)
    }

    pub fn yards(self) -> i32 {
        self.in_units_of(Self::YARD)
    }

    pub fn metres(self) -> i32 {
        self.in_units_of(Self::METRE)
    }
}

/// A weight. It is read in whole units, rounded up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    pub(super) milligrams: i64,
}

impl Weight {
    pub const POUND: Self = Self { milligrams: 453_592 };
    pub const KILOGRAM: Self = Self { milligrams: 1_000_000 };
    pub const TONNE: Self = Self::KILOGRAM.times(1000);

    pub const fn times(self, count: i64) -> Self {
        Self { milligrams: self.milligrams.saturating_mul(count) }
    }

    pub fn pounds(self) -> i32 {
        covering(self.milligrams, Self::POUND.milligrams)
    }

    pub fn kilograms(self) -> i32 {
        covering(self.milligrams, Self::KILOGRAM.milligrams)
    }
}

/// How long a spell should last. Rounds are kept apart, since their length is the system's affair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Period {
    Rounds(i32),
    Seconds(i64),
    /// "for ever", "permanently".
    Permanent,
}

impl Period {
    /// Its length where a round is `round` seconds, or `None` if it never ends.
    pub fn seconds(self, round: i64) -> Option<i64> {
        match self {
            Self::Rounds(rounds) => Some(i64::from(rounds).saturating_mul(round)),
            Self::Seconds(seconds) => Some(seconds),
            Self::Permanent => None,
        }
    }

    /// Its length in whole units of `unit` seconds, rounded up, or `None` if it never ends.
    pub fn in_units_of(self, unit: i64, round: i64) -> Option<i32> {
        self.seconds(round).map(|seconds| covering(seconds, unit))
    }
}

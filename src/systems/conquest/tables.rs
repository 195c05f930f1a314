//! The price list: Techniques, damage dice, area, range and duration.

use super::ROUND;
use crate::choices;
use crate::play::{DAY, HOUR, MINUTE, words};

choices! {
    pub enum Technique: multiplier -> i32 {
        Creation = "Creation" => 4,
        Destruction = "Destruction" => 3,
        Imbue = "Imbue" => 3,
        Control = "Control" => 2,
        Transformation = "Transformation" => 2,
        Perception = "Perception" => 1,
    }
}

#[derive(Clone, Copy, Debug)]
pub struct DieRow {
    pub sides: u32,
    pub price: i32,
}

choices! {
    /// A die of damage or healing.
    pub enum Die: row -> DieRow {
        D3 = "d3" => DieRow { sides: 3, price: 1 },
        D4 = "d4" => DieRow { sides: 4, price: 2 },
        D6 = "d6" => DieRow { sides: 6, price: 3 },
        D8 = "d8" => DieRow { sides: 8, price: 4 },
        D10 = "d10" => DieRow { sides: 10, price: 5 },
        D12 = "d12" => DieRow { sides: 12, price: 6 },
        D20 = "d20" => DieRow { sides: 20, price: 10 },
    }
}

impl Die {
    pub fn sides(self) -> u32 {
        self.row().sides
    }

    pub fn price(self) -> i32 {
        self.row().price
    }
}

choices! {
    /// How a spell's area is measured.
    pub enum Measure {
        Caster = "Self",
        Creatures = "Creatures",
        Weight = "Weight",
        Diameter = "Diameter",
    }
}

/// Three ways to measure an area, and the price that they share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AreaRow {
    /// The caster alone is the row with 0 creatures.
    pub creatures: i32,
    pub pounds: i32,
    pub feet: i32,
    pub price: i32,
}

impl AreaRow {
    /// The most that the row holds, by that measure.
    pub fn size(self, measure: Measure) -> i32 {
        match measure {
            Measure::Caster | Measure::Creatures => self.creatures,
            Measure::Weight => self.pounds,
            Measure::Diameter => self.feet,
        }
    }
}

pub const AREAS: [AreaRow; 19] = [
    AreaRow { creatures: 0, pounds: 10, feet: 1, price: 1 },
    AreaRow { creatures: 1, pounds: 50, feet: 5, price: 2 },
    AreaRow { creatures: 2, pounds: 100, feet: 10, price: 4 },
    AreaRow { creatures: 3, pounds: 200, feet: 15, price: 6 },
    AreaRow { creatures: 4, pounds: 300, feet: 20, price: 8 },
    AreaRow { creatures: 5, pounds: 400, feet: 25, price: 10 },
    AreaRow { creatures: 6, pounds: 500, feet: 30, price: 12 },
    AreaRow { creatures: 7, pounds: 600, feet: 35, price: 14 },
    AreaRow { creatures: 8, pounds: 700, feet: 40, price: 16 },
    AreaRow { creatures: 9, pounds: 800, feet: 45, price: 18 },
    AreaRow { creatures: 10, pounds: 900, feet: 50, price: 20 },
    AreaRow { creatures: 15, pounds: 1000, feet: 75, price: 30 },
    AreaRow { creatures: 20, pounds: 2000, feet: 100, price: 40 },
    AreaRow { creatures: 25, pounds: 3000, feet: 125, price: 50 },
    AreaRow { creatures: 30, pounds: 4000, feet: 150, price: 60 },
    AreaRow { creatures: 35, pounds: 5000, feet: 175, price: 70 },
    AreaRow { creatures: 40, pounds: 6000, feet: 200, price: 80 },
    AreaRow { creatures: 45, pounds: 7000, feet: 225, price: 90 },
    AreaRow { creatures: 50, pounds: 8000, feet: 250, price: 100 },
];

impl Measure {
    /// The first row that holds `size`, or `None` beyond the table.
    pub fn row(self, size: i32) -> Option<AreaRow> {
        AREAS.into_iter().find(|row| size <= row.size(self))
    }

    /// "3 creatures", "50 lb", "10 ft across".
    pub fn written(self, size: i32) -> String {
        match self {
            Self::Caster => "Self".into(),
            Self::Creatures => words::count(size, "creature"),
            Self::Weight => format!("{size} lb"),
            Self::Diameter => format!("{size} ft across"),
        }
    }
}

choices! {
    pub enum Range: price -> i32 {
        Touch = "Touch" => 0,
        Yard = "1 yard" => 1,
        Yards5 = "5 yards" => 2,
        Yards10 = "10 yards" => 4,
        Yards25 = "25 yards" => 6,
        Yards50 = "50 yards" => 8,
        Yards75 = "75 yards" => 10,
        Yards100 = "100 yards" => 12,
        Yards150 = "150 yards" => 14,
        Yards200 = "200 yards" => 16,
        Yards250 = "250 yards" => 18,
        Yards300 = "300 yards" => 20,
        Yards500 = "500 yards" => 30,
        Sight = "Line of sight" => 40,
        Miles5 = "5 miles" => 50,
        Miles10 = "10 miles" => 60,
        Miles25 = "25 miles" => 70,
        Miles100 = "100 miles" => 80,
        Miles1000 = "1000 miles" => 90,
        World = "World" => 100,
    }
}

/// How long a [`Duration`] runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Seconds(i64),
    /// One die plus a number, in units of so many seconds.
    Rolled {
        sides: u32,
        plus: i64,
        unit: i64,
    },
    UntilTheSunCrosses,
    Permanent,
}

pub(super) const DEKA: i64 = 10 * MINUTE;

#[derive(Clone, Copy, Debug)]
pub struct DurationRow {
    pub price: i32,
    pub length: Length,
}

choices! {
    /// On the clock a month is 30 days and a year 365.
    pub enum Duration: row -> DurationRow {
        Instant = "Instant" => DurationRow { price: 0, length: Length::Seconds(0) },
        Round = "1 round" => DurationRow { price: 1, length: Length::Seconds(ROUND) },
        FewRounds = "1d4+1 rounds" => DurationRow {
            price: 3,
            length: Length::Rolled { sides: 4, plus: 1, unit: ROUND },
        },
        ManyRounds = "1d6+4 rounds" => DurationRow {
            price: 5,
            length: Length::Rolled { sides: 6, plus: 4, unit: ROUND },
        },
        Minute = "1 minute" => DurationRow { price: 7, length: Length::Seconds(MINUTE) },
        FewMinutes = "1d4+1 minutes" => DurationRow {
            price: 9,
            length: Length::Rolled { sides: 4, plus: 1, unit: MINUTE },
        },
        ManyMinutes = "1d6+4 minutes" => DurationRow {
            price: 12,
            length: Length::Rolled { sides: 6, plus: 4, unit: MINUTE },
        },
        Deka = "1 deka" => DurationRow { price: 15, length: Length::Seconds(DEKA) },
        Dekas = "1d5+1 deka" => DurationRow {
            price: 20,
            length: Length::Rolled { sides: 5, plus: 1, unit: DEKA },
        },
        Hour = "1 hour" => DurationRow { price: 25, length: Length::Seconds(HOUR) },
        Sun = "Sunrise or sunset" => DurationRow { price: 30, length: Length::UntilTheSunCrosses },
        Day = "1 day" => DurationRow { price: 40, length: Length::Seconds(DAY) },
        Week = "1 week" => DurationRow { price: 50, length: Length::Seconds(7 * DAY) },
        Month = "1 month" => DurationRow { price: 75, length: Length::Seconds(30 * DAY) },
        Year = "1 year" => DurationRow { price: 100, length: Length::Seconds(365 * DAY) },
        Decade = "1 decade" => DurationRow { price: 250, length: Length::Seconds(3650 * DAY) },
        Permanent = "Permanent" => DurationRow { price: 2500, length: Length::Permanent },
    }
}

impl Duration {
    pub fn price(self) -> i32 {
        self.row().price
    }

    pub fn length(self) -> Length {
        self.row().length
    }
}

choices! {
    pub enum Outcome {
        Damage = "Damage",
        Healing = "Healing",
    }
}

choices! {
    /// Damage that outlasts an instant must be one of these.
    pub enum Lingering {
        Escapable = "Escaped by leaving",
        Fading = "Fades over time",
    }
}

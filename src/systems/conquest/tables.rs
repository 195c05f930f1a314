//! The price list: Techniques, damage dice, area, range and duration.

use super::ROUND;
use crate::choices;
use crate::play::{DAY, HOUR, MINUTE};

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

choices! {
    /// A die of damage or healing: its sides and its price.
    pub enum Die: row -> (u32, i32) {
        D3 = "d3" => (3, 1),
        D4 = "d4" => (4, 2),
        D6 = "d6" => (6, 3),
        D8 = "d8" => (8, 4),
        D10 = "d10" => (10, 5),
        D12 = "d12" => (12, 6),
        D20 = "d20" => (20, 10),
    }
}

impl Die {
    pub fn sides(self) -> u32 {
        self.row().0
    }

    pub fn price(self) -> i32 {
        self.row().1
    }
}

choices! {
    /// How a spell's area is measured. The figure is its column in [`AREAS`].
    pub enum Measure: column -> usize {
        Caster = "Self" => 0,
        Creatures = "Creatures" => 0,
        Weight = "Weight" => 1,
        Diameter = "Diameter" => 2,
    }
}

/// Creatures, pounds and feet across, and their shared price. The caster alone is the row with 0
/// creatures.
pub const AREAS: [([i32; 3], i32); 19] = [
    ([0, 10, 1], 1),
    ([1, 50, 5], 2),
    ([2, 100, 10], 4),
    ([3, 200, 15], 6),
    ([4, 300, 20], 8),
    ([5, 400, 25], 10),
    ([6, 500, 30], 12),
    ([7, 600, 35], 14),
    ([8, 700, 40], 16),
    ([9, 800, 45], 18),
    ([10, 900, 50], 20),
    ([15, 1000, 75], 30),
    ([20, 2000, 100], 40),
    ([25, 3000, 125], 50),
    ([30, 4000, 150], 60),
    ([35, 5000, 175], 70),
    ([40, 6000, 200], 80),
    ([45, 7000, 225], 90),
    ([50, 8000, 250], 100),
];

impl Measure {
    /// The size and price of the first row that holds `size`, or `None` beyond the table.
    pub fn row(self, size: i32) -> Option<(i32, i32)> {
        AREAS
            .iter()
            .map(|(sizes, price)| (sizes[self.column()], *price))
            .find(|(most, _)| size <= *most)
    }

    /// "3 creatures", "50 lb", "10 ft across".
    pub fn written(self, size: i32) -> String {
        match self {
            Self::Caster => "Self".into(),
            Self::Creatures => crate::play::words::count(size, "creature"),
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

const DEKA: i64 = 10 * MINUTE;

choices! {
    /// On the clock a month is 30 days and a year 365.
    pub enum Duration: row -> (i32, Length) {
        Instant = "Instant" => (0, Length::Seconds(0)),
        Round = "1 round" => (1, Length::Seconds(ROUND)),
        FewRounds = "1d4+1 rounds" => (3, Length::Rolled { sides: 4, plus: 1, unit: ROUND }),
        ManyRounds = "1d6+4 rounds" => (5, Length::Rolled { sides: 6, plus: 4, unit: ROUND }),
        Minute = "1 minute" => (7, Length::Seconds(MINUTE)),
        FewMinutes = "1d4+1 minutes" => (9, Length::Rolled { sides: 4, plus: 1, unit: MINUTE }),
        ManyMinutes = "1d6+4 minutes" => (12, Length::Rolled { sides: 6, plus: 4, unit: MINUTE }),
        Deka = "1 deka" => (15, Length::Seconds(DEKA)),
        Dekas = "1d5+1 deka" => (20, Length::Rolled { sides: 5, plus: 1, unit: DEKA }),
        Hour = "1 hour" => (25, Length::Seconds(HOUR)),
        Sun = "Sunrise or sunset" => (30, Length::UntilTheSunCrosses),
        Day = "1 day" => (40, Length::Seconds(DAY)),
        Week = "1 week" => (50, Length::Seconds(7 * DAY)),
        Month = "1 month" => (75, Length::Seconds(30 * DAY)),
        Year = "1 year" => (100, Length::Seconds(365 * DAY)),
        Decade = "1 decade" => (250, Length::Seconds(3650 * DAY)),
        Permanent = "Permanent" => (2500, Length::Permanent),
    }
}

impl Duration {
    pub fn price(self) -> i32 {
        self.row().0
    }

    pub fn length(self) -> Length {
        self.row().1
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

//! What a spell is made of. It holds amounts rather than table rows, so any group's tables can
//! price it.

use serde::{Deserialize, Serialize};

use super::runes::{Common, Rune};
use crate::choices;
use crate::play::{Choice, DAY, HOUR, Int, List, MINUTE, Name, words};

/// Targets, pounds or yards.
pub type Amount = Int<0, 9_999_999>;
/// A row of the Size, transformation or healing table.
pub type Level = Int<1, 20>;
/// A figure that the GM gives in place of a table's.
pub type Modifier = Option<Int<-99, 999>>;

choices! {
    pub enum Modified {
        Skill = "A Skill",
        Physique = "Physique",
        Senses = "Senses",
        Insight = "Insight",
        Knowledge = "Knowledge",
        Will = "Will",
        Charm = "Charm",
        Magic = "Magic",
        Attribute = "Another Attribute",
    }
}

choices! {
    pub enum Harm {
        Magical = "Magical damage",
        NonLethal = "Non-lethal damage",
        Boost = "Boosted damage",
    }
}

choices! {
    pub enum Complexity: modifier -> i32 {
        Solid = "Solid" => 0,
        Moving = "Moving parts" => 1,
        Living = "Living" => 2,
    }
}

choices! {
    pub enum Distance: modifier -> i32 {
        /// The GM prices this one.
        Near = "Within the horizon" => 0,
        Far = "Past the horizon" => 5,
        Plane = "Another plane" => 10,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    Targets(Amount),
    Mass(Amount),
    Area(Amount),
    Range(Amount),
    NaturalDamage(Level),
    MagicalDamage {
        steps: Int<1, 999>,
        harm: Harm,
    },
    Modify {
        steps: Int<-99, 99>,
        what: Modified,
    },
    Transform(Level),
    Create {
        size: Level,
        complexity: Complexity,
    },
    Summon {
        size: Level,
        distance: Distance,
    },
    Heal {
        severity: Level,
        levels: Level,
    },
    /// Anything else that the GM charges for.
    Other,
}

impl Effect {
    /// One of each kind, as it is first added.
    pub fn starters() -> [Self; 12] {
        let one = Level::new(1);
        let small = Level::new(2);
        [
            Self::Targets(1.into()),
            Self::Mass(10.into()),
            Self::Area(3.into()),
            Self::Range(10.into()),
            Self::NaturalDamage(small),
            Self::MagicalDamage { steps: 2.into(), harm: Harm::Magical },
            Self::Modify { steps: 2.into(), what: Modified::Skill },
            Self::Transform(small),
            Self::Create { size: small, complexity: Complexity::Solid },
            Self::Summon { size: small, distance: Distance::Near },
            Self::Heal { severity: one, levels: one },
            Self::Other,
        ]
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Targets(_) => "Targets",
            Self::Mass(_) => "Mass",
            Self::Area(_) => "Area",
            Self::Range(_) => "Range",
            Self::NaturalDamage(_) => "Natural damage",
            Self::MagicalDamage { .. } => "Magical damage",
            Self::Modify { .. } => "Modification",
            Self::Transform(_) => "Transformation",
            Self::Create { .. } => "Creation",
            Self::Summon { .. } => "Summoning",
            Self::Heal { .. } => "Healing",
            Self::Other => "Other",
        }
    }

    /// Whether it is one of the three ways to measure what a spell affects.
    pub fn is_extent(self) -> bool {
        matches!(self, Self::Targets(_) | Self::Mass(_) | Self::Area(_))
    }

    /// Whether an unwilling target would meet it as a Personal Magic Attack.
    pub fn changes_target(self) -> bool {
        matches!(self, Self::Modify { .. } | Self::Transform(_))
    }

    /// Whether a spell may have several. RULING (Modification): each Attribute or Skill changed is
    /// priced by itself.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Modify { .. } | Self::Other)
    }

    /// Whether a target would seldom want it.
    pub fn is_hostile(self) -> bool {
        match self {
            Self::Modify { steps, .. } => steps.get() < 0,
            _ => self.changes_target(),
        }
    }
}

/// One line of an itemised Difficulty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub effect: Effect,
    pub gm_modifier: Modifier,
    /// The rune or learned spell, if it modifies a Skill and says which.
    #[serde(default)]
    pub skill: Name,
}

impl From<Effect> for Part {
    fn from(effect: Effect) -> Self {
        Self { effect, gm_modifier: None, skill: Name::default() }
    }
}

choices! {
    pub enum Unit: one -> &'static str {
        Instant = "Instant" => "",
        Rounds = "Rounds" => "round",
        Minutes = "Minutes" => "minute",
        Hours = "Hours" => "hour",
        Days = "Days" => "day",
        /// Only by the GM's leave.
        Permanent = "Permanent" => "",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Duration {
    pub unit: Unit,
    pub count: Int<1, 9999>,
    pub gm_modifier: Modifier,
}

impl Duration {
    pub fn new(count: i32, unit: Unit) -> Self {
        Self { unit, count: count.into(), gm_modifier: None }
    }

    /// Whether it runs against the clock.
    pub fn is_timed(self) -> bool {
        !matches!(self.unit, Unit::Instant | Unit::Permanent)
    }

    /// 0 unless it is timed.
    pub fn seconds(self, round: i64) -> i64 {
        let each = match self.unit {
            Unit::Instant | Unit::Permanent => 0,
            Unit::Rounds => round,
            Unit::Minutes => MINUTE,
            Unit::Hours => HOUR,
            Unit::Days => DAY,
        };
        i64::from(self.count.get()) * each
    }

    pub fn written(self) -> String {
        if self.is_timed() {
            words::count(self.count.get(), self.unit.one())
        } else {
            self.unit.name().into()
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    /// Cast as the Skill of the spell's name, and not with runes.
    pub learned: bool,
    pub command: Rune,
    pub domain: Rune,
    /// Takes the place of the whole itemised sum, but not of Exhaustion or Imbalance.
    pub gm_difficulty: Option<Int<0, 999>>,
    pub parts: List<Part, 24>,
    pub duration: Duration,
    pub unwilling: bool,
    /// The GM's penalty for a rune that is only a near match.
    pub near_miss: Int<0, 99>,
    pub near_miss_in_steps: bool,
    pub extra_exhaustion: Int<0, 99>,
    /// Whether its target is whoever casts it.
    #[serde(default)]
    pub on_caster: bool,
}

impl Default for Design {
    fn default() -> Self {
        Self {
            learned: false,
            command: Rune::Common(Common::Create),
            domain: Rune::Common(Common::Fire),
            gm_difficulty: None,
            parts: List::default(),
            duration: Duration::default(),
            unwilling: false,
            near_miss: Int::default(),
            near_miss_in_steps: false,
            extra_exhaustion: Int::default(),
            on_caster: false,
        }
    }
}

impl Design {
    pub fn has(&self, test: fn(Effect) -> bool) -> bool {
        self.parts.iter().any(|part| test(part.effect))
    }

    /// The near-miss penalty that falls on the Step if `in_steps`, or else on the Difficulty.
    pub fn near_miss(&self, in_steps: bool) -> i32 {
        if !self.learned && self.near_miss_in_steps == in_steps { self.near_miss.get() } else { 0 }
    }
}

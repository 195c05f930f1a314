//! Exact odds, from the same rules that settle a cast.

use super::Card;
use super::casting::Stand;
use super::roll::{Automatic, Check};
use super::tables::{Purpose, Resistance, Timing};
use crate::dice::{Chance, Distribution, Power};

/// The ways in 36 that two dice total `natural`.
fn ways(natural: i32) -> i32 {
    6 - (natural - 7).abs()
}

/// The check that a spell is cast or fired with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// A Minor Action, whose target number is 0.
    Unchecked,
    Once(i32),
    /// Metamagic Accuracy. RULING (Spellcasting Checks): the player may keep either roll, so the
    /// app keeps the better.
    Twice(i32),
}

impl Attempt {
    pub const UNCHECKED: Check = Check { natural: 0, total: 0, automatic: None };

    pub fn new(card: &Card, bonus: i32, accuracy: bool) -> Self {
        match card.timing {
            Timing::Minor => Self::Unchecked,
            Timing::Major if accuracy => Self::Twice(bonus),
            _ => Self::Once(bonus),
        }
    }

    pub fn bonus(self) -> Option<i32> {
        match self {
            Self::Unchecked => None,
            Self::Once(bonus) | Self::Twice(bonus) => Some(bonus),
        }
    }

    /// The check as a command for `BCDice`.
    pub fn command(self) -> Option<String> {
        self.bonus().map(|bonus| format!("2d6{bonus:+}"))
    }

    pub fn odds(self, stand: Stand) -> Odds {
        let (mut full, mut failed, mut below) = (0, 0, 0);
        for natural in 2..=12 {
            let check = |bonus| Check::read(&[natural as u32], bonus);
            let up_to = below + ways(natural);
            // Weights are out of 36 × 36.
            let (check, weight) = match self {
                Self::Unchecked => (Self::UNCHECKED, 36 * ways(natural)),
                Self::Once(bonus) => (check(bonus), 36 * ways(natural)),
                Self::Twice(bonus) => (check(bonus), up_to * up_to - below * below),
            };
            below = up_to;
            if check.automatic == Some(Automatic::Failure) {
                failed += 36 * weight;
                continue;
            }
            full += weight
                * match stand {
                    Stand::Accepts | Stand::Secret => 36,
                    Stand::Refuses => 0,
                    Stand::Evades(total) | Stand::Holds(total) => 36 * i32::from(check.hits(total)),
                    Stand::Resists(bonus) => (2..=12)
                        .filter(|&dice| check.overcomes(Check::read(&[dice as u32], bonus)))
                        .map(ways)
                        .sum(),
                };
        }
        let all = 36 * 36 * 36;
        let share = |weight: i32| f64::from(weight) / f64::from(all);
        Odds { full: share(full), resisted: share(all - full - failed), failed: share(failed) }
    }
}

/// How a cast at one target may go. A target that resists in secret is counted as taking the full
/// effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub full: f64,
    pub resisted: f64,
    pub failed: f64,
}

impl Odds {
    pub fn chance(self) -> Chance {
        Chance::new(self.full)
    }

    /// What to expect of a spell whose `full` and `resisted` effects have those means.
    pub fn mean(self, full: f64, resisted: f64) -> f64 {
        self.full * full + self.resisted * resisted
    }
}

/// Damage or healing, before its dice are thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    Fixed(i32),
    Rolled(Power),
}

impl Amount {
    pub const NOTHING: Self = Self::Fixed(0);

    /// What `card` gives a target who takes its `full` effect, or who resists it.
    pub fn of(card: &Card, magic_power: i32, gun_critical: i32, assured: bool, full: bool) -> Self {
        if card.purpose == Purpose::Other
            || !(full || (card.resistance == Resistance::Half && !card.is_bullet()))
        {
            return Self::NOTHING;
        }
        let threshold = match card.purpose {
            Purpose::Damage if card.is_bullet() => gun_critical,
            Purpose::Damage if full => card.critical.get(),
            _ => Power::NO_CRITICALS,
        };
        let roll = Power { bonus: magic_power, threshold, halved: !full, assured, ..Power::new(0) };
        card.power.map_or(Self::Fixed(roll.total(0)), |power| {
            Self::Rolled(Power { power: power.get(), ..roll })
        })
    }

    pub fn distribution(self) -> Distribution {
        match self {
            Self::Fixed(amount) => Distribution::constant(amount),
            Self::Rolled(power) => power.distribution(),
        }
    }

    /// The distribution's mean, in a few steps, for ranking hundreds of cards. A halved roll has no
    /// criticals, so what a critical adds is never halved.
    pub fn mean(self) -> f64 {
        let power = match self {
            Self::Fixed(amount) => return amount.into(),
            Self::Rolled(power) => power,
        };
        let (mut totals, mut figures, mut criticals, mut first_criticals) = (0.0, 0, 0, 0);
        for natural in 3..=12 {
            let ways = ways(natural);
            let figure = power.figure(natural);
            // Out of 6 × 36: Power Assurance spreads the one throw in six that is 4 or less over
            // all the totals.
            let first = ways * if power.assured { 1 + 6 * i32::from(natural > 4) } else { 6 };
            totals += f64::from(first) * f64::from(power.total(figure));
            figures += ways * figure;
            if power.is_critical(natural) {
                criticals += ways;
                first_criticals += first;
            }
        }
        (totals + f64::from(first_criticals * figures) / f64::from(36 - criticals)) / 216.0
    }

    /// The roll as a command for `BCDice`, which has none for Power Assurance's reroll.
    pub fn command(self) -> Option<String> {
        let Self::Rolled(Power { power, bonus, threshold, halved, .. }) = self else { return None };
        Some(format!("{}k{power}{bonus:+}@{threshold}", if halved { "h" } else { "" }))
    }
}

//! Damage that lasts, and comes again as the clock moves.
//!
//! RULING (Direct Damage/Healing Spells): the book has lasting damage escaped or diminishing, but
//! gives no interval. It comes once in each round of the duration, and the cast is the first.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::rulings::{FADING, LASTING_DAMAGE};
use super::tables::Lingering;
use super::{Damage, Effect, ROUND};
use crate::dice::FaceError;
use crate::play::{Choice, Clock, HouseRules, Impact, Role, Turn, Whom};

/// A move of the clock that takes in more rounds of damage than this gives their average instead.
const ROLLED_ROUNDS: i64 = 10;

/// The damage of a spell that is still at work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Harm {
    pub damage: Damage,
    pub began: Clock,
    /// Whether everyone has left its area.
    pub escaped: bool,
}

/// How much of its roll each round's damage keeps. Rounds are counted from 0, which is the cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Strength {
    Full,
    /// It would reach nothing after that many rounds.
    Dwindling(i64),
    Halving,
}

impl Strength {
    /// What is left of a roll: to the nearest if it dwindles, and rounded down if it halves.
    fn of(self, rolled: i64, round: i64) -> i64 {
        match self {
            Self::Full => rolled,
            Self::Dwindling(all) => (2 * rolled * (all - round) + all) / (2 * all),
            Self::Halving => rolled >> round,
        }
    }

    /// How many full rolls those rounds are worth.
    fn worth(self, rounds: &RangeInclusive<i64>) -> f64 {
        let (first, last) = (*rounds.start() as f64, *rounds.end() as f64);
        let count = last - first + 1.0;
        match self {
            Self::Full => count,
            Self::Dwindling(all) => count * (1.0 - f64::midpoint(first, last) / all as f64),
            Self::Halving => rounds.clone().map(|round| 1.0 / f64::from(1 << round)).sum(),
        }
    }

    /// " × 3/4 (house)".
    fn written(self, round: i64, rules: &HouseRules) -> String {
        let source = rules.origin(&FADING).source.name();
        match self {
            Self::Full => String::new(),
            Self::Dwindling(all) => format!(" × {}/{all} ({source})", all - round),
            Self::Halving => format!(" ÷ {} ({source})", 1 << round),
        }
    }
}

/// The rounds of damage that fall in some stretch of time.
struct Bout {
    damage: Damage,
    strength: Strength,
    rounds: RangeInclusive<i64>,
}

impl Harm {
    /// Whether leaving its area ends the damage.
    pub fn can_be_escaped(self) -> bool {
        self.damage.lingering != Some(Lingering::Fading)
    }
}

impl Effect {
    /// The rounds of damage that begin after `from`, and no later than `to`, if there are any.
    fn bout(&self, from: Clock, to: Clock, rules: &HouseRules) -> Option<Bout> {
        let harm = self.harm.filter(|harm| !harm.escaped && !rules.departs(&LASTING_DAMAGE))?;
        let round_at = |time: Clock| harm.began.seconds_until(time).div_euclid(ROUND);
        let all = self.lasting.ends.map(|ends| round_at(ends.after(-1)) + 1);
        let mut last = round_at(to).min(all.unwrap_or(i64::MAX) - 1);
        let strength = match all {
            _ if harm.can_be_escaped() => Strength::Full,
            Some(all) if !rules.departs(&FADING) => Strength::Dwindling(all),
            // A permanent spell has no length to dwindle over.
            _ => {
                last = last.min(harm.damage.most().checked_ilog2()?.into());
                Strength::Halving
            }
        };
        let rounds = round_at(from).max(0) + 1..=last;
        (!rounds.is_empty()).then_some(Bout { damage: harm.damage, strength, rounds })
    }

    /// What it will roll in the next round, if anything: "2d4 damage × 3/4 (house)".
    pub fn next_damage(&self, now: Clock, rules: &HouseRules) -> Option<String> {
        let Bout { damage, strength, rounds } = self.bout(now, now.after(ROUND), rules)?;
        Some(damage.written() + &strength.written(*rounds.start(), rules))
    }

    /// Rolls the damage that it does while the clock goes `from` one time `to` another.
    pub(super) fn do_damage(
        &self,
        from: Clock,
        to: Clock,
        role: Role,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<(), FaceError> {
        let Some(Bout { damage, strength, rounds }) = self.bout(from, to, rules) else {
            return Ok(());
        };
        let (name, count) = (&self.lasting.name, rounds.end() - rounds.start() + 1);
        let over = if count == 1 { String::new() } else { format!(" over {count} rounds") };
        if count > ROLLED_ROUNDS {
            let average = (damage.average() * strength.worth(&rounds)).round() as i64;
            turn.event_as(role, &format!("{average} damage on average from {name}{over}"));
            self.land(average, turn);
            return Ok(());
        }
        let mut total = 0;
        for round in rounds {
            let stage = format!("{name}, round {}", round + 1);
            turn.stage(&stage);
            let rolled = damage.roll(turn.dice("Lasting damage"))?;
            let dealt = strength.of(rolled.into(), round);
            let faded = strength.written(round, rules);
            turn.entry
                .working
                .push(format!("{stage}: {dealt} damage, from a roll of {rolled}{faded}"));
            total += dealt;
        }
        turn.stage("");
        turn.event_as(role, &format!("{total} damage from {name}{over}"));
        self.land(total, turn);
        Ok(())
    }

    fn land(&self, damage: i64, turn: &mut Turn<'_>) {
        let damage = damage.try_into().unwrap_or(i32::MAX);
        turn.hit(Whom::Under(self.lasting.clone()), Impact::Damage(damage));
    }
}

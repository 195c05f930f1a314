//! Wild spells that come alive, and how long they can keep themselves so.

use serde::{Deserialize, Serialize};

use super::caster::{Energy, Level};
use super::landing::{Landing, make_room};
use super::roll::{SuccessRoll, goal, needed};
use super::tables::{self, BIRTH, TRAITS};
use super::{Caster, Refusal};
use crate::play::{
    Clock, HOUR, Halt, HouseRules, Int, ItemId, ListFull, MINUTE, Name, Note, Role, Tone, Turn,
};

/// A wild spell that has come alive, or may.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Living {
    pub name: Name,
    /// What the GM rolls against, until that roll is made.
    pub birth: Option<Int<0, 99_999>>,
    pub traits: Note,
    pub will: Level,
    /// RULING (Living Magic): all the energy that made it, since an independent spell would
    /// otherwise have none.
    pub hp: Energy,
    pub mp: Energy,
    /// MP an hour. The book gives no spell an upkeep, so the GM sets it.
    pub upkeep: Int<0, 9999>,
}

impl Living {
    /// Lives from `then` to `now`, regaining 1 MP each `period` and paying its upkeep on each hour.
    /// Says whether it could. Both are counted by the clock's own marks, so one long wait comes to
    /// the same as many short ones.
    pub(super) fn survives(&mut self, then: Clock, now: Clock, period: Option<i64>) -> bool {
        let [mut moment, end] = [then, now].map(|clock| Clock::default().seconds_until(clock));
        let (most, upkeep) = (i64::from(self.hp.get()), i64::from(self.upkeep.get()));
        let regain = |mp: i64, from: i64, to: i64| {
            let gained = period.map_or(0, |period| to.div_euclid(period) - from.div_euclid(period));
            (mp + gained).min(most)
        };
        // The hours and the periods of recovery fall in the same way again after this long.
        let cycle = period.map_or(1, |period| period / MINUTE) * HOUR;
        let (mut mp, mut a_cycle_ago) = (i64::from(self.mp.get()), None);
        loop {
            let hour = (moment.div_euclid(HOUR) + 1) * HOUR;
            if upkeep == 0 || hour > end {
                self.mp.set(regain(mp, moment, end) as i32);
                return true;
            }
            // An MP that comes on the hour itself goes towards the upkeep, even if it is full.
            let on_the_hour = i64::from(period.is_some_and(|period| hour % period == 0));
            (mp, moment) = (regain(mp, moment, hour - 1) + on_the_hour - upkeep, hour);
            if mp < 0 {
                return false;
            }
            if hour % cycle == 0 && a_cycle_ago.replace(mp) == Some(mp) {
                moment += (end - moment) / cycle * cycle;
            }
        }
    }
}

/// Refuses a wild spell that there would be no room to keep alive. A birth that the GM has left
/// unrolled makes way, and so never stands in the way of a cast.
pub(super) fn room_for_one(caster: &Caster) -> Result<(), ListFull> {
    let all_alive = caster.living.iter().all(|living| living.birth.is_none());
    caster.living.room_for(all_alive.into(), "living spells")
}

/// Leaves a wild spell or potion for the GM to roll its birth, unless it is instant.
pub(super) fn await_birth(
    caster: &mut Caster,
    landing: &Landing<'_>,
    wild_energy: i32,
    will: i32,
    rules: &HouseRules,
) -> Result<(), ListFull> {
    let Some(seconds) = landing.seconds else { return Ok(()) };
    let bonus = tables::number(rules, &BIRTH, (seconds / MINUTE).min(i32::MAX.into()) as i32);
    if let Some(unrolled) = caster.living.iter().position(|living| living.birth.is_some()) {
        make_room(&mut caster.living, unrolled);
    }
    caster.living.add(Living {
        name: landing.trace.lasting.name.clone(),
        birth: Some((5 + wild_energy + bonus).into()),
        will: will.into(),
        hp: landing.trace.mark.energy,
        mp: landing.trace.mark.energy,
        ..Living::default()
    })
}

/// Settles the birth of a wild spell: by the app's roll, or by the `margin` of the GM's private
/// one.
pub(super) fn birth(
    caster: &mut Caster,
    id: ItemId,
    margin: Option<i32>,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let living = caster.living.item_mut(id).ok_or(Refusal::BirthSettled)?;
    let target = living.birth.ok_or(Refusal::BirthSettled)?;
    turn.title(&living.name);
    let (total, margin) = if let Some(margin) = margin {
        (None, (margin >= 0).then_some(margin))
    } else {
        turn.needed(&format!("{} to come alive", needed(target.get())));
        turn.stage(&goal(target.get(), "come alive"));
        let roll = SuccessRoll::roll(turn.dice("Birth"), target.get())?;
        (Some(roll.natural), roll.verdict.succeeds().then_some(roll.margin.max(0)))
    };
    if let Some(margin) = margin {
        living.birth = None;
        living.traits = tables::text(rules, &TRAITS, margin).into();
        turn.verdict(total, "It comes alive", Tone::Dire);
        let gains = tables::marked(&format!("It gains {}", living.traits), rules, &TRAITS);
        turn.event_as(Role::Mishap, &gains);
        turn.event(&format!("Will {}, {} HP", living.will.get(), living.hp.get()));
    } else {
        caster.living.take(id);
        turn.verdict(total, "It stays a spell", Tone::Plain);
    }
    Ok(())
}

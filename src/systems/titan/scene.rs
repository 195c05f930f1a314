//! Time passing: MP returns, spells end, souls heal and living spells pay their way.

use super::Caster;
use super::soul::Return;
use super::tables::{self, RECOVERY};
use crate::play::{Clock, DAY, HOUR, HouseRules, MINUTE, Turn, span};

/// The seconds that one MP takes to return where the caster is; `None` if it does not.
pub fn recovery(caster: &Caster, rules: &HouseRules) -> Option<i64> {
    Some(i64::from(tables::at(rules, &RECOVERY, caster.surroundings.get(), 1)) * MINUTE)
        .filter(|period| *period > 0)
}

pub(super) fn wait(caster: &mut Caster, seconds: i64, rules: &HouseRules, turn: &mut Turn<'_>) {
    let then = caster.clock;
    let now = then.after(seconds);
    let period = recovery(caster, rules);
    caster.clock = now;
    turn.waited(seconds, now);
    let room = i64::from(caster.sheet.most_mp() - caster.mp.get()).max(0);
    if let Some(period) = period {
        let drawn = i64::from(caster.drawn.get()).min(period - 1) + seconds;
        let gained = (drawn / period).min(room);
        caster.drawn.set(if gained == room { 0 } else { (drawn % period) as i32 });
        caster.mp.shift(gained as i32);
        if gained > 0 {
            turn.event(&format!("{gained} MP regained"));
        }
    }
    caster.effects.retain(|effect| {
        let ended = effect.lasting.expired(now);
        if ended {
            turn.event(&format!("{} ends", effect.lasting.name));
        }
        !ended
    });
    for potion in caster.potions.iter().filter(|potion| potion.sealed) {
        if potion.trace.lasting.expired(now) && !potion.trace.lasting.expired(then) {
            turn.event(&format!("{} spoils", potion.trace.lasting.name));
        }
    }
    // Counting the marks that the clock has crossed gives the same result in one step or many.
    let crossed = |length: i64| {
        let marks = |moment| Clock::default().seconds_until(moment).div_euclid(length);
        marks(now) - marks(then)
    };
    for index in (0..caster.living.len()).rev() {
        let living = &mut caster.living[index];
        let most = i64::from(living.hp.get());
        let owed = i64::from(living.upkeep.get()) * crossed(HOUR);
        let left = i64::from(living.mp.get()) + period.map_or(0, crossed) - owed;
        if left < 0 || (owed > 0 && living.upkeep.get() > living.hp.get()) {
            turn.event(&format!(
                "{} cannot pay its upkeep, and fades",
                caster.living.remove(index).name
            ));
        } else {
            living.mp.set(left.min(most) as i32);
        }
    }
}

/// Whole days of rest without casting, which alone heal a soul. RULING: each loss heals on its own
/// count.
pub(super) fn rest(caster: &mut Caster, days: i32, rules: &HouseRules, turn: &mut Turn<'_>) {
    wait(caster, i64::from(days) * DAY, rules, turn);
    turn.title(&format!("Rest for {}", span(i64::from(days) * DAY)));
    for index in (0..caster.losses.len()).rev() {
        let loss = &mut caster.losses[index];
        loss.days.shift(-days);
        if loss.returns == Return::WithRest && loss.days.get() == 0 {
            turn.event(&format!("You regain {}", caster.losses.remove(index).what));
        }
    }
}

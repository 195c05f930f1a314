//! Time passing: MP returns, spells end, souls heal and living spells pay their way.

use super::soul::Return;
use super::tables::{self, RECOVERY};
use super::{Caster, Fate};
use crate::play::{Choice, DAY, HouseRules, Impact, MINUTE, Turn, Watch, Whom, span};

/// The seconds that one MP takes to return where the caster is; `None` if it does not.
pub fn recovery(caster: &Caster, rules: &HouseRules) -> Option<i64> {
    Some(i64::from(tables::at(rules, &RECOVERY, caster.surroundings.get(), 1)) * MINUTE)
        .filter(|period| *period > 0)
}

pub(super) fn wait(caster: &mut Caster, seconds: i64, rules: &HouseRules, turn: &mut Turn<'_>) {
    turn.waited(seconds, caster.clock.after(seconds));
    pass(caster, seconds, rules, turn);
}

/// Moves the clock on, whether the caster waits or is busy.
pub(super) fn pass(caster: &mut Caster, seconds: i64, rules: &HouseRules, turn: &mut Turn<'_>) {
    let then = caster.clock;
    let now = then.after(seconds);
    let period = recovery(caster, rules);
    (caster.clock, caster.mid_round) = (now, false);
    if caster.wakes.take_if(|wakes| *wakes <= now).is_some() {
        turn.event("You come round");
    }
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
        let dealt = effect.dealt(now).unwrap_or(0) - effect.dealt(then).unwrap_or(0);
        if let Some(progress) = effect.progress(now).filter(|_| dealt > 0) {
            turn.event(&format!("{} deals {dealt}, making {progress}", effect.lasting.name));
            turn.hit(Whom::Under(effect.lasting.clone()), Impact::Damage(dealt as i32));
        }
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
    for index in (0..caster.living.len()).rev() {
        if !caster.living[index].survives(then, now, period) {
            let name = caster.living.remove(index).name;
            turn.event(&format!("{name} cannot pay its upkeep, and fades"));
        }
    }
}

/// Whole days of rest without casting, which alone heal a soul. RULING (The nature of magical
/// energy): each loss heals on its own count.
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

pub(super) fn watch(caster: &Caster) -> Watch {
    let effects = caster.effects.iter().map(|effect| effect.lasting.clone()).collect();
    let mut watch = Watch { clock: caster.clock, effects, ..Watch::default() };
    let mut danger = |kind: &str, about: &str| watch.dangers.push(format!("{kind}: {about}"));
    if caster.fate != Fate::Alive {
        danger("Lethal backfire", caster.fate.name());
    }
    if caster.wounds.get() > 0 {
        danger("Wounded", &caster.health());
    }
    if let Some(seconds) = caster.senseless_for() {
        danger("Senseless", &span(seconds));
    }
    for backfire in &caster.backfires {
        danger("Backfire", &backfire.lasting.note);
    }
    for loss in &caster.losses {
        danger("Soul loss", &loss.what);
    }
    for living in &caster.living {
        danger(
            if living.birth.is_some() { "May come alive" } else { "Living spell" },
            &living.name,
        );
    }
    watch
}

//! Time at the table: effects running on and running out, concentration and rest.

use super::rulings::RECOVERY;
use super::{Caster, Effect, Points, ROUND, Refusal};
use crate::play::{
    Choice, HOUR, Halt, HouseRules, ItemId, Role, Row, Tone, Turn, Watch, span, spell_title, words,
};

/// A night's sleep, which is the rest that is offered first.
pub const USUAL_REST_HOURS: i32 = 8;

pub(super) fn watch(caster: &Caster) -> Watch {
    let dangers = [
        (caster.fumble.is_some(), "A fumble awaits the GM"),
        (caster.ritual.is_some(), "Leading a ritual"),
        (caster.effects.iter().any(|effect| effect.concentration), "Concentrating"),
        (caster.fatigue.get() == 0, "No Fatigue left"),
    ];
    Watch {
        clock: caster.clock,
        effects: caster.effects.iter().map(|effect| effect.lasting.clone()).collect(),
        dangers: dangers
            .iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, danger)| (*danger).into())
            .collect(),
        ..Watch::default()
    }
}

/// Moves the clock. Each spell held by concentration costs 1 Fatigue for each round of it that the
/// spell lasts. Lasting damage comes again, and has that `role` in the result.
pub(super) fn pass_time(
    caster: &mut Caster,
    seconds: i64,
    role: Role,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let before = caster.clock;
    let now = before.after(seconds);
    caster.clock = now;
    for effect in &caster.effects {
        effect.do_damage(before, now, role, rules, turn)?;
    }
    let mut rounds_held = 0;
    caster.effects.retain(|effect| {
        if effect.concentration {
            let until = effect.lasting.ends.map_or(now, |ends| ends.min(now));
            rounds_held += before.seconds_until(until).max(0) / ROUND;
        }
        let expired = effect.lasting.expired(now);
        if expired {
            turn.event(&format!("{} ends", effect.lasting.name));
        }
        !expired
    });
    if rounds_held > 0 {
        let rounds_held = rounds_held.min(i32::MAX.into()) as i32;
        turn.event(&format!("Concentration for {}", words::count(rounds_held, "round")));
        caster.pay(0, rounds_held, turn);
    }
    Ok(())
}

pub(super) fn wait(
    caster: &mut Caster,
    seconds: i64,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    turn.waited(seconds, caster.clock.after(seconds));
    pass_time(caster, seconds, Role::Effect, rules, turn)?;
    if turn.entry.roles.contains(&Role::Effect) {
        turn.outcome(&format!("{} later", span(seconds)));
    }
    Ok(())
}

/// Gives a `pool` of at most `most` that many `hours` of rest, and says what each hour restores.
fn recover(pool: &mut Points, most: i32, rate: &Row<'_>, hours: i32) -> i32 {
    let hourly = (most * rate.number(1) + 99) / 100 + rate.number(2);
    pool.set(pool.get().saturating_add(hourly.saturating_mul(hours)).min(most));
    hourly
}

pub(super) fn rest(
    caster: &mut Caster,
    hours: i32,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    turn.title(&format!("Rest {}", words::count(hours, "hour")));
    // RULING (the last paragraph, on Fatigue): nobody rests while concentrating, so resting lets
    // those spells go.
    caster.effects.retain(|effect| {
        if effect.concentration {
            turn.event(&format!("{} is let go", effect.lasting.name));
        }
        !effect.concentration
    });
    pass_time(caster, i64::from(hours) * HOUR, Role::Detail, rules, turn)?;
    let pools = [
        ("Mana", &mut caster.mana, caster.sheet.most_mana().total()),
        ("Fatigue", &mut caster.fatigue, caster.sheet.most_fatigue().total()),
    ];
    let rates = rules.rows(&RECOVERY);
    let rate_of = |name: &str| rates.iter().find(|rate| rate.text(0) == name);
    let source = rules.origin(&RECOVERY).source.name();
    for (name, pool, most) in pools {
        let Some(rate) = rate_of(name) else { continue };
        let before = pool.get();
        let hourly = recover(pool, most, rate, hours);
        let now = pool.get();
        if before < most {
            turn.event(&format!("{name} {before} → {now}, at {hourly} an hour ({source})"));
        } else if before > most {
            turn.event(&format!("{name} {before} → {now}, which is its maximum"));
        }
    }
    if let Some(rate) = rate_of("Mana") {
        let before = caster.helper_pools.clone();
        for pool in caster.helper_pools.iter_mut() {
            recover(&mut pool.left, pool.most.get(), rate, hours);
        }
        if caster.helper_pools != before {
            turn.event("Your helpers rest too, and recover Mana");
        }
    }
    turn.verdict(None, &caster.clock.to_string(), Tone::Plain);
    Ok(())
}

/// Finds a lasting spell, and names the action for it.
fn effect<'a>(
    caster: &'a mut Caster,
    id: ItemId,
    turn: &mut Turn<'_>,
) -> Result<&'a mut Effect, Refusal> {
    let effect = caster.effects.item_mut(id).ok_or(Refusal::AlreadyEnded)?;
    turn.title(spell_title(&effect.lasting.name));
    Ok(effect)
}

pub(super) fn concentrate(
    caster: &mut Caster,
    id: ItemId,
    held: bool,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    effect(caster, id, turn)?.concentration = held;
    let news = if held { "It needs concentration" } else { "It goes on without concentration" };
    turn.verdict(None, news, Tone::Plain);
    Ok(())
}

pub(super) fn escape(
    caster: &mut Caster,
    id: ItemId,
    escaped: bool,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let harm = effect(caster, id, turn)?.harm.as_mut().filter(|harm| harm.can_be_escaped());
    harm.ok_or(Refusal::NothingToEscape)?.escaped = escaped;
    let news = if escaped { "Everyone has left its area" } else { "Someone is in its area again" };
    turn.verdict(None, news, Tone::Plain);
    Ok(())
}

pub(super) fn end_effect(
    caster: &mut Caster,
    id: ItemId,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let effect = caster.effects.take(id).ok_or(Refusal::AlreadyEnded)?;
    turn.title(&format!("End {}", effect.lasting.name));
    Ok(())
}

//! Time at the table: effects running out, concentration, rest, and the GM's word on a fumble.

use super::rulings::RECOVERY;
use super::{Caster, ROUND, Refusal};
use crate::play::{Choice, HOUR, Halt, HouseRules, ItemId, Tone, Turn, Watch, words};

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
/// spell lasts.
pub(super) fn pass_time(caster: &mut Caster, seconds: i64, turn: &mut Turn<'_>) {
    let before = caster.clock;
    let now = before.after(seconds);
    caster.clock = now;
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
}

pub(super) fn wait(caster: &mut Caster, seconds: i64, turn: &mut Turn<'_>) {
    pass_time(caster, seconds, turn);
    turn.waited(seconds, caster.clock);
}

pub(super) fn rest(caster: &mut Caster, hours: i32, rules: &HouseRules, turn: &mut Turn<'_>) {
    turn.title(&format!("Rest {}", words::count(hours, "hour")));
    // RULING: nobody rests while concentrating, so resting lets those spells go.
    caster.effects.retain(|effect| {
        if effect.concentration {
            turn.event(&format!("{} is let go", effect.lasting.name));
        }
        !effect.concentration
    });
    pass_time(caster, i64::from(hours) * HOUR, turn);
    let pools = [
        ("Mana", &mut caster.mana, caster.sheet.most_mana().total()),
        ("Fatigue", &mut caster.fatigue, caster.sheet.most_fatigue().total()),
    ];
    let rates = rules.rows(&RECOVERY);
    for (name, pool, most) in pools {
        let Some(rate) = rates.iter().find(|rate| rate.text(0) == name) else { continue };
        let hourly = (most * rate.number(1) + 99) / 100 + rate.number(2);
        let before = pool.get();
        if before < most {
            pool.set(before.saturating_add(hourly.saturating_mul(hours)).min(most));
            let source = rules.origin(&RECOVERY).source.name();
            turn.event(&format!(
                "{name} {before} → {}, at {hourly} an hour ({source})",
                pool.get()
            ));
        }
    }
    turn.verdict(None, &caster.clock.to_string(), Tone::Plain);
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

pub(super) fn settle_fumble(
    caster: &mut Caster,
    confirmed: bool,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let fumble = caster.fumble.take().ok_or(Refusal::NoFumble)?;
    turn.title(&format!("Fumble of {}", fumble.spell));
    if confirmed {
        turn.verdict(None, &fumble.result, Tone::Dire);
        caster.pay(fumble.mana.get(), fumble.fatigue.get(), turn);
    } else {
        turn.verdict(None, "The GM lets it pass", Tone::Plain);
    }
    Ok(())
}

//! Time at the table: turns, the minutes for which mana is held, and the days that end rejection.

use super::rulings::ROUND;
use super::{Caster, Refusal, counter};
use crate::play::{DAY, Halt, HouseRules, ItemId, Turn, Watch};

pub(super) fn pass_time(
    caster: &mut Caster,
    seconds: i64,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    counter::close(caster);
    let before = caster.clock;
    caster.clock = before.after(seconds);
    caster.cast_this_turn = false;
    caster.drew_this_turn = false;
    caster.failed.set(0);
    if caster.pool.get() == 0 {
        caster.held.set(0);
    } else if !caster.concentrating && caster.ritual.is_none() {
        caster.held.shift(seconds.min(DAY) as i32);
    }
    for effect in &caster.effects {
        if effect.probably_over(caster.clock) && !effect.probably_over(before) {
            turn.event(&format!("{} is probably over", effect.lasting.name));
        }
    }
    // RULING (Mana Leak): each stack of rejection has its own die each day.
    let stacks = caster.rejection.get();
    let mut day = before.day();
    while day < caster.clock.day() && caster.rejection.get() > 0 {
        let (night, nights) = (day - before.day() + 1, caster.clock.day() - before.day());
        turn.stage(&format!("Night {night} of {nights}, and each 1 lowers your rejection"));
        let faces = turn.dice("Rejection").faces(caster.rejection.get() as u32, 6)?;
        caster.rejection.shift(-(faces.iter().filter(|&&face| face == 1).count() as i32));
        turn.so_far(&format!("After night {night} it is {}", caster.rejection.get()));
        day += 1;
    }
    if day > before.day() {
        let left = caster.rejection.get();
        turn.outcome(if left < stacks { "Your rejection eases" } else { "Your rejection lingers" });
        turn.event(&if left < stacks {
            format!("Rejection {stacks} → {left}")
        } else {
            format!("Rejection stays at {left}")
        });
    }
    Ok(())
}

/// A turn has room for one spell and one draw to the pool, so a second of either begins the next.
pub(super) fn next_turn(
    caster: &mut Caster,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    turn.event("A new turn");
    pass_time(caster, rules.number(&ROUND).into(), turn)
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

pub(super) fn watch(caster: &Caster) -> Watch {
    let dangers = [
        (caster.pool.get() > 0, "Holds mana: a hard hit forces a test"),
        (caster.tests_due() > 0, "Owes a Mana Control test"),
        (caster.weaving.is_some(), "A spell waits for its test"),
        (caster.ritual.is_some(), "In a ritual"),
        (caster.doubt.is_some(), "A leak waits for the GM"),
    ];
    let dangers =
        dangers.iter().filter(|(applies, _)| *applies).map(|&(_, danger)| danger.into()).collect();
    let effects = caster.effects.iter().map(|effect| effect.lasting.clone()).collect();
    Watch { clock: caster.clock, effects, dangers, ..Watch::default() }
}

//! The clock: spells that deal damage each round and that lapse, and rest.

use super::{Caster, Hold, Ongoing, damage, ongoing, release, tables};
use crate::play::{Clock, HOUR, HouseRules, Role, Tone, Turn, Watch, Whom, words};

/// RULING (Duration): Maintaining must begin as the Duration ends, but the clock moves in jumps. It
/// is still offered if a jump has gone no further than this past the end.
const LATEST_TO_MAINTAIN: i64 = HOUR;

impl Ongoing {
    /// Deals its damage for each round that begins between two moments.
    fn deal_damage(&self, before: Clock, now: Clock, rules: &HouseRules, turn: &mut Turn<'_>) {
        if self.hold == Hold::Lapsed || self.damage.is_empty() {
            return;
        }
        let round = tables::round(rules);
        let ends = self.lasting.ends.filter(|_| self.hold == Hold::Duration).unwrap_or(now);
        let begun_by =
            |moment: Clock| (self.began.seconds_until(moment.min(ends)) + round - 1) / round;
        let rounds = begun_by(now) - begun_by(before);
        let when = match rounds {
            ..=0 => return,
            1 => String::new(),
            _ => format!(" in each of {rounds} rounds"),
        };
        for damage in &self.damage {
            turn.event(&format!("{} deals {}", self.lasting.name, damage.written(&when, rules)));
        }
        let steps: i64 = self.damage.iter().map(|damage| i64::from(damage.steps.get())).sum();
        turn.hit(
            Whom::Under(self.on_cards()),
            damage::harming(steps.saturating_mul(rounds), rules),
        );
    }
}

/// Moves the clock. An Adept's spell that has expired by at most `leeway` seconds waits for a
/// choice until the clock moves again.
fn advance(
    caster: &mut Caster,
    seconds: i64,
    leeway: i64,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) {
    let (before, now) = (caster.clock, caster.clock.after(seconds));
    for spell in &caster.ongoing {
        spell.deal_damage(before, now, rules, turn);
    }
    caster.clock = now;
    let adept = caster.sheet.is_adept();
    let is_long_over =
        |spell: &Ongoing| spell.lasting.ends.is_some_and(|ends| ends.seconds_until(now) > leeway);
    ongoing::end_all(caster, Role::Detail, turn, |spell| match spell.hold {
        Hold::Lapsed => true,
        _ if !adept => spell.lasting.expired(now),
        Hold::Duration => is_long_over(spell),
        Hold::Maintained => false,
    });
    for spell in caster.ongoing.iter_mut() {
        if spell.hold == Hold::Duration && spell.lasting.expired(now) {
            spell.hold = Hold::Lapsed;
            turn.event(&format!("{} lapses", spell.lasting.name));
        }
    }
}

pub(super) fn pass(caster: &mut Caster, seconds: i64, rules: &HouseRules, turn: &mut Turn<'_>) {
    advance(caster, seconds, LATEST_TO_MAINTAIN, rules, turn);
}

pub(super) fn wait(caster: &mut Caster, seconds: i64, rules: &HouseRules, turn: &mut Turn<'_>) {
    pass(caster, seconds, rules, turn);
    turn.waited(seconds, caster.clock);
}

/// RULING (Exhaustion): only whole hours count. Someone at rest neither holds a spell nor takes up
/// one that lapses.
pub(super) fn rest(caster: &mut Caster, hours: i32, rules: &HouseRules, turn: &mut Turn<'_>) {
    turn.title(&format!("Rest {}", words::count(hours, "hour")));
    turn.outcome("You rest");
    caster.tire(-hours, Role::Effect, turn);
    if caster.maintained() > 0 {
        turn.event("Still Maintaining, if the GM agrees that this is rest");
    }
    release::interrupt(caster, turn);
    advance(caster, i64::from(hours) * HOUR, 0, rules, turn);
    turn.verdict(None, &caster.clock.to_string(), Tone::Plain);
}

pub(super) fn watch(caster: &Caster) -> Watch {
    let mut watch = Watch { clock: caster.clock, ..Watch::default() };
    for spell in &caster.ongoing {
        let lasting = spell.on_cards();
        if spell.hold == Hold::Lapsed {
            watch.dangers.push(format!("{} has lapsed, and ends unless Maintained", lasting.name));
        }
        watch.effects.push(lasting);
    }
    let dangers = [
        ("Spells Maintained", caster.maintained()),
        ("Wounds", caster.wounds.get()),
        ("Mental Steps below Magic", caster.shortfall().summed),
    ];
    for burn in &caster.burns {
        watch.dangers.push(format!("Steps of fire to resist: {}", burn.get()));
    }
    if caster.must_concentrate() {
        watch.dangers.push("Must roll Will to keep concentrating".into());
    }
    watch.dangers.extend(caster.held.iter().map(|held| format!("Holds {}", held.spell.title())));
    watch.dangers.extend(caster.helplessness().map(String::from));
    for (name, count) in dangers {
        if count > 0 {
            watch.dangers.push(format!("{name}: {count}"));
        }
    }
    watch
}

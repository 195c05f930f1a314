//! Holding mana, and what happens when it leaks.

use serde::{Deserialize, Serialize};

use super::roll::{Test, USUAL_TARGET};
use super::tables::Skill;
use super::{Caster, Mana, Refusal, ritual};
use crate::dice::Chance;
use crate::play::{Choice, Halt, Impact, Role, Tone, Turn, Whom, words};

/// A leak that burns only if the GM says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Doubt {
    /// What the spell or ritual held.
    pub mana: Mana,
    /// Whether it is a broken ritual, which burns only the very unlucky, and not a miserable
    /// failure.
    pub ritual: bool,
    /// What the pool held then, so that later draws are not at stake. With none, it is the pool as
    /// it is now.
    #[serde(default)]
    pub pool: Option<Mana>,
}

impl Doubt {
    /// The mana that leaks if it burns, which takes the pool too.
    pub fn at_stake(self, caster: &Caster) -> i32 {
        self.mana.get() + self.pool.unwrap_or(caster.pool).get()
    }
}

/// Asks the GM whether `mana` burns, behind any such question that is still open.
pub(super) fn put_in_doubt(caster: &mut Caster, mana: Mana, ritual: bool) {
    let doubt = Doubt { mana, ritual, pool: Some(caster.pool) };
    if caster.doubt.is_some() {
        caster.later_doubts.add_latest(doubt);
    } else {
        caster.doubt = Some(doubt);
    }
}

/// Takes `mana` that leaks from the pool. It cannot leak again, so no open question has it at
/// stake.
fn leak_from_pool(caster: &mut Caster, mana: i32) -> i32 {
    caster.take_from_pool(mana.min(caster.pool.get()));
    let doubts = caster.doubt.iter_mut().chain(caster.later_doubts.iter_mut());
    for pool in doubts.filter_map(|doubt| doubt.pool.as_mut()) {
        pool.shift(-mana);
    }
    mana
}

/// Rolls a standard test of `skill` at that `level`. A prompt for it names the `stage`.
pub(super) fn passes(
    skill: Skill,
    level: i32,
    stage: &str,
    turn: &mut Turn<'_>,
) -> Result<bool, Halt<Refusal>> {
    let test = Test { level };
    turn.stage(&format!("{stage} ({})", test.written(USUAL_TARGET).to_lowercase()));
    let kept = test.roll(turn.dice(skill.name()))?;
    let passed = kept >= USUAL_TARGET;
    let verb = if passed { "passed" } else { "failed" };
    turn.so_far(&format!("{} {verb} with a {kept}", skill.name()));
    Ok(passed)
}

/// Reports that a standard test was passed, and that nothing was lost.
pub(super) fn keep_control(verdict: &str, turn: &mut Turn<'_>) {
    turn.outcome("You keep control");
    turn.verdict(None, verdict, Tone::Good);
    turn.needed(&format!("{USUAL_TARGET} or more"));
}

/// The chance of passing that many standard `tests` at that `level`.
pub(super) fn chance_of_passing(level: i32, tests: i32) -> Chance {
    Chance::new(Test { level }.chance(USUAL_TARGET).get().powi(tests).max(f64::MIN_POSITIVE))
}

/// The chance of passing every test that holding the pool has earned.
pub fn chance_of_holding(caster: &Caster) -> Chance {
    chance_of_passing(caster.skill(Skill::ManaControl), caster.tests_due())
}

/// Leaks the whole pool and `more`, and rolls on the leak table. The result leads with `outcome`.
pub(super) fn burn(
    caster: &mut Caster,
    more: i32,
    outcome: &str,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let pool = leak_from_pool(caster, caster.pool.get());
    suffer(caster, pool + more, outcome, turn)
}

/// Rolls on the leak table for that much `mana`.
fn suffer(
    caster: &mut Caster,
    mana: i32,
    outcome: &str,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    turn.outcome(outcome);
    turn.verdict(Some(mana), "Mana leaks", Tone::Dire);
    turn.so_far(&format!("{mana} mana leaks"));
    turn.stage("What the leak does to you");
    // RULING (Mana Leak): only the table's last row does damage, though the prose makes every leak
    // sound as if it did.
    match turn.dice("Leak").face(6)? {
        1 | 2 => {
            caster.disoriented = true;
            turn.event_as(Role::Mishap, "Disoriented, and perhaps a brief blackout");
        }
        3 | 4 => {
            caster.disoriented = true;
            caster.rejection.shift(1);
            turn.event_as(
                Role::Mishap,
                &format!("Disoriented, and mana rejection rises to {}", caster.rejection.get()),
            );
        }
        _ => {
            // RULING (Mana Leak): the book gives a range and no die, so each amount is as likely as
            // the next.
            let damage = if mana > 0 {
                turn.stage("The internal damage, which is 1 less than the die shows");
                turn.dice("Damage, less 1").face(mana as u32 + 1)? as i32 - 1
            } else {
                0
            };
            caster.damage.shift(damage);
            if damage > 0 {
                turn.hit(Whom::Caster, Impact::Damage(damage));
            }
            turn.event_as(Role::Mishap, &format!(
                "{damage} internal damage (house roll, 0 to {mana}), which Nature magic can heal"
            ));
        }
    }
    Ok(())
}

/// Rolls the test for each minute that the pool has been held, until one fails.
pub(super) fn hold(caster: &mut Caster, turn: &mut Turn<'_>) -> Result<(), Halt<Refusal>> {
    let tests = caster.tests_due();
    if tests == 0 {
        return Err(Refusal::NoTestDue.into());
    }
    turn.title(&format!("Hold {} mana for {}", caster.pool.get(), words::count(tests, "minute")));
    for minute in 1..=tests {
        let stage = format!("Minute {minute} of {tests}");
        if !passes(Skill::ManaControl, caster.skill(Skill::ManaControl), &stage, turn)? {
            turn.event(&format!("Lost in minute {minute}"));
            return burn(caster, 0, "You lose control", turn);
        }
    }
    caster.held.shift(-60 * tests);
    keep_control("The mana holds", turn);
    Ok(())
}

pub(super) fn waive_tests(caster: &mut Caster, turn: &mut Turn<'_>) -> Result<(), Halt<Refusal>> {
    let tests = caster.tests_due();
    if tests == 0 {
        return Err(Refusal::NoTestDue.into());
    }
    caster.held.set(0);
    turn.title(&format!("Waive {}", words::count(tests, "test")));
    turn.verdict(None, "You were concentrating, so the mana holds", Tone::Plain);
    Ok(())
}

/// A hard hit puts all the caster's mana to one test. Knocked `out`, there is no test.
pub(super) fn hit(
    caster: &mut Caster,
    out: bool,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    turn.title(if out { "Knocked out" } else { "Hit hard" });
    let control = caster.skill(Skill::ManaControl);
    if caster.pool.get() == 0 && caster.weaving.is_none() && caster.ritual.is_none() {
        turn.verdict(None, "No mana to leak", Tone::Plain);
    } else if !out && passes(Skill::ManaControl, control, "Keeping hold of your mana", turn)? {
        keep_control("The mana holds", turn);
    } else {
        let broken = caster.ritual.is_some();
        ritual::scatter(caster, turn);
        let woven = caster.weaving.take().map_or(0, |weaving| weaving.mana.get());
        if caster.pool.get() + woven > 0 {
            if broken {
                turn.event_as(Role::Mishap, "The ritual ends");
            }
            burn(caster, woven, "You lose control", turn)?;
        }
    }
    Ok(())
}

/// The GM's word on the oldest leak that is in doubt.
pub(super) fn settle(
    caster: &mut Caster,
    burns: bool,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let next = (!caster.later_doubts.is_empty()).then(|| caster.later_doubts.remove(0));
    let doubt = std::mem::replace(&mut caster.doubt, next);
    call(caster, doubt, burns, turn)
}

/// The GM's word on a leak. With no `doubt`, it is one that the dice did not propose.
pub(super) fn call(
    caster: &mut Caster,
    doubt: Option<Doubt>,
    burns: bool,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let mana = doubt.map_or_else(|| std::mem::take(&mut caster.failed), |doubt| doubt.mana).get();
    turn.title("The GM’s call");
    if !burns {
        turn.verdict(None, "Nothing burns", Tone::Plain);
        return Ok(());
    }
    if let Some(pool) = doubt.and_then(|doubt| doubt.pool) {
        let pool = leak_from_pool(caster, pool.get());
        return suffer(caster, mana + pool, "It leaks", turn);
    }
    let woven = caster.weaving.take().map_or(0, |weaving| weaving.mana.get());
    burn(caster, mana + woven, "It leaks", turn)
}

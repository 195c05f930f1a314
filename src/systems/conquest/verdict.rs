//! The roll that decides a spell, ritual or rune, and the GM's word on it where the Resistance is
//! secret.

use super::roll::{self, LOWEST_SAFE_TOTAL};
use super::rulings::{OPEN_ENDED, TARGET};
use super::tables::Duration;
use super::{Caster, Circumstances, Refusal, Spell, fumble};
use crate::play::{Entry, Halt, HouseRules, Ledger, Tone, Turn, words};

pub(super) const CASTING_ROLL: &str = "Casting roll";
pub(super) const FINAL_CHECK: &str = "Final check";
const UNDECIDED: &str = "Ask the GM if it works";

crate::choices! {
    /// What the GM says of a total that would do, but for a secret Resistance.
    pub enum Verdict {
        Awaited = "Nothing yet",
        NotResisted = "Not resisted",
        Resisted = "Resisted",
    }
}

/// Whether only the GM can say if the action in `entry` worked.
pub fn is_awaited(entry: &Entry) -> bool {
    entry.outcome == UNDECIDED
}

/// Whether `entry` has a roll that Resistance counts against. The stages of long work have none.
pub fn meets_resistance(entry: &Entry) -> bool {
    entry.rolls.iter().any(|roll| [CASTING_ROLL, FINAL_CHECK].contains(&&*roll.purpose))
}

/// Rolls the d100 and adds `bonus`.
pub(super) fn roll_total(
    purpose: &str,
    bonus: &Ledger,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<i32, Halt<Refusal>> {
    Ok(roll::d100(turn.dice(purpose), rules.choice(&OPEN_ENDED))? + bonus.total())
}

/// Makes the deciding roll, and says whether the spell goes ahead. Against a secret Resistance, a
/// high enough total goes ahead unless the GM says that it is resisted.
pub(super) fn check(
    caster: &mut Caster,
    spell: &Spell,
    purpose: &str,
    bonus: &Ledger,
    circumstances: Circumstances,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<bool, Halt<Refusal>> {
    caster
        .effects
        .room_for(usize::from(spell.design.duration != Duration::Instant), "lasting spells")?;
    let total = roll_total(purpose, bonus, rules, turn)?;
    let margin = total - rules.number(&TARGET);
    turn.working(bonus);
    turn.entry.working.push(format!(
        "Total: d100 {}, bonus {}",
        words::number(total - bonus.total()),
        words::signed(bonus.total())
    ));
    let secret = circumstances.resistance.is_none();
    let bar = if secret { "plus their Resistance" } else { "or more" };
    turn.needed(&format!("{} {bar}", rules.number(&TARGET)));
    let (outcome, verdict, tone) = match circumstances.verdict {
        // RULING: the book calls a total under 1 critical only in rituals, so elsewhere the GM
        // confirms it.
        _ if total < LOWEST_SAFE_TOTAL => {
            ("It goes badly wrong", "Probably a fumble".into(), Tone::Dire)
        }
        _ if margin < 0 => ("It fails", format!("Fails by {}", -margin), Tone::Bad),
        _ if !secret => ("It works", "Success".into(), Tone::Good),
        Verdict::Awaited => {
            (UNDECIDED, format!("Beats a Resistance of up to {margin}"), Tone::Plain)
        }
        Verdict::NotResisted => ("It works", "Success, says the GM".into(), Tone::Good),
        Verdict::Resisted => ("It fails", "Resisted, says the GM".into(), Tone::Bad),
    };
    turn.outcome(outcome);
    turn.verdict(Some(total), &verdict, tone);
    if tone == Tone::Dire {
        fumble::roll(caster, spell, rules, turn)?;
    }
    turn.so_far(&format!("{purpose} {}: {verdict}", words::number(total)));
    Ok(matches!(tone, Tone::Good | Tone::Plain))
}

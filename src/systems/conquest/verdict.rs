//! The roll that decides a spell, ritual or rune, and the GM's word on it where the Resistance is
//! secret.

use super::roll::{self, LOWEST_SAFE_TOTAL};
use super::rulings::{OPEN_ENDED, TARGET};
use super::tables::Duration;
use super::{Aimed, Caster, Circumstances, Refusal, Spell, fumble};
use crate::play::{Entry, Halt, HouseRules, Int, Ledger, Tone, Turn, Whom, words};

pub(super) const CASTING_ROLL: &str = "Casting roll";
const FINAL_CHECK: &str = "Final check";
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

/// The roll that decides a spell, and what it must overcome.
pub(super) struct Check<'a> {
    pub purpose: &'static str,
    pub bonus: &'a Ledger,
    /// With the Resistance that `bonus` has taken off.
    pub circumstances: Circumstances,
    /// Each takes their own Resistance off in place of that one. It is empty if nobody is named.
    pub targets: Vec<Aimed>,
}

/// What comes of the roll for one target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fate {
    Affected,
    Resists,
    Undecided,
}

impl Fate {
    /// `beaten` is the highest Resistance that the roll overcomes.
    fn of(target: &Aimed, beaten: i32) -> Self {
        match target.verdict {
            _ if target.penalty() > beaten => Self::Resists,
            _ if target.resistance.is_some() => Self::Affected,
            Verdict::Awaited => Self::Undecided,
            Verdict::NotResisted => Self::Affected,
            Verdict::Resisted => Self::Resists,
        }
    }

    fn written(self, target: &Aimed) -> String {
        let name = &target.name;
        let why = match target.resistance {
            Some(resistance) => format!("with a Resistance of {}", words::number(resistance.get())),
            None => "says the GM".into(),
        };
        match self {
            Self::Affected => format!("{name} is affected, {why}"),
            Self::Resists if target.resistance.is_none() => format!("{name} resists"),
            Self::Resists => format!("{name} resists, {why}"),
            Self::Undecided => format!("The GM must say whether {name} resists"),
        }
    }
}

impl<'a> Check<'a> {
    /// The check that ends a ritual or runes.
    pub fn last(bonus: &'a Ledger, circumstances: Circumstances) -> Self {
        Self { purpose: FINAL_CHECK, bonus, circumstances, targets: Vec::new() }
    }

    /// Makes the roll. If the spell goes ahead, it gives whom it lands on. Against a secret
    /// Resistance a high enough total goes ahead, but lands only once the GM has said so.
    pub fn roll(
        self,
        caster: &mut Caster,
        spell: &Spell,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<Option<Vec<Whom>>, Halt<Refusal>> {
        let Self { purpose, bonus, circumstances, targets } = self;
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
        let Circumstances { resistance, verdict, .. } = circumstances;
        let unnamed = [Aimed { resistance, verdict, ..Aimed::default() }];
        let judged = if targets.is_empty() { &unnamed[..] } else { &targets };
        let beaten = margin + resistance.map_or(0, Int::get);
        let fates: Vec<Fate> = judged.iter().map(|target| Fate::of(target, beaten)).collect();
        let secret = judged.iter().all(|target| target.resistance.is_none());
        let bar = if secret { "plus their Resistance" } else { "or more" };
        turn.needed(&format!("{} {bar}", rules.number(&TARGET)));
        let (outcome, verdict, tone) = if total < LOWEST_SAFE_TOTAL {
            // RULING (Ritual Magic): the book calls a total under 1 critical only in rituals, so
            // elsewhere the GM confirms it.
            ("It goes badly wrong".into(), "Probably a fumble".into(), Tone::Dire)
        } else if margin < 0 {
            ("It fails".into(), format!("Fails by {}", -margin), Tone::Bad)
        } else {
            for (target, fate) in targets.iter().zip(&fates).filter(|_| targets.len() > 1) {
                turn.event(&fate.written(target));
            }
            sum_up(&fates, beaten, secret)
        };
        turn.outcome(&outcome);
        turn.verdict(Some(total), &verdict, tone);
        turn.so_far(&format!("{purpose} {}: {verdict}", words::number(total)));
        if tone == Tone::Dire {
            fumble::roll(caster, spell, &targets, rules, turn)?;
        }
        let affected = (0..).zip(fates).filter(|(_, fate)| *fate == Fate::Affected);
        let whom = |(position, _)| {
            if targets.is_empty() { spell.design.usual_target() } else { Whom::Target(position) }
        };
        Ok(matches!(tone, Tone::Good | Tone::Plain).then(|| affected.map(whom).collect()))
    }
}

/// The outcome and verdict of a total that is high enough for someone. If every Resistance was
/// `secret`, a success is on the GM's word.
fn sum_up(fates: &[Fate], beaten: i32, secret: bool) -> (String, String, Tone) {
    if fates.contains(&Fate::Undecided) {
        return (UNDECIDED.into(), format!("Beats a Resistance of up to {beaten}"), Tone::Plain);
    }
    let success = if secret { "Success, says the GM" } else { "Success" }.into();
    match fates.iter().filter(|fate| **fate == Fate::Affected).count() {
        0 => ("It fails".into(), "Resisted, says the GM".into(), Tone::Bad),
        all if all == fates.len() => ("It works".into(), success, Tone::Good),
        some => (format!("It works on {some} of {}", fates.len()), success, Tone::Good),
    }
}

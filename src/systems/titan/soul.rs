//! Overdraft: spending MP that one does not have, and what that can cost.

use serde::{Deserialize, Serialize};

use super::roll::{LEAST_SKILL, SuccessRoll, goal};
use super::scores::Score;
use super::tables::{self, SOUL};
use super::{Caster, Refusal};
use crate::dice::Chance;
use crate::play::{Choice, Halt, HouseRules, Int, Note, Role, Turn, words};

/// After an 18 the roll is repeated until it fails, which even the strongest soul does once in 54.
const MOST_REROLLS: usize = 2000;

crate::choices! {
    pub enum Return {
        WithRest = "returns with rest",
        FromTitan = "lost unless the Titan returns it",
        Never = "lost for ever",
    }
}

/// A lost part of the self.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loss {
    pub what: Note,
    pub returns: Return,
    /// The days of rest still needed, if rest will do.
    pub days: Int<0, 99_999>,
}

impl Loss {
    pub fn outlook(&self) -> String {
        match self.returns {
            Return::WithRest => {
                format!("{} of rest without casting", words::count(self.days.get(), "day"))
            }
            other => other.name().into(),
        }
    }
}

/// What the soul roll would be made against after paying `mp`, if one would be needed.
///
/// RULING (The nature of magical energy): every cast that spends MP and ends below 0 needs the
/// roll, against the whole deficit.
pub fn target(caster: &Caster, mp: i32) -> Option<i32> {
    let mut left = caster.mp;
    left.set(caster.mp_held());
    left.shift(-mp);
    (mp > 0 && left.get() < 0)
        .then(|| caster.sheet.power() + caster.shift(&[Score::Iq]).total() + left.get())
}

/// The chance of losing part of the self by paying `mp`.
pub fn risk(caster: &Caster, mp: i32) -> Chance {
    target(caster, mp)
        .map_or(Chance::NEVER, |target| Chance::new(1.0 - SuccessRoll::success(target).get()))
}

/// Takes `mp` from the caster, and makes the soul roll if that is an overdraft, which has a
/// [`target`]. Says whether they lose part of themselves.
pub(super) fn pay(
    caster: &mut Caster,
    mp: i32,
    target: Option<i32>,
    wild: bool,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<bool, Halt<Refusal>> {
    caster.mp.shift(-mp);
    turn.event_as(Role::Price, &format!("{mp} MP spent"));
    let Some(target) = target else { return Ok(false) };
    turn.so_far(&format!("You are down to {} MP", words::number(caster.mp.get())));
    turn.stage(&goal(target, "stay whole"));
    // RULING (The nature of magical energy): a target under 3 cannot be attempted, so the loss is
    // certain and the dice only measure it.
    let holds = |roll: SuccessRoll| target >= LEAST_SKILL && roll.verdict.succeeds();
    let mut roll = SuccessRoll::roll(turn.dice("Soul roll"), target)?;
    let rolled = format!("Soul roll {} against {}", roll.natural, words::number(target));
    if holds(roll) {
        turn.event_as(Role::Price, &format!("{rolled}: you stay whole"));
        return Ok(false);
    }
    let mut loss = Loss::default();
    if roll.natural == 18 {
        loss.returns = if wild { Return::Never } else { Return::FromTitan };
        turn.so_far(&format!("{rolled}: the loss will not heal with rest"));
        for reroll in 1..=MOST_REROLLS {
            turn.stage(&format!("Reroll {reroll}, to see how much you lose"));
            roll = SuccessRoll::roll(turn.dice("Soul roll, until it fails"), target)?;
            if !holds(roll) {
                break;
            }
            turn.so_far(&format!("Reroll {reroll} came to {}, and did not fail", roll.natural));
        }
    }
    let margin = (-roll.margin).max(1);
    loss.what = tables::text(rules, &SOUL, margin).into();
    loss.days.set(if loss.returns == Return::WithRest { margin } else { 0 });
    let what = tables::marked(&loss.what, rules, &SOUL);
    let mishap = format!("{rolled}: fails by {margin}. You lose {what}: {}", loss.outlook());
    turn.event_as(Role::Mishap, &mishap);
    caster.losses.add(loss)?;
    Ok(true)
}

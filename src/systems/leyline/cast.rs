//! One roll of magic and what comes of it: the effect, Exhaustion, and perhaps Backlash or a blast.

use super::group_dice::{Odds, StepDice};
use super::roll::{Critical, Outcome, StepRoll};
use super::{
    Aim, Caster, Figures, Finished, Refusal, Spell, Terms, Throw, Unit, damage, scene, tables,
};
use crate::play::{Choice, Halt, HouseRules, Ledger, Problems, Role, Tone, Turn, Whom};

/// How many yards of a blast are listed one by one.
const LISTED_YARDS: i32 = 12;

/// A spell or an Infusion, ready to roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub difficulty: Ledger,
    pub step: Ledger,
    pub problems: Problems,
    /// What it adds to Exhaustion.
    pub exhaustion: i32,
}

/// The Steps of damage at each yard from the caster, as far as the blast reaches: "13, 11, 9, 7, 5,
/// 3, 1".
pub fn blast_by_yard(difficulty: i32) -> String {
    let reach = (difficulty + 1) / 2;
    let yards = 0..reach.clamp(1, LISTED_YARDS);
    let steps: Vec<String> = yards.map(|further| (difficulty - 2 * further).to_string()).collect();
    let steps = steps.join(", ");
    if reach > LISTED_YARDS { format!("{steps} and on to yard {reach}") } else { steps }
}

/// A roll of magic, and what came of it.
pub(super) struct Made {
    pub roll: StepRoll,
    pub outcome: Outcome,
}

impl Attempt {
    /// The odds at its Step, if the app knows the dice.
    pub fn odds(&self, rules: &HouseRules) -> Option<Odds> {
        Odds::at(self.step.total(), rules)
    }

    /// Rolls, or takes the typed total, and applies all but the effect.
    ///
    /// RULING (Exhaustion): an attempt that is blocked costs nothing.
    pub(super) fn make(
        &self,
        caster: &mut Caster,
        throw: Option<Throw>,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<Made, Halt<Refusal>> {
        self.problems.allow()?;
        turn.working(&self.difficulty);
        turn.working(&self.step);
        let difficulty = self.difficulty.total();
        turn.stage(&format!("Step {} against Difficulty {difficulty}", self.step.total()));
        let roll = match throw {
            Some(throw) => throw.roll(),
            None => roll_step(self.step.total(), "Magic roll", rules, turn)?,
        };
        let outcome = roll.outcome(difficulty);
        let critical = roll.critical == Some(Critical::Success);
        let missed_by = difficulty.saturating_sub(roll.total);
        let (verdict, tone) = match outcome {
            Outcome::Success => {
                (if critical { "Critical success" } else { "Success" }.into(), Tone::Good)
            }
            Outcome::Failure => (format!("Failure by {missed_by}"), Tone::Bad),
            Outcome::Backlash => (format!("Backlash: failure by {missed_by}"), Tone::Dire),
            Outcome::Blast => ("Critical failure: a blast".into(), Tone::Dire),
        };
        turn.verdict(Some(roll.total), &verdict, tone);
        turn.outcome(outcome.in_plain_words());
        turn.needed(&format!("{difficulty} or more"));
        if critical {
            turn.event_as(Role::Price, "A critical success brings no Exhaustion");
        } else {
            caster.tire(self.exhaustion, Role::Price, turn);
        }
        // RULING (Backlash): the damage is the whole Difficulty rolled against, Exhaustion and
        // Imbalance included, in Steps.
        let burn = match outcome {
            Outcome::Backlash => {
                format!("You take {difficulty} Steps of fire, and armour does not help")
            }
            Outcome::Blast => format!(
                "The blast burns you for {difficulty} Steps, and others by the yard: {}. Armour is \
                 the GM’s call",
                blast_by_yard(difficulty)
            ),
            _ => return Ok(Made { roll, outcome }),
        };
        turn.event_as(Role::Mishap, &burn);
        turn.hit(Whom::Caster, damage::harming(difficulty.into(), rules));
        caster.burns.add_latest(difficulty.into());
        Ok(Made { roll, outcome })
    }
}

impl Caster {
    pub(super) fn tire(&mut self, change: i32, role: Role, turn: &mut Turn<'_>) {
        let before = self.exhaustion.get();
        self.exhaustion.shift(change);
        turn.event_as(role, &format!("Exhaustion {before} → {}", self.exhaustion.get()));
    }
}

pub(super) fn roll_step(
    step: i32,
    purpose: &str,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<StepRoll, Halt<Refusal>> {
    let dice = StepDice::new(step, rules).map_err(Refusal::NoDice)?;
    turn.entry.working.push(format!("Dice: {} ({})", dice.written, dice.origin.source.name()));
    Ok(dice.roll(turn.dice(purpose))?)
}

/// RULING (Spells & Runes): the roll is made on the figures that the caster had as they began,
/// whatever lapses while they cast.
pub(super) fn cast(
    caster: &mut Caster,
    spell: &Spell,
    terms: Terms,
    throw: Option<Throw>,
    aim: &Aim,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    turn.title(spell.title());
    if spell.design.duration.unit != Unit::Instant {
        // Refused before the roll, so that a full list cannot cost a success.
        caster.ongoing.room_for(1, "lasting spells")?;
    }
    if terms.holds && caster.held.is_some() {
        return Err(Refusal::AlreadyHolding.into());
    }
    let figures = Figures::aimed(caster, spell, terms, aim);
    let attempt = figures.attempt(spell, rules);
    let Made { roll, outcome } = attempt.make(caster, throw, rules, turn)?;
    let finished = Finished {
        spell: spell.clone(),
        total: roll.total.into(),
        critical: roll.critical.is_some(),
        difficulty: attempt.difficulty.total().into(),
        namesakes: caster.namesakes(spell.title()),
        will: aim.will,
    };
    let seconds = i64::from(figures.rounds(&spell.design)) * tables::round(rules);
    scene::pass(caster, seconds, rules, turn);
    match outcome {
        Outcome::Success if terms.holds => finished.hold(caster, aim, turn),
        Outcome::Success => finished.take_effect(caster, aim, rules, turn)?,
        _ => {}
    }
    Ok(())
}

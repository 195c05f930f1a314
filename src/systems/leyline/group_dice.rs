//! What the group rolls for a Step, and its exact odds: a formula, a ladder of dice, or dice that
//! only they know.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::roll::{BACKLASH_MARGIN, Critical, StepRoll};
use super::rulings::{CRITICAL_FAILURES, CRITICAL_SUCCESSES, DICE, DiceKind, FORMULA, LADDER};
use crate::dice::{Chance, Dice, Distribution, Expression, Extremes, FaceError, Fault, typed};
use crate::play::{HouseRules, Origin, words};

/// The work allowed for one Step's odds. It is far less than the Dice page allows, since a tap may
/// need several Steps.
pub(super) const EFFORT: u64 = 1_000_000;
/// How many Steps' odds are kept: enough for a page of the spellbook.
const KEPT: usize = 64;

thread_local! {
    /// Odds already worked out or declined, by the roll as written. One tap asks for the same ones
    /// many times.
    static KNOWN: RefCell<BTreeMap<String, Option<Rc<Distribution>>>> = RefCell::default();
}

/// Why the app has no dice for a Step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiceError {
    #[error("Your group types its totals.")]
    Typed,
    #[error("The Step ladder has no rows.")]
    EmptyLadder,
    #[error("The formula needs the word Step, as in Step + 2d6 or (Step)d6.")]
    FormulaLacksStep,
    #[error("Write Step rather than Steps, as in Step + 2d6 or (Step)d6.")]
    FormulaSaysSteps,
    #[error("Your formula always gives the same total. Add dice to it, as in Step + 2d6.")]
    FormulaLacksDice,
    #[error("“{written}” cannot be rolled: {fault}.")]
    Unrollable { written: String, fault: Fault },
}

/// The dice for one Step.
#[derive(Clone, Debug)]
pub struct StepDice {
    /// The roll as players read it: "7 + 3d6 - 10".
    pub written: String,
    pub origin: Origin,
    expression: Expression,
    /// The highest total that is a critical failure.
    fails_to: i32,
    /// The lowest total that is a critical success.
    succeeds_from: i32,
}

pub(super) fn parse(written: &str) -> Result<Expression, DiceError> {
    Expression::parse(written)
        .map_err(|error| DiceError::Unrollable { written: written.into(), fault: error.fault })
}

/// The formula with a number in place of the word Step.
fn at_step(formula: &str, step: i32) -> String {
    let step = format!(" {step}");
    typed::folded(formula).replace("(step)", &step).replace("step", &step).trim().into()
}

/// Saved house rules and links are checked by this too, so whatever it has once accepted it must go
/// on accepting.
pub(super) fn check_formula(formula: &str) -> Result<(), DiceError> {
    let folded = typed::folded(formula);
    if !folded.contains("step") {
        return Err(DiceError::FormulaLacksStep);
    }
    match Expression::parse(&at_step(formula, 7)) {
        Ok(_) => Ok(()),
        Err(_) if folded.contains("steps") => Err(DiceError::FormulaSaysSteps),
        Err(error) => {
            Err(DiceError::Unrollable { written: formula.trim().into(), fault: error.fault })
        }
    }
}

/// As [`check_formula`], and it must have dice in it.
pub(super) fn check_new_formula(formula: &str) -> Result<(), DiceError> {
    check_formula(formula)?;
    parse_with_dice(&at_step(formula, 7)).map(drop)
}

/// A formula's one total would also be its lowest, and so every cast a blast.
fn parse_with_dice(written: &str) -> Result<Expression, DiceError> {
    let expression = parse(written)?;
    let Extremes { least, most } = expression.range();
    if least.is_some() && least == most { Err(DiceError::FormulaLacksDice) } else { Ok(expression) }
}

impl StepDice {
    /// The dice for `step`, or why the app has none.
    pub fn new(step: i32, rules: &HouseRules) -> Result<Self, DiceError> {
        match rules.choice(&DICE) {
            DiceKind::Formula => Self::by_formula(step, rules),
            DiceKind::Ladder => Self::by_ladder(step, rules),
            DiceKind::Typed => Err(DiceError::Typed),
        }
    }

    fn by_formula(step: i32, rules: &HouseRules) -> Result<Self, DiceError> {
        let written = at_step(rules.text(&FORMULA), step);
        let expression = parse_with_dice(&written)?;
        let Extremes { least, most } = expression.range();
        Ok(Self {
            written,
            origin: rules.origin(&FORMULA),
            expression,
            fails_to: least.map_or(i32::MIN, |least| {
                least.saturating_add(rules.number(&CRITICAL_FAILURES) - 1)
            }),
            succeeds_from: most.map_or(i32::MAX, |most| {
                most.saturating_sub(rules.number(&CRITICAL_SUCCESSES) - 1)
            }),
        })
    }

    /// A Step with no row takes the nearest, and adds the difference.
    fn by_ladder(step: i32, rules: &HouseRules) -> Result<Self, DiceError> {
        let rows = rules.rows(&LADDER);
        let row = rows.iter().min_by_key(|row| ((row.number(0) - step).abs(), row.number(0)));
        let row = row.ok_or(DiceError::EmptyLadder)?;
        let shift = step - row.number(0);
        let written = if shift == 0 {
            row.text(1).into()
        } else {
            format!("({}){}", row.text(1), words::signed(shift))
        };
        Ok(Self {
            expression: parse(&written)?,
            written,
            origin: rules.origin(&LADDER),
            fails_to: row.number_if_any(2).map_or(i32::MIN, |total| total + shift),
            succeeds_from: row.number_if_any(3).map_or(i32::MAX, |total| total + shift),
        })
    }

    pub fn read(&self, total: i32) -> StepRoll {
        let success = (total >= self.succeeds_from).then_some(Critical::Success);
        StepRoll {
            total,
            critical: if total <= self.fails_to { Some(Critical::Failure) } else { success },
        }
    }

    pub fn roll(&self, dice: &mut dyn Dice) -> Result<StepRoll, FaceError> {
        Ok(self.read(self.expression.roll(dice)?.total))
    }

    /// `None` if working them out would hold up the page.
    pub fn odds(self) -> Option<Odds> {
        let totals = KNOWN.with_borrow_mut(|known| {
            if let Some(totals) = known.get(&self.written) {
                return totals.clone();
            }
            if known.len() == KEPT {
                known.clear();
            }
            let totals = self.expression.distribution_within(EFFORT).map(Rc::new);
            known.insert(self.written.clone(), totals.clone());
            totals
        });
        Some(Odds { totals: totals?, dice: self })
    }
}

/// The odds at one Step, against any Difficulty.
#[derive(Clone, Debug)]
pub struct Odds {
    pub dice: StepDice,
    pub totals: Rc<Distribution>,
}

/// A total that the dice can come to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LikelyTotal {
    pub total: i32,
    /// Its chance, from 0 to 1.
    pub weight: f64,
    pub succeeds: bool,
}

impl Odds {
    pub fn at(step: i32, rules: &HouseRules) -> Option<Self> {
        StepDice::new(step, rules).ok()?.odds()
    }

    pub fn success(&self, difficulty: i32) -> Chance {
        self.totals.at_least(difficulty.max(self.dice.fails_to.saturating_add(1)))
    }

    /// A success that is also critical, and so brings no Exhaustion.
    pub fn critical_success(&self, difficulty: i32) -> Chance {
        self.success(difficulty.max(self.dice.succeeds_from))
    }

    /// Backlash or a blast.
    pub fn danger(&self, difficulty: i32) -> Chance {
        self.totals.at_most((difficulty - BACKLASH_MARGIN).max(self.dice.fails_to))
    }

    /// The totals that come up more than once in a thousand rolls, the lowest first.
    pub fn likely_totals(&self, difficulty: i32) -> Vec<LikelyTotal> {
        let likely = self.totals.outcomes().iter().filter(|(_, weight)| *weight > 0.001);
        likely
            .map(|&(total, weight)| LikelyTotal {
                total,
                weight,
                succeeds: self.dice.read(total).meets(difficulty),
            })
            .collect()
    }

    pub fn blast(&self) -> Chance {
        self.totals.at_most(self.dice.fails_to)
    }
}

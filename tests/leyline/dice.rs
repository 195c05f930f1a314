//! The house dice and the group's own, and that casting agrees with the odds shown.

use std::rc::Rc;

use spellwright::dice::RandomDice;
use spellwright::play::{Form, Setting, Tone};
use spellwright::systems::leyline::group_dice::{DiceError, Odds, StepDice};
use spellwright::systems::leyline::roll::Outcome;
use spellwright::systems::leyline::rulings::{
    CRITICAL_FAILURES, CRITICAL_SUCCESSES, DICE, FORMULA, LADDER,
};
use spellwright::systems::leyline::{Flaw, TypedCritical};

use crate::support::assert_agrees;
use crate::{Table, against};

fn with_formula(difficulty: i32, formula: &str) -> Table {
    let mut table = against(difficulty);
    table.set(&FORMULA, Setting::Text(formula.into()));
    table
}

#[test]
fn backlash_chance_counts_the_miss_by_ten_and_the_blast_once_each() {
    assert_eq!(against(4).odds_in(216), (196, 4));
    assert_eq!(against(12).odds_in(216), (20, 6 + 4));
    assert_eq!(against(0).odds_in(216), (212, 4), "a critical failure always fails");
    let quote = against(12).quote();
    assert_eq!(
        [quote.chance, quote.danger].map(|chance| chance.unwrap().to_string()),
        ["9.3%", "4.6%"]
    );
}

#[test]
fn the_default_formula_gives_the_odds_of_trying_every_throw() {
    for step in 0..16 {
        let odds = Odds::at(step, &Table::new().rules).unwrap();
        for difficulty in 0..36 {
            let works =
                crate::house_chance(step, &|roll| roll.outcome(difficulty) == Outcome::Success);
            let burns = crate::house_chance(step, &|roll| {
                matches!(roll.outcome(difficulty), Outcome::Backlash | Outcome::Blast)
            });
            assert!((odds.success(difficulty).get() - works.get()).abs() < 1e-12);
            assert!((odds.danger(difficulty).get() - burns.get()).abs() < 1e-12);
        }
    }
}

#[test]
fn a_group_gives_its_own_formula_and_criticals() {
    let mut table = with_formula(18, "１Ｄ２０ + STEP");
    table.rule(&CRITICAL_SUCCESSES, 1);
    table.rule(&CRITICAL_FAILURES, 0);
    assert_eq!(table.odds_in(20), (10, 1));
    assert_eq!(table.shared().chance, table.quote().chance);
    assert_eq!(table.cast(&[20]).verdict, "Critical success");
    assert_eq!(table.cast(&[1]).verdict, "Backlash: failure by 10");
    for pool in ["(Step)d6", "Stepd6", "step d6"] {
        assert_eq!(with_formula(20, pool).cast(&[1, 2, 3, 4, 5, 6, 1]).total, Some(22), "{pool}");
    }
}

#[test]
fn a_formula_that_cannot_be_rolled_is_refused_with_its_cause() {
    for (formula, cause) in [
        ("3d6", "needs the word Step"),
        ("step + 1d1!", "never end"),
        ("2step", "“2step” cannot be rolled"),
        ("Steps + 2d6", "Write Step rather than Steps"),
        ("(STEPS)d6", "Write Step rather than Steps"),
    ] {
        assert!(
            FORMULA.check(&Setting::Text(formula.into())).unwrap_err().to_string().contains(cause),
            "{formula}"
        );
    }
}

#[test]
fn a_formula_with_no_dice_cannot_be_typed() {
    let Form::Text { check_typed, .. } = FORMULA.form else { panic!("it is text") };
    for formula in ["Step", "step + 3", "Step + 2d1"] {
        assert!(check_typed(formula).unwrap_err().to_string().contains("Add dice"), "{formula}");
    }
    assert!(check_typed("3d6").is_err() && check_typed("(Step)d6").is_ok());
}

#[test]
fn a_saved_formula_with_no_dice_asks_for_a_total_instead_of_always_blasting() {
    let table = with_formula(4, "Step");
    assert_eq!(StepDice::new(7, &table.rules).err(), Some(DiceError::FormulaLacksDice));
    assert!(table.quote().danger.is_none() && table.quote().problems.has(Flaw::Dice));
}

#[test]
fn a_ladder_gives_each_step_its_dice_and_the_nearest_row_serves_a_gap() {
    let mut table = against(10);
    table.choose(&DICE, "A Step ladder");
    assert_eq!(table.odds_in(36), (6, 1));
    assert_eq!(table.cast(&[6, 6]).verdict, "Critical success");
    table.rows(&LADDER, &["20|3d20||", "5|1d8|1|8"]);
    assert_eq!((table.odds_in(8), table.shared().chance), ((1, 1), table.quote().chance));
    let entry = table.cast(&[1]);
    assert_eq!((entry.total, entry.verdict.as_str()), (Some(3), "Critical failure: a blast"));
    table.rows(&LADDER, &["9|1d8||"]);
    assert_eq!(table.cast(&[8]).total, Some(6));
}

#[test]
fn with_no_dice_to_roll_there_are_no_odds_and_the_total_is_typed() {
    for (kind, ladder, advised) in [
        ("We type totals", vec!["7|2d6||"], false),
        ("A Step ladder", vec!["7|banana||"], true),
        ("A Step ladder", vec![], true),
    ] {
        let mut table = against(10);
        table.choose(&DICE, kind);
        table.rows(&LADDER, &ladder);
        let quote = table.quote();
        assert_eq!(
            (quote.chance, quote.danger, quote.problems.has(Flaw::Dice)),
            (None, None, advised)
        );
        table.refused(&table.action());
        assert_eq!(table.cast_total(10, TypedCritical::Neither).verdict, "Success");
    }
}

#[test]
fn dice_too_heavy_to_work_out_say_so_and_still_roll() {
    let table = with_formula(10, "Step + 900d1000kh450");
    assert!(table.quote().chance.is_none() && table.quote().problems.has(Flaw::Odds));
    let entry =
        table.trial(&mut table.player.caster.clone(), &table.action(), &mut RandomDice::seeded(1));
    assert_eq!(entry.unwrap().rolls[0].faces.len(), 900);
}

#[test]
fn the_pools_of_real_games_have_odds_and_far_heavier_ones_do_not() {
    let has_odds = |formula, step| Odds::at(step, &with_formula(0, formula).rules).is_some();
    for (formula, step) in [
        ("(Step)d6", 99),
        ("(Step)d6!", 30),
        ("(Step)d10>=7!", 30),
        ("(Step)d10kh5", 30),
        ("(Step)d6!kh3", 15),
    ] {
        assert!(has_odds(formula, step), "{formula}");
    }
    assert!(!has_odds("Step+100d100!kh50", 7) && !has_odds("Step+1000d20", 7));
}

#[test]
fn a_steps_odds_are_worked_out_once_and_never_serve_other_dice() {
    let totals = |formula, step| Odds::at(step, &with_formula(0, formula).rules).unwrap().totals;
    assert!(Rc::ptr_eq(&totals("Step + 1d8", 3), &totals("Step + 1d8", 3)));
    for step in 0..200 {
        assert_eq!(totals("Step + 1d8", step).most(), Some(step + 8));
        assert_eq!(totals("Step + 1d4", step).most(), Some(step + 4));
    }
}

#[test]
fn casting_agrees_with_the_odds_shown() {
    const TRIALS: usize = 4000;
    let mut on_a_ladder = against(13);
    on_a_ladder.choose(&DICE, "A Step ladder");
    on_a_ladder.runes(4, 4);
    let tables = vec![
        against(4),
        against(12),
        against(16),
        with_formula(16, "Step + 2d6! - 4"),
        with_formula(28, "(Step)d6"),
        on_a_ladder,
    ];
    for (seed, table) in tables.into_iter().enumerate() {
        let (mut dice, mut works, mut burns) = (RandomDice::seeded(seed as u64), 0, 0);
        for _ in 0..TRIALS {
            let tone = table
                .trial(&mut table.player.caster.clone(), &table.action(), &mut dice)
                .unwrap()
                .tone;
            works += usize::from(tone == Tone::Good);
            burns += usize::from(tone == Tone::Dire);
        }
        assert_agrees(works, TRIALS, table.quote().chance.unwrap().get());
        assert_agrees(burns, TRIALS, table.quote().danger.unwrap().get());
    }
}

#[test]
fn each_lack_of_dice_has_its_own_reason() {
    let mut table = Table::new();
    let reason = |table: &Table| StepDice::new(7, &table.rules).unwrap_err();
    table.choose(&DICE, "We type totals");
    assert_eq!(reason(&table), DiceError::Typed);
    table.choose(&DICE, "A Step ladder");
    table.rows(&LADDER, &[]);
    assert_eq!(reason(&table), DiceError::EmptyLadder);
    table.rows(&LADDER, &["7|banana||"]);
    assert!(table.refused(&table.action()).starts_with("“banana” cannot be rolled: "));
}

#[test]
fn the_likely_totals_succeed_unless_they_are_short_or_critical_failures() {
    let odds = Odds::at(7, &Table::new().rules).unwrap();
    for (difficulty, least) in [(0, 2), (12, 12)] {
        let likely = odds.likely_totals(difficulty);
        assert_eq!(likely.len(), 16);
        assert!(likely.iter().all(|roll| roll.succeeds == (roll.total >= least)));
    }
}

//! Agreement with outside implementations. `oracle/generate.js` writes the data.

use spellwright::dice::{Dialect, Dice, FaceError, MyDice, Power};

use crate::{answers, command, odds, parsed};

fn rows(data: &str) -> impl Iterator<Item = Vec<&str>> {
    data.lines().skip(1).map(|line| line.split(';').collect())
}

fn numbers(text: &str) -> Vec<i32> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// Scripted faces that give a Fudge die as a d3, as the app's own dice do.
struct Scripted(MyDice);

impl Dice for Scripted {
    fn face(&mut self, sides: u32) -> Result<u32, FaceError> {
        self.0.face(sides)
    }
}

fn assert_rolls(data: &str, count: usize) {
    assert_eq!(rows(data).count(), count);
    for row in rows(data) {
        let mut dice = Scripted(MyDice::new(&numbers(row[1])));
        let total = parsed(row[0]).roll(&mut dice).map(|roll| roll.total);
        assert_eq!((total, dice.0.finish()), (Ok(row[2].parse().unwrap()), Ok(())), "{row:?}");
    }
}

#[test]
fn shared_notation_rolls_as_in_rpg_dice_roller() {
    assert_rolls(include_str!("oracle/shared_rolls.txt"), 800);
}

#[test]
fn power_rolls_as_in_bcdice() {
    assert_rolls(include_str!("oracle/power_rolls.txt"), 500);
}

#[test]
fn limits_and_compounding_and_penetrating_dice_roll_as_in_rpg_dice_roller() {
    assert_rolls(include_str!("oracle/adjusted_rolls.txt"), 600);
}

#[test]
fn whole_lines_have_bcdices_totals_and_verdicts() {
    let data = include_str!("oracle/bcdice_lines.txt");
    assert_eq!(rows(data).count(), 1500);
    for row in rows(data) {
        assert_eq!(answers(row[0], Dialect::BcDice, row[1]), row[2], "{row:?}");
    }
}

fn assert_chances(data: &str, dialect: Dialect, count: usize) {
    assert_eq!(rows(data).count(), count);
    for row in rows(data) {
        let command = command(row[0], dialect);
        let request = command.first();
        let found = request.chance(&request.expression.distribution().unwrap()).unwrap().get();
        assert!((found - row[1].parse::<f64>().unwrap()).abs() < 1e-9, "{row:?}: {found}");
    }
}

#[test]
fn the_chance_of_a_sword_world_check_agrees_with_icepool() {
    assert_chances(include_str!("oracle/checks.txt"), Dialect::BcDice, 80);
}

#[test]
fn the_chance_of_any_other_test_of_the_total_agrees_with_icepool() {
    assert_chances(include_str!("oracle/total_tests.txt"), Dialect::Usual, 150);
}

#[test]
fn every_cell_of_the_power_table_agrees_with_bcdice() {
    let theirs: Vec<_> =
        rows(include_str!("oracle/power_table.txt")).map(|row| numbers(row[0])).collect();
    for power in 0..=Power::MOST {
        let ours: Vec<_> = (3..=12).map(|natural| Power::new(power).figure(natural)).collect();
        assert_eq!(ours, theirs[power as usize], "Power {power}");
    }
}

#[test]
fn the_odds_of_shared_notation_agree_with_icepool() {
    assert_distributions(include_str!("oracle/distributions.txt"), 400);
}

#[test]
fn the_odds_of_adjusted_dice_and_of_bcdices_commands_agree_with_icepool() {
    assert_distributions(include_str!("oracle/command_distributions.txt"), 230);
}

fn assert_distributions(data: &str, count: usize) {
    assert_eq!(rows(data).count(), count);
    for row in rows(data) {
        let (text, odds) = (row[0], odds(row[0]));
        if let [least, most] = numbers(row[1])[..] {
            assert_eq!((odds.least(), odds.most()), (Some(least), Some(most)), "{text}");
        }
        let mean: f64 = row[2].parse().unwrap();
        assert!(
            (odds.mean() - mean).abs() < 1e-9 * mean.abs().max(1.0),
            "{text}: mean {}",
            odds.mean()
        );
        for (value, chance) in row[3].split(' ').filter_map(|point| point.split_once(':')) {
            let found = odds.at_most(value.parse().unwrap()).get();
            assert!(
                (found - chance.parse::<f64>().unwrap()).abs() < 1e-9,
                "{text} at {value}: {found}"
            );
        }
    }
}

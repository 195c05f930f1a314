//! The dice engine, and each system's own dice.

mod commands;
mod notation;
mod outside;
mod own_figures;
mod palettes;
mod properties;
mod roller;
mod stored;
mod systems;
mod tapped;
mod text;

use spellwright::dice::{Command, Dialect, Distribution, Expression, MyDice};

/// Asserts that two probabilities agree to 1e-12.
#[track_caller]
fn assert_close(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 1e-12, "found {found}, wanted {wanted}");
}

#[track_caller]
fn parsed(text: &str) -> Expression {
    Expression::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
fn command(text: &str, dialect: Dialect) -> Command {
    Command::parse(text, dialect).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// Each total that a line gives on exactly these `faces`, with its verdict: "12 Success,7 Failure".
#[track_caller]
fn answers(text: &str, dialect: Dialect, faces: &str) -> String {
    let (mut dice, mut answers) = (MyDice::parse(faces).unwrap(), Vec::new());
    for request in command(text, dialect).requests {
        for _ in 0..request.times {
            let answer = request.roll(&mut dice).unwrap_or_else(|error| panic!("{text}: {error}"));
            let verdict = answer.verdict.map(|verdict| format!(" {verdict:?}")).unwrap_or_default();
            answers.push(format!("{}{verdict}", answer.roll.total));
        }
    }
    assert_eq!(dice.finish(), Ok(()), "{text}");
    answers.join(",")
}

#[track_caller]
fn odds(text: &str) -> Distribution {
    parsed(text).distribution().unwrap_or_else(|| panic!("{text} has no odds"))
}

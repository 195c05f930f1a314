//! The dice engine as a module of its own, so that timing it adds nothing to the app's download.
#![cfg(target_arch = "wasm32")]

use std::hint::black_box;

use spellwright::dice::{Command, Dialect, Expression, RandomDice};
use spellwright::roller::{Notation, Palette};
use wasm_bindgen::prelude::wasm_bindgen;

/// Parses `text` and works out its odds, `times` over. Returns the mean, or NaN if the odds are
/// declined.
#[wasm_bindgen]
pub fn odds(text: &str, times: u32) -> f64 {
    let mut odds = None;
    for _ in 0..times {
        odds =
            black_box(Expression::parse(black_box(text)).ok().and_then(|roll| roll.distribution()));
    }
    odds.map_or(f64::NAN, |odds| odds.mean())
}

/// Parses and rolls `text`, with its working, `times` over. Returns the mean total.
#[wasm_bindgen]
pub fn roll(text: &str, times: u32) -> f64 {
    let mut dice = RandomDice::seeded(1);
    let mut sum = 0.0;
    for _ in 0..times {
        let roll = black_box(
            Expression::parse(black_box(text)).ok().and_then(|roll| roll.roll(&mut dice).ok()),
        );
        sum += roll.map_or(f64::NAN, |roll| roll.total.into());
    }
    sum / f64::from(times)
}

/// Reads a whole line and makes all its rolls, `times` over. Returns the mean of their summed
/// totals.
fn line(text: &str, dialect: Dialect, times: u32) -> f64 {
    let mut dice = RandomDice::seeded(1);
    let mut sum = 0.0;
    for _ in 0..times {
        let Ok(command) = Command::parse(black_box(text), dialect) else { return f64::NAN };
        for request in &command.requests {
            for _ in 0..request.times {
                let answer = black_box(request.roll(&mut dice));
                sum += answer.map_or(f64::NAN, |answer| answer.roll.total.into());
            }
        }
    }
    sum / f64::from(times)
}

#[wasm_bindgen(js_name = usualLine)]
pub fn usual_line(text: &str, times: u32) -> f64 {
    line(text, Dialect::Usual, times)
}

#[wasm_bindgen(js_name = bcdiceLine)]
pub fn bcdice_line(text: &str, times: u32) -> f64 {
    line(text, Dialect::BcDice, times)
}

/// Works out what the page shows of a line before it is rolled, `times` over. Returns the mean.
#[wasm_bindgen]
pub fn preview(text: &str, times: u32) -> f64 {
    let mut odds = None;
    for _ in 0..times {
        let notation = Notation::new(black_box(text), Dialect::Usual);
        black_box((notation.words(None), notation.chance(None)));
        odds = notation.odds;
    }
    odds.map_or(f64::NAN, |odds| odds.mean())
}

/// Reads a palette, `times` over. Returns how many rolls it has.
#[wasm_bindgen]
pub fn palette(text: &str, times: u32) -> f64 {
    let mut rolls = 0;
    for _ in 0..times {
        rolls = black_box(Palette::read(black_box(text))).rolls();
    }
    rolls as f64
}

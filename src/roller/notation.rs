//! What has been typed in a notation field, and what it comes to.

use super::{RollError, chart};
use crate::dice::{Distribution, Expression, Extremes, NotationError};
use crate::formats::dice::{SavedRoll, Tray};
use crate::play::{Id, words};

/// How many characters are quoted before and after a fault.
const BEFORE_FAULT: usize = 20;
const AFTER_FAULT: usize = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Notation {
    pub text: String,
    pub expression: Result<Expression, RollError>,
    /// `None` also where they would take too long to work out.
    pub odds: Option<Distribution>,
}

pub(super) fn parse(text: &str) -> Result<Expression, RollError> {
    if text.trim().is_empty() { Err(RollError::NoDice) } else { Ok(Expression::parse(text)?) }
}

impl Notation {
    pub fn new(text: &str) -> Self {
        let expression = parse(text);
        let odds = expression.as_ref().ok().and_then(Expression::distribution);
        Self { text: text.into(), expression, odds }
    }

    pub fn is_blank(&self) -> bool {
        self.expression == Err(RollError::NoDice)
    }

    /// Blank text has none.
    pub fn fault(&self) -> Option<NotationError> {
        if let Err(RollError::Notation(fault)) = self.expression { Some(fault) } else { None }
    }

    /// The text just before the fault, the character at fault, and the text just after. A fault at
    /// the end is a space.
    pub fn around_fault(&self) -> Option<[String; 3]> {
        let place = self.fault()?.place;
        let start = place.saturating_sub(BEFORE_FAULT);
        let mut letters = self.text.chars().chain([' ']).skip(start);
        Some([place - start, 1, AFTER_FAULT].map(|count| letters.by_ref().take(count).collect()))
    }

    /// What can come up: "5 to 15", "3 or more".
    pub fn range(&self) -> Option<String> {
        let Extremes { least, most } = self.expression.as_ref().ok()?.range();
        Some(chart::span(least, most))
    }
}

/// The tray's dice and target as a roll to save, named after the dice if `name` is blank. It takes
/// the place of the `saved` roll of that name, if there is one.
pub fn roll_to_save(
    name: &str,
    tray: &Tray,
    saved: &[SavedRoll],
    new_id: Id,
) -> Result<SavedRoll, RollError> {
    let Tray { ref dice, target, at_most, .. } = *tray;
    parse(dice)?;
    let name = words::name_or(name, dice).trim().into();
    let id = saved.iter().find(|roll| roll.name == name).map_or(new_id, |roll| roll.id);
    Ok(SavedRoll { id, name, dice: dice.trim().into(), target, at_most })
}

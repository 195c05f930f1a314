//! What has been typed in a notation field, and what it comes to.

use super::{Aim, RollError, chart};
use crate::dice::{Chance, Command, Dialect, Distribution, Extremes, NotationError, Request};
use crate::formats::dice::{SavedRoll, Tray};
use crate::play::{Id, words};

/// How many characters are quoted before and after a fault.
const BEFORE_FAULT: usize = 20;
const AFTER_FAULT: usize = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Notation {
    pub text: String,
    pub command: Result<Command, RollError>,
    /// Of its first roll. `None` also where they would take too long to work out.
    pub odds: Option<Distribution>,
}

pub(super) fn parse(text: &str, dialect: Dialect) -> Result<Command, RollError> {
    if text.trim().is_empty() { Err(RollError::NoDice) } else { Ok(Command::parse(text, dialect)?) }
}

impl Notation {
    pub fn new(text: &str, dialect: Dialect) -> Self {
        let command = parse(text, dialect);
        let odds = command.as_ref().ok().and_then(|line| line.first().expression.distribution());
        Self { text: text.into(), command, odds }
    }

    /// The roll whose odds are shown.
    pub fn first(&self) -> Option<&Request> {
        self.command.as_ref().ok().map(Command::first)
    }

    /// What that roll needs: its own comparison, or else the `target`.
    pub fn aim(&self, target: Option<Aim>) -> Option<Aim> {
        self.first()?.aim.or(target)
    }

    pub fn chance(&self, target: Option<Aim>) -> Option<Chance> {
        let mut first = self.first()?.clone();
        first.aim_for(target);
        first.chance(self.odds.as_ref()?)
    }

    /// How it was read, and what the odds are of where that needs saying.
    pub fn words(&self, target: Option<Aim>) -> Option<String> {
        let command = self.command.clone().ok()?;
        let overrules = target.is_some() && command.requests.iter().all(|roll| roll.aim.is_some());
        let scope = match &command.requests[..] {
            [Request { times: 1, .. }] => "",
            [_] => " The odds are for each.",
            _ => " The odds are for the first.",
        };
        let unused = if overrules { " Target is not used." } else { "" };
        Some(command.aimed(target).words() + scope + unused)
    }

    pub fn is_blank(&self) -> bool {
        self.command == Err(RollError::NoDice)
    }

    /// Blank text has none.
    pub fn fault(&self) -> Option<NotationError> {
        if let Err(RollError::Notation(fault)) = self.command { Some(fault) } else { None }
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
        let Extremes { least, most } = self.first()?.expression.range();
        Some(chart::span(least, most))
    }
}

/// The tray's dice and target as a roll to save, named after the dice if `name` is blank. It takes
/// the place of the `saved` roll of that name in that `group`, if there is one.
pub fn roll_to_save(
    name: &str,
    group: &str,
    tray: &Tray,
    dialect: Dialect,
    saved: &[SavedRoll],
    new_id: Id,
) -> Result<SavedRoll, RollError> {
    let Tray { ref dice, target, at_most, .. } = *tray;
    parse(dice, dialect)?;
    let (name, group) = (words::name_or(name, dice).trim().into(), group.trim().into());
    let old = saved.iter().find(|roll| roll.name == name && roll.group == group);
    let (id, is_bcdice) = (old.map_or(new_id, |roll| roll.id), dialect == Dialect::BcDice);
    Ok(SavedRoll { id, name, dice: dice.trim().into(), target, at_most, group, is_bcdice })
}

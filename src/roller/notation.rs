//! What has been typed in a notation field, and what it comes to.

use super::{Aim, RollError, chart};
use crate::dice::{Chance, Command, Dialect, Distribution, Extremes, NotationError, Request};

/// How many characters are quoted before and after a fault.
const BEFORE_FAULT: usize = 20;
const AFTER_FAULT: usize = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Notation {
    pub text: String,
    pub command: Result<Command, RollError>,
    /// The odds of its first roll. `None` if it has a fault, or they would take too long to work out.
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

    /// How it was read, in sentences. With several rolls, it also says which the odds are for.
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

    /// Why the text is not a roll. Blank text has no fault.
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

//! A chat palette: a roll to a line, under `###` headings, with `//name=value` variables that
//! `{name}` stands for. Its text is all that is stored, so changing a variable rewrites that line.

mod variables;

use std::collections::BTreeMap;

use variables::Variables;

use crate::dice::{Command, Dialect, Fault, typed};
use crate::formats::dice::PALETTE;
use crate::play::words;

/// Blank lines are not counted.
const MOST_LINES: usize = 1000;

/// Why a line cannot roll.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineFault {
    #[error("No line gives “{0}” a value. Add one such as //{0}=0.")]
    Undefined(String),
    #[error("The variable “{0}” refers to itself.")]
    Circular(String),
    #[error("A line can use 200 variables, 20 deep, and come to 500 characters.")]
    TooLarge,
    #[error("It cannot be read {at}: {fault}.")]
    Notation { at: String, fault: Fault },
}

/// Why a palette cannot be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PaletteError {
    #[error("There are no rolls to add. Paste lines such as “2d+7 Spellcasting”.")]
    NoRolls,
    #[error("A palette holds 1,000 lines and 50,000 characters. Add this one in parts.")]
    TooLong,
}

/// What one line of a palette is shown as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Heading(String),
    Variable {
        name: String,
        value: String,
        fault: Option<LineFault>,
    },
    Roll {
        /// Blank if the line has none.
        label: String,
        dice: String,
        /// The whole line, with its variables filled in.
        text: String,
    },
    Refused {
        text: String,
        fault: LineFault,
    },
    Note(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Palette {
    /// By the number of their line in the text, from 0.
    pub rows: BTreeMap<usize, Row>,
}

/// What follows `mark` at the start of `line`, in which it may be full-width.
fn after<'a>(line: &'a str, mark: &str) -> Option<&'a str> {
    let mut letters = line.chars();
    let has_mark = mark.chars().all(|wanted| letters.next().map(typed::plain) == Some(wanted));
    has_mark.then_some(letters.as_str())
}

fn heading(line: &str) -> Option<&str> {
    let title = after(line, "###").or_else(|| after(line, "//---"))?;
    Some(title.trim_matches(['#', '＃', '-']).trim())
}

/// A variable's name and its value.
fn definition(line: &str) -> Option<(&str, &str)> {
    let (name, value) = after(line.trim(), "//")?.split_once(['=', '＝'])?;
    (!name.trim().is_empty() && !name.starts_with("---")).then_some((name.trim(), value.trim()))
}

/// What the `line` of this `number` becomes. A blank heading and an overridden variable have no row.
fn row(variables: &Variables<'_>, number: usize, line: &str) -> Option<Row> {
    if let Some(title) = heading(line) {
        return (!title.is_empty()).then(|| Row::Heading(title.into()));
    } else if let Some((name, value)) = definition(line) {
        let holds = variables.line_of(name)? == number;
        let fault = variables.filled(value).err();
        return holds.then(|| Row::Variable { name: name.into(), value: value.into(), fault });
    } else if let Some(remark) = after(line, "//") {
        return Some(Row::Note(remark.trim().into()));
    }
    Some(match variables.filled(line) {
        Ok(text) if Command::is_attempted(&text) => roll(text),
        Ok(text) => Row::Note(text),
        Err(fault) => Row::Refused { text: line.into(), fault },
    })
}

fn roll(text: String) -> Row {
    match Command::parse(&text, Dialect::BcDice) {
        Ok(Command { requests, .. }) => {
            let (mut label, mut dice) = (String::new(), String::new());
            for request in requests {
                let times = (request.times > 1).then(|| format!("x{} ", request.times));
                words::append(&mut label, ", ", &request.label);
                words::append(&mut dice, "; ", &(times.unwrap_or_default() + &request.written));
            }
            Row::Roll { label, dice, text }
        }
        Err(error) => {
            let rest: String = text.chars().skip(error.place).take(12).collect();
            let at =
                if rest.is_empty() { "at its end".into() } else { format!("from “{rest}”") };
            Row::Refused { text, fault: LineFault::Notation { at, fault: error.fault } }
        }
    }
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split('\n').map(|line| line.trim_start_matches('\u{feff}').trim());
    lines.enumerate().filter(|(_, line)| !line.is_empty())
}

impl Palette {
    /// Reads as many lines as a palette holds. One that cannot roll costs the others nothing.
    pub fn read(text: &str) -> Self {
        let lines = || lines(text).take(MOST_LINES);
        let mut variables = Variables::default();
        for (number, line) in lines() {
            if let Some((name, value)) = definition(line) {
                variables.define(name, number, value);
            }
        }
        let mut palette = Self::default();
        for (number, line) in lines() {
            palette.rows.extend(row(&variables, number, line).map(|row| (number, row)));
        }
        palette
    }

    pub fn rolls(&self) -> usize {
        self.rows.values().filter(|row| matches!(row, Row::Roll { .. })).count()
    }

    pub fn refusals(&self) -> usize {
        self.rows.values().filter(|row| matches!(row, Row::Refused { .. })).count()
    }

    /// `text` with a new `value` for the variable on the line of that `number`.
    pub fn with_variable(text: &str, number: usize, value: &str) -> String {
        let line =
            |(index, line): (usize, &str)| match definition(line.trim_start_matches('\u{feff}'))
                .filter(|_| index == number)
            {
                Some((name, _)) => format!("//{name}={}", value.replace(['\n', '\r'], " ")),
                None => line.into(),
            };
        text.split('\n').enumerate().map(line).collect::<Vec<_>>().join("\n")
    }

    pub fn check_length(text: &str) -> Result<(), PaletteError> {
        let fits = lines(text).count() <= MOST_LINES && text.chars().count() <= PALETTE;
        if fits { Ok(()) } else { Err(PaletteError::TooLong) }
    }
}

//! A chat palette: a roll to a line, under `###` headings, with `//name=value` variables that
//! `{name}` stands for. Its text is all that is stored, so changing a variable rewrites that line.

use std::collections::BTreeMap;

use crate::dice::{Command, Dialect, Fault, typed};
use crate::formats::dice::{PALETTE, SavedPalette, TYPED};
use crate::play::{Id, words};

/// Blank lines are not counted.
const MOST_LINES: usize = 1000;
/// How deep variables may lie within variables, and how many one line may use in all.
const MOST_DEPTH: usize = 20;
const MOST_USES: u32 = 200;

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

/// Each variable's line and value, by its folded name. Of two definitions the later holds.
struct Variables<'a>(BTreeMap<String, (usize, &'a str)>);

impl Variables<'_> {
    fn filled(&self, text: &str) -> Result<String, LineFault> {
        let mut filled = String::new();
        self.fill(text, &mut filled, &mut Vec::new(), &mut 0)?;
        Ok(filled)
    }

    /// `within` has the lines of the variables that are being filled in.
    fn fill(
        &self,
        mut text: &str,
        filled: &mut String,
        within: &mut Vec<usize>,
        uses: &mut u32,
    ) -> Result<(), LineFault> {
        while let Some((before, rest)) = text.split_once(['{', '｛'])
            && let Some((name, rest)) = rest.split_once(['}', '｝'])
        {
            filled.push_str(before);
            let &(line, value) = self
                .0
                .get(&typed::folded(name))
                .ok_or_else(|| LineFault::Undefined(name.into()))?;
            *uses += 1;
            if within.contains(&line) {
                return Err(LineFault::Circular(name.into()));
            } else if within.len() == MOST_DEPTH
                || *uses > MOST_USES
                || filled.len() + value.len() > TYPED * char::MAX.len_utf8()
            {
                return Err(LineFault::TooLarge);
            }
            within.push(line);
            self.fill(value, filled, within, uses)?;
            within.pop();
            text = rest;
        }
        filled.push_str(text);
        Ok(())
    }

    fn row(&self, number: usize, line: &str) -> Option<Row> {
        if let Some(title) = heading(line) {
            return (!title.is_empty()).then(|| Row::Heading(title.into()));
        } else if let Some((name, value)) = definition(line) {
            let holds = self.0.get(&typed::folded(name))?.0 == number;
            let fault = self.filled(value).err();
            return holds.then(|| Row::Variable { name: name.into(), value: value.into(), fault });
        } else if let Some(remark) = after(line, "//") {
            return Some(Row::Note(remark.trim().into()));
        }
        Some(match self.filled(line) {
            Ok(text) if Command::is_attempted(&text) => roll(text),
            Ok(text) => Row::Note(text),
            Err(fault) => Row::Refused { text: line.into(), fault },
        })
    }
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
        let defined = lines().filter_map(|(number, line)| {
            definition(line).map(|(name, value)| (typed::folded(name), (number, value)))
        });
        let mut variables = Variables(BTreeMap::new());
        variables.0.extend(defined);
        let mut palette = Self::default();
        for (number, line) in lines() {
            palette.rows.extend(variables.row(number, line).map(|row| (number, row)));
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

/// `text` as a palette to keep. It takes the place of the `saved` one of that `name`, and with no
/// name gets one that is free.
pub fn palette_to_save(
    name: &str,
    text: &str,
    saved: &[SavedPalette],
    new_id: Id,
) -> Result<SavedPalette, PaletteError> {
    Palette::check_length(text)?;
    if Palette::read(text).rolls() == 0 {
        return Err(PaletteError::NoRolls);
    }
    let named = |name: &str| saved.iter().find(|palette| *palette.name == *name);
    let (mut free, mut number) = ("Palette".to_string(), 1);
    while named(&free).is_some() {
        number += 1;
        free = format!("Palette {number}");
    }
    let name = words::name_or(name, &free).trim();
    let id = named(name).map_or(new_id, |palette| palette.id);
    Ok(SavedPalette { id, name: name.into(), text: text.into() })
}

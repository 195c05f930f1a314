//! What a group may set: readings of the book that change numbers, and house tables.
//!
//! A system only declares these. One page edits them all.

use super::{EditedRow, Setting, Source};
use crate::dice::typed::{self, same_name};
use crate::play::values::{OutOfRange, check_range, words};

/// The most rows in a house table.
pub const TABLE_ROWS: usize = 2000;
/// The most characters in one cell, or in a ruling that is text.
pub const CELL_CHARACTERS: usize = 300;

/// Why a ruling or cell cannot be set so. It reads on from the name of what was set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingError {
    #[error("has more than {CELL_CHARACTERS} characters")]
    TooLong,
    #[error("must be a whole number")]
    NotANumber,
    #[error(transparent)]
    OutOfRange(#[from] OutOfRange),
    #[error("must be one of: {}", .0.join(", "))]
    NotAnOption(&'static [&'static str]),
    /// The explanation from a [`Form::Text`]'s own check.
    #[error("{0}")]
    Text(String),
    #[error("has the wrong number of rows or columns")]
    WrongSize,
    #[error("has a row renamed")]
    RowRenamed,
    #[error("{column} {fault}")]
    Cell { column: &'static str, fault: Box<Self> },
    #[error("is not written plainly")]
    NotPlain,
    #[error("is the wrong kind of value")]
    WrongKind,
}

#[derive(Debug)]
pub struct Ruling {
    /// Names the ruling in saves and links.
    pub key: &'static str,
    pub name: &'static str,
    /// Why the default is what it is.
    pub reason: &'static str,
    /// Where the default comes from.
    pub source: Source,
    /// Whether a spell's price or odds can depend on it, so that the spell's link must carry it.
    pub prices: bool,
    pub form: Form,
}

#[derive(Debug)]
pub enum Form {
    /// One of several readings. The first is the default; once released, the list may only grow at
    /// its end.
    Choice(&'static [&'static str]),
    Number {
        default: i32,
        min: i32,
        max: i32,
    },
    Text {
        default: &'static str,
        /// Whatever this has once accepted it must go on accepting, since saves hold it.
        check: fn(&str) -> Result<(), SettingError>,
        /// For text that is being typed. It may refuse more.
        check_typed: fn(&str) -> Result<(), SettingError>,
    },
    /// `rows` has a row a line, with `|` between cells. Rows that a [`Cell::Label`] names are kept
    /// in this order; the rules must not count on the order of others. Rows can be added and
    /// removed only if it `grows`.
    Table {
        columns: &'static [Column],
        rows: &'static str,
        grows: bool,
    },
}

/// Says in whole sentences why an edit would do nothing, if it would.
pub type EditCheck = fn(&EditedRow<'_>) -> Result<(), String>;

#[derive(Debug)]
pub struct Column {
    pub name: &'static str,
    pub cell: Cell,
    pub is_key: bool,
    is_later: bool,
    pub(super) edit_check: Option<EditCheck>,
}

impl Column {
    pub const fn new(name: &'static str, cell: Cell) -> Self {
        Self { name, cell, is_key: false, is_later: false, edit_check: None }
    }

    /// The rules find a row by its key columns, so no edit may give two rows the same cells in all
    /// of them, or leave one blank.
    pub const fn key(self) -> Self {
        Self { is_key: true, ..self }
    }

    /// Marks a column that was added to the end of a released table, so a stored row may lack it.
    pub const fn added_later(self) -> Self {
        Self { is_later: true, ..self }
    }

    /// Has `check` pass each edit that changes this column. Stored tables are not held to it.
    pub const fn checked(self, check: EditCheck) -> Self {
        Self { edit_check: Some(check), ..self }
    }

    /// Checks that `text` is as [`Cell::clean`] would store it.
    fn check(&self, text: &str) -> Result<(), SettingError> {
        let fault = match self.cell.clean(text) {
            Ok(clean) if clean == text => return Ok(()),
            Ok(_) => SettingError::NotPlain,
            Err(fault) => fault,
        };
        Err(SettingError::Cell { column: self.name, fault: Box::new(fault) })
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Cell {
    Text,
    /// Names a row, in the first column of a table that does not grow; the group cannot change it.
    Label,
    Number(i32, i32),
    NumberOrBlank(i32, i32),
    Choice(&'static [&'static str]),
}

impl Cell {
    /// Checks what was typed, and gives it in the form that is stored.
    pub fn clean(self, text: &str) -> Result<String, SettingError> {
        match self {
            Self::Text | Self::Label if text.chars().count() > CELL_CHARACTERS => {
                Err(SettingError::TooLong)
            }
            Self::Text | Self::Label => Ok(text.into()),
            Self::NumberOrBlank(..) if text.trim().is_empty() => Ok(String::new()),
            Self::Number(min, max) | Self::NumberOrBlank(min, max) => {
                let number = typed::whole_number(text).ok_or(SettingError::NotANumber)?;
                Ok(check_range(number, min, max)?.to_string())
            }
            Self::Choice(options) => {
                let found = options.iter().find(|option| same_name(option, text));
                found.map(|&option| option.into()).ok_or(SettingError::NotAnOption(options))
            }
        }
    }

    /// What a new row starts with.
    pub fn blank(self) -> String {
        match self {
            Self::Number(min, max) => 0.clamp(min, max).to_string(),
            Self::Choice(options) => options[0].into(),
            _ => String::new(),
        }
    }
}

impl Ruling {
    pub fn default_setting(&self) -> Setting {
        match self.form {
            Form::Choice(_) => Setting::Number(0),
            Form::Number { default, .. } => Setting::Number(default),
            Form::Text { default, .. } => Setting::Text(default.into()),
            Form::Table { rows, .. } => Setting::Rows(
                rows.lines()
                    .map(|row| row.split('|').map(|cell| cell.trim().into()).collect())
                    .collect(),
            ),
        }
    }

    /// Checks a setting from a link or file as the page would check it when typed.
    pub fn check(&self, setting: &Setting) -> Result<(), SettingError> {
        match (&self.form, setting) {
            (Form::Choice(options), Setting::Number(index)) => {
                Ok(check_range(*index, 0, options.len() as i32 - 1).map(drop)?)
            }
            (Form::Number { min, max, .. }, Setting::Number(number)) => {
                Ok(check_range(*number, *min, *max).map(drop)?)
            }
            (Form::Text { check, .. }, Setting::Text(text)) => {
                Cell::Text.clean(text).and_then(|text| check(&text))
            }
            (Form::Table { columns, rows: default, grows }, Setting::Rows(rows)) => {
                let fits = if *grows {
                    rows.len() <= TABLE_ROWS
                } else {
                    rows.len() == default.lines().count()
                };
                let is_whole = |row: &Vec<String>| {
                    let lacking = columns.get(row.len()..);
                    lacking.is_some_and(|lacking| lacking.iter().all(|column| column.is_later))
                };
                if !fits || !rows.iter().all(is_whole) {
                    return Err(SettingError::WrongSize);
                }
                if self.labels().any(|label| !rows.iter().any(|row| row[0] == label)) {
                    return Err(SettingError::RowRenamed);
                }
                for row in rows {
                    for (cell, column) in row.iter().zip(*columns) {
                        column.check(cell)?;
                    }
                }
                Ok(())
            }
            _ => Err(SettingError::WrongKind),
        }
    }

    /// The names of its rows, if it is a table that names them.
    fn labels(&self) -> impl Iterator<Item = &'static str> {
        let rows =
            if let Form::Table { columns: [Column { cell: Cell::Label, .. }, ..], rows, .. } =
                self.form
            {
                rows
            } else {
                ""
            };
        rows.lines().filter_map(|row| row.split('|').next()).map(str::trim)
    }

    /// Puts named rows, which a file may give in any order, in the default's.
    pub(super) fn order(&self, setting: &mut Setting) {
        let Setting::Rows(rows) = setting else { return };
        for (place, label) in self.labels().enumerate() {
            if let Some(later) = rows.iter().skip(place).position(|row| row[0] == label) {
                rows.swap(place, place + later);
            }
        }
    }

    /// A setting in a few words.
    pub fn written(&self, setting: &Setting) -> String {
        match (&self.form, setting) {
            (Form::Choice(options), Setting::Number(index)) => {
                options.get(*index as usize).copied().unwrap_or("").into()
            }
            (_, Setting::Number(number)) => words::number(*number),
            (_, Setting::Text(text)) => text.clone(),
            (_, Setting::Rows(rows)) => words::count(rows.len() as i32, "row"),
        }
    }
}

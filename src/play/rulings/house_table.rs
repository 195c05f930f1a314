//! Reading and editing a house table a row at a time.
//!
//! An edit that would do nothing is refused. Only edits are held to this: a stored table opens
//! whatever rows it has.

use std::collections::BTreeSet;

use super::{Cell, Column, Form, HouseRules, Row, Ruling, Setting, SettingError, TABLE_ROWS};
use crate::dice::typed;
use crate::play::values::words;

/// Why a table is not changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TableError {
    #[error(transparent)]
    Cell(#[from] SettingError),
    #[error("The table already has a row for {0}, and only one can count.")]
    Repeated(String),
    #[error("A row counts only once it has its {0}.")]
    Unnamed(&'static str),
    #[error("Give the new row its {0} before you add another.")]
    NewRowUnnamed(&'static str),
    #[error("The table already has a row for every {0}. Change that row instead.")]
    Complete(&'static str),
    /// The explanation from a column's own [check](Column::checked).
    #[error("{0}")]
    Idle(String),
    #[error("A table holds at most {TABLE_ROWS} rows. Remove some first.")]
    Full,
    #[error("This table’s rows can be changed, but not added or removed.")]
    Fixed,
    #[error("That row is no longer in the table.")]
    RowGone,
}

/// A row as an edit would leave it, for a column's own [check](Column::checked).
pub struct EditedRow<'a> {
    pub row: Row<'a>,
    /// The rest of its table.
    pub others: Vec<Row<'a>>,
    pub rules: &'a HouseRules,
}

fn key_letters(text: &str) -> impl Iterator<Item = char> {
    typed::folded_letters(text).filter(|letter| *letter != ' ')
}

impl Ruling {
    /// Empty unless it is a table.
    pub fn columns(&self) -> &'static [Column] {
        if let Form::Table { columns, .. } = self.form { columns } else { &[] }
    }

    /// Whether it is a table whose rows can be added and removed.
    pub fn grows(&self) -> bool {
        matches!(self.form, Form::Table { grows: true, .. })
    }

    /// `row`, with a blank cell for each column that was added after it was stored.
    pub fn filled(&self, row: &[String]) -> Vec<String> {
        let lacking = self.columns().iter().skip(row.len()).map(|column| column.cell.blank());
        row.iter().cloned().chain(lacking).collect()
    }

    /// What a row is called: its first cell, after the column's name if that is a bare number.
    pub fn row_title(&self, row: &[String]) -> String {
        match self.columns().first().zip(row.first()) {
            Some((
                Column { name, cell: Cell::Number(..) | Cell::NumberOrBlank(..), .. },
                number,
            )) => {
                format!("{name} {}", words::name_or(number, "none"))
            }
            first => words::name_or(first.map_or("", |(_, text)| text), "New row").into(),
        }
    }

    /// A row's other cells, each after its column's name: "Mana lost: 5 · Fatigue lost: 0".
    pub fn row_summary(&self, row: &[String]) -> String {
        let cells = self.columns().iter().zip(row).skip(1).filter(|(_, text)| !text.is_empty());
        let cells: Vec<_> =
            cells.map(|(column, text)| format!("{}: {text}", column.name)).collect();
        cells.join(" · ")
    }

    fn default_rows(&self) -> Vec<Vec<String>> {
        if let Setting::Rows(rows) = self.default_setting() { rows } else { Vec::new() }
    }

    fn key_cells<'a>(&self, row: &'a [String]) -> impl Iterator<Item = (&Column, &'a String)> {
        self.columns().iter().zip(row).filter(|(column, _)| column.is_key)
    }

    /// What tells a row from the others: its key cells, whatever their letter case or spacing.
    /// `None` if the table has no key.
    fn key_of(&self, row: &[String]) -> Option<String> {
        let cells = self.key_cells(row).map(|(_, text)| key_letters(text).collect::<String>());
        cells.reduce(|key, cell| key + "\n" + &cell)
    }

    /// Whether two rows have one [key](Ruling::key_of). It is asked of every row in a table, so it
    /// copies nothing and stops at the first letter that differs.
    fn share_a_key(&self, one: &[String], other: &[String]) -> bool {
        let mut cells = self.key_cells(one).zip(self.key_cells(other)).peekable();
        cells.peek().is_some()
            && cells.all(|((_, one), (_, other))| key_letters(one).eq(key_letters(other)))
    }

    /// Refuses `row` if it lacks its key, or shares it with one of the `others`.
    fn check_key(&self, row: &[String], others: &[Vec<String>]) -> Result<(), TableError> {
        if let Some((column, _)) = self.key_cells(row).find(|(_, text)| text.trim().is_empty()) {
            return Err(TableError::Unnamed(column.name));
        }
        if !others.iter().any(|other| self.share_a_key(row, other)) {
            return Ok(());
        }
        let written = self.key_cells(row).map(|(column, text)| match column.cell {
            Cell::Number(..) => format!("{} {text}", column.name),
            _ => text.trim().into(),
        });
        Err(TableError::Repeated(format!("“{}”", written.collect::<Vec<_>>().join(", "))))
    }

    /// A blank row, with the first key that none of `rows` has.
    fn new_row(&self, rows: &[Vec<String>]) -> Result<Vec<String>, TableError> {
        let columns = self.columns();
        let mut row: Vec<String> = columns.iter().map(|column| column.cell.blank()).collect();
        let Some(place) = columns.iter().position(|column| column.is_key) else { return Ok(row) };
        let Column { name, cell, .. } = columns[place];
        let keys: Vec<String> = match cell {
            Cell::Number(min, max) => {
                (0.clamp(min, max)..=max).take(rows.len() + 1).map(|key| key.to_string()).collect()
            }
            Cell::Choice(options) => options.iter().map(|&option| option.into()).collect(),
            _ if rows.iter().any(|row| row[place].trim().is_empty()) => {
                return Err(TableError::NewRowUnnamed(name));
            }
            _ => return Ok(row),
        };
        let taken: BTreeSet<_> = rows.iter().filter_map(|row| self.key_of(row)).collect();
        for key in keys {
            row[place] = key;
            if self.key_of(&row).is_some_and(|key| !taken.contains(&key)) {
                return Ok(row);
            }
        }
        Err(TableError::Complete(name))
    }
}

impl HouseRules {
    /// Reads a table's rows, without copying those that the group has set.
    pub fn with_rows<R>(&self, table: &Ruling, read: impl FnOnce(&[Vec<String>]) -> R) -> R {
        if self.departs(table) { read(self.own_rows(table)) } else { read(&table.default_rows()) }
    }

    /// Each row as one [`typed::folded`] line, to search in.
    pub fn searchable_rows(&self, table: &Ruling) -> Vec<String> {
        self.with_rows(table, |rows| rows.iter().map(|row| typed::folded(&row.join(" "))).collect())
    }

    /// Whether a stored row has the key of another, so that only one of them counts.
    pub fn is_repeated(&self, table: &Ruling, row: usize) -> bool {
        self.with_rows(table, |rows| {
            let Some(row) = rows.get(row) else { return false };
            rows.iter().filter(|other| table.share_a_key(row, other)).count() > 1
        })
    }

    /// As [`HouseRules::set_row`], for one cell.
    pub fn set_cell(
        &mut self,
        table: &Ruling,
        row: usize,
        column: usize,
        text: &str,
    ) -> Result<(), TableError> {
        let cells = self.with_rows(table, |rows| rows.get(row).map(|row| table.filled(row)));
        let mut cells = cells.ok_or(TableError::RowGone)?;
        *cells.get_mut(column).ok_or(SettingError::WrongSize)? = text.into();
        self.set_row(table, row, &cells)
    }

    /// Stores `cells` as [`Cell::clean`] gives them, unless the row would then not count.
    pub fn set_row(
        &mut self,
        table: &Ruling,
        row: usize,
        cells: &[String],
    ) -> Result<(), TableError> {
        let (columns, mut rows) = (table.columns(), self.with_rows(table, <[_]>::to_vec));
        if row >= rows.len() {
            return Err(TableError::RowGone);
        } else if cells.len() != columns.len() {
            return Err(SettingError::WrongSize.into());
        }
        let old = table.filled(&rows.remove(row));
        let clean = |((column, text), old): ((&Column, &String), &String)| {
            let clean = match column.cell {
                Cell::Label if text != old => Err(SettingError::RowRenamed),
                cell => cell.clean(text),
            };
            clean.map_err(|fault| SettingError::Cell { column: column.name, fault: fault.into() })
        };
        let new = columns.iter().zip(cells).zip(&old).map(clean).collect::<Result<Vec<_>, _>>()?;
        table.check_key(&new, &rows)?;
        for (index, column) in columns.iter().enumerate() {
            if let Some(check) = column.edit_check.filter(|_| new[index] != old[index]) {
                let others = rows.iter().map(|other| Row::of(other)).collect();
                let edited = EditedRow { row: Row::of(&new), others, rules: self };
                check(&edited).map_err(TableError::Idle)?;
            }
        }
        rows.insert(row, new);
        self.set(table, Setting::Rows(rows));
        Ok(())
    }

    /// Appends a blank row.
    pub fn add_row(&mut self, table: &Ruling) -> Result<(), TableError> {
        let mut rows = self.rows_to_resize(table)?;
        if rows.len() >= TABLE_ROWS {
            return Err(TableError::Full);
        }
        rows.push(table.new_row(&rows)?);
        self.set(table, Setting::Rows(rows));
        Ok(())
    }

    pub fn remove_row(&mut self, table: &Ruling, row: usize) -> Result<(), TableError> {
        let mut rows = self.rows_to_resize(table)?;
        if row >= rows.len() {
            return Err(TableError::RowGone);
        }
        rows.remove(row);
        self.set(table, Setting::Rows(rows));
        Ok(())
    }

    fn rows_to_resize(&self, table: &Ruling) -> Result<Vec<Vec<String>>, TableError> {
        table.grows().then(|| self.with_rows(table, <[_]>::to_vec)).ok_or(TableError::Fixed)
    }
}

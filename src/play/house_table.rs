//! Reading and editing a house table a row at a time. A row that is not there is left alone.

use super::{Cell, Column, Form, HouseRules, Ruling, Setting, SettingError, TABLE_ROWS, words};
use crate::dice::typed;

impl Ruling {
    /// Empty unless it is a table.
    pub fn columns(&self) -> &'static [Column] {
        if let Form::Table { columns, .. } = self.form { columns } else { &[] }
    }

    /// Whether it is a table whose rows can be added and removed.
    pub fn grows(&self) -> bool {
        matches!(self.form, Form::Table { grows: true, .. })
    }

    /// What a row is called: its first cell, after the column's name if that is a bare number.
    pub fn row_title(&self, row: &[String]) -> String {
        match self.columns().first().zip(row.first()) {
            Some((Column { name, cell: Cell::Number(..) | Cell::NumberOrBlank(..) }, number)) => {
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

    /// Stores `text` as [`Cell::clean`] gives it.
    pub fn set_cell(
        &mut self,
        table: &Ruling,
        row: usize,
        column: usize,
        text: &str,
    ) -> Result<(), SettingError> {
        let Column { name, cell } = table.columns().get(column).ok_or(SettingError::WrongSize)?;
        let clean = match cell {
            Cell::Label => Err(SettingError::RowRenamed),
            cell => cell.clean(text),
        };
        let clean =
            clean.map_err(|fault| SettingError::Cell { column: name, fault: Box::new(fault) })?;
        self.edit_rows(table, |rows| _ = rows.get_mut(row).map(|cells| cells[column] = clean));
        Ok(())
    }

    /// Appends a blank row, if the table grows and is not full.
    pub fn add_row(&mut self, table: &Ruling) {
        self.edit_rows(table, |rows| {
            if table.grows() && rows.len() < TABLE_ROWS {
                rows.push(table.columns().iter().map(|column| column.cell.blank()).collect());
            }
        });
    }

    pub fn remove_row(&mut self, table: &Ruling, row: usize) {
        self.edit_rows(table, |rows| {
            if table.grows() && row < rows.len() {
                rows.remove(row);
            }
        });
    }

    fn edit_rows(&mut self, table: &Ruling, edit: impl FnOnce(&mut Vec<Vec<String>>)) {
        if let Setting::Rows(mut rows) = self.setting(table) {
            edit(&mut rows);
            self.set(table, Setting::Rows(rows));
        }
    }
}

//! How two sets of house rules differ, in words.

use super::{Column, Form, HouseRules, Ruling, Setting};
use crate::play::values::words;

impl HouseRules {
    /// What would change in going from these rules to `other`, a line for each ruling or table row.
    pub fn differences(&self, other: &Self, rulings: &[&Ruling]) -> Vec<String> {
        let mut lines = Vec::new();
        for ruling in rulings.iter().filter(|ruling| self.changed(ruling) != other.changed(ruling))
        {
            match (self.setting(ruling), other.setting(ruling), &ruling.form) {
                (Setting::Rows(old), Setting::Rows(new), Form::Table { columns, .. }) => {
                    lines.extend(of_table(ruling.name, columns, &old, &new));
                }
                (old, new, _) => words::note_change(
                    &mut lines,
                    ruling.name,
                    &ruling.written(&old),
                    &ruling.written(&new),
                ),
            }
        }
        lines
    }
}

/// Rows that begin with the same cell are taken to be one row, changed.
fn of_table(
    name: &str,
    columns: &[Column],
    old: &[Vec<String>],
    new: &[Vec<String>],
) -> Vec<String> {
    let mut lost: Vec<&Vec<String>> = old.iter().filter(|row| !new.contains(row)).collect();
    let mut lines = Vec::new();
    for row in new.iter().filter(|row| !old.contains(row)) {
        let before = lost.iter().position(|lost| lost[0] == row[0]).map(|place| lost.remove(place));
        let mut cells = String::new();
        for (index, Column { name: column, cell: kind, .. }) in columns.iter().enumerate().skip(1) {
            let cell = words::name_or(&row[index], "none");
            let written = match before.map(|before| &before[index]) {
                Some(was) if *was != row[index] => {
                    format!("{column} {} → {cell}", words::name_or(was, "none"))
                }
                None if index == 1 || !(row[index].is_empty() || row[index] == kind.blank()) => {
                    format!("{column} {cell}")
                }
                _ => continue,
            };
            words::append(&mut cells, ", ", &written);
        }
        lines.push(format!(
            "{name}{} {}: {cells}",
            if before.is_some() { "," } else { " gains" },
            row[0]
        ));
    }
    lines.extend(lost.iter().map(|row| format!("{name} loses {}", row[0])));
    if lines.is_empty() {
        lines.push(format!("{name}: the same rows in another order"));
    }
    lines
}

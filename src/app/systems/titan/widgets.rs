//! The widgets that Titan Magic's pages share.

use spellwright::play::{HouseRules, Int, Ruling};

use crate::app::widgets::{Options, Style, Ui};

/// A drop-down list of a house table's rows, each with its second column in that `unit`.
pub fn pick_row(
    ui: &mut Ui<'_>,
    label: &str,
    rules: &HouseRules,
    table: &Ruling,
    row: &mut Int<0, 4>,
    unit: &str,
) {
    let rows = rules.rows(table);
    let names: Vec<&str> = rows.iter().map(|row| row.text(0)).collect();
    let detail = |row: usize| match rows[row].number(1) {
        0 => String::new(),
        figure => format!("{figure} {unit}"),
    };
    if let Some(chosen) =
        ui.pick(label, Options { names: &names, detail: &detail }, row.get() as usize, false)
    {
        row.set(chosen as i32);
    }
}

/// A section of `count` cards, if there are any. Returns the position of one whose `remove` button
/// was pressed.
pub fn cards(
    ui: &mut Ui<'_>,
    title: &str,
    count: usize,
    remove: &str,
    content: &mut dyn FnMut(&mut Ui<'_>, usize),
) -> Option<usize> {
    let mut removed = None;
    if count > 0 {
        ui.section(title, |ui| {
            for index in 0..count {
                // Named for the count too, so that a figure typed on a card that is removed does
                // not pass to the next.
                ui.card(&format!("{index} of {count}"), |ui| {
                    content(ui, index);
                    if ui.button_as(Style::Danger, remove, "") {
                        removed = Some(index);
                    }
                });
            }
        });
    }
    removed
}

/// A result from a house table, marked as one.
pub fn from_table(ui: &mut Ui<'_>, result: &str, rules: &HouseRules, table: &Ruling) {
    ui.marked("", result, table.name, rules.origin(table));
}

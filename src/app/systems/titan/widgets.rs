//! The widgets that Titan Magic's pages share.

use spellwright::play::{HouseRules, Int, ItemId, List, Ruling};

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

/// A section with a card for each of `items`, if there are any. Returns the id of one whose
/// `remove` button was pressed.
pub fn cards<T, const MAX: usize>(
    ui: &mut Ui<'_>,
    title: &str,
    items: &mut List<T, MAX>,
    remove: &str,
    mut content: impl FnMut(&mut Ui<'_>, ItemId, &mut T),
) -> Option<ItemId> {
    let mut removed = None;
    if !items.is_empty() {
        ui.section(title, |ui| {
            for (id, item) in items.with_ids_mut() {
                ui.card(&id.to_string(), |ui| {
                    content(ui, id, item);
                    if ui.button_as(Style::Danger, remove, "") {
                        removed = Some(id);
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

//! The editor for one ruling or house table, driven by its declaration.

use spellwright::dice::typed;
use spellwright::play::{
    CELL_CHARACTERS, Cell, Choice, Column, Form, HouseRules, Ruling, Setting, SettingError,
    TABLE_ROWS, words,
};

use crate::app::widgets::{Bounds, Options, Style, Ui};

/// A table longer than this gets a search field.
const SHORT_TABLE: usize = 25;

pub struct Edit {
    pub setting: Setting,
    /// What to say if the edit throws away something that the user typed.
    pub loss: Option<String>,
}

pub fn show(ui: &mut Ui<'_>, ruling: &Ruling, rules: &HouseRules) -> Option<Edit> {
    let changed = rules.departs(ruling);
    ui.card(ruling.key, |ui| {
        ui.open("h2", "ruling");
        ui.words(ruling.name);
        ui.leaf("span", "badge", rules.origin(ruling).source.name()).flag("data-changed", changed);
        ui.close();
        ui.note(ruling.reason);
        let mut loss = None;
        let mut setting = match ruling.form {
            Form::Choice(names) => {
                let chosen = ui.radios(
                    ruling.name,
                    Options::plain(names),
                    Some(rules.number(ruling) as usize),
                );
                chosen.map(|index| Setting::Number(index as i32))
            }
            Form::Number { min, max, .. } => ui
                .figure(ruling.name, Some(rules.number(ruling)), Bounds { min, max, blank: None })
                .flatten()
                .map(Setting::Number),
            Form::Text { check, .. } => {
                checked_text(ui, ruling.name, rules.text(ruling), check).map(Setting::Text)
            }
            Form::Table { columns, grows, .. } => {
                let mut edited = None;
                ui.fold("Edit the table", "", |ui| {
                    if let Setting::Rows(mut rows) = rules.setting(ruling) {
                        edited = table(ui, columns, &mut rows, grows, &mut loss)
                            .then_some(Setting::Rows(rows));
                    }
                });
                edited
            }
        };
        ui.group("default", |ui| {
            let default = match ruling.form {
                Form::Table { rows, .. } => words::count(rows.lines().count() as i32, "row"),
                _ => ruling.written(&ruling.default_setting()),
            };
            ui.note(&format!("Default ({}): {default}", ruling.source.name()));
            if changed && ui.button_as(Style::Quiet, "Reset", "") {
                (setting, loss) =
                    (Some(ruling.default_setting()), Some(format!("Reset {}.", ruling.name)));
                ui.remember("typed", "");
                ui.forget_typing();
            }
        });
        setting.map(|setting| Edit { setting, loss })
    })
}

/// Text that is saved only while it passes `check`; until then it is kept on the page with the
/// reason.
fn checked_text(
    ui: &mut Ui<'_>,
    label: &str,
    saved: &str,
    check: fn(&str) -> Result<(), SettingError>,
) -> Option<String> {
    let kept = ui.recall("typed");
    let text = kept.strip_prefix('=').unwrap_or(saved);
    let typed = ui.entry("field text code", label, text, "", CELL_CHARACTERS);
    let fault = check(typed.as_deref().unwrap_or(text)).err();
    if let Some(typed) = &typed {
        ui.remember("typed", &if fault.is_some() { format!("={typed}") } else { String::new() });
    }
    fault.inspect(|fault| ui.alert(&fault.to_string())).map_or(typed, |_| None)
}

/// Says whether `rows` changed.
fn table(
    ui: &mut Ui<'_>,
    columns: &[Column],
    rows: &mut Vec<Vec<String>>,
    grows: bool,
    loss: &mut Option<String>,
) -> bool {
    let search = if rows.len() > SHORT_TABLE {
        typed::folded(&ui.scratch_text("Find a row", ""))
    } else {
        String::new()
    };
    let found: Vec<usize> = (0..rows.len())
        .filter(|&index| {
            search.is_empty() || typed::folded(&rows[index].join(" ")).contains(&search)
        })
        .collect();
    let (mut changed, mut removed) = (false, None);
    for &index in &found[..ui.shown(found.len())] {
        let row = &mut rows[index];
        let (title, hint) = (words::name_or(&row[0], "New row").to_string(), row[1..].join(" · "));
        let mut cells = |ui: &mut Ui<'_>| {
            for (cell, column) in row.iter_mut().zip(columns) {
                changed |= edit_cell(ui, column, cell);
            }
        };
        if !grows {
            ui.fold(&title, &hint, cells);
        } else if ui.item(index, &title, &hint, &mut cells) {
            (removed, *loss) = (Some(index), Some(format!("Removed {title}.")));
        }
    }
    ui.more(found.len());
    if grows && rows.len() < TABLE_ROWS && ui.button("Add a row") {
        ui.open_item(rows.len());
        rows.push(columns.iter().map(|column| column.cell.blank()).collect());
        ui.remember("Find a row", "");
        ui.remember("shown", &rows.len().to_string());
        return true;
    }
    removed.map(|index| rows.remove(index)).is_some() || changed
}

fn edit_cell(ui: &mut Ui<'_>, &Column { name, cell: kind }: &Column, cell: &mut String) -> bool {
    let typed = match kind {
        Cell::Label => None,
        Cell::Text => ui.entry("field text", name, cell, "", CELL_CHARACTERS),
        Cell::Number(min, max) | Cell::NumberOrBlank(min, max) => {
            let blank = matches!(kind, Cell::NumberOrBlank(..)).then_some("none");
            let number = ui.figure(name, cell.parse().ok(), Bounds { min, max, blank });
            number.map(|number| number.map(|number| number.to_string()).unwrap_or_default())
        }
        Cell::Choice(names) => {
            let chosen = names.iter().position(|name| name == cell).unwrap_or(0);
            ui.pick(name, Options::plain(names), chosen, false).map(|index| names[index].into())
        }
    };
    typed.and_then(|typed| kind.clean(&typed).ok()).map(|typed| *cell = typed).is_some()
}

//! The sub-elements of a spell, picked a magic at a time.

use spellwright::play::Choice;
use spellwright::systems::rip::{Part, palette};

use super::Table;
use crate::app::widgets::{Chip, Options, Style, Ui};

const SHOWN: &str = "magic shown";

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let caster = &*table.caster;
    let design = &mut table.spell.design;
    let shelves = palette::shelves(caster, table.rules);
    let names: Vec<&str> = shelves.iter().map(|shelf| shelf.name).collect();
    let recalled = ui.recall(SHOWN).parse().ok().filter(|&row| row < shelves.len());
    let shown = recalled.unwrap_or_else(|| palette::opening(&shelves, design));
    let level = |row: usize| shelves[row].level(caster).to_string();
    ui.open("div", "magics");
    if let Some(row) = ui.radios("Magic", Options { names: &names, detail: &level }, Some(shown)) {
        ui.remember(SHOWN, &row.to_string());
    }
    ui.close();

    let count = design.parts.len();
    ui.chips("Sub-elements", |ui| {
        for part in shelves[shown].parts(table.rules) {
            let used = design.parts.contains(&part);
            let state = if used || caster.can_use(&part) { Chip::of(used) } else { Chip::Faint };
            if ui.toggle(part.name(), &part.needs().level.to_string(), state) {
                table.desk.attempt(design.toggle_part(part));
            }
        }
        if ui.button_as(Style::Chip, "Your own", "") {
            table.desk.attempt(design.parts.add(shelves[shown].blank()));
        }
    });
    ui.scope("parts", |ui| {
        if matches!(design.parts.get(count), Some(Part::Custom(added)) if added.name.is_empty()) {
            ui.open_item(count);
        }
        let mut removed = None;
        for (index, (id, part)) in design.parts.with_ids_mut().enumerate() {
            let title = part.name().to_string();
            if ui.item(index, &title, &part.rank(), &mut |ui| edit(ui, part)) {
                removed = Some(id);
            }
        }
        if let Some(id) = removed {
            design.remove_part(id);
        }
    });
    // The first sub-element picks the magic that is shown, which must not jump as sub-elements come
    // and go.
    if design.parts.len() != count {
        ui.remember(SHOWN, &shown.to_string());
    }
}

fn edit(ui: &mut Ui<'_>, part: &mut Part) {
    match part {
        Part::Known(known) => {
            ui.note(&format!("It can {}.", known.row().does));
            ui.origin(known.name(), known.origin());
        }
        Part::Custom(custom) => {
            ui.text("Name", &mut custom.name);
            ui.number("Level", &mut custom.level);
        }
    }
}

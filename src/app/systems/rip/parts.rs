//! The sub-elements of a spell, picked a magic at a time.

use spellwright::dice::typed::same_name;
use spellwright::play::Choice;
use spellwright::systems::rip::rulings::SUB_ELEMENTS;
use spellwright::systems::rip::tables::{Magic, SubElement};
use spellwright::systems::rip::{Custom, Part};

use super::Table;
use crate::app::widgets::{Chip, Options, Style, Ui};

const SHOWN: &str = "magic shown";

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let (caster, parts) = (&*table.caster, &mut table.spell.design.parts);
    let house = table.rules.rows(&SUB_ELEMENTS);
    let mut magics = Magic::NAMES.to_vec();
    let talents = caster.talents.iter().map(|talent| &*talent.name);
    for magic in talents.chain(house.iter().map(|row| row.text(1))) {
        if magics.len() < 40
            && !magic.is_empty()
            && !magics.iter().any(|listed| same_name(listed, magic))
        {
            magics.push(magic);
        }
    }
    let blank = |row: usize| {
        let talent = row.checked_sub(Magic::ALL.len()).and_then(|_| {
            caster.talents.iter().find(|talent| same_name(&talent.name, magics[row]))
        });
        Custom {
            magic: magics[row].into(),
            innate: talent.is_some_and(|talent| talent.innate),
            ..Custom::default()
        }
    };
    let first =
        parts.first().and_then(|part| magics.iter().position(|magic| *magic == part.needs().0));
    let shown =
        ui.recall(SHOWN).parse().ok().filter(|&row| row < magics.len()).or(first).unwrap_or(0);
    let level = |row: usize| caster.level_for(&Part::Custom(blank(row))).to_string();
    ui.open("div", "magics");
    if let Some(row) = ui.radios("Magic", Options { names: &magics, detail: &level }, Some(shown)) {
        ui.remember(SHOWN, &row.to_string());
    }
    ui.close();

    let known = SubElement::ALL.iter().filter(|known| known.row().0.index() == shown);
    let mut offered: Vec<Part> = known.map(|&known| Part::Known(known)).collect();
    for row in house.iter().filter(|row| same_name(row.text(1), magics[shown])).take(60) {
        offered.push(Part::Custom(Custom {
            name: row.text(0).into(),
            level: row.number(2).into(),
            ..blank(shown)
        }));
    }
    let (mut added, count) = (None, parts.len());
    ui.chips("Sub-elements", |ui| {
        for part in offered {
            let used = parts.contains(&part);
            let state = if used || caster.can_use(&part) { Chip::of(used) } else { Chip::Faint };
            if ui.toggle(part.name(), &part.needs().1.to_string(), state) {
                parts.retain(|other| *other != part);
                added = Some(part).filter(|_| !used);
            }
        }
        if ui.button_as(Style::Chip, "Your own", "") {
            added = Some(Part::Custom(blank(shown)));
        }
    });
    ui.scope("parts", |ui| {
        if let Some(part) = added {
            if matches!(&part, Part::Custom(custom) if custom.name.is_empty()) {
                ui.open_item(parts.len());
            }
            table.desk.attempt(parts.add(part));
        }
        ui.list(parts, |part| (part.name().into(), part.rank()), edit);
    });
    // The first sub-element picks the magic that is shown, which must not jump as sub-elements come
    // and go.
    if parts.len() != count {
        ui.remember(SHOWN, &shown.to_string());
    }
}

fn edit(ui: &mut Ui<'_>, part: &mut Part) {
    match part {
        Part::Known(known) => {
            ui.note(&format!("It can {}.", known.row().2));
            ui.origin(known.name(), known.origin());
        }
        Part::Custom(custom) => {
            ui.text("Name", &mut custom.name);
            ui.number("Level", &mut custom.level);
        }
    }
}

//! A caster's sheet: Attributes, runes and learned spells.

use spellwright::play::{Choice, spell_title};
use spellwright::systems::SystemId;
use spellwright::systems::leyline::runes::{self, RuneKind};
use spellwright::systems::leyline::{Attribute, Skill};

use super::Table;
use crate::app::route::Page;
use crate::app::widgets::Ui;

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    ui.section("Attributes", |ui| attributes(ui, table));
    if table.caster.sheet.is_adept() {
        for (kind, title) in [(RuneKind::Command, "Commands"), (RuneKind::Domain, "Domains")] {
            ui.section(title, |ui| rune_steps(ui, table, kind));
        }
    }
    ui.section("Learned spells", |ui| {
        let spells = &mut table.caster.sheet.spells;
        let title =
            |skill: &Skill| (spell_title(&skill.name).into(), format!("Step {}", skill.step.get()));
        ui.list(&mut spells.0, title, |ui, skill| {
            ui.text("Name", &mut skill.name);
            ui.number("Step", &mut skill.step);
        });
        if ui.button("Learn a spell") {
            let skill = spells.starter(table.spell.title());
            table.desk.attempt(ui.add_item(&mut spells.0, skill));
        }
    });
}

fn attributes(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let sheet = &mut table.caster.sheet;
    ui.open("div", "joined");
    ui.number("Magic Attribute", &mut sheet.magic);
    for &attribute in Attribute::ALL {
        ui.number(attribute.name(), &mut sheet.attributes[attribute]);
    }
    ui.close();
    let spent = sheet.steps_spent();
    ui.note(&format!(
        "{spent} Steps in all. Magic comes out of the same budget; with none, you are not an Adept."
    ));
    match sheet.magic_cap(table.rules) {
        Some(cap) if sheet.is_over_cap(table.rules) => ui.callout(&format!(
            "Magic cannot start or be raised above {cap}. If a Mental Attribute has fallen, you \
             are Unbalanced."
        )),
        Some(cap) => ui.note(&format!("Your Mental Attributes cap Magic at {cap}.")),
        None => {}
    }
}

fn rune_steps(ui: &mut Ui<'_>, table: &mut Table<'_>, kind: RuneKind) {
    let known = &mut table.caster.sheet.runes;
    // The spell in the builder may come from a group with other runes.
    let names = runes::listed_with(kind, table.spell.design.rune(kind), table.rules).names;
    ui.open("div", "joined");
    for name in names {
        let mut step = known.step(name);
        if ui.number(name, &mut step) {
            table.desk.attempt(known.set(name, step));
        }
    }
    ui.close();
    if kind == RuneKind::Domain {
        ui.link("Change the list of runes", &Page::HouseRules.address(SystemId::Leyline));
    }
}

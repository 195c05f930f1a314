//! A RIP caster's sheet.

use spellwright::play::{Choice, words};
use spellwright::systems::rip::tables::{Magic, Skill};
use spellwright::systems::rip::{Spell, Talent};

use super::Table;
use crate::app::widgets::Ui;

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let caster = &mut *table.caster;
    ui.section("Skills, usually 0 to 3", |ui| {
        ui.ratings(Skill::ALL, &mut caster.skills);
    });
    ui.section("Magics, usually 0 to 4", |ui| {
        ui.ratings(Magic::ALL, &mut caster.magics);
    });
    ui.section("Other magics and innate powers", |ui| {
        let title = |talent: &Talent| {
            let kind = if talent.innate { "innate" } else { "magic" };
            (
                words::name_or(&talent.name, "Unnamed").into(),
                format!("{kind} {}", talent.level.get()),
            )
        };
        ui.list(&mut caster.talents, title, |ui, talent| {
            ui.text("Name", &mut talent.name);
            ui.number("Level", &mut talent.level);
        });
        ui.open("div", "buttons");
        for (label, talent) in
            [("Add a magic", Talent::new_magic()), ("Add an innate power", Talent::new_power())]
        {
            if ui.button(label) {
                table.desk.attempt(ui.add_item(&mut caster.talents, talent));
            }
        }
        ui.close();
    });
    ui.section("Prelearned spells", |ui| {
        let title = |spell: &Spell| (spell.title().into(), String::new());
        ui.list(&mut caster.prelearned, title, |ui, spell| ui.note(&spell.design.summary()));
        ui.note("Tick Prelearned in the builder to add one. Each gives a die on its test.");
    });
}

//! A Conquest caster's sheet.

use spellwright::play::Choice;

use super::Table;
use crate::app::widgets::Ui;

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let caster = &mut *table.caster;
    let sheet = &mut caster.sheet;
    ui.section("Mana and Fatigue", |ui| {
        ui.tick("Has the Mage-gift", &mut sheet.mage_gift);
        ui.open("div", "joined");
        ui.number("Mana now", &mut caster.mana);
        ui.number("Fatigue now", &mut caster.fatigue);
        ui.number_or("Mana at creation", &mut sheet.typed_mana, "derived");
        ui.number_or("Maximum Fatigue", &mut sheet.typed_fatigue, "derived");
        ui.number("Mana gained since", &mut sheet.mana_gained);
        ui.close();
        ui.fold("Attributes", "to derive these", |ui| {
            ui.note("Clear a typed figure to derive it from these.");
            ui.number("Reasoning", &mut sheet.reasoning);
            ui.number("Willpower", &mut sheet.willpower);
            ui.number("Wyrding", &mut sheet.wyrding);
            ui.number("Intuition", &mut sheet.intuition);
            ui.number("Wyrding modifier", &mut sheet.wyrding_modifier);
            ui.number_or("Own Resistance", &mut sheet.typed_resistance, "derived");
            ui.number("Tattoos received", &mut sheet.tattoos);
        });
        for ledger in [sheet.most_mana(), sheet.most_fatigue(), sheet.resistance()] {
            ui.folded_ledger(&ledger);
        }
    });
    ui.section("Techniques", |ui| ui.ratings(Choice::ALL, &mut sheet.techniques));
    ui.section("Matrixes", |ui| ui.ratings(Choice::ALL, &mut sheet.matrixes));
    ui.section("Other skills", |ui| {
        ui.ratings(Choice::ALL, &mut sheet.crafts);
        ui.number("Attribute bonus", &mut sheet.attribute_bonus);
    });
}

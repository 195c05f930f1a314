//! Components: those in the spell, and the pouch that they come from.

use spellwright::play::{Choice, words};
use spellwright::systems::conquest::components::{Law, Rarity};
use spellwright::systems::conquest::matrix::Matrix;
use spellwright::systems::conquest::{Component, Stock};

use super::Table;
use crate::app::widgets::{Options, Style, Ui};

fn law(ui: &mut Ui<'_>, law: &mut Law) {
    ui.select("Law", law);
    ui.note(law.meaning());
}

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let design = &mut table.spell.design;
    let mut added = None;
    // They lower the cost only of a spell cast at once. A ritual takes them as objects.
    if table.casting.method.is_at_once() {
        ui.chips("Add a component", |ui| {
            for stock in table.caster.in_stock() {
                if ui.button_as(
                    Style::Chip,
                    stock.title(),
                    &format!("−{} · {} left", stock.rarity.mana(), stock.count.get()),
                ) {
                    added = Some(stock.component());
                }
            }
            if ui.button_as(Style::Chip, "Something at hand", "") {
                added = Some(Component::at_hand());
            }
        });
    }
    ui.scope("components", |ui| {
        if let Some(component) = added {
            if component.found {
                ui.open_item(design.components.len());
            }
            table.desk.attempt(design.components.add(component));
        }
        let title = |component: &Component| {
            (
                component.title().into(),
                format!("{} · {}", component.rarity.name(), component.law.name()),
            )
        };
        ui.list(&mut design.components, title, |ui, component| {
            if component.found {
                ui.text("Name", &mut component.name);
                ui.select("Rarity", &mut component.rarity);
            }
            law(ui, &mut component.law);
            ui.tick("At hand, not from the pouch", &mut component.found);
        });
    });
    if !design.components.is_empty() && ui.button_as(Style::Quiet, "Use no components", "") {
        design.components.clear();
    }
    if design.asks_about_harm() {
        ui.tick("The spell harms its target", &mut design.harmful);
    }
}

pub fn pouch(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    ui.section("Component pouch", |ui| {
        let pouch = &mut table.caster.pouch;
        let title = |stock: &Stock| {
            (stock.title().into(), format!("{} × {}", stock.rarity.name(), stock.count.get()))
        };
        ui.list(pouch, title, |ui, stock| {
            ui.text("Name", &mut stock.name);
            ui.number("How many", &mut stock.count);
            ui.choose("Rarity", &mut stock.rarity, &|row| words::number(-Rarity::ALL[row].mana()));
            law(ui, &mut stock.law);
            let names = [&["Any spell"], Matrix::NAMES].concat();
            let chosen = stock.matrix.map_or(0, |matrix| matrix.index() + 1);
            if let Some(chosen) = ui.pick("Suggest it for", Options::plain(&names), chosen, false) {
                stock.matrix = chosen.checked_sub(1).map(|matrix| Matrix::ALL[matrix]);
            }
        });
        if ui.button("Add to the pouch") {
            table.desk.attempt(ui.add_item(pouch, Stock::blank()));
        }
    });
}

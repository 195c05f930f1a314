//! Conquest at the table: lasting spells, the clock, rest, the pools and the pouch.

use spellwright::systems::conquest::rulings::RECOVERY;
use spellwright::systems::conquest::{Action, ROUND, USUAL_REST_HOURS};

use super::{Table, components};
use crate::app::widgets::{Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    ui.section("Lasting spells", |ui| {
        if table.caster.effects.is_empty() {
            ui.note("None. A spell with a duration appears here once it is cast.");
        }
        for (id, effect) in table.caster.effects.with_ids_mut() {
            ui.card(&id.to_string(), |ui| {
                ui.lasting(&effect.lasting, table.caster.clock);
                ui.group("inline", |ui| {
                    ui.tick("Concentrating", &mut effect.concentration);
                    if ui.button_as(Style::Danger, "End it", "") {
                        table.action = Some(Action::EndEffect { id });
                    }
                });
            });
        }
    });
    if let Some(seconds) = ui.clock(table.caster.clock, ROUND) {
        table.action = Some(Action::Wait { seconds });
    }
    ui.section("Mana and Fatigue", |ui| {
        let caster = &mut *table.caster;
        ui.number("Mana now", &mut caster.mana);
        ui.number("Fatigue now", &mut caster.fatigue);
        let hours = ui.scratch_number("Hours of rest", USUAL_REST_HOURS, 1, 9999);
        ui.group("buttons", |ui| {
            if ui.button("Rest") {
                table.action = Some(Action::Rest { hours: hours.into() });
            }
            if ui.button_as(Style::Quiet, "Refill both", "") {
                caster.refill();
            }
            ui.origin("rest", table.rules.origin(&RECOVERY));
        });
    });
    components::pouch(ui, table);
}

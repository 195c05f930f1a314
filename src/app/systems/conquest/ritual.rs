//! The ritual under way, and the rituals that the caster knows.

use spellwright::play::{MINUTE, span};
use spellwright::systems::conquest::ritual::Stage;
use spellwright::systems::conquest::{Action, Method, Spell};

use super::Table;
use crate::app::widgets::{Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let Some(ritual) = &mut table.caster.ritual else { return };
    let sheet = &table.caster.sheet;
    ui.section("Ritual under way", |ui| {
        ui.card("ritual", |ui| {
            ui.heading(&format!("{} · {} Mana", ritual.spell.title(), ritual.mana.get()));
            let current = match ritual.stage {
                Stage::Site => 0,
                Stage::Purification => 1,
                Stage::Casting(_) => 2,
                Stage::FinalCheck => 3,
            };
            ui.steps(&["Site", "Purification", "Casting", "Final check"], current);
            ui.group("figures", |ui| {
                ui.output("Stage done", &format!("{}%", ritual.done.get()), &ritual.stage_name());
                ui.output(
                    "Chance of finishing",
                    &ritual.chance(sheet, table.rules).to_string(),
                    "Chance of finishing",
                );
            });
            ui.meter(ritual.done.get(), 0, 100);
            if ritual.broken {
                ui.callout(
                    "A critical failure in the casting. The GM decides whether the ritual can go \
                     on.",
                );
            } else if ritual.stage != Stage::FinalCheck {
                ui.note(&format!(
                    "Each roll at this stage takes {}.",
                    span(i64::from(ritual.stage_minutes()) * MINUTE)
                ));
            }
            ui.group("buttons", |ui| {
                if ritual.broken {
                    if ui.button("Go on") {
                        table.action = Some(Action::ResumeRitual);
                    }
                } else {
                    for (style, label, all) in [
                        (Style::Primary, "Roll this stage", false),
                        (Style::Plain, "Roll the rest", true),
                    ] {
                        if ui.button_as(style, label, "") {
                            table.action = Some(ritual.rolling(all));
                        }
                    }
                }
                if ui.button_as(Style::Danger, "Abandon", "") {
                    table.action = Some(Action::AbandonRitual);
                }
            });
            ui.fold("Resistance and working", "", |ui| {
                super::circumstances(ui, &mut ritual.circumstances, "Resistance", "Roll modifier");
                let bonuses = ritual.bonuses(sheet, table.rules);
                ui.ledger(&bonuses.stage);
                ui.ledger(&bonuses.final_check);
            });
        });
    });
}

pub fn known(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    ui.section("Known rituals", |ui| {
        if table.caster.known_rituals.is_empty() {
            ui.note("None yet. Under Cast it as, choose Ritual, then Learn this ritual.");
        }
        let mut planned = None;
        let title = |spell: &Spell| (spell.title().into(), String::new());
        ui.list(&mut table.caster.known_rituals, title, |ui, spell| {
            ui.note(&spell.design.summary());
            if ui.button("Plan this ritual") {
                planned = Some(spell.clone());
            }
        });
        if let Some(spell) = planned {
            table.open(spell);
            table.casting.method = Method::Ritual;
        }
    });
}

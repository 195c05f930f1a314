//! Conquest's screens.

mod advice;
mod build;
mod components;
mod method;
mod ritual;
mod runes;
mod scene;
mod sheet;

use spellwright::play::{Quote, words};
use spellwright::systems::SystemId;
use spellwright::systems::conquest::{self, Action, Casting, Circumstances, Conquest, Method};

use super::Screens;
use crate::app::browser;
use crate::app::route::Page;
use crate::app::widgets::{Style, Ui};

type Table<'a> = super::Table<'a, Conquest>;

impl Screens for Conquest {
    const SIGIL: &'static str =
        "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3-1-4 0-8 2-11z";

    fn gauges(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        let caster = &*table.caster;
        let (mana, fatigue) = if ui.has_errors() {
            (0, 0)
        } else {
            conquest::outlay(caster, table.spell, table.casting, table.rules)
        };
        ui.gauge(
            "Mana",
            caster.mana.get(),
            caster.mana.get() - mana,
            caster.sheet.most_mana().total(),
        );
        ui.gauge(
            "Fatigue",
            caster.fatigue.get(),
            caster.fatigue.get() - fatigue,
            caster.sheet.most_fatigue().total(),
        );
    }

    fn build(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
        build::show(ui, table);
        components::show(ui, table);
        circumstances(ui, &mut table.casting.circumstances, "Target Resistance", "Roll modifier");
        method::show(ui, table, quote);
    }

    fn suggestions(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
        advice::suggestions(ui, table, quote);
    }

    fn charts(ui: &mut Ui<'_>, table: &mut Table<'_>, _: &Quote) {
        advice::trade_offs(ui, table);
    }

    fn cast(table: &mut Table<'_>) {
        table.action = Some(Action::cast(table.spell, table.casting));
    }

    fn played(action: &Action, casting: &mut Casting) {
        if matches!(action, Action::Cast { .. }) && casting.method != Method::Spell {
            browser::go(&Page::Scene.address(SystemId::Conquest));
        }
    }

    fn opened(casting: &mut Casting) {
        casting.afresh();
    }

    fn underway(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        if let Some(fumble) = &table.caster.fumble {
            let mut cost = String::new();
            for (amount, pool) in [(fumble.mana.get(), "Mana"), (fumble.fatigue.get(), "Fatigue")] {
                if amount != 0 {
                    words::append(&mut cost, " and ", &format!("{amount} {pool}"));
                }
            }
            let cost = words::name_or(&cost, "nothing more");
            ui.note(&format!(
                "For the GM, on {}: {} It costs {cost}.",
                fumble.spell, fumble.result
            ));
            ui.group("buttons", |ui| {
                for (label, confirmed) in [("Confirm the fumble", true), ("Let it pass", false)] {
                    if ui.button(label) {
                        table.action = Some(Action::SettleFumble { confirmed });
                    }
                }
            });
        }
        let held = table.caster.effects.iter().filter(|effect| effect.concentration);
        let held: Vec<&str> = held.map(|effect| &*effect.lasting.name).collect();
        if !held.is_empty() {
            ui.group("inline", |ui| {
                ui.note(&format!("Concentrating on {}", held.join(", ")));
                if ui.button_as(Style::Quiet, "Next round", "") {
                    table.action = Some(Action::Wait { seconds: conquest::ROUND as u32 });
                }
            });
        }
    }

    fn correct(ui: &mut Ui<'_>, action: &mut Action) -> bool {
        action
            .circumstances()
            .is_some_and(|rolled| circumstances(ui, rolled, "Resistance was", "Modifier was"))
    }

    fn scene(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        ritual::show(ui, table);
        runes::show(ui, table);
        scene::show(ui, table);
    }

    fn sheet(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        sheet::show(ui, table);
    }

    fn spells(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        ritual::known(ui, table);
    }
}

/// Fields for what bears on a roll, with those labels. Says whether either changed.
fn circumstances(
    ui: &mut Ui<'_>,
    circumstances: &mut Circumstances,
    resistance: &str,
    modifier: &str,
) -> bool {
    ui.number_or(resistance, &mut circumstances.resistance, "secret")
        | ui.number(modifier, &mut circumstances.modifier)
}

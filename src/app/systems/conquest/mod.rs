//! Conquest's screens.

mod advice;
mod build;
mod components;
mod method;
mod ritual;
mod runes;
mod scene;
mod sheet;

use spellwright::play::{Quote, System};
use spellwright::systems::SystemId;
use spellwright::systems::conquest::{
    self, Action, Casting, Circumstances, Conquest, Outlay, hooks,
};

use super::Screens;
use crate::app::browser;
use crate::app::route::Page;
use crate::app::widgets::{Style, Ui};

type Table<'a> = super::Table<'a, Conquest>;

impl Screens for Conquest {
    const SIGIL: &'static str =
        "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3-1-4 0-8 2-11z";

    fn gauges(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        let outlay = if ui.has_errors() {
            Outlay::default()
        } else {
            conquest::outlay(table.caster, table.spell, table.casting, table.rules)
        };
        for gauge in table.caster.gauges(outlay) {
            ui.gauge(gauge.name, gauge.left, gauge.after, gauge.most);
        }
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
        table.action = hooks::cast(table.caster, table.spell, table.casting, table.rules);
    }

    fn played(action: &Action, _: &mut Casting) {
        if action.begins_work() {
            browser::go(&Page::Scene.address(SystemId::Conquest));
        }
    }

    fn opened(casting: &mut Casting) {
        hooks::opened(casting);
    }

    fn underway(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        if let Some(fumble) = &table.caster.fumble {
            let cost = fumble.written_cost();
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
        let held = table.caster.concentrating_on();
        if !held.is_empty() {
            ui.group("inline", |ui| {
                ui.note(&format!("Concentrating on {}", held.join(", ")));
                if ui.button_as(Style::Quiet, "Next round", "") {
                    table.action = Some(Conquest::wait(None, table.rules));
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

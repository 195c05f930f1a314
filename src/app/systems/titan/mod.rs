//! Titan Magic's screens.

mod advice;
mod build;
mod phrase;
mod potions;
mod scene;
mod sheet;
mod styles;
mod widgets;

use spellwright::play::Quote;
use spellwright::systems::titan::{
    Action, Awaiting, Bill, Casting, Fate, Modifiers, TitanMagic, hooks,
};

use super::Screens;
use crate::app::widgets::Ui;

type Table<'a> = super::Table<'a, TitanMagic>;

impl Screens for TitanMagic {
    const SIGIL: &'static str = "M4 8V4h16v4M12 4v16M8 20h8M7 11l-3 3 3 3M17 11l3 3-3 3";

    fn gauges(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        let caster = &*table.caster;
        let left = if ui.has_errors() {
            caster.mp.get()
        } else {
            Bill::new(caster, table.spell, table.casting, table.rules).mp_left(caster)
        };
        ui.gauge("MP", caster.mp.get(), left, caster.sheet.most_mp());
    }

    fn build(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
        phrase::show(ui, table);
        build::show(ui, table, quote);
        styles::show(ui, table);
        build::circumstances(ui, table);
    }

    fn suggestions(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
        advice::suggestions(ui, table, quote);
    }

    fn charts(ui: &mut Ui<'_>, table: &mut Table<'_>, _: &Quote) {
        advice::charts(ui, table);
    }

    fn cast(table: &mut Table<'_>) {
        table.action = hooks::cast(table.caster, table.spell, table.casting, table.rules);
    }

    fn played(action: &Action, casting: &mut Casting) {
        hooks::played(action, casting);
    }

    fn opened(casting: &mut Casting) {
        hooks::opened(casting);
    }

    fn underway(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        let caster = &mut *table.caster;
        if caster.fate == Fate::Doomed {
            ui.note(
                "For the GM: the backfire table says that this caster dies. Nothing is deleted \
                 either way.",
            );
            ui.open("div", "buttons");
            for (label, dies) in [("Confirm the death", true), ("Spare them", false)] {
                if ui.button(label) {
                    caster.settle_fate(dies);
                }
            }
            ui.close();
        }
        if let Some(awaiting) = caster.awaiting() {
            ui.open("div", "inline titan-waiting");
            ui.note(match awaiting {
                Awaiting::Sealing => "A potion’s margin is yours to divide.",
                Awaiting::Birth => "A wild spell may come alive.",
            });
            ui.link("Settle it", "#/titan/scene");
            ui.close();
        }
    }

    fn correct(ui: &mut Ui<'_>, action: &mut Action) -> bool {
        let Some(Modifiers { roll, attack }) = action.modifiers() else { return false };
        ui.number("Modifier was", roll)
            | attack.is_some_and(|attack| ui.number("Attack modifier was", attack))
    }

    fn scene(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        scene::show(ui, table);
    }

    fn sheet(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        sheet::show(ui, table);
    }
}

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
use spellwright::systems::titan::{Action, Bill, Casting, Fate, TitanMagic};

use super::Screens;
use crate::app::widgets::Ui;

type Table<'a> = super::Table<'a, TitanMagic>;

impl Screens for TitanMagic {
    const SIGIL: &'static str = "M4 8V4h16v4M12 4v16M8 20h8M7 11l-3 3 3 3M17 11l3 3-3 3";

    fn gauges(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        let caster = &*table.caster;
        let outlay = if ui.has_errors() {
            0
        } else {
            Bill::new(caster, table.spell, table.casting, table.rules).outlay
        };
        ui.gauge(
            "MP",
            caster.mp.get(),
            caster.mp.get().saturating_sub(outlay),
            caster.sheet.most_mp(),
        );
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
        table.action = Some(Action::cast(table.spell, table.casting));
    }

    fn played(action: &Action, casting: &mut Casting) {
        // Each overdraft is a choice of its own.
        casting.overdraw &= !matches!(action, Action::Cast { .. });
    }

    fn opened(casting: &mut Casting) {
        let Casting { subtle, quiet, risk, no_runes, modifier, .. } = *casting;
        *casting = Casting { subtle, quiet, risk, no_runes, modifier, ..Casting::default() };
    }

    fn underway(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        let caster = &mut *table.caster;
        if caster.fate == Fate::Doomed {
            ui.note("For the GM: the backfire table says that this caster dies. Nothing is deleted either way.");
            ui.open("div", "buttons");
            for (label, fate) in [("Confirm the death", Fate::Dead), ("Spare them", Fate::Alive)] {
                if ui.button(label) {
                    caster.fate = fate;
                }
            }
            ui.close();
        }
        let fresh = caster.potions.iter().any(|potion| !potion.sealed);
        if fresh || caster.living.iter().any(|living| living.birth.is_some()) {
            ui.open("div", "inline titan-waiting");
            ui.note(if fresh {
                "A potion’s margin is yours to divide."
            } else {
                "A wild spell may come alive."
            });
            ui.link("Settle it", "#/titan/scene");
            ui.close();
        }
    }

    fn correct(ui: &mut Ui<'_>, action: &mut Action) -> bool {
        let Action::Cast { spell, casting } = action else { return false };
        ui.number("Modifier was", &mut casting.modifier)
            | (spell.design.is_hurled()
                && ui.number("Attack modifier was", &mut casting.attack_modifier))
    }

    fn scene(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        scene::show(ui, table);
    }

    fn sheet(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        sheet::show(ui, table);
    }
}

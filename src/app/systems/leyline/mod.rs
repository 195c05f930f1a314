//! The screens for Ley line runes.

mod advice;
mod build;
mod glyphs;
mod parts;
mod prompts;
mod scene;
mod sheet;

use spellwright::play::{Choice, Quote};
use spellwright::systems::leyline::{Action, Casting, Leyline, hooks};

use super::Screens;
use crate::app::widgets::Ui;

type Table<'a> = super::Table<'a, Leyline>;

/// The most tally marks that fit in the header.
const TALLY_MARKS: i32 = 10;

impl Screens for Leyline {
    const SIGIL: &'static str = "M12 22V2M5 4l7 7 7-7M3 18c6-5 12 3 18-2";

    fn gauges(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        let caster = &*table.caster;
        let imbalance = caster.imbalance(table.rules);
        reading(ui, "Exhaustion", &caster.exhaustion.get().to_string(), caster.exhaustion.get());
        if imbalance > 0 {
            reading(ui, "Imbalance", &imbalance.to_string(), 0);
        }
        reading(
            ui,
            "Local mana",
            if caster.gm_start.is_some() { "GM’s" } else { caster.mana_level.name() },
            0,
        );
    }

    fn build(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
        build::show(ui, table, quote);
    }

    fn suggestions(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
        advice::suggestions(ui, table, quote);
    }

    fn charts(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
        advice::charts(ui, table, quote);
    }

    fn cast(table: &mut Table<'_>) {
        table.action = hooks::cast(table.caster, table.spell, table.casting, table.rules);
    }

    fn is_prompting(casting: &Casting) -> bool {
        hooks::is_prompting(casting)
    }

    fn cancel_prompt(casting: &mut Casting) {
        hooks::cancel_prompt(casting);
    }

    fn opened(casting: &mut Casting) {
        hooks::opened(casting);
    }

    fn underway(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        prompts::show(ui, table);
    }

    fn correct(ui: &mut Ui<'_>, action: &mut Action) -> bool {
        prompts::correct(ui, action)
    }

    fn scene(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        scene::show(ui, table);
    }

    fn sheet(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        sheet::show(ui, table);
    }
}

/// A line of the header. It has no bar, since nothing here is a pool.
fn reading(ui: &mut Ui<'_>, name: &str, value: &str, marks: i32) {
    ui.open("div", "gauge");
    ui.leaf("span", "", name).attr("aria-hidden", "true");
    ui.open("div", "tally");
    for _ in 0..marks.min(TALLY_MARKS) {
        ui.leaf("i", "", "");
    }
    ui.close();
    ui.leaf("output", "", value).attr("aria-label", name);
    ui.close();
}

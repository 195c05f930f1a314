//! RIP's screens.

mod advice;
mod build;
mod counter;
mod parts;
mod scene;
mod sheet;
mod underway;
mod wager;

use spellwright::play::Quote;
use spellwright::systems::rip::{Action, Casting, Circumstances, Rip, Weaving, hooks};

use super::Screens;
use crate::app::widgets::{Style, Ui};

type Table<'a> = super::Table<'a, Rip>;

impl Screens for Rip {
    const SIGIL: &'static str = "M12 2l9 5v10l-9 5-9-5V7zM13 6l-4 7h6l-4 6";

    fn gauges(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        ui.open("div", "pool").flag("data-held", table.caster.pool.get() > 0);
        ui.output("Mana in the pool", &table.caster.pool.get().to_string(), "Pool");
        counter::button(ui);
        ui.close();
    }

    fn build(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
        wager::show(ui, table);
        parts::show(ui, table);
        build::show(ui, table, quote);
    }

    fn suggestions(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
        advice::suggestions(ui, table, quote);
    }

    fn charts(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
        advice::trade_offs(ui, table, quote);
    }

    fn cast(table: &mut Table<'_>) {
        table.action = hooks::cast(table.caster, table.spell, table.casting, table.rules);
    }

    fn opened(casting: &mut Casting) {
        hooks::opened(casting);
    }

    fn underway(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        underway::show(ui, table);
    }

    fn correct(ui: &mut Ui<'_>, action: &mut Action) -> bool {
        let labels = ["Hindrance was", "Components were", "Modifier was", "Target was"];
        action.circumstances().is_some_and(|rolled| circumstances(ui, rolled, labels))
    }

    fn scene(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        scene::show(ui, table);
    }

    fn sheet(ui: &mut Ui<'_>, table: &mut Table<'_>) {
        sheet::show(ui, table);
    }
}

/// A spell or ritual that awaits its test, on the builder's terms.
fn waiting(table: &Table<'_>, weaving: Option<&Weaving>) -> Option<Weaving> {
    weaving.map(|weaving| weaving.as_built(table.spell, table.casting))
}

/// Fields for what bears on a test, with those labels. Says whether any changed.
fn circumstances(ui: &mut Ui<'_>, circumstances: &mut Circumstances, labels: [&str; 4]) -> bool {
    ui.number(labels[0], &mut circumstances.hindrance)
        | ui.number(labels[1], &mut circumstances.components)
        | ui.number(labels[2], &mut circumstances.modifier)
        | ui.number(labels[3], &mut circumstances.target)
}

/// A button that plays `action`.
fn offer(ui: &mut Ui<'_>, chosen: &mut Option<Action>, label: &str, detail: &str, action: Action) {
    if ui.button_as(Style::Plain, label, detail) {
        *chosen = Some(action);
    }
}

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
use spellwright::systems::rip::{Action, Casting, Circumstances, Rip, Terms, Weaving};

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
        let countered = table.spell.design.counters();
        parts::show(ui, table);
        // Otherwise a spell that is made out of a counterspell would go on answering others.
        table.spell.design.interrupt &= !countered || table.spell.design.counters();
        build::show(ui, table, quote);
    }

    fn suggestions(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
        advice::suggestions(ui, table, quote);
    }

    fn charts(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
        advice::trade_offs(ui, table, quote);
    }

    fn cast(table: &mut Table<'_>) {
        // The thumb is already on Cast, so for the same spell it takes the second step too.
        table.action = Some(match waiting(table, table.caster.weaving.as_ref()) {
            Some(weaving) if weaving.spell == *table.spell => Action::Test(weaving.terms()),
            _ => Action::cast(table.spell, table.casting),
        });
    }

    fn opened(casting: &mut Casting) {
        *casting = casting.afresh();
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

/// A spell or ritual that awaits its test. While the builder holds it, the modifiers and GM's calls
/// made there count.
fn waiting(table: &Table<'_>, weaving: Option<&Weaving>) -> Option<Weaving> {
    let (mut weaving, spell) = (weaving?.clone(), &*table.spell);
    // A spell that is opened afresh is no ritual, so a ritual keeps its terms while the caster does
    // other things.
    let in_builder = weaving.figures.casting.ritual == table.casting.ritual;
    if in_builder && weaving.spell.id == spell.id && weaving.spell.design == spell.design {
        weaving
            .set_terms(&Terms { circumstances: table.casting.circumstances, gm: spell.gm.clone() });
    }
    Some(weaving)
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

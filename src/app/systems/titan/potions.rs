//! Potions: dividing a fresh one's margin, and using those on the shelf.

use spellwright::play::{Clock, HouseRules, ItemId, span, words};
use spellwright::systems::titan::Action;
use spellwright::systems::titan::potions::Potion;
use spellwright::systems::titan::tables::SHELF;

use super::Table;
use super::widgets::{cards, from_table};
use crate::app::widgets::{Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let caster = &mut *table.caster;
    let discarded = cards(ui, "Potions", &mut caster.potions, "Discard", |ui, id, potion| {
        ui.heading(&potion.trace.lasting.name);
        ui.note(&format!("{} · {}", potion.design.phrase(table.rules), potion.trace.figures()));
        let action = if potion.sealed {
            on_the_shelf(ui, potion, id, caster.clock, table.rules)
        } else {
            fresh(ui, potion, table.rules).then_some(Action::Seal { id })
        };
        table.action = action.or(table.action.take());
    });
    if let Some(id) = discarded {
        table.action = Some(Action::DiscardPotion { id });
    }
}

/// Says whether the potion is to be sealed.
fn fresh(ui: &mut Ui<'_>, potion: &mut Potion, rules: &HouseRules) -> bool {
    ui.open("div", "joined");
    ui.number("To shelf life", &mut potion.shelf);
    ui.number("To range", &mut potion.range);
    if potion.takes_duration(rules) {
        ui.number("To duration", &mut potion.duration);
    }
    ui.close();
    ui.pair("Left for resistance", &words::number(potion.resistance()));
    match potion.shelf_life(rules) {
        Some(life) => from_table(ui, &format!("Keeps for {}", span(life)), rules, &SHELF),
        None => ui.paragraph("Never spoils"),
    }
    ui.note(&potion.written(rules));
    ui.button_as(Style::Primary, "Seal", "")
}

fn on_the_shelf(
    ui: &mut Ui<'_>,
    potion: &mut Potion,
    id: ItemId,
    now: Clock,
    rules: &HouseRules,
) -> Option<Action> {
    let lasting = &potion.trace.lasting;
    ui.pair(
        "Shelf life",
        &if lasting.ends.is_some() { lasting.time_left(now) } else { "never spoils".into() },
    );
    ui.note(&potion.written(rules));
    ui.number("Doses", &mut potion.doses);
    let modifier = ui.scratch_number("Throwing modifier", 0, -99, 99);
    ui.open("div", "buttons even");
    let drunk = ui.button("Drink");
    let thrown = ui.button("Throw");
    ui.close();
    ui.note(
        "Anyone can use it. If someone else throws it, put the difference in their skill into the \
         modifier.",
    );
    (drunk || thrown).then_some(Action::Use { id, thrown: thrown.then_some(modifier.into()) })
}

//! What awaits the player above the tabs: a total to type, Wounds to record, a lapsed spell to
//! Maintain.

use spellwright::play::{Choice, Int, words};
use spellwright::systems::leyline::{
    Action, Attribute, Awaited, MagicRoll, Ongoing, Throw, TypedCritical, hooks,
};

use super::Table;
use crate::app::widgets::{MARKED_FIGURE, Style, Ui};

const MY_TOTAL: &str = "My total";

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    if let Some(awaited) = table.casting.awaiting {
        return total(ui, table, awaited);
    }
    ui.remember(MY_TOTAL, "");
    if let Some(burn) = table.caster.next_burn() {
        ui.open("div", "inline");
        let mut note =
            format!("Resist {} Steps of fire with Physique {}.", burn.steps, burn.physique);
        if burn.later > 0 {
            note = format!("{note} Then {}.", words::count(burn.later, "more burn"));
        }
        ui.note(&note);
        resist(ui, table, Attribute::Physique);
        ui.close();
        ui.open("div", "inline");
        let wounds = ui.scratch_number("Wounds taken", 0, 0, 99);
        if ui.button("Record") {
            table.action = Some(Action::RecordWounds(wounds.into()));
            ui.remember("Wounds taken", "");
        }
        ui.close();
    }
    if table.caster.must_concentrate() {
        ui.open("div", "buttons");
        ui.note("Concentration:");
        resist(ui, table, Attribute::Will);
        if ui.button_as(Style::Danger, "It breaks", "") {
            table.action = Some(Action::LoseConcentration);
        }
        if ui.button_as(Style::Quiet, "It holds", "") {
            table.caster.keep_concentration();
        }
        ui.close();
    }
    if let Some(spell) = table.caster.next_lapsed() {
        ui.open("div", "inline");
        ui.note(&format!("{} has lapsed.", spell.lasting.name));
        if let Some(action) = lapsed(ui, spell) {
            table.action = Some(action);
        }
        ui.close();
    }
}

fn lapsed(ui: &mut Ui<'_>, &Ongoing { serial, .. }: &Ongoing) -> Option<Action> {
    let maintain = ui.button("Maintain").then_some(Action::Maintain { serial });
    ui.button_as(Style::Quiet, "Let it end", "").then_some(Action::End { serial }).or(maintain)
}

/// A button to roll an Attribute, if the app knows the dice.
pub fn resist(ui: &mut Ui<'_>, table: &mut Table<'_>, attribute: Attribute) {
    if let Some(action) = table.caster.resisting(attribute, table.casting, table.rules)
        && ui.button_as(Style::Quiet, &format!("Roll {}", attribute.name()), "")
    {
        table.action = Some(action);
    }
}

fn total(ui: &mut Ui<'_>, table: &mut Table<'_>, awaited: Awaited) {
    let attempt = awaited.attempt(table.caster, table.spell, table.casting, table.rules);
    let kept = ui.recall(MY_TOTAL);
    let mut total: Option<Int<-999, 9999>> = kept.parse().ok().map(Int::new);
    if kept.is_empty() {
        ui.focus(MY_TOTAL);
    }
    ui.open("form", "own-total");
    ui.open("div", "inline");
    ui.heading(&format!(
        "Roll Step {} against {}",
        attempt.step.total(),
        attempt.difficulty.total()
    ));
    if ui.close_button("Cancel") {
        hooks::cancel_prompt(table.casting);
    }
    ui.close();
    ui.open("div", "inline");
    ui.number_or(MY_TOTAL, &mut total, "");
    ui.remember(MY_TOTAL, &total.map_or_else(|| "none".into(), |total| total.get().to_string()));
    let mut chosen = ui.button_as(Style::Submit, "Use it", "").then_some(TypedCritical::Neither);
    ui.close();
    ui.open("div", "buttons even");
    for &critical in &TypedCritical::ALL[1..] {
        chosen = ui.button(critical.name()).then_some(critical).or(chosen);
    }
    ui.close();
    ui.close();
    let Some(critical) = chosen else { return };
    match total {
        _ if ui.has_errors() => table.desk.refuse(MARKED_FIGURE),
        Some(total) => {
            let throw = Throw { total, critical };
            table.action = Some(awaited.answer(table.spell, table.casting, throw));
        }
        None => table.desk.refuse("Type your total first."),
    }
}

pub fn correct(ui: &mut Ui<'_>, action: &mut Action) -> bool {
    let mut changed = match action {
        Action::Cast { spell, .. } => {
            ui.number_or("The GM had said", &mut spell.design.gm_difficulty, "itemised")
                | ui.number("Extra Exhaustion was", &mut spell.design.extra_exhaustion)
        }
        Action::Infuse { added, .. } => {
            ui.number_or("Time modifier was", &mut added.gm_modifier, "table’s")
        }
        _ => false,
    };
    if let Some(MagicRoll { terms, throw }) = action.roll_mut() {
        changed |= ui.number("Step modifier was", &mut terms.step_modifier);
        if let Some(throw) = throw {
            changed |= ui.number("The total was", &mut throw.total)
                | ui.select("The roll was", &mut throw.critical);
        }
    }
    changed
}

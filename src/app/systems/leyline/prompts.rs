//! What awaits the player above the tabs: a total to type, Wounds to record, a lapsed spell to
//! Maintain.

use spellwright::play::{Choice, Int, words};
use spellwright::systems::leyline::group_dice::StepDice;
use spellwright::systems::leyline::{
    Action, Attempt, Attribute, Awaited, Casting, Figures, Hold, Ongoing, Throw, TypedCritical,
};

use super::Table;
use crate::app::widgets::{MARKED_FIGURE, Style, Ui};

const MY_TOTAL: &str = "My total";

/// Plays a cast or an Infusion, or first asks for its total if the app is not to roll it.
pub fn roll(table: &mut Table<'_>, awaited: Awaited) {
    let attempt = attempt(table, awaited);
    let typed =
        table.casting.types_totals || StepDice::new(attempt.step.total(), table.rules).is_err();
    if typed && attempt.problems.blocker().is_none() {
        table.casting.awaiting = Some(awaited);
    } else {
        play(table, awaited, None);
    }
}

/// The roll as the fields have it now, which may have changed since its total was asked for.
pub fn attempt(table: &Table<'_>, awaited: Awaited) -> Attempt {
    let Casting { terms, added, .. } = *table.casting;
    match awaited {
        Awaited::Cast => {
            Figures::of(table.caster, table.spell, terms).attempt(table.spell, table.rules)
        }
        Awaited::Infusion { .. } => Attempt::infusion(table.caster, added, terms, table.rules),
    }
}

fn play(table: &mut Table<'_>, awaited: Awaited, throw: Option<Throw>) {
    let Casting { terms, added, .. } = *table.casting;
    table.casting.awaiting = None;
    table.action = Some(match awaited {
        Awaited::Cast => Action::Cast { spell: table.spell.clone(), terms, throw },
        Awaited::Infusion { serial } => Action::Infuse { serial, added, terms, throw },
    });
}

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    if let Some(awaited) = table.casting.awaiting {
        return total(ui, table, awaited);
    }
    ui.remember(MY_TOTAL, "");
    if let [burn, later @ ..] = &*table.caster.burns {
        ui.open("div", "inline");
        let physique = table.caster.attribute_now(Attribute::Physique);
        let mut note = format!("Resist {} Steps of fire with Physique {physique}.", burn.get());
        if !later.is_empty() {
            note = format!("{note} Then {}.", words::count(later.len() as i32, "more burn"));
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
        table.caster.shaken &= !ui.button_as(Style::Quiet, "It holds", "");
        ui.close();
    }
    if let Some(spell) = table.caster.ongoing.iter().find(|spell| spell.hold == Hold::Lapsed) {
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
    let rolls = !table.casting.types_totals
        && StepDice::new(table.caster.attribute_now(attribute), table.rules).is_ok();
    if rolls && ui.button_as(Style::Quiet, &format!("Roll {}", attribute.name()), "") {
        table.action = Some(Action::Resist(attribute));
    }
}

fn total(ui: &mut Ui<'_>, table: &mut Table<'_>, awaited: Awaited) {
    let attempt = attempt(table, awaited);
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
        table.casting.awaiting = None;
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
        Some(total) => play(table, awaited, Some(Throw { total, critical })),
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
    if let Some((terms, throw)) = action.roll_mut() {
        changed |= ui.number("Step modifier was", &mut terms.step_modifier);
        if let Some(throw) = throw {
            changed |= ui.number("The total was", &mut throw.total)
                | ui.select("The roll was", &mut throw.critical);
        }
    }
    changed
}

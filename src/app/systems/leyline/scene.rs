//! At the table: the local mana, Exhaustion and rest, lasting spells, the clock, and harm to the
//! caster.

use spellwright::play::{Choice, words};
use spellwright::systems::leyline::rulings::INFUSION;
use spellwright::systems::leyline::{Action, Attribute, Awaited, Hold, ManaLevel, tables};

use super::{Table, build, prompts};
use crate::app::widgets::{Options, Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    ui.section("Ley lines", |ui| {
        mana_level(ui, table);
        ui.note("Mana is richest where lines cross, and lines can move.");
    });
    ui.section("Exhaustion and rest", |ui| {
        ui.number("Exhaustion now", &mut table.caster.exhaustion);
        ui.open("div", "inline");
        let hours = ui.scratch_number("Hours of rest", 1, 1, 999);
        if ui.button("Rest") {
            table.action = Some(Action::Rest { hours: hours.into() });
        }
        ui.close();
        ui.note("Each whole hour of nothing harder than reading removes 1.");
    });
    ui.section("Lasting spells", |ui| lasting(ui, table));
    if let Some(seconds) = ui.clock(table.caster.clock, tables::round(table.rules)) {
        table.action = Some(Action::Wait { seconds });
    }
    ui.section("Harm", |ui| {
        let caster = &mut *table.caster;
        let mut wounds = caster.wounds;
        ui.number("Wounds", &mut wounds);
        caster.set_wounds(wounds.get());
        let imbalance = caster.imbalance(table.rules);
        let hint = if imbalance > 0 { format!("Imbalance +{imbalance}") } else { String::new() };
        ui.fold("Lowered Attributes", &hint, |ui| {
            for &attribute in Attribute::ALL {
                ui.number(&format!("{} lost", attribute.name()), &mut caster.lowered[attribute]);
            }
        });
    });
}

pub fn mana_level(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let caster = &mut *table.caster;
    let rules = table.rules;
    let start = |index: usize| {
        if index == 0 {
            "none".into()
        } else {
            tables::start(ManaLevel::ALL[index], rules).to_string()
        }
    };
    ui.open("div", "joined");
    let levels = Options { names: ManaLevel::NAMES, detail: &start };
    if let Some(index) = ui.pick("Mana level", levels, caster.mana_level.index(), false) {
        caster.move_to(ManaLevel::ALL[index]);
    }
    ui.number_or("Starting Difficulty", &mut caster.gm_start, &start(caster.mana_level.index()));
    ui.close();
}

fn lasting(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let count = table.caster.ongoing.len();
    if count == 0 {
        ui.note("None. A spell with a Duration appears here once it is cast.");
    } else if table.caster.in_dead_area() {
        ui.callout("No magic works in a Dead area: ask the GM whether these end.");
    }
    if table.caster.maintained() > 0 {
        let cost = table.caster.cost_of_maintaining(table.rules);
        ui.callout(&format!("{cost}. If you are hurt, roll Will or lose them all."));
        ui.open("div", "buttons");
        prompts::resist(ui, table, Attribute::Will);
        if ui.button_as(Style::Danger, "Concentration broken", "") {
            table.action = Some(Action::LoseConcentration);
        }
        ui.close();
    }
    for index in 0..ui.shown(count) {
        let serial = table.caster.ongoing[index].serial;
        ui.card(&serial.to_string(), |ui| {
            let spell = &table.caster.ongoing[index];
            let left = spell.lasting.time_left(table.caster.clock);
            ui.pair(&spell.lasting.name, words::name_or(spell.hold.name(), &left));
            ui.note(&spell.lasting.note);
            if spell.hold == Hold::Lapsed {
                ui.note("Maintain it, below, before the clock moves on.");
                return;
            }
            if table.caster.can_infuse(spell) {
                ui.fold("More time", "Infuse or Maintain", |ui| infusion(ui, table, serial));
            }
            if ui.button_as(Style::Danger, "End it", "") {
                table.action = Some(Action::End { serial });
            }
        });
    }
    ui.more(count);
}

/// An Infusion and its odds, beside what Maintaining would cost.
fn infusion(ui: &mut Ui<'_>, table: &mut Table<'_>, serial: u32) {
    let casting = &mut *table.casting;
    build::duration(ui, "Add", &mut casting.added, true, table.rules);
    build::step_terms(ui, &mut casting.terms);
    let infusion = Awaited::Infusion { serial };
    let attempt = infusion.attempt(table.caster, table.spell, table.casting, table.rules);
    ui.marked("note", INFUSION.name, "Infusion", table.rules.origin(&INFUSION));
    ui.ledger(&attempt.difficulty);
    let step = attempt.step.total();
    let difficulty = attempt.difficulty.total();
    let odds = attempt
        .odds(table.rules)
        .map(|odds| format!(", {}, Backlash {}", odds.success(difficulty), odds.danger(difficulty)))
        .unwrap_or_default();
    if ui.button_as(Style::Row, "Infuse", &format!("Step {step} against {difficulty}{odds}")) {
        table.action = infusion.begin(table.caster, table.spell, table.casting, table.rules);
    }
    ui.note("Infusing takes an action and brings Exhaustion; a critical failure ends the spell.");
    match table.caster.can_maintain() {
        Ok(()) => ui.note("Or Maintain it once it lapses: no roll, but a Step less while you do."),
        Err(refusal) => ui.note(&refusal.to_string()),
    }
}

//! The itemised Difficulty: a card for each part of the spell, and chips to add more.

use spellwright::play::{HouseRules, Ruling, words};
use spellwright::systems::leyline::rulings::{HEALING, SIZE, TRANSFORMATION};
use spellwright::systems::leyline::tables::Scale;
use spellwright::systems::leyline::{Duration, Effect, Level, Part, difficulty};

use super::{Table, scene};
use crate::app::widgets::{Options, Style, Ui};

pub const UNWILLING: &str = "The target is unwilling";

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let design = &table.spell.design;
    let priced = design.is_itemised();
    let hint = if design.parts.is_empty() {
        String::new()
    } else {
        words::count(design.parts.len() as i32, "part")
    };
    ui.fold("Itemise the Difficulty", &hint, |ui| {
        if priced {
            scene::mana_level(ui, table);
        } else {
            ui.callout("The GM’s Difficulty replaces these modifiers. Clear it to use them.");
        }
        let design = &mut table.spell.design;
        let mut removed = None;
        for (index, part) in design.parts.iter_mut().enumerate() {
            if ui.scope(&index.to_string(), |ui| card(ui, part, design.duration, table.rules)) {
                removed = Some(index);
            }
        }
        if let Some(index) = removed {
            design.parts.remove(index);
            ui.forget_typing();
        }
        if design.has(Effect::changes_target) {
            ui.tick(UNWILLING, &mut design.unwilling);
        }
        ui.chips("Add", |ui| {
            for effect in design.addable_effects() {
                if ui.button_as(Style::Chip, effect.name(), "") {
                    table.desk.attempt(design.parts.add(effect.into()));
                }
            }
        });
    });
}

/// Says whether the part is to be removed.
fn card(ui: &mut Ui<'_>, part: &mut Part, duration: Duration, rules: &HouseRules) -> bool {
    let name = part.effect.name();
    ui.open("div", "part").attr("role", "group").attr("aria-label", &format!("{name} part"));
    ui.open("div", "inline");
    ui.heading(name);
    let removed = ui.close_button(&format!("Remove {name}"));
    ui.close();
    ui.open("div", "joined");
    fields(ui, &mut part.effect, rules);
    let by_rule = difficulty::usual_for_effect(part.effect, duration, rules);
    ui.number_or(&format!("{name} modifier"), &mut part.gm_modifier, &words::signed(by_rule));
    ui.close();
    ui.note(part.effect.reminder());
    ui.close();
    removed
}

fn fields(ui: &mut Ui<'_>, effect: &mut Effect, rules: &HouseRules) {
    match effect {
        Effect::Targets(count) => _ = ui.number("How many", count),
        Effect::Mass(pounds) => _ = ui.number("Pounds (0 is a handful)", pounds),
        Effect::Area(yards) => _ = ui.number("Yards across", yards),
        Effect::Range(yards) => _ = ui.number("Yards to its centre or start", yards),
        Effect::NaturalDamage(size) => level(ui, "Damage Size", size, &SIZE, rules),
        Effect::MagicalDamage { steps, harm } => {
            ui.select("Kind", harm);
            ui.number("Steps a round", steps);
        }
        Effect::Modify { steps, what } => {
            ui.select("Changes", what);
            ui.number("By Steps", steps);
        }
        Effect::Transform(degree) => level(ui, "Into", degree, &TRANSFORMATION, rules),
        Effect::Create { size, complexity } => {
            level(ui, "Created Size", size, &SIZE, rules);
            ui.select("Complexity", complexity);
        }
        Effect::Summon { size, distance } => {
            level(ui, "Summoned Size", size, &SIZE, rules);
            ui.select("From", distance);
        }
        Effect::Heal { severity, levels } => {
            level(ui, "Severity", severity, &HEALING, rules);
            if severity.get() > 1 {
                ui.number("Levels at once", levels);
            }
        }
        Effect::Other => {}
    }
}

/// A list of the levels in the group's table, which also lists the spell's own level if the table
/// lacks it.
fn level(
    ui: &mut Ui<'_>,
    label: &str,
    level: &mut Level,
    table: &'static Ruling,
    rules: &HouseRules,
) {
    let scale = Scale::new(table, rules);
    let levels = scale.levels(*level);
    let chosen = levels.iter().position(|listed| listed == level).unwrap_or(0);
    let names: Vec<String> = levels.iter().map(|listed| scale.name(listed.get())).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let detail = |index: usize| words::signed(scale.price(levels[index].get().into()).modifier);
    if let Some(index) = ui.pick(label, Options { names: &names, detail: &detail }, chosen, false) {
        *level = levels[index];
    }
}

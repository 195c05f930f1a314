//! The quick path: two runes, the GM's Difficulty, and what that comes to. Everything else folds
//! away.

use spellwright::play::{Choice, HouseRules, Quote, words};
use spellwright::systems::leyline::estimate::{Estimate, backlash_up_to, quoted_step};
use spellwright::systems::leyline::runes::{self, Listing, Rune, RuneKind};
use spellwright::systems::leyline::{
    Design, Duration, Effect, Figures, Invocation, Skills, Terms, Unit, difficulty,
};

use super::{Table, glyphs, parts};
use crate::app::widgets::{Options, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
    let sheet = &mut table.caster.sheet;
    if table.spell.design.learned {
        let mut step = sheet.spells.step(table.spell.title());
        if ui.number("Your Step in this spell", &mut step) {
            table.desk.attempt(sheet.spells.set(table.spell.title(), step));
        }
        ui.note("A learned spell is a Skill, and goes by the spell’s name.");
    } else {
        ui.open("div", "runes");
        rune(ui, RuneKind::Command, &mut table.spell.design.command, &sheet.runes, table.rules);
        rune(ui, RuneKind::Domain, &mut table.spell.design.domain, &sheet.runes, table.rules);
        ui.close();
    }
    ui.open("div", "estimate");
    let figures = Figures::of(table.caster, table.spell, table.casting.terms);
    let itemised = figures.itemised(&table.spell.design, table.rules);
    ui.number_or("GM's Difficulty", &mut table.spell.design.gm_difficulty, &itemised.to_string());
    estimate(ui, table, quote, &figures);
    ui.close();
    pace(ui, table, &figures);
    let design = &mut table.spell.design;
    let priced = design.is_itemised();
    duration(ui, "Duration", &mut design.duration, priced, table.rules);
    parts::show(ui, table);
    circumstances(ui, &mut table.spell.design, &mut table.casting.terms);
    ui.tick("I type my own total", &mut table.casting.types_totals);
}

fn rune(ui: &mut Ui<'_>, kind: RuneKind, rune: &mut Rune, known: &Skills, rules: &HouseRules) {
    let Listing { names, chosen } = runes::listed_with(kind, rune, rules);
    let step = |index: usize| Some(known.step(names[index]).get()).filter(|step| *step > 0);
    let detail = |index: usize| step(index).map(|step| step.to_string()).unwrap_or_default();
    if let Some(index) =
        ui.radios(kind.name(), Options { names: &names, detail: &detail }, Some(chosen))
    {
        *rune = Rune::named(names[index]);
    }
}

fn estimate(ui: &mut Ui<'_>, table: &Table<'_>, quote: &Quote, figures: &Figures) {
    ui.open("div", "sum");
    glyphs::show(ui, &table.spell.design);
    ui.open("p", "");
    if ui.has_errors() {
        ui.words("–");
    } else {
        ui.leaf("b", "", &Estimate::new(figures, table.spell, quote.cost, table.rules).written());
    }
    if let Some(step) = quoted_step(quote).filter(|_| !ui.has_errors()) {
        let danger = match backlash_up_to(step, quote.cost, table.rules) {
            Some(total) => format!("Backlash on {} or less", words::number(total)),
            None => "Only a critical failure burns".into(),
        };
        ui.words(" ");
        ui.leaf("small", "", &format!("Roll Step {step} · {danger}"));
    }
    ui.close();
    ui.close();
}

fn pace(ui: &mut Ui<'_>, table: &mut Table<'_>, figures: &Figures) {
    let chosen = Invocation::of(&table.spell.design, table.casting.terms);
    let detail = |index: usize| match Invocation::ALL[index].step_modifier() {
        0 => String::new(),
        modifier => words::signed(modifier),
    };
    let options = Options { names: Invocation::NAMES, detail: &detail };
    if let Some(index) = ui.radios("Invoke", options, Some(chosen.index())) {
        Invocation::ALL[index].apply(&mut table.spell.design, &mut table.casting.terms);
    }
    ui.note(if figures.takes_two_actions(&table.spell.design) {
        "Speak or trace each rune, an action each, and release it when you like. An interruption \
         costs nothing."
    } else {
        "Speak or trace the spell: one action."
    });
}

/// Fields for a length of time, with its modifier if it is `priced`.
pub fn duration(
    ui: &mut Ui<'_>,
    label: &str,
    duration: &mut Duration,
    priced: bool,
    rules: &HouseRules,
) {
    ui.open("div", "joined");
    if ui.select(label, &mut duration.unit) {
        *duration = Duration::starting(duration.unit);
    }
    if duration.is_timed() {
        ui.number(duration.unit.name(), &mut duration.count);
    }
    if priced && duration.unit != Unit::Instant {
        let by_table = difficulty::usual_for_duration(*duration, rules);
        ui.number_or("Time modifier", &mut duration.gm_modifier, &words::signed(by_table));
    }
    ui.close();
}

fn circumstances(ui: &mut Ui<'_>, design: &mut Design, terms: &mut Terms) {
    let hint = if design.has_circumstances(*terms) { "in use" } else { "" };
    ui.fold("Circumstances", hint, |ui| {
        // A part that changes its target has this beside it.
        if !design.has(Effect::changes_target) {
            ui.tick(parts::UNWILLING, &mut design.unwilling);
        }
        step_terms(ui, terms);
        if !design.learned {
            ui.number("Near-miss rune penalty", &mut design.near_miss);
            if design.near_miss.get() > 0 {
                ui.tick("Take it from the Step", &mut design.near_miss_in_steps);
            }
            ui.note("For a rune that only nearly fits. The author likes it heavy.");
        }
        ui.number("Extra Exhaustion", &mut design.extra_exhaustion);
    });
}

pub fn step_terms(ui: &mut Ui<'_>, terms: &mut Terms) {
    ui.number("Other actions this round", &mut terms.other_actions);
    ui.number("Step modifier", &mut terms.step_modifier);
}

//! Beside the builder: suggestions, the roll as a chart, what to tell the GM, and the trade-offs.

use spellwright::play::{Quote, words};
use spellwright::systems::titan::advice::{self, Suggestion, TradeOffs};
use spellwright::systems::titan::roll::{LEAST_SKILL, SuccessRoll, WAYS};
use spellwright::systems::titan::{Bill, Mark, Term, cast};

use super::{Table, phrase};
use crate::app::widgets::{Bar, Chip, TradeOff, Ui};

pub fn suggestions(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
    for suggestion in table.adviser().suggestions(quote) {
        if ui.suggestion(&suggestion.change, &suggestion.result()) {
            table.follow(suggestion);
        }
    }
}

pub fn charts(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    ui.fold("Trade-offs", "", |ui| trade_offs(ui, table));
    roll(ui, table);
}

fn roll(ui: &mut Ui<'_>, table: &Table<'_>) {
    let design = &table.spell.design;
    let bill = Bill::new(table.caster, table.spell, table.casting, table.rules);
    // A batch takes 10, and rolls nothing.
    if bill.plan.figures.doses.get() == 1 {
        chart(ui, &bill, table.casting.ward().filter(|_| !design.is_potion()));
    }
    reminders(ui, &bill);
}

fn chart(ui: &mut Ui<'_>, bill: &Bill<'_>, ward: Option<Mark>) {
    let skill = bill.plan.skill.total();
    let title = format!("Roll {} or under", words::number(skill));
    ui.open("section", "");
    ui.leaf("h2", "label", &title);
    let bar = |(total, ways): (i32, i32)| Bar {
        label: total.to_string(),
        weight: ways.into(),
        lit: skill >= LEAST_SKILL && SuccessRoll::of(total, skill).verdict.succeeds(),
    };
    ui.bars(&title, &(3..).zip(WAYS).map(bar).collect::<Vec<_>>());
    if let Some(ward) = ward {
        ui.pair("Pierces the ward", &bill.pierces(ward).to_string());
    }
    ui.close();
}

fn reminders(ui: &mut Ui<'_>, Bill { plan, .. }: &Bill<'_>) {
    ui.open("section", "");
    ui.leaf("h2", "label", "At the table");
    let defence = cast::defence(plan.design, "a penalty of your margin");
    if !defence.is_empty() {
        ui.note(&format!("{defence}."));
    }
    for said in &plan.said {
        let reminder = said.reminder();
        if !reminder.is_empty() {
            ui.open("p", "note");
            ui.leaf("b", "", said.name);
            ui.words(&format!(" {reminder}"));
            ui.close();
        }
    }
    ui.close();
}

fn trade_offs(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let TradeOffs { frontier: mut ways, strongest } = table.adviser().trade_offs();
    if ways.is_empty() {
        ui.note("No wording that you have marked lets you cast this. Wild and unspoken spells are not searched.");
    } else {
        ui.note("Each bar is the chance of success.");
        if let Some(way) = strongest.filter(|way| way.spell.design.dice != table.spell.design.dice)
        {
            ways.push(way);
        }
    }
    let bar = |way: &Suggestion| {
        TradeOff::of(&way.change, way.result(), &way.quote, way.spell.design == table.spell.design)
    };
    if let Some(tapped) = ui.trade_offs(&ways.iter().map(bar).collect::<Vec<_>>()) {
        table.follow(ways.swap_remove(tapped));
    }
    ui.number_or("% failure I accept", &mut table.casting.risk, &advice::USUAL_RISK.to_string());
    let fitting = &mut table.spell.design.fitting;
    ui.chips("Words that fit, but are not needed", |ui| {
        for term in Term::all(table.rules) {
            let said = term.said(table.rules);
            let marked = fitting.iter().any(|other| other.name() == said.name);
            if advice::can_fit(&said)
                && table.caster.sheet.knows(&term)
                && ui.toggle(said.name, &phrase::gloss(&said), Chip::of(marked))
            {
                fitting.retain(|other| other.name() != term.name());
                if !marked {
                    table.desk.attempt(fitting.add(term));
                }
            }
        }
    });
}

//! Beside the builder: suggestions, the roll as a chart, what to tell the GM, and the trade-offs.

use spellwright::play::{Quote, words};
use spellwright::systems::titan::advice::{self, Suggestion};
use spellwright::systems::titan::roll::Throw;
use spellwright::systems::titan::{Bill, Casting, cast};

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
    let bill = Bill::new(table.caster, table.spell, table.casting, table.rules);
    chart(ui, &bill, table.casting);
    reminders(ui, &bill);
}

fn chart(ui: &mut Ui<'_>, bill: &Bill<'_>, casting: &Casting) {
    let Some(throws) = bill.throws() else { return };
    let skill = bill.plan.skill.total();
    let title = format!("Roll {} or under", words::number(skill));
    ui.open("section", "");
    ui.leaf("h2", "label", &title);
    let bar = |throw: &Throw| Bar {
        label: throw.total.to_string(),
        weight: throw.ways.into(),
        lit: throw.succeeds,
    };
    ui.bars(&title, &throws.iter().map(bar).collect::<Vec<_>>());
    if let Some(chance) = bill.ward_chance(casting) {
        ui.pair("Pierces the ward", &chance.to_string());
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
    let mut ways = table.adviser().trade_offs().offered(&table.spell.design);
    if ways.is_empty() {
        ui.note(
            "No wording that you have marked lets you cast this. Wild and unspoken spells are not \
             searched.",
        );
    } else {
        ui.note("Each bar is the chance of success.");
    }
    let bar = |way: &Suggestion| {
        TradeOff::of(&way.change, way.result(), &way.quote, way.spell.design == table.spell.design)
    };
    if let Some(tapped) = ui.trade_offs(&ways.iter().map(bar).collect::<Vec<_>>()) {
        table.follow(ways.swap_remove(tapped));
    }
    ui.number_or("% failure I accept", &mut table.casting.risk, &advice::USUAL_RISK.to_string());
    let design = &mut table.spell.design;
    ui.chips("Words that fit, but are not needed", |ui| {
        for term in advice::markable(&table.caster.sheet, table.rules) {
            let said = term.said(table.rules);
            if ui.toggle(said.name, &phrase::gloss(&said), Chip::of(design.fits(&term))) {
                table.desk.attempt(design.switch_fitting(&term));
            }
        }
    });
}

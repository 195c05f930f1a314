//! Sword World at the table: lasting spells on each person, the clock, MP, the caster's own
//! resistance and gear.

use spellwright::play::{Choice, Clock, Int, words};
use spellwright::systems::swordworld::effects::{self, Effect};
use spellwright::systems::swordworld::rulings::RECOVERY;
use spellwright::systems::swordworld::tables::{Boon, Defence};
use spellwright::systems::swordworld::{Action, ROUND, USUAL_REST};

use super::{Table, act, gear};
use crate::app::widgets::{Bounds, Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    ui.section("Lasting spells", |ui| lasting(ui, table));
    if let Some(seconds) = ui.clock(table.caster.clock, ROUND) {
        table.action = Some(Action::Wait { seconds });
    }
    ui.section("MP and rest", |ui| {
        ui.number("MP now", &mut table.caster.mp);
        let hours = ui.scratch_number("Hours of rest", USUAL_REST, 1, 9999);
        ui.open("div", "buttons");
        act(ui, table, Style::Plain, "Rest", Action::Rest { hours: hours.into() });
        act(ui, table, Style::Plain, "New morning", Action::Morning);
        ui.origin("rest", table.rules.origin(&RECOVERY));
        ui.close();
    });
    ui.section("Resist a spell", |ui| resist(ui, table));
    ui.section("Mako stones", |ui| gear::stones(ui, table));
    if table.caster.uses_gems() {
        ui.section("Gems", |ui| gear::gems(ui, table));
    }
    if table.caster.uses_guns() {
        ui.section("Guns", |ui| gear::guns(ui, table));
    }
    if table.caster.uses_materials() {
        ui.section("Materials", |ui| gear::materials(ui, table));
    }
    ui.section("Experience", |ui| {
        ui.open("div", "joined");
        ui.number("Double 1s", &mut table.caster.double_ones);
        ui.number("XP from them", &mut table.caster.experience);
        ui.close();
        if ui.button_as(Style::Quiet, "Start the count again", "") {
            table.caster.reset_experience();
        }
    });
    gear::stance(ui, table.caster);
}

fn lasting(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let now = table.caster.clock;
    let all = &mut table.caster.effects;
    if all.is_empty() {
        ui.note("None. A spell with a bonus or a duration appears here once it is cast.");
    }
    for on in effects::people(all) {
        let net = effects::summary(all, on);
        if !net.is_empty() {
            ui.pair(on, &net);
        }
    }
    for index in 0..all.len() {
        let outranked = if effects::counts(all, index) { "" } else { "does not stack, " };
        let id = all.ids()[index];
        let effect = &mut all[index];
        let hint = format!("{outranked}{}", effect.time_left(now));
        if ui.item(index, &effect.title(), &hint, &mut |ui| edit(ui, effect, now)) {
            table.action = Some(Action::EndEffect { id });
        }
    }
    ui.open("div", "buttons");
    if ui.button("Note someone else’s") {
        table.desk.attempt(ui.add_item(all, Effect::from_another(table.spell, table.rules)));
    }
    if !all.is_empty() && ui.button_as(Style::Danger, "End them all", "") {
        table.action = Some(Action::EndAllEffects);
    }
    ui.close();
}

fn edit(ui: &mut Ui<'_>, effect: &mut Effect, now: Clock) {
    let bounds = Bounds { min: 1, max: 99_999_999, blank: Some("no end") };
    if let Some(rounds) = ui.figure("Rounds left", effect.rounds_left(now), bounds) {
        effect.set_rounds_left(rounds, now);
    }
    if let Some(total) = effect.total {
        ui.pair("Its total, for dispelling", &words::number(total));
    }
    ui.text("Spell", &mut effect.lasting.name);
    ui.text("On", &mut effect.on);
    bonus(ui, &mut effect.bonus, &mut effect.boon, &mut effect.stacks);
}

/// What a card or an effect gives while it lasts.
pub fn bonus(ui: &mut Ui<'_>, bonus: &mut Int<-99, 99>, boon: &mut Boon, stacks: &mut bool) {
    ui.number("Bonus", bonus);
    if bonus.get() != 0 {
        ui.select("Bonus to", boon);
        ui.tick("Stacks with itself", stacks);
    }
}

fn resist(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let mut against = ui.recall("against").parse().ok().map(Int::new);
    if ui.number_or("Their total", &mut against, "secret") {
        ui.remember("against", &against.map(|total| total.get().to_string()).unwrap_or_default());
    }
    ui.open("div", "buttons even");
    for &defence in Defence::ALL {
        let bonus = words::signed(table.caster.defence(defence).total());
        if ui.button_as(Style::Plain, defence.name(), &bonus) {
            table.action = Some(Action::Resist { defence, against });
        }
    }
    ui.close();
}

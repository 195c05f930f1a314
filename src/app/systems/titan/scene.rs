//! The Scene page: MP and the clock, and all that earlier spells have left behind.

use spellwright::systems::titan::backfires::BACKFIRES;
use spellwright::systems::titan::rulings::TURN;
use spellwright::systems::titan::tables::{BIRTH, RECOVERY, SOUL, TRAITS};
use spellwright::systems::titan::{Action, Mark, Spell};

use super::widgets::{cards, from_table, pick_row};
use super::{Table, potions};
use crate::app::widgets::{Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    potions::show(ui, table);
    living(ui, table);
    let (caster, rules) = (&mut *table.caster, table.rules);
    ui.section("Energy", |ui| {
        ui.number("MP now", &mut caster.mp);
        pick_row(ui, "Free energy", rules, &RECOVERY, &mut caster.surroundings, "min");
        from_table(ui, "The minutes are how long 1 MP takes to return.", rules, &RECOVERY);
        let days = ui.scratch_number("Days without casting", 1, 1, 9999);
        if ui.button("Rest") {
            table.action = Some(Action::Rest { days: days.into() });
        }
    });
    if let Some(seconds) = ui.clock(caster.clock, rules.number(&TURN).into()) {
        table.action = Some(Action::Wait { seconds });
    }
    traces(ui, table);
}

fn traces(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let (caster, rules) = (&mut *table.caster, table.rules);
    let ended = cards(ui, "Spells at work", caster.effects.len(), "End it", &mut |ui, index| {
        let effect = &caster.effects[index];
        ui.lasting(&effect.lasting, caster.clock);
        ui.note(&effect.figures());
        if caster.is_outdone(index) {
            ui.callout(&format!("Another enhancement of {} counts instead.", effect.subject));
        }
        if effect.ward {
            let attack = Mark::new(
                ui.scratch_number("Attacker’s energy", 0, 0, 999_999),
                ui.scratch_number("Attacker’s margin", 0, 0, 999),
            );
            ui.pair("The ward", if attack.pierces(effect.mark) { "is pierced" } else { "holds" });
        }
    });
    caster.effects.remove_some(ended);
    let mut lift = false;
    let struck = cards(
        ui,
        "Backfires, oldest first",
        caster.backfires.len(),
        "GM strikes it out",
        &mut |ui, index| {
            let backfire = &caster.backfires[index];
            from_table(ui, &backfire.lasting.note, rules, &BACKFIRES);
            ui.note(&format!("From {} · {}", backfire.lasting.name, backfire.figures()));
            lift |= index == 0 && ui.button_as(Style::Plain, "Lift it", "Percuro Vim");
        },
    );
    caster.backfires.remove_some(struck);
    let returned =
        cards(ui, "Soul loss", caster.losses.len(), "GM strikes it out", &mut |ui, index| {
            from_table(ui, &["You have lost ", &caster.losses[index].what].concat(), rules, &SOUL);
            ui.note(&caster.losses[index].outlook());
        });
    caster.losses.remove_some(returned);
    let broken = cards(ui, "Rune blocks", caster.blocks.len(), "Remove", &mut |ui, index| {
        ui.pair(
            &caster.blocks[index].runes,
            if caster.blocks[index].tattoo { "tattoo" } else { "block" },
        );
        ui.note("One turn to cast, and inert in anyone else’s hands.");
    });
    caster.blocks.remove_some(broken);
    let forgotten =
        cards(ui, "Earlier Mensa", caster.readings.len(), "Forget it", &mut |ui, index| {
            ui.pair(&caster.readings[index].subject, &caster.readings[index].figures());
        });
    caster.readings.remove_some(forgotten);
    if lift {
        let spell = Spell::new(table.desk.new_id(), "Lift a backfire", caster.lifting());
        table.open(spell);
    }
}

fn living(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let all = &mut table.caster.living;
    let gone = cards(ui, "Living spells", all.len(), "Dismiss", &mut |ui, index| {
        let (living, index) = (&mut all[index], index as u32);
        ui.heading(&living.name);
        let Some(target) = living.birth else {
            from_table(ui, &["It has ", &living.traits].concat(), table.rules, &TRAITS);
            ui.note(&format!("Will {}, {} HP.", living.will.get(), living.hp.get()));
            ui.number("Its MP", &mut living.mp);
            ui.number("Upkeep an hour", &mut living.upkeep);
            return;
        };
        from_table(
            ui,
            &format!("The GM rolls for its birth, against {}.", target.get()),
            table.rules,
            &BIRTH,
        );
        if ui.button_as(Style::Primary, "Roll in the open", "") {
            table.action = Some(Action::Birth { index, margin: None });
        }
        let margin = ui.scratch_number("Private roll’s margin", 0, -99, 99);
        if ui.button("Use that margin") {
            table.action = Some(Action::Birth { index, margin: Some(margin.into()) });
        }
    });
    all.remove_some(gone);
}

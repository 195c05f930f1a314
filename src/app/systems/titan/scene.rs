//! The Scene page: MP and the clock, and all that earlier spells have left behind.

use spellwright::play::{HouseRules, Int, Ruling};
use spellwright::systems::titan::backfires::BACKFIRES;
use spellwright::systems::titan::rulings::TURN;
use spellwright::systems::titan::tables::{BIRTH, RECOVERY, SOUL, TRAITS};
use spellwright::systems::titan::{Action, Mark, Spell};

use super::{Table, potions};
use crate::app::widgets::{Options, Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    potions::show(ui, table);
    living(ui, table);
    let (caster, rules) = (&mut *table.caster, table.rules);
    ui.section("Energy", |ui| {
        ui.number("MP now", &mut caster.mp);
        pick_row(ui, "Free energy", rules, &RECOVERY, &mut caster.surroundings, "min");
        from_table(ui, "1 MP returns in that time.", rules, &RECOVERY);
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

/// A drop-down list of a house table's rows, each with its second column in that `unit`.
pub fn pick_row(ui: &mut Ui<'_>, label: &str, rules: &HouseRules, table: &Ruling, row: &mut Int<0, 4>, unit: &str) {
    let rows = rules.rows(table);
    let names: Vec<&str> = rows.iter().map(|row| row.text(0)).collect();
    let detail = |row: usize| match rows[row].number(1) {
        0 => String::new(),
        figure => format!("{figure} {unit}"),
    };
    if let Some(chosen) = ui.pick(label, Options { names: &names, detail: &detail }, row.get() as usize, false) {
        row.set(chosen as i32);
    }
}

/// A section of `count` cards, if there are any. Returns the position of one whose `remove` button was pressed.
pub fn cards(
    ui: &mut Ui<'_>,
    title: &str,
    count: usize,
    remove: &str,
    content: &mut dyn FnMut(&mut Ui<'_>, usize),
) -> Option<usize> {
    let mut removed = None;
    if count > 0 {
        ui.section(title, |ui| {
            for index in 0..count {
                ui.card(&index.to_string(), |ui| {
                    content(ui, index);
                    if ui.button_as(Style::Danger, remove, "") {
                        removed = Some(index);
                    }
                });
            }
        });
    }
    removed
}

/// A result from a house table, marked as one.
pub fn from_table(ui: &mut Ui<'_>, result: &str, rules: &HouseRules, table: &Ruling) {
    ui.open("p", "");
    ui.words(result);
    ui.origin(table.name, rules.origin(table));
    ui.close();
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
    if let Some(index) = ended {
        caster.effects.remove(index);
    }
    let mut lift = false;
    let struck = cards(ui, "Backfires, oldest first", caster.backfires.len(), "GM strikes it out", &mut |ui, index| {
        let backfire = &caster.backfires[index];
        from_table(ui, &backfire.lasting.note, rules, &BACKFIRES);
        ui.note(&format!("From {} · {}", backfire.lasting.name, backfire.figures()));
        lift |= index == 0 && ui.button_as(Style::Plain, "Lift it", "Percuro Vim");
    });
    if let Some(index) = struck {
        caster.backfires.remove(index);
    }
    let returned = cards(ui, "Soul loss", caster.losses.len(), "GM strikes it out", &mut |ui, index| {
        from_table(ui, &["You have lost ", &caster.losses[index].what].concat(), rules, &SOUL);
        ui.note(&caster.losses[index].outlook());
    });
    if let Some(index) = returned {
        caster.losses.remove(index);
    }
    let broken = cards(ui, "Rune blocks", caster.blocks.len(), "Remove", &mut |ui, index| {
        ui.pair(&caster.blocks[index].runes, if caster.blocks[index].tattoo { "tattoo" } else { "block" });
        ui.note("One turn to cast, and inert in anyone else’s hands.");
    });
    if let Some(index) = broken {
        caster.blocks.remove(index);
    }
    let forgotten = cards(ui, "Earlier Mensa", caster.readings.len(), "Forget it", &mut |ui, index| {
        ui.pair(&caster.readings[index].subject, &caster.readings[index].figures());
    });
    if let Some(index) = forgotten {
        caster.readings.remove(index);
    }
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
        from_table(ui, &format!("The GM rolls for its birth, against {}.", target.get()), table.rules, &BIRTH);
        if ui.button_as(Style::Primary, "Roll in the open", "") {
            table.action = Some(Action::Birth { index, margin: None });
        }
        let margin = ui.scratch_number("Private roll’s margin", 0, -99, 99);
        if ui.button("Use that margin") {
            table.action = Some(Action::Birth { index, margin: Some(margin.into()) });
        }
    });
    if let Some(index) = gone {
        all.remove(index);
    }
}

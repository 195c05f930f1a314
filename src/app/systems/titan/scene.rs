//! The Scene page: MP and the clock, and all that earlier spells have left behind.

use spellwright::systems::titan::backfires::BACKFIRES;
use spellwright::systems::titan::rulings::TURN;
use spellwright::systems::titan::tables::{BIRTH, RECOVERY, SOUL, TRAITS};
use spellwright::systems::titan::{Action, Mark};

use super::widgets::{cards, from_table, pick_row};
use super::{Table, potions};
use crate::app::widgets::{Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    potions::show(ui, table);
    living(ui, table);
    let caster = &mut *table.caster;
    let rules = table.rules;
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
    let caster = &mut *table.caster;
    let rules = table.rules;
    let mut outdone = caster.effects.ids().to_vec();
    outdone.retain(|&id| caster.is_outdone(id));
    let ended = cards(ui, "Spells at work", &mut caster.effects, "End it", |ui, id, effect| {
        ui.lasting(&effect.lasting, caster.clock);
        ui.note(&effect.figures());
        if outdone.contains(&id) {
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
    let liftable = caster.next_to_lift();
    let mut lift = false;
    let strike = "GM strikes it out";
    let struck =
        cards(ui, "Backfires, oldest first", &mut caster.backfires, strike, |ui, id, backfire| {
            from_table(ui, &backfire.lasting.note, rules, &BACKFIRES);
            ui.note(&format!("From {} · {}", backfire.lasting.name, backfire.figures()));
            lift |= Some(id) == liftable && ui.button_as(Style::Plain, "Lift it", "Percuro Vim");
        });
    let returned = cards(ui, "Soul loss", &mut caster.losses, strike, |ui, _, loss| {
        from_table(ui, &format!("You have lost {}", loss.what), rules, &SOUL);
        ui.note(&loss.outlook());
    });
    let broken = cards(ui, "Rune blocks", &mut caster.blocks, "Remove", |ui, _, block| {
        ui.pair(&block.runes, if block.tattoo { "tattoo" } else { "block" });
        ui.note("One turn to cast, and inert in anyone else’s hands.");
    });
    let forgotten =
        cards(ui, "Earlier Mensa", &mut caster.readings, "Forget it", |ui, _, reading| {
            ui.pair(&reading.subject, &reading.figures());
        });
    table.action = ended
        .map(|id| Action::EndEffect { id })
        .or(struck.map(|id| Action::StrikeBackfire { id }))
        .or(returned.map(|id| Action::StrikeLoss { id }))
        .or(broken.map(|id| Action::RemoveBlock { id }))
        .or(forgotten.map(|id| Action::ForgetReading { id }))
        .or(table.action.take());
    if lift {
        let spell = caster.lifting_spell(table.desk.new_id());
        table.open(spell);
    }
}

fn living(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let all = &mut table.caster.living;
    let dismissed = cards(ui, "Living spells", all, "Dismiss", |ui, id, living| {
        ui.heading(&living.name);
        let Some(target) = living.birth else {
            from_table(ui, &format!("It has {}", living.traits), table.rules, &TRAITS);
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
            table.action = Some(Action::Birth { id, margin: None });
        }
        let margin = ui.scratch_number("Private roll’s margin", 0, -99, 99);
        if ui.button("Use that margin") {
            table.action = Some(Action::Birth { id, margin: Some(margin.into()) });
        }
    });
    if let Some(id) = dismissed {
        table.action = Some(Action::DismissLiving { id });
    }
}

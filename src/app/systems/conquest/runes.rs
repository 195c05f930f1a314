//! Runic items, single-use runes and tattoos: those being made, and those ready to use.

use spellwright::play::{Choice, HouseRules};
use spellwright::systems::conquest::runes::{self, Rune, Sitting, Step};
use spellwright::systems::conquest::{Action, Method, Sheet};

use super::Table;
use crate::app::widgets::{Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let caster = &mut *table.caster;
    if caster.runes.is_empty() {
        return;
    }
    ui.section("Runes", |ui| {
        for rune in caster.runes.iter_mut() {
            ui.card(&rune.serial.to_string(), |ui| {
                ui.heading(&rune.title());
                ui.note(&format!(
                    "{} · {} Mana · {}",
                    rune.method.name(),
                    rune.mana.get(),
                    rune.spell.design.summary()
                ));
                if rune.keeps_charge() {
                    ui.pair("Stored", &format!("{} of {}", rune.stored.get(), rune.capacity.get()));
                    ui.meter(rune.stored.get(), 0, rune.capacity.get());
                }
                let action = if rune.step == Step::Finished {
                    finished(ui, rune)
                } else {
                    unfinished(ui, rune, &caster.sheet, table.rules)
                };
                if let Some(action) = action.or(charge(ui, rune, caster.mana.get())) {
                    table.action = Some(action);
                }
                ui.fold("More", "", |ui| {
                    ui.text("Name", &mut rune.item);
                    if rune.method != Method::Tattoo {
                        ui.tick("Attuned", &mut rune.attuned);
                        if ui.number("Mana stored", &mut rune.stored) {
                            rune.store(rune.stored.get());
                        }
                    }
                    if rune.step != Step::Finished {
                        super::circumstances(
                            ui,
                            &mut rune.circumstances,
                            "Its Resistance",
                            "Roll modifier",
                        );
                        ui.ledger(&rune.bonus(&caster.sheet, table.rules));
                    }
                    if ui.button_as(Style::Danger, "Discard", "") {
                        table.action = Some(Action::DiscardRunes { serial: rune.serial });
                    }
                });
            });
        }
    });
}

fn unfinished(ui: &mut Ui<'_>, rune: &Rune, sheet: &Sheet, rules: &HouseRules) -> Option<Action> {
    let steps = runes::steps(rune.method);
    let names: Vec<&str> = steps[..steps.len() - 1].iter().map(|step| step.name()).collect();
    ui.steps(&names, steps.iter().position(|step| *step == rune.step).unwrap_or(0));
    rune.rolling().filter(|_| {
        ui.button_as(Style::Primary, "Roll Rune Casting", &rune.chance(sheet, rules).to_string())
    })
}

fn finished(ui: &mut Ui<'_>, rune: &Rune) -> Option<Action> {
    if !rune.can_release() {
        ui.note(if rune.for_another {
            "Its wearer sets it off with their own Mana."
        } else {
            "Its spell is at work for good."
        });
        return None;
    }
    if !rune.attuned {
        ui.callout(
            "You are not attuned to it, so it does not work fully. The GM says how attuning \
                    is done.",
        );
    }
    ui.group("buttons", |ui| {
        let released = ui.button_as(Style::Primary, "Release", "");
        let own_mana = rune.offers_own_mana() && ui.button("Use my own Mana");
        (released || own_mana).then_some(Action::Release { serial: rune.serial, own_mana })
    })
}

fn charge(ui: &mut Ui<'_>, rune: &Rune, mana_left: i32) -> Option<Action> {
    let mana = match rune.sitting(mana_left)? {
        Sitting::Exactly(mana) => mana,
        Sitting::UpTo { most, usual } => ui.scratch_number("Mana to give", usual, 1, most),
    };
    let label = if rune.step == Step::Finished { "Recharge" } else { "Charge" };
    ui.button_as(Style::Plain, label, &format!("{mana} Mana"))
        .then_some(Action::Charge { serial: rune.serial, mana: mana.into() })
}

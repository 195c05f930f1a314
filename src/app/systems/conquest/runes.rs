//! Runic items, single-use runes and tattoos: those being made, and those ready to use.

use spellwright::play::{Choice, HouseRules};
use spellwright::systems::conquest::runes::{self, Rune, Step};
use spellwright::systems::conquest::{Action, Method, Sheet};

use super::Table;
use crate::app::widgets::{Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let caster = &mut *table.caster;
    if caster.runes.is_empty() {
        return;
    }
    let mut discarded = None;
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
                if rune.method != Method::Tattoo
                    && !(rune.is_permanent() && rune.step == Step::Finished)
                {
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
                        discarded = Some(rune.serial);
                    }
                });
            });
        }
    });
    caster.runes.retain(|rune| Some(rune.serial) != discarded);
}

fn unfinished(ui: &mut Ui<'_>, rune: &Rune, sheet: &Sheet, rules: &HouseRules) -> Option<Action> {
    let steps = runes::steps(rune.method);
    let names: Vec<&str> = steps[..steps.len() - 1].iter().map(|step| step.name()).collect();
    ui.steps(&names, steps.iter().position(|step| *step == rune.step).unwrap_or(0));
    let rolled = rune.step != Step::Charge
        && ui.button_as(
            Style::Primary,
            "Roll Rune Casting",
            &rune.chance(sheet, rules).to_string(),
        );
    rolled.then_some(Action::RollRune { serial: rune.serial, circumstances: rune.circumstances })
}

fn finished(ui: &mut Ui<'_>, rune: &Rune) -> Option<Action> {
    if rune.is_permanent() || rune.for_another {
        ui.note(if rune.for_another {
            "Its wearer sets it off with their own Mana."
        } else {
            "Its spell is at work for good."
        });
        return None;
    }
    if !rune.attuned {
        ui.callout("You are not attuned to it, so it does not work fully. The GM says how attuning is done.");
    }
    ui.group("buttons", |ui| {
        let released = ui.button_as(Style::Primary, "Release", "");
        let own_mana = rune.method == Method::Item && ui.button("Use my own Mana");
        (released || own_mana).then_some(Action::Release { serial: rune.serial, own_mana })
    })
}

fn charge(ui: &mut Ui<'_>, rune: &Rune, mana_left: i32) -> Option<Action> {
    let mut mana = rune.room();
    if mana == 0 {
        return None;
    }
    if rune.method != Method::SingleUse {
        mana = ui.scratch_number("Mana to give", mana.min(mana_left), 1, mana);
    }
    let label = if rune.step == Step::Finished { "Recharge" } else { "Charge" };
    ui.button_as(Style::Plain, label, &format!("{mana} Mana"))
        .then_some(Action::Charge { serial: rune.serial, mana: mana.into() })
}

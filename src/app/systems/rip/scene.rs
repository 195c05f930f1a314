//! RIP at the table: the ritual, the pool, leaks, lasting spells, the clock, the area and
//! artifacts.

use spellwright::dice::Average;
use spellwright::play::span;
use spellwright::systems::rip::draw::{self, USUAL_DRAIN, USUAL_POOL_DICE};
use spellwright::systems::rip::rulings::{REJECTION, ROUND};
use spellwright::systems::rip::{Action, Source, offers, ritual};

use super::{Table, offer, wager};
use crate::app::widgets::{Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    ritual(ui, table);
    ui.section("Draw to the pool", |ui| pool(ui, table));
    if let Some(seconds) = ui.clock(table.caster.clock, table.rules.number(&ROUND).into()) {
        table.action = Some(Action::Wait { seconds });
    }
    ui.section("Lasting spells", |ui| effects(ui, table));
    ui.section("Leaks", |ui| leaks(ui, table));
    ui.section("Surroundings", |ui| wager::area(ui, table));
    ui.section("Artifacts and draining", |ui| artifacts(ui, table));
}

fn ritual(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let Some(ritual) = &super::waiting(table, table.caster.ritual.as_ref()) else { return };
    let wager = ritual.wager(table.rules);
    let mana = ritual.mana.get();
    let raised = ritual::raised(ritual, table.caster.clock);
    ui.section("Ritual under way", |ui| {
        ui.open("div", "card");
        ui.heading(ritual.spell.title());
        ui.pair("Raised", &format!("{raised} of {mana} mana"));
        ui.meter(raised, 0, mana);
        ui.pair(&wager.test(mana).written(wager.target()), &wager.planned().works.to_string());
        ui.note(
            "The clock raises a mana a minute. You may cast other spells; anything else takes a \
             Ritual test.",
        );
        ui.open("div", "buttons");
        let keeps = ritual::chance_of_keeping(ritual).to_string();
        offer(ui, &mut table.action, "Ritual test", &keeps, Action::Distraction);
        if ui.button_as(Style::Danger, "Abandon", "") {
            table.action = Some(Action::AbandonRitual);
        }
        ui.close();
        ui.close();
    });
}

fn pool(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let source = table.casting.source;
    ui.open("div", "joined");
    let dice = ui.scratch_number("Dice for the pool", USUAL_POOL_DICE, 1, 99);
    let offers = offers::for_pool(table.caster, source, dice, table.rules);
    let tapped = wager::columns(ui, &offers, Some(dice), |offer| wager::Gain {
        text: format!("+{:.1}", Average(offer.gain)),
        height: offer.gain / f64::from(offer.dice.max(6)),
    });
    if let Some(dice) = tapped {
        ui.remember("Dice for the pool", &dice.to_string());
    }
    ui.close();
    ui.note("Each shows the mana to expect and, in red, the chance of a leak.");
    if ui.button_as(Style::Primary, "Draw", "") {
        table.action = Some(Action::Draw { dice: dice.into(), source: Some(source) });
    }
    wager::source(ui, table);
    ui.open("div", "joined");
    let mut pool = table.caster.pool;
    if ui.number("Pool now", &mut pool) {
        table.caster.set_pool(pool);
    }
    ui.tick("Concentrating on it, so no tests", &mut table.caster.concentrating);
    ui.close();
}

fn effects(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let effects = &table.caster.effects;
    let now = table.caster.clock;
    if effects.is_empty() {
        ui.note("None. A spell that outlasts a few seconds appears here.");
    }
    for (id, effect) in effects.with_ids() {
        ui.card(&id.to_string(), |ui| {
            ui.pair(&effect.lasting.name, &format!("cast {} ago", span(effect.age(now))));
            ui.open("div", "inline");
            let mut notes = vec![&*effect.lasting.note];
            notes.retain(|note| !note.is_empty());
            notes.extend(effect.probably_over(now).then_some("probably over"));
            ui.leaf("p", "note", &notes.join(": "));
            if ui.button_as(Style::Danger, "End it", "") {
                table.action = Some(Action::EndEffect { id });
            }
            ui.close();
        });
    }
}

fn leaks(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let caster = &mut *table.caster;
    ui.open("div", "joined");
    ui.tick("Disoriented", &mut caster.disoriented);
    ui.number("Rejection", &mut caster.rejection);
    ui.number("Internal damage", &mut caster.damage);
    ui.close();
    ui.marked(
        "note",
        "Nature magic heals the damage. No magic cures rejection: a daily d6 ends it on a 1.",
        "rejection",
        table.rules.origin(&REJECTION),
    );
    ui.open("div", "buttons");
    offer(ui, &mut table.action, "Take a hard hit", "", Action::Hit);
    offer(ui, &mut table.action, "Pass out", "", Action::KnockedOut);
    offer(ui, &mut table.action, "GM calls a leak", "", Action::Leak { burns: true });
    ui.close();
}

fn artifacts(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let mana = ui.scratch_number("Mana to drain or tap", USUAL_DRAIN, 1, 9999).into();
    let keeps = draw::chance_of_draining(table.caster, table.rules).to_string();
    offer(
        ui,
        &mut table.action,
        "Drain a spell or enchantment",
        &keeps,
        Action::Drain { mana, source: Source::Area },
    );
    let mut removed = None;
    for (index, (id, artifact)) in table.caster.artifacts.with_ids_mut().enumerate() {
        let title = artifact.title().to_string();
        let hint = format!("{} mana", artifact.mana.get());
        let source = artifact.source();
        if ui.item(index, &title, &hint, &mut |ui| {
            ui.text("Name", &mut artifact.name);
            ui.number("Mana in it", &mut artifact.mana);
            ui.number_or("It can hold", &mut artifact.capacity, "any");
            ui.tick("Must be tapped with Primal", &mut artifact.tapped);
            ui.open("div", "buttons");
            if artifact.tapped {
                offer(ui, &mut table.action, "Tap it", &keeps, Action::Drain { mana, source });
            }
            if ui.button("Refill from the pool") {
                table.action = Some(Action::refill(source));
            }
            ui.close();
        }) {
            removed = Some(id);
        }
    }
    if let Some(id) = removed {
        table.caster.remove_artifact(id, table.casting);
    }
    if ui.button("Add an artifact") {
        ui.open_item(table.caster.artifacts.len());
        table.desk.attempt(table.caster.add_artifact());
    }
}

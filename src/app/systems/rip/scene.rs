//! RIP at the table: the ritual, the pool, leaks, lasting spells, the clock, the area and
//! artifacts.

use spellwright::dice::Average;
use spellwright::play::{span, words};
use spellwright::systems::rip::draw::Drawing;
use spellwright::systems::rip::rulings::{REJECTION, ROUND};
use spellwright::systems::rip::{Action, Source, leak, ritual};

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
    let (wager, mana) = (ritual.wager(table.rules), ritual.mana.get());
    let raised = ritual::raised(ritual, table.caster.clock);
    ui.section("Ritual under way", |ui| {
        ui.open("div", "card");
        ui.heading(ritual.spell.title());
        ui.pair("Raised", &format!("{raised} of {mana} mana"));
        ui.meter(raised, 0, mana);
        ui.pair(&wager.test(mana).written(wager.target()), &wager.planned().works.to_string());
        ui.note("The clock raises a mana a minute. You may cast other spells; anything else takes a Ritual test.");
        ui.open("div", "buttons");
        let keeps = leak::chance_of_passing(ritual.figures.group_ritual(), 1).to_string();
        offer(ui, &mut table.action, "Ritual test", &keeps, Action::Distraction);
        if ui.button_as(Style::Danger, "Abandon", "") {
            table.action = Some(Action::AbandonRitual);
        }
        ui.close();
        ui.close();
    });
}

fn pool(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let (source, rules) = (table.casting.source, table.rules);
    let drawing = Drawing::of(table.caster, source);
    ui.open("div", "joined");
    let dice = ui.scratch_number("Dice for the pool", 2, 1, 99);
    let tapped = wager::columns(ui, 1, dice, source.limit(table.caster), true, &|dice| {
        let yields = drawing.yields(dice, rules);
        let mean: f64 =
            (0..).zip(&yields.safe).map(|(mana, chance)| f64::from(mana) * chance).sum();
        (format!("+{:.1}", Average(mean)), mean / f64::from(dice.max(6)), yields.leak)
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
        table.caster.take_from_pool(table.caster.pool.get() - pool.get());
    }
    ui.tick("Concentrating on it, so no tests", &mut table.caster.concentrating);
    ui.close();
}

fn effects(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let (effects, now) = (&mut table.caster.effects, table.caster.clock);
    if effects.is_empty() {
        ui.note("None. A spell that outlasts a few seconds appears here.");
    }
    let mut ended = None;
    for (index, effect) in effects.iter().enumerate() {
        ui.card(&index.to_string(), |ui| {
            ui.pair(
                &effect.lasting.name,
                &format!("cast {} ago", span(effect.began.seconds_until(now).max(0))),
            );
            ui.open("div", "inline");
            let mut note = effect.lasting.note.to_string();
            words::append(
                &mut note,
                ": ",
                if effect.probably_over(now) { "probably over" } else { "" },
            );
            ui.leaf("p", "note", &note);
            if ui.button_as(Style::Danger, "End it", "") {
                ended = Some(index);
            }
            ui.close();
        });
    }
    effects.remove_some(ended);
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
    let mana = ui.scratch_number("Mana to drain or tap", 3, 1, 9999).into();
    let control = Drawing::of(table.caster, Source::Area).control(table.rules);
    let keeps = leak::chance_of_passing(control, 1).to_string();
    offer(
        ui,
        &mut table.action,
        "Drain a spell or enchantment",
        &keeps,
        Action::Drain { mana, source: Source::Area },
    );
    let (artifacts, mut removed) = (&mut table.caster.artifacts, None);
    for (index, artifact) in artifacts.iter_mut().enumerate() {
        let (title, hint) = (artifact.title().to_string(), format!("{} mana", artifact.mana.get()));
        let source = Source::Artifact(artifact.serial);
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
            removed = Some(index);
        }
    }
    if let Some(index) = removed {
        let gone = artifacts.remove(index);
        if table.casting.source == Source::Artifact(gone.serial) {
            table.casting.source = Source::Area;
        }
    }
    if ui.button("Add an artifact") {
        let artifact = table.caster.new_artifact();
        table.desk.attempt(ui.add_item(&mut table.caster.artifacts, artifact));
    }
}

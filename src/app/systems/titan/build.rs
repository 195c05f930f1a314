//! What the spell does, to whom and for how long, and the circumstances of this cast.

use spellwright::play::{Choice, Quote, words};
use spellwright::systems::titan::builder::Subject;
use spellwright::systems::titan::effects::{Kind, Measure, Priced};
use spellwright::systems::titan::lexicon::Word;
use spellwright::systems::titan::plan::Channel;
use spellwright::systems::titan::roll::SuccessRoll;
use spellwright::systems::titan::tables::{self, CLIMATE, FAMILIARITY, WILD};
use spellwright::systems::titan::wild::Wildness;
use spellwright::systems::titan::{Bill, Design, Titan};

use super::Table;
use super::widgets::{from_table, pick_row};
use crate::app::widgets::{Options, Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
    // Whatever the spell is chiefly for comes straight after its words.
    let harms = table.spell.design.harms();
    if !harms {
        effects(ui, table);
    }
    let design = &mut table.spell.design;
    let rules = table.rules;
    ui.open("div", "joined");
    ui.number("Damage dice", &mut design.dice);
    ui.measure("Distance", "m", &mut design.distance);
    if design.has(Word::Vulgo) {
        pick_row(ui, "The target is", rules, &FAMILIARITY, &mut design.familiarity, "penalty");
    }
    if design.takes_minutes() {
        ui.number("Minutes", &mut design.minutes);
    }
    if design.dice.get() > 0 {
        ui.tick("Hurl the damage", &mut design.hurled);
    }
    ui.close();
    if let Some(risk) = quote.danger {
        let bill = Bill::new(table.caster, table.spell, table.casting, rules);
        let target = bill.soul_target(table.caster).unwrap_or_default();
        ui.callout(&format!(
            "Below 0 MP you roll against as little as {}. The risk of losing part of yourself is \
             {risk}. On an 18 the loss is permanent.",
            words::number(target)
        ));
        ui.tick("Overdraw", &mut table.casting.overdraw);
    }
    let design = &mut table.spell.design;
    if design.has(Word::Caos) {
        ui.number("Wild level", &mut design.wild);
        let wild = Wildness::at(design.wild.get(), rules);
        let dice = wild.dice;
        let risk = wild.backfire_chance();
        let text = format!(
            "{dice}d6 comes off the cost. The risk of a backfire is {risk}. {}.",
            wild.surroundings
        );
        ui.marked("callout", &text, "wild levels", rules.origin(&WILD));
    }
    titan(ui, table, quote);
    if harms {
        effects(ui, table);
    }
}

fn titan(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
    let design = &mut table.spell.design;
    let sheet = &table.caster.sheet;
    let offered = sheet.titans_on_offer().into_iter().map(Some);
    let titans: Vec<Option<Titan>> = [None].into_iter().chain(offered).collect();
    let names: Vec<&str> = titans.iter().map(|titan| titan.map_or("None", Choice::name)).collect();
    let detail = |row: usize| match titans[row] {
        None => "independent".into(),
        Some(titan) if !sheet.serves(titan) => titan.realm().name.into(),
        Some(titan) => format!("{} · {}", titan.realm().name, sheet.titans[titan].get()),
    };
    let chosen = titans.iter().position(|titan| *titan == design.titan).unwrap_or(0);
    if let Some(row) = ui.pick("Titan", Options { names: &names, detail: &detail }, chosen, false) {
        design.titan = titans[row];
    }
    if let Some(titan) = design.titan.filter(|_| table.casting.chooses_channel(quote.cost)) {
        let level = |row: usize| sheet.level_through(Channel::ALL[row], titan).to_string();
        ui.choose("Roll on", &mut table.casting.channel, &level);
    }
}

fn effects(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let design = &mut table.spell.design;
    let rules = table.rules;
    let mut removed = None;
    for index in 0..design.effects.len() {
        let Priced { energy, origin } = design.effects[index].priced(design, rules);
        let effect = &mut design.effects[index];
        let Measure { unit, other_unit, .. } = effect.kind.measure();
        ui.card(&format!("effect {index}"), |ui| {
            ui.open("div", "titan-heading");
            ui.heading(effect.kind.name());
            ui.note(&format!("{energy} energy"));
            ui.origin("its energy", origin);
            if ui.close_button(&format!("Remove {}", effect.kind.name())) {
                removed = Some(index);
            }
            ui.close();
            ui.number(unit, &mut effect.amount);
            if let Some(unit) = other_unit {
                ui.number(unit, &mut effect.other);
            }
            if effect.kind == Kind::Weather {
                from_table(ui, &tables::climate_scale(rules), rules, &CLIMATE);
            }
        });
    }
    if let Some(index) = removed {
        design.effects.remove(index);
        ui.forget_typing();
    }
    if let Some(kind) = new_effect(ui, design) {
        table.desk.attempt(design.effects.add(table.caster.new_effect(kind)));
    }
}

/// While the spell does nothing, the effects that suit its words are one tap away.
fn new_effect(ui: &mut Ui<'_>, design: &Design) -> Option<Kind> {
    let mut chosen = None;
    let suited = design.suited_effects();
    if !suited.is_empty() {
        ui.chips("What it does", |ui| {
            for kind in suited {
                if ui.button_as(Style::Chip, kind.name(), "") {
                    chosen = Some(kind);
                }
            }
        });
    }
    let names = [&["Choose"], Kind::NAMES].concat();
    ui.pick("Add an effect", Options::plain(&names), 0, false)
        .map(|row| Kind::ALL[row - 1])
        .or(chosen)
}

pub fn circumstances(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let design = &mut table.spell.design;
    let casting = &mut *table.casting;
    let caster = &*table.caster;
    if let Some(subject) = design.subject() {
        let label = match subject {
            Subject::Matter => "The matter in question",
            Subject::Trait => "Whose trait, and which",
        };
        ui.text(label, &mut casting.subject);
    }
    if design.subject() == Some(Subject::Matter) && !caster.readings.is_empty() {
        ui.chips("Repeat an earlier Mensa", |ui| {
            for reading in &caster.readings {
                if ui.button_as(Style::Chip, &reading.subject, &reading.figures()) {
                    casting.subject = reading.subject.clone();
                }
            }
        });
    }
    if design.attacks() {
        ui.number("Attack modifier", &mut casting.attack_modifier);
        let aim = caster.sheet.attack(casting);
        let hits = SuccessRoll::success(aim);
        let aim = words::number(aim);
        ui.note(&format!(
            "The attack hits on {aim} or under: {hits}. Put range and other ranged modifiers here."
        ));
    }
    ui.number("Roll modifier", &mut casting.modifier);
    let unusual = design.targets.get() > 1 || casting.unseen || casting.ward_energy.is_some();
    ui.fold_from(unusual, "Target and ward", design.target.name(), |ui| {
        ui.select("Aimed at", &mut design.target);
        ui.number("Targets", &mut design.targets);
        ui.tick("Out of sight", &mut casting.unseen);
        ui.number_or("Its ward’s energy", &mut casting.ward_energy, "no ward");
        if casting.ward_energy.is_some() {
            ui.number("Its ward’s margin", &mut casting.ward_margin);
        }
    });
}

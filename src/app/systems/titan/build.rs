//! What the spell does, to whom and for how long, and the circumstances of this cast.

use spellwright::play::{Choice, Quote, words};
use spellwright::systems::titan::effects::{Effect, Kind};
use spellwright::systems::titan::lexicon::Word;
use spellwright::systems::titan::plan::Channel;
use spellwright::systems::titan::roll::SuccessRoll;
use spellwright::systems::titan::tables::{CLIMATE, FAMILIARITY, WILD};
use spellwright::systems::titan::wild::Wildness;
use spellwright::systems::titan::{Bill, Design, Titan, soul};

use super::Table;
use super::widgets::{from_table, pick_row};
use crate::app::widgets::{Options, Style, Ui};

pub fn show(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
    // Whatever the spell is chiefly for comes straight after its words.
    let harms = table.spell.design.has(Word::Noceo);
    if !harms {
        effects(ui, table);
    }
    let (design, rules) = (&mut table.spell.design, table.rules);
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
        let outlay = Bill::new(table.caster, table.spell, table.casting, rules).outlay;
        let target = soul::target(table.caster, outlay).unwrap_or_default();
        ui.callout(&format!(
            "Below 0 MP you roll against as little as {}. The risk of losing part of yourself is {risk}. On an 18 the \
             loss is permanent.",
            words::number(target)
        ));
        ui.tick("Overdraw", &mut table.casting.overdraw);
    }
    let design = &mut table.spell.design;
    if design.has(Word::Caos) {
        ui.number("Wild level", &mut design.wild);
        let wild = Wildness::at(design.wild.get(), rules);
        let (dice, risk) = (wild.dice, wild.backfire_chance());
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

/// The caster's own Titans come first.
fn titan(ui: &mut Ui<'_>, table: &mut Table<'_>, quote: &Quote) {
    let (design, skills) = (&mut table.spell.design, &table.caster.sheet.titans);
    let (mut titans, mut names) = (vec![None], vec!["None"]);
    for learned in [true, false] {
        for &titan in Titan::ALL.iter().filter(|titan| (skills[**titan].get() > 0) == learned) {
            titans.push(Some(titan));
            names.push(titan.name());
        }
    }
    let detail = |row: usize| match titans[row] {
        None => "independent".into(),
        Some(titan) if skills[titan].get() == 0 => titan.realm().name.into(),
        Some(titan) => format!("{} · {}", titan.realm().name, skills[titan].get()),
    };
    let chosen = titans.iter().position(|titan| *titan == design.titan).unwrap_or(0);
    if let Some(row) = ui.pick("Titan", Options { names: &names, detail: &detail }, chosen, false) {
        design.titan = titans[row];
    }
    let channel = &mut table.casting.channel;
    if let Some(titan) =
        design.titan.filter(|_| quote.cost == 0 || *channel == Channel::Independent)
    {
        let (own, through) = (table.caster.sheet.power(), skills[titan].get());
        ui.choose("Roll on", channel, &|row| [own.max(through), through, own][row].to_string());
    }
}

fn effects(ui: &mut Ui<'_>, table: &mut Table<'_>) {
    let (design, rules) = (&mut table.spell.design, table.rules);
    let mut removed = None;
    for index in 0..design.effects.len() {
        let (energy, origin) = design.effects[index].energy(design, rules);
        let effect = &mut design.effects[index];
        let [unit, other] = effect.kind.measure().units;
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
            if !other.is_empty() {
                ui.number(other, &mut effect.other);
            }
            if effect.kind == Kind::Weather {
                let mut scale = String::new();
                for row in rules.rows(&CLIMATE) {
                    words::append(&mut scale, ", ", &format!("{} {}", row.text(0), row.text(1)));
                }
                from_table(ui, &scale, rules, &CLIMATE);
            }
        });
    }
    if let Some(index) = removed {
        design.effects.remove(index);
        ui.forget_typing();
    }
    if let Some(kind) = new_effect(ui, design) {
        let oldest = table.caster.backfires.first().filter(|_| kind == Kind::Lift);
        let effect = Effect::new(
            kind,
            oldest.map_or(1, |oldest| oldest.mark.energy.get()),
            (kind == Kind::Move).into(),
        );
        table.desk.attempt(design.effects.add(effect));
    }
}

/// While the spell does nothing, the effects that suit its words are one tap away.
fn new_effect(ui: &mut Ui<'_>, design: &Design) -> Option<Kind> {
    let mut chosen = None;
    if design.effects.is_empty() && !design.words.is_empty() && !design.has(Word::Noceo) {
        ui.chips("What it does", |ui| {
            for &kind in Kind::ALL
                .iter()
                .filter(|kind| **kind == Kind::Other || design.has_any(kind.measure().words))
            {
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
    let (design, casting, caster) = (&mut table.spell.design, &mut *table.casting, &*table.caster);
    if design.has(Word::Mensa) || design.effect(Kind::Enhance).is_some() {
        ui.text(
            if design.has(Word::Mensa) {
                "The matter in question"
            } else {
                "Whose trait, and which"
            },
            &mut casting.subject,
        );
    }
    if design.has(Word::Mensa) && !caster.readings.is_empty() {
        ui.chips("Repeat an earlier Mensa", |ui| {
            for reading in &caster.readings {
                if ui.button_as(Style::Chip, &reading.subject, &reading.figures()) {
                    casting.subject = reading.subject.clone();
                }
            }
        });
    }
    if design.is_hurled() && !design.is_potion() {
        ui.number("Attack modifier", &mut casting.attack_modifier);
        let aim = caster.sheet.aim() + casting.attack_modifier.get();
        let (hits, aim) = (SuccessRoll::success(aim), words::number(aim));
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

//! A blank sheet, and the few questions that make an Adept of it.

use super::runes::{self, RuneKind};
use super::{Attribute, Caster, ManaLevel, Sheet, Step};
use crate::play::{Each, HouseRules, Question};

/// The Step that every Attribute and chosen rune starts at, a house figure.
const ORDINARY: i32 = 4;
/// The Mental Attributes that matter for casting only as they bear on Magic.
const LESSER: [Attribute; 3] = [Attribute::Insight, Attribute::Knowledge, Attribute::Charm];

pub(super) fn blank() -> Caster {
    let sheet = Sheet { attributes: Each::all(ORDINARY.into()), ..Sheet::default() };
    Caster { sheet, mana_level: ManaLevel::Normal, ..Caster::default() }
}

/// An Adept who knows Create and Fire, or the group's first runes if it lacks those.
pub(super) fn start(rules: &HouseRules) -> Caster {
    let mut caster = blank();
    caster.sheet.magic.set(ORDINARY);
    for (kind, usual) in [(RuneKind::Command, "Create"), (RuneKind::Domain, "Fire")] {
        let names = runes::listed(kind, rules);
        if let Some(name) = names.iter().find(|name| **name == usual).or(names.first()) {
            _ = caster.sheet.runes.set(name, ORDINARY.into());
        }
    }
    caster
}

pub(super) fn questions(sheet: &Sheet, rules: &HouseRules) -> Vec<Question<Caster>> {
    let set_magic = |caster: &mut Caster, step| caster.sheet.magic.set(step);
    let mut questions = vec![
        Question::number("Magic Attribute", sheet.magic.get(), 0..=99, set_magic)
            .about("It is added to every casting roll, and may not be above your Magic cap."),
        attributes("Insight, Knowledge and Charm", &LESSER, sheet)
            .about("The lowest of the three. With Will, they cap your Magic."),
        attributes("Will", &[Attribute::Will], sheet)
            .about("It resists other mages, and keeps your spells up when you are hurt."),
        attributes("Physique", &[Attribute::Physique], sheet)
            .about("It resists the fire when a spell goes badly wrong."),
    ];
    if !sheet.is_adept() {
        return questions;
    }
    questions.extend([
        known_runes("Commands", RuneKind::Command, sheet, rules)
            .about("What your spells can do. Choose as many as you know."),
        known_runes("Domains", RuneKind::Domain, sheet, rules)
            .about("What they can do it to. Choose as many as you know."),
    ]);
    let best = sheet.runes.best();
    if best > 0 {
        let set_best = move |caster: &mut Caster, step: i32| {
            for rune in caster.sheet.runes.0.iter_mut() {
                if rune.step.get() >= best.min(step) {
                    rune.step.set(step);
                }
            }
        };
        questions.push(
            Question::number("Step in your best runes", best, 1..=99, set_best)
                .about("A spell adds the lower of its two runes to your Magic."),
        );
    }
    questions
}

/// Asks for the lowest of these Attributes, and moves them all by as much as the answer moves it.
fn attributes(label: &str, which: &'static [Attribute], sheet: &Sheet) -> Question<Caster> {
    let lowest =
        which.iter().map(|&attribute| sheet.attributes[attribute].get()).min().unwrap_or(0);
    Question::number(label, lowest, 0..=99, move |caster: &mut Caster, step| {
        for &attribute in which {
            caster.sheet.attributes[attribute].shift(step - lowest);
        }
    })
}

/// A rune that is switched on starts as high as the caster's best.
fn known_runes(label: &str, kind: RuneKind, sheet: &Sheet, rules: &HouseRules) -> Question<Caster> {
    let names = runes::listed(kind, rules);
    let owned: Vec<String> = names.iter().map(|&name| name.into()).collect();
    let is_known = |index: usize| sheet.runes.step(names[index]).get() > 0;
    Question::any_of(label, &names, &is_known, move |caster: &mut Caster, index| {
        let (runes, name) = (&mut caster.sheet.runes, &owned[index]);
        let step = match (runes.step(name).get(), runes.best()) {
            (0, 0) => ORDINARY,
            (0, best) => best,
            _ => 0,
        };
        _ = runes.set(name, Step::new(step));
    })
}

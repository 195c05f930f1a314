//! What a sheet costs in Steps, the cap on its Magic, and the figures that it comes to.

use super::rulings::{BUDGET, CAP, Cap};
use super::runes::{self, RuneKind};
use super::{Attribute, Caster, Sheet, Skill, Skills, Total};
use crate::play::{Choice, HouseRules, Ledger, Origin, Stat, Tally};

const ONE_EACH: Origin =
    Origin::house("The game’s prices for Skills are lost, so we count each Step as one.");

impl Skills {
    /// Those that can be rolled: of two of one name, only the first.
    fn in_use(&self) -> impl Iterator<Item = &Skill> {
        let counts = |(index, skill): &(usize, &Skill)| {
            skill.step.get() > 0 && self.position(&skill.name) == Some(*index)
        };
        self.0.iter().enumerate().filter(counts).map(|(_, skill)| skill)
    }

    fn steps(&self) -> i32 {
        self.in_use().map(|skill| skill.step.get()).sum()
    }

    pub(super) fn best(&self) -> i32 {
        self.in_use().map(|skill| skill.step.get()).max().unwrap_or(0)
    }
}

pub(super) fn of(caster: &Caster, rules: &HouseRules) -> Tally {
    let (sheet, mut tally) = (&caster.sheet, Tally::default());
    let mut attributes = Ledger::new(Total::Attributes, "");
    attributes.add("Magic", sheet.magic.get());
    for &attribute in Attribute::ALL {
        attributes.add(attribute.name(), sheet.attributes[attribute].get());
    }
    tally.spend(attributes, &BUDGET, 1, rules);

    let mut skills = Ledger::new(Total::Skills, "");
    if sheet.is_adept() {
        skills.add("Runes", sheet.runes.steps()).origin(ONE_EACH);
    }
    skills.add("Learned spells", sheet.spells.steps()).origin(ONE_EACH);
    tally.spend(skills, &BUDGET, 2, rules);

    let magic = sheet.magic.get();
    if let Some(cap) = sheet.magic_cap(rules).filter(|_| sheet.is_over_cap(rules)) {
        let measure = match rules.choice(&CAP) {
            Cap::Average => "the average of the Mental Attributes",
            Cap::Lowest | Cap::None => "the lowest Mental Attribute",
        };
        tally.illegal(format!("Magic is {magic}, but may not be above {measure}, which is {cap}."));
    }
    let imbalance = caster.at_rest().imbalance(rules);
    if imbalance > 0 {
        tally.remark(format!(
            "This sheet is Unbalanced, which adds {imbalance} to every Difficulty."
        ));
    }
    if !sheet.is_adept() {
        tally.remark("With no Magic, this caster cannot use runes, and casts only learned spells.");
    }
    tally
}

pub(super) fn stats(sheet: &Sheet) -> Vec<Stat> {
    let mut stats = vec![Stat::number("Magic", sheet.magic.get())];
    for &attribute in Attribute::ALL {
        stats.push(Stat::number(attribute.name(), sheet.attributes[attribute].get()));
    }
    for (skills, kind) in [(&sheet.runes, "rune"), (&sheet.spells, "spell")] {
        for skill in skills.in_use() {
            let name = format!("{} {kind}", skill.name);
            stats.push(Stat::number(name.trim_start(), skill.step.get()));
        }
    }
    stats
}

pub(super) fn outlook(caster: &Caster, rules: &HouseRules) -> Vec<Stat> {
    let sheet = &caster.sheet;
    let best = |kind| {
        let names = runes::listed(kind, rules);
        names.into_iter().map(|name| sheet.runes.step(name).get()).max().unwrap_or(0)
    };
    let runes =
        if sheet.is_adept() { best(RuneKind::Command).min(best(RuneKind::Domain)) } else { 0 };
    let cap = sheet.magic_cap(rules).map_or_else(|| "none".into(), |cap| cap.to_string());
    vec![
        Stat::number("Best Step", sheet.magic.get() + runes.max(sheet.spells.best())),
        Stat::new("Magic cap", cap),
        Stat::number("Imbalance", caster.at_rest().imbalance(rules)),
    ]
}

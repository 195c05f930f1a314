//! What a sheet costs to build, what is illegal about it, and the figures that it comes to.

use super::roll::{Draw, Test, USUAL_TARGET};
use super::rulings::BUDGET;
use super::tables::{Magic, Skill};
use super::{Caster, Talent};
use crate::choices;
use crate::play::{Choice, HouseRules, Ledger, LedgerKind, Origin, Stat, Tally, words};

/// How high the game's own figures run.
pub(super) const HIGHEST_SKILL: i32 = 3;
pub(super) const HIGHEST_MAGIC: i32 = 4;
const HIGHEST_ATTRIBUTE: i32 = 2;

/// The most dice that a normal area allows, by the book.
const FULL_DRAW: u32 = 5;

const UNPRICED: Origin =
    Origin::house("The magic chapter prices nothing on the sheet, so we count each as 1.");

choices! {
    /// What a budget limits, in the order of its columns.
    enum Spent {
        Levels = "Levels",
        Prelearned = "Prelearned spells",
    }
}

impl LedgerKind for Spent {}

pub(super) fn outlook(caster: &Caster) -> Vec<Stat> {
    let passes = |skill| Test { level: caster.skill(skill) }.chance(USUAL_TARGET).to_string();
    let leak = Draw::leak_chance(FULL_DRAW, caster.skill(Skill::ManaControl));
    vec![
        Stat::new("Plain test", passes(Skill::Sorcery)),
        Stat::new(&format!("Leak on {FULL_DRAW} dice"), leak.to_string()),
    ]
}

/// Every skill, magic and innate power, with its level and the highest that the game has.
fn levels(caster: &Caster) -> impl Iterator<Item = (&str, i32, i32)> {
    fn talent(talent: &Talent) -> (&str, i32, i32) {
        (words::name_or(&talent.name, "Unnamed"), talent.level.get(), HIGHEST_MAGIC)
    }
    let skills = Skill::ALL.iter().map(|&skill| (skill.name(), caster.skill(skill), HIGHEST_SKILL));
    let magics =
        Magic::ALL.iter().map(|&magic| (magic.name(), caster.magics[magic].get(), HIGHEST_MAGIC));
    skills.chain(magics).chain(caster.talents.iter().map(talent))
}

pub(super) fn stats(caster: &Caster) -> Vec<Stat> {
    let mut stats: Vec<Stat> =
        levels(caster).map(|(name, level, _)| Stat::number(name, level)).collect();
    stats.push(Stat::number("Will-power", caster.will_power.get()));
    for spell in &caster.prelearned {
        stats.push(Stat::new(&format!("{} as a prelearned spell", spell.title()), ""));
    }
    stats
}

pub(super) fn of(caster: &Caster, rules: &HouseRules) -> Tally {
    let mut tally = Tally::default();
    let mut spent = Ledger::new(Spent::Levels, "");
    for (name, level, highest) in levels(caster) {
        spent.add_any(name, level, UNPRICED);
        let is_innate = caster.talents.iter().any(|it| it.innate && *it.name == *name);
        if level > highest && !is_innate {
            tally.illegal(format!("{name} is {level}, and the game’s levels stop at {highest}."));
        }
    }
    tally.spend(spent, &BUDGET, 1, rules);
    if caster.will_power.get().abs() > HIGHEST_ATTRIBUTE {
        tally.illegal(format!(
            "Will-power must be from −{HIGHEST_ATTRIBUTE} to {HIGHEST_ATTRIBUTE}, as any attribute."
        ));
    }

    let mut learned = Ledger::new(Spent::Prelearned, "");
    for spell in &caster.prelearned {
        let name = spell.title();
        learned.add(name, 1).origin(UNPRICED);
        if !spell.design.can_be_prelearned() {
            tally.illegal(format!("{name} is an innate power, which cannot be prelearned."));
        } else if let Some(part) = spell.design.parts.iter().find(|part| !caster.can_use(part)) {
            tally.remark(format!("{name} is prelearned, but needs {} to be cast.", part.rank()));
        }
    }
    tally.spend(learned, &BUDGET, 2, rules);

    if caster.skill(Skill::ManaControl) == 0 {
        tally.remark("With no Mana Control, any six in a draw is a leak.");
    }
    if caster.skill(Skill::InnateControl) == 0 && caster.talents.iter().any(|it| it.innate) {
        tally.remark("With no Innate Control, an innate power rolls two dice and keeps the worse.");
    }
    tally
}

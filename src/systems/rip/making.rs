//! Making a caster: the guided build, what a sheet comes to, and its tally.

use super::roll::{Draw, Test, USUAL_TARGET};
use super::rulings::BUDGET;
use super::tables::{Magic, Skill};
use super::{Caster, Talent};
use crate::choices;
use crate::play::{Choice, HouseRules, Ledger, LedgerKind, Origin, Question, Stat, Tally, words};

/// How high the game's own figures run.
const HIGHEST_SKILL: i32 = 3;
const HIGHEST_MAGIC: i32 = 4;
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

pub(super) fn guided_start() -> Caster {
    let mut caster = Caster::blank();
    caster.skills[Skill::Sorcery].set(1);
    caster.skills[Skill::ManaControl].set(2);
    caster.magics[Magic::Elemental].set(2);
    caster
}

pub(super) fn questions(caster: &Caster) -> Vec<Question<Caster>> {
    let skills = [
        (Skill::Sorcery, "Each level is a die in the test that makes a spell work."),
        (Skill::ManaControl, "You can roll this many sixes as you draw mana, and not be burnt."),
        (Skill::Ritual, "It adds dice to a great spell that you take minutes over."),
    ];
    let magics = [
        (Magic::Elemental, "Fire, lightning, wind and stone. Attacks begin at 2."),
        (Magic::Primal, "Sensing and stopping magic. A sure counter needs 2."),
        (Magic::Force, "Shields at 1, pushing and teleporting at 2, and flight at 3."),
        (Magic::Nature, "Healing at 1, and changing bodies and plants from 2."),
        (Magic::Mind, "Telepathy at 1, and suggestions and illusions from 2."),
        (Magic::Dark, "Weakness, darkness and the dead."),
    ];
    let skills = skills.into_iter().map(|(skill, about)| {
        let set = move |caster: &mut Caster, level| caster.skills[skill].set(level);
        Question::number(skill.name(), caster.skill(skill), 0..=HIGHEST_SKILL, set).about(about)
    });
    let magics = magics.into_iter().map(|(magic, about)| {
        let set = move |caster: &mut Caster, level| caster.magics[magic].set(level);
        let level = caster.magics[magic].get();
        Question::number(magic.name(), level, 0..=HIGHEST_MAGIC, set).about(about)
    });
    skills.chain(magics).collect()
}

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

pub(super) fn tally(caster: &Caster, rules: &HouseRules) -> Tally {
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

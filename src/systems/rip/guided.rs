//! Where the guided build starts, and its questions.

use super::Caster;
use super::tables::{Magic, Skill};
use super::tally::{HIGHEST_MAGIC, HIGHEST_SKILL};
use crate::play::{Choice, Question};

pub(super) fn start() -> Caster {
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

//! What stands in the way of a spell, and what the GM should know before it is cast.

use super::runes::{Common, Rune};
use super::{Design, Distance, Effect, Figures, Flaw, Refusal, Spell, Unit};
use crate::play::Problems;

pub(super) fn of_spell(figures: &Figures, spell: &Spell, step: i32) -> Problems {
    let mut problems = Problems::default();
    of_caster(figures, &spell.design, &mut problems);
    of_design(&spell.design, &mut problems);
    if step == 0 {
        problems.advise(Flaw::Step, "This is rolled at Step 0.");
    }
    problems.settle(&spell.gm);
    problems
}

fn of_caster(figures: &Figures, design: &Design, problems: &mut Problems) {
    if figures.is_dead() {
        problems.not_now(Flaw::Dead, &Refusal::DeadArea.to_string());
    }
    let adept = figures.magic.get() > 0;
    let unlearned = figures.first.get() == 0;
    if design.learned && unlearned && adept {
        problems.advise(
            Flaw::Unlearned,
            "With no Step in this spell, you roll Magic alone and it takes two actions.",
        );
    } else if design.learned && unlearned {
        problems.not_now(
            Flaw::Skill,
            "Without Magic, you can cast only a spell that you have a Step in.",
        );
    } else if !design.learned && !adept {
        problems.not_now(Flaw::Adept, "Only an Adept can use runes. Cast it as a learned spell.");
    } else if !design.learned && (unlearned || figures.second.get() == 0) {
        let rune = if unlearned { &design.command } else { &design.domain };
        problems.advise(
            Flaw::Unlearned,
            &format!("You have no Step in {}, so you roll Magic alone.", rune.name()),
        );
    }
}

fn of_design(design: &Design, problems: &mut Problems) {
    let unit = design.duration.unit;
    if unit != Unit::Instant && design.heals() {
        problems.illegal(Flaw::Healing, "Healing is permanent, and can never have a Duration.");
    } else if unit == Unit::Permanent {
        problems.illegal(
            Flaw::Permanent,
            "Only healing is permanent, unless the GM allows it and sets its modifier.",
        );
    }
    let damages = design
        .has(|effect| matches!(effect, Effect::NaturalDamage(_) | Effect::MagicalDamage { .. }));
    if !design.learned && matches!(design.command, Rune::Common(Common::Destroy)) && !damages {
        problems.advise(
            Flaw::Unmake,
            "No mage can unmake a thing outright. To destroy it, deal damage.",
        );
    }
    if unit == Unit::Instant && design.needs_duration() {
        problems.advise(
            Flaw::Fleeting,
            "With no Duration, what this makes or changes lasts only an instant.",
        );
    }
    if !design.is_itemised() {
        return;
    }
    // RULING (Target, Mass, or Volume): a creation pays for its Size, and for a target too only if
    // it acts on something else.
    if design.has(|effect| matches!(effect, Effect::Create { .. })) && design.has(Effect::is_extent)
    {
        problems.advise(
            Flaw::Creation,
            "Pure creation has no targets, mass or area. Keep them only if it affects more.",
        );
    }
    let unpriced = |effect| matches!(effect, Effect::Summon { distance: Distance::Near, .. });
    if design.parts.iter().any(|part| unpriced(part.effect) && part.gm_modifier.is_none()) {
        problems.advise(
            Flaw::Summons,
            "Within the horizon, the GM may add something for the distance of a summons.",
        );
    }
}

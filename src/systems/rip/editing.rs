//! What follows from a change made by hand, so that the odds shown are always those of the roll.

use super::tables::{Magic, Skill};
use super::wager::rolled_skill;
use super::{Caster, Casting, Part, Rip, Spell, Talent, Total, Weaving, ritual};
use crate::dice::typed::same_name;
use crate::play::{Choice, HouseRules, Player};

/// Keeps the artifacts, the area and whatever awaits its test in step with the rest of the caster.
pub(super) fn follow_sheet(before: &Caster, caster: &mut Caster) {
    for (id, artifact) in caster.artifacts.with_ids_mut() {
        artifact.follow(before.artifacts.item(id));
    }
    let dice = |caster: &Caster| (caster.area.limit, caster.area.forced);
    if caster.area_name == before.area_name && dice(caster) != dice(before) {
        caster.area_name = "".into();
    }
    let (mut weaving, mut ritual) = (caster.weaving.take(), caster.ritual.take());
    for Weaving { spell, figures, .. } in weaving.iter_mut().chain(&mut ritual) {
        figures.skill = caster.skills[rolled_skill(spell)];
        figures.ritual_skill = caster.skills[Skill::Ritual];
        figures.prelearned = caster.learned(spell).is_some();
    }
    if let Some(ritual) = &mut ritual {
        ritual.figures.drawing.mana_control = caster.skills[Skill::ManaControl];
    }
    (caster.weaving, caster.ritual) = (weaving, ritual);
}

/// While the builder holds a spell or ritual that awaits its test, a change to either is made to
/// both. It then stands when another spell is opened.
pub(super) fn follow_builder(before: &Player<Rip>, player: &mut Player<Rip>, rules: &HouseRules) {
    let Player { caster, draft, casting, .. } = player;
    let is_edited = *casting != before.casting || draft.gm != before.draft.gm;
    for weaving in caster.weaving.iter_mut().chain(&mut caster.ritual) {
        let was_built = weaving.is_built(&before.draft, &before.casting);
        if was_built && casting.ritual && weaving.spell.id == draft.id {
            // The GM may put another price on a ritual until its test.
            let design = &mut weaving.spell.design;
            (design.total, design.extras, design.relief) =
                (draft.design.total, draft.design.extras, draft.design.relief);
        }
        if is_edited && was_built && weaving.is_built(draft, casting) {
            *weaving = weaving.as_built(draft, casting);
            copy_choices(casting, &mut weaving.figures.casting);
        } else if was_built && weaving.spell.id != draft.id {
            // The Party page now holds another spell's targets, whom this one must not reach.
            weaving.figures.casting.aim.targets.clear();
        }
    }
    if caster.ritual != before.caster.ritual {
        ritual::resize(caster, rules);
    }
    for weaving in caster.weaving.iter().chain(&caster.ritual) {
        if weaving.is_built(draft, casting) {
            copy_choices(&weaving.figures.casting, casting);
            for &total in Total::ALL {
                let adjustment = weaving.spell.gm.adjustment(total);
                if adjustment != draft.gm.adjustment(total) {
                    draft.gm.adjust(adjustment);
                }
            }
        }
    }
}

/// Copies the choices that are open until the test.
fn copy_choices(from: &Casting, to: &mut Casting) {
    to.circumstances = from.circumstances;
    to.aim.clone_from(&from.aim);
    if from.ritual {
        to.mana = from.mana;
        to.assistants = from.assistants;
    }
}

/// Has every spell follow a magic or innate power that has been renamed. A name that is blank, or
/// is also that of another, is not followed.
pub(super) fn follow_talents(before: &Caster, player: &mut Player<Rip>) {
    let is_its_own = |talent: &Talent, caster: &Caster| {
        let others = caster.talents.iter().map(|other| &*other.name);
        let names = others.chain(Magic::NAMES.iter().copied()).chain([""]);
        names.filter(|name| same_name(name, &talent.name)).count() == 1
    };
    for (id, old) in before.talents.with_ids() {
        let Player { caster, draft, spellbook, set_aside, .. } = &mut *player;
        let renamed = caster.talents.item(id).filter(|new| new.name != old.name);
        let Some(new) = renamed.filter(|new| is_its_own(old, before) && is_its_own(new, caster))
        else {
            continue;
        };
        let awaiting = caster.weaving.iter_mut().chain(&mut caster.ritual).map(|it| &mut it.spell);
        let kept = [&mut **spellbook, &mut **set_aside, &mut *caster.prelearned];
        for spell in kept.into_iter().flatten().chain(awaiting).chain([draft]) {
            rename(spell, old, new);
        }
    }
}

fn rename(spell: &mut Spell, old: &Talent, new: &Talent) {
    for part in spell.design.parts.iter_mut() {
        if let Part::Custom(custom) = part
            && custom.innate == old.innate
            && same_name(&custom.magic, &old.name)
        {
            custom.magic.clone_from(&new.name);
        }
    }
}

//! Runes and learned spells, and how a learned spell keeps its Step when it is renamed.

use serde::{Deserialize, Serialize};

use super::{Leyline, Spell, Step};
use crate::dice::typed::same_name;
use crate::play::{Id, List, ListFull, Name, Player};

/// A rune or a learned spell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub name: Name,
    pub step: Step,
    /// The spell whose name it follows while that is being typed.
    #[serde(default)]
    pub spell: Option<Id>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skills(pub List<Skill, 300>);

impl Skills {
    /// RULING (Spells & Runes): an unlearned rune is at Step 0, since an Adept may attempt any
    /// effect.
    pub fn step(&self, name: &str) -> Step {
        self.position(name).map(|index| self.0[index].step).unwrap_or_default()
    }

    pub fn set(&mut self, name: &str, step: Step) -> Result<(), ListFull> {
        match self.position(name) {
            Some(index) => self.0[index].step = step,
            None => self.0.add(Skill { name: name.into(), step, spell: None })?,
        }
        Ok(())
    }

    /// The Skill that `spell` is cast as, if it has been learned.
    pub fn of_spell(&self, spell: &Spell) -> Option<&Skill> {
        self.position_of(spell).map(|index| &self.0[index])
    }

    pub fn step_in(&self, spell: &Spell) -> Step {
        self.of_spell(spell).map(|skill| skill.step).unwrap_or_default()
    }

    /// Sets the Step in `spell`, learning it if need be.
    pub fn learn(&mut self, spell: &Spell, step: Step) -> Result<(), ListFull> {
        let skill = Skill { name: spell.title().into(), step, spell: Some(spell.id) };
        match self.position_of(spell) {
            Some(index) => self.0[index] = skill,
            None => self.0.add(skill)?,
        }
        Ok(())
    }

    /// A new Skill at Step 1, to add to these. Of two Skills of one name only the first would
    /// count, so it is left unnamed if `name` is taken.
    pub fn starter(&self, name: &str) -> Skill {
        let name = if self.position(name).is_some() { "" } else { name };
        Skill { name: name.into(), step: 1.into(), spell: None }
    }

    pub(super) fn position(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|skill| same_name(&skill.name, name))
    }

    /// The Skill of that spell's name that also follows it.
    fn following(&self, spell: &Spell) -> Option<usize> {
        let is_it = |skill: &Skill| same_name(&skill.name, spell.title());
        self.0.iter().position(|skill| skill.spell == Some(spell.id) && is_it(skill))
    }

    fn position_of(&self, spell: &Spell) -> Option<usize> {
        self.following(spell).or_else(|| self.position(spell.title()))
    }

    /// Gives the Skill at `place` the name of `spell`. If a saved spell needs it under its old
    /// name, a copy takes the new one, and goes again if that name is typed back.
    fn rename(&mut self, place: usize, spell: &Spell, spellbook: &[Spell]) {
        let is_needed = |name: &str| {
            spellbook.iter().any(|saved| saved.design.learned && same_name(saved.title(), name))
        };
        let Skill { name, step, .. } = self.0[place].clone();
        let renamed = Skill { name: spell.title().into(), step, spell: Some(spell.id) };
        let stays = self.position(&name) == Some(place) && is_needed(&name);
        let original = self
            .position(spell.title())
            .filter(|&original| self.0[original].step == step && is_needed(spell.title()));
        match original {
            Some(original) => self.0[original].spell = Some(spell.id),
            None if stays => _ = self.0.add(renamed),
            None => self.0[place] = renamed,
        }
        if original.is_some_and(|original| original != place) && !stays {
            self.0.remove(place);
        }
    }
}

/// Has each learned spell that has been renamed keep its Step.
pub(super) fn follow_names(
    before: &Player<Leyline>,
    player: &mut Player<Leyline>,
    is_retyping: bool,
) {
    let skills = &mut player.caster.sheet.spells;
    let saved = before.spellbook.iter().zip(&player.spellbook);
    for (old, spell) in saved.chain([(&before.draft, &player.draft)]) {
        if !spell.design.learned || old.id != spell.id || old.name == spell.name {
            continue;
        }
        // A half-typed name may be that of another Skill, which must be left alone. A spell that is
        // given another Skill's name at one stroke is cast as that Skill.
        let place = if is_retyping {
            skills.following(old)
        } else {
            let taken = skills.position(spell.title());
            skills.position_of(old).filter(|&place| taken.is_none_or(|taken| taken == place))
        };
        if let Some(place) = place {
            skills.rename(place, spell, &player.spellbook);
        }
    }
}

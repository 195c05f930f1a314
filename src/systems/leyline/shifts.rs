//! A caster's Steps as they are now, with whatever their own Modifications have done to them.

use serde::{Deserialize, Serialize};

use super::{Attribute, Caster, Design, Effect, Hold, Modified, Part, Spell, Step};
use crate::dice::typed::same_name;
use crate::play::{Choice, Int, Name, words};

/// A Modification of the caster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shift {
    pub what: Modified,
    /// The rune or learned spell, if it is a Skill.
    pub skill: Name,
    pub steps: Int<-99, 99>,
}

impl Shift {
    pub(super) fn of(part: &Part) -> Option<Self> {
        let Effect::Modify { steps, what } = part.effect else { return None };
        Some(Self { what, skill: part.skill.clone(), steps })
    }

    fn name(&self) -> &str {
        let skill = if self.what == Modified::Skill { &*self.skill } else { "" };
        words::name_or(skill, self.what.name())
    }

    /// "Physique +2 Steps".
    pub fn written(&self) -> String {
        format!("{} {} Steps", self.name(), words::signed(self.steps.get()))
    }

    /// The caster's Step in what it changes, if that is on their sheet.
    fn step(&self, caster: &Caster) -> Option<i32> {
        match self.what {
            Modified::Magic => Some(caster.magic_now()),
            Modified::Skill => {
                let mut lists = [&caster.sheet.runes, &caster.sheet.spells].into_iter();
                let skills = lists.find(|skills| skills.position(&self.skill).is_some())?;
                Some(caster.skill_now(&self.skill, skills.step(&self.skill)).get())
            }
            what => {
                let attribute = Attribute::ALL.iter().find(|it| it.modified() == what);
                attribute.map(|&attribute| caster.attribute_now(attribute))
            }
        }
    }

    /// What it has done to a caster: "Physique 4 → 6".
    pub(super) fn between(&self, before: &Caster, after: &Caster) -> String {
        match self.step(before).zip(self.step(after)) {
            Some((before, after)) => format!("{} {before} → {after}", self.name()),
            None => self.written(),
        }
    }
}

impl Design {
    /// What it does to its caster's Steps while it lasts.
    pub(super) fn shifts(&self) -> Vec<Shift> {
        self.parts.iter().filter(|_| self.on_caster).filter_map(Shift::of).collect()
    }
}

impl Caster {
    /// RULING (Modification): Modifications add up. One that has lapsed does nothing until it is
    /// Maintained.
    fn shifted(&self, applies: impl Fn(&Shift) -> bool) -> i32 {
        let at_work = self.ongoing.iter().filter(|spell| spell.hold != Hold::Lapsed);
        let shifts = at_work.flat_map(|spell| &spell.shifts).filter(|shift| applies(shift));
        shifts.map(|shift| shift.steps.get()).sum()
    }

    /// The Steps that an Attribute has to lose.
    pub fn most_lost(&self, attribute: Attribute) -> i32 {
        let raised = self.shifted(|shift| shift.what == attribute.modified()).max(0);
        Step::new(self.sheet.attributes[attribute].get() + raised).get()
    }

    pub fn attribute_now(&self, attribute: Attribute) -> i32 {
        let left = self.sheet.attributes[attribute].get() - self.lowered[attribute].get();
        Step::new(left + self.shifted(|shift| shift.what == attribute.modified())).get()
    }

    /// Before Maintaining takes its share. No spell gives Magic to someone who has none.
    pub fn magic_now(&self) -> i32 {
        let shift = self.shifted(|shift| shift.what == Modified::Magic);
        if self.sheet.is_adept() { Step::new(self.sheet.magic.get() + shift).get() } else { 0 }
    }

    pub fn rune_now(&self, name: &str) -> Step {
        self.skill_now(name, self.sheet.runes.step(name))
    }

    pub(super) fn learned_now(&self, spell: &Spell) -> Step {
        let skill = self.sheet.spells.of_spell(spell);
        skill.map(|skill| self.skill_now(&skill.name, skill.step)).unwrap_or_default()
    }

    fn skill_now(&self, name: &str, on_sheet: Step) -> Step {
        let is_it = |shift: &Shift| shift.what == Modified::Skill && same_name(&shift.skill, name);
        Step::new(on_sheet.get() + self.shifted(is_it))
    }

    /// What it means that Physique or Senses has been brought down to Step 0.
    pub fn helplessness(&self) -> impl Iterator<Item = &'static str> {
        let meanings = [
            (Attribute::Physique, "At Physique 0, you are out cold or cannot stand"),
            (Attribute::Senses, "At Senses 0, you perceive nothing"),
        ];
        meanings.into_iter().filter_map(|(attribute, meaning)| {
            let has_fallen = self.sheet.attributes[attribute].get() > 0;
            (has_fallen && self.attribute_now(attribute) == 0).then_some(meaning)
        })
    }
}

//! A spell that has worked: holding it back, releasing it, and what it then does.

use serde::{Deserialize, Serialize};

use super::aim::Subject;
use super::rulings::{HEALING, SIZE};
use super::tables::Scale;
use super::{
    Aim, Attribute, Caster, Damage, Design, Effect, Flaw, Harm, Level, Modified, Refusal, Spell,
    Step, Unit, damage, difficulty, ongoing, wounds,
};
use crate::play::{Choice, Halt, HouseRules, Impact, Int, Role, Turn, Whom};

/// A spell whose roll has succeeded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finished {
    pub spell: Spell,
    pub total: Int<-999_999, 999_999>,
    pub critical: bool,
    pub difficulty: Int<0, 999_999>,
    /// See [`Caster::namesakes`].
    pub namesakes: Int<0, 999>,
    /// The Will that had been typed for its target when it was held.
    #[serde(default)]
    pub will: Option<Step>,
}

impl Finished {
    /// Whom it is released at, while the builder has that `spell` and `aim`. A Will that was typed
    /// for another spell does not count.
    pub fn aim(&self, spell: &Spell, aim: &Aim) -> Aim {
        let picked = aim.picked.clone();
        let own =
            if spell.id == self.spell.id { aim.clone() } else { Aim { picked, ..Aim::default() } };
        Aim { will: own.will.or(self.will), ..own }
    }

    /// RULING (Spells & Runes): a spell is rolled as it is finished, and its Duration runs from its
    /// release. Only one is held at a time. It is kept with the targets that were paid for.
    pub(super) fn hold(mut self, caster: &mut Caster, aim: &Aim, turn: &mut Turn<'_>) {
        let design = &mut self.spell.design;
        design.on_caster = aim.subjects(design).iter().all(|subject| subject.is_caster);
        *design = design.reaching(aim.picked.len() as i32).into_owned();
        // A doubt whose spells have all ended does not pass to this one.
        caster.shaken = caster.must_concentrate();
        caster.held = Some(self);
        turn.outcome("It is ready, and you hold it");
    }

    /// Settles any resistance, and does to the rest of its targets whatever the spell does.
    pub(super) fn take_effect(
        mut self,
        caster: &mut Caster,
        aim: &Aim,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<(), Halt<Refusal>> {
        if self.critical {
            turn.event("The GM improves the effect");
        }
        let (total, difficulty) = (self.total.get(), self.difficulty.get());
        let affected = aim.resist(&self.spell.design, total, difficulty, rules, turn)?;
        if affected.is_empty() {
            return Ok(());
        }
        self.spell.design.on_caster = affected.iter().any(|subject| subject.is_caster);
        let design = &self.spell.design;
        let is_instant = design.duration.unit == Unit::Instant;
        let mut impacts = Vec::new();
        let mut steps = 0;
        for part in &design.parts {
            if let Some(damage) = Damage::of(part.effect, rules) {
                let when = if is_instant { "" } else { " a round" };
                turn.event_as(Role::Effect, &damage.written(when, rules));
                steps += i64::from(damage.steps.get());
            }
            let is_settled = match part.effect {
                Effect::Heal { severity, levels } => {
                    self.heal(severity, levels, caster, rules, turn);
                    impacts.push(damage::healing(levels.min(severity).get(), rules));
                    true
                }
                Effect::Modify { steps, what } => {
                    tell_of_change(&affected, what, steps.get(), turn)
                }
                Effect::Summon { .. } => *aim != Aim::default(),
                _ => false,
            };
            let reminder = design.reminder(part.effect, rules);
            if !is_settled && !reminder.is_empty() && !turn.entry.events.contains(&reminder) {
                turn.event(&reminder);
            }
        }
        if !is_instant {
            impacts.push(Impact::Lasting(ongoing::begin(caster, &self, rules, turn)?));
        } else if steps > 0 {
            impacts.push(damage::harming(steps, rules));
        }
        let mut whom: Vec<Whom> = affected.into_iter().map(|subject| subject.whom).collect();
        whom.dedup();
        for whom in whom {
            for impact in &impacts {
                turn.hit(whom.clone(), impact.clone());
            }
        }
        Ok(())
    }

    fn heal(
        &self,
        severity: Level,
        levels: Level,
        caster: &mut Caster,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) {
        let left = difficulty::healed(severity, levels);
        let scale = Scale::new(&HEALING, rules);
        let offer =
            if self.critical && left > 0 { ", or the GM may let it heal fully" } else { "" };
        let (before, after) = (scale.name(severity.get()), scale.name(left));
        turn.event_as(Role::Effect, &format!("{before} → {after} for good{offer}"));
        if self.spell.design.on_caster {
            wounds::heal(caster, severity.get() - left, turn);
        }
    }
}

/// Gives the new Step of each target whose sheet is known, and says whether all of them are.
fn tell_of_change(
    affected: &[Subject<'_>],
    what: Modified,
    steps: i32,
    turn: &mut Turn<'_>,
) -> bool {
    let Some(&attribute) = Attribute::ALL.iter().find(|it| it.modified() == what) else {
        return false;
    };
    for subject in affected.iter().filter(|subject| !subject.is_caster) {
        let Some(attributes) = subject.attributes else { continue };
        let (name, before) = (&subject.name, attributes[attribute].get());
        let after = Step::new(before + steps).get();
        turn.event_as(Role::Effect, &format!("{name}’s {} {before} → {after}", what.name()));
        if let Some(fate) = what.fate_at_zero().filter(|_| after == 0 && before > 0) {
            turn.event(&format!("{name} {fate} while it lasts"));
        }
    }
    affected.iter().all(|subject| subject.attributes.is_some())
}

pub(super) fn release(
    caster: &mut Caster,
    aim: &Aim,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let held = caster.held.take().ok_or(Refusal::NothingHeld)?;
    if caster.in_dead_area() && !held.spell.gm.overrules(Flaw::Dead) {
        return Err(Refusal::DeadArea.into());
    }
    let design = &held.spell.design;
    let aim = if design.on_caster { &Aim::default() } else { aim };
    if design.is_itemised() && *design.reaching(aim.picked.len() as i32) != *design {
        return Err(Refusal::TooManyTargets.into());
    }
    turn.title(&format!("Release {}", held.spell.title()));
    turn.outcome("It works");
    held.take_effect(caster, aim, rules, turn)
}

pub(super) fn let_go(caster: &mut Caster, turn: &mut Turn<'_>) -> Result<(), Halt<Refusal>> {
    let held = caster.held.as_ref().ok_or(Refusal::NothingHeld)?;
    turn.title(&format!("Drop {}", held.spell.title()));
    interrupt(caster, turn);
    Ok(())
}

/// Loses any spell that is being held.
pub(super) fn interrupt(caster: &mut Caster, turn: &mut Turn<'_>) {
    if let Some(held) = caster.held.take() {
        turn.event(&format!("{} is lost without being released", held.spell.title()));
    }
}

impl Modified {
    /// What becomes of someone who is brought down to Step 0 in it.
    fn fate_at_zero(self) -> Option<&'static str> {
        match self {
            Self::Physique => Some("is out cold or cannot stand"),
            Self::Senses => Some("perceives nothing"),
            _ => None,
        }
    }
}

impl Design {
    /// What the table must remember of one of its effects when it works, if anything.
    pub fn reminder(&self, effect: Effect, rules: &HouseRules) -> String {
        match effect {
            Effect::Area(_) => {
                let created = self.parts.iter().find_map(|part| match part.effect {
                    Effect::Create { size, .. } => Some(Scale::new(&SIZE, rules).name(size.get())),
                    _ => None,
                });
                created.map_or_else(
                    || "The area is 10 ft high".into(),
                    |size| format!("The area is as high as the creation, whose Size is {size}"),
                )
            }
            Effect::NaturalDamage(_) | Effect::MagicalDamage { harm: Harm::Boost, .. } => {
                "Armour and immunities apply".into()
            }
            Effect::MagicalDamage { .. } => "Armour does not help against magical damage".into(),
            Effect::Modify { steps, what } if steps.get() < 0 && !self.on_caster => {
                let Some(fate) = what.fate_at_zero() else {
                    return "Nothing goes below Step 0".into();
                };
                format!(
                    "{} stops at Step 0: a target with {} or less {fate} while it lasts",
                    what.name(),
                    -steps.get()
                )
            }
            Effect::Summon { .. } => "Whatever is summoned may resist".into(),
            _ => String::new(),
        }
    }
}

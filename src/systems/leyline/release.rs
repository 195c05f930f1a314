//! A spell that has worked: holding it back, releasing it, and what it then does.

use serde::{Deserialize, Serialize};

use super::roll::StepRoll;
use super::rulings::{HEALING, SIZE};
use super::tables::Scale;
use super::{
    Caster, Design, Effect, Flaw, Harm, Level, Modified, Refusal, Spell, Unit, difficulty, ongoing,
    wounds,
};
use crate::play::{Choice, Halt, HouseRules, Int, Role, Turn, words};

/// A spell whose roll has succeeded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finished {
    pub spell: Spell,
    pub total: Int<-999_999, 999_999>,
    pub critical: bool,
}

impl Finished {
    pub(super) fn new(spell: &Spell, roll: StepRoll) -> Self {
        Self { spell: spell.clone(), total: roll.total.into(), critical: roll.critical.is_some() }
    }

    /// RULING: a spell is rolled as it is finished, and its Duration runs from its release. Only
    /// one is held at a time.
    pub(super) fn hold(self, caster: &mut Caster, turn: &mut Turn<'_>) {
        // A doubt whose spells have all ended does not pass to this one.
        caster.shaken = caster.must_concentrate();
        caster.held = Some(self);
        turn.outcome("It is ready, and you hold it");
    }

    pub(super) fn take_effect(
        &self,
        caster: &mut Caster,
        rules: &HouseRules,
        turn: &mut Turn<'_>,
    ) -> Result<(), Halt<Refusal>> {
        let design = &self.spell.design;
        if self.critical {
            turn.event("The GM improves the effect");
        }
        // RULING: the book gives resistance no target number, so the GM gets the total.
        if design.unwilling {
            turn.outcome("It works unless resisted");
            turn.event(&format!(
                "Personal Magic Attack: the target resists your {} with Will",
                words::number(self.total.get())
            ));
        }
        for part in &design.parts {
            match part.effect {
                Effect::Heal { severity, levels } => {
                    self.heal(severity, levels, caster, rules, turn);
                }
                Effect::MagicalDamage { steps, harm } => {
                    let each = if design.duration.unit == Unit::Instant { "" } else { " a round" };
                    turn.event_as(Role::Effect, &(harm.dealing(steps.get()) + each));
                }
                _ => {}
            }
            let reminder = design.reminder(part.effect, rules);
            if !reminder.is_empty() && !turn.entry.events.contains(&reminder) {
                turn.event(&reminder);
            }
        }
        if design.duration.unit != Unit::Instant {
            ongoing::begin(caster, &self.spell, rules, turn)?;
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

pub(super) fn release(
    caster: &mut Caster,
    rules: &HouseRules,
    turn: &mut Turn<'_>,
) -> Result<(), Halt<Refusal>> {
    let held = caster.held.take().ok_or(Refusal::NothingHeld)?;
    if caster.in_dead_area() && !held.spell.gm.overrules(Flaw::Dead) {
        return Err(Refusal::DeadArea.into());
    }
    turn.title(&format!("Release {}", held.spell.title()));
    turn.outcome("It works");
    held.take_effect(caster, rules, turn)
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

impl Harm {
    /// "4 Steps of magical damage".
    pub(super) fn dealing(self, steps: i32) -> String {
        format!("{} of {}", words::count(steps, "Step"), self.name().to_lowercase())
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
                let fate = match what {
                    Modified::Physique => "is out cold or cannot stand",
                    Modified::Senses => "perceives nothing",
                    _ => return "Nothing goes below Step 0".into(),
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

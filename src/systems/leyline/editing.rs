//! Changing a spell in the builder: which choices are open, and what each starts as.

use std::mem::discriminant;

use super::runes::{Rune, RuneKind};
use super::{Design, Duration, Effect, Terms, Unit};

crate::choices! {
    /// How a spell is invoked, and what its pace does to the Step.
    pub enum Invocation: step_modifier -> i32 {
        TwoRounds = "Two rounds" => 0,
        OneRound = "One round" => -1,
        Learned = "Learned" => 0,
    }
}

impl Invocation {
    pub fn of(design: &Design, terms: Terms) -> Self {
        if design.learned {
            Self::Learned
        } else if terms.one_round {
            Self::OneRound
        } else {
            Self::TwoRounds
        }
    }

    pub fn apply(self, design: &mut Design, terms: &mut Terms) {
        design.learned = self == Self::Learned;
        terms.one_round = self == Self::OneRound;
    }
}

impl Duration {
    /// The Duration that a newly chosen unit starts with.
    pub fn starting(unit: Unit) -> Self {
        Self::new(if unit == Unit::Rounds { 3 } else { 1 }, unit)
    }
}

impl Design {
    pub fn rune(&self, kind: RuneKind) -> &Rune {
        match kind {
            RuneKind::Command => &self.command,
            RuneKind::Domain => &self.domain,
        }
    }

    /// Whether its parts price it, the GM having named no Difficulty.
    pub fn is_itemised(&self) -> bool {
        self.gm_difficulty.is_none()
    }

    /// Whether nothing but its Duration makes it harder than lighting a candle.
    pub fn is_bare(&self) -> bool {
        self.is_itemised() && self.parts.is_empty()
    }

    /// Puts `effect` in place of the part of its kind, or adds it. Says whether there was room.
    pub(super) fn set_part(&mut self, effect: Effect) -> bool {
        let kind = discriminant(&effect);
        match self.parts.iter().position(|part| discriminant(&part.effect) == kind) {
            Some(index) => self.parts[index] = effect.into(),
            None => return self.parts.add(effect.into()).is_ok(),
        }
        true
    }

    pub(super) fn heals(&self) -> bool {
        self.has(|effect| matches!(effect, Effect::Heal { .. }))
    }

    /// Whether it makes or changes something, which stays so only while it lasts.
    pub(super) fn needs_duration(&self) -> bool {
        self.has(|effect| effect.changes_target() || matches!(effect, Effect::Create { .. }))
    }

    /// Each kind of part that can still be added, as it starts.
    pub fn addable_effects(&self) -> Vec<Effect> {
        let used = |effect: &Effect| {
            self.parts.iter().any(|part| discriminant(&part.effect) == discriminant(effect))
        };
        Effect::starters().into_iter().filter(|effect| effect.repeats() || !used(effect)).collect()
    }

    /// Whether it matters who its target is.
    pub fn acts_on_someone(&self) -> bool {
        self.has(Effect::changes_target) || self.heals()
    }

    fn is_hostile(&self) -> bool {
        !self.on_caster && self.has(Effect::is_hostile)
    }

    /// Keeps the rest in step with a change from `before`. A spell that becomes hostile is taken to
    /// have an unwilling target, a first part that needs a Duration brings a minute, and a healing
    /// is instant and no deeper than its wound.
    pub(super) fn follow(&mut self, before: &Self) {
        if self.unwilling && !before.unwilling {
            self.on_caster = false;
        } else if self.is_hostile() != before.is_hostile() || (self.on_caster && !before.on_caster)
        {
            self.unwilling = self.is_hostile();
        }
        if self.duration == before.duration {
            let is_fleeting = self.duration.unit == Unit::Instant && !self.heals();
            if self.heals() && !before.heals() {
                self.duration = Duration::default();
            } else if is_fleeting && self.needs_duration() && !before.needs_duration() {
                self.duration = Duration::starting(Unit::Minutes);
            }
        }
        if self.parts != before.parts {
            for part in self.parts.iter_mut() {
                if let Effect::Heal { severity, levels } = &mut part.effect {
                    *levels = (*levels).min(*severity);
                }
            }
        }
    }

    /// Whether anything out of the ordinary bears on casting it on those `terms`.
    pub fn has_circumstances(&self, terms: Terms) -> bool {
        ((self.unwilling || self.on_caster) && !self.acts_on_someone())
            || terms.holds
            || self.near_miss.get() != 0
            || self.extra_exhaustion.get() != 0
            || terms.other_actions.get() != 0
            || terms.step_modifier.get() != 0
    }
}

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

    /// Each kind of part that can still be added, as it starts.
    pub fn addable_effects(&self) -> Vec<Effect> {
        let used = |effect: &Effect| {
            self.parts.iter().any(|part| discriminant(&part.effect) == discriminant(effect))
        };
        Effect::starters().into_iter().filter(|effect| effect.repeats() || !used(effect)).collect()
    }

    /// Whether anything out of the ordinary bears on casting it on those `terms`.
    pub fn has_circumstances(&self, terms: Terms) -> bool {
        self.unwilling
            || self.near_miss.get() != 0
            || self.extra_exhaustion.get() != 0
            || terms.other_actions.get() != 0
            || terms.step_modifier.get() != 0
    }
}

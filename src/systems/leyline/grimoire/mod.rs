//! The grimoire's ideas as runes and parts. The designs are ours, and use the house tables.

mod recipes;

use super::runes::{Common, Rune};
use super::{Design, Duration, Effect, Part, Spell, Unit};
use crate::dice::typed::same_name;
use crate::play::Choice;
use crate::play::grimoire::{Idea, Recipe};

/// Whom a spell is usually for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Usually {
    Anyone,
    Caster,
    Unwilling,
}

struct Row {
    idea: Idea,
    name: &'static str,
    runes: (Common, Common),
    effects: &'static [Effect],
    duration: (i32, Unit),
    target: Usually,
    why: &'static str,
}

impl Row {
    fn of(idea: Idea) -> Option<&'static Self> {
        recipes::ALL.iter().find(|row| row.idea == idea)
    }

    fn design(&self) -> Design {
        let parts: Vec<Part> = self.effects.iter().map(|&effect| effect.into()).collect();
        Design {
            command: Rune::Common(self.runes.0),
            domain: Rune::Common(self.runes.1),
            parts: parts.into(),
            duration: Duration::new(self.duration.0, self.duration.1),
            unwilling: self.target == Usually::Unwilling,
            on_caster: self.target == Usually::Caster,
            ..Design::default()
        }
    }
}

pub(super) fn recipe(idea: Idea) -> Option<Recipe<Design>> {
    if idea == Idea::RaiseDead {
        let reason = "Healing stops at a mortal wound, and no other magic is permanent, so a life \
                      given back would end with the spell.";
        return Some(Recipe::Cannot { reason, nearest: Idea::Heal });
    }
    Row::of(idea).map(|row| Recipe::Spell { name: row.name, why: row.why, design: row.design() })
}

/// The idea that `spell` is named for, if it has none of the parts that the idea needs.
pub(super) fn namesake(spell: &Spell) -> Option<Idea> {
    if !spell.design.is_bare() {
        return None;
    }
    let is_named =
        |row: &&Row| same_name(row.name, &spell.name) || same_name(row.idea.name(), &spell.name);
    recipes::ALL.iter().find(is_named).filter(|row| !row.effects.is_empty()).map(|row| row.idea)
}

/// Gives `design` the grimoire's runes and parts for `idea`, and its Duration if it has none.
pub(super) fn itemise(design: &mut Design, idea: Idea) {
    let Some(recipe) = Row::of(idea).map(Row::design) else { return };
    let keeps_duration = design.duration.unit != Unit::Instant && !recipe.heals();
    *design = Design {
        learned: design.learned,
        duration: if keeps_duration { design.duration } else { recipe.duration },
        extra_exhaustion: design.extra_exhaustion,
        ..recipe
    };
}

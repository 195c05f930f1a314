//! A spell made ready for one caster and one wish.

use super::grimoire::{Idea, Stated};
use super::{HouseRules, Player, Quote, Spell, System};

/// A spell and its casting, just as they would be if it were opened now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prepared<S: System> {
    pub spell: Spell<S::Design>,
    pub casting: S::Casting,
    /// What the wish's figures set, in the system's words.
    pub applied: Vec<String>,
    /// The figures that this spell has no place for, in the player's words.
    pub unused: Vec<String>,
}

impl<S: System> Player<S> {
    /// Applies `figures` to `spell` and, if it is the grimoire's answer to an `idea`, fits it to
    /// this caster.
    pub fn prepare(
        &self,
        spell: Spell<S::Design>,
        idea: Option<Idea>,
        figures: &[Stated],
        rules: &HouseRules,
    ) -> Prepared<S> {
        let mut casting = self.casting.clone();
        S::opened(&mut casting);
        let mut prepared = self.with_figures(spell, casting, figures, rules);
        if let Some(idea) = idea {
            S::fit_recipe(idea, &self.caster, &mut prepared.spell, &mut prepared.casting, rules);
        }
        prepared
    }

    pub(super) fn with_figures(
        &self,
        mut spell: Spell<S::Design>,
        mut casting: S::Casting,
        figures: &[Stated],
        rules: &HouseRules,
    ) -> Prepared<S> {
        let (mut applied, mut unused) = (Vec::new(), Vec::new());
        for Stated { figure, said } in figures {
            match S::apply_figure(*figure, &self.caster, &mut spell, &mut casting, rules) {
                Some(set) => applied.push(set),
                None => unused.push(said.clone()),
            }
        }
        Prepared { spell, casting, applied, unused }
    }
}

impl<S: System> Prepared<S> {
    pub fn quote(&self, caster: &S::Caster, rules: &HouseRules) -> Quote {
        S::quote(caster, &self.spell, &self.casting, rules)
    }
}

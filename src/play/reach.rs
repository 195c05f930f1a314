//! The spells that come with the app, and which of them a caster can manage.

use super::grimoire::{Idea, Recipe};
use super::{Choice, HouseRules, Id, Player, Prepared, Quote, Spell, System};
use crate::dice::{Chance, RandomDice};

/// A spell is in reach if nothing bars it, and it has at least this chance where that is known.
const LEAST_CHANCE: f64 = 1.0 / 3.0;

/// A spell that is in a caster's reach.
#[derive(Clone, Debug, PartialEq)]
pub struct Reached {
    pub name: String,
    pub cost: i32,
    pub chance: Option<Chance>,
}

fn is_in_reach(quote: &Quote) -> bool {
    quote.problems.blocker().is_none()
        && quote.chance.is_none_or(|chance| chance.get() >= LEAST_CHANCE)
}

impl<S: System> Player<S> {
    /// The examples, cards and grimoire spells whose names are `wanted`, one of each name, as they
    /// would be if they were opened now.
    pub(super) fn stock_spells(
        &self,
        wanted: &dyn Fn(&str) -> bool,
        rules: &HouseRules,
        dice: &mut RandomDice,
    ) -> Vec<Prepared<S>> {
        let mut names = std::collections::BTreeSet::new();
        let mut is_new = |name: &str| wanted(name) && names.insert(name.to_string());
        let mut spells = Vec::new();
        for (index, example) in S::examples().iter().enumerate() {
            if is_new(example.name) {
                spells.push((S::example(index, Id::random(dice)), None));
            }
        }
        for card in S::cards(rules).iter().filter(|card| is_new(card.name)) {
            spells.extend(S::card(card.id, rules).map(|spell| (spell, None)));
        }
        for &idea in Idea::ALL {
            if let Some(Recipe::Spell { name, design, .. }) = S::recipe(idea)
                && is_new(name)
            {
                spells.push((Spell::new(Id::random(dice), name, design), Some(idea)));
            }
        }
        spells.into_iter().map(|(spell, idea)| self.prepare(spell, idea, &[], rules)).collect()
    }

    /// The examples, cards and grimoire spells that the caster could cast now, with a chance of at
    /// least one in three.
    pub fn in_reach(&self, rules: &HouseRules) -> Vec<Reached> {
        // These spells are never kept, so their ids do not matter.
        let spells = self.stock_spells(&|_| true, rules, &mut RandomDice::seeded(0));
        let reached = |prepared: &Prepared<S>| {
            let quote = prepared.quote(&self.caster, rules);
            let name = prepared.spell.name.to_string();
            is_in_reach(&quote).then_some(Reached { name, cost: quote.cost, chance: quote.chance })
        };
        spells.iter().filter_map(reached).collect()
    }

    /// The names of the spells [in reach](Self::in_reach), led by those that stay so when they are
    /// opened from the spellbook, which keeps no choice of casting such as a ritual.
    pub fn spells_to_start_with(&self, rules: &HouseRules) -> Vec<String> {
        let mut spells = self.stock_spells(&|_| true, rules, &mut RandomDice::seeded(0));
        spells.retain(|prepared| is_in_reach(&prepared.quote(&self.caster, rules)));
        let (ready, others): (Vec<_>, Vec<_>) = spells
            .iter()
            .partition(|prepared| is_in_reach(&self.quote_for(&prepared.spell, rules)));
        ready.iter().chain(&others).map(|prepared| prepared.spell.name.to_string()).collect()
    }
}

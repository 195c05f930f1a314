//! What one caster's search looks through: their system's recipes and cards, and their spellbook.

use super::grimoire::{Answers, Catalogue, Recipe, SavedEntry};
use super::{HouseRules, Id, Player, System};

impl<S: System> Player<S> {
    pub fn answers(&self, rules: &HouseRules) -> Answers {
        let outline = |idea| {
            S::recipe(idea).map(|recipe| match recipe {
                Recipe::Spell { name, why, .. } => Recipe::Spell { name, why, design: () },
                Recipe::Cannot { reason, nearest } => Recipe::Cannot { reason, nearest },
            })
        };
        Answers::new(&outline, &S::cards(rules), &self.granted_ids(rules))
    }

    fn granted_ids(&self, rules: &HouseRules) -> Vec<Id> {
        S::granted(&self.caster, rules).iter().map(|spell| spell.id).collect()
    }

    pub fn catalogue(&self, rules: &HouseRules) -> Catalogue {
        let saved = self.spellbook.iter().map(|spell| SavedEntry {
            id: spell.id,
            name: &spell.name,
            note: &spell.note,
        });
        let (cards, granted) = (S::cards(rules), self.granted_ids(rules));
        Catalogue::new(self.answers(rules), &cards, &granted, &saved.collect::<Vec<_>>())
    }
}

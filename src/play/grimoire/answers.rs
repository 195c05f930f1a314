//! A system's answers to the ideas, without its designs, so that one page can show any system's.

use super::{CardEntry, Idea, Recipe};
use crate::dice::typed::same_name;
use crate::play::values::{Choice, Id};

/// Where a spell that is offered comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    Recipe(Idea),
    Card(Id),
    Saved(Id),
    /// The spell in the builder, for a wish that has only figures.
    InHand,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Spell {
        name: &'static str,
        why: &'static str,
    },
    /// The cards that serve the idea: those that the caster has first, then the closest and lowest.
    Cards(Vec<Id>),
    Cannot {
        reason: &'static str,
        nearest: Idea,
    },
}

/// An [`Answer`] for every idea.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answers(Vec<Answer>);

impl Answers {
    /// `recipe` gives what is not answered by `cards`, of which the caster has those `granted`.
    pub fn new(
        recipe: &dyn Fn(Idea) -> Option<Recipe<()>>,
        cards: &[CardEntry<'_>],
        granted: &[Id],
    ) -> Self {
        let serving = |idea: Idea| {
            let mut serving = Vec::new();
            for card in cards {
                if let Some(closeness) = card.ideas.iter().position(|served| *served == idea) {
                    let order = (!granted.contains(&card.id), closeness, card.level);
                    let place = serving.partition_point(|(other, _)| *other <= order);
                    serving.insert(place, (order, card.id));
                }
            }
            serving.into_iter().map(|(_, id)| id).collect()
        };
        let answer = |&idea: &Idea| match recipe(idea) {
            Some(Recipe::Spell { name, why, .. }) => Answer::Spell { name, why },
            Some(Recipe::Cannot { reason, nearest }) => Answer::Cannot { reason, nearest },
            None => Answer::Cards(serving(idea)),
        };
        Self(Idea::ALL.iter().map(answer).collect())
    }

    pub fn to(&self, idea: Idea) -> &Answer {
        &self.0[idea.index()]
    }

    /// The idea whose recipe has that name.
    pub fn idea_named(&self, spell: &str) -> Option<Idea> {
        Idea::ALL.iter().copied().find(
            |&idea| matches!(self.to(idea), Answer::Spell { name, .. } if same_name(name, spell)),
        )
    }

    /// The spells for `idea`, the best first, or if there can be none the best for the nearest.
    pub fn picks(&self, idea: Idea) -> Vec<Pick> {
        let own = |idea| match self.to(idea) {
            Answer::Spell { .. } => vec![Pick::Recipe(idea)],
            Answer::Cards(cards) => cards.iter().copied().map(Pick::Card).collect(),
            Answer::Cannot { .. } => Vec::new(),
        };
        match *self.to(idea) {
            Answer::Cannot { nearest, .. } => own(nearest).into_iter().take(1).collect(),
            _ => own(idea),
        }
    }
}

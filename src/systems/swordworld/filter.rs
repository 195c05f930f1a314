//! Narrowing a list of cards by name, class, level and kind.

use super::Card;
use super::list::Listed;
use super::tables::{Class, Purpose, Resistance};
use crate::dice::typed;
use crate::play::Name;

crate::choices! {
    /// What a card is for.
    pub enum Kind {
        Attack = "Attack",
        Healing = "Healing",
        Support = "Support",
        Hindrance = "Hindrance",
        Utility = "Utility",
    }
}

impl Kind {
    /// As far as the figures of a group's own `card` tell.
    pub fn of(card: &Card) -> Self {
        match (card.purpose, card.resistance) {
            (Purpose::Damage, _) => Self::Attack,
            (Purpose::Healing, _) => Self::Healing,
            _ if card.is_friendly() || card.bonus.get() > 0 => Self::Support,
            (_, Resistance::Half | Resistance::Negates | Resistance::Shortened) => Self::Hindrance,
            _ if card.bonus.get() < 0 => Self::Hindrance,
            _ => Self::Utility,
        }
    }
}

/// The default lets every card through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Part of a card's name, god, element or search words.
    pub text: Name,
    pub class: Option<Class>,
    pub level: Option<i32>,
    pub kind: Option<Kind>,
}

impl Filter {
    pub fn narrow(&self, cards: &mut Vec<Listed<'_>>) {
        let text = typed::folded(&self.text);
        let is_found = |listed: &Listed<'_>| {
            let words = listed.line().map_or("", |line| line.words);
            let texts = [listed.name(), &listed.card.god, &listed.card.element, words];
            texts.iter().any(|own| typed::folded(own).contains(&text))
        };
        cards.retain(|listed| {
            self.class.is_none_or(|class| class == listed.card.class)
                && self.level.is_none_or(|level| level == listed.card.level.get())
                && self.kind.is_none_or(|kind| kind == listed.kind())
                && (text.is_empty() || is_found(listed))
        });
    }
}

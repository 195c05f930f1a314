//! A spell as it is offered to one caster: priced, and ready to open.

use crc::{CRC_32_ISO_HDLC, Crc};

use super::grimoire::{Pick, Recipe, Stated};
use super::{Game, HouseRules, Id, Player, Prepared, Price, Quote, Spell, System, json};

/// What a list says of a spell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Offer {
    pub pick: Pick,
    pub name: String,
    /// What it does, if anything says so.
    pub about: String,
    /// Its parts, in one line.
    pub summary: String,
    /// "25 Mana", "Difficulty 12".
    pub cost: String,
    /// Empty if it is unknown, or the spell cannot be cast.
    pub chance: String,
    /// Why this caster cannot cast it now, if they cannot.
    pub lacks: String,
    pub applied: Vec<String>,
    pub unused: Vec<String>,
}

impl Offer {
    fn new(pick: Pick, name: &str, about: &str, quote: Quote, game: &Game) -> Self {
        let (Price { cost, chance, .. }, blocker) = (Price::of(&quote), quote.problems.blocker());
        Self {
            pick,
            name: name.into(),
            about: about.into(),
            cost: game.written_cost(cost),
            chance: chance.map(|chance| chance.to_string()).unwrap_or_default(),
            lacks: blocker.map(|problem| problem.reason.clone()).unwrap_or_default(),
            summary: quote.summary,
            applied: Vec::new(),
            unused: Vec::new(),
        }
    }
}

/// The low half of a grimoire spell's id is a checksum of the spell as it was opened, and the rest
/// is random. So it can be told, even after a reload, that the player has not worked on it.
fn with_checksum<S: System>(id: Id, spell: &Spell<S::Design>) -> Id {
    let text = json::write(&Spell { id: Id::default(), ..spell.clone() });
    let checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(text.as_bytes());
    Id::from((u64::from(id) >> 24 << 24) | u64::from(checksum >> 8))
}

impl<S: System> Player<S> {
    /// The spell for `pick`, with `figures` applied. A new one takes its id from `new_id`.
    pub fn prepare_pick(
        &self,
        pick: Pick,
        new_id: Id,
        figures: &[Stated],
        rules: &HouseRules,
    ) -> Option<Prepared<S>> {
        let mut prepared = self.prepare_unnumbered(pick, figures, rules)?;
        if let Pick::Recipe(_) = pick {
            prepared.spell.id = with_checksum::<S>(new_id, &prepared.spell);
        }
        Some(prepared)
    }

    fn prepare_unnumbered(
        &self,
        pick: Pick,
        figures: &[Stated],
        rules: &HouseRules,
    ) -> Option<Prepared<S>> {
        let (spell, idea) = match pick {
            Pick::Recipe(idea) => {
                let Recipe::Spell { name, design, .. } = S::recipe(idea)? else { return None };
                (Spell::new(Id::default(), name, design), Some(idea))
            }
            Pick::Card(id) => (self.saved(id).cloned().or_else(|| S::card(id, rules))?, None),
            Pick::Saved(id) => (self.saved(id)?.clone(), None),
            Pick::InHand => {
                return Some(self.with_figures(
                    self.draft.clone(),
                    self.casting.clone(),
                    figures,
                    rules,
                ));
            }
        };
        Some(self.prepare(spell, idea, figures, rules))
    }

    /// `None` if there is no longer such a spell.
    pub fn offer(&self, pick: Pick, figures: &[Stated], rules: &HouseRules) -> Option<Offer> {
        let prepared = self.prepare_unnumbered(pick, figures, rules)?;
        let quote = prepared.quote(&self.caster, rules);
        let Prepared { spell, applied, unused, .. } = prepared;
        let about = match pick {
            Pick::Recipe(idea) => idea.about(),
            _ if !spell.note.is_empty() => &spell.note,
            _ => S::cards(rules)
                .iter()
                .find(|card| card.id == spell.id)
                .map_or("", |card| card.about),
        };
        Some(Offer { applied, unused, ..Offer::new(pick, spell.title(), about, quote, S::GAME) })
    }

    /// Whether `spell` is just as the grimoire gave it, so that nothing is lost in leaving it.
    pub fn is_from_grimoire(spell: &Spell<S::Design>) -> bool {
        spell.id == with_checksum::<S>(spell.id, spell)
    }
}

//! Putting the card in the builder on the group's list, as a new card or as a correction.
//!
//! A spell keeps the id of the card that it was opened from, whatever is then changed on it.

use super::list::{self, ListError, Listed, same_name};
use super::tables::Resistance;
use super::{Card, Design, Spell, SwordWorld, card};
use crate::play::{Amendment, HouseRules, Player};

/// Where on the list a card goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    /// In place of the card that it was opened from, if there is one.
    Usual,
    /// Beside the card that it was opened from.
    AsNew,
    /// In place of another card that has its class and name.
    OverNamesake,
}

/// How the card in the builder stands to the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Listed,
    /// It was saved from version 1's list, and the list now has more of its figures.
    Earlier,
    New,
    /// It was opened from the card of that `name`. If it `is_moved`, its name or class is new.
    Corrects {
        name: String,
        changes: String,
        is_moved: bool,
    },
    /// Another card has its class and name, and would change so.
    Clashes {
        name: String,
        changes: String,
    },
}

fn opened_from<'a>(spell: &Spell, rules: &'a HouseRules) -> Option<Listed<'a>> {
    list::with_id(rules, spell.id)
}

impl Standing {
    pub fn of(spell: &Spell, rules: &HouseRules) -> Self {
        let card = list::card_of(spell, rules);
        let changes = |old: &Listed<'_>| {
            card::changes(&old.cells(), &card.row(&spell.name, &spell.note)).join(", ")
        };
        let source = opened_from(spell, rules);
        match (list::find(rules, card.class, &spell.name), source) {
            (Some(namesake), _) if *namesake.card == card => Self::Listed,
            (Some(_), _) if list::followed(spell, rules).is_some() => Self::Earlier,
            (Some(namesake), _) if source.is_none_or(|source| source.key != namesake.key) => {
                Self::Clashes { name: namesake.name().into(), changes: changes(&namesake) }
            }
            (namesake, Some(source)) => Self::Corrects {
                name: source.name().into(),
                changes: changes(&source),
                is_moved: namesake.is_none(),
            },
            _ => Self::New,
        }
    }

    /// What putting it on the list would change there, if that is more than adding it.
    pub fn warning(&self) -> String {
        match self {
            Self::Listed | Self::Earlier | Self::New => String::new(),
            Self::Corrects { name, changes, .. } => {
                format!("On the list, this corrects {name}. {changes}.")
            }
            Self::Clashes { name, changes } => format!(
                "The list already has a card called {name} in this class. Give yours another \
                 name, or replace that one. {changes}."
            ),
        }
    }
}

/// Puts the draft on the list, which it then follows. So does the saved spell that it began as.
pub fn put(
    player: &mut Player<SwordWorld>,
    placing: Placing,
    rules: &HouseRules,
) -> Result<Amendment, ListError> {
    let draft = &player.draft;
    if draft.name.trim().is_empty() {
        return Err(ListError::Unnamed);
    }
    let (name, card) = (draft.name.trim(), list::card_of(draft, rules));
    let news = match (Standing::of(draft, rules), placing) {
        (Standing::Clashes { name, changes }, Placing::OverNamesake)
        | (Standing::Corrects { name, changes, .. }, Placing::Usual) => {
            format!("{name} is corrected on your group’s list. {changes}.")
        }
        (Standing::Clashes { .. }, _) => return Err(ListError::Taken),
        _ => format!("{name} is on your group’s list."),
    };
    let label = format!("Put {name} on the list");
    let key = list::key(card.class, name);
    let source = opened_from(draft, rules).filter(|_| placing == Placing::Usual);
    let mut amended = list::with(rules, vec![card.row(name, &draft.note)])?;
    if let Some(source) = source.filter(|source| source.key != key) {
        amended = list::without(&amended, &source)?;
    }

    let (old_id, old_name) = (draft.id, source.map_or(name, |it| it.name()).to_string());
    let is_kept_beside = source.is_none() && opened_from(draft, rules).is_some();
    let id = list::id(key);
    (player.draft.id, player.draft.design) = (id, Design::listed(card, key));
    let is_free = id == old_id || player.saved(id).is_none();
    let mut saved = player.spellbook.iter_mut();
    if let Some(saved) = saved.find(|it| it.id == old_id && same_name(&it.name, &old_name))
        && is_free
        && !is_kept_beside
    {
        let Spell { name, design, .. } = player.draft.clone();
        (saved.id, saved.name, saved.design) = (id, name, design);
        for favourite in player.profile.favourites.iter_mut().filter(|it| **it == old_id) {
            *favourite = id;
        }
    }
    Ok(Amendment { rules: amended, news, label })
}

/// Saving a card from the list with other figures corrects it there. Under another name it is a
/// new spell, as in every system.
pub(super) fn correct_on_saving(
    player: &mut Player<SwordWorld>,
    rules: &HouseRules,
) -> Option<Amendment> {
    let Standing::Corrects { name, .. } = Standing::of(&player.draft, rules) else { return None };
    same_name(&name, &player.draft.name).then(|| put(player, Placing::Usual, rules).ok())?
}

/// Says what resisting the draft does. A card from the list is corrected there, so that it asks
/// only once.
pub fn answer_resistance(
    player: &mut Player<SwordWorld>,
    resistance: Resistance,
    rules: &HouseRules,
) -> Result<Option<Amendment>, ListError> {
    let was_listed = list::followed(&player.draft, rules).is_some();
    player.draft.design = Design::own(Card { resistance, ..card_to_edit(&player.draft, rules) });
    let is_source = matches!(Standing::of(&player.draft, rules), Standing::Corrects { .. });
    let placing = if is_source { Placing::Usual } else { Placing::OverNamesake };
    was_listed.then(|| put(player, placing, rules)).transpose()
}

/// The list's card for a spell whose standing is [`Standing::Earlier`].
fn later_card<'a>(spell: &Spell, rules: &'a HouseRules) -> Option<Listed<'a>> {
    let followed = list::followed(spell, rules)?;
    list::find(rules, followed.class, &spell.name).filter(|listed| listed.card != followed)
}

/// Gives a spell whose standing is [`Standing::Earlier`] the figures that the list has now.
pub fn catch_up(spell: &mut Spell, rules: &HouseRules) {
    if let Some(listed) = later_card(spell, rules) {
        spell.design = listed.spell().design;
    }
}

/// The card that an edit starts from. It has the list's later figures, so that a correction to one
/// figure does not clear the others from the list.
pub fn card_to_edit(spell: &Spell, rules: &HouseRules) -> Card {
    later_card(spell, rules).map_or_else(|| list::card_of(spell, rules), |it| it.card.clone())
}

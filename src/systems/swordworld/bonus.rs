//! What a spell gives while it lasts.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Modifier;
use super::tables::Boon;
use crate::dice::typed;
use crate::play::{Choice, List, words};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    pub boon: Boon,
    pub amount: Modifier,
}

/// The bonuses after a spell's first.
pub type MoreBonuses = List<Bonus, 4>;

impl fmt::Display for Bonus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.boon.name(), words::signed(self.amount.get()))
    }
}

/// The first bonus and the rest, less any that are 0.
pub(super) fn all(boon: Boon, amount: Modifier, more: &[Bonus]) -> impl Iterator<Item = Bonus> {
    let first = std::iter::once(Bonus { boon, amount });
    first.chain(more.iter().copied()).filter(|bonus| bonus.amount.get() != 0)
}

/// Reads "Evasion +2, Defense −1". It is `None` unless every part is a bonus, and they all fit.
pub fn read(text: &str) -> Option<MoreBonuses> {
    let mut bonuses = MoreBonuses::default();
    for part in typed::folded(text).split([',', ';']).filter(|part| !part.trim().is_empty()) {
        let (name, amount) = part.split_at(part.find(['+', '-'])?);
        let boon = *Boon::ALL.iter().find(|boon| typed::same_name(boon.name(), name))?;
        let amount = typed::whole_number(amount).filter(|&it| Modifier::new(it).get() == it)?;
        bonuses.add(Bonus { boon, amount: amount.into() }).ok()?;
    }
    Some(bonuses)
}

pub fn write(bonuses: &[Bonus]) -> String {
    bonuses.iter().map(Bonus::to_string).collect::<Vec<_>>().join(", ")
}

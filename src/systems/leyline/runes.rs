//! Commands and Domains. The chapter's list is lost and was always the group's to change.

use serde::{Deserialize, Serialize};

use super::rulings::RUNES;
use crate::dice::typed::same_name;
use crate::play::{Choice, HouseRules, Name};

crate::choices! {
    pub enum RuneKind {
        Command = "Command",
        Domain = "Domain",
    }
}

crate::choices! {
    /// The runes of the house list, which a link can name in one byte.
    pub enum Common {
        Create = "Create",
        Perceive = "Perceive",
        Transform = "Transform",
        Destroy = "Destroy",
        Control = "Control",
        Air = "Air",
        Animal = "Animal",
        Body = "Body",
        Earth = "Earth",
        Fire = "Fire",
        Image = "Image",
        Magic = "Magic",
        Mind = "Mind",
        Plant = "Plant",
        Water = "Water",
    }
}

/// A spell holds its runes by name, so it works for a group whose list lacks them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Rune {
    Common(Common),
    Own(Name),
}

impl Rune {
    pub fn named(name: &str) -> Self {
        let common = Common::NAMES.iter().position(|common| same_name(common, name));
        common.map_or_else(|| Self::Own(name.into()), |index| Self::Common(Common::ALL[index]))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Common(rune) => rune.name(),
            Self::Own(name) => name,
        }
    }
}

/// The most runes of one kind that are offered.
pub(super) const MOST_RUNES: usize = 100;

/// The group's runes of one kind.
pub fn listed(kind: RuneKind, rules: &HouseRules) -> Vec<&str> {
    let mut names = Vec::new();
    for row in rules.rows(&RUNES) {
        // A spell keeps only as much of a name as a `Name` holds.
        let name = row.text(0).trim();
        let name = name.char_indices().nth(80).map_or(name, |(end, _)| &name[..end]);
        if names.len() < MOST_RUNES
            && row.choice::<RuneKind>(1) == kind
            && !name.is_empty()
            && !names.contains(&name)
        {
            names.push(name);
        }
    }
    names
}

/// Runes to choose from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing<'a> {
    pub names: Vec<&'a str>,
    /// Where the spell's own rune is among them.
    pub chosen: usize,
}

/// The group's runes of one kind, with `rune` added if they lack it.
pub fn listed_with<'a>(kind: RuneKind, rune: &'a Rune, rules: &'a HouseRules) -> Listing<'a> {
    let mut names = listed(kind, rules);
    let chosen = names.iter().position(|name| same_name(name, rune.name())).unwrap_or(names.len());
    if chosen == names.len() {
        names.push(rune.name());
    }
    Listing { names, chosen }
}

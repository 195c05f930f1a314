//! What a spell can be built from: each magic or innate power, and its sub-elements.

use std::collections::BTreeSet;

use super::rulings::SUB_ELEMENTS;
use super::tables::{Magic, SubElement};
use super::{Caster, Custom, Design, Part};
use crate::dice::typed::{folded, same_name};
use crate::play::{Choice, EditedRow, HouseRules};

const MOST_MAGICS: usize = 40;
/// The most of the group's own sub-elements that are offered in one magic.
const MOST_OWN: usize = 60;

/// The columns of [`SUB_ELEMENTS`].
const NAME: usize = 0;
const MAGIC: usize = 1;
const LEVEL: usize = 2;

/// A magic or innate power to pick sub-elements from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shelf<'a> {
    pub name: &'a str,
    pub innate: bool,
}

/// The six magics, then the caster's talents, then any others in the group's table, once each.
pub fn shelves<'a>(caster: &'a Caster, rules: &'a HouseRules) -> Vec<Shelf<'a>> {
    let magic = |name| Shelf { name, innate: false };
    let talents =
        caster.talents.iter().map(|talent| Shelf { name: &talent.name, innate: talent.innate });
    let house = rules.rows(&SUB_ELEMENTS).into_iter().map(|row| magic(row.text(MAGIC)));
    let mut shelves: Vec<Shelf<'_>> = Magic::NAMES.iter().copied().map(magic).collect();
    for shelf in talents.chain(house).filter(|shelf| !shelf.name.is_empty()) {
        if shelves.len() == MOST_MAGICS {
            break;
        }
        if !shelves.iter().any(|listed| same_name(listed.name, shelf.name)) {
            shelves.push(shelf);
        }
    }
    shelves
}

/// Refuses a row of [`SUB_ELEMENTS`] that would add nothing to the builder.
pub(super) fn is_offered(edited: &EditedRow<'_>) -> Result<(), String> {
    let (name, magic) = (edited.row.text(NAME), edited.row.text(MAGIC));
    let is_it = |known: &&SubElement| {
        same_name(known.name(), name) && same_name(known.row().magic.name(), magic)
    };
    if let Some(known) = SubElement::ALL.iter().find(is_it) {
        return Err(format!("{} is on the book’s list already.", known.name()));
    }
    let theirs = || edited.others.iter().map(|other| other.text(MAGIC));
    if theirs().filter(|other| same_name(other, magic)).count() >= MOST_OWN {
        return Err(format!("The builder offers at most {MOST_OWN} of your own in one magic."));
    }
    let magics = Magic::NAMES.iter().copied().chain(theirs()).map(folded);
    let magics: BTreeSet<String> = magics.filter(|magic| !magic.is_empty()).collect();
    if magics.len() >= MOST_MAGICS && !magics.contains(&folded(magic)) {
        return Err(format!("The builder offers at most {MOST_MAGICS} magics."));
    }
    Ok(())
}

/// The place of the shelf to open on: that of the spell's first sub-element, or else the
/// caster's best.
pub fn opening(shelves: &[Shelf<'_>], design: &Design, caster: &Caster) -> usize {
    let place = |part: &Part| shelves.iter().position(|shelf| shelf.name == part.needs().magic);
    let best = || (0..shelves.len()).rev().max_by_key(|&place| shelves[place].level(caster));
    design.parts.first().and_then(place).or_else(best).unwrap_or(0)
}

impl Shelf<'_> {
    fn custom(self) -> Custom {
        Custom { magic: self.name.into(), innate: self.innate, ..Custom::default() }
    }

    /// A sub-element for the player to name.
    pub fn blank(self) -> Part {
        Part::Custom(self.custom())
    }

    pub fn level(self, caster: &Caster) -> i32 {
        caster.level_for(&self.blank())
    }

    /// The known sub-elements, then the group's own.
    pub fn parts(self, rules: &HouseRules) -> Vec<Part> {
        let known = SubElement::ALL.iter().filter(|known| known.row().magic.name() == self.name);
        let rows = rules.rows(&SUB_ELEMENTS);
        let own = rows.iter().filter(|row| same_name(row.text(MAGIC), self.name)).map(|row| {
            Custom { name: row.text(NAME).into(), level: row.number(LEVEL).into(), ..self.custom() }
        });
        known.copied().map(Part::Known).chain(own.take(MOST_OWN).map(Part::Custom)).collect()
    }
}

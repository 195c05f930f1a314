//! Figures that would do nothing on a card in the group's table.

use super::Card;
use super::tables::{Class, Sphere};
use crate::dice::Power;
use crate::play::EditedRow;

fn require(edited: &EditedRow<'_>, counts: fn(&Card) -> bool, why: &str) -> Result<(), String> {
    let cells: Vec<String> = edited.row.cells().iter().map(|&cell| cell.into()).collect();
    if counts(&Card::read(&cells)) { Ok(()) } else { Err(why.into()) }
}

pub(super) fn power(edited: &EditedRow<'_>) -> Result<(), String> {
    let why = "Power counts only if the Effect is Damage or Healing.";
    require(edited, |card| card.power.is_none() || card.has_amount(), why)
}

pub(super) fn critical(edited: &EditedRow<'_>) -> Result<(), String> {
    let why = "Critical counts only if the Effect is Damage, and a bullet takes its gun’s.";
    require(
        edited,
        |card| card.critical.get() == Power::USUAL_THRESHOLD || card.has_critical(),
        why,
    )
}

pub(super) fn god(edited: &EditedRow<'_>) -> Result<(), String> {
    let why = "A God counts only if the Class is Priest.";
    require(edited, |card| card.god.trim().is_empty() || card.class == Class::Priest, why)
}

pub(super) fn sphere(edited: &EditedRow<'_>) -> Result<(), String> {
    let why = "A Magisphere counts only if the Class is Artificer.";
    require(edited, |card| card.sphere == Sphere::Any || card.class == Class::Artificer, why)
}

//! Figures that would do nothing in the group's tables.

use super::card::{Lasts, column};
use super::tables::{Boon, Class, Purpose, Resistance, Sphere, Timing};
use super::{Card, bonus, list};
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

pub(super) fn resistance(edited: &EditedRow<'_>) -> Result<(), String> {
    let counts = |card: &Card| {
        !card.is_bullet() || matches!(card.resistance, Resistance::Unknown | Resistance::None)
    };
    require(edited, counts, "A bullet is evaded and not resisted, so its Resistance is None.")
}

pub(super) fn boon(edited: &EditedRow<'_>) -> Result<(), String> {
    let counts =
        |card: &Card| card.bonus.get() != 0 || (card.boon == Boon::default() && !card.stacks);
    require(edited, counts, "Bonus to and Stacks count only if the card has a Bonus.")
}

pub(super) fn left_out(edited: &EditedRow<'_>) -> Result<(), String> {
    let (name, class) = (edited.row.text(0), edited.row.choice::<Class>(1));
    let is_starter = list::is_starter(list::key(class, name));
    is_starter.then_some(()).ok_or_else(|| "No starter card has that name and class.".into())
}

pub(super) fn god(edited: &EditedRow<'_>) -> Result<(), String> {
    let why = "A God counts only if the Class is Priest.";
    require(edited, |card| card.god.trim().is_empty() || card.class == Class::Priest, why)
}

pub(super) fn sphere(edited: &EditedRow<'_>) -> Result<(), String> {
    let why = "A Magisphere counts only if the Class is Artificer.";
    require(edited, |card| card.sphere == Sphere::Any || card.class == Class::Artificer, why)
}

pub(super) fn element(edited: &EditedRow<'_>) -> Result<(), String> {
    let why = "An Element counts only if the Class is Fairy Tamer.";
    require(edited, |card| card.element.trim().is_empty() || card.class == Class::FairyTamer, why)
}

pub(super) fn more_bonuses(edited: &EditedRow<'_>) -> Result<(), String> {
    let why = "Write up to four bonuses like “Evasion +2, Defense −1”, with names from Bonus to.";
    bonus::read(edited.row.text(column::MORE_BONUSES)).map(drop).ok_or_else(|| why.into())
}

pub(super) fn most_mp(edited: &EditedRow<'_>) -> Result<(), String> {
    let why = "MP up to counts only if it is more than MP.";
    require(edited, |card| card.most_mp.get() == 0 || card.spare_mp() > 0, why)
}

pub(super) fn lasts(edited: &EditedRow<'_>) -> Result<(), String> {
    let why = "Lasts counts only if the card has no Duration in rounds.";
    require(edited, |card| card.lasts == Lasts::Timed || card.duration.get() == 0, why)
}

pub(super) fn to_check(edited: &EditedRow<'_>) -> Result<(), String> {
    let why = "A Minor Action has no check to add to.";
    require(edited, |card| card.to_check.get() == 0 || card.timing != Timing::Minor, why)
}

pub(super) fn to_amount(edited: &EditedRow<'_>) -> Result<(), String> {
    let why = "There is an amount to add to only if the Effect is Damage or Healing.";
    require(edited, |card| card.to_amount.get() == 0 || card.has_amount(), why)
}

pub(super) fn to_critical(edited: &EditedRow<'_>) -> Result<(), String> {
    let counts = |card: &Card| {
        card.to_critical.get() == 0 || (card.is_bullet() && card.purpose == Purpose::Damage)
    };
    require(edited, counts, "A gun’s critical counts only for a Bullet that does Damage.")
}

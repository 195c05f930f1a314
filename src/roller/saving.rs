//! Naming a roll or a palette that is to be kept, and finding the one that it replaces.

use super::notation::parse;
use super::{Palette, PaletteError, RollError};
use crate::dice::Dialect;
use crate::formats::dice::{SavedPalette, SavedRoll, Tray};
use crate::play::{Id, words};

/// The tray's dice and target as a roll to save, named after the dice if `name` is blank. It takes
/// the place of the `saved` roll of that name in that `group`, if there is one.
pub fn roll_to_save(
    name: &str,
    group: &str,
    tray: &Tray,
    dialect: Dialect,
    saved: &[SavedRoll],
    new_id: Id,
) -> Result<SavedRoll, RollError> {
    let Tray { ref dice, target, at_most, .. } = *tray;
    parse(dice, dialect)?;
    let (name, group) = (words::name_or(name, dice).trim().into(), group.trim().into());
    let old = saved.iter().find(|roll| roll.name == name && roll.group == group);
    let (id, is_bcdice) = (old.map_or(new_id, |roll| roll.id), dialect == Dialect::BcDice);
    Ok(SavedRoll { id, name, dice: dice.trim().into(), target, at_most, group, is_bcdice })
}

/// `text` as a palette to keep. It takes the place of the `saved` one of that `name`, and with no
/// name gets one that is free.
pub fn palette_to_save(
    name: &str,
    text: &str,
    saved: &[SavedPalette],
    new_id: Id,
) -> Result<SavedPalette, PaletteError> {
    Palette::check_length(text)?;
    if Palette::read(text).rolls() == 0 {
        return Err(PaletteError::NoRolls);
    }
    let named = |name: &str| saved.iter().find(|palette| *palette.name == *name);
    let (mut free, mut number) = ("Palette".to_string(), 1);
    while named(&free).is_some() {
        number += 1;
        free = format!("Palette {number}");
    }
    let name = words::name_or(name, &free).trim();
    let id = named(name).map_or(new_id, |palette| palette.id);
    Ok(SavedPalette { id, name: name.into(), text: text.into() })
}

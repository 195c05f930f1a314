//! Edits to the group's tables that would do nothing.

use super::runes::MOST_RUNES;
use super::{Duration, group_dice, tables};
use crate::play::{EditedRow, Row};

/// For a row of the Step ladder.
pub(super) fn can_be_rolled(edited: &EditedRow<'_>) -> Result<(), String> {
    group_dice::parse(edited.row.text(1)).map(drop).map_err(|fault| fault.to_string())
}

/// For a rune.
pub(super) fn is_offered(edited: &EditedRow<'_>) -> Result<(), String> {
    let kind = edited.row.text(1);
    if edited.others.iter().filter(|other| other.text(1) == kind).count() < MOST_RUNES {
        return Ok(());
    }
    Err(format!("The builder offers at most {MOST_RUNES} {kind}s. Remove one first."))
}

/// For a row of the Duration table, where 60 Minutes are 1 Hour.
pub(super) fn is_another_length(edited: &EditedRow<'_>) -> Result<(), String> {
    let round = tables::round(edited.rules);
    let seconds = |row: &Row<'_>| Duration::new(row.number(0), row.choice(1)).seconds(round);
    let same = edited.others.iter().find(|other| seconds(other) == seconds(&edited.row));
    same.map_or(Ok(()), |same| {
        let (amount, unit) = (same.text(0), same.text(1));
        Err(format!("That is as long as the row “Up to {amount}, {unit}”, and only one can count."))
    })
}

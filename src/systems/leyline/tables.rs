//! Looking an amount up in one of the group's tables, whose rows are ceilings.

use std::collections::BTreeSet;

use super::rulings::{DURATION, MANA_LEVELS, ROUND};
use super::{Duration, Level, ManaLevel};
use crate::play::{Cell, Choice, Column, Form, HouseRules, Origin, Ruling};

const PAST_THE_TABLE: Origin =
    Origin::house("Past the table’s last row, we add 1 for each further tenfold.");

#[derive(Clone, Copy, Debug)]
pub struct Band<'a> {
    /// Empty in a table of plain amounts.
    pub name: &'a str,
    /// An amount, a level, or seconds.
    pub ceiling: i64,
    pub modifier: i32,
    /// What the row is, in the Duration table.
    pub duration: Duration,
}

#[derive(Clone, Debug)]
pub struct Scale<'a> {
    /// In rising order of ceiling.
    pub bands: Vec<Band<'a>>,
    pub origin: Origin,
}

/// What a table charges for an amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charge {
    pub modifier: i32,
    pub origin: Origin,
}

/// The length of a round, in seconds.
pub fn round(rules: &HouseRules) -> i64 {
    rules.number(&ROUND).into()
}

impl<'a> Scale<'a> {
    pub fn new(table: &'static Ruling, rules: &'a HouseRules) -> Self {
        let named = matches!(
            table.form,
            Form::Table { columns: [Column { cell: Cell::Text, .. }, ..], .. }
        );
        let mut bands = Vec::new();
        for row in rules.rows(table) {
            let plain = Band {
                name: "",
                ceiling: row.number(0).into(),
                modifier: row.number(1),
                duration: Duration::default(),
            };
            let band = if named {
                Band {
                    name: row.text(0),
                    ceiling: row.number(1).into(),
                    modifier: row.number(2),
                    ..plain
                }
            } else if table.key == DURATION.key {
                let duration = Duration::new(row.number(0), row.choice(1));
                Band {
                    ceiling: duration.seconds(round(rules)),
                    modifier: row.number(2),
                    duration,
                    ..plain
                }
            } else {
                plain
            };
            bands.push(band);
        }
        bands.sort_by_key(|band| band.ceiling);
        Self { bands, origin: rules.origin(table) }
    }

    fn band(&self, amount: i64) -> Option<&Band<'a>> {
        self.bands.get(self.bands.partition_point(|band| band.ceiling < amount))
    }

    pub fn price(&self, amount: i64) -> Charge {
        if let Some(band) = self.band(amount) {
            return Charge { modifier: band.modifier, origin: self.origin };
        }
        let last = self.bands.last();
        let mut ceiling = last.map_or(1, |last| last.ceiling.max(1));
        let mut modifier = last.map_or(0, |last| last.modifier);
        while ceiling < amount {
            ceiling *= 10;
            modifier += 1;
        }
        Charge { modifier, origin: PAST_THE_TABLE }
    }

    /// The levels to choose from, in order: the table's, and a spell's `own` if the table lacks it.
    pub fn levels(&self, own: Level) -> Vec<Level> {
        let listed = self.bands.iter().map(|band| Level::new(band.ceiling as i32));
        listed.chain([own]).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// What the table calls that level. Only a healing comes down to level 0.
    pub fn name(&self, level: i32) -> String {
        if level == 0 {
            return "whole".into();
        }
        let band = self.band(level.into()).filter(|band| !band.name.trim().is_empty());
        band.map_or_else(|| format!("Level {level}"), |band| band.name.into())
    }
}

/// The starting Difficulty. Where the GM allows magic in a Dead area, it is that of Low mana.
pub fn start(level: ManaLevel, rules: &HouseRules) -> i32 {
    // The table has no row for Dead.
    rules.rows(&MANA_LEVELS)[level.index().saturating_sub(1)].number(1)
}

//! A group's own settings for a system's rulings. Only departures from the defaults are kept.

use std::any::Any;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Form, Origin, Ruling, SettingError, Source};
use crate::play::values::{Choice, Memo};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Setting {
    /// A number, or the position of a choice.
    Number(i32),
    Text(String),
    Rows(Vec<Vec<String>>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Change {
    pub ruling: String,
    pub setting: Setting,
}

/// One row of a house table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row<'a>(Vec<&'a str>);

impl<'a> Row<'a> {
    pub(super) fn of(cells: &'a [String]) -> Self {
        Self(cells.iter().map(String::as_str).collect())
    }

    pub fn cells(&self) -> &[&'a str] {
        &self.0
    }

    pub fn text(&self, column: usize) -> &'a str {
        self.0.get(column).copied().unwrap_or("")
    }

    /// The number in that column, or `None` if the cell is blank.
    pub fn number_if_any(&self, column: usize) -> Option<i32> {
        self.text(column).parse().ok()
    }

    pub fn number(&self, column: usize) -> i32 {
        self.number_if_any(column).unwrap_or(0)
    }

    /// The option in a column declared as `Cell::Choice(C::NAMES)`.
    pub fn choice<C: Choice>(&self, column: usize) -> C {
        C::ALL[C::NAMES.iter().position(|name| *name == self.text(column)).unwrap_or(0)]
    }
}

/// Why stored house rules are not the system's. It reads on from "The file is damaged:".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("it has a ruling that is unknown or repeated")]
    UnknownRuling,
    #[error("“{ruling}” {fault}")]
    Setting { ruling: &'static str, fault: SettingError },
}

/// The default is to play by the defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct HouseRules {
    /// Copies of the rules share these, since one may be a table of thousands of rows.
    changes: Vec<Arc<Change>>,
    #[serde(skip, default = "Memo::new")]
    memo: Memo,
}

impl HouseRules {
    pub const DEFAULTS: &'static Self = &Self { changes: Vec::new(), memo: Memo::NONE };

    fn of(changes: Vec<Arc<Change>>) -> Self {
        Self { changes, memo: Memo::new() }
    }

    /// What `work` makes of these rules, kept until they change: an index to a long table, say. A
    /// system may keep one such thing. `None` if nothing was ever set.
    pub fn worked_out<T: Any + Send + Sync>(&self, work: fn(&Self) -> T) -> Option<&T> {
        self.memo.get(|| work(self))
    }

    /// Tells these rules from others. It is stored with a roll, which can be corrected only under
    /// the rules that it was made by.
    pub fn checksum(&self) -> u32 {
        let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
        crc.checksum(&postcard::to_allocvec(self).unwrap_or_default())
    }

    pub fn changes(&self) -> &[Arc<Change>] {
        &self.changes
    }

    /// The group's setting, if it differs from the default.
    pub fn changed(&self, ruling: &Ruling) -> Option<&Setting> {
        self.changes.iter().find(|change| change.ruling == ruling.key).map(|change| &change.setting)
    }

    pub fn setting(&self, ruling: &Ruling) -> Setting {
        self.changed(ruling).cloned().unwrap_or_else(|| ruling.default_setting())
    }

    /// `setting` must pass [`Ruling::check`].
    pub fn set(&mut self, ruling: &Ruling, mut setting: Setting) {
        ruling.order(&mut setting);
        self.memo = Memo::new();
        self.changes.retain(|change| change.ruling != ruling.key);
        if setting != ruling.default_setting() {
            // Kept in order of key, so that equal rules compare equal.
            let place = self.changes.partition_point(|change| *change.ruling < *ruling.key);
            self.changes.insert(place, Arc::new(Change { ruling: ruling.key.into(), setting }));
        }
    }

    pub fn number(&self, ruling: &Ruling) -> i32 {
        match (self.changed(ruling), &ruling.form) {
            (Some(Setting::Number(number)), _) | (_, Form::Number { default: number, .. }) => {
                *number
            }
            _ => 0,
        }
    }

    /// The rows of a table, if the group has changed it, and otherwise none.
    pub fn own_rows(&self, table: &Ruling) -> &[Vec<String>] {
        match self.changed(table) {
            Some(Setting::Rows(rows)) => rows,
            _ => &[],
        }
    }

    /// The reading of a ruling declared as `Form::Choice(C::NAMES)`.
    pub fn choice<C: Choice>(&self, ruling: &Ruling) -> C {
        C::ALL[self.number(ruling) as usize]
    }

    /// Whether the group has changed it: for a ruling with two readings, whether it has its second.
    pub fn departs(&self, ruling: &Ruling) -> bool {
        self.changed(ruling).is_some()
    }

    pub fn text<'a>(&'a self, ruling: &'a Ruling) -> &'a str {
        match (self.changed(ruling), &ruling.form) {
            (Some(Setting::Text(text)), _) => text,
            (_, Form::Text { default, .. }) => default,
            _ => "",
        }
    }

    pub fn rows<'a>(&'a self, ruling: &'a Ruling) -> Vec<Row<'a>> {
        match (self.changed(ruling), &ruling.form) {
            (Some(Setting::Rows(rows)), _) => rows.iter().map(|row| Row::of(row)).collect(),
            (_, Form::Table { rows, .. }) => {
                rows.lines().map(|row| Row(row.split('|').map(str::trim).collect())).collect()
            }
            _ => Vec::new(),
        }
    }

    /// How to mark a figure that depends on `ruling`.
    pub fn origin(&self, ruling: &Ruling) -> Origin {
        match self.changed(ruling) {
            Some(_) => {
                Origin { source: Source::Gm, reason: "Your group changed this under House rules." }
            }
            None => Origin { source: ruling.source, reason: ruling.reason },
        }
    }

    /// Just the changes that can move a spell's price or odds.
    pub fn pricing(&self, rulings: &[&Ruling]) -> Self {
        let prices = |change: &&Arc<Change>| {
            rulings.iter().any(|ruling| ruling.prices && ruling.key == change.ruling)
        };
        Self::of(self.changes.iter().filter(prices).cloned().collect())
    }

    /// Checks rules from storage, a link or a file against the system's `rulings`, and sets them as
    /// the page would.
    pub fn checked(self, rulings: &[&Ruling]) -> Result<Self, RulesError> {
        let (mut rules, mut unseen) = (Self::default(), rulings.to_vec());
        for change in self.changes.into_iter().map(Arc::unwrap_or_clone) {
            let place = unseen.iter().position(|ruling| ruling.key == change.ruling);
            let ruling = unseen.swap_remove(place.ok_or(RulesError::UnknownRuling)?);
            ruling
                .check(&change.setting)
                .map_err(|fault| RulesError::Setting { ruling: ruling.name, fault })?;
            rules.set(ruling, change.setting);
        }
        Ok(rules)
    }
}

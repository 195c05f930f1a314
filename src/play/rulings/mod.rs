//! House rules: what a system lets a group set, what one group has set, and how a figure that
//! depends on them is marked.

mod differences;
mod house_rules;
mod house_table;
mod origin;
mod ruling;

pub use house_rules::{Change, HouseRules, Row, RulesError, Setting};
pub use house_table::{EditedRow, TableError};
pub use origin::{Origin, Source};
pub use ruling::{
    CELL_CHARACTERS, Cell, Column, EditCheck, Form, Ruling, SettingError, TABLE_ROWS,
};

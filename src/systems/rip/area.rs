//! The mana where the caster stands, and the kinds of place in the house rules.

use serde::{Deserialize, Serialize};

use super::Mana;
use super::rulings::AREAS;
use crate::play::{HouseRules, Int, Row};

/// The mana where the caster stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    /// The most dice in one draw; `None` in a rich area.
    pub limit: Option<Int<0, 99>>,
    pub forced: Int<0, 20>,
    /// The most that it can give a ritual, if the GM has said.
    pub supply: Option<Mana>,
}

/// A row of [`AREAS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AreaPreset<'a> {
    pub name: &'a str,
    pub limit: Option<Int<0, 99>>,
    pub forced: Int<0, 20>,
}

impl Area {
    pub fn presets(rules: &HouseRules) -> Vec<AreaPreset<'_>> {
        rules.rows(&AREAS).iter().map(AreaPreset::read).collect()
    }

    pub fn is(self, preset: AreaPreset<'_>) -> bool {
        self.limit == preset.limit && self.forced == preset.forced
    }

    /// Takes the preset's dice. What a ritual can raise stays as the GM gave it.
    pub fn set(&mut self, preset: AreaPreset<'_>) {
        self.limit = preset.limit;
        self.forced = preset.forced;
    }
}

impl<'a> AreaPreset<'a> {
    fn read(row: &Row<'a>) -> Self {
        Self {
            name: row.text(0),
            limit: row.number_if_any(1).map(Int::new),
            forced: row.number(2).into(),
        }
    }
}

//! The mana where the caster stands, and the kinds of place in the house rules.

use serde::{Deserialize, Serialize};

use super::rulings::AREAS;
use super::{Caster, Mana};
use crate::dice::typed::same_name;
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

impl Caster {
    /// Moves to that kind of area, whose figures then follow the group's table.
    pub fn move_to(&mut self, preset: AreaPreset<'_>) {
        self.area.set(preset);
        self.area_name = preset.name.into();
    }

    /// Which of `presets` they stand in, if any.
    pub fn area_among(&self, presets: &[AreaPreset<'_>]) -> Option<usize> {
        let fits = |preset: &AreaPreset<'_>| self.area.is(*preset);
        let named = presets.iter().position(|preset| fits(preset) && self.is_in(preset));
        named.or_else(|| presets.iter().position(fits))
    }

    fn is_in(&self, preset: &AreaPreset<'_>) -> bool {
        !self.area_name.is_empty() && same_name(preset.name, &self.area_name)
    }

    pub(super) fn follow_area(&mut self, rules: &HouseRules) {
        let mut named = Area::presets(rules);
        named.retain(|preset| self.is_in(preset));
        if !named.iter().any(|&preset| self.area.is(preset))
            && let Some(&preset) = named.first()
        {
            self.area.set(preset);
        }
    }
}

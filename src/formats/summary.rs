//! Enough of a record to list it.

use std::sync::Arc;

use super::Fault;
use super::dice::{SavedPalette, SavedRoll};
use super::record::{Kind, Record};
use crate::play::{Id, System, Watch, words};
use crate::systems::SystemId;
use crate::with_system;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub kind: Kind,
    pub system: SystemId,
    /// When it last changed, in milliseconds since 1970.
    pub saved: i64,
    pub id: Id,
    pub name: String,
    /// A few words on how it stands; for a saved roll, its notation.
    pub status: String,
    pub watch: Watch,
    /// How many spells a caster has saved.
    pub spells: usize,
    /// The ids that a link to any of a caster's spells would have.
    pub spell_ids: Arc<[Id]>,
    /// A saved roll, which is small enough to list whole.
    pub roll: Option<SavedRoll>,
    /// A palette, so that the dice page need not read it again at every key.
    pub palette: Option<Arc<SavedPalette>>,
    /// The house rules that a caster plays by.
    pub house_rules: Option<Id>,
    /// Whether a caster came with the app, and has the same name and sheet still.
    pub is_sample: bool,
    /// Whether a caster has anything in their log.
    pub is_played: bool,
}

impl Summary {
    pub fn key(&self) -> String {
        self.kind.key(self.id)
    }
}

impl Record {
    /// Reads the record's data, so a summary also proves that it opens.
    pub fn summary(&self) -> Result<Summary, Fault> {
        let (kind, system, saved) = (self.kind, self.system, self.stamp.saved);
        let blank = Summary { kind, system, saved, ..Summary::default() };
        Ok(match kind {
            Kind::Caster => with_system!(system, S => {
                let player = self.player::<S>()?;
                Summary {
                    id: player.profile.id,
                    name: player.profile.title().into(),
                    status: S::status(&player.caster),
                    watch: S::watch(&player.caster),
                    spells: player.spellbook.len(),
                    spell_ids: player.spell_ids().collect(),
                    house_rules: player.profile.house_rules,
                    is_sample: player.is_sample(),
                    is_played: player.journal.entry_count() > 0,
                    ..blank
                }
            }),
            Kind::HouseRules => {
                let set = self.rule_set()?;
                let status = words::count(set.rules.changes().len() as i32, "change");
                Summary { id: set.id, name: set.title().into(), status, ..blank }
            }
            Kind::Palette => {
                let palette = self.palette()?;
                let name = words::name_or(&palette.name, "Palette").into();
                let status = words::count(palette.text.lines().count() as i32, "line");
                Summary { id: palette.id, name, status, palette: Some(palette.into()), ..blank }
            }
            Kind::Roll => {
                let roll = self.saved_roll()?;
                let name = words::name_or(&roll.name, &roll.dice).into();
                let (id, status) = (roll.id, roll.dice.to_string());
                Summary { id, name, status, roll: Some(roll), ..blank }
            }
            Kind::Tray => {
                let status = words::count(self.tray()?.history.len() as i32, "roll");
                Summary { name: "Dice history".into(), status, ..blank }
            }
        })
    }
}

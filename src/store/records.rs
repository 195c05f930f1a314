//! Reading records, and writing those that are not casters.

use serde::Serialize;

use super::{Commit, Reversal, Store, StoredText};
use crate::dice::typed;
use crate::formats::backup::Backup;
use crate::formats::dice::{SavedPalette, SavedRoll, Tray};
use crate::formats::history::Stamp;
use crate::formats::record::{DatedRules, Kind, Record, RuleSet};
use crate::formats::summary::Summary;
use crate::formats::{Fault, draft};
use crate::play::Id;
use crate::systems::SystemId;

impl Store {
    /// A record's whole text as it stands, which for a caster takes in their draft.
    pub fn text(&mut self, key: &str) -> Option<StoredText> {
        let record = self.get(key)?;
        let draft = draft::key_for(key).and_then(|key| self.get(&key));
        Some(draft.and_then(|draft| draft::apply(&record, &draft)).map_or(record, Into::into))
    }

    pub fn record(&mut self, kind: Kind, id: Id) -> Option<Result<Record, Fault>> {
        self.text(&kind.key(id)).map(|text| Record::open(&text))
    }

    /// The house rules with that id, unless they are missing or unreadable.
    pub fn rule_set(&mut self, system: SystemId, id: Id) -> Option<DatedRules> {
        let record =
            self.record(Kind::HouseRules, id)?.ok().filter(|record| record.system == system)?;
        let set = record.rule_set().ok().filter(|set| set.id == id)?;
        Some(DatedRules { stamp: record.stamp, set })
    }

    pub fn save_rule_set(&mut self, system: SystemId, set: &RuleSet) -> Reversal {
        let commit = self.replacing(Kind::HouseRules, system, set.id, set);
        self.commit(&commit)
    }

    /// The dice page as it was left.
    pub fn tray(&mut self) -> Result<Tray, Fault> {
        self.record(Kind::Tray, Id::default()).map_or(Ok(Tray::default()), |record| record?.tray())
    }

    /// A tray that cannot be read is never overwritten.
    pub fn save_tray(&mut self, tray: &Tray) -> Result<Reversal, Fault> {
        self.tray()?;
        let commit = self.replacing(Kind::Tray, SystemId::default(), Id::default(), tray);
        Ok(self.commit(&commit))
    }

    /// In order of group, and then of name.
    pub fn saved_rolls(&mut self) -> Vec<SavedRoll> {
        let rolls = self.summaries(Kind::Roll, SystemId::default()).into_iter();
        let named = |Summary { name, roll, .. }| Some(SavedRoll { name: (*name).into(), ..roll? });
        let mut rolls: Vec<_> = rolls.filter_map(named).collect();
        rolls.sort_by_cached_key(|roll| [&roll.group, &roll.name].map(|name| typed::folded(name)));
        rolls
    }

    /// In order of name.
    pub fn palettes(&mut self) -> Vec<SavedPalette> {
        let mut found = self.all_summaries(Kind::Palette);
        found.sort_by_cached_key(|summary| (typed::folded(&summary.name), summary.id));
        found.iter().filter_map(|summary| summary.palette.as_deref().cloned()).collect()
    }

    pub fn save_palette(&mut self, palette: &SavedPalette) -> Reversal {
        let commit = self.replacing(Kind::Palette, SystemId::default(), palette.id, palette);
        self.commit(&commit)
    }

    pub fn save_roll(&mut self, roll: &SavedRoll) -> Reversal {
        let commit = self.replacing(Kind::Roll, SystemId::default(), roll.id, roll);
        self.commit(&commit)
    }

    /// Every record, readable or not, with who is in use and who is away.
    pub fn backup(&mut self) -> Backup {
        let keys = self.record_keys();
        Backup { preferences: Some(self.preferences()), ..self.backup_of(&keys) }
    }

    pub fn backup_of(&mut self, keys: &[String]) -> Backup {
        Backup::of(keys.iter().filter_map(|key| Some(self.text(key)?.to_string())).collect())
    }

    pub(super) fn record_keys(&self) -> Vec<String> {
        let mut keys = self.writer.keys();
        keys.retain(|key| Kind::of_key(key).is_some());
        keys
    }

    /// The commit that makes `data` the next state of a record.
    pub(super) fn replacing(
        &mut self,
        kind: Kind,
        system: SystemId,
        id: Id,
        data: &impl Serialize,
    ) -> Commit {
        let old = self.record(kind, id).and_then(Result::ok).map(|record| record.stamp);
        let stamp = self.next_stamp(&kind.key(id), &old.unwrap_or_default());
        Commit::of_record(&kind.key(id), Some(Record::new(kind, system, stamp, data).sealed()))
    }

    /// The stamp for a change to the record at `key`, which now has the stamp `old`.
    pub(super) fn next_stamp(&mut self, key: &str, old: &Stamp) -> Stamp {
        let mut history = old.history.clone();
        history.advance(self.tips.get(key).copied(), self.new_id());
        self.tips.extend(history.tip().map(|tip| (key.into(), tip)));
        Stamp { saved: (self.now)(), history }
    }
}

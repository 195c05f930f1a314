//! Prepared encounters: saving everyone but the party, and bringing them on as they were saved.

use std::collections::BTreeMap;

use super::step::Pending;
use crate::formats::campaign::{Encounter, Prepared};
use crate::formats::record::{Kind, Record};
use crate::formats::summary::Summary;
use crate::play::{Combatant, Edits, Entry, Id, Journal, ListFull, Person, Side, packed};
use crate::store::Store;
use crate::systems::SystemId;
use crate::with_system;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EncounterError {
    #[error("Add an enemy or a bystander first. An encounter is everyone but the party.")]
    Empty,
    #[error("That encounter is missing or cannot be read.")]
    Unreadable,
    #[error(transparent)]
    Full(#[from] ListFull),
}

/// The record of a prepared extra under a new `id`, with nothing done yet.
fn afresh(record: &str, id: Id) -> Option<String> {
    let record = Record::open(record).ok()?;
    with_system!(record.system, S => {
        let mut player = record.player::<S>().ok()?;
        player.profile.id = id;
        (player.journal, player.edits) = (Journal::default(), Edits::default());
        Some(Record::of_player(&player, record.stamp).sealed())
    })
}

impl Store {
    /// By name.
    pub fn encounters(&mut self) -> Vec<Summary> {
        let mut encounters = self.all_summaries(Kind::Encounter);
        encounters.sort_by(|one, other| (&one.name, one.id).cmp(&(&other.name, other.id)));
        encounters
    }

    /// Saves everyone who is not on the party's side, as they stand. An encounter that it replaces,
    /// having the same name, goes to the bin.
    pub fn save_encounter(&mut self, name: &str) -> Result<(), EncounterError> {
        let mut pending = Pending::new(self.party(), "");
        let others = pending.fight().combatants.iter().filter(|one| one.side != Side::Party);
        let prepare = |combatant: &Combatant| {
            let text = self.text(&Kind::Caster.key(combatant.id));
            let extra = text.filter(|_| combatant.person == Person::Extra);
            let record = extra.and_then(|text| afresh(&text, combatant.id));
            Prepared { combatant: combatant.clone(), record: record.as_deref().map(packed::pack) }
        };
        let people: Vec<Prepared> = others.map(prepare).collect();
        if people.is_empty() {
            return Err(EncounterError::Empty);
        }
        let mut encounter = Encounter { id: self.new_id(), name: name.trim().into(), people };
        let namesake = self.encounters().into_iter().find(|old| old.name == encounter.title());
        if let Some((old, text)) = namesake.and_then(|old| Some((old.id, self.text(&old.key())?))) {
            encounter.id = old;
            pending.commit = self.binning(&Kind::Encounter.key(old), &text);
        }
        let commit = self.replacing(Kind::Encounter, SystemId::default(), encounter.id, &encounter);
        pending.commit.extend(&commit);
        pending.fight().encounter = Some(encounter.id);
        pending.save(self);
        Ok(())
    }

    /// Puts a saved encounter in place of everyone who is not on the party's side, and starts at
    /// round 1. With `None`, only the party is left.
    pub fn start_encounter(&mut self, id: Option<Id>) -> Result<(), EncounterError> {
        let read = |id| self.record(Kind::Encounter, id)?.ok()?.encounter().ok();
        let encounter =
            id.map(read).map(|found| found.ok_or(EncounterError::Unreadable)).transpose()?;
        let title = encounter.as_ref().map(|encounter| format!("Start {}", encounter.title()));
        let title = title.unwrap_or("End the encounter".into());
        let mut pending = Pending::new(self.party(), &title);
        self.dismiss(&mut pending, &|one| one.side != Side::Party);
        let people = encounter.unwrap_or_default().people;
        // Extras get new ids, since the same encounter may be under way in another campaign.
        let extras = people.iter().filter(|one| one.record.is_some());
        let ids: BTreeMap<Id, Id> = extras.map(|one| (one.combatant.id, self.new_id())).collect();
        for Prepared { mut combatant, record } in people {
            combatant.renumber(&ids);
            if let Some(record) = record {
                let record = packed::unpack(&record).and_then(|text| afresh(&text, combatant.id));
                pending.replace(
                    self,
                    combatant.id,
                    Some(record.ok_or(EncounterError::Unreadable)?),
                );
            }
            if pending.fight().get(combatant.id).is_none() {
                pending.fight().combatants.add(combatant)?;
            }
        }
        pending.fight().encounter = id;
        pending.fight().start_round(1);
        pending.log(Entry { at: (self.now)() / 1000, title, ..Entry::default() });
        pending.finish(self);
        Ok(())
    }
}

//! Saving the house rules that an open caster plays by.

use std::sync::Arc;

use super::OpenCaster;
use crate::formats::record::{DatedRules, Kind, Record, RuleSet};
use crate::formats::summary::Summary;
use crate::play::{HouseRules, Player, System};
use crate::store::{Commit, Full, Reversal, Store};
use crate::systems::SystemId;

impl<S: System> OpenCaster<S> {
    /// Saves `rules` as this caster's house rules, starting a set of their own if they have none.
    pub fn set_rules(&mut self, store: &mut Store, rules: HouseRules) -> Reversal {
        let set = self.set_of(store, rules);
        let commit = self.with_rules(store, &set, None);
        let reversal = store.commit(&commit);
        self.keep_written(store, set);
        self.reopen(store);
        reversal
    }

    /// As [`OpenCaster::set_rules`], for a large change that is better refused than left unsaved.
    pub fn import_rules(&mut self, store: &mut Store, rules: HouseRules) -> Result<Reversal, Full> {
        self.import_rules_with(store, rules, None)
    }

    /// As [`OpenCaster::import_rules`], with any changed `player` saved by the same commit.
    pub fn import_rules_with(
        &mut self,
        store: &mut Store,
        rules: HouseRules,
        player: Option<Player<S>>,
    ) -> Result<Reversal, Full> {
        let set = self.set_of(store, rules);
        let commit = self.with_rules(store, &set, player);
        let reversal = store.try_commit(&commit)?;
        self.reopen(store);
        Ok(reversal)
    }

    /// This caster's set, or else a new one, with `rules` in it.
    fn set_of(&self, store: &mut Store, rules: HouseRules) -> RuleSet {
        if let Some(DatedRules { set, .. }) = self.rule_set.as_deref() {
            return RuleSet { id: set.id, name: set.name.clone(), rules };
        }
        let name = format!("{}’s table", self.player.profile.title());
        RuleSet { id: store.new_id(), name: name.as_str().into(), rules }
    }

    /// Takes up the `set` that has just been written, since a long table is slow to read back and
    /// check.
    fn keep_written(&mut self, store: &mut Store, set: RuleSet) {
        let Some(Ok(Record { system, stamp, .. })) = store.record(Kind::HouseRules, set.id) else {
            return;
        };
        store.listing.note(Summary::of_rules(system, stamp.saved, &set));
        self.rules_text = store.get(&Kind::HouseRules.key(set.id));
        self.rule_set = Some(Arc::new(DatedRules { stamp, set }));
    }

    fn with_rules(&self, store: &mut Store, set: &RuleSet, player: Option<Player<S>>) -> Commit {
        let mut commit = store.replacing(Kind::HouseRules, SystemId::of::<S>(), set.id, set);
        if self.rule_set.is_none() || player.is_some() {
            let mut caster = self.clone();
            caster.player = player.unwrap_or(caster.player);
            caster.player.profile.house_rules = Some(set.id);
            commit.extend(&caster.changed(store));
        }
        commit
    }

    fn reopen(&mut self, store: &mut Store) {
        if store.caster_texts(self.id()) == self.texts {
            self.follow_rules(store);
        } else if let Some(open) = store.open_caster(self.id()) {
            *self = open;
        }
    }
}

//! A caster who is open, with the house rules that they play by.

mod house_rules;

use std::sync::Arc;

use super::commit::for_storage;
use super::{Commit, News, Reversal, Store, StoredText};
use crate::formats::history::{Branch, Stamp};
use crate::formats::record::{DatedRules, Kind, Record};
use crate::formats::{draft, link};
use crate::play::{Field, HouseRules, Id, Player, System};
use crate::systems::SystemId;

#[derive(Clone, Debug)]
pub struct OpenCaster<S: System> {
    /// What [`OpenCaster::commit`] saves.
    pub player: Player<S>,
    /// The player as last read or written.
    committed: Player<S>,
    stamp: Stamp,
    /// The tip of the record, which a draft follows. `None` until that is of this version.
    record_tip: Option<Branch>,
    texts: Texts,
    /// Unless they have none, or those are missing or cannot be read.
    rule_set: Option<Arc<DatedRules>>,
    rules_text: Option<StoredText>,
}

/// What a caster's keys held when they were last read or written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Texts {
    record: Option<StoredText>,
    draft: Option<StoredText>,
}

impl Store {
    /// `None` if there is no such caster, or they cannot be read.
    pub fn open_caster<S: System>(&mut self, id: Id) -> Option<OpenCaster<S>> {
        let texts = self.caster_texts(id);
        let record = self.record(Kind::Caster, id)?.ok()?;
        let player = record.player::<S>().ok().filter(|player| player.profile.id == id)?;
        let record_tip = match (&texts.record, &texts.draft) {
            _ if record.migrated => None,
            (Some(text), Some(_)) => draft::tip_of(text),
            _ => record.stamp.history.tip(),
        };
        let mut open =
            OpenCaster { stamp: record.stamp, record_tip, texts, ..OpenCaster::new(player) };
        open.follow_rules(self);
        Some(open)
    }

    /// Stores `player` as a new caster, and makes them the one in use.
    pub fn create_caster<S: System>(&mut self, player: Player<S>) -> OpenCaster<S> {
        let mut open = OpenCaster::new(player);
        let stamp = self.next_stamp(&open.key(), &Stamp::default());
        self.commit(&open.whole(&stamp));
        open.settle(self, stamp, true);
        self.take_up(SystemId::of::<S>(), open.id());
        open
    }

    pub fn create_ready_made<S: System>(&mut self) -> OpenCaster<S> {
        let mut player = Player::ready_made(&mut self.random);
        player.profile.sample = true;
        self.create_caster(player)
    }

    /// The caster in use, or failing that any other who can be read, or else the ready-made one.
    pub fn caster_in_use<S: System>(&mut self) -> OpenCaster<S> {
        let system = SystemId::of::<S>();
        let in_use = self.in_use(system);
        let found = in_use.and_then(|id| self.open_caster(id)).or_else(|| {
            if in_use.is_some_and(|id| self.get(&Kind::Caster.key(id)).is_some()) {
                self.news.push(News::LastCasterUnreadable);
            }
            let id = self.summaries(Kind::Caster, system).first()?.id;
            self.open_caster(id)
        });
        let open = found.unwrap_or_else(|| self.create_ready_made());
        self.take_up(system, open.id());
        open
    }

    fn caster_texts(&mut self, id: Id) -> Texts {
        let key = Kind::Caster.key(id);
        Texts { record: self.get(&key), draft: draft::key_for(&key).and_then(|key| self.get(&key)) }
    }
}

impl<S: System> OpenCaster<S> {
    fn new(player: Player<S>) -> Self {
        Self {
            committed: player.clone(),
            player,
            stamp: Stamp::default(),
            record_tip: None,
            texts: Texts::default(),
            rule_set: None,
            rules_text: None,
        }
    }

    pub fn id(&self) -> Id {
        self.committed.profile.id
    }

    pub fn key(&self) -> String {
        Kind::Caster.key(self.id())
    }

    pub fn rule_set(&self) -> Option<&Arc<DatedRules>> {
        self.rule_set.as_ref()
    }

    pub fn rules(&self) -> &HouseRules {
        rules_of(self.rule_set.as_deref())
    }

    /// The player to change, beside the rules that they play by.
    pub fn at_play(&mut self) -> (&mut Player<S>, &HouseRules) {
        (&mut self.player, rules_of(self.rule_set.as_deref()))
    }

    /// The payload of a link to this caster and their house rules.
    pub fn link(&self) -> String {
        link::to_caster(&self.player, &self.stamp, self.rule_set.as_deref())
    }

    /// The payload of a link to how this caster stands.
    pub fn status_link(&self) -> String {
        link::to_status(&self.player, &self.stamp)
    }

    /// The keys of this caster and their house rules.
    pub fn keys(&self) -> Vec<String> {
        let rules = self.rule_set.as_ref().map(|dated| Kind::HouseRules.key(dated.set.id));
        [self.key()].into_iter().chain(rules).collect()
    }

    /// Takes in whatever has been stored since, and says whether anything had. If this caster is
    /// gone, or no longer the one in use, it becomes the one who is.
    pub fn refresh(&mut self, store: &mut Store) -> bool {
        let in_use = store.in_use(SystemId::of::<S>()) == Some(self.id());
        if in_use && store.caster_texts(self.id()) == self.texts {
            return self.follow_rules(store);
        }
        *self = store.caster_in_use();
        true
    }

    /// Makes whatever has been done to `player` since the last commit one step for Undo.
    pub fn note_changes(&mut self, label: &str, field: Option<Field>) {
        self.player.follow_edit(field, &self.committed, rules_of(self.rule_set.as_deref()));
        self.player.note_changes(label, field, &self.committed);
    }

    /// Saves whatever has been done to `player`, if anything has. A change to the builder alone
    /// writes only the draft, so it costs the same however long the log and the spellbook are.
    pub fn commit(&mut self, store: &mut Store) -> Option<Reversal> {
        let Player { profile, caster, draft, casting, spellbook, set_aside, journal, edits } =
            &self.player;
        let old = &self.committed;
        let rest_is_same = (profile, caster, journal, spellbook)
            == (&old.profile, &old.caster, &old.journal, &old.spellbook);
        if rest_is_same
            && (draft, casting, set_aside, edits)
                == (&old.draft, &old.casting, &old.set_aside, &old.edits)
        {
            return None;
        }
        let stamp = store.next_stamp(&self.key(), &self.stamp);
        let is_whole = !rest_is_same || self.record_tip.is_none();
        let mut commit = if is_whole { self.whole(&stamp) } else { self.draft(&stamp) };
        // House rules that are waiting for room are saved with whoever plays by them, or not at
        // all.
        let rules = profile.house_rules.map(|id| Kind::HouseRules.key(id));
        if let Some(key) = rules.filter(|key| is_whole && store.writer.is_unsaved(key)) {
            commit.put(&key, store.writer.get(&key));
        }
        let reversal = store.commit(&commit);
        self.settle(store, stamp, is_whole);
        Some(reversal)
    }

    /// The commit for a change that the Party clock has made to `player`.
    pub(super) fn moved_by_the_party(&self) -> Commit {
        let mut stamp = self.stamp.clone();
        stamp.history.count_clock_move();
        self.whole(&stamp)
    }

    /// The commit for any other change to `player`.
    pub(super) fn changed(&self, store: &mut Store) -> Commit {
        self.whole(&store.next_stamp(&self.key(), &self.stamp))
    }

    fn whole(&self, stamp: &Stamp) -> Commit {
        Commit::of_record(
            &self.key(),
            Some(Record::of_player(&self.player, stamp.clone()).sealed()),
        )
    }

    fn draft(&self, stamp: &Stamp) -> Commit {
        let text = for_storage(draft::sealed(&self.player, self.record_tip, stamp.clone()));
        Commit::of(&draft::key_for(&self.key()).unwrap_or_default(), Some(text))
    }

    /// Notes that `player` has been committed, whole or as a draft.
    fn settle(&mut self, store: &mut Store, stamp: Stamp, is_whole: bool) {
        if is_whole {
            self.committed = self.player.clone();
            self.record_tip = stamp.history.tip();
        } else {
            self.committed.draft = self.player.draft.clone();
            self.committed.casting = self.player.casting.clone();
            self.committed.set_aside = self.player.set_aside.clone();
            self.committed.edits = self.player.edits.clone();
        }
        self.stamp = stamp;
        self.texts = store.caster_texts(self.id());
        self.follow_rules(store);
    }

    /// Says whether the rules have changed.
    fn follow_rules(&mut self, store: &mut Store) -> bool {
        let id = self.player.profile.house_rules;
        let text = id.and_then(|id| store.get(&Kind::HouseRules.key(id)));
        let changed = text != self.rules_text;
        if changed {
            self.rule_set = id.and_then(|id| store.rule_set(SystemId::of::<S>(), id)).map(Arc::new);
            self.rules_text = text;
        }
        for player in [&mut self.player, &mut self.committed] {
            S::follow_rules(&mut player.caster, rules_of(self.rule_set.as_deref()));
        }
        changed
    }
}

fn rules_of(set: Option<&DatedRules>) -> &HouseRules {
    set.map_or(HouseRules::DEFAULTS, |dated| &dated.set.rules)
}

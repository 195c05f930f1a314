//! What the device remembers beside its records: who is in use, who is away, and the last reminder.

use std::collections::BTreeSet;

use super::{Commit, Store};
use crate::formats::backup::Preferences;
use crate::formats::record::KEY_PREFIX;
use crate::play::{Choice, DAY, Id};
use crate::systems::SystemId;

/// Holds the ids of the casters who are not at the table, with spaces between.
const AWAY_KEY: &str = "spellwright:away";
/// Holds when the reminder to back up was last answered.
const REMINDED_KEY: &str = "spellwright:reminded";
/// How long that reminder stays away, in milliseconds.
const QUIET_TIME: i64 = 30 * DAY * 1000;

/// Holds the id of the caster last used in any tab.
fn last_key(system: SystemId) -> String {
    format!("{KEY_PREFIX}last:{}", system.game().slug)
}

/// Is there once the offer of "How casting works" has been answered.
fn taught_key(system: SystemId) -> String {
    format!("{KEY_PREFIX}taught:{}", system.game().slug)
}

fn storing_away(away: &BTreeSet<Id>) -> Commit {
    let ids: Vec<String> = away.iter().map(Id::to_string).collect();
    Commit::of(AWAY_KEY, Some(ids.join(" ").into()))
}

impl Store {
    /// The caster that this tab has open in `system`, or else the one last used in any tab.
    pub fn in_use(&mut self, system: SystemId) -> Option<Id> {
        self.in_use[system].or_else(|| Id::parse(&self.get(&last_key(system))?))
    }

    pub fn take_up(&mut self, system: SystemId, id: Id) {
        if self.in_use[system].replace(id) != Some(id) {
            self.commit(&Commit::of(&last_key(system), Some(id.to_string().into())));
        }
    }

    /// The casters who do not join a campaign until they are added.
    pub fn away(&mut self) -> BTreeSet<Id> {
        self.get(AWAY_KEY).unwrap_or_default().split_whitespace().filter_map(Id::parse).collect()
    }

    pub fn set_away(&mut self, id: Id, is_away: bool) {
        let mut away = self.away();
        let changed = if is_away { away.insert(id) } else { away.remove(&id) };
        if changed {
            self.commit(&storing_away(&away));
        }
    }

    /// The commit that counts these casters as away too.
    pub(super) fn sending_away(&mut self, ids: impl Iterator<Item = Id>) -> Commit {
        storing_away(&self.away().into_iter().chain(ids).collect())
    }

    /// Whether a month has passed since the last backup, or since the user put one off.
    pub fn is_backup_due(&mut self) -> bool {
        let last = self.get(REMINDED_KEY).and_then(|time| time.parse::<i64>().ok());
        last.is_none_or(|last| (self.now)().saturating_sub(last) >= QUIET_TIME)
    }

    /// This is not worth a warning if storage has no room for it.
    pub fn silence_reminder(&mut self) {
        _ = self.try_commit(&Commit::of(REMINDED_KEY, Some((self.now)().to_string().into())));
    }

    /// Whether a newcomer is still to be offered "How casting works".
    pub fn offers_lesson(&mut self, system: SystemId) -> bool {
        self.get(&taught_key(system)).is_none()
    }

    /// Stops that offer, if storage has room.
    pub fn decline_lesson(&mut self, system: SystemId) {
        _ = self.try_commit(&Commit::of(&taught_key(system), Some("yes".to_string().into())));
    }

    pub(super) fn preferences(&mut self) -> Preferences {
        let in_use = |system: &SystemId| Some((system.game().slug.into(), self.in_use(*system)?));
        Preferences { in_use: SystemId::ALL.iter().filter_map(in_use).collect(), away: self.away() }
    }

    /// Puts back those that this tab knows and storage no longer has.
    pub(super) fn lost_preferences(&self) -> Commit {
        let mut commit = Commit::default();
        for key in SystemId::ALL.iter().copied().map(last_key).chain([AWAY_KEY.into()]) {
            if self.writer.get(&key).is_none() {
                commit.put(&key, self.held.get(&key).cloned());
            }
        }
        commit
    }
}

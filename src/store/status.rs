//! Bringing a caster's pools and effects up to date from a status link.

use super::senders::Sender;
use super::{Commit, Lag, Reversal, Store};
use crate::formats::Fault;
use crate::formats::history::Stamp;
use crate::formats::link::{Link, SharedStatus};
use crate::formats::record::{Kind, Record};
use crate::formats::summary::Summary;
use crate::play::{HouseRules, Id, Player, Stat, System, Watch, words};
use crate::with_system;

/// A status link, and the casters here whom it could be about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatusOffer {
    pub name: String,
    /// When the caster last changed, in milliseconds since 1970.
    pub saved: i64,
    /// Their pools, in a few words.
    pub status: String,
    pub watch: Watch,
    /// The likeliest first.
    pub candidates: Vec<Summary>,
}

impl StatusOffer {
    /// Whom it updates unless the user says otherwise: never someone of another name.
    pub fn likely(&self) -> Option<Id> {
        self.candidates.iter().find(|caster| caster.goes_by(&self.name)).map(|caster| caster.id)
    }
}

/// What a status would do to one caster, beyond their pools and effects.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StatusChanges {
    pub lag: Option<Lag>,
    /// The sheet comes with a status, since the pools depend on it.
    pub sheet: Vec<String>,
}

impl Store {
    pub fn status_in(&mut self, link: &Link) -> Result<StatusOffer, Fault> {
        let system = link.system;
        let (lineage, name, stamp, status, watch) = with_system!(system, S => {
            let SharedStatus { lineage, name, stamp, caster } = link.status::<S>()?;
            (lineage, name.to_string(), stamp, S::status(&caster), S::watch(&caster))
        });
        let sender = Sender { system, id: lineage, lineage, name: &name, history: &stamp.history };
        let candidates = self.candidates(&sender);
        Ok(StatusOffer { name, saved: stamp.saved, status, watch, candidates })
    }

    pub fn status_changes(&mut self, link: &Link, id: Id) -> Option<StatusChanges> {
        let (watch, [old, new]) = with_system!(link.system, S => {
            let (player, sent, _) = self.with_status::<S>(link, id)?;
            let stats = |caster| S::stats(caster, HouseRules::DEFAULTS);
            (S::watch(&sent), [&player.caster, &sent].map(stats))
        });
        Some(StatusChanges { lag: self.lag_of(id, &watch), sheet: sheet_changes(&old, &new) })
    }

    /// Gives the caster that status, level with the table, and says what was done. Like a move of
    /// the Party clock, it never makes the player's next whole link look like a conflict.
    pub fn take_status(&mut self, link: &Link, id: Id) -> Option<(String, Reversal)> {
        let (record, news) = with_system!(link.system, S => {
            let (mut player, sent, stamp) = self.with_status::<S>(link, id)?;
            let mut news = format!("Updated {}.", player.profile.title());
            let lag = self.lag_of(id, &S::watch(&sent));
            player.cancel_roll();
            let before = std::mem::replace(&mut player.caster, sent);
            player.note_edit("Status from a link", None, before);
            if let Some(lag) = lag {
                words::append(&mut news, " ", &self.level(&mut player, &lag));
            }
            (Record::of_player(&player, stamp), news)
        });
        Some((news, self.commit(&Commit::of_record(&Kind::Caster.key(id), Some(record.sealed())))))
    }

    /// The stored player, the caster that they would have, and their next stamp.
    fn with_status<S: System>(
        &mut self,
        link: &Link,
        id: Id,
    ) -> Option<(Player<S>, S::Caster, Stamp)> {
        let record = self.record(Kind::Caster, id)?.ok()?;
        let (player, mut status) = (record.player::<S>().ok()?, link.status::<S>().ok()?);
        S::copy_learned(&player.caster, &mut status.caster);
        let mut stamp = Stamp { saved: status.stamp.saved, ..record.stamp };
        stamp.history.count_clock_move();
        Some((player, status.caster, stamp))
    }
}

fn sheet_changes(old: &[Stat], new: &[Stat]) -> Vec<String> {
    let value = |stats: &[Stat], of: &Stat| {
        let found = stats.iter().find(|stat| stat.name == of.name);
        found.map_or("none", |stat| words::name_or(&stat.value, "yes")).to_string()
    };
    let lost = old.iter().filter(|stat| new.iter().all(|other| other.name != stat.name));
    let mut lines = Vec::new();
    for stat in new.iter().chain(lost) {
        words::note_change(&mut lines, &stat.name, &value(old, stat), &value(new, stat));
    }
    lines
}

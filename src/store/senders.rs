//! Which of the casters here a player's link or file is about.
//!
//! Players who began from one shared caster all send the same id. Here each has an id of their own
//! and the same lineage, and they are told apart by their histories.

use std::cmp::Reverse;

use super::Store;
use crate::formats::Fault;
use crate::formats::backup::Backup;
use crate::formats::history::History;
use crate::formats::link::Link;
use crate::formats::offer::Offer;
use crate::formats::record::Kind;
use crate::formats::summary::Summary;
use crate::play::Id;
use crate::systems::SystemId;

/// What a caster's link says about whose it is.
pub(super) struct Sender<'a> {
    pub system: SystemId,
    pub id: Id,
    pub lineage: Id,
    pub name: &'a str,
    pub history: &'a History,
}

impl Store {
    /// The records that a link to a caster, house rules or a collection offers.
    pub fn offers_in(&mut self, link: &Link) -> Result<Vec<String>, Fault> {
        let as_sent = link.records(&mut |_| None)?;
        let home = as_sent.first().and_then(|text| self.home_of(&Offer::new(text).ok()?));
        let Some(home) = home else { return Ok(as_sent) };
        let records = link.records(&mut |_| self.record(Kind::Caster, home.id)?.ok())?;
        Ok(self.addressed(Backup::shared(records)).records)
    }

    /// A file from Share, with its caster under the id that they have here. A backup is unchanged.
    pub fn addressed(&mut self, mut file: Backup) -> Backup {
        if let Some(text) = file.records.first_mut().filter(|_| file.is_shared)
            && let Ok(offer) = Offer::new(text)
            && let Some(home) = self.home_of(&offer)
            && let Ok(offer) = offer.in_place_of(&home)
        {
            *text = offer.record.sealed();
        }
        file
    }

    fn home_of(&mut self, offer: &Offer) -> Option<Summary> {
        let Summary { kind: Kind::Caster, system, id, lineage, ref name, .. } = offer.summary
        else {
            return None;
        };
        let history = &offer.record.stamp.history;
        self.candidates(&Sender { system, id, lineage, name, history }).into_iter().next()
    }

    /// The casters here who could be the sender's, the likeliest first.
    pub(super) fn candidates(&mut self, sender: &Sender<'_>) -> Vec<Summary> {
        let mut found = Vec::new();
        for caster in self.summaries(Kind::Caster, sender.system) {
            if caster.lineage != sender.lineage && caster.id != sender.id {
                continue;
            }
            let record = self.record(Kind::Caster, caster.id).and_then(Result::ok);
            let shared = record.and_then(|here| sender.history.shared_with(&here.stamp.history));
            let is_named = caster.goes_by(sender.name);
            // A friend's renamed copy may share more of the sender's history than their own does.
            let likeness = (is_named && shared.is_some(), shared, is_named, caster.id == sender.id);
            if likeness != (false, None, false, false) {
                found.push((likeness, caster));
            }
        }
        found.sort_by_key(|(likeness, _)| Reverse(*likeness));
        found.into_iter().map(|(_, caster)| caster).collect()
    }
}

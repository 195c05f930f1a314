//! Storing records from a file or link, and saying what did and did not fit.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{Commit, Reversal, Store};
use crate::formats::backup::Preferences;
use crate::formats::offer::{Comparison, Offer, Standing};
use crate::formats::record::Kind;
use crate::formats::summary::Summary;
use crate::play::{Choice, Id};
use crate::systems::SystemId;
use crate::with_system;

/// What to do with a record on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Take {
    /// Store it under its own id, in place of any that is there.
    Save,
    /// Store it under a new id, beside the one that is there.
    KeepBoth,
}

impl Take {
    /// What the user may choose for an offer of that standing.
    pub fn ways(offer: &Offer, standing: Standing) -> &'static [Self] {
        let both = &[Self::Save, Self::KeepBoth];
        match standing {
            Standing::Same | Standing::Blocked => &[],
            Standing::Older | Standing::Diverged if offer.can_be_copied() => both,
            Standing::Newer if offer.is_shared => both,
            _ => &[Self::Save],
        }
    }

    /// What is done unless the user says otherwise.
    pub fn usual(offer: &Offer, comparison: &Comparison) -> Option<Self> {
        if comparison.is_someone_else(offer) {
            return Some(Self::KeepBoth);
        }
        comparison.takes(offer).then_some(Self::Save)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pick<'a> {
    pub offer: &'a Offer,
    pub take: Take,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Accepted {
    pub saved: Vec<Summary>,
    /// Those that there was no room for. Nothing of them is stored.
    pub left_out: Vec<Summary>,
    pub reversal: Reversal,
    /// What came of bringing any player's caster level with the table.
    pub levelling: Vec<String>,
}

/// One record, ready to be stored.
struct Step {
    summary: Summary,
    commit: Commit,
}

impl Store {
    pub fn compare(&mut self, offer: &Offer) -> Comparison {
        offer.compare(self.text(&offer.summary.key()).as_deref().map(String::as_str))
    }

    /// How many of `picks` storage has room for, in the order that they would be stored.
    pub fn room_for(&mut self, picks: &[Pick<'_>], preferences: Option<&Preferences>) -> usize {
        let length = |key: &str, text: Option<&str>| text.map_or(0, |text| key.len() + text.len());
        let (mut needed, mut total) = (Vec::new(), 0_usize);
        for step in self.plan(picks, preferences) {
            for (key, text) in step.commit.iter() {
                let old = self.writer.stored(key);
                total += length(key, text.map(|text| text.as_str()));
                total = total.saturating_sub(length(key, old.as_deref().map(String::as_str)));
            }
            needed.push(total);
        }
        if self.writer.has_room_for(total) {
            return picks.len();
        }
        needed.partition_point(|characters| self.writer.has_room_for(*characters))
    }

    /// Stores each of `picks` that fits. A caster is left out if their house rules are.
    pub fn accept(&mut self, picks: &[Pick<'_>], preferences: Option<&Preferences>) -> Accepted {
        let (mut accepted, mut rules_left_out) = (Accepted::default(), BTreeSet::new());
        let level =
            |pick: &Pick<'_>| (pick.take == Take::Save).then(|| self.levelled(pick.offer))?;
        let levelled: Vec<(Offer, String)> = picks.iter().filter_map(level).collect();
        let levelled =
            |of: &Summary| levelled.iter().find(|(one, _)| one.summary.key() == of.key());
        let mut picks = picks.to_vec();
        for pick in &mut picks {
            pick.offer = levelled(&pick.offer.summary).map_or(pick.offer, |(offer, _)| offer);
        }
        for Step { summary, commit } in self.plan(&picks, preferences) {
            let has_rules = summary.house_rules.is_none_or(|id| !rules_left_out.contains(&id));
            if let Some(Ok(reversal)) = has_rules.then(|| self.try_commit(&commit)) {
                accepted.reversal.join(reversal);
                accepted.levelling.extend(levelled(&summary).map(|(_, news)| news.clone()));
                accepted.saved.push(summary);
            } else {
                rules_left_out.insert(summary.id);
                accepted.left_out.push(summary);
            }
        }
        let casters: Vec<&Summary> =
            accepted.saved.iter().filter(|saved| saved.kind == Kind::Caster).collect();
        if let Some(Preferences { away, .. }) = preferences {
            for caster in &casters {
                self.set_away(caster.id, away.contains(&caster.id));
            }
        }
        for &system in SystemId::ALL {
            if let Some(first) = casters.iter().find(|caster| caster.system == system) {
                self.take_up_unless_played(system, first.id);
            }
        }
        accepted
    }

    /// Stores one record. If there is no room, it stands in memory until there is.
    pub(super) fn accept_or_hold(&mut self, pick: Pick<'_>) -> Reversal {
        let step = self.step(pick, &mut BTreeMap::new());
        step.map(|step| self.commit(&step.commit)).unwrap_or_default()
    }

    /// House rules come first, then the casters who were in use, then the latest changed.
    fn plan(&mut self, picks: &[Pick<'_>], preferences: Option<&Preferences>) -> Vec<Step> {
        let in_use =
            |id| preferences.is_some_and(|found| found.in_use.values().any(|used| *used == id));
        let mut picks = picks.to_vec();
        picks.sort_by_key(|Pick { offer: Offer { summary, .. }, .. }| {
            (summary.kind != Kind::HouseRules, !in_use(summary.id), Reverse(summary.saved))
        });
        let mut copies = BTreeMap::new();
        picks.into_iter().filter_map(|pick| self.step(pick, &mut copies)).collect()
    }

    /// `copies` has the new id of each record so far that is kept beside another.
    fn step(
        &mut self,
        Pick { offer, take }: Pick<'_>,
        copies: &mut BTreeMap<Id, Id>,
    ) -> Option<Step> {
        let mut offer = offer.clone();
        if let Some(rules) = offer.summary.house_rules.and_then(|id| copies.get(&id)) {
            offer = offer.playing_by(*rules).ok()?;
        }
        if take == Take::KeepBoth {
            let id = self.new_id();
            copies.insert(offer.summary.id, id);
            let copy = if self.compare(&offer).is_someone_else(&offer) {
                offer.copied_as(id, offer.summary.name.as_str().into())
            } else {
                offer.copied(id)
            };
            offer = copy.ok()?;
        }
        let key = offer.summary.key();
        let mut commit = match self.compare(&offer).standing {
            Standing::Blocked => return None,
            // What is replaced has changes that nothing else holds.
            Standing::Older | Standing::Diverged if offer.can_be_copied() => {
                let mine = self.text(&key)?;
                self.binning(&key, &mine)
            }
            _ => Commit::default(),
        };
        commit.extend(&Commit::of_record(&key, Some(offer.record.sealed())));
        Some(Step { summary: offer.summary, commit })
    }

    /// A caster who has played, or has saved spells of their own, stays in use.
    fn take_up_unless_played(&mut self, system: SystemId, id: Id) {
        let is_played = self.in_use(system).is_some_and(|present| {
            with_system!(system, S => {
                let player = self.open_caster::<S>(present).map(|open| open.player);
                player.is_some_and(|it| !it.journal.is_empty() || it.spellbook.len() > 1)
            })
        });
        if !is_played {
            self.take_up(system, id);
        }
    }
}

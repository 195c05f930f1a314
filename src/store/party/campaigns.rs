//! Which campaign is open, and making and deleting them.

use crate::formats::campaign::Campaign;
use crate::formats::record::{Kind, Record};
use crate::formats::summary::Summary;
use crate::play::{Id, Person};
use crate::store::{Commit, Reversal, Store};
use crate::systems::SystemId;

/// Holds the id of the campaign that is open.
const OPEN_KEY: &str = "spellwright:last:campaign";

impl Store {
    /// The latest changed first.
    pub fn campaigns(&mut self) -> Vec<Summary> {
        self.all_summaries(Kind::Campaign)
    }

    /// Everyone who is in any other campaign than that one.
    pub(super) fn members_of_campaigns_but(&mut self, id: Id) -> Vec<Id> {
        let others = self.campaigns().into_iter().filter(|campaign| campaign.id != id);
        others.flat_map(|campaign| campaign.members).collect()
    }

    /// As it is stored. If there is none, it is an empty one that has no id yet.
    pub(in crate::store) fn open_campaign(&mut self) -> Campaign {
        let chosen = self.get(OPEN_KEY).and_then(|id| Id::parse(&id));
        let campaign = chosen.and_then(|id| self.campaign(id)).or_else(|| {
            let latest = self.campaigns().first()?.id;
            self.campaign(latest)
        });
        campaign.unwrap_or_default()
    }

    /// Every tap on the Party page asks for it, so it is read again only once its text has changed.
    fn campaign(&mut self, id: Id) -> Option<Campaign> {
        let text = self.get(&Kind::Campaign.key(id))?;
        if self.last_campaign.as_ref().is_none_or(|(known, _)| *known != text) {
            let campaign = Record::open(&text).ok()?.campaign().ok()?;
            self.last_campaign = Some((text, campaign));
        }
        self.last_campaign.as_ref().map(|(_, known)| known).filter(|known| known.id == id).cloned()
    }

    /// The commit that stores `campaign`, and makes it the open one.
    pub(super) fn storing(&mut self, campaign: &mut Campaign) -> Commit {
        if campaign.id == Id::default() {
            campaign.id = self.new_id();
        }
        let mut commit = self.replacing(Kind::Campaign, SystemId::default(), campaign.id, campaign);
        let text = commit.get(&Kind::Campaign.key(campaign.id)).cloned().flatten();
        self.last_campaign = text.map(|text| (text, campaign.clone()));
        commit.put(OPEN_KEY, Some(campaign.id.to_string().into()));
        commit
    }

    pub fn rename_campaign(&mut self, name: &str) {
        let mut campaign = Campaign { name: name.into(), ..self.party().campaign };
        let commit = self.storing(&mut campaign);
        self.commit(&commit);
    }

    /// Opens the campaign with that id, or with `None` a new one. Whoever had joined the one that
    /// is left stays in it.
    pub fn switch_campaign(&mut self, id: Option<Id>) {
        let mut left = self.party().campaign;
        let mut commit = self.storing(&mut left);
        if let Some(id) = id {
            commit.put(OPEN_KEY, Some(id.to_string().into()));
        } else {
            let name = format!("Campaign {}", self.campaigns().len().max(1) + 1);
            let mut new = Campaign { name: name.as_str().into(), ..Campaign::default() };
            commit.extend(&self.storing(&mut new));
        }
        self.commit(&commit);
    }

    /// Moves the open campaign and its extras to the bin. Its other casters stay on the device.
    pub fn delete_campaign(&mut self) -> Reversal {
        let Campaign { id, fight, .. } = self.party().campaign;
        let mut reversal = self.delete(&Kind::Campaign.key(id));
        let elsewhere = self.members_of_campaigns_but(id);
        let extras = fight.combatants.iter().filter(|one| one.person == Person::Extra);
        for extra in extras.filter(|one| !elsewhere.contains(&one.id)) {
            reversal.join(self.delete(&Kind::Caster.key(extra.id)));
        }
        let casters = fight.combatants.iter().filter(|one| one.person == Person::Caster);
        let commit = self.sending_away(casters.map(|caster| caster.id));
        reversal.join(self.commit(&commit));
        reversal
    }
}

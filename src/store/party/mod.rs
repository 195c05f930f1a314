//! The Party page without its screen: the open campaign, and the casters who are in its fight.

mod actions;
mod campaigns;
mod encounters;
mod member;
mod people;
mod step;
mod time;
mod turns;

pub use encounters::EncounterError;
pub use people::Extras;
pub use time::Passing;

use super::Store;
use crate::formats::campaign::Campaign;
use crate::formats::record::Kind;
use crate::formats::summary::Summary;
use crate::play::{Clock, Combatant, Id, MINUTE, Person, Side, words};
use crate::systems::SystemId;

/// The open campaign, brought up to date with the casters on the device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Party {
    pub campaign: Campaign,
    /// Every caster on the device, in the fight or not.
    pub casters: Vec<Summary>,
}

impl Party {
    pub fn caster(&self, id: Id) -> Option<&Summary> {
        self.casters.iter().find(|caster| caster.id == id)
    }

    pub fn name_of(&self, id: Id) -> &str {
        match self.campaign.fight.get(id).map(|combatant| &combatant.person) {
            Some(Person::Bystander(name)) => words::name_or(name, "Bystander"),
            _ => self.caster(id).map_or("Someone", |caster| &caster.name),
        }
    }

    /// Whoever in the fight has that `name`. Of namesakes, it is one whom `caster` is aiming at.
    fn named(&self, name: &str, caster: Id) -> Option<Id> {
        let fight = &self.campaign.fight;
        let aimed_at = fight.get(caster)?.targets().iter().copied();
        aimed_at.chain(fight.likely_targets(caster)).find(|id| self.name_of(*id) == name)
    }

    /// The casters on the device who are not in the fight.
    pub fn absent(&self) -> Vec<Summary> {
        let is_absent = |caster: &&Summary| self.campaign.fight.get(caster.id).is_none();
        self.casters.iter().filter(is_absent).cloned().collect()
    }

    /// The casters who keep the table's time. Extras come and go with a fight, at any hour.
    fn regulars(&self) -> impl Iterator<Item = &Summary> {
        let combatants = self.campaign.fight.combatants.iter();
        combatants.filter(|one| one.person == Person::Caster).filter_map(|one| self.caster(one.id))
    }

    /// The names of those who are not on the party's side, and are casters in their own right and
    /// no extras. An encounter keeps their cards, but not their sheets.
    pub fn lasting_outsiders(&self) -> Vec<&str> {
        let combatants = self.campaign.fight.combatants.iter();
        let found =
            combatants.filter(|one| one.person == Person::Caster && one.side != Side::Party);
        found.map(|one| self.name_of(one.id)).collect()
    }

    /// The game that the first caster in the fight plays.
    pub fn usual_system(&self) -> SystemId {
        self.regulars().next().map(|caster| caster.system).unwrap_or_default()
    }

    /// The table's time: the latest on anyone's clock.
    pub fn clock(&self) -> Option<Clock> {
        self.regulars().map(|caster| caster.watch.clock).max()
    }

    /// Whoever is a minute or more behind the table, and by how many seconds.
    pub fn behind(&self) -> Vec<(Id, i64)> {
        let now = self.clock().unwrap_or_default();
        let gaps = self.regulars().map(|caster| (caster.id, caster.watch.clock.seconds_until(now)));
        gaps.filter(|(_, seconds)| *seconds >= MINUTE).collect()
    }

    /// Drops whoever is no longer on the device, and any spell that has ended.
    fn tidy(&mut self) {
        let Self { campaign: Campaign { fight, .. }, casters } = self;
        let caster = |id| casters.iter().find(|caster| caster.id == id);
        fight.retain(|one| !one.is_caster() || caster(one.id).is_some());
        for combatant in fight.combatants.iter_mut() {
            combatant
                .enchantments
                .retain_mut(|on| caster(on.by).is_some_and(|by| on.follow(&by.watch)));
        }
    }
}

impl Store {
    /// Every caster, by name.
    pub fn casters(&mut self) -> Vec<Summary> {
        by_name(self.all_summaries(Kind::Caster))
    }

    /// Casters who are in no campaign join this one, unless they are unplayed samples or have been
    /// sent away.
    pub fn party(&mut self) -> Party {
        let campaign = self.open_campaign();
        let (mut casters, mut elsewhere) = (Vec::new(), self.away());
        for key in self.record_keys() {
            match Kind::of_key(&key) {
                Some(Kind::Caster) => casters.extend(self.listed(&key).summary.clone()),
                Some(Kind::Campaign) if key != Kind::Campaign.key(campaign.id) => {
                    elsewhere.extend(self.listed(&key).summary.iter().flat_map(|it| &it.members));
                }
                _ => {}
            }
        }
        let mut party = Party { campaign, casters: by_name(casters) };
        party.tidy();
        let fight = &mut party.campaign.fight;
        for caster in party.casters.iter().filter(|caster| caster.is_played || !caster.is_sample) {
            if !elsewhere.contains(&caster.id) && fight.get(caster.id).is_none() {
                // Any past the limit can be added once there is room.
                _ = fight.combatants.add(Combatant::new(caster.id, Person::Caster, Side::Party));
            }
        }
        party
    }
}

fn by_name(mut casters: Vec<Summary>) -> Vec<Summary> {
    casters.sort_unstable_by(|one, other| (&one.name, one.id).cmp(&(&other.name, other.id)));
    casters
}

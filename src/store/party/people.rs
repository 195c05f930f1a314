//! Bringing people into the fight, and taking them out.

use super::step::Pending;
use crate::formats::history::Stamp;
use crate::formats::record::{Kind, Record};
use crate::play::{Combatant, Id, ListFull, Person, Player, Side, Strength, System};
use crate::store::Store;
use crate::systems::SystemId;
use crate::with_system;

/// Casters to be made for a fight, from one archetype.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    pub system: SystemId,
    /// Its position among the system's.
    pub archetype: usize,
    pub strength: Strength,
}

impl Extras {
    /// The name of each archetype that the system has.
    pub fn archetypes(&self) -> Vec<&'static str> {
        with_system!(self.system, S => S::ARCHETYPES.iter().map(|kind| kind.name).collect())
    }
}

impl Store {
    /// Brings in a caster who is on the device.
    pub fn add_caster(&mut self, id: Id) -> Result<(), ListFull> {
        let party = self.party();
        let label = format!("Add {}", party.name_of(id));
        let mut pending = Pending::new(party, &label);
        if pending.fight().get(id).is_none() {
            pending.fight().combatants.add(Combatant::new(id, Person::Caster, Side::Party))?;
        }
        pending.finish(self);
        Ok(())
    }

    /// Brings in `count` people like `model`, who has no sheet. Several are numbered.
    pub fn add_bystanders(
        &mut self,
        name: &str,
        count: usize,
        model: &Combatant,
    ) -> Result<(), ListFull> {
        let mut pending = Pending::new(self.party(), &format!("Add {name}"));
        for name in pending.party.free_names(name, count) {
            let mut bystander = model.clone();
            (bystander.id, bystander.person) =
                (self.new_id(), Person::Bystander(name.as_str().into()));
            pending.fight().combatants.add(bystander)?;
        }
        pending.finish(self);
        Ok(())
    }

    /// Brings in `count` new casters, with the side and figures of `model`. They play by the house
    /// rules of the first of their system who is in the fight.
    pub fn add_extras(
        &mut self,
        extras: &Extras,
        name: &str,
        count: usize,
        model: &Combatant,
    ) -> Result<(), ListFull> {
        let mut pending = Pending::new(self.party(), &format!("Add {name}"));
        let peer = pending.party.regulars().find(|caster| caster.system == extras.system);
        let house_rules = peer.and_then(|peer| peer.house_rules);
        for name in pending.party.free_names(name, count) {
            let (id, record) =
                with_system!(extras.system, S => self.extra::<S>(extras, &name, house_rules));
            let mut extra = model.clone();
            (extra.id, extra.person) = (id, Person::Extra);
            pending.fight().combatants.add(extra)?;
            pending.replace(self, id, Some(record.sealed()));
        }
        pending.finish(self);
        Ok(())
    }

    fn extra<S: System>(
        &mut self,
        extras: &Extras,
        name: &str,
        house_rules: Option<Id>,
    ) -> (Id, Record) {
        let set = house_rules.and_then(|id| self.rule_set(extras.system, id));
        let rules = set.map(|dated| dated.set.rules).unwrap_or_default();
        let archetype = &S::ARCHETYPES[extras.archetype];
        let mut player =
            Player::<S>::from_archetype(archetype, extras.strength, &rules, &mut self.random);
        (player.profile.name, player.profile.house_rules) = (name.into(), house_rules);
        let id = player.profile.id;
        (id, Record::of_player(&player, self.next_stamp(&Kind::Caster.key(id), &Stamp::default())))
    }

    pub fn remove_from_fight(&mut self, id: Id) {
        let party = self.party();
        let label = format!("Remove {}", party.name_of(id));
        let mut pending = Pending::new(party, &label);
        self.dismiss(&mut pending, &|one| one.id == id);
        pending.finish(self);
    }

    /// Takes out everyone who `leaves`. Extras are deleted unless another campaign has them, and
    /// other casters do not come back until they are added.
    pub(super) fn dismiss(&mut self, pending: &mut Pending, leaves: &dyn Fn(&Combatant) -> bool) {
        let leaving: Vec<Combatant> =
            pending.fight().combatants.iter().filter(|one| leaves(one)).cloned().collect();
        let of = |person| leaving.iter().filter(move |one| one.person == person).map(|one| one.id);
        let elsewhere = self.members_of_campaigns_but(pending.party.campaign.id);
        for extra in of(Person::Extra).filter(|id| !elsewhere.contains(id)) {
            pending.replace(self, extra, None);
        }
        pending.sent_away.extend(of(Person::Caster));
        pending.fight().retain(|one| !leaves(one));
    }
}

impl super::Party {
    /// Names for `count` newcomers that nobody in the fight has: "Cultist 1", "Cultist 2".
    fn free_names(&self, name: &str, count: usize) -> Vec<String> {
        let combatants = &self.campaign.fight.combatants;
        let is_free = |name: &String| combatants.iter().all(|one| self.name_of(one.id) != name);
        let plain = (count == 1).then(|| name.to_string());
        let numbered = (1..).map(|number| format!("{name} {number}"));
        plain.into_iter().chain(numbered).filter(is_free).take(count).collect()
    }
}

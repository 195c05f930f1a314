//! A GM's collections of spells: publishing one, and taking one in.

use super::{Pick, Reversal, Store, Take};
use crate::formats::backup::Backup;
use crate::formats::collection::Collection;
use crate::formats::history::Stamp;
use crate::formats::link;
use crate::formats::offer::{Offer, Standing};
use crate::formats::record::{DatedRules, Kind, Record};
use crate::play::{HouseRules, Id, ListFull, Spell, System};
use crate::systems::SystemId;
use crate::with_system;

/// What is to be in a collection's next edition.
#[derive(Clone, Copy, Debug)]
pub struct Edition<'a> {
    pub collection: Id,
    pub name: &'a str,
    /// Each is taken from the publisher's spellbook, or else from the last edition.
    pub spells: &'a [Id],
}

/// How a collection's house rules stand against those of the caster who would get its spells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesOnOffer {
    pub name: String,
    /// As they would be played by: a later copy that is here already stays.
    pub rules: HouseRules,
    /// What playing by them would change.
    pub changes: Vec<String>,
    /// Whether that would set aside house rules of the player's own making.
    pub displaces_own: bool,
}

impl Store {
    pub fn collection<S: System>(&mut self, id: Id) -> Option<Collection<S>> {
        self.record(Kind::Collection, id)?.ok()?.collection().ok()
    }

    /// Publishes a caster's spells, with the house rules that they play by. `None` if nothing has
    /// changed since the last edition.
    pub fn publish(&mut self, system: SystemId, caster: Id, next: Edition<'_>) -> Option<Reversal> {
        with_system!(system, S => self.publish_in::<S>(caster, next))
    }

    fn publish_in<S: System>(&mut self, caster: Id, next: Edition<'_>) -> Option<Reversal> {
        let (open, last) = (self.open_caster::<S>(caster)?, self.collection::<S>(next.collection));
        let spell = |id: &Id| match open.player.saved(*id) {
            Some(own) => Some(Spell { stamp: None, ..open.player.as_shared(own, open.rules()) }),
            None => last.as_ref()?.spells.iter().find(|spell| spell.id == *id).cloned(),
        };
        let mut collection = Collection::<S> {
            id: next.collection,
            name: next.name.into(),
            edition: last.as_ref().map(|last| last.edition).unwrap_or_default(),
            is_published_here: true,
            spells: next.spells.iter().filter_map(spell).collect::<Vec<_>>().into(),
            rules: open.rule_set().map(|dated| dated.for_link()),
        };
        match last {
            Some(last) if last == collection => return None,
            Some(_) => collection.edition.shift(1),
            None => {}
        }
        Some(self.save_collection(&collection))
    }

    /// The payload of a link to a stored collection.
    pub fn collection_link(&mut self, system: SystemId, id: Id) -> Option<String> {
        with_system!(system, S => Some(link::to_collection(&self.outgoing::<S>(id)?)))
    }

    pub fn collection_file(&mut self, system: SystemId, id: Id) -> Option<String> {
        let stamp = Stamp { saved: (self.now)(), ..Stamp::default() };
        let record = with_system!(system, S => {
            Record::new(Kind::Collection, system, stamp, &self.outgoing::<S>(id)?)
        });
        Some(Backup::shared(vec![record.sealed()]).written())
    }

    /// `None` if `rules` would change nothing for a caster who plays by the set `ours`.
    pub fn rules_on_offer(
        &mut self,
        system: SystemId,
        rules: &DatedRules,
        ours: Option<Id>,
    ) -> Option<RulesOnOffer> {
        let offer = Offer::new(&rules.record(system).sealed()).ok()?;
        let (standing, plays_by_them) = (self.compare(&offer).standing, ours == Some(rules.set.id));
        if standing == Standing::Blocked
            || (plays_by_them && matches!(standing, Standing::Same | Standing::Older))
        {
            return None;
        }
        let later = self.text(&offer.summary.key()).filter(|_| standing == Standing::Older);
        let offer = later.and_then(|text| Offer::new(&text).ok()).unwrap_or(offer);
        Some(RulesOnOffer {
            rules: offer.record.rule_set().ok()?.rules,
            name: offer.summary.name.clone(),
            changes: self.rule_changes(ours.unwrap_or_default(), &offer),
            displaces_own: standing == Standing::Diverged || (ours.is_some() && !plays_by_them),
        })
    }

    /// Gives a caster, or with `None` a new one, the spells at the `chosen` positions and perhaps
    /// the house rules. The collection is kept, to tell what the next edition changes.
    pub fn keep_collection<S: System>(
        &mut self,
        caster: Option<Id>,
        collection: &Collection<S>,
        chosen: &[usize],
        takes_rules: bool,
    ) -> Result<Reversal, ListFull> {
        let last = self.collection::<S>(collection.id);
        let earlier = last.as_ref().map_or(&[][..], |last| &last.spells);
        let mut open =
            self.taking_in::<S>(caster, &collection.stamped_spells(), earlier, chosen)?;
        let mut reversal = Reversal::default();
        if let Some(rules) = collection.rules.as_ref().filter(|_| takes_rules) {
            reversal = self.keep_rules(SystemId::of::<S>(), rules);
            open.player.profile.house_rules = Some(rules.set.id);
        }
        reversal.join(open.commit(self).unwrap_or_default());
        if last.as_ref().is_none_or(|last| last.edition < collection.edition) {
            let is_published_here = last.is_some_and(|last| last.is_published_here);
            reversal.join(
                self.save_collection(&Collection { is_published_here, ..collection.clone() }),
            );
        }
        Ok(reversal)
    }

    /// A later copy that is here already stays.
    fn keep_rules(&mut self, system: SystemId, rules: &DatedRules) -> Reversal {
        let Ok(offer) = Offer::new(&rules.record(system).sealed()) else {
            return Reversal::default();
        };
        if matches!(self.compare(&offer).standing, Standing::Same | Standing::Older) {
            return Reversal::default();
        }
        self.accept_or_hold(Pick { offer: &offer, take: Take::Save })
    }

    fn outgoing<S: System>(&mut self, id: Id) -> Option<Collection<S>> {
        Some(Collection { is_published_here: false, ..self.collection(id)? })
    }

    fn save_collection<S: System>(&mut self, collection: &Collection<S>) -> Reversal {
        let commit =
            self.replacing(Kind::Collection, SystemId::of::<S>(), collection.id, collection);
        self.commit(&commit)
    }
}

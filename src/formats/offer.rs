//! A record from a file or link, and how it stands against the copy on this device.

use super::Fault;
use super::campaign::{Campaign, Encounter};
use super::collection::Collection;
use super::dice::{SavedPalette, SavedRoll};
use super::differences::{self, Differences};
use super::record::{Kind, Record, RuleSet};
use super::summary::{Summary, name_of_copy};
use crate::play::{Id, Name};
use crate::with_system;

crate::choices! {
    /// How a record on offer compares with the one of the same id here, and whether it is taken
    /// unless the user says otherwise.
    pub enum Standing: taken -> bool {
        New = "new here" => true,
        Newer = "newer than yours" => true,
        Older = "older than yours" => false,
        /// Neither descends from the other.
        Diverged = "different from yours, and both have changed" => false,
        Same = "the same as yours" => false,
        /// The stored one is never overwritten, since it might yet be repaired.
        Blocked = "yours cannot be read; download and remove it first" => false,
    }
}

/// A record that has been read whole.
#[derive(Clone, Debug)]
pub struct Offer {
    pub summary: Summary,
    pub record: Record,
    /// Whether it is a caster whom a player has sent, or the house rules that came with one.
    pub is_shared: bool,
}

/// An [`Offer`] beside what is stored under its key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub standing: Standing,
    /// The stored one, if it can be read and is different.
    pub mine: Option<Summary>,
    /// What each of two casters has, where they have diverged.
    pub differences: Differences,
}

impl Offer {
    pub fn new(text: &str) -> Result<Self, Fault> {
        Self::of(Record::open(text)?)
    }

    fn of(record: Record) -> Result<Self, Fault> {
        Ok(Self { summary: record.summary()?, record, is_shared: false })
    }

    /// This offer, with its record changed.
    pub fn holding(&self, record: Record) -> Result<Self, Fault> {
        Ok(Self { is_shared: self.is_shared, ..Self::of(record)? })
    }

    pub fn compare(&self, stored: Option<&str>) -> Comparison {
        let bare =
            |standing| Comparison { standing, mine: None, differences: Differences::default() };
        let mine = match stored.map(Self::new) {
            None => return bare(Standing::New),
            Some(Err(_)) => return bare(Standing::Blocked),
            Some(Ok(mine)) if self.holds_the_same_as(&mine.record) => return bare(Standing::Same),
            Some(Ok(mine)) => mine,
        };
        let (theirs, ours) = (&self.record.stamp.history, &mine.record.stamp.history);
        let (standing, differences) = if theirs.descends_from(ours) {
            (Standing::Newer, Differences::default())
        } else if ours.descends_from(theirs) {
            (Standing::Older, Differences::default())
        } else {
            (Standing::Diverged, differences::between(&self.record, &mine.record))
        };
        Comparison { standing, mine: Some(mine.summary), differences }
    }

    fn holds_the_same_as(&self, other: &Record) -> bool {
        let record = &self.record;
        match record.kind {
            Kind::Caster => {
                with_system!(record.system, S => record.player::<S>() == other.player())
            }
            Kind::HouseRules => {
                record.system == other.system && record.rule_set() == other.rule_set()
            }
            Kind::Collection => {
                with_system!(record.system, S => record.collection::<S>() == other.collection())
            }
            Kind::Palette => record.palette() == other.palette(),
            Kind::Roll => record.saved_roll() == other.saved_roll(),
            Kind::Tray => record.tray() == other.tray(),
            Kind::Campaign => record.campaign() == other.campaign(),
            Kind::Encounter => record.encounter() == other.encounter(),
        }
    }

    /// Whether a device can hold it beside another copy. There is only one dice history.
    pub fn can_be_copied(&self) -> bool {
        self.record.kind != Kind::Tray
    }

    /// The same under another `id`, and named so that it can be told from the original.
    pub fn copied(&self, id: Id) -> Result<Self, Fault> {
        self.copied_as(id, name_of_copy(&self.summary.name))
    }

    /// This caster as the next state of `home`, who may be kept here as a copy.
    pub fn in_place_of(&self, home: &Summary) -> Result<Self, Fault> {
        let name = &self.summary.name;
        if *home.name == *name_of_copy(name) {
            return self.copied(home.id);
        } else if home.id == self.summary.id {
            return Ok(self.clone());
        }
        self.copied_as(home.id, name.as_str().into())
    }

    pub fn copied_as(&self, id: Id, name: Name) -> Result<Self, Fault> {
        let Record { kind, system, stamp, .. } = &self.record;
        self.holding(match kind {
            Kind::Caster => with_system!(*system, S => {
                let mut player = self.record.player::<S>()?;
                player.profile.copy_of = Some(player.profile.lineage()).filter(|first| *first != id);
                (player.profile.id, player.profile.name) = (id, name);
                Record::of_player(&player, stamp.clone())
            }),
            Kind::HouseRules => {
                let set = RuleSet { id, name, ..self.record.rule_set()? };
                Record::new(*kind, *system, stamp.clone(), &set)
            }
            Kind::Collection => with_system!(*system, S => {
                let collection = Collection { id, name, ..self.record.collection::<S>()? };
                Record::new(*kind, *system, stamp.clone(), &collection)
            }),
            Kind::Palette => {
                let palette = SavedPalette { id, name, ..self.record.palette()? };
                Record::new(*kind, *system, stamp.clone(), &palette)
            }
            Kind::Campaign => {
                let campaign = Campaign { id, name, ..self.record.campaign()? };
                Record::new(*kind, *system, stamp.clone(), &campaign)
            }
            Kind::Encounter => {
                let encounter = Encounter { id, name, ..self.record.encounter()? };
                Record::new(*kind, *system, stamp.clone(), &encounter)
            }
            Kind::Roll | Kind::Tray => {
                let roll = SavedRoll { id, name, ..self.record.saved_roll()? };
                Record::new(*kind, *system, stamp.clone(), &roll)
            }
        })
    }

    /// This caster, playing by other house rules.
    pub fn playing_by(&self, house_rules: Id) -> Result<Self, Fault> {
        self.holding(with_system!(self.record.system, S => {
            let mut player = self.record.player::<S>()?;
            player.profile.house_rules = Some(house_rules);
            Record::of_player(&player, self.record.stamp.clone())
        }))
    }
}

impl Comparison {
    /// Whether the offer is stored unless the user says otherwise. Losing spells always takes a
    /// tick, and so does replacing house rules with those that came with a player's caster.
    pub fn takes(&self, offer: &Offer) -> bool {
        let replaces_rules =
            offer.is_shared && offer.summary.kind == Kind::HouseRules && self.mine.is_some();
        self.standing.taken()
            && !self.loses_spells(offer)
            && !replaces_rules
            && !self.is_someone_else(offer)
    }

    pub fn loses_spells(&self, offer: &Offer) -> bool {
        self.mine.as_ref().is_some_and(|mine| mine.spells > offer.summary.spells)
    }

    /// Whether a shared caster seems to be another player's, who began from the one that is here.
    pub fn is_someone_else(&self, offer: &Offer) -> bool {
        let has_another_name = |mine: &Summary| {
            let is_spare = mine.is_sample && self.standing == Standing::Newer;
            !is_spare && !mine.goes_by(&offer.summary.name)
        };
        offer.is_shared
            && offer.summary.kind == Kind::Caster
            && matches!(self.standing, Standing::Newer | Standing::Diverged)
            && self.mine.as_ref().is_some_and(has_another_name)
    }
}

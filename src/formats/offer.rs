//! A record from a file or link, and how it stands against the copy on this device.

use super::Fault;
use super::campaign::{Campaign, Encounter};
use super::dice::{SavedPalette, SavedRoll};
use super::differences::{self, Differences};
use super::record::{Kind, Record, RuleSet};
use super::summary::Summary;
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
        Ok(Self { summary: record.summary()?, record })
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
        let Record { kind, system, stamp, .. } = &self.record;
        let name = Name::from(format!("{} (other copy)", self.summary.name).as_str());
        Self::of(match kind {
            Kind::Caster => with_system!(*system, S => {
                let mut player = self.record.player::<S>()?;
                (player.profile.id, player.profile.name) = (id, name);
                Record::of_player(&player, stamp.clone())
            }),
            Kind::HouseRules => {
                let set = RuleSet { id, name, ..self.record.rule_set()? };
                Record::new(*kind, *system, stamp.clone(), &set)
            }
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
        Self::of(with_system!(self.record.system, S => {
            let mut player = self.record.player::<S>()?;
            player.profile.house_rules = Some(house_rules);
            Record::of_player(&player, self.record.stamp.clone())
        }))
    }
}

impl Comparison {
    /// Whether the offer is stored unless the user says otherwise. Losing spells always takes a
    /// tick.
    pub fn takes(&self, offer: &Offer) -> bool {
        let loses_spells =
            self.mine.as_ref().is_some_and(|mine| mine.spells > offer.summary.spells);
        self.standing.taken() && !loses_spells
    }
}

//! One stored record: a caster, house rules, dice or a fight, in an envelope that gives its version, kind
//! and history.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::campaign::{Campaign, Encounter};
use super::collection::Collection;
use super::dice::{SavedPalette, SavedRoll, Tray};
use super::history::Stamp;
use super::migration::{self, Document};
use super::{Damage, Fault, VERSION};
use crate::play::{Choice, HouseRules, Id, Name, Player, Stored, System, json, words};
use crate::systems::SystemId;

/// Begins every storage key, since all the sites on one host share a store.
pub const KEY_PREFIX: &str = "spellwright:";

crate::choices! {
    pub enum Kind {
        Caster = "caster",
        HouseRules = "house-rules",
        Roll = "roll",
        Palette = "palette",
        Tray = "tray",
        Campaign = "campaign",
        Encounter = "encounter",
        Collection = "collection",
    }
}

impl Kind {
    /// The storage key of the record of this kind with that id.
    pub fn key(self, id: Id) -> String {
        format!("{KEY_PREFIX}{}:{id}", self.name())
    }

    /// The kind of record that a storage key is for.
    pub fn of_key(key: &str) -> Option<Self> {
        Self::named(key.strip_prefix(KEY_PREFIX)?.split_once(':')?.0)
    }

    /// Dice and fights belong to no system. Their records store none, and are read as the default one's.
    pub fn has_system(self) -> bool {
        matches!(self, Self::Caster | Self::HouseRules | Self::Collection)
    }

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }
}

/// House rules with a name, which casters choose by id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleSet {
    pub id: Id,
    pub name: Name,
    pub rules: HouseRules,
}

impl RuleSet {
    pub fn title(&self) -> &str {
        words::name_or(&self.name, "Unnamed house rules")
    }
}

/// House rules, and when and how they last changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DatedRules {
    pub stamp: Stamp,
    pub set: RuleSet,
}

impl DatedRules {
    /// With as much of their history as a link has room for.
    pub fn for_link(&self) -> Self {
        Self { stamp: self.stamp.for_link(), set: self.set.clone() }
    }

    pub fn record(&self, system: SystemId) -> Record {
        Record::new(Kind::HouseRules, system, self.stamp.clone(), &self.set)
    }
}

/// A record as it is written.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Envelope<'a> {
    pub spellwright: u8,
    pub kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub system: Option<String>,
    pub stamp: Stamp,
    #[serde(borrow)]
    pub data: &'a RawValue,
}

/// The version that a record or backup says that it has, if this build can read that.
pub(super) fn readable_version(declared: Option<u64>) -> Result<u8, Fault> {
    match declared {
        None | Some(0) => Err(Damage::NoVersion.into()),
        Some(version) if version > VERSION.into() => Err(Fault::Newer),
        Some(version) => Ok(version as u8),
    }
}

/// An opened envelope, whose data has been brought up to this version but not yet read.
#[derive(Clone, Debug)]
pub struct Record {
    pub kind: Kind,
    pub system: SystemId,
    pub stamp: Stamp,
    /// Whether the text that it came from is of an earlier version.
    pub migrated: bool,
    data: Box<RawValue>,
}

impl Record {
    /// # Panics
    /// As [`json::write`] does.
    pub fn new(kind: Kind, system: SystemId, stamp: Stamp, data: &impl Serialize) -> Self {
        let data = serde_json::value::to_raw_value(data).expect("stored types are plain data");
        Self { kind, system, stamp, migrated: false, data }
    }

    pub fn of_player<S: System>(player: &Player<S>, stamp: Stamp) -> Self {
        Self::new(Kind::Caster, SystemId::of::<S>(), stamp, player)
    }

    pub fn open(text: &str) -> Result<Self, Fault> {
        // Nearly every record is of this version, and is then scanned only once.
        if let Ok(envelope @ Envelope { spellwright: VERSION, .. }) = serde_json::from_str(text) {
            return Self::from_envelope(envelope, false);
        }
        let mut record: Value = serde_json::from_str(text).map_err(|_| Damage::NotJson)?;
        let version = readable_version(record["spellwright"].as_u64())?;
        migration::upgrade(&mut record, Document::Record, version)?;
        Self::from_envelope(json::read(&record.to_string())?, true)
    }

    fn from_envelope(envelope: Envelope<'_>, migrated: bool) -> Result<Self, Fault> {
        let Envelope { kind, system, stamp, data, .. } = envelope;
        // A kind or system that this build does not know is a later build's.
        let kind = Kind::named(&kind).ok_or(Fault::Newer)?;
        let system = match system {
            Some(slug) => SystemId::from_slug(&slug).ok_or(Fault::Newer)?,
            None if kind.has_system() => return Err(Damage::Missing("system").into()),
            None => SystemId::default(),
        };
        Ok(Self { kind, system, stamp, migrated, data: data.to_owned() })
    }

    /// The text to store.
    pub fn sealed(&self) -> String {
        json::write(&Envelope {
            spellwright: VERSION,
            kind: self.kind.name().into(),
            system: self.kind.has_system().then(|| self.system.game().slug.into()),
            stamp: self.stamp.clone(),
            data: &self.data,
        })
    }

    fn read<T: Stored>(&self, kind: Kind) -> Result<T, Fault> {
        if self.kind != kind {
            return Err(Damage::WrongKind.into());
        }
        Ok(json::read(self.data.get())?)
    }

    pub fn player<S: System>(&self) -> Result<Player<S>, Fault> {
        if self.system != SystemId::of::<S>() {
            return Err(Damage::WrongKind.into());
        }
        self.read(Kind::Caster)
    }

    pub fn rule_set(&self) -> Result<RuleSet, Fault> {
        let set: RuleSet = self.read(Kind::HouseRules)?;
        Ok(RuleSet { rules: set.rules.checked(self.system.game().rulings)?, ..set })
    }

    pub fn collection<S: System>(&self) -> Result<Collection<S>, Fault> {
        if self.system != SystemId::of::<S>() {
            return Err(Damage::WrongKind.into());
        }
        let mut collection: Collection<S> = self.read(Kind::Collection)?;
        if let Some(DatedRules { set, .. }) = &mut collection.rules {
            set.rules = std::mem::take(&mut set.rules).checked(S::GAME.rulings)?;
        }
        Ok(collection)
    }

    pub fn palette(&self) -> Result<SavedPalette, Fault> {
        self.read(Kind::Palette)
    }

    pub fn saved_roll(&self) -> Result<SavedRoll, Fault> {
        self.read(Kind::Roll)
    }

    pub fn campaign(&self) -> Result<Campaign, Fault> {
        self.read(Kind::Campaign)
    }

    pub fn encounter(&self) -> Result<Encounter, Fault> {
        self.read(Kind::Encounter)
    }

    pub fn tray(&self) -> Result<Tray, Fault> {
        self.read(Kind::Tray)
    }
}

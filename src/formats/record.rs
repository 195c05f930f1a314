//! One stored record: a caster, house rules or dice, in an envelope that gives its version and kind.

use super::Fault;
use super::dice::{SavedRoll, Tray};
use crate::play::json::{self, Fields};
use crate::play::{Choice, Data, HouseRules, Id, Name, Player, Profile, System, Watch, words};
use crate::systems::SystemId;
use crate::with_system;

/// The version of records and backups that this build writes, and the newest that it reads.
pub const VERSION: u32 = 1;

/// Begins every storage key, since all the sites on one host share a store.
pub const KEY_PREFIX: &str = "spellwright:";

crate::choices! {
    pub enum Kind {
        Caster = "caster",
        HouseRules = "house-rules",
        Roll = "roll",
        Tray = "tray",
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

    /// Dice belong to no system. Their records store none, and are read as the default one's.
    pub fn has_system(self) -> bool {
        matches!(self, Self::Caster | Self::HouseRules)
    }

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }
}

/// House rules with a name, which casters choose by id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Data)]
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

/// House rules, and when they last changed.
#[derive(Clone, Debug, PartialEq, Eq, Data)]
pub struct DatedRules {
    pub saved: i64,
    pub set: RuleSet,
}

/// The fields of a JSON object written by Spellwright, once its version is known to be readable.
pub fn versioned(text: &str) -> Result<Fields<'_>, Fault> {
    let fields = json::fields(text)?;
    match json::field(&fields, "spellwright").map(json::read::<u32>) {
        Some(Ok(VERSION)) => Ok(fields),
        Some(Ok(VERSION..)) => Err(Fault::Newer),
        _ => Err("it has no Spellwright version".into()),
    }
}

/// An opened envelope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record<'a> {
    pub kind: Kind,
    pub system: SystemId,
    /// When it last changed, in milliseconds since 1970.
    pub saved: i64,
    /// The caster or rules, as JSON.
    pub data: &'a str,
}

/// Enough of a record to list it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub kind: Kind,
    pub system: SystemId,
    pub saved: i64,
    pub id: Id,
    pub name: String,
    /// A few words on how it stands; for a saved roll, its notation.
    pub status: String,
    pub watch: Watch,
    /// How many spells a caster has saved.
    pub spells: usize,
    /// The house rules that a caster plays by.
    pub house_rules: Option<Id>,
}

impl Summary {
    pub fn key(&self) -> String {
        self.kind.key(self.id)
    }
}

impl<'a> Record<'a> {
    pub fn open(text: &'a str) -> Result<Self, Fault> {
        let fields = versioned(text)?;
        let field = |name| json::field(&fields, name).ok_or("its envelope lacks a part");
        // A kind or system that this build does not know is a later build's.
        let kind = Kind::named(&json::read::<String>(field("kind")?)?).ok_or(Fault::Newer)?;
        let mut system = SystemId::default();
        if kind.has_system() {
            system = SystemId::from_slug(&json::read::<String>(field("system")?)?).ok_or(Fault::Newer)?;
        }
        let record = Self { kind, system, saved: json::read(field("saved")?)?, data: field("data")? };
        if fields.len() > 4 + usize::from(kind.has_system()) { Err(Fault::Newer) } else { Ok(record) }
    }

    pub fn sealed(&self) -> String {
        let (kind, saved, data) = (self.kind.name(), self.saved, self.data);
        let system =
            if self.kind.has_system() { format!(r#""system":"{}","#, self.system.game().slug) } else { String::new() };
        format!(r#"{{"spellwright":{VERSION},"kind":"{kind}",{system}"saved":{saved},"data":{data}}}"#)
    }

    pub fn tray(&self) -> Result<Tray, Fault> {
        if self.kind != Kind::Tray {
            return Err("it is not the dice history".into());
        }
        Ok(json::read(self.data)?)
    }

    pub fn player<S: System>(&self) -> Result<Player<S>, Fault> {
        if self.kind != Kind::Caster || self.system.game().code != S::GAME.code {
            return Err("it is not that system’s caster".into());
        }
        Ok(json::read(self.data)?)
    }

    pub fn rule_set(&self) -> Result<RuleSet, Fault> {
        let set: RuleSet = json::read(self.data)?;
        Ok(RuleSet { rules: set.rules.checked(self.system.game().rulings).map_err(Fault::Damaged)?, ..set })
    }

    /// Reads the whole record, so a summary also proves that it opens.
    pub fn summary(&self) -> Result<Summary, Fault> {
        let mut spells = 0;
        let (profile, status, watch) = match self.kind {
            Kind::Caster => with_system!(self.system, S => {
                let player = self.player::<S>()?;
                spells = player.spellbook.len();
                (player.profile, S::status(&player.caster), S::watch(&player.caster))
            }),
            Kind::HouseRules => {
                let set = self.rule_set()?;
                let profile = Profile { id: set.id, name: set.title().into(), ..Profile::default() };
                (profile, words::count(set.rules.changes().len() as i32, "change"), Watch::default())
            }
            Kind::Roll => {
                let SavedRoll { id, name, dice } = json::read(self.data)?;
                (Profile { id, name, ..Profile::default() }, dice.to_string(), Watch::default())
            }
            Kind::Tray => {
                let rolls = words::count(self.tray()?.history.len() as i32, "roll");
                (Profile { name: "Dice history".into(), ..Profile::default() }, rolls, Watch::default())
            }
        };
        let Self { kind, system, saved, .. } = *self;
        Ok(Summary {
            kind,
            system,
            saved,
            id: profile.id,
            name: profile.title().into(),
            status,
            watch,
            spells,
            house_rules: profile.house_rules,
        })
    }
}

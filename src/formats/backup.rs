//! Backup files: any number of records as readable JSON, with who was in use and who was away.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::offer::Offer;
use super::record::{Kind, readable_version};
use super::{Damage, Fault, VERSION, draft};
use crate::play::{Id, json};

/// The largest file that is read, unless it begins as a backup does.
const MOST_BYTES_OF_ANY: usize = 20_000_000;
/// The largest backup. All that a browser can store, laid out to be read, comes to a third of it.
pub const MOST_BYTES: usize = 64_000_000;
const MOST_RECORDS: usize = 10_000;

/// What a device remembers beside its records.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    /// The caster in use, by each system's slug.
    pub in_use: BTreeMap<String, Id>,
    /// The casters who are not at the table.
    pub away: BTreeSet<Id>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    /// Each as it would be stored, in whatever version wrote it.
    pub records: Vec<String>,
    /// `None` in a file that is not a whole device's, or is of version 1.
    pub preferences: Option<Preferences>,
    /// Whether it came from Share, and so is someone's news rather than a state to go back to.
    pub is_shared: bool,
}

#[derive(Serialize)]
struct Written<'a> {
    spellwright: u8,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    preferences: Option<&'a Preferences>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    shared: bool,
    records: Vec<Value>,
}

/// Any JSON object, as far as it is like a backup.
#[derive(Deserialize)]
struct Found<'a> {
    spellwright: Option<u64>,
    #[serde(default)]
    shared: bool,
    #[serde(borrow)]
    preferences: Option<&'a RawValue>,
    #[serde(borrow)]
    records: Option<Vec<&'a RawValue>>,
}

impl Backup {
    pub fn of(records: Vec<String>) -> Self {
        Self { records, ..Self::default() }
    }

    pub fn shared(records: Vec<String>) -> Self {
        Self { is_shared: true, ..Self::of(records) }
    }

    /// Each record, read whole. House rules count as shared only if they came with a caster.
    pub fn offers(&self) -> Vec<Result<Offer, Fault>> {
        let mut offers: Vec<_> = self.records.iter().map(|text| Offer::new(text)).collect();
        let has_caster = offers.iter().flatten().any(|offer| offer.record.kind == Kind::Caster);
        for offer in offers.iter_mut().flatten() {
            offer.is_shared = self.is_shared && has_caster;
        }
        offers
    }

    /// A record that is not even JSON goes in as text, so that a backup drops nothing.
    pub fn written(&self) -> String {
        let value = |record: &String| {
            let object = serde_json::from_str(record).ok().filter(Value::is_object);
            object.unwrap_or_else(|| record.as_str().into())
        };
        let file = Written {
            spellwright: VERSION,
            kind: "backup",
            preferences: self.preferences.as_ref(),
            shared: self.is_shared,
            records: self.records.iter().map(value).collect(),
        };
        let mut bytes = Vec::new();
        let layout = serde_json::ser::PrettyFormatter::with_indent(b" ");
        // Writing plain data to memory cannot fail.
        _ = file.serialize(&mut serde_json::Serializer::with_formatter(&mut bytes, layout));
        String::from_utf8(bytes).unwrap_or_default() + "\n"
    }

    /// A lone record counts as a backup of one.
    pub fn read(file: &str) -> Result<Self, Fault> {
        let begins_as_ours = file.chars().take(40).collect::<String>().contains("\"spellwright\"");
        if file.len() > MOST_BYTES {
            return Err(Fault::TooLarge("64 MB"));
        } else if file.len() > MOST_BYTES_OF_ANY && !begins_as_ours {
            return Err(Fault::TooLarge("20 MB"));
        }
        let found = match serde_json::from_str::<Found<'_>>(file) {
            Ok(found) if found.spellwright.is_some() && file.trim_start().starts_with('{') => found,
            _ if begins_as_ours => return Err(Damage::NotJson.into()),
            _ => return Err(Fault::Foreign),
        };
        readable_version(found.spellwright)?;
        let Some(records) = found.records else { return Ok(Self::of(vec![compact(file)?])) };
        if records.len() > MOST_RECORDS {
            return Err(Fault::TooLarge("10,000 records"));
        }
        let records = records.iter().map(|record| compact(record.get()));
        Ok(Self {
            records: with_drafts_applied(records.collect::<Result<_, _>>()?),
            preferences: found.preferences.map(|found| json::read(found.get())).transpose()?,
            is_shared: found.shared,
        })
    }
}

/// Without the space between tokens. A record that has some other fault is left to be reported
/// by itself.
fn compact(json: &str) -> Result<String, Fault> {
    match serde_json::from_str::<Value>(json) {
        Ok(value) => Ok(value.to_string()),
        Err(fault) if fault.to_string().starts_with("recursion limit") => {
            Err(Fault::TooLarge("128 levels of nesting"))
        }
        Err(_) => Ok(json.into()),
    }
}

/// The file that the page offers after a crash is storage as it stands, with drafts apart.
fn with_drafts_applied(mut records: Vec<String>) -> Vec<String> {
    let drafts: Vec<String> = records.extract_if(.., |text| draft::owner(text).is_some()).collect();
    let drafts: BTreeMap<Id, &String> =
        drafts.iter().filter_map(|text| Some((draft::owner(text)?, text))).collect();
    for record in records.iter_mut().filter(|_| !drafts.is_empty()) {
        let value: Value = serde_json::from_str(record).unwrap_or_default();
        let id = value["data"]["profile"]["id"].as_str().and_then(Id::parse);
        if let Some(applied) = id.and_then(|id| draft::apply(record, drafts.get(&id)?)) {
            *record = applied;
        }
    }
    records
}

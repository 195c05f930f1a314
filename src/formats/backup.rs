//! Backup files: any number of records as readable JSON, and how each stands against what is already stored.

use std::ops::Deref;

use super::Fault;
use super::record::{Record, Summary, VERSION, versioned};
use crate::play::json::{self, Json};

pub const MOST_BYTES: usize = 20_000_000;
const MOST_RECORDS: usize = 10_000;
const MOST_DEPTH: usize = 64;

/// Writes stored `records`. One that is not even JSON goes in as text, so that a backup drops nothing.
pub fn write(records: &[impl Deref<Target = str>]) -> String {
    let mut list = String::new();
    for record in records {
        let whole = if json::fields(record).is_ok() { &**record } else { &json::write(&record.to_string()) };
        crate::play::words::append(&mut list, ",", whole);
    }
    json::layout(&format!(r#"{{"spellwright":{VERSION},"kind":"backup","records":[{list}]}}"#), true) + "\n"
}

/// The records in a backup, each packed as it would be stored. A lone record counts as a backup of one.
pub fn read(file: &str) -> Result<Vec<String>, Fault> {
    if file.len() > MOST_BYTES {
        return Err(Fault::TooLarge("20 MB"));
    }
    if json::depth(file) > MOST_DEPTH {
        return Err(Fault::TooLarge("64 levels of nesting"));
    }
    let fields = versioned(file)?;
    let Some(records) = json::field(&fields, "records") else { return Ok(vec![json::layout(file, false)]) };
    let records: Vec<Json> = json::read(records)?;
    if records.len() > MOST_RECORDS {
        return Err(Fault::TooLarge("10,000 records"));
    }
    Ok(records.iter().map(|record| json::layout(record.text(), false)).collect())
}

crate::choices! {
    /// How a record from a file or link compares with the one of the same id on this device, and whether it is
    /// taken unless the user says otherwise.
    pub enum Standing: taken -> bool {
        New = "new here" => true,
        Newer = "newer than yours" => true,
        Older = "older than yours" => false,
        Same = "the same as yours" => false,
        /// The stored one is never overwritten, since it might yet be repaired.
        Blocked = "yours cannot be read; download and remove it first" => false,
    }
}

/// A record on offer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub summary: Summary,
    pub text: String,
}

impl Offer {
    pub fn new(text: String) -> Result<Self, Fault> {
        Ok(Self { summary: Record::open(&text)?.summary()?, text })
    }

    pub fn standing(&self, stored: Option<&str>) -> Standing {
        let Some(stored) = stored else { return Standing::New };
        match (Record::open(stored), Record::open(&self.text)) {
            (Ok(ours), Ok(theirs)) if ours.data == theirs.data => Standing::Same,
            (Ok(ours), Ok(theirs)) if ours.summary().is_ok() => {
                if theirs.saved > ours.saved {
                    Standing::Newer
                } else {
                    Standing::Older
                }
            }
            _ => Standing::Blocked,
        }
    }
}

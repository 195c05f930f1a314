//! Summaries of the stored records, each read once until it changes.

use std::rc::Rc;

use spellwright::formats::Fault;
use spellwright::formats::record::{Kind, Record, Summary};
use spellwright::systems::SystemId;

use super::Desk;
use crate::app::browser;

/// How long one frame may spend reading records for a list, in milliseconds.
const READING_TIME: i64 = 12;

/// A stored record, or why it cannot be read.
pub struct Listed {
    pub key: String,
    pub summary: Result<Summary, Fault>,
}

#[derive(Default)]
pub(super) struct Listing {
    /// The latest changed first.
    listed: Vec<Rc<Listed>>,
    unread: Vec<String>,
    /// The desk's revision when `unread` was found.
    revision: u32,
}

impl Listing {
    /// Drops the summary of `key`, or with `None` of every key.
    pub fn forget(&mut self, key: Option<&str>) {
        self.listed.retain(|listed| key.is_some_and(|key| listed.key != key));
    }
}

impl Desk {
    /// Every record, the latest changed first, if they can be read without holding up the page. If not, reading goes on
    /// between frames, and the page is shown again after each.
    pub fn listed_if_ready(&mut self) -> Option<Vec<Rc<Listed>>> {
        let ready = self.read_records(None, browser::now() + READING_TIME);
        if !ready {
            self.frames.want_another();
        }
        ready.then(|| self.listing.listed.clone())
    }

    /// The readable records of one kind and system, the latest changed first.
    pub fn summaries(&mut self, kind: Kind, system: SystemId) -> Vec<Summary> {
        self.read_records(Some(kind), i64::MAX);
        let readable = self.listing.listed.iter().filter_map(|listed| listed.summary.as_ref().ok());
        readable.filter(|summary| summary.kind == kind && summary.system == system).cloned().collect()
    }

    /// Reads the records that have changed, or just those of one `kind`, until `deadline`. Says whether that was all of them.
    fn read_records(&mut self, kind: Option<Kind>, deadline: i64) -> bool {
        if std::mem::replace(&mut self.listing.revision, self.revision) != self.revision {
            self.listing.unread = self.keys();
            self.listing.unread.retain(|key| {
                Kind::of_key(key).is_some() && !self.listing.listed.iter().any(|listed| listed.key == *key)
            });
        }
        while let Some(place) = self.listing.unread.iter().rposition(|key| kind.is_none() || Kind::of_key(key) == kind)
        {
            let key = self.listing.unread.swap_remove(place);
            let summary = Record::open(&self.get(&key).unwrap_or_default()).and_then(|record| record.summary());
            let summary = summary.and_then(|summary| {
                if summary.key() == key { Ok(summary) } else { Err("it is under another’s key".into()) }
            });
            let saved = |summary: &Result<Summary, Fault>| summary.as_ref().map_or(0, |summary| summary.saved);
            let place = self.listing.listed.partition_point(|listed| saved(&listed.summary) > saved(&summary));
            self.listing.listed.insert(place, Rc::new(Listed { key, summary }));
            if browser::now() > deadline {
                break;
            }
        }
        self.listing.unread.is_empty()
    }
}

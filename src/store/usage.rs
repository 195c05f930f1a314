//! What takes the room in storage.

use std::cmp::Reverse;

use super::Store;
use super::bin::is_bin_key;
use crate::formats::draft;
use crate::formats::record::{KEY_PREFIX, Kind};

/// How many of the largest records are named.
const LARGEST: usize = 3;

/// Bytes of keys and text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub casters: usize,
    pub house_rules: usize,
    /// Saved rolls, the dice history and settings.
    pub rest: usize,
    pub bin: usize,
    /// Browsers give one allowance to all the sites on a host.
    pub other_sites: usize,
    /// The largest casters and sets of house rules, the largest first.
    pub largest: Vec<RecordSize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordSize {
    pub name: String,
    pub bytes: usize,
}

impl Store {
    pub fn usage(&mut self) -> Usage {
        let (mut usage, mut records) = (Usage::default(), Vec::new());
        for key in self.writer.all_stored_keys() {
            let bytes = key.len() + self.writer.stored(&key).map_or(0, |text| text.len());
            let kind = Kind::of_key(draft::record_key(&key).as_ref().unwrap_or(&key));
            *match kind {
                Some(Kind::Caster) => &mut usage.casters,
                Some(Kind::HouseRules) => &mut usage.house_rules,
                _ if is_bin_key(&key) => &mut usage.bin,
                _ if key.starts_with(KEY_PREFIX) => &mut usage.rest,
                _ => &mut usage.other_sites,
            } += bytes;
            if Kind::of_key(&key).is_some_and(Kind::has_system) {
                records.push((key, bytes));
            }
        }
        records.sort_by_key(|(_, bytes)| Reverse(*bytes));
        for (key, bytes) in records.into_iter().take(LARGEST) {
            let name = self.listed(&key).summary.as_ref().map(|summary| summary.name.clone()).ok();
            usage.largest.extend(name.map(|name| RecordSize { name, bytes }));
        }
        usage
    }
}

//! The builder's part of a caster, stored apart so that a tap in the builder writes nothing else.
//!
//! It names the state of the caster's record that it follows. The next write of that record takes
//! it in, and it is then out of date. It is laid over the record before any migration, so it needs
//! none of its own.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::from_str;
use serde_json::value::RawValue;

use super::VERSION;
use super::history::{Branch, Stamp};
use super::record::{Envelope, KEY_PREFIX, Kind};
use crate::play::{Choice, Edits, Id, List, Player, SET_ASIDE, Spell, System, json};

const KIND: &str = "draft";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Draft<Data> {
    spellwright: u8,
    kind: String,
    caster: Id,
    follows: Option<Branch>,
    stamp: Stamp,
    data: Data,
}

/// The fields of a [`Player`] that it replaces.
#[derive(Serialize)]
#[serde(bound = "")]
struct Builder<'a, S: System> {
    draft: &'a Spell<S::Design>,
    casting: &'a S::Casting,
    set_aside: &'a List<Spell<S::Design>, SET_ASIDE>,
    edits: &'a Edits<S>,
}

type Fields<'a> = BTreeMap<&'a str, &'a RawValue>;

/// The storage key of the draft that goes with a record's key, if that is a caster's.
pub fn key_for(record: &str) -> Option<String> {
    let id = record.strip_prefix(KEY_PREFIX)?.strip_prefix(Kind::Caster.name())?;
    Some(format!("{KEY_PREFIX}{KIND}{id}"))
}

/// The key of the caster's record that goes with a key, if that is a draft's.
pub fn record_key(draft: &str) -> Option<String> {
    let id = draft.strip_prefix(KEY_PREFIX)?.strip_prefix(KIND)?;
    Some(format!("{KEY_PREFIX}{}{id}", Kind::Caster.name()))
}

/// The draft of `player`, whose record is stored with the tip `follows`.
pub fn sealed<S: System>(player: &Player<S>, follows: Option<Branch>, stamp: Stamp) -> String {
    let Player { profile, draft, casting, set_aside, edits, .. } = player;
    let data = Builder::<S> { draft, casting, set_aside, edits };
    let (kind, caster) = (KIND.into(), profile.id);
    json::write(&Draft { spellwright: VERSION, kind, caster, follows, stamp, data })
}

/// The tip of the record in `text` itself, which a draft must follow.
pub fn tip_of(record: &str) -> Option<Branch> {
    from_str::<Envelope<'_>>(record).ok()?.stamp.history.tip()
}

/// `record` with `draft` laid over it, unless that is damaged or follows another state.
pub fn apply(record: &str, draft: &str) -> Option<String> {
    let draft: Draft<Fields<'_>> = from_str(draft).ok()?;
    let record: Envelope<'_> = from_str(record).ok()?;
    if (draft.spellwright, draft.follows) != (record.spellwright, record.stamp.history.tip()) {
        return None;
    }
    let mut fields: Fields<'_> = from_str(record.data.get()).ok()?;
    fields.extend(draft.data);
    let data = serde_json::value::to_raw_value(&fields).ok()?;
    Some(json::write(&Envelope { stamp: draft.stamp, data: &data, ..record }))
}

/// The caster whose draft `text` is, if it is one.
pub(super) fn owner(text: &str) -> Option<Id> {
    Some(from_str::<Draft<Fields<'_>>>(text).ok()?.caster)
}

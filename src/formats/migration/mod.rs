//! The one path from an earlier version to this one, which saves, backups and links all take.
//!
//! A step works on JSON and knows nothing of today's types, so it never needs to change. A version
//! that only adds fields with `#[serde(default)]`, or variants, needs no step.

mod v1;

use serde_json::Value;

use super::subject::Subject;
use super::{Damage, VERSION};

/// What is being migrated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Document {
    /// An envelope, from storage or a backup.
    Record,
    /// The body of a link.
    Link(Subject),
}

/// Brings `value`, which was written in `version`, up to this version.
pub(super) fn upgrade(value: &mut Value, document: Document, version: u8) -> Result<(), Damage> {
    if version <= 1 {
        v1::upgrade(value, document)?;
    }
    if document == Document::Record {
        value["spellwright"] = VERSION.into();
    }
    Ok(())
}

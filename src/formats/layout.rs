//! The shape of every stored type in each version, frozen as data in `layouts/`.
//!
//! A link's body has no names, only values in order. Its version's layout gives them their names
//! back, and the JSON that results is migrated and read like a save. A test compares the newest
//! layout with today's types, so none can change without a new version.

use std::collections::BTreeMap;

use serde::de::DeserializeSeed;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;
use serde_reflection::json_converter::{
    DeserializationContext, DeserializationEnvironment, SymbolTableEnvironment,
};
use serde_reflection::{Format, Registry};

use super::VERSION;
use crate::play::Id;
use crate::systems::SystemId;

/// By version, from 1. Each is a `serde_reflection` registry of types for each system's slug.
pub const LAYOUTS: [&str; VERSION as usize] =
    [include_str!("layouts/v1.json"), include_str!("layouts/v2.json")];

/// The JSON for `body`, if that holds exactly one value of the type called `root`.
///
/// A variant with no fields comes as `{"Name": null}`, which serde reads as it does `"Name"`.
pub(super) fn decode(version: u8, system: SystemId, root: &str, body: &[u8]) -> Option<Value> {
    let layout = LAYOUTS.get(usize::from(version).checked_sub(1)?)?;
    let systems: BTreeMap<&str, &RawValue> = serde_json::from_str(layout).ok()?;
    let registry: Registry = serde_json::from_str(systems.get(system.game().slug)?.get()).ok()?;
    let format = Format::TypeName(root.into());
    let mut bytes = postcard::Deserializer::from_bytes(body);
    let context = DeserializationContext { format, registry: &registry, environment: &Ids };
    let value = context.deserialize(&mut bytes).ok()?;
    bytes.finalize().ok()?.is_empty().then_some(value)
}

/// Layouts leave out [`Id`], the one type that is not the same in JSON as in a link.
struct Ids;

impl SymbolTableEnvironment for Ids {}

impl<'de> DeserializationEnvironment<'de> for Ids {
    fn deserialize<D: Deserializer<'de>>(&self, _: String, from: D) -> Result<Value, String> {
        Id::deserialize(from).map(|id| id.to_string().into()).map_err(|fault| fault.to_string())
    }
}

//! JSON text to stored types and back. All of it passes through here, so that each type's reader
//! is compiled once and every fault names its place.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_path_to_error::Segment;

/// Why some JSON does not make the wanted type, and where: "caster.mana is missing".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {fault}", if path.is_empty() { "it".into() } else { path.join(".") })]
pub struct Unreadable {
    path: Vec<String>,
    fault: Misfit,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Misfit {
    #[error("is not a whole JSON object")]
    Malformed,
    #[error("is missing")]
    Missing,
    #[error("has an unknown field, {0:.40}")]
    UnknownField(String),
    #[error("is not an option")]
    UnknownVariant,
    #[error("is the wrong kind of value")]
    WrongKind,
    #[error("must be a whole number {0}")]
    OutOfRange(String),
    /// A bounded type's own complaint.
    #[error("{0}")]
    Other(String),
}

impl Unreadable {
    fn new(path: &serde_path_to_error::Path, error: &serde_json::Error) -> Self {
        let names = path.iter().filter_map(|segment| match segment {
            Segment::Map { key } => Some(key.clone()),
            _ => None,
        });
        let mut path: Vec<String> = names.collect();
        // serde tells its faults apart only by their wording.
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
        let named = message.split('`').nth(1).unwrap_or_default().to_string();
        let fault = if !error.is_data() || message.starts_with("duplicate field") {
            Misfit::Malformed
        } else if message.starts_with("missing field") {
            path.push(named);
            Misfit::Missing
        } else if message.starts_with("unknown field") {
            path.pop();
            Misfit::UnknownField(named)
        } else if message.starts_with("unknown variant") {
            Misfit::UnknownVariant
        } else if let Some((_, range)) = message.rsplit_once(", expected a whole number ") {
            Misfit::OutOfRange(range.into())
        } else if message.starts_with("invalid ") {
            Misfit::WrongKind
        } else {
            Misfit::Other(message.into())
        };
        Self { path, fault }
    }
}

/// Reads exactly one `T`, which may borrow from `text`.
pub fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Unreadable> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader)
        .map_err(|error| Unreadable::new(error.path(), error.inner()))?;
    reader.end().map_err(|_| Unreadable { path: Vec::new(), fault: Misfit::Malformed })?;
    Ok(value)
}

/// Writes a stored type.
///
/// # Panics
/// If `value` holds a map whose keys are not text, which no stored type does.
pub fn write<T: Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).expect("stored types are plain data")
}

/// What is asked of any type that is saved or linked.
pub trait Stored: Serialize + DeserializeOwned + Clone + Eq + std::fmt::Debug {}

impl<T: Serialize + DeserializeOwned + Clone + Eq + std::fmt::Debug> Stored for T {}

//! JSON text to stored types and back. All of it passes through here, so that each type's reader
//! is compiled once and every fault names its place.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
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
    fn new(text: &str, error: &serde_json::Error) -> Self {
        let mut path = path_to(text, error);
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
            Misfit::UnknownField(named)
        } else if message.starts_with("unknown variant") {
            Misfit::UnknownVariant
        } else if let Some((_, range)) = message.rsplit_once(", expected a whole number ") {
            Misfit::OutOfRange(range.into())
        } else if message.starts_with("invalid ") {
            path.pop_if(|variant| variant.starts_with(char::is_uppercase));
            Misfit::WrongKind
        } else {
            Misfit::Other(message.into())
        };
        Self { path, fault }
    }
}

/// The fields that lead to where `error` was found.
///
/// Tracking the path while reading each type would double the size of their readers. So the text
/// is cut short just before that place and read as plain JSON, which fails at the same path.
fn path_to(text: &str, error: &serde_json::Error) -> Vec<String> {
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let place = lines.map(str::len).sum::<usize>() + error.column();
    let cut = (0..place).rev().find_map(|end| text.get(..end)).unwrap_or_default();
    let reader = &mut serde_json::Deserializer::from_str(cut);
    let Err(stopped) = serde_path_to_error::deserialize::<_, Value>(reader) else { return vec![] };
    let keys = stopped.path().iter().filter_map(|segment| match segment {
        Segment::Map { key } => Some(key.clone()),
        _ => None,
    });
    keys.collect()
}

/// Reads exactly one `T`, which may borrow from `text`.
pub fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Unreadable> {
    serde_json::from_str(text).map_err(|error| Unreadable::new(text, &error))
}

/// Writes a stored type.
///
/// # Panics
/// If `value` holds a map whose keys are not text, which no stored type does.
pub fn write<T: Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).expect("stored types are plain data")
}

/// What is asked of any type that is saved or linked.
pub trait Stored:
    Serialize + DeserializeOwned + Clone + Eq + std::fmt::Debug + Send + Sync + 'static
{
}

impl<T: Serialize + DeserializeOwned + Clone + Eq + std::fmt::Debug + Send + Sync + 'static> Stored
    for T
{
}

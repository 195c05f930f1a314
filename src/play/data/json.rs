//! JSON, for saves and for Undo.

use std::fmt;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::json_reader::{JsonReader, unquoted};
use super::json_writer::JsonWriter;
use super::{Data, Reader, Unreadable, Writer};

/// No stored object has this many fields; the limit keeps matching by name quick.
const MOST_FIELDS: usize = 100;

pub fn read<T: Data>(text: &str) -> Result<T, Unreadable> {
    let mut reader = JsonReader::new(text);
    let value = T::read(&mut reader);
    reader.fault.map_or(Ok(value), Err)
}

pub fn write<T: Data>(value: &T) -> String {
    written(&|writer| value.write(writer))
}

fn written(write: &dyn Fn(&mut dyn Writer)) -> String {
    let mut writer = JsonWriter::default();
    write(&mut writer);
    writer.text
}

/// An object's fields, each value still as JSON text.
pub type Fields<'a> = Vec<(&'a str, &'a str)>;

/// Splits an object into its fields.
pub fn fields(text: &str) -> Result<Fields<'_>, Unreadable> {
    struct Object<'a>(Fields<'a>);

    impl<'de> Visitor<'de> for Object<'de> {
        type Value = Self;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
            while let Some((name, value)) = map.next_entry::<&RawValue, &RawValue>()? {
                let name = unquoted(name.get()).unwrap_or_default();
                if self.0.len() == MOST_FIELDS || field(&self.0, name).is_some() {
                    return Err(A::Error::custom("repeated or too many fields"));
                }
                self.0.push((name, value.get()));
            }
            Ok(self)
        }
    }

    impl<'de> Deserialize<'de> for Object<'de> {
        fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
            from.deserialize_map(Object(Vec::new()))
        }
    }

    let object = serde_json::from_str::<Object>(text);
    object.map(|object| object.0).map_err(|_| Unreadable("it is not a whole JSON object".into()))
}

/// The value of the field called `name`.
pub fn field<'a>(fields: &[(&str, &'a str)], name: &str) -> Option<&'a str> {
    fields.iter().find(|(key, _)| *key == name).map(|(_, value)| *value)
}

/// Joins fields into an object.
pub fn object(fields: &[(&str, &str)]) -> String {
    let mut text = String::from("{");
    for (name, value) in fields {
        text.extend([if text.len() > 1 { ",\"" } else { "\"" }, name, "\":", value]);
    }
    text + "}"
}

/// Calls `visit` with each character of JSON but the space between tokens, and with whether it is punctuation
/// rather than part of a string.
fn walk(text: &str, visit: &mut dyn FnMut(char, bool)) {
    let (mut quoted, mut escaped) = (false, false);
    for letter in text.chars() {
        if quoted {
            visit(letter, false);
            (quoted, escaped) = (escaped || letter != '"', !escaped && letter == '\\');
        } else if !letter.is_ascii_whitespace() {
            quoted = letter == '"';
            visit(letter, true);
        }
    }
}

/// How deeply lists and objects are nested in JSON.
pub fn depth(text: &str) -> usize {
    let (mut depth, mut deepest) = (0_usize, 0);
    walk(text, &mut |letter, punctuation| match letter {
        '[' | '{' if punctuation => (depth, deepest) = (depth + 1, deepest.max(depth + 1)),
        ']' | '}' if punctuation => depth = depth.saturating_sub(1),
        _ => {}
    });
    deepest
}

/// Lays JSON out for people to read, or packs it for storage. Only the space between tokens changes.
pub fn layout(text: &str, readable: bool) -> String {
    let (mut laid, mut depth) = (String::new(), 0_usize);
    walk(text, &mut |letter, punctuation| {
        let breaks = readable && punctuation && matches!(letter, '{' | ',' | '}');
        if letter != '}' || !breaks {
            laid.push(letter);
        }
        if breaks {
            depth = (depth + usize::from(letter == '{')).saturating_sub(usize::from(letter == '}'));
            laid.push('\n');
            laid.extend(std::iter::repeat_n(' ', depth.min(20)).chain((letter == '}').then_some(letter)));
        }
    });
    laid
}

/// A value kept as its JSON text. Saving it again is a copy, which keeps a long log from slowing a tap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Json(pub(in crate::play) String);

impl Json {
    pub fn of<T: Data>(value: &T) -> Self {
        Self(write(value))
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}

impl Data for Json {
    fn write(&self, to: &mut dyn Writer) {
        to.json(&self.0);
    }

    fn read(from: &mut dyn Reader) -> Self {
        Self(from.json())
    }
}

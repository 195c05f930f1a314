//! Writes [`Data`](super::Data) as JSON.

use std::fmt::Write;

use super::{Keys, Writer};

#[derive(Default)]
pub(super) struct JsonWriter {
    pub text: String,
    /// For each open value: the names of the fields still to come, and what closes it.
    open: Vec<(Keys, &'static str)>,
}

/// Takes the first of `keys`. They are too short for `split_once` to pay its way.
fn take_key(keys: &mut Keys) -> &'static str {
    let (key, rest) = keys.split_at(keys.bytes().position(|byte| byte == b' ').unwrap_or(keys.len()));
    *keys = rest.get(1..).unwrap_or_default();
    key
}

impl JsonWriter {
    /// Writes what comes before the next value, and then `start`.
    fn begin(&mut self, start: &str) {
        if let Some((keys, _)) = self.open.last_mut() {
            if !matches!(self.text.as_bytes().last(), Some(b'{' | b'[')) {
                self.text.push(',');
            }
            if !keys.is_empty() {
                self.text.push('"');
                self.text.push_str(take_key(keys));
                self.text.push_str("\":");
            }
        }
        self.text.push_str(start);
    }
}

impl Writer for JsonWriter {
    fn number(&mut self, number: i64) {
        self.begin("");
        _ = write!(self.text, "{number}");
    }

    fn flag(&mut self, flag: bool) {
        self.begin(if flag { "true" } else { "false" });
    }

    fn text(&mut self, text: &str) {
        self.begin(&serde_json::to_string(text).unwrap_or_default());
    }

    fn id(&mut self, id: u64) {
        self.begin(&format!("\"{id:012x}\""));
    }

    fn json(&mut self, json: &str) {
        self.begin(json);
    }

    fn option(&mut self, present: bool) {
        if !present {
            self.begin("null");
        }
    }

    fn open_record(&mut self, keys: Keys) {
        self.begin("{");
        self.open.push((keys, "}"));
    }

    fn open_list(&mut self, _: usize) {
        self.begin("[");
        self.open.push(("", "]"));
    }

    /// A variant is its name in quotes or, if it has fields, an object with that one key.
    fn open_variant(&mut self, mut keys: Keys, index: usize, has_fields: bool) {
        (0..index).for_each(|_| _ = take_key(&mut keys));
        let key = take_key(&mut keys);
        if has_fields {
            return self.open_record(key);
        }
        self.begin("\"");
        self.text.push_str(key);
        self.open.push(("", "\""));
    }

    fn close(&mut self) {
        self.text.push_str(self.open.pop().map_or("", |(_, end)| end));
    }
}

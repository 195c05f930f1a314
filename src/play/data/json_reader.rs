//! Reads [`Data`](super::Data) from JSON. Fields may come in any order, but none may be missing or unknown, so that
//! saving again can never drop data.

use serde_json::value::RawValue;

use super::json::{Fields, field, fields};
use super::{Keys, Reader, Unreadable};
use crate::play::words;

const WRONG_KIND: &str = "is the wrong kind of value";

pub(super) struct JsonReader<'a> {
    /// For each open value, the parts still to be read, the next last. A list's items have no names.
    open: Vec<Fields<'a>>,
    /// The name of the part last taken from each open value.
    path: Vec<&'a str>,
    pub fault: Option<Unreadable>,
}

impl<'a> JsonReader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { open: vec![vec![("", text.trim())]], path: vec![""], fault: None }
    }

    fn fail(&mut self, fault: &str) {
        if self.fault.is_none() {
            let mut path = String::new();
            for name in &self.path {
                words::append(&mut path, ".", name);
            }
            self.fault = Some(Unreadable(format!("{} {fault}", words::name_or(&path, "it"))));
        }
    }

    fn peek(&self) -> Option<&'a str> {
        Some(self.open.last()?.last().filter(|_| self.fault.is_none())?.1)
    }

    fn take(&mut self) -> &'a str {
        let (name, value) = self.open.last_mut().and_then(Vec::pop).unwrap_or_default();
        self.path.pop();
        self.path.push(name);
        if value.is_empty() {
            self.fail("is missing");
        }
        if self.fault.is_some() { "" } else { value }
    }

    fn or_fail<T: Default>(&mut self, value: Option<T>, fault: &str) -> T {
        if value.is_none() {
            self.fail(fault);
        }
        value.unwrap_or_default()
    }

    fn enter(&mut self, mut parts: Fields<'a>) {
        parts.reverse();
        self.open.push(parts);
        self.path.push("");
    }
}

/// What is between the quotes of a key or id. Those have no escapes.
pub(super) fn unquoted(text: &str) -> Option<&str> {
    text.strip_prefix('"')?.strip_suffix('"')
}

impl Reader for JsonReader<'_> {
    fn number(&mut self, min: i64, max: i64) -> i64 {
        let number = self.take().parse().ok().filter(|number| (min..=max).contains(number));
        if number.is_none() && self.fault.is_none() {
            self.fail(&format!("must be a whole number from {min} to {max}"));
        }
        number.unwrap_or(min)
    }

    fn flag(&mut self) -> bool {
        let flag = self.take().parse().ok();
        self.or_fail(flag, WRONG_KIND)
    }

    fn text(&mut self, most: usize) -> String {
        let text = serde_json::from_str::<String>(self.take()).ok();
        let text =
            Some(self.or_fail(text, WRONG_KIND)).filter(|text| text.len() <= most || text.chars().count() <= most);
        self.or_fail(text, "is too long")
    }

    fn id(&mut self) -> u64 {
        let id = unquoted(self.take()).and_then(|id| u64::from_str_radix(id, 16).ok());
        self.or_fail(id, "is not an id")
    }

    fn json(&mut self) -> String {
        self.take().into()
    }

    fn option(&mut self) -> bool {
        let present = self.peek().is_some_and(|value| value != "null");
        if !present {
            self.take();
        }
        present
    }

    fn open_record(&mut self, keys: Keys) {
        let found = fields(self.take()).ok();
        let found = self.or_fail(found, "is not a whole JSON object");
        let parts: Fields<'_> = keys.split(' ').map(|key| (key, field(&found, key).unwrap_or_default())).collect();
        if let Some((stranger, _)) = found.iter().find(|(name, _)| field(&parts, name).is_none()) {
            self.fail(&format!("has an unknown field, {}", stranger.chars().take(40).collect::<String>()));
        }
        self.enter(parts);
    }

    fn open_list(&mut self, most: usize) {
        let items = serde_json::from_str::<Vec<&RawValue>>(self.take()).ok();
        let items = Some(self.or_fail(items, WRONG_KIND)).filter(|items| items.len() <= most);
        let items = self.or_fail(items, "has too many items");
        self.enter(items.into_iter().map(|item| ("", item.get())).collect());
    }

    fn more(&mut self) -> bool {
        self.peek().is_some()
    }

    fn open_variant(&mut self, keys: Keys) -> usize {
        let value = self.take();
        let (name, parts) = match unquoted(value) {
            Some(name) => (name, Vec::new()),
            None => fields(value).ok().filter(|one| one.len() == 1).map(|one| (one[0].0, one)).unwrap_or_default(),
        };
        let index = self.or_fail(keys.split(' ').position(|key| key == name), "is not an option");
        self.enter(parts);
        index
    }

    fn close(&mut self) {
        let unread = self.open.pop().is_some_and(|parts| !parts.is_empty());
        self.path.pop();
        if unread {
            self.fail(WRONG_KIND);
        }
    }
}

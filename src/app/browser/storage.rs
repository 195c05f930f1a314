//! Local storage that never throws. What it cannot write it keeps in memory, so that play and export go on.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;
use spellwright::formats::record::KEY_PREFIX;
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};

/// Text longer than this is worth remembering in both forms.
const LONG_TEXT: usize = 2000;
/// Enough for a caster and their house rules.
const REMEMBERED: usize = 2;

#[wasm_bindgen]
extern "C" {
    /// The store's own methods, with values left in JavaScript.
    type RawStore;

    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get(this: &RawStore, key: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = setItem)]
    fn set(this: &RawStore, key: &str, text: &JsValue) -> Result<(), JsValue>;
}

/// A stored value. It may be hundreds of kilobytes, so copies share it, and are seen to be equal without being read.
#[derive(Clone, Default)]
pub struct Stored(Rc<str>);

impl PartialEq for Stored {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Deref for Stored {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// A value as the browser has it and as we do. Each tap checks that the caster has not changed, and comparing the
/// first is far quicker than converting it to the second again.
struct Seen {
    key: String,
    value: JsValue,
    text: Stored,
}

/// A write that the browser refused.
struct Unsaved {
    key: String,
    text: Stored,
    /// What was stored at the time. If another tab has replaced it since, trying again would overwrite their change.
    over: Option<Stored>,
}

pub struct Storage {
    /// `None` if the browser blocks storage.
    store: Option<web_sys::Storage>,
    unsaved: Vec<Unsaved>,
    seen: RefCell<Vec<Seen>>,
}

impl Storage {
    pub fn new() -> Self {
        // gloo-storage throws if storage is blocked, so ask first.
        let allowed = matches!(window().local_storage(), Ok(Some(_)));
        Self { store: allowed.then(LocalStorage::raw), unsaved: Vec::new(), seen: RefCell::default() }
    }

    /// Why the latest changes are not saved, if they are not.
    pub fn fault(&self) -> Option<&'static str> {
        match self.store {
            _ if self.unsaved.is_empty() => None,
            None => Some("this browser blocks storage"),
            Some(_) if self.unsaved.iter().any(|unsaved| self.stored(&unsaved.key) != unsaved.over) => {
                Some("storage was full, and another tab has saved since")
            }
            Some(_) => Some("this browser’s storage is full"),
        }
    }

    fn stored(&self, key: &str) -> Option<Stored> {
        let value = self.store.as_ref()?.unchecked_ref::<RawStore>().get(key).ok()?;
        let seen =
            self.seen.borrow().iter().find(|seen| seen.key == key && seen.value == value).map(|seen| seen.text.clone());
        let text = seen.or_else(|| Some(Stored(value.as_string()?.into())))?;
        self.remember(key, value, &text);
        Some(text)
    }

    fn write(&self, key: &str, text: &Stored) -> bool {
        let value = JsValue::from(&**text);
        let written =
            self.store.as_ref().is_some_and(|store| store.unchecked_ref::<RawStore>().set(key, &value).is_ok());
        self.remember(key, value, text);
        written
    }

    fn remember(&self, key: &str, value: JsValue, text: &Stored) {
        if text.len() > LONG_TEXT {
            let mut seen = self.seen.borrow_mut();
            seen.retain(|seen| seen.key != key);
            seen.insert(0, Seen { key: key.into(), value, text: text.clone() });
            seen.truncate(REMEMBERED);
        }
    }

    pub fn get(&self, key: &str) -> Option<Stored> {
        let unsaved = self.unsaved.iter().find(|unsaved| unsaved.key == key);
        unsaved.map(|unsaved| unsaved.text.clone()).or_else(|| self.stored(key))
    }

    pub fn set(&mut self, key: &str, text: &str) -> Stored {
        let text = Stored(text.into());
        if let Some(unsaved) = self.unsaved.iter_mut().find(|unsaved| unsaved.key == key) {
            unsaved.text = text.clone();
        } else if !self.write(key, &text) {
            self.unsaved.push(Unsaved { key: key.into(), text: text.clone(), over: self.stored(key) });
            return text;
        }
        self.retry();
        text
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.retain(|unsaved| unsaved.key != key);
        if let Some(store) = &self.store {
            _ = store.remove_item(key);
        }
        self.retry();
    }

    fn retry(&mut self) {
        let mut unsaved = std::mem::take(&mut self.unsaved);
        unsaved.retain(|Unsaved { key, text, over }| self.stored(key) != *over || !self.write(key, text));
        self.unsaved = unsaved;
    }

    /// This app's keys, in no particular order.
    pub fn keys(&self) -> Vec<String> {
        let mut keys: Vec<String> = self.unsaved.iter().map(|unsaved| unsaved.key.clone()).collect();
        if let Some(store) = &self.store {
            let stored = (0..store.length().unwrap_or(0)).filter_map(|index| store.key(index).ok()?);
            keys.extend(
                stored.filter(|key| {
                    key.starts_with(KEY_PREFIX) && !self.unsaved.iter().any(|unsaved| unsaved.key == *key)
                }),
            );
        }
        keys
    }
}

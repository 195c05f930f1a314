//! The browser's local storage, for the store.

use std::cell::RefCell;

use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;
use spellwright::store::{Full, Storage, StoredText};
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};

/// Text longer than this is slow enough to convert that it is kept as a [`Seen`].
const LONG_TEXT: usize = 2000;
/// How many values are kept: enough for a caster, their draft and their house rules.
const REMEMBERED: usize = 3;

#[wasm_bindgen]
extern "C" {
    /// The store's own methods, with values left in JavaScript.
    type RawStore;

    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get(this: &RawStore, key: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = setItem)]
    fn set(this: &RawStore, key: &str, text: &JsValue) -> Result<(), JsValue>;
}

/// One stored value, both as a JavaScript string and as a Rust one. Each tap checks that the caster
/// has not changed, and comparing JavaScript strings is far quicker than converting one again.
struct Seen {
    key: String,
    value: JsValue,
    text: StoredText,
}

struct BrowserStorage {
    storage: web_sys::Storage,
    seen: RefCell<Vec<Seen>>,
}

/// `None` if the browser blocks storage.
pub fn local_storage() -> Option<Box<dyn Storage>> {
    // gloo-storage throws if storage is blocked, so ask first.
    window().local_storage().ok()??;
    Some(Box::new(BrowserStorage { storage: LocalStorage::raw(), seen: RefCell::default() }))
}

impl BrowserStorage {
    fn remember(&self, key: &str, value: JsValue, text: &StoredText) {
        if text.len() > LONG_TEXT {
            let mut seen = self.seen.borrow_mut();
            seen.retain(|seen| seen.key != key);
            seen.insert(0, Seen { key: key.into(), value, text: text.clone() });
            seen.truncate(REMEMBERED);
        }
    }
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Option<StoredText> {
        let value = self.storage.unchecked_ref::<RawStore>().get(key).ok()?;
        let is_this = |seen: &&Seen| seen.key == key && seen.value == value;
        let seen = self.seen.borrow().iter().find(is_this).map(|seen| seen.text.clone());
        let text = seen.or_else(|| Some(value.as_string()?.into()))?;
        self.remember(key, value, &text);
        Some(text)
    }

    fn set(&mut self, key: &str, text: &StoredText) -> Result<(), Full> {
        let value = JsValue::from(text.as_str());
        self.storage.unchecked_ref::<RawStore>().set(key, &value).map_err(|_| Full)?;
        self.remember(key, value, text);
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.seen.get_mut().retain(|seen| seen.key != key);
        _ = self.storage.remove_item(key);
    }

    fn keys(&self) -> Vec<String> {
        let count = self.storage.length().unwrap_or(0);
        (0..count).filter_map(|index| self.storage.key(index).ok()?).collect()
    }
}

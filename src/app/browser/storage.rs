//! Local storage that never throws. What it cannot write it keeps in memory, so that play and export go on.

use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;
use spellwright::formats::record::KEY_PREFIX;

/// A write that the browser refused.
struct Unsaved {
    key: String,
    text: String,
    /// What was stored at the time. If another tab has replaced it since, trying again would overwrite their change.
    over: Option<String>,
}

pub struct Storage {
    /// `None` if the browser blocks storage.
    store: Option<web_sys::Storage>,
    unsaved: Vec<Unsaved>,
}

impl Storage {
    pub fn new() -> Self {
        // gloo-storage throws if storage is blocked, so ask first.
        let allowed = matches!(window().local_storage(), Ok(Some(_)));
        Self { store: allowed.then(LocalStorage::raw), unsaved: Vec::new() }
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

    fn stored(&self, key: &str) -> Option<String> {
        self.store.as_ref()?.get_item(key).ok()?
    }

    fn write(&self, key: &str, text: &str) -> bool {
        self.store.as_ref().is_some_and(|store| store.set_item(key, text).is_ok())
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.iter().find(|unsaved| unsaved.key == key);
        unsaved.map(|unsaved| unsaved.text.clone()).or_else(|| self.stored(key))
    }

    pub fn set(&mut self, key: &str, text: &str) {
        if let Some(unsaved) = self.unsaved.iter_mut().find(|unsaved| unsaved.key == key) {
            unsaved.text = text.into();
        } else if !self.write(key, text) {
            return self.unsaved.push(Unsaved { key: key.into(), text: text.into(), over: self.stored(key) });
        }
        self.retry();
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

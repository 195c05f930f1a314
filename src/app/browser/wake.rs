//! Keeping the screen on.

use std::cell::RefCell;

use wasm_bindgen::JsValue;

use super::{call, navigator, property, when_settled};

thread_local! {
    static LOCK: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
}

pub fn is_possible() -> bool {
    property(&navigator(), "wakeLock").is_some()
}

/// The browser lets go whenever the page is hidden, so call this again each time that it is shown.
pub fn keep_awake(awake: bool) {
    call(&LOCK.take(), "release", &JsValue::UNDEFINED);
    if awake {
        let request = property(&navigator(), "wakeLock")
            .and_then(|locks| call(&locks, "request", &"screen".into()));
        when_settled(request, Box::new(|lock| LOCK.set(lock.unwrap_or_default())));
    }
}

//! Keeping the screen on.

use std::cell::RefCell;

use wasm_bindgen::JsValue;

use super::{call, navigator, property, settled};

thread_local! {
    static LOCK: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
}

pub fn is_possible() -> bool {
    property(&navigator(), "wakeLock").is_some()
}

/// Says whether the screen is now being kept on. The browser lets go whenever the page is hidden,
/// so call this again each time that it is shown.
pub async fn keep_awake(awake: bool) -> bool {
    let locks = property(&navigator(), "wakeLock").filter(|_| awake);
    let lock = settled(locks.and_then(|locks| call(&locks, "request", &"screen".into()))).await;
    let is_held = lock.is_some();
    call(&LOCK.replace(lock.unwrap_or_default()), "release", &JsValue::UNDEFINED);
    is_held
}

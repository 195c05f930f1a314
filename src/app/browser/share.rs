//! Getting text out of the app by the share sheet and the clipboard.

use js_sys::{Object, Reflect};
use leptos::prelude::document;
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlTextAreaElement;

use super::{call, navigator, property, settled};

pub fn has_share_sheet() -> bool {
    property(&navigator(), "share").is_some()
}

pub fn send(title: &str, link: &str) {
    open_share_sheet(&share_data(&[("title", title.into()), ("url", link.into())]));
}

pub(super) fn share_data(parts: &[(&str, JsValue)]) -> Object {
    let data = Object::new();
    for (name, value) in parts {
        _ = Reflect::set(&data, &(*name).into(), value);
    }
    data
}

/// Cancelling the share sheet is not an error, so the outcome is ignored.
pub(super) fn open_share_sheet(data: &Object) {
    let sharing = call(&navigator(), "share", data);
    spawn_local(async { _ = settled(sharing).await });
}

/// Copies `text`, and then says whether that worked. A browser allows copying only during a tap, so
/// it begins before the future is polled.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let clipboard = property(&navigator(), "clipboard");
    let selected = clipboard.is_none() && copy_by_selection(text).unwrap_or(false);
    let writing = clipboard.and_then(|clipboard| call(&clipboard, "writeText", &text.into()));
    async move { selected || settled(writing).await.is_some() }
}

/// Plain http has no clipboard object, but still has the copy command.
fn copy_by_selection(text: &str) -> Option<bool> {
    let area: HtmlTextAreaElement = document().create_element("textarea").ok()?.unchecked_into();
    area.set_value(text);
    document().body()?.append_child(&area).ok()?;
    area.select();
    let copied = call(&document(), "execCommand", &"copy".into());
    area.remove();
    Some(copied?.is_truthy())
}

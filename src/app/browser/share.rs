//! Getting text out of the app: the share sheet, the clipboard and downloads.

use js_sys::{Array, Object, Reflect};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Blob, HtmlElement, Url};

use super::events::{Happening, report};
use super::{call, navigator, property, when_settled};

pub fn has_share_sheet() -> bool {
    property(&navigator(), "share").is_some()
}

/// Opens the system's share sheet. Cancelling it is not an error, so the outcome is ignored.
pub fn send(title: &str, link: &str) {
    let data = Object::new();
    for (name, value) in [("title", title), ("url", link)] {
        _ = Reflect::set(&data, &name.into(), &value.into());
    }
    when_settled(call(&navigator(), "share", &data), Box::new(drop));
}

/// Copies `text`. The outcome comes as [`Happening::Copied`].
pub fn copy(text: &str) {
    let Some(clipboard) = property(&navigator(), "clipboard") else {
        let copied = copy_by_selection(text).unwrap_or(false);
        return when_settled(None, Box::new(move |_| report(Happening::Copied(copied))));
    };
    when_settled(
        call(&clipboard, "writeText", &text.into()),
        Box::new(|done| report(Happening::Copied(done.is_some()))),
    );
}

/// Plain http has no clipboard object, but still has the copy command.
fn copy_by_selection(text: &str) -> Option<bool> {
    let area = document().create_element("textarea").ok()?;
    area.set_text_content(Some(text));
    document().body()?.append_child(&area).ok()?;
    area.unchecked_ref::<web_sys::HtmlInputElement>().select();
    let copied = call(&document(), "execCommand", &"copy".into());
    area.remove();
    Some(copied?.is_truthy())
}

pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
    let link = document().create_element("a").ok()?;
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob).ok()?).ok()?;
    link.set_attribute("download", name).ok()?;
    link.unchecked_ref::<HtmlElement>().click();
    Some(())
}

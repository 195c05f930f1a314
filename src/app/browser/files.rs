//! Files, in and out.

use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{File, FilePropertyBag, HtmlAnchorElement, Url};

use super::share::{open_share_sheet, share_data};
use super::{call, navigator, property};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("That file is larger than the limit of {} MB.", .0 / 1_000_000)]
    TooLarge(usize),
    #[error("That file could not be read.")]
    Unreadable,
}

pub async fn read(file: File, most_bytes: usize) -> Result<String, FileError> {
    if file.size() > most_bytes as f64 {
        return Err(FileError::TooLarge(most_bytes));
    }
    file.text().await.ok().and_then(|text| text.as_string()).ok_or(FileError::Unreadable)
}

/// Hands the user a file. An app on an iPhone's Home Screen cannot download, so there it is shared.
pub fn download(name: &str, text: &str) {
    if property(&navigator(), "standalone").is_none() || share(name, text).is_none() {
        save(name, text);
    }
}

/// Browsers share text files but not JSON, so the name ends in `.txt`. The Your data page opens a
/// file whatever it is called.
fn share(name: &str, text: &str) -> Option<()> {
    let name = format!("{}.txt", name.strip_suffix(".txt").unwrap_or(name));
    let data = share_data(&[("files", Array::of1(file(&name, text)?.as_ref()).into())]);
    call(&navigator(), "canShare", &data)?.is_truthy().then(|| open_share_sheet(&data))
}

fn save(name: &str, text: &str) -> Option<()> {
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&Url::create_object_url_with_blob(file(name, text)?.as_ref()).ok()?);
    link.set_download(name);
    link.click();
    Some(())
}

/// Safari adds `.txt` to the name of a file that has no type.
fn file(name: &str, text: &str) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type(match name.rsplit('.').next() {
        Some("json") => "application/json",
        Some("csv") => "text/csv",
        _ => "text/plain",
    });
    File::new_with_str_sequence_and_options(&Array::of1(&text.into()), name, &options).ok()
}

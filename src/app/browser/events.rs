//! Listens once for the whole page, and turns the browser's events into [`Happening`]s.

use std::cell::{Cell, OnceCell};

use js_sys::Function;
use leptos::prelude::window;
use spellwright::formats::backup::MOST_BYTES;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, HtmlInputElement};

use crate::app::widgets::Event;

/// Begins the value of a file field's event when the file was not read; the reason follows.
pub const FILE_FAULT: char = '\u{fffe}';

#[derive(Debug)]
pub enum Happening {
    Control(Event),
    Moved,
    /// There is time for work that was put off.
    Idle,
    /// It is time to see whether storage has room again.
    Retry,
    /// The page has been shown, hidden or left.
    Shown,
    /// Another tab has written to that key, or cleared them all.
    Stored(Option<String>),
    /// Whether the browser has promised to keep this site's storage.
    Persistent(bool),
    /// Whether copying to the clipboard worked.
    Copied(bool),
}

thread_local! {
    static LISTENER: OnceCell<Box<dyn Fn(Happening)>> = const { OnceCell::new() };
    /// Text that a keyboard inserts is reported whole, twice for each of its lines. Once is enough.
    static LAST_TEXT: Cell<Option<(u32, String)>> = const { Cell::new(None) };
    static IDLE_IS_DUE: Cell<bool> = const { Cell::new(false) };
    static RETRY_IS_DUE: Cell<bool> = const { Cell::new(false) };
    // A timer set from a frame's callback runs after that frame is painted.
    static ON_FRAME: Function = callback(Box::new(|_| _ = ON_IDLE.with(|idle| window().set_timeout_with_callback(idle))));
    static ON_IDLE: Function = callback(Box::new(|_| {
        IDLE_IS_DUE.set(false);
        report(Happening::Idle);
    }));
}

pub(super) fn report(happening: Happening) {
    LISTENER.with(|listener| listener.get().map(|listener| listener(happening)));
}

fn callback(function: Box<dyn Fn(web_sys::Event)>) -> Function {
    Closure::wrap(function).into_js_value().unchecked_into()
}

/// Reports [`Happening::Idle`] once the browser has had its turn to paint and take input.
pub fn after_this_frame() {
    if !IDLE_IS_DUE.replace(true) {
        _ = ON_FRAME.with(|frame| window().request_animation_frame(frame));
    }
}

/// Reports [`Happening::Retry`] in a moment. Nothing tells a page that storage has room again.
pub fn retry_soon() {
    if !RETRY_IS_DUE.replace(true) {
        let retry = || {
            RETRY_IS_DUE.set(false);
            report(Happening::Retry);
        };
        leptos::prelude::set_timeout(retry, std::time::Duration::from_secs(2));
    }
}

pub fn listen(listener: Box<dyn Fn(Happening)>) {
    LISTENER.with(|cell| cell.set(listener).ok());
    let handler = callback(Box::new(|event| _ = handle(&event)));
    for name in [
        "click",
        "input",
        "change",
        "submit",
        "hashchange",
        "storage",
        "visibilitychange",
        "pagehide",
    ] {
        _ = window().add_event_listener_with_callback(name, &handler);
    }
}

fn key_of(control: &Element) -> Option<u32> {
    control.id().strip_prefix('k')?.parse().ok()
}

fn handle(event: &web_sys::Event) -> Option<()> {
    let target: Element = event.target()?.unchecked_into();
    let field: &HtmlInputElement = target.unchecked_ref();
    let last_text = LAST_TEXT.take();
    match event.type_().as_str() {
        "hashchange" => report(Happening::Moved),
        "storage" => {
            report(Happening::Stored(super::property(event, "key").and_then(|key| key.as_string())))
        }
        "visibilitychange" | "pagehide" => report(Happening::Shown),
        "submit" => event.prevent_default(),
        "click" if target.has_attribute("readonly") => field.select(),
        "click" => {
            let button = target.closest("button,summary").ok()??;
            let clicks =
                super::property(event, "detail").and_then(|clicks| clicks.as_f64()).unwrap_or(0.0);
            // A double tap is a slip, and must not pay for two casts.
            let key =
                key_of(&button).filter(|_| clicks < 2.0 || !button.has_attribute("data-once"))?;
            // Folds are opened by the page, which builds their content only then.
            event.prevent_default();
            report(Happening::Control(Event { key, value: String::new() }));
        }
        name => match (name, field.type_().as_str()) {
            ("change", "file") => read_file(key_of(&target)?, field)?,
            ("change", _) | (_, "file") => {}
            (_, kind) => {
                let value = if matches!(kind, "checkbox" | "radio") {
                    field.checked().to_string()
                } else {
                    field.value()
                };
                let key = key_of(&target)?;
                if kind == "textarea" {
                    LAST_TEXT.set(Some((key, value.clone())));
                }
                if last_text.is_none_or(|last| last.0 != key || last.1 != value) {
                    report(Happening::Control(Event { key, value }));
                }
            }
        },
    }
    Some(())
}

fn read_file(key: u32, field: &HtmlInputElement) -> Option<()> {
    let file = field.files()?.get(0)?;
    // So that choosing the same file again is a change.
    field.set_value("");
    let fits = file.size() <= MOST_BYTES as f64;
    let fault = if fits { "could not be read" } else { "is larger than the limit of 64 MB" };
    let done = move |text: Option<wasm_bindgen::JsValue>| {
        let value = text
            .and_then(|text| text.as_string())
            .unwrap_or_else(|| format!("{FILE_FAULT}That file {fault}."));
        report(Happening::Control(Event { key, value }));
    };
    super::when_settled(fits.then(|| file.text().into()), Box::new(done));
    Some(())
}

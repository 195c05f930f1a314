//! Everything that touches the browser, apart from drawing.

pub mod discord;
pub mod files;
pub mod share;
mod slips;
mod steady;
mod storage;
pub mod terms;
pub mod wake;

use js_sys::{Function, Promise, Reflect};
use leptos::prelude::{document, request_animation_frame, set_timeout, window};
pub use slips::ignore_double_taps;
use spellwright::dice::RandomDice;
pub use steady::keep_controls_steady;
pub use storage::local_storage;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    AddEventListenerOptions, Element, Event, ScrollIntoViewOptions, ScrollLogicalPosition,
};

/// Real time, in milliseconds since 1970.
pub fn now() -> i64 {
    js_sys::Date::now() as i64
}

/// A real time, in seconds since 1970, as a local date and time.
pub fn date(seconds: i64) -> String {
    let date = js_sys::Date::new(&JsValue::from_f64(seconds as f64 * 1000.0));
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year}-{month:02}-{day:02} {:02}:{:02}", date.get_hours(), date.get_minutes())
}

/// `text` with each letter joined to its accent or voicing mark, which some programs save apart.
pub fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

/// Dice seeded from the browser's secure source, which it offers on plain http too.
pub fn random_dice() -> RandomDice {
    let mut seed = [0; 16];
    getrandom::fill(&mut seed).expect("every browser with WebAssembly has random numbers");
    RandomDice::new(seed)
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn set_hash(address: &str) {
    _ = window().location().set_hash(address);
}

/// The text that is kept with this entry in the tab's history, and so outlasts a reload.
pub fn page_state() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// A browser may refuse this if it is called very often.
pub fn set_page_state(text: &str) {
    _ = window().history().and_then(|history| history.replace_state(&text.into(), ""));
}

/// This site's address, up to the hash.
pub fn site() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['#', '?']).next().unwrap_or_default().into()
}

/// Whether the page has room for two columns.
pub fn is_wide() -> bool {
    window().match_media("(min-width: 860px)").ok().flatten().is_some_and(|query| query.matches())
}

/// Runs `work` once the next frame has been painted.
pub fn after_paint(work: impl FnOnce() + 'static) {
    let work: Box<dyn FnOnce()> = Box::new(work);
    request_animation_frame(|| set_timeout(work, std::time::Duration::ZERO));
}

/// Scrolls no further than it takes to show `element`, once it has been laid out.
pub fn reveal(element: &Element) {
    let element = element.clone();
    after_paint(move || {
        slips::expect_scroll();
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    });
}

/// Whether the caret is in a text field.
pub fn is_typing() -> bool {
    document().active_element().is_some_and(|active| is_text_field(&active))
}

/// Has the field with the caret apply what it holds, as when the page is about to go.
pub fn finish_typing() {
    if let (Some(field), Ok(change)) =
        (document().active_element().filter(is_text_field), Event::new("change"))
    {
        _ = field.dispatch_event(&change);
    }
}

/// Hears every event called `name` before any control does, for as long as the page is open.
pub fn capture(name: &str, listener: impl Fn(Event) + 'static) {
    let listener: Box<dyn Fn(Event)> = Box::new(listener);
    let options = AddEventListenerOptions::new();
    options.set_capture(true);
    let listener = Closure::wrap(listener).into_js_value();
    _ = window().add_event_listener_with_callback_and_add_event_listener_options(
        name,
        listener.unchecked_ref(),
        &options,
    );
}

/// The nearest element around an event's target that matches `selector`.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

const TEXT_FIELD: &str = "input[type=text], textarea";

fn is_text_field(element: &Element) -> bool {
    element.matches(TEXT_FIELD).unwrap_or(false)
}

/// Whether the browser will keep this site's storage, having asked it to if `asking`.
pub async fn is_storage_persistent(asking: bool) -> bool {
    let method = if asking { "persist" } else { "persisted" };
    let storage = property(&navigator(), "storage");
    let promise = storage.and_then(|storage| call(&storage, method, &JsValue::UNDEFINED));
    settled(promise).await.is_some_and(|kept| kept.is_truthy())
}

/// A property that the browser may lack. Many are missing on plain http, and web-sys would throw.
fn property(of: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(of, &name.into()).ok().filter(JsValue::is_truthy)
}

/// Calls a method that the browser may lack.
fn call(on: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    property(on, method)?.unchecked_into::<Function>().call1(on, argument).ok()
}

fn navigator() -> JsValue {
    property(&window(), "navigator").unwrap_or_default()
}

/// What a promise gives, or `None` if it fails or there is no promise.
async fn settled(promise: Option<JsValue>) -> Option<JsValue> {
    promise?.unchecked_into::<Promise>().await.ok()
}

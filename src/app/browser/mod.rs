//! Everything that touches the browser, apart from drawing.

mod events;
pub mod share;
mod storage;
pub mod wake;

pub use events::{FILE_FAULT, Happening, after_this_frame, listen, retry_soon};
use js_sys::{Function, Reflect};
use leptos::prelude::{document, window};
use spellwright::dice::RandomDice;
pub use storage::local_storage;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};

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

/// Dice seeded from the browser's secure source, which it offers on plain http too.
pub fn random_dice() -> RandomDice {
    let mut seed = [0; 16];
    getrandom::fill(&mut seed).ok().unwrap_throw();
    RandomDice::new(seed)
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go(address: &str) {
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

pub fn set_title(title: &str) {
    document().set_title(title);
}

/// Opens the print dialog once this tap is over, since the dialog halts the page.
pub fn print() {
    when_settled(None, Box::new(|_| _ = window().print()));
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

/// Calls `then` with what a promise gives, or with `None` if it fails or there is no promise. Never
/// calls it at once.
fn when_settled(promise: Option<JsValue>, then: Box<dyn FnOnce(Option<JsValue>)>) {
    let promise = promise
        .map_or_else(|| js_sys::Promise::reject(&JsValue::UNDEFINED), JsCast::unchecked_into);
    leptos::task::spawn_local(async move { then(promise.await.ok()) });
}

/// Finds out whether the browser will keep this site's storage, having asked it to if `asking`.
/// The answer comes as [`Happening::Persistent`].
pub fn check_persistence(asking: bool) {
    let method = if asking { "persist" } else { "persisted" };
    let promise = property(&navigator(), "storage")
        .and_then(|storage| call(&storage, method, &JsValue::UNDEFINED));
    when_settled(
        promise,
        Box::new(|kept| {
            events::report(Happening::Persistent(kept.is_some_and(|kept| kept.is_truthy())))
        }),
    );
}

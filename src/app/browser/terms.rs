//! Finds the term that a tap or a key asks about. Terms are marked `data-term`.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use super::target_within;

/// A term on the page, and what goes with it.
#[derive(Clone, Debug, PartialEq)]
pub struct AskedTerm {
    pub label: String,
    /// The group or ledger that it belongs to, if any.
    pub group: String,
    /// What the numbers on its chips are, if it says.
    pub numbers: String,
    /// The names of its chips or options, those that are chosen first. One may come twice.
    pub options: Vec<String>,
    /// Pixels from the left of the window to the term.
    pub left: f64,
    /// Whether there is more room beneath it than above.
    pub is_high: bool,
    /// Pixels from the nearer edge of the window, top or bottom, to just past the term.
    pub offset: f64,
}

pub fn tapped(event: &Event) -> Option<AskedTerm> {
    read(&target_within(event, "[data-term]")?)
}

/// The term of the field or group that has the focus.
pub fn focused(event: &Event) -> Option<AskedTerm> {
    let around = target_within(event, ".field, .tick, fieldset")?;
    read(&around.query_selector("[data-term]").ok()??)
}

fn read(term: &Element) -> Option<AskedTerm> {
    let selectors = match term.tag_name().as_str() {
        "LEGEND" => &[".chip[data-on] > span", ".chip > span"][..],
        "LABEL" => &["option:checked", "option"],
        _ => &[],
    };
    let mut options = Vec::new();
    for selector in selectors {
        let found = term.parent_element()?.query_selector_all(selector).ok()?;
        for option in (0..found.length()).filter_map(|index| found.item(index)) {
            let text = option.unchecked_into::<Element>().text_content()?;
            options.extend(text.split(" · ").next().map(String::from));
        }
    }
    let (place, height) =
        (term.get_bounding_client_rect(), window().inner_height().ok()?.as_f64()?);
    let is_high = place.top() < height - place.bottom();
    Some(AskedTerm {
        label: term.get_attribute("data-term")?,
        group: term.get_attribute("data-group").unwrap_or_default(),
        numbers: term.get_attribute("data-numbers").unwrap_or_default(),
        options,
        left: place.left(),
        is_high,
        offset: if is_high { place.bottom() } else { height - place.top() },
    })
}

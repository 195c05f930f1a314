//! Nothing moves under a finger or a caret, and the focus is never lost.
//!
//! Whatever a control changes, the page scrolls so that the control stays where it was. If the
//! control has gone, the focus passes to the nearest thing around it that remains.

use leptos::prelude::{document, request_animation_frame};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::{capture, target_within};

pub fn keep_controls_steady() {
    for name in ["click", "input", "change"] {
        capture(name, |event| {
            let Some(control) = target_within(&event, "button, input, select, textarea, summary")
            else {
                return;
            };
            let top = control.get_bounding_client_rect().top();
            let around: Vec<Element> =
                std::iter::successors(control.parent_element(), |element| element.parent_element())
                    .collect();
            request_animation_frame(move || {
                if control.is_connected() {
                    hold(&control, top)
                } else {
                    pass_focus(&around)
                };
            });
        });
    }
}

fn hold(control: &Element, top: f64) -> Option<()> {
    let page = control.closest("main").ok()??;
    let moved = control.get_bounding_client_rect().top() - top;
    (moved.abs() >= 1.0).then(|| page.scroll_by_with_x_and_y(0.0, moved))
}

fn pass_focus(around: &[Element]) -> Option<()> {
    // The page may have given it to something already.
    document().active_element().filter(|active| active.tag_name() == "BODY")?;
    let nearest =
        around.iter().find(|element| element.is_connected() && element.client_height() > 0)?;
    let nearest: &HtmlElement = nearest.dyn_ref()?;
    nearest.set_tab_index(-1);
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    nearest.focus_with_options(&options).ok()
}

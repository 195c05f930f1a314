//! A second tap within a third of a second, near the first and with nothing done between, never
//! acts, whatever is now under it.
//!
//! It goes by pointer events, since iOS reports every click as a first one. Steppers and keypads
//! are marked `data-repeats`, and may be tapped as fast as a thumb can.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use super::{TEXT_FIELD, after_paint, capture, target_within};

/// In milliseconds.
const SOON: f64 = 333.0;
/// In pixels: about a fingertip.
const NEAR: f64 = 32.0;

struct Tap {
    time: f64,
    x: f64,
    y: f64,
    /// The stepper, keypad or text field that it was in.
    repeater: Option<Element>,
    control: Option<Element>,
    /// Whether the user has scrolled since, to bring something else under their finger.
    scrolled: bool,
}

#[derive(Default)]
struct Taps {
    last: Option<Tap>,
    /// Whether the finger that is down, or has just lifted, is a slip.
    slipping: bool,
}

thread_local! {
    static OWN_SCROLLS: Cell<u32> = const { Cell::new(0) };
}

/// Any scrolling in this frame is the page's doing and not the user's. A browser reports a scroll
/// in the frame after it.
pub(super) fn expect_scroll() {
    OWN_SCROLLS.set(OWN_SCROLLS.get() + 1);
    after_paint(|| after_paint(|| OWN_SCROLLS.set(OWN_SCROLLS.get() - 1)));
}

impl Tap {
    fn of(event: &Event) -> Self {
        let pointer: &MouseEvent = event.unchecked_ref();
        Self {
            time: event.time_stamp(),
            x: pointer.client_x().into(),
            y: pointer.client_y().into(),
            repeater: target_within(event, &format!("[data-repeats], {TEXT_FIELD}")),
            control: target_within(event, "a, button, label, summary"),
            scrolled: false,
        }
    }

    fn is_slip_after(&self, first: &Self) -> bool {
        let repeats = self.repeater.is_some() && self.repeater == first.repeater;
        self.time - first.time < SOON
            && (self.x - first.x).hypot(self.y - first.y) < NEAR
            && !repeats
            && (!first.scrolled || self.control == first.control)
    }
}

pub fn ignore_double_taps() {
    let taps = Rc::new(RefCell::new(Taps::default()));
    let on = |name: &str, listener: fn(&RefCell<Taps>, &Event)| {
        let taps = taps.clone();
        capture(name, move |event| listener(&taps, &event));
    };
    on("pointerdown", |taps, event| {
        let mut taps = taps.borrow_mut();
        taps.slipping = taps.last.as_ref().is_some_and(|first| Tap::of(event).is_slip_after(first));
    });
    on("pointerup", |taps, event| {
        if !taps.borrow().slipping {
            *taps.borrow_mut() = Taps { last: Some(Tap::of(event)), ..Taps::default() };
            expect_scroll();
        }
    });
    // Fields and drop-down lists respond to `mousedown`, and every other control to `click`.
    for name in ["mousedown", "click"] {
        on(name, |taps, event| {
            let mut taps = taps.borrow_mut();
            if taps.slipping && event.is_trusted() {
                event.prevent_default();
                event.stop_immediate_propagation();
                taps.slipping = event.type_() != "click";
            }
        });
    }
    on("keydown", |taps, _| *taps.borrow_mut() = Taps::default());
    on("input", |taps, event| {
        // A tick box's input is the tap itself.
        if target_within(event, "input:is([type=checkbox], [type=radio])").is_none() {
            *taps.borrow_mut() = Taps::default();
        }
    });
    for name in ["scroll", "hashchange"] {
        on(name, |taps, _| {
            if let Some(last) = &mut taps.borrow_mut().last {
                last.scrolled |= OWN_SCROLLS.get() == 0;
            }
        });
    }
}

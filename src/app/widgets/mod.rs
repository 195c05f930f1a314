//! The widgets that every page is made of.
//!
//! A page is a plain function that calls widgets on a [`Ui`], handing each the value that it shows.
//! It runs twice for each tap or keystroke: first with the event, which the widget that it is meant
//! for applies to its value, and then without, to describe the screen that Leptos renders. So a
//! page needs no closures or view types of its own, which is what keeps five systems inside the
//! download budget. A page must change nothing unless a widget says that it was used.

mod charts;
mod choices;
mod fields;
mod figures;
pub mod icons;
mod layout;
mod qr;
mod regions;
mod screen;
mod sketch;

pub use charts::{Bar, TradeOff};
pub use choices::{Chip, Options};
pub use fields::Bounds;
pub use layout::Style;
pub use screen::Screen;
use sketch::Sketch;

/// Why something is refused while [`Ui::has_errors`].
pub const MARKED_FIGURE: &str = "Correct the marked figure first.";

/// A tap on the control with that key, or its new text.
#[derive(Clone, Debug)]
pub struct Event {
    pub key: u32,
    pub value: String,
}

/// What the widgets remember between passes. None of it is saved.
#[derive(Debug, Default)]
pub struct Memory {
    typed: Vec<fields::Typed>,
    kept: Vec<(u32, String)>,
    regions: Vec<regions::Region>,
    trailed: bool,
    invalid: bool,
    focus: Option<u32>,
    to_top: Option<u32>,
}

impl Memory {
    /// Forgets half-typed figures and open folds, as on leaving a page.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Whether a [`Ui::trailing`] region has been left for the next frame since this was last
    /// called.
    pub fn take_trailed(&mut self) -> bool {
        std::mem::take(&mut self.trailed)
    }

    /// Whether the last pass met a refused figure.
    pub fn has_errors(&self) -> bool {
        self.invalid
    }
}

pub struct Ui<'a> {
    memory: &'a mut Memory,
    event: Option<Event>,
    sketch: Sketch,
    scope: u32,
    /// The keys given out in this pass.
    keys: Vec<u32>,
    touched: Option<String>,
    touched_field: Option<u32>,
    /// The key of the field whose row was opened last.
    field: u32,
    invalid: bool,
    unfolded: bool,
}

fn hash(seed: u32, text: &str) -> u32 {
    text.bytes()
        .fold(seed ^ 0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

impl<'a> Ui<'a> {
    pub fn new(memory: &'a mut Memory, event: Option<Event>) -> Self {
        let sketch = if event.is_some() { Sketch::default() } else { Sketch::begun() };
        Self {
            memory,
            event,
            sketch,
            scope: 0,
            keys: Vec::new(),
            touched: None,
            touched_field: None,
            field: 0,
            invalid: false,
            unfolded: false,
        }
    }

    pub fn finish(mut self) -> Screen {
        self.memory.invalid = self.invalid;
        let (focus, to_top) = if self.handling() {
            (None, None)
        } else {
            (self.memory.focus.take(), self.memory.to_top.take())
        };
        self.sketch.close();
        Screen { sketch: self.sketch, focus, to_top }
    }

    /// Whether this pass applies an event, rather than describing the screen.
    pub fn handling(&self) -> bool {
        self.event.is_some()
    }

    /// The label of the control that has been used in this pass, if one has.
    pub fn touched(&self) -> Option<&str> {
        self.touched.as_deref()
    }

    /// The key of that control if it is a field, or of the field that it steps.
    pub fn touched_field(&self) -> Option<u32> {
        self.touched_field
    }

    /// Whether some field on the page holds a figure that it has refused.
    pub fn has_errors(&self) -> bool {
        self.memory.invalid
    }

    /// Drops refused figures, for when the values behind the fields have been replaced.
    pub fn forget_typing(&mut self) {
        self.memory.typed.clear();
    }

    /// Names a control by its label and scope, so that it is the same control in the next pass.
    fn key(&mut self, label: &str) -> u32 {
        let mut key = hash(self.scope, label);
        while self.keys.contains(&key) {
            key = hash(key, "again");
        }
        self.keys.push(key);
        key
    }

    /// The event's value, if it is meant for `key`.
    fn used(&mut self, key: u32, label: &str) -> Option<String> {
        let value = self.event.as_ref().filter(|event| event.key == key)?.value.clone();
        (self.touched, self.touched_field) = (Some(label.into()), Some(key));
        Some(value)
    }

    /// Keeps the controls in `content` apart from others of the same labels, as in the rows of a
    /// list.
    pub fn scope<T>(&mut self, name: &str, content: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.scope;
        self.scope = hash(outer, name);
        let result = content(self);
        self.scope = outer;
        result
    }

    /// Text that the page keeps under `name` until it is left, such as a search or which panel is
    /// open.
    pub fn recall(&self, name: &str) -> String {
        let key = hash(self.scope, name);
        self.memory
            .kept
            .iter()
            .find(|(kept, _)| *kept == key)
            .map(|(_, text)| text.clone())
            .unwrap_or_default()
    }

    pub fn remember(&mut self, name: &str, text: &str) {
        let key = hash(self.scope, name);
        self.memory.kept.retain(|(kept, _)| *kept != key);
        self.memory.kept.push((key, text.into()));
    }

    /// Moves the focus to the control with that label in this scope, once it is on screen.
    pub fn focus(&mut self, label: &str) {
        self.memory.focus = Some(hash(self.scope, label));
    }

    /// Opens an element that scrolls, and that [`Ui::scroll_to_top`] knows by its class.
    pub fn open_scroller(&mut self, class: &'static str) {
        self.sketch.open("div", class).control(hash(0, class));
    }

    pub fn scroll_to_top(&mut self, class: &str) {
        self.memory.to_top = Some(hash(0, class));
    }

    /// The element that is open.
    pub fn current(&mut self) -> &mut Sketch {
        self.sketch.current()
    }

    /// The element that was added last, to give it one more attribute.
    pub fn last(&mut self) -> &mut Sketch {
        self.sketch.current().last_child()
    }

    /// Opens an element, which takes what follows until [`Ui::close`].
    pub fn open(&mut self, tag: &'static str, class: &'static str) -> &mut Sketch {
        self.sketch.open(tag, class)
    }

    pub fn close(&mut self) {
        self.sketch.close();
    }

    /// Adds an element that holds just `text`.
    pub fn leaf(&mut self, tag: &'static str, class: &'static str, text: &str) -> &mut Sketch {
        if !self.handling() {
            self.open(tag, class);
            if !text.is_empty() {
                self.words(text);
            }
            self.close();
        }
        &mut self.sketch
    }

    /// Adds bare text.
    pub fn words(&mut self, text: &str) {
        self.sketch.open("", "").value(text).close();
    }
}

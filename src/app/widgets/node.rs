//! The one view type that Leptos renders.
//!
//! Each `view!` compiles to a type of its own, with its own code to build and update it. A [`Node`] is a view whose
//! shape is data, so that code is compiled once.

use leptos::tachys::renderer::Rndr;
use leptos::tachys::view::{Mountable, Render};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};

/// An element, or with no tag a piece of text. Text is never parsed as HTML.
#[derive(Debug)]
pub struct Node {
    tag: &'static str,
    class: &'static str,
    /// Tells it from siblings of the same tag and class, so that it keeps its focus and scroll when they change.
    key: u32,
    /// Whether it is a control, whose id is its key.
    control: bool,
    /// In a pass that applies an event nothing is drawn, so no attribute or text is kept.
    pub(super) muted: bool,
    attributes: Vec<(&'static str, String)>,
    /// A text node's text, or what a field shows.
    value: Option<String>,
    checked: Option<bool>,
    pub(super) children: Vec<Node>,
    dom: Option<web_sys::Node>,
}

/// The id of the control with that key.
pub(super) fn id(key: u32) -> String {
    format!("k{key}")
}

impl Node {
    pub(super) fn new(tag: &'static str, class: &'static str) -> Self {
        Self {
            tag,
            class,
            key: 0,
            control: false,
            muted: false,
            attributes: Vec::new(),
            value: None,
            checked: None,
            children: Vec::new(),
            dom: None,
        }
    }

    pub(super) fn text(text: &str) -> Self {
        Self { value: Some(text.into()), ..Self::new("", "") }
    }

    pub fn attr(&mut self, name: &'static str, value: &str) -> &mut Self {
        if !self.muted {
            self.attributes.push((name, value.into()));
        }
        self
    }

    /// Sets an attribute such as `disabled`, if `on`.
    pub fn flag(&mut self, name: &'static str, on: bool) -> &mut Self {
        if on { self.attr(name, "true") } else { self }
    }

    /// Makes it a different element whenever `name` changes, so that its scroll or animation starts afresh.
    pub fn named(&mut self, name: &str) -> &mut Self {
        self.keyed(super::hash(0, name))
    }

    pub(super) fn key(&self) -> u32 {
        self.key
    }

    pub(super) fn keyed(&mut self, key: u32) -> &mut Self {
        self.key = key;
        self
    }

    /// Makes it the control that events with `key` come from.
    pub(super) fn control(&mut self, key: u32) -> &mut Self {
        self.control = true;
        self.keyed(key)
    }

    pub(super) fn value(&mut self, value: &str) -> &mut Self {
        self.value = Some(value.into());
        self
    }

    pub(super) fn checked(&mut self, checked: bool) -> &mut Self {
        self.checked = Some(checked);
        self
    }

    /// Its last child, which it must have.
    pub fn last_child(&mut self) -> &mut Self {
        let last = self.children.len() - 1;
        &mut self.children[last]
    }

    /// Marks a long row of chips that have details. The style sheet could tell with `:has`, at a cost to every tap.
    pub(super) fn pack_chips(&mut self) {
        let detailed = |chip: &Self| chip.children.iter().any(|part| part.tag == "small");
        self.flag(
            "data-packed",
            self.class == "chips" && self.children.len() >= 5 && self.children.iter().any(detailed),
        );
    }

    fn is(&self, other: &Self) -> bool {
        self.key == other.key && self.tag == other.tag && self.class == other.class
    }

    fn create(&mut self) -> web_sys::Node {
        let dom: web_sys::Node = if self.tag.is_empty() {
            Rndr::create_text_node(self.value.as_deref().unwrap_or_default()).into()
        } else {
            let namespace = matches!(self.tag, "svg" | "path").then_some("http://www.w3.org/2000/svg");
            let element = Rndr::create_element(self.tag, namespace);
            if !self.class.is_empty() {
                set_attribute(&element, "class", self.class);
            }
            if self.control {
                set_attribute(&element, "id", &id(self.key));
            }
            self.patch_element(&element, Self::new(self.tag, self.class));
            element.into()
        };
        self.dom = Some(dom.clone());
        dom
    }

    fn patch(&mut self, mut old: Self) {
        let Some(dom) = old.dom.take() else { return };
        if !self.tag.is_empty() {
            self.patch_element(dom.unchecked_ref(), old);
        } else if self.value != old.value {
            dom.set_node_value(self.value.as_deref());
        }
        self.dom = Some(dom);
    }

    fn patch_element(&mut self, element: &Element, old: Self) {
        for (name, _) in &old.attributes {
            if !self.attributes.iter().any(|(kept, _)| kept == name) {
                Rndr::remove_attribute(element, name);
            }
        }
        for attribute in self.attributes.iter().filter(|attribute| !old.attributes.contains(attribute)) {
            set_attribute(element, attribute.0, &attribute.1);
        }
        patch_children(element, &mut self.children, old.children);
        // The user changes these, so they are compared with the page rather than with the old node.
        let field: &HtmlInputElement = element.unchecked_ref();
        if let Some(value) = self.value.as_ref().filter(|value| **value != field.value()) {
            field.set_value(value);
        }
        if let Some(checked) = self.checked.filter(|checked| *checked != field.checked()) {
            field.set_checked(checked);
        }
    }
}

fn set_attribute(element: &Element, name: &str, value: &str) {
    if name == "style" {
        // The content security policy forbids the attribute but allows the object model.
        element.unchecked_ref::<HtmlElement>().style().set_css_text(value);
    } else {
        _ = element.set_attribute(name, value);
    }
}

/// Inserts and removes children but never moves one, since moving an element takes its focus away.
fn patch_children(parent: &Element, new: &mut [Node], old: Vec<Node>) {
    let mut old = old.into_iter().peekable();
    let remove = |node: Node| node.dom.as_ref().map(|dom| parent.remove_child(dom));
    for index in 0..new.len() {
        while let Some(gone) = old.next_if(|old| !new[index..].iter().any(|new| new.is(old))) {
            remove(gone);
        }
        let child = &mut new[index];
        match old.next_if(|old| child.is(old)) {
            Some(same) => child.patch(same),
            None => _ = parent.insert_before(&child.create(), old.peek().and_then(|next| next.dom.as_ref())),
        }
    }
    for gone in old {
        remove(gone);
    }
}

/// A whole page, and the control to focus once it is shown.
pub struct Screen {
    pub(super) root: Node,
    pub(super) focus: Option<u32>,
}

impl Screen {
    fn element(&self) -> Option<Element> {
        self.root.dom.clone().map(JsCast::unchecked_into)
    }
}

impl Render for Screen {
    type State = Self;

    fn build(mut self) -> Self {
        self.root.create();
        self
    }

    fn rebuild(mut self, shown: &mut Self) {
        std::mem::swap(&mut self.root, &mut shown.root);
        shown.root.patch(self.root);
        if let Some(control) = self.focus.and_then(|key| leptos::prelude::document().get_element_by_id(&id(key))) {
            _ = control.unchecked_ref::<HtmlElement>().focus();
        }
    }
}

impl Mountable for Screen {
    fn unmount(&mut self) {
        self.element().unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&web_sys::Node>) {
        self.element().mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.element().insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.element().into_iter().collect()
    }
}

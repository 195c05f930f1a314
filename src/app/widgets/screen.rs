//! The one view type that Leptos renders.
//!
//! Each `view!` compiles to a type of its own, with its own code to build and update it. A
//! [`Screen`] is a view whose shape is data, so that code is compiled once.

use leptos::tachys::renderer::Rndr;
use leptos::tachys::view::{Mountable, Render};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};

use super::sketch::{Node, Sketch, id};

/// A whole page, and what to focus and to scroll to its top once it is shown.
pub struct Screen {
    pub(super) sketch: Sketch,
    pub(super) focus: Option<u32>,
    pub(super) to_top: Option<u32>,
}

/// A node as it is on the screen. Text is never parsed as HTML.
pub struct Shown {
    tag: &'static str,
    class: &'static str,
    key: u32,
    attributes: Vec<(&'static str, String)>,
    text: String,
    children: Vec<Shown>,
    dom: web_sys::Node,
}

/// Names are nearly always the very same literal, which is quicker to tell than that their letters
/// match.
fn same(name: &str, other: &str) -> bool {
    std::ptr::eq(name, other) || name == other
}

impl Shown {
    fn new(sketch: &Sketch, place: usize) -> Self {
        let node @ &Node { tag, class, key, .. } = sketch.node(place);
        let mut text = String::new();
        let dom = if tag.is_empty() {
            text.push_str(sketch.value_of(node).unwrap_or_default());
            Rndr::create_text_node(&text).into()
        } else {
            let namespace = matches!(tag, "svg" | "path").then_some("http://www.w3.org/2000/svg");
            let element = Rndr::create_element(tag, namespace);
            if !class.is_empty() {
                set_attribute(&element, "class", class);
            }
            if node.control {
                set_attribute(&element, "id", &id(key));
            }
            element.into()
        };
        let mut shown =
            Self { tag, class, key, attributes: Vec::new(), text, children: Vec::new(), dom };
        shown.update(sketch, place);
        shown
    }

    fn element(&self) -> &Element {
        self.dom.unchecked_ref()
    }

    fn is(&self, node: &Node) -> bool {
        self.key == node.key && same(self.tag, node.tag) && same(self.class, node.class)
    }

    fn update(&mut self, sketch: &Sketch, place: usize) {
        let node = sketch.node(place);
        let value = sketch.value_of(node);
        if self.tag.is_empty() {
            if let Some(text) = value.filter(|text| *text != self.text) {
                self.dom.set_node_value(value);
                self.text = text.into();
            }
        } else if !node.kept {
            self.update_attributes(sketch, node);
            self.update_children(sketch, place);
            // The user changes these, so they are compared with the page itself.
            let field: &HtmlInputElement = self.dom.unchecked_ref();
            if let Some(value) = value.filter(|value| *value != field.value()) {
                field.set_value(value);
            }
            if let Some(checked) = node.checked.filter(|checked| *checked != field.checked()) {
                field.set_checked(checked);
            }
        }
    }

    fn update_attributes(&mut self, sketch: &Sketch, node: &Node) {
        let (element, mut count) = (self.dom.unchecked_ref(), 0);
        for (name, value) in sketch.attributes(node) {
            count += 1;
            match self.attributes.iter_mut().find(|(other, _)| same(other, name)) {
                Some((_, old)) if old == value => continue,
                Some((_, old)) => *old = value.into(),
                None => self.attributes.push((name, value.into())),
            }
            set_attribute(element, name, value);
        }
        if self.attributes.len() > count {
            self.attributes.retain(|(name, _)| {
                let wanted = sketch.attributes(node).any(|(other, _)| other == *name);
                if !wanted {
                    Rndr::remove_attribute(element, name);
                }
                wanted
            });
        }
    }

    /// Inserts and removes children but never moves one, since moving an element takes its focus
    /// away.
    fn update_children(&mut self, sketch: &Sketch, place: usize) {
        let (mut wanted, mut done) = (sketch.children(place), 0);
        while let Some(child) = wanted.next() {
            let node = sketch.node(child);
            while is_gone(
                &self.children[done..],
                node,
                &mut wanted.clone().map(|later| sketch.node(later)),
            ) {
                _ = self.dom.remove_child(&self.children.remove(done).dom);
            }
            match self.children.get_mut(done) {
                Some(old) if old.is(node) => old.update(sketch, child),
                next => {
                    let new = Self::new(sketch, child);
                    _ = self.dom.insert_before(&new.dom, next.map(|next| &next.dom));
                    self.children.insert(done, new);
                }
            }
            done += 1;
        }
        for gone in self.children.drain(done..) {
            _ = self.dom.remove_child(&gone.dom);
        }
    }
}

/// Whether the first of the `old` children is to go, when `next` is wanted in its place and then
/// the `later` ones. Notes look alike, so where either could be kept it is the nearer match that
/// counts.
fn is_gone(old: &[Shown], next: &Node, later: &mut dyn Iterator<Item = &Node>) -> bool {
    let Some((first, rest)) = old.split_first().filter(|(first, _)| !first.is(next)) else {
        return false;
    };
    let Some(insertions) =
        later.enumerate().find_map(|(count, node)| first.is(node).then_some(count))
    else {
        return true;
    };
    rest.iter().take(insertions + usize::from(first.tag == "p")).any(|old| old.is(next))
}

fn set_attribute(element: &Element, name: &str, value: &str) {
    if name == "style" {
        // The content security policy forbids the attribute but allows the object model.
        element.unchecked_ref::<HtmlElement>().style().set_css_text(value);
    } else {
        _ = element.set_attribute(name, value);
    }
}

impl Render for Screen {
    type State = Shown;

    fn build(self) -> Shown {
        Shown::new(&self.sketch, 0)
    }

    fn rebuild(self, shown: &mut Shown) {
        shown.update(&self.sketch, 0);
        let find = |key: Option<u32>| leptos::prelude::document().get_element_by_id(&id(key?));
        if let Some(scroller) = find(self.to_top) {
            scroller.set_scroll_top(0);
        }
        if let Some(control) = find(self.focus) {
            _ = control.unchecked_ref::<HtmlElement>().focus();
        }
    }
}

impl Mountable for Shown {
    fn unmount(&mut self) {
        self.element().remove();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&web_sys::Node>) {
        Rndr::insert_node(parent, &self.dom, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.element().insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        vec![self.element().clone()]
    }
}

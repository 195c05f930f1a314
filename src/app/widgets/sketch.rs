//! A description of the screen. One is made at every tap, so its nodes and text lie in three flat
//! lists rather than in thousands of allocations.

use std::ops::Range;

/// An element, or with no tag a piece of text.
#[derive(Default)]
pub(super) struct Node {
    pub tag: &'static str,
    pub class: &'static str,
    /// Tells it from siblings of the same tag and class, so that it keeps its focus and scroll when
    /// they change.
    pub key: u32,
    /// Whether it is a control, whose id is its key.
    pub control: bool,
    /// Whether its content is left as it is on the screen.
    pub kept: bool,
    pub checked: Option<bool>,
    /// A text node's text, or what a field shows.
    value: Option<Range<usize>>,
    /// The first of its attributes, each of which names the next.
    attribute: Option<usize>,
    last_child: usize,
    /// The place after its last descendant.
    end: usize,
}

struct Attribute {
    name: &'static str,
    value: Range<usize>,
    next: Option<usize>,
}

/// The methods that return the sketch act on the node that it points at, and can be chained.
#[derive(Default)]
pub struct Sketch {
    /// In document order. A pass that applies an event draws nothing, and has none.
    nodes: Vec<Node>,
    attributes: Vec<Attribute>,
    text: String,
    /// The elements that are open, the root first.
    open: Vec<usize>,
    pointer: usize,
}

/// The id of the control with that key.
pub(super) fn id(key: u32) -> String {
    format!("k{key}")
}

impl Sketch {
    /// A sketch with its root open. The default one takes no nodes.
    pub(super) fn begun() -> Self {
        let mut nodes = Vec::with_capacity(1024);
        nodes.push(Node { tag: "div", class: "app", ..Node::default() });
        let (attributes, text) = (Vec::with_capacity(512), String::with_capacity(8192));
        Self { nodes, attributes, text, open: vec![0], pointer: 0 }
    }

    pub(super) fn open(&mut self, tag: &'static str, class: &'static str) -> &mut Self {
        if let Some(&parent) = self.open.last() {
            self.pointer = self.nodes.len();
            self.nodes[parent].last_child = self.pointer;
            self.nodes.push(Node { tag, class, ..Node::default() });
            self.open.push(self.pointer);
        }
        self
    }

    pub(super) fn close(&mut self) -> &mut Self {
        if let Some(place) = self.open.pop() {
            (self.pointer, self.nodes[place].end) = (place, self.nodes.len());
            if self.nodes[place].class == "chips" {
                self.pack_chips();
            }
        }
        self
    }

    /// Marks a long row of chips that have details. The style sheet could tell with `:has`, at a
    /// cost to every tap.
    fn pack_chips(&mut self) {
        let detailed = self.nodes[self.pointer..].iter().any(|part| part.tag == "small");
        self.flag("data-packed", detailed && self.children(self.pointer).count() >= 5);
    }

    /// Points at the element that is open.
    pub(super) fn current(&mut self) -> &mut Self {
        self.pointer = self.open.last().copied().unwrap_or(0);
        self
    }

    /// Points at its last child, which it must have.
    pub fn last_child(&mut self) -> &mut Self {
        self.pointer = self.nodes.get(self.pointer).map_or(0, |node| node.last_child);
        self
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Node)) -> &mut Self {
        self.nodes.get_mut(self.pointer).map(edit);
        self
    }

    fn write(&mut self, text: &str) -> Range<usize> {
        self.text.push_str(text);
        self.text.len() - text.len()..self.text.len()
    }

    /// Sets an attribute, which it must not have already.
    pub fn attr(&mut self, name: &'static str, value: &str) -> &mut Self {
        if let Some(node) = self.nodes.get_mut(self.pointer) {
            let next = node.attribute.replace(self.attributes.len());
            let value = self.write(value);
            self.attributes.push(Attribute { name, value, next });
        }
        self
    }

    /// Sets an attribute such as `disabled`, if `on`.
    pub fn flag(&mut self, name: &'static str, on: bool) -> &mut Self {
        if on { self.attr(name, "true") } else { self }
    }

    /// Makes it a different element whenever `name` changes, so that its scroll or animation starts
    /// afresh.
    pub fn named(&mut self, name: &str) -> &mut Self {
        self.keyed(super::hash(0, name))
    }

    pub(super) fn keyed(&mut self, key: u32) -> &mut Self {
        self.edit(|node| node.key = key)
    }

    /// Makes it the control that events with `key` come from.
    pub(super) fn control(&mut self, key: u32) -> &mut Self {
        self.edit(|node| (node.key, node.control) = (key, true))
    }

    pub(super) fn value(&mut self, value: &str) -> &mut Self {
        if !self.nodes.is_empty() {
            self.nodes[self.pointer].value = Some(self.write(value));
        }
        self
    }

    pub(super) fn checked(&mut self, checked: bool) -> &mut Self {
        self.edit(|node| node.checked = Some(checked))
    }

    pub(super) fn kept(&mut self) -> &mut Self {
        self.edit(|node| node.kept = true)
    }

    pub(super) fn node(&self, place: usize) -> &Node {
        &self.nodes[place]
    }

    /// The places of the children of the node at `place`.
    pub(super) fn children(&self, place: usize) -> impl Iterator<Item = usize> + Clone {
        let (mut next, end) = (place + 1, self.nodes[place].end);
        std::iter::from_fn(move || {
            let child = (next < end).then_some(next)?;
            next = self.nodes[child].end;
            Some(child)
        })
    }

    pub(super) fn attributes(&self, node: &Node) -> impl Iterator<Item = (&'static str, &str)> {
        let mut next = node.attribute;
        std::iter::from_fn(move || {
            let attribute = &self.attributes[next?];
            next = attribute.next;
            Some((attribute.name, &self.text[attribute.value.clone()]))
        })
    }

    pub(super) fn value_of(&self, node: &Node) -> Option<&str> {
        node.value.clone().map(|value| &self.text[value])
    }
}

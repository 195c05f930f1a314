//! The rules reference: topics in our own words, with rows drawn from the tables that price spells.

use super::{HouseRules, Origin, Ruling};
use crate::dice::typed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    pub title: &'static str,
    pub text: &'static str,
    pub origin: Origin,
    pub rows: Vec<TopicRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopicRow {
    pub name: String,
    pub value: String,
}

impl Topic {
    pub fn new(title: &'static str, text: &'static str) -> Self {
        Self { title, text, origin: Origin::BOOK, rows: Vec::new() }
    }

    pub fn origin(mut self, origin: Origin) -> Self {
        self.origin = origin;
        self
    }

    pub fn row(&mut self, name: &str, value: &str) {
        self.rows.push(TopicRow { name: name.into(), value: value.into() });
    }

    /// Adds a row that gives the group's setting for `ruling`.
    pub fn setting(&mut self, ruling: &Ruling, rules: &HouseRules) {
        self.row(ruling.name, &ruling.written(&rules.setting(ruling)));
    }

    /// Adds a row for each of `names`, with the value that `value` gives for its position.
    pub fn rows(mut self, names: &[&str], value: &dyn Fn(usize) -> String) -> Self {
        for (index, name) in names.iter().enumerate() {
            self.row(name, &value(index));
        }
        self
    }

    /// Whether every word of `search` is somewhere in the topic.
    pub fn matches(&self, search: &str) -> bool {
        let mut all = format!("{} {}", self.title, self.text);
        for TopicRow { name, value } in &self.rows {
            all = format!("{all} {name} {value}");
        }
        let all = typed::folded(&all);
        typed::folded(search).split(' ').all(|word| all.contains(word))
    }
}

//! The record of one action. It holds words and faces, so nothing that changes later can reprice
//! it.

use serde::{Deserialize, Serialize};

crate::choices! {
    /// How an action turned out. The names are the page's style classes.
    pub enum Tone {
        /// Also for a roll whose verdict is the GM's to give.
        Plain = "plain",
        Good = "good",
        Bad = "bad",
        Dire = "dire",
    }
}

/// The dice of one size that were rolled for one purpose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roll {
    pub purpose: String,
    pub sides: u32,
    pub faces: Vec<u32>,
}

impl Roll {
    pub(super) fn is_for(&self, purpose: &str, sides: u32) -> bool {
        self.purpose == purpose && self.sides == sides
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// Real time, in seconds since 1970.
    pub at: i64,
    /// What was done: "Fire bolt".
    pub title: String,
    /// The figure that the player calls out.
    pub total: Option<i32>,
    /// What that means: "Success".
    pub verdict: String,
    pub tone: Tone,
    /// What happened, a short sentence each.
    pub events: Vec<String>,
    /// The ledgers as they stood, a line each.
    pub working: Vec<String>,
    pub rolls: Vec<Roll>,
}

impl Entry {
    /// Stands in for an entry that cannot be read.
    pub fn damaged() -> Self {
        Self { title: "A damaged entry".into(), ..Self::default() }
    }

    /// The entry as plain text, for chat or a file.
    pub fn written(&self) -> String {
        let mut verdict = self.total.map(super::words::number).unwrap_or_default();
        super::words::append(&mut verdict, ", ", &self.verdict);
        let mut text = self.title.clone();
        super::words::append(&mut text, ": ", &verdict);
        for roll in &self.rolls {
            let faces: Vec<String> = roll.faces.iter().map(u32::to_string).collect();
            text = format!("{text}\n{} (d{}): {}", roll.purpose, roll.sides, faces.join(" "));
        }
        for line in self.events.iter().chain(&self.working) {
            text = format!("{text}\n{line}");
        }
        super::words::for_chat(&text)
    }
}

//! The record of one action. It holds words and faces, so nothing that changes later can reprice
//! it.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Hit, Id, LogPages, words};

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

crate::choices! {
    /// What part an event plays in a result. The names are the page's style classes.
    pub enum Role {
        Detail = "detail",
        /// What the spell did, which joins the headline: "11 damage".
        Effect = "effect",
        /// What was paid: "Mana 60 → 35".
        Price = "price",
        /// A fumble, leak, backlash or backfire, and what it does.
        Mishap = "mishap",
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
    /// "Damage (d6): 4 2 5".
    fn written(&self) -> String {
        let faces: Vec<String> = self.faces.iter().map(u32::to_string).collect();
        format!("{} (d{}): {}", self.purpose, self.sides, faces.join(" "))
    }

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
    /// How it turned out, for someone who does not know the game: "It works".
    #[serde(default)]
    pub outcome: String,
    /// What the total had to be: "96 or more".
    #[serde(default)]
    pub needed: String,
    /// The role of each of `events`. Any that are left out are details.
    #[serde(default)]
    pub roles: Vec<Role>,
    /// The seconds that passed, if all that was done was to wait.
    #[serde(default)]
    pub waited: i64,
    /// What it did to people, for their cards on the Party page.
    #[serde(default)]
    pub hits: Vec<Hit>,
    /// The spell that it cast or began, if any.
    #[serde(default)]
    pub spell: Option<Id>,
}

impl LogPages<Entry> {
    /// Newest first.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        static DAMAGED: LazyLock<Entry> = LazyLock::new(Entry::damaged);
        self.iter().map(|entry| entry.unwrap_or(&DAMAGED))
    }
}

impl Entry {
    pub fn events_as(&self, role: Role) -> impl Iterator<Item = &str> {
        let roles = self.roles.iter().copied().chain(std::iter::repeat(Role::Detail));
        self.events
            .iter()
            .zip(roles)
            .filter(move |(_, own)| *own == role)
            .map(|(event, _)| &**event)
    }

    /// What a result leads with: "It works: 11 damage".
    pub fn headline(&self) -> String {
        let mut headline =
            words::name_or(&self.outcome, words::name_or(&self.verdict, &self.title)).to_string();
        let effects: Vec<&str> = self.events_as(Role::Effect).collect();
        words::append(&mut headline, ": ", &effects.join(", "));
        headline
    }

    /// Whether time passed and nothing happened.
    pub fn is_idle(&self) -> bool {
        self.waited > 0 && self.events.is_empty() && self.rolls.is_empty()
    }

    /// Stands in for an entry that cannot be read.
    pub fn damaged() -> Self {
        Self { title: "A damaged entry".into(), ..Self::default() }
    }

    /// Who did what, the outcome and the roll, in one line for [`words::for_chat`].
    pub fn line(&self, who: &str) -> String {
        let mut action = who.to_string();
        words::append(&mut action, ": ", &self.title);
        let mut sentences = vec![action];
        sentences.extend(Some(self.headline()).filter(|headline| *headline != self.title));
        if let Some(total) = self.total {
            let mut roll = format!("Rolled {}", words::number(total));
            words::append(&mut roll, " and needed ", &self.needed);
            sentences.push(roll);
        }
        sentences.extend(self.rolls.iter().map(Roll::written));
        sentences.extend(self.events_as(Role::Mishap).map(String::from));
        words::one_line(&sentences)
    }

    /// The entry as plain text, for chat or a file.
    pub fn written(&self) -> String {
        let mut verdict = self.total.map(words::number).unwrap_or_default();
        words::append(&mut verdict, ", ", &self.verdict);
        let mut text = self.title.clone();
        words::append(&mut text, ": ", &verdict);
        for roll in &self.rolls {
            text = format!("{text}\n{}", roll.written());
        }
        for line in self.events.iter().chain(&self.working) {
            text = format!("{text}\n{line}");
        }
        words::for_chat(&text)
    }
}

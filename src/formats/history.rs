//! Where a copy of a record came from, so that two copies can be compared without trusting clocks.
//!
//! Each run of changes that one tab makes to a record is a branch with a random id. A copy descends
//! from another if it has all of that one's last branch.

use serde::{Deserialize, Serialize};

use crate::play::Id;

/// The branches that a record remembers.
const MOST_BRANCHES: usize = 100;
/// The branches that a link carries. Each takes about 13 characters.
const LINKED_BRANCHES: usize = 30;

/// A run of changes made in one tab, with none from elsewhere between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    pub id: Id,
    pub changes: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct History {
    /// Oldest first.
    branches: Vec<Branch>,
    /// How often the Party clock has moved the caster since the last other change. Those moves are
    /// the GM's bookkeeping: they never make a player's own later play look like a conflict.
    clock_moves: u32,
}

/// When a record was saved, and what it descends from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stamp {
    /// Milliseconds since 1970. It is shown and sorted by, and decides nothing.
    pub saved: i64,
    pub history: History,
}

impl History {
    /// The last branch, as far as this copy has it.
    pub fn tip(&self) -> Option<Branch> {
        self.branches.last().copied()
    }

    /// Counts a change on the last branch if that is `ours`, and otherwise on a `new` one.
    ///
    /// `ours` is the tip that the caller last wrote. If the copy has since been replaced or put
    /// back, its tip differs, so no two states ever share one.
    pub fn advance(&mut self, ours: Option<Branch>, new: Id) {
        match self.branches.last_mut().filter(|tip| Some(**tip) == ours) {
            Some(tip) => tip.changes = tip.changes.saturating_add(1),
            None => self.branches.push(Branch { id: new, changes: 1 }),
        }
        self.clock_moves = 0;
        self.keep_last(MOST_BRANCHES);
    }

    pub fn count_clock_move(&mut self) {
        self.clock_moves = self.clock_moves.saturating_add(1);
    }

    /// Whether this copy is `other` with more changes.
    pub fn descends_from(&self, other: &Self) -> bool {
        let Some(tip) = other.tip() else { return false };
        if self.tip() == Some(tip) {
            return self.clock_moves > other.clock_moves;
        }
        self.branches.iter().any(|branch| branch.id == tip.id && branch.changes >= tip.changes)
    }

    /// How far along this history `other` was still with it, if ever. Greater is further.
    pub fn shared_with(&self, other: &Self) -> Option<(usize, u32)> {
        self.branches.iter().enumerate().rev().find_map(|(place, ours)| {
            let theirs = other.branches.iter().find(|theirs| theirs.id == ours.id)?;
            Some((place, ours.changes.min(theirs.changes)))
        })
    }

    fn keep_last(&mut self, branches: usize) {
        self.branches.drain(..self.branches.len().saturating_sub(branches));
    }
}

impl Stamp {
    /// The part that a link has room for.
    pub(super) fn for_link(&self) -> Self {
        self.with_last(LINKED_BRANCHES)
    }

    pub(super) fn with_last(&self, branches: usize) -> Self {
        let mut stamp = self.clone();
        stamp.history.keep_last(branches);
        stamp
    }
}

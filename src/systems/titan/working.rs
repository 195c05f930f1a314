//! A running total, kept with its lines for a player to read or without them for a search.

use std::fmt::Display;

use super::Said;
use crate::play::{Adjustment, GmCalls, Ledger, Line, Operation, Origin};

/// A running total, which may or may not remember its lines.
pub(super) trait Working {
    fn total(&self) -> i32;

    fn apply(&mut self, label: impl Display, operation: Operation, origin: Origin);

    /// Adds `sum`, which is what the words that are `meant` come to.
    fn words(&mut self, sum: i32, meant: fn(&Said<'_>) -> bool);

    /// Gives the GM the last word.
    fn settle(&mut self);

    fn add_any(&mut self, label: impl Display, amount: i32, origin: Origin) {
        if amount != 0 {
            self.apply(label, Operation::Add(amount), origin);
        }
    }

    /// Applies a floor or cap, which gets a line only if it changes the total.
    fn limit(&mut self, label: &str, limit: Operation, origin: Origin) {
        if limit.apply(self.total()) != self.total() {
            self.apply(label, limit, origin);
        }
    }

    fn lines(&mut self, lines: &[Line]) {
        for line in lines {
            self.apply(&line.label, line.operation, line.origin);
        }
    }
}

/// The working in full, with a line for each word that is `said`.
pub(super) struct Written<'a> {
    pub ledger: Ledger,
    pub said: &'a [Said<'a>],
    pub gm: &'a GmCalls,
}

impl Working for Written<'_> {
    fn total(&self) -> i32 {
        self.ledger.total()
    }

    fn apply(&mut self, label: impl Display, operation: Operation, origin: Origin) {
        self.ledger.apply(&label.to_string(), operation).origin(origin);
    }

    fn words(&mut self, sum: i32, meant: fn(&Said<'_>) -> bool) {
        let expected = self.total().saturating_add(sum);
        for word in self.said.iter().filter(|word| meant(word)) {
            self.ledger.add(word.name, -word.energy).origin(word.origin);
        }
        debug_assert_eq!(self.total(), expected);
    }

    fn settle(&mut self) {
        self.ledger.settle(self.gm);
    }
}

/// The total alone.
pub(super) struct Bare<'a> {
    pub total: i32,
    pub adjustment: &'a Adjustment,
}

impl Working for Bare<'_> {
    fn total(&self) -> i32 {
        self.total
    }

    fn apply(&mut self, _: impl Display, operation: Operation, _: Origin) {
        self.total = operation.apply(self.total);
    }

    fn words(&mut self, sum: i32, _: fn(&Said<'_>) -> bool) {
        self.total = self.total.saturating_add(sum);
    }

    fn settle(&mut self) {
        self.total = self.adjustment.apply(self.total);
    }
}

//! The working behind a number. The rules compute; the page only displays.

use super::{Choice, GmCalls, Origin, Source, words};

/// A system's list of its ledgers. Their names are stored with a GM's adjustments.
pub trait LedgerKind: Choice {}

/// Any system's [`LedgerKind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LedgerId(&'static str);

impl LedgerId {
    pub fn as_str(self) -> &'static str {
        self.0
    }
}

impl<K: LedgerKind> From<K> for LedgerId {
    fn from(kind: K) -> Self {
        Self(kind.name())
    }
}

/// What one line does to the running total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Add(i32),
    Times(i32),
    DivideDown(i32),
    DivideUp(i32),
    AtLeast(i32),
    AtMost(i32),
    Replace(i32),
}

impl Operation {
    pub fn apply(self, total: i32) -> i32 {
        match self {
            Self::Add(amount) => total.saturating_add(amount),
            Self::Times(factor) => total.saturating_mul(factor),
            Self::DivideDown(divisor) => total.div_euclid(divisor.max(1)),
            Self::DivideUp(divisor) => -total.saturating_neg().div_euclid(divisor.max(1)),
            Self::AtLeast(floor) => total.max(floor),
            Self::AtMost(cap) => total.min(cap),
            Self::Replace(amount) => amount,
        }
    }

    /// The line's figure as shown: "+3", "×2", "at least 5". A ledger's first figure has no plus
    /// sign.
    pub fn written(self, first: bool) -> String {
        let (before, amount) = match self {
            Self::Add(amount) => (if first || amount < 0 { "" } else { "+" }, amount),
            Self::Times(factor) => ("×", factor),
            Self::DivideDown(divisor) | Self::DivideUp(divisor) => ("÷", divisor),
            Self::AtLeast(floor) => ("at least ", floor),
            Self::AtMost(cap) => ("at most ", cap),
            Self::Replace(amount) => ("= ", amount),
        };
        format!("{before}{}", words::number(amount))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub label: String,
    pub operation: Operation,
    pub origin: Origin,
}

impl Line {
    /// Marks a line that is not straight from the book.
    pub fn origin(&mut self, origin: Origin) {
        self.origin = origin;
    }
}

/// A total and the lines that make it, applied in order.
///
/// ```
/// # use spellwright::play::{Ledger, LedgerKind, Origin};
/// spellwright::choices! { enum Total { Cost = "Cost" } }
/// impl LedgerKind for Total {}
///
/// let mut cost = Ledger::new(Total::Cost, "Mana");
/// cost.add("Fire", 3);
/// cost.times("Creation", 4);
/// cost.add("3d6", 3).origin(Origin::inferred("The table's heading"));
/// assert_eq!(cost.total(), 15);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger {
    pub name: &'static str,
    pub unit: &'static str,
    lines: Vec<Line>,
    total: i32,
    adjustable: bool,
}

impl Ledger {
    pub fn new(id: impl Into<LedgerId>, unit: &'static str) -> Self {
        Self { name: id.into().0, unit, lines: Vec::new(), total: 0, adjustable: false }
    }

    pub fn id(&self) -> LedgerId {
        LedgerId(self.name)
    }

    pub fn total(&self) -> i32 {
        self.total
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// Whether [`Ledger::settle`] was called, so that the page offers the GM this total.
    pub fn adjustable(&self) -> bool {
        self.adjustable
    }

    pub fn apply(&mut self, label: &str, operation: Operation) -> &mut Line {
        self.total = operation.apply(self.total);
        let last = self.lines.len();
        self.lines.push(Line { label: label.into(), operation, origin: Origin::BOOK });
        &mut self.lines[last]
    }

    pub fn add(&mut self, label: &str, amount: i32) -> &mut Line {
        self.apply(label, Operation::Add(amount))
    }

    /// Adds a line unless `amount` is 0.
    pub fn add_any(&mut self, label: &str, amount: i32, origin: Origin) {
        if amount != 0 {
            self.add(label, amount).origin(origin);
        }
    }

    pub fn times(&mut self, label: &str, factor: i32) -> &mut Line {
        self.apply(label, Operation::Times(factor))
    }

    /// Applies a floor or cap, which gets a line only if it changes the total.
    pub fn limit(&mut self, label: &str, limit: Operation, origin: Origin) {
        if limit.apply(self.total) != self.total {
            self.apply(label, limit).origin(origin);
        }
    }

    /// Gives the GM the last word on this total.
    pub fn settle(&mut self, gm: &GmCalls) {
        self.adjustable = true;
        let adjustment = gm.adjustment(self.id());
        if let Some(total) = adjustment.replace {
            self.apply("GM's own total", Operation::Replace(total.get())).origin(Origin::GM);
        }
        self.add_any("GM's adjustment", adjustment.add.get(), Origin::GM);
    }

    /// "25 Mana".
    pub fn written_total(&self) -> String {
        let mut total = words::number(self.total);
        words::append(&mut total, " ", self.unit);
        total
    }

    /// Each line, with its figure as it is shown.
    pub fn written_lines(&self) -> impl Iterator<Item = (&Line, String)> {
        let lines = self.lines.iter().enumerate();
        lines.map(|(index, line)| (line, line.operation.written(index == 0)))
    }

    /// The whole working on one line, for the log.
    pub fn written(&self) -> String {
        let lines = self.written_lines().map(|(line, amount)| match line.origin.source {
            Source::Book => format!("{} {amount}", line.label),
            source => format!("{} {amount} ({})", line.label, source.name()),
        });
        let working = words::joined(lines, "; ");
        format!("{} {}: {working}", self.name, words::number(self.total))
    }
}

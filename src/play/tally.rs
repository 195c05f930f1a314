//! What a sheet costs to build, against the budget that the GM sets, and what is illegal about it.

use super::{Cell, Choice, Column, HouseRules, Ledger, Origin, Ruling, Strength};

/// One named figure of a caster: "Magery" and "2".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stat {
    pub name: String,
    pub value: String,
}

impl Stat {
    pub fn new(name: &str, value: impl Into<String>) -> Self {
        Self { name: name.into(), value: value.into() }
    }

    pub fn number(name: &str, value: i32) -> Self {
        Self::new(name, super::words::number(value))
    }
}

/// What has been spent of one kind of points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spending {
    pub ledger: Ledger,
    /// What a new caster of each [`Strength`] may spend. `None` is no limit.
    pub budgets: [Option<i32>; 3],
    /// Where the budgets come from.
    pub origin: Origin,
}

/// A sheet's costs and faults. Going over budget is found by the shared code, so it is no fault.
///
/// A budget is a [`Ruling`] with `prices: false`: a table with a row for each [`Strength`], in
/// order, and after [`Tally::STRENGTH`] a column for each kind of points.
///
/// ```
/// # use spellwright::play::{Cell, Column, Form, Ruling, Source, Tally};
/// pub static BUDGET: Ruling = Ruling {
///     key: "budget",
///     name: "Points for a new caster",
///     reason: "The book gives no budget.",
///     source: Source::House,
///     prices: false,
///     form: Form::Table {
///         columns: &[Tally::STRENGTH, Column::new("Points", Cell::NumberOrBlank(0, 9999))],
///         rows: "Novice | 50\nSeasoned | 100\nMaster | 200",
///         grows: false,
///     },
/// };
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The same kinds in the same order, whatever the sheet. Empty if the book prices nothing.
    pub spending: Vec<Spending>,
    /// What the rules forbid, and why, a sentence each.
    pub faults: Vec<String>,
    /// What is allowed but worth knowing, a sentence each.
    pub remarks: Vec<String>,
}

impl Tally {
    /// The first column of a table of budgets.
    pub const STRENGTH: Column = Column::new("Strength", Cell::Label);

    /// Counts `ledger` against that `column`, from 1, of the table `budget`.
    pub fn spend(&mut self, ledger: Ledger, budget: &Ruling, column: usize, rules: &HouseRules) {
        let rows = rules.rows(budget);
        let budgets = [0, 1, 2].map(|row| rows.get(row).and_then(|row| row.number_if_any(column)));
        self.spending.push(Spending { ledger, budgets, origin: rules.origin(budget) });
    }

    pub fn illegal(&mut self, reason: impl Into<String>) {
        self.faults.push(reason.into());
    }

    pub fn remark(&mut self, remark: impl Into<String>) {
        self.remarks.push(remark.into());
    }

    /// Whether the sheet has no fault, and is within the budgets of a new caster of that strength.
    pub fn is_legal_at(&self, strength: Strength) -> bool {
        let is_within = |spending: &Spending| {
            spending.budgets[strength.index()].is_none_or(|most| spending.ledger.total() <= most)
        };
        self.faults.is_empty() && self.spending.iter().all(is_within)
    }
}

//! What a sheet costs to build, against the budget that the GM sets, and what is illegal about it.

use super::{
    Cell, Choice, Column, HouseRules, Int, Ledger, Origin, Profile, Ruling, Strength, words,
};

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
        Self::new(name, words::number(value))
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

/// One kind of points, for one caster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub ledger: Ledger,
    /// Their strength's budget and all that they have earned since. `None` is no limit.
    pub budget: Option<i32>,
    pub origin: Origin,
}

impl Account {
    /// "62 of 100", or with no budget "62".
    pub fn written(&self) -> String {
        let spent = words::number(self.ledger.total());
        match self.budget {
            Some(budget) => format!("{spent} of {}", words::number(budget)),
            None => spent,
        }
    }
}

/// A [`Tally`] held to one caster's budget.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub accounts: Vec<Account>,
    /// The tally's own, then one for each account that is overspent.
    pub faults: Vec<String>,
    pub remarks: Vec<String>,
}

impl Standing {
    /// All of it on one line: "Points 62 of 100 · Legal".
    pub fn summary(&self) -> String {
        let mut line = String::new();
        for account in &self.accounts {
            line = format!("{line}{} {} · ", account.ledger.name, account.written());
        }
        match self.faults.len() {
            0 => line + "Legal",
            count => format!("{line}Not legal: {}", words::count(count as i32, "fault")),
        }
    }
}

impl Tally {
    pub fn standing(self, profile: &Profile) -> Standing {
        let Self { spending, mut faults, remarks } = self;
        let mut accounts = Vec::new();
        for (index, Spending { ledger, budgets, origin }) in spending.into_iter().enumerate() {
            let start = profile.strength.and_then(|strength| budgets[strength.index()]);
            let budget = start.map(|start| start.saturating_add(profile.earned(index)));
            if let Some(budget) = budget.filter(|budget| ledger.total() > *budget) {
                let (name, spent) = (ledger.name, ledger.total());
                let over = spent.saturating_sub(budget);
                faults
                    .push(format!("{name}: {spent} spent is {over} over the budget of {budget}."));
            }
            accounts.push(Account { ledger, budget, origin });
        }
        Standing { accounts, faults, remarks }
    }
}

impl Profile {
    /// What has been earned in play of the kind of points at that position in the tally.
    pub fn earned(&self, kind: usize) -> i32 {
        self.earned.get(kind).map_or(0, |earned| earned.get())
    }

    pub fn set_earned(&mut self, kind: usize, amount: i32) {
        let mut all = self.earned.to_vec();
        all.resize(all.len().max(kind + 1), Int::default());
        all[kind].set(amount);
        while all.pop_if(|last| last.get() == 0).is_some() {}
        self.earned = all.into();
    }
}

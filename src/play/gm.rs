//! The GM's last word on a spell: problems overruled, and totals adjusted or replaced.

use serde::{Deserialize, Serialize};

use super::{Int, LedgerId, List, Name, ProblemKey, ProblemKind};

/// A change to one ledger's total.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Adjustment {
    /// The name of a [`LedgerId`], kept as text so that one which this build lacks is not lost.
    pub ledger: Name,
    pub replace: Option<Int<-99_999, 99_999>>,
    pub add: Int<-99_999, 99_999>,
}

impl Adjustment {
    /// What `total` becomes, for a search that has no time to write ledgers.
    pub fn apply(&self, total: i32) -> i32 {
        self.replace.map_or(total, Int::get).saturating_add(self.add.get())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GmCalls {
    overruled: List<Name, 100>,
    adjustments: List<Adjustment, 100>,
}

impl GmCalls {
    pub fn is_empty(&self) -> bool {
        self.overruled.is_empty() && self.adjustments.is_empty()
    }

    pub fn overrules(&self, problem: impl Into<ProblemKey>) -> bool {
        let problem = problem.into().as_str();
        self.overruled.iter().any(|key| &**key == problem)
    }

    pub fn overrule(&mut self, problem: impl Into<ProblemKey>, overruled: bool) {
        let problem = problem.into().as_str();
        self.overruled.retain(|key| &**key != problem);
        if overruled {
            // No system has as many kinds of problem or of ledger as these lists hold.
            _ = self.overruled.add(problem.into());
        }
    }

    /// Ends the overrules that last for one cast.
    pub fn end_passing<K: ProblemKind>(&mut self) {
        self.overruled.retain(|key| K::PASSING.iter().all(|kind| kind.name() != &**key));
    }

    /// The change to that ledger; one that changes nothing if the GM has made none.
    pub fn adjustment(&self, ledger: impl Into<LedgerId>) -> Adjustment {
        let ledger = ledger.into().as_str();
        let made = self.adjustments.iter().find(|adjustment| &*adjustment.ledger == ledger);
        made.cloned()
            .unwrap_or_else(|| Adjustment { ledger: ledger.into(), ..Adjustment::default() })
    }

    pub fn adjust(&mut self, adjustment: Adjustment) {
        self.adjustments.retain(|made| made.ledger != adjustment.ledger);
        if adjustment.replace.is_some() || adjustment.add.get() != 0 {
            _ = self.adjustments.add(adjustment);
        }
    }
}

//! A quote at a glance: how its Difficulty adds up, and which totals burn.

use super::group_dice::Odds;
use super::roll::BACKLASH_MARGIN;
use super::{Figures, Spell, Total};
use crate::play::{HouseRules, Int, Ledger, Quote, words};

/// The Step that a quoted spell is rolled at.
pub fn quoted_step(quote: &Quote) -> Option<i32> {
    quote.ledger(Total::Step).map(Ledger::total)
}

/// The Difficulty as a short sum, so that nobody wonders whether the GM's figure includes
/// Exhaustion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Estimate {
    /// The GM has replaced the whole total.
    Replaced { total: i32 },
    Sum {
        /// The GM's Difficulty, or else the itemised one.
        base: i32,
        exhaustion: i32,
        imbalance: i32,
        /// A near-miss rune, the GM's adjustment, and any floor or limit.
        other: i32,
        total: i32,
    },
}

impl Estimate {
    /// `total` is the Difficulty that these figures give the spell.
    pub fn new(figures: &Figures, spell: &Spell, total: i32, rules: &HouseRules) -> Self {
        if spell.gm.adjustment(Total::Difficulty).replace.is_some() {
            return Self::Replaced { total };
        }
        let design = &spell.design;
        let base = design.gm_difficulty.map_or_else(|| figures.itemised(design, rules), Int::get);
        let exhaustion = figures.exhaustion.get();
        let imbalance = figures.imbalance(rules);
        let other = (total - exhaustion - imbalance).saturating_sub(base);
        Self::Sum { base, exhaustion, imbalance, other, total }
    }

    /// "4 + 1 Exhaustion + 2 Imbalance = 7".
    pub fn written(self) -> String {
        match self {
            Self::Replaced { total } => format!("{total}, as the GM replaced it"),
            Self::Sum { base, exhaustion, imbalance, other, total } => {
                let term = |amount: i32, name| match amount {
                    0 => String::new(),
                    ..0 => format!(" − {} {name}", amount.unsigned_abs()),
                    _ => format!(" + {amount} {name}"),
                };
                let more = term(imbalance, "Imbalance") + &term(other, "other");
                format!("{} + {exhaustion} Exhaustion{more} = {total}", words::number(base))
            }
        }
    }
}

/// The highest total that brings Backlash, or `None` if the dice for `step` cannot fall so low and
/// only a critical failure burns.
pub fn backlash_up_to(step: i32, difficulty: i32, rules: &HouseRules) -> Option<i32> {
    let edge = difficulty - BACKLASH_MARGIN;
    let least = Odds::at(step, rules).and_then(|odds| odds.totals.least());
    least.is_none_or(|least| least <= edge).then_some(edge)
}

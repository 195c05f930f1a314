//! The few numbers of dice that are laid side by side to choose from, with the odds of each.

use std::ops::RangeInclusive;

use super::draw::{Drawing, MOST_DICE};
use super::{Caster, Source, Wager};
use crate::dice::Chance;
use crate::play::HouseRules;

/// The most that are offered at once.
const OFFERS: i32 = 6;

/// One number of dice, and the `G` to be gained by it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer<G> {
    pub dice: i32,
    pub gain: G,
    pub leak: Chance,
    /// Whether the source allows that many in one draw.
    pub allowed: bool,
}

/// Numbers of dice that end a little past `around`, or at the `limit`.
fn near(around: i32, fewest: i32, limit: Option<i32>) -> RangeInclusive<i32> {
    let last = limit.unwrap_or(MOST_DICE).min(around + 2).clamp(OFFERS - 1, MOST_DICE);
    (last + 1 - OFFERS).max(fewest)..=last
}

/// Draws into a spell, each with the chance that the spell works.
pub fn for_spell(caster: &Caster, wager: &Wager<'_>, around: i32) -> Vec<Offer<Chance>> {
    let limit = wager.figures.casting.source.limit(caster);
    let offer = |dice| {
        let odds = wager.odds(wager.committed(), dice);
        let allowed = limit.is_none_or(|limit| dice <= limit);
        Offer { dice, gain: odds.works, leak: odds.leak, allowed }
    };
    near(around, 0, limit).map(offer).collect()
}

/// Draws into a counter, which has no dice chosen beforehand: around one more than the mana that
/// the pool leaves it short.
pub fn for_counter(caster: &Caster, wager: &Wager<'_>) -> Vec<Offer<Chance>> {
    for_spell(caster, wager, wager.cost - wager.committed() + 1)
}

/// Draws to the pool, each with the mana to expect. A leak counts as none.
pub fn for_pool(
    caster: &Caster,
    source: Source,
    around: i32,
    rules: &HouseRules,
) -> Vec<Offer<f64>> {
    let drawing = Drawing::of(caster, source);
    let limit = source.limit(caster);
    let offer = |dice| {
        let yields = drawing.yields(dice, rules);
        let allowed = limit.is_none_or(|limit| dice <= limit);
        Offer { dice, gain: yields.mean(), leak: yields.leak, allowed }
    };
    near(around, 1, limit).map(offer).collect()
}

//! Material components: their laws, their limits and the Mana that they save.

use super::{Component, Design};
use crate::choices;
use crate::play::Choice;

/// The most that components can save.
pub const MOST_DISCOUNT: i32 = 50;
/// Components cannot take a cost under this.
pub const LEAST_COST: i32 = 5;

#[derive(Clone, Copy, Debug)]
pub struct RarityRow {
    /// What one saves in a spell, or gives to a ritual.
    pub mana: i32,
    /// How many a spell may use.
    pub most: i32,
}

choices! {
    pub enum Rarity: row -> RarityRow {
        Common = "Common" => RarityRow { mana: 5, most: 3 },
        Rare = "Rare" => RarityRow { mana: 10, most: 2 },
        Exotic = "Exotic" => RarityRow { mana: 25, most: 1 },
    }
}

impl Rarity {
    pub fn mana(self) -> i32 {
        self.row().mana
    }

    pub fn most(self) -> i32 {
        self.row().most
    }
}

choices! {
    /// What links a component to the spell's target or result.
    pub enum Law: meaning -> &'static str {
        Sympathy = "Sympathy" => "It resembles the result.",
        Contagion = "Contagion" => "It was once part of the target.",
        Association = "Association" => "It shares a quality with the target or result.",
        Opposition = "Opposition" => "It is the target’s opposite, and the spell does harm.",
        Combination = "Combination" => "It came from something of the target’s kind.",
        Unlinked = "No link" => "It saves nothing, and is not used up.",
    }
}

/// The components that have an arcane connection. Only these save Mana, count against the limits
/// and are spent.
pub fn linked(design: &Design) -> impl Iterator<Item = &Component> {
    design.components.iter().filter(|component| component.counts_in(design))
}

pub fn count(design: &Design, rarity: Rarity) -> i32 {
    linked(design).filter(|component| component.rarity == rarity).count() as i32
}

/// Whether there are at most three, and no more of any rarity than is allowed.
pub fn within_limits(design: &Design) -> bool {
    linked(design).count() <= 3
        && Rarity::ALL.iter().all(|&rarity| count(design, rarity) <= rarity.most())
}

/// A pair of rare components is worth this much more than the two apart.
pub fn rare_pair_bonus(design: &Design) -> i32 {
    if count(design, Rarity::Rare) >= 2 { 5 } else { 0 }
}

/// What the components are worth, before the cap and the floor. This sum gives every row of the
/// book's table.
pub fn worth(design: &Design) -> i32 {
    linked(design).map(|component| component.rarity.mana()).sum::<i32>() + rare_pair_bonus(design)
}

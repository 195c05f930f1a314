//! Whom a spell is aimed at from the Party page, and what it then does to them.

use serde::{Deserialize, Serialize};

use super::{Lasting, Name, System};

/// Someone on the Party page, as the caster's own system sees them.
#[derive(Clone, Debug)]
pub struct Target<S: System> {
    pub name: Name,
    /// Whether the caster is aiming at themself.
    pub is_caster: bool,
    /// Whether they are on the caster's side, and so take a helpful spell willingly.
    pub is_ally: bool,
    /// What the GM has typed on their card, in the terms of the caster's game. It takes the place
    /// of the figure on their sheet.
    pub resistance: Option<i32>,
    /// Their Dodge or Evasion, likewise.
    pub dodge: Option<i32>,
    /// The damage on their card.
    pub damage: i32,
    /// Set if they are a caster in the same system.
    pub caster: Option<S::Caster>,
}

/// A lasting spell on a [`Target`]'s card, whose caster plays the same system.
#[derive(Clone, Debug)]
pub struct SpellOn<S: System> {
    /// The target's position among those given to [`System::aim`].
    pub target: usize,
    pub spell: Lasting,
    pub by: S::Caster,
}

/// Whom part of an action lands on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Whom {
    /// Everyone whom the caster is aiming at.
    Targets,
    /// The one at that position among those given to [`System::aim`].
    Target(u32),
    Caster,
    /// Whoever is under that lasting spell of the caster's, as when it burns on each round.
    Under(Lasting),
    /// Whoever has that name on the page, for what is settled after the caster may have aimed
    /// elsewhere.
    Named(Name),
    /// As [`Whom::Under`], but not anyone who is under a later spell of that name from another
    /// caster.
    LastUnder(Lasting),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Impact {
    Damage(i32),
    Healing(i32),
    /// They are under that lasting spell, for as long as the caster's [`Watch`](super::Watch)
    /// lists one with its name and end.
    Lasting(Lasting),
}

/// What an action did to someone, once any resistance was settled. It goes on their card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hit {
    pub whom: Whom,
    pub impact: Impact,
}

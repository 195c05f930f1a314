//! What the builder's shared controls do in Conquest.

use super::{Action, Caster, Casting, Spell};
use crate::play::HouseRules;

/// What the Cast button does. Conquest has no prompt of its own, so there is always an action.
pub fn cast(_: &Caster, spell: &Spell, casting: &mut Casting, _: &HouseRules) -> Option<Action> {
    Some(Action::cast(spell, casting))
}

/// Clears all that was meant for the last spell and its target. The party stays, and so does the
/// wanted chance.
pub fn opened(casting: &mut Casting) {
    let old = std::mem::take(casting);
    casting.ritual.helpers = old.ritual.helpers;
    casting.wanted_chance = old.wanted_chance;
}

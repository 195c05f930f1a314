//! What the builder's buttons do to a casting.

use super::{Action, Caster, Casting, Spell};
use crate::play::HouseRules;

/// The action for the Cast button. A Titan spell never needs a prompt first.
pub fn cast(
    _caster: &Caster,
    spell: &Spell,
    casting: &mut Casting,
    _rules: &HouseRules,
) -> Option<Action> {
    Some(Action::cast(spell, casting))
}

/// Each overdraft is a choice of its own, so a cast uses it up.
pub fn played(action: &Action, casting: &mut Casting) {
    if matches!(action, Action::Cast { .. }) {
        casting.overdraw = false;
    }
}

/// Clears what was meant for the last spell alone, and keeps the caster's habits and plight.
pub fn opened(casting: &mut Casting) {
    let Casting { modifier, no_runes, subtle, quiet, risk, .. } = *casting;
    *casting = Casting { modifier, no_runes, subtle, quiet, risk, ..Casting::default() };
}

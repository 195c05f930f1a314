//! What the builder's shared controls do in RIP.

use super::{Action, Caster, Casting, Spell};
use crate::play::HouseRules;

/// What the Cast button does. The thumb is already on it, so for the spell that has its mana it
/// takes the second step too.
pub fn cast(
    caster: &Caster,
    spell: &Spell,
    casting: &mut Casting,
    _rules: &HouseRules,
) -> Option<Action> {
    Some(match caster.weaving.as_ref().map(|weaving| weaving.as_built(spell, casting)) {
        Some(weaving) if weaving.spell == *spell => Action::Test(weaving.terms()),
        _ => Action::cast(spell, casting),
    })
}

/// Clears whatever was meant for the last spell alone, as another is opened.
pub fn opened(casting: &mut Casting) {
    *casting = casting.afresh();
}

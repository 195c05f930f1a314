//! What the builder's shared controls do in Ley line runes.

use super::{Action, Awaited, Caster, Casting, Spell, Terms};
use crate::play::HouseRules;

/// What the Cast button does: `None` if it only asks for the player's own total.
pub fn cast(
    caster: &Caster,
    spell: &Spell,
    casting: &mut Casting,
    rules: &HouseRules,
) -> Option<Action> {
    Awaited::Cast.begin(caster, spell, casting, rules)
}

/// Clears all that was meant for the last spell. The pace stays, and so does the way of rolling.
pub fn opened(casting: &mut Casting) {
    casting.terms = Terms { one_round: casting.terms.one_round, ..Terms::default() };
    cancel_prompt(casting);
}

/// Whether a roll waits for its total.
pub fn is_prompting(casting: &Casting) -> bool {
    casting.awaiting.is_some()
}

pub fn cancel_prompt(casting: &mut Casting) {
    casting.awaiting = None;
}

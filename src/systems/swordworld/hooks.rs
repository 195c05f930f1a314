//! What the shared controls and pages do in Sword World.

use super::list::{self, Listed};
use super::{Action, Caster, Casting, Spell};
use crate::play::HouseRules;

/// What the Cast button does.
pub fn cast(
    _caster: &Caster,
    spell: &Spell,
    casting: &mut Casting,
    _rules: &HouseRules,
) -> Option<Action> {
    Some(Action::cast(spell, casting))
}

/// What follows once `action` has been played to its end. A cast puts the stone away, or the next
/// would spend another of the same size unasked.
pub fn played(action: &Action, casting: &mut Casting) {
    if let Action::Cast { .. } = action {
        casting.choose_stone(0);
    }
}

/// Clears whatever was meant for the last card alone, as another is opened.
pub fn opened(casting: &mut Casting) {
    casting.reset();
}

/// Whether `spell` is just as the list gives it, so that nothing is lost in leaving it unsaved.
pub fn is_stock(spell: &Spell, rules: &HouseRules) -> bool {
    let listed = list::find(rules, spell.design.card.class, &spell.name);
    spell.design.listed
        && spell.gm.is_empty()
        && listed.is_some_and(|listed| listed.spell().note == spell.note)
}

/// The spells that the caster's levels grant, by class and level.
pub fn granted(caster: &Caster, rules: &HouseRules) -> Vec<Spell> {
    list::hand(&caster.sheet, rules).iter().map(Listed::spell).collect()
}

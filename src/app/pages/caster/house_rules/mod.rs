//! The House rules page: which named set the caster plays by, and every ruling in it.

mod row;
mod ruling;
mod sets;
mod table;

use ruling::RulingCard;
use sets::RuleSets;
use spellwright::play::HouseRules;

use crate::app::prelude::*;
use crate::app::systems::Screens;

#[component]
pub fn HouseRulesPage() -> impl IntoView {
    let rulings = ActiveCaster::get().system.game().rulings;
    view! {
        <h1>"House rules"</h1>
        <Note text="Changes reprice the spells of every caster who plays by this set. The log \
        stays as it was." />
        <RuleSets />
        {Screens::get().house_rules.map(|more| more())}
        <div class="flow">
            {rulings.iter().map(|&ruling| view! { <RulingCard ruling /> }).collect_view()}
        </div>
    }
}

/// Saves a change to the caster's house rules, as one step for Undo.
fn edit_rules(active: ActiveCaster, label: &str, edit: impl FnOnce(&mut HouseRules)) {
    let mut rules = active.rules.get_untracked();
    edit(&mut rules);
    if active.rules.with_untracked(|before| *before != rules) {
        active.commands().set_rules(label, rules);
    }
}

//! Each system's own screens. The shared pages frame them.

mod conquest;
mod leyline;
mod rip;
mod swordworld;
mod titan;

use spellwright::play::{Adviser, HouseRules, Quote, Spell, Suggestion, System};

use super::desk::Desk;
use super::widgets::Ui;

/// What a system's screens work on.
///
/// Changes to `caster`, `spell` and `casting` are saved when the tap ends, and a change to `caster`
/// becomes a step that Undo reverses. Anything that rolls dice or belongs in the log goes through
/// `action`.
pub struct Table<'a, S: System> {
    pub caster: &'a mut S::Caster,
    /// The spell in the builder.
    pub spell: &'a mut Spell<S::Design>,
    pub casting: &'a mut S::Casting,
    pub rules: &'a HouseRules,
    pub desk: &'a mut Desk,
    /// Set this to play an action.
    pub action: Option<S::Action>,
    /// Set this to change the caster's house rules.
    pub new_rules: Option<HouseRules>,
    /// The spell that [`Table::open`] took out of the builder.
    pub(super) replaced: Option<Spell<S::Design>>,
}

impl<S: Screens> Table<'_, S> {
    /// Puts `spell` in the builder and goes there. If that replaces unsaved work, the user is
    /// offered it back.
    pub fn open(&mut self, spell: Spell<S::Design>) {
        self.replaced = Some(std::mem::replace(self.spell, spell));
        S::opened(self.casting);
    }

    pub fn adviser(&self) -> Adviser<'_, S> {
        Adviser { caster: self.caster, spell: self.spell, casting: self.casting, rules: self.rules }
    }

    pub fn follow(&mut self, suggestion: Suggestion<S>) {
        (*self.spell, *self.casting) = (suggestion.spell, suggestion.casting);
    }
}

pub trait Screens: System {
    /// An SVG path on a 24-unit square.
    const SIGIL: &'static str;

    /// The pools or dangers in the header of every page.
    fn gauges(ui: &mut Ui<'_>, table: &mut Table<'_, Self>);

    /// The builder's controls.
    fn build(ui: &mut Ui<'_>, table: &mut Table<'_, Self>, quote: &Quote);

    /// At most three better ways to cast, after the builder's problems.
    fn suggestions(ui: &mut Ui<'_>, table: &mut Table<'_, Self>, quote: &Quote);

    /// Trade-offs and odds as pictures, between the suggestions and the ledgers.
    fn charts(ui: &mut Ui<'_>, table: &mut Table<'_, Self>, quote: &Quote);

    /// Sets the action for the Cast button.
    fn cast(table: &mut Table<'_, Self>);

    /// What follows on the page once an action has been played to its end, and not refused or
    /// cancelled.
    fn played(_action: &Self::Action, _casting: &mut Self::Casting) {}

    /// Whether the system has asked for a roll by a prompt of its own.
    fn is_prompting(_casting: &Self::Casting) -> bool {
        false
    }

    fn cancel_prompt(_casting: &mut Self::Casting) {}

    /// Clears whatever in the casting was meant for the last spell alone, as another is opened.
    fn opened(casting: &mut Self::Casting);

    /// Whether `spell` is just as the game or the house rules give it, so that nothing is lost in
    /// leaving it unsaved.
    fn is_stock(_spell: &Spell<Self::Design>, _rules: &HouseRules) -> bool {
        false
    }

    /// The spells that the caster has without saving them, which are printed after the spellbook's.
    fn granted(_caster: &Self::Caster, _rules: &HouseRules) -> Vec<Spell<Self::Design>> {
        Vec::new()
    }

    /// Whatever awaits a choice, shown above the tabs on every page. Keep it short, and usually
    /// empty.
    fn underway(ui: &mut Ui<'_>, table: &mut Table<'_, Self>);

    /// Fields for the last action's modifiers, if it has any. Says whether one was changed, in
    /// which case the action is played again on the same faces.
    fn correct(ui: &mut Ui<'_>, action: &mut Self::Action) -> bool;

    /// The Scene page: pools, the clock, lasting spells and long work.
    fn scene(ui: &mut Ui<'_>, table: &mut Table<'_, Self>);

    /// The caster's sheet.
    fn sheet(ui: &mut Ui<'_>, table: &mut Table<'_, Self>);

    /// Anything more for the Spells page, after the spellbook.
    fn spells(_ui: &mut Ui<'_>, _table: &mut Table<'_, Self>) {}

    /// Anything more for the House rules page, before the rulings.
    fn house_rules(_ui: &mut Ui<'_>, _table: &mut Table<'_, Self>) {}
}

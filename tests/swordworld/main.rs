//! Sword World 2.0. Expected figures come from the rulebook's examples, the Power table and hand
//! arithmetic.
//!
//! Rows of the Power table, for dice of 3 to 12:
//! Power 0 is 0 0 0 1 2 2 3 3 4 4; Power 10 is 1 1 2 3 3 4 5 5 6 7; Power 20 is 1 2 3 4 5 6 7 8 9
//! 10.

mod advice;
mod belongings;
mod casting;
mod character_file;
mod choices;
mod conditions;
mod lasting;
mod learning;
mod list;
mod listing;
mod making;
mod odds;
mod published;
mod results;
mod spell_list;
mod starters;
#[path = "../support/mod.rs"]
mod support;
mod table;
mod targets;
mod wishes;

use spellwright::play::Entry;
use spellwright::systems::swordworld::tables::Class;
use spellwright::systems::swordworld::{self as game, Action, Card, SwordWorld};

type Table = support::Table<SwordWorld>;

/// The ready-made caster, a Sorcerer 3 and Priest 2 with an Intelligence bonus of 2, holding that
/// card.
fn holding(name: &str) -> Table {
    let mut table = Table::new();
    table.take(name);
    table
}

impl Table {
    fn take(&mut self, name: &str) {
        self.player.draft = game::list::all(&self.rules)
            .iter()
            .find(|listed| listed.name() == name)
            .unwrap()
            .spell();
        self.player.casting.reset();
    }

    /// The card, to be edited as in the builder.
    fn card(&mut self) -> &mut Card {
        self.player.draft.design.listed = false;
        &mut self.player.draft.design.card
    }

    fn level(&mut self, class: Class, level: i32) {
        self.caster().sheet.classes[class].level.set(level);
    }

    fn against(&mut self, resistance: i32) {
        self.player.casting.aim.resistance = Some(resistance.into());
    }

    fn action(&self) -> Action {
        Action::cast(&self.player.draft, &self.player.casting)
    }

    #[track_caller]
    fn cast(&mut self, faces: &[i32]) -> Entry {
        self.play(&self.action(), faces)
    }

    fn mp(&self) -> i32 {
        self.player.caster.mp.get()
    }

    fn working(&self) -> game::Working {
        game::Working::new(
            &self.player.caster,
            &self.player.draft,
            &self.player.casting,
            &self.rules,
        )
    }

    #[track_caller]
    fn assert_chance(&self, hits: i32, out_of: i32) {
        let chance = self.quote().chance.unwrap().get() * f64::from(out_of);
        assert!((chance - f64::from(hits)).abs() < 1e-9, "{chance} in {out_of}, not {hits}");
    }
}

/// Checks that the entry has exactly this `event`.
#[track_caller]
fn assert_event(entry: &Entry, event: &str) {
    assert!(entry.events.iter().any(|said| said == event), "no “{event}” in {:?}", entry.events);
}

//! RIP's rules. Expected figures are the book's, or worked by hand from it.

mod advice;
mod building;
mod casting;
mod choices;
mod counters;
mod drawing;
mod edits;
mod effects;
mod fight;
mod grimoire;
mod holding;
mod learning;
mod odds;
mod resisting;
mod results;
mod rituals;
#[path = "../support/mod.rs"]
mod support;

use spellwright::dice::Chance;
use spellwright::play::{Entry, Id, System};
use spellwright::systems::rip::tables::{Magic, Skill, SubElement};
use spellwright::systems::rip::{
    Action, Casting, Custom, Design, Figures, Part, Rip, Spell, Terms, Wager,
};

type Table = support::Table<Rip>;

/// The ready-made caster with an improvised spell of that base mana.
fn spell(parts: &[SubElement], cost: i32) -> Table {
    let mut table = Table::new();
    let parts = parts.iter().map(|&known| Part::Known(known)).collect();
    table.player.draft = Spell::new(
        Id::default(),
        "Spell",
        Design { parts, effect: cost.into(), ..Design::default() },
    );
    table
}

fn example(name: &str) -> Table {
    let mut table = Table::new();
    let example = Rip::examples().into_iter().find(|example| example.name == name).unwrap();
    table.player.draft = Spell::new(Id::default(), name, example.design);
    table
}

/// The ready-made caster with her prelearned Simple Counter in the builder.
fn counterspell() -> Table {
    example("Simple Counter")
}

fn custom(magic: &str, level: i32, innate: bool) -> Part {
    Part::Custom(Custom { name: "Ours".into(), magic: magic.into(), level: level.into(), innate })
}

#[track_caller]
fn assert_chance(chance: impl Into<Option<Chance>>, expected: f64) {
    support::assert_near(chance.into().unwrap().get(), expected);
}

impl Table {
    fn casting(&mut self) -> &mut Casting {
        &mut self.player.casting
    }

    fn skill(&mut self, skill: Skill, level: i32) {
        self.caster().skills[skill].set(level);
    }

    fn magic(&mut self, magic: Magic, level: i32) {
        self.caster().magics[magic].set(level);
    }

    fn pool(&self) -> i32 {
        self.player.caster.pool.get()
    }

    /// Fills the pool with `mana`, commits it all, and draws `dice`.
    fn bet(&mut self, mana: i32, dice: i32) {
        self.caster().pool.set(mana);
        (self.casting().mana, self.casting().dice) = (Some(mana.into()), dice.into());
    }

    fn wager<T>(&self, read: impl FnOnce(&Wager<'_>) -> T) -> T {
        let figures = Figures::of(&self.player.caster, &self.player.draft, &self.player.casting);
        read(&Wager::new(&figures, &self.player.draft, &self.rules))
    }

    /// The level of the casting test with that much mana in the spell.
    fn level(&self, mana: i32) -> i32 {
        let (level, working) =
            self.wager(|wager| (wager.test(mana).level, wager.ledger(mana).total()));
        assert_eq!(level, working, "the ledger adds up to the level that is rolled");
        level
    }

    fn action(&self) -> Action {
        Action::cast(&self.player.draft, &self.player.casting)
    }

    #[track_caller]
    fn cast(&mut self, faces: &[i32]) -> Entry {
        self.play(&self.action(), faces)
    }

    #[track_caller]
    fn test(&mut self, faces: &[i32]) -> Entry {
        self.play(
            &Action::Test(Terms {
                circumstances: self.player.casting.circumstances,
                gm: self.player.draft.gm.clone(),
            }),
            faces,
        )
    }

    #[track_caller]
    fn wait(&mut self, seconds: u32, faces: &[i32]) -> Entry {
        self.play(&Action::Wait { seconds }, faces)
    }
}

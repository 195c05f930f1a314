//! Titan Magic's rules. Expected figures come from Diogo de Souza's text, or from hand arithmetic
//! on the house tables.
//!
//! Unless a test says otherwise the caster has IQ 12, Magery 2, 14 MP, Ifrit 16 and Asura 14.

#[path = "../support/mod.rs"]
mod support;

mod advice;
mod backfires;
mod builder;
mod casting;
mod effects;
mod english;
mod gcs;
mod grimoire;
mod house_rules;
mod learning;
mod phrase;
mod potions;
mod remedies;
mod resistance;
mod results;
mod scene;
mod sheet;
mod styles;
mod targets;
mod wild;

use spellwright::play::{Choice, Clock, Entry, ItemId, List, Ruling, Setting, System};
use spellwright::systems::titan::advice::Suggestion;
use spellwright::systems::titan::effects::{Effect, Kind};
use spellwright::systems::titan::lexicon::Word;
use spellwright::systems::titan::styles::Style;
use spellwright::systems::titan::{
    Action, Bill, Sheet, Spell, Term, Titan, TitanMagic, Total, Trait,
};

type Table = support::Table<TitanMagic>;

/// The book's longer fireball.
const FIVE_WORDS: &str = "Creo Noceo per Ignem Rego Animatio";
const TEN_WORDS: &str = "Creo Noceo Rego Ignem Animatio Lux Calor Auram Canor Terram";

/// The ready-made caster with the book's own fireball: Noceo per Ignem for three dice, at arm's
/// length and over one minute.
fn plain() -> Table {
    let mut table = Table::new();
    table.say("Noceo per Ignem");
    table.design().distance.set(0);
    table.mark(&[Word::Creo, Word::Rego, Word::Animatio]);
    table
}

/// A caster who knows every word, with `phrase` and that many dice of damage in the builder.
fn saying(phrase: &str, dice: i32) -> Table {
    let mut table = plain();
    table.sheet().words = Word::NAMES.iter().map(|&name| name.into()).collect();
    table.say(phrase);
    table.design().dice.set(dice);
    table
}

/// As [`saying`], with one effect in place of damage.
fn doing(phrase: &str, kind: Kind, amount: i32, other: i32) -> Table {
    let mut table = saying(phrase, 0);
    table.design().effects.add(Effect::new(kind, amount, other)).unwrap();
    table
}

/// The id of the first item that any list is given.
fn first() -> ItemId {
    List::<(), 1>::default().next_id()
}

impl Table {
    fn sheet(&mut self) -> &mut Sheet {
        &mut self.player.caster.sheet
    }

    fn say(&mut self, phrase: &str) {
        self.player.draft.design.read_phrase(phrase, &self.rules);
    }

    /// Does what the builder does after each change to the spell.
    fn changed_from(&mut self, before: &Spell) {
        TitanMagic::spell_changed(&self.player.caster, before, &mut self.player.draft, &self.rules);
    }

    fn through(&mut self, titan: Titan, skill: i32) {
        self.design().titan = Some(titan);
        self.sheet().titans[titan].set(skill);
    }

    fn train(&mut self, of: Trait, level: i32) {
        self.sheet().traits[of].set(level);
    }

    fn styled(&mut self, styles: &[Style]) {
        self.design().styles = styles.to_vec().into();
    }

    fn mark(&mut self, words: &[Word]) {
        self.design().fitting = words.iter().map(|&word| Term::Book(word)).collect();
    }

    /// Changes one cell of a house table, in the row that starts with `first`.
    fn edit(&mut self, ruling: &Ruling, first: &str, column: usize, cell: &str) {
        let Setting::Rows(mut rows) = self.rules.setting(ruling) else { panic!("not a table") };
        rows.iter_mut().find(|row| row[0] == first).unwrap()[column] = cell.into();
        self.set(ruling, Setting::Rows(rows));
    }

    /// The MP and the effective skill.
    fn figures(&self) -> (i32, i32) {
        (self.quote().cost, self.figure(Total::Skill))
    }

    fn bill(&self) -> Bill<'_> {
        Bill::new(&self.player.caster, &self.player.draft, &self.player.casting, &self.rules)
    }

    fn suggestions(&self) -> Vec<Suggestion> {
        self.adviser().suggestions(&self.quote())
    }

    /// The seconds since play began.
    fn elapsed(&self) -> i64 {
        Clock::default().seconds_until(self.player.caster.clock)
    }

    fn chance(&self) -> String {
        self.quote().chance.unwrap().to_string()
    }

    fn action(&self) -> Action {
        Action::cast(&self.player.draft, &self.player.casting)
    }

    #[track_caller]
    fn cast(&mut self, faces: &[i32]) -> Entry {
        self.play(&self.action(), faces)
    }

    #[track_caller]
    fn wait(&mut self, seconds: i64) -> Entry {
        self.play(&Action::Wait { seconds: seconds as u32 }, &[])
    }

    fn mp(&self) -> i32 {
        self.player.caster.mp.get()
    }

    #[track_caller]
    fn assert_castable(&self) {
        assert_eq!(self.flaws(), []);
    }
}

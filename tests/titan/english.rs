//! English in a phrase, and slips.

use spellwright::play::{Choice, Setting};
use spellwright::systems::titan::Flaw;
use spellwright::systems::titan::lexicon::Word;
use spellwright::systems::titan::rulings::OWN_WORDS;

use crate::{Table, saying};

fn phrase(table: &Table) -> String {
    table.player.draft.design.phrase(&table.rules)
}

#[test]
fn english_is_read_as_the_words_that_mean_it() {
    for (typed, read) in [
        ("sense mind", "Mensa Cogito"),
        ("Sensing the MINDS of enemies", "Mensa Cogito Hostis"),
        ("Ifrit, damage with fire, quickly!", "Ifrit Nocea per Ignem Celero"),
        ("heal Animatio", "Percuro Animatio"),
        ("create light", "Creo Lux"),
        ("create lightning", "Creo Fulmen"),
    ] {
        assert_eq!(phrase(&saying(typed, 0)), read);
    }
    for word in Word::ALL {
        assert_eq!(phrase(&saying(word.entry().meaning, 0)), word.name());
    }
}

#[test]
fn a_groups_own_word_is_found_by_its_meaning_before_the_books() {
    let mut table = Table::new();
    let row = ["Petra", "4", "3", "Allowed", "flint", "Stone", "Noun"];
    table.set(&OWN_WORDS, Setting::Rows(vec![row.map(String::from).to_vec()]));
    table.say("move stones");
    assert_eq!(phrase(&table), "Rego Petra");
}

#[test]
fn a_slip_is_refused_with_the_word_that_was_meant() {
    for (typed, meant, mended) in [
        ("Menza Vim", "Mensa", "Mensa Vim"),
        ("creo lihgt", "Lux", "Creo Lux"),
        ("Ifirt Creo Ignem", "Ifrit", "Ifrit Crea Ignem"),
    ] {
        let mut table = saying(typed, 0);
        assert!(table.refused(&table.action()).ends_with(&format!("Did you mean {meant}?")));
        let guesses = table.player.draft.design.guesses(&table.rules);
        table.player.draft.design.accept(&guesses[0], &table.rules);
        assert_eq!(phrase(&table), mended);
    }
    let table = saying("Creo Ignem zorblat", 0);
    assert_eq!(table.player.draft.design.guesses(&table.rules), []);
    assert_eq!(table.flaws(), [Flaw::NotAWord]);
}

#[test]
fn dice_left_over_from_a_fireball_are_taken_out_by_a_suggestion() {
    let remedy = saying("sense magic", 3).suggestions().remove(0);
    assert!(remedy.change.starts_with("Take out the damage"));
    assert_eq!(remedy.spell.design.dice.get(), 0);
}

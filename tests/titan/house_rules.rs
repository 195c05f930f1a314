//! Each edit to a table of words does something, and the reference follows the rulings.

use spellwright::play::{Choice, Setting, System};
use spellwright::systems::titan::lexicon::Word;
use spellwright::systems::titan::rulings::{OWN_WORDS, PENALTY, QUIET, WORDS};
use spellwright::systems::titan::{Flaw, Term, Titan, TitanMagic, potions};

use crate::{Table, plain, saying};

fn add_own(table: &mut Table, words: &[(&str, &str)]) {
    let row = |&(name, class): &(&str, &str)| {
        [name, "4", "3", "Allowed", "pumice", "magma", class].map(String::from).to_vec()
    };
    table.set(&OWN_WORDS, Setting::Rows(words.iter().map(row).collect()));
}

fn reference(table: &Table, name: &str) -> Option<String> {
    let mut rows = TitanMagic::reference(&table.rules).into_iter().flat_map(|topic| topic.rows);
    rows.find(|row| row.name == name).map(|row| row.value)
}

#[test]
fn a_book_word_whose_row_is_removed_is_gone_from_the_game() {
    let mut table = plain();
    for word in [Word::Per, Word::Ignem, Word::Noceo] {
        table.rules.remove_row(&WORDS, word.index()).unwrap();
        assert!(!Term::all(&table.rules).contains(&Term::Book(word)));
        assert_eq!((table.flaws(), reference(&table, word.name())), (vec![Flaw::NotAWord], None));
        assert!(table.shared().problems.has(Flaw::NotAWord));
    }
}

#[test]
fn energy_on_a_preposition_counts_once_and_brings_no_penalty() {
    let mut table = saying("Noceo per Ignem per Lux", 4);
    table.edit(&WORDS, "per", 1, "1");
    assert_eq!((table.figures(), table.flaws()), ((12 - 3 - 1 - 3 - 2, 14), vec![]));
    table.say("Noceo per Ignem");
    table.edit(&WORDS, "per", 4, "twine");
    let ingredients = potions::word_ingredients(&table.player.draft.design, &table.rules);
    assert_eq!(ingredients, ["thorn", "twine", "sulphur"]);
}

#[test]
fn an_own_word_may_have_spaces_and_the_longest_is_read() {
    let mut table = plain();
    add_own(&mut table, &[("Ignem Magnum", "Noun"), ("St. Elmo", "Noun"), ("Ex Uro", "Verb")]);
    table.say("ifrit ex ura per IGNEM  magnum st elmo ignem");
    let phrase = table.player.draft.design.phrase(&table.rules);
    assert_eq!(phrase, "Ifrit Ex Ura per Ignem Magnum St. Elmo Ignem");
    let typed = table.design().clone();
    assert_eq!((typed.words.len(), typed.name()), (5, Some(Titan::Ifrit)));
    table.say(&phrase);
    assert_eq!(*table.design(), typed);
}

#[test]
fn a_saved_spell_follows_a_change_to_its_own_words_class() {
    let mut table = plain();
    add_own(&mut table, &[("Lava", "Noun")]);
    table.say("Noceo Ignem Lava");
    assert_eq!(table.figures().1, 14);
    table.edit(&OWN_WORDS, "Lava", 6, "Preposition");
    assert_eq!(table.figures().1, 16);
}

#[test]
fn the_reference_gives_the_groups_own_figures() {
    let mut table = plain();
    assert_eq!(reference(&table, PENALTY.name).unwrap(), "2 (book)");
    table.rule(&PENALTY, 1);
    table.rule(&QUIET, 7);
    table.edit(&WORDS, "Lux", 3, "Vetoed");
    assert_eq!(reference(&table, PENALTY.name).unwrap(), "1 (GM)");
    assert_eq!(reference(&table, QUIET.name).unwrap(), "7 (GM)");
    assert!(reference(&table, "Lux").unwrap().contains("Vetoed"));
    for ruling in TitanMagic::GAME.rulings.iter().filter(|ruling| ruling.columns().is_empty()) {
        assert!(reference(&table, ruling.name).is_some(), "{}", ruling.name);
    }
}

//! Advice on wild spells, and on spells that no wording alone can save.

use spellwright::play::Id;
use spellwright::systems::titan::effects::Kind;
use spellwright::systems::titan::lexicon::Word;
use spellwright::systems::titan::styles::Utterance;
use spellwright::systems::titan::{Advantage, Flaw, Mark, Titan, Trace};

use crate::support::assert_says;
use crate::{Table, doing, plain, saying};

/// The ready-made caster with a backfire of that energy, and Percuro Vim in the builder.
fn cursed(energy: i32) -> Table {
    let mut table = plain();
    let backfire = Trace { mark: Mark::new(energy, 1), ..Trace::default() };
    table.player.caster.backfires.add(backfire).unwrap();
    table.player.draft = table.player.caster.lifting_spell(Id::default());
    table
}

#[test]
fn a_backfire_past_the_cap_is_lifted_with_grandis_and_mixed_styles() {
    // 17 halves to 9. With 3 for Grandis, less 4 for the words and 4 for three styles, that is 4.
    let mut table = cursed(17);
    assert_eq!(table.flaws(), [Flaw::OverCap]);
    let way = table.suggestions().remove(0);
    assert_eq!(way.change, "Add Grandis, mantric + runic + mudric to save 4 energy (2 turns)");
    assert_eq!(way.result(), "4 MP, 62.5%");
    assert_eq!(table.adviser().surest_lifting(Id::default()).unwrap().spell, way.spell);
    table.player.draft = way.spell;
    assert_says(&table.cast(&[3, 3, 3]), "Lifted");
}

#[test]
fn a_lifting_spell_is_given_the_energy_words_and_titan_that_it_lacks() {
    let mut table = cursed(9);
    table.player.draft = doing("Percuro Animatio", Kind::Lift, 2, 0).player.draft;
    let way = table.suggestions().remove(0);
    assert!(way.change.starts_with("Give it 9 energy, add Vim, call on Asura"), "{}", way.change);
}

#[test]
fn wild_energy_is_the_last_resort_for_a_great_backfire() {
    let mut table = cursed(57);
    let way = table.suggestions().remove(0);
    assert!(way.spell.design.has(Word::Caos) && way.quote.problems.blocker().is_none());
    table.sheet().words.retain(|word| &**word != "Caos");
    assert_eq!(table.suggestions(), []);
}

#[test]
fn a_wild_spell_is_offered_the_least_wildness_that_it_needs() {
    // Six dice leave 16 MP against a cap of 6, so wild energy must come to 10. With a roll of 12 or
    // under, 4d6 make that a chance of 66.9%, and 5d6 one of 72.9%.
    let mut table = saying("Noceo Ignem Celero Caos", 6);
    assert_eq!(table.flaws(), [Flaw::OverCap]);
    let way = table.suggestions().remove(0);
    assert_eq!([way.result(), way.change], ["16 MP, 72.9%", "Use wild level 5 (backfire 90.7%)"]);
    table.design().dice.set(4);
    assert_eq!(table.suggestions()[0].change, "Drop Caos, so that it cannot backfire");
}

#[test]
fn an_archmage_who_cannot_pay_in_full_is_offered_the_words() {
    let mut table = saying("Noceo Ignem Celero", 4);
    table.through(Titan::Ifrit, 16);
    table.sheet().advantages[Advantage::Archmage] = true;
    table.design().utterance = Utterance::Nothing;
    assert!(table.suggestions()[0].change.starts_with("Say every word"));
}

//! A spell goes to the GM and comes back, whatever is done to it meanwhile.

use spellwright::play::{
    Adjustment, Displaced, Id, IfRenamed, Kept, OwnCopy, Saved, Spell, System,
};
use spellwright::systems::conquest::tables::Range;
use spellwright::systems::conquest::{self, Conquest, Flaw};

use crate::for_each_system;
use crate::support::Table;

fn with_five_added<S: System>(mut spell: Spell<S::Design>) -> Spell<S::Design> {
    spell.gm.adjust(Adjustment { ledger: S::GAME.cost_name.into(), replace: None, add: 5.into() });
    spell
}

/// Shares the draft, and gives it as the GM would send it back.
fn sent_back<S: System>(table: &Table<S>) -> Spell<S::Design> {
    with_five_added::<S>(table.player.spell_to_share(&table.rules))
}

fn names<D>(spells: &[Spell<D>]) -> Vec<&str> {
    spells.iter().map(Spell::title).collect()
}

fn keep<S: System>(table: &mut Table<S>, spell: Spell<S::Design>) -> Kept {
    table.player.receive(spell, IfRenamed::KeepBoth, &table.rules)
}

/// Fire bolt at 25 Mana, renamed and moved from 25 to 150 yards for 8 more.
fn far_bolt() -> Table<Conquest> {
    let mut table = Table::<Conquest>::new();
    table.player.draft.name = "Far bolt".into();
    table.player.draft.design.range = Range::Yards150;
    table
}

#[track_caller]
fn assert_only_five_is_added(table: &Table<Conquest>, back: &conquest::Spell, from: &OwnCopy) {
    let changes = table.player.changes_to(back, &table.rules).unwrap();
    assert_eq!((&changes.from, &*changes.lines[0]), (from, "Cost: 33 → 38"));
}

#[test]
fn a_spell_renamed_shared_and_then_saved_comes_back_as_that_spell() {
    fn check<S: System>() {
        let mut table = Table::<S>::new();
        let original = table.player.spellbook[0].clone();
        table.player.draft.name = "Variant".into();
        let (cost, back) = (table.quote().cost, sent_back(&table));
        assert_eq!(table.player.save_draft(), Ok(Saved::Added));
        let changes = table.player.changes_to(&back, &table.rules).unwrap();
        let expected = format!("{}: {cost} → {}", S::GAME.cost_name, cost + 5);
        assert_eq!((changes.from, &changes.lines[0]), (OwnCopy::Saved, &expected));
        let kept = keep(&mut table, back.clone());
        assert_eq!(kept, Kept { saved: Ok(Saved::Replaced), displaced: Displaced::NothingLost });
        assert_eq!(table.player.spellbook[..], [original, back]);
    }
    for_each_system!(check);
}

#[test]
fn one_that_was_never_saved_is_compared_with_the_builder_or_what_is_set_aside() {
    let mut table = far_bolt();
    let back = sent_back(&table);
    assert_only_five_is_added(&table, &back, &OwnCopy::Unsaved);
    table.player.open(Conquest::example(1, Id::from(7)), &table.rules);
    assert_only_five_is_added(&table, &back, &OwnCopy::Unsaved);
    keep(&mut table, back);
    assert_eq!(names(&table.player.spellbook), ["Fire bolt", "Far bolt"]);
    assert!(table.player.set_aside.is_empty());
}

#[test]
fn a_saved_spell_shared_with_unsaved_changes_is_compared_as_it_was_sent() {
    let mut table = far_bolt();
    table.player.draft.name = "Fire bolt".into();
    assert_only_five_is_added(&table, &sent_back(&table), &OwnCopy::Unsaved);
}

#[test]
fn a_version_1_link_under_the_old_id_finds_the_renamed_spell() {
    let mut table = far_bolt();
    let back = with_five_added::<Conquest>(table.player.draft.clone());
    table.player.save_draft().unwrap();
    assert_only_five_is_added(&table, &back, &OwnCopy::Saved);
    assert_eq!(keep(&mut table, back).saved, Ok(Saved::Replaced));
    assert_eq!(names(&table.player.spellbook), ["Fire bolt", "Far bolt"]);
}

#[test]
fn a_spell_renamed_in_the_spellbook_meanwhile_is_replaced_only_on_request() {
    for (choice, spellbook) in [
        (IfRenamed::KeepBoth, &["Dart", "Fire bolt"][..]),
        (IfRenamed::Replace, &["Fire bolt"][..]),
    ] {
        let mut table = Table::<Conquest>::new();
        let back = sent_back(&table);
        table.player.rename_spell(back.id, "Dart", &table.rules);
        let changes = table.player.changes_to(&back, &table.rules).unwrap();
        assert_eq!(changes.from, OwnCopy::Renamed("Dart".into()));
        table.player.receive(back.clone(), choice, &table.rules);
        assert_eq!(keep(&mut table, back).saved, Ok(Saved::Unchanged));
        assert_eq!(names(&table.player.spellbook), spellbook);
    }
}

#[test]
fn a_second_variant_of_the_same_name_does_not_overwrite_the_first() {
    let mut table = far_bolt();
    let mut second = table.player.draft.clone();
    second.design.range = Range::Touch;
    table.player.save_draft().unwrap();
    table.player.draft = second;
    let shared = table.player.spell_to_share(&table.rules);
    assert_eq!(table.player.save_draft(), Ok(Saved::Added));
    assert_eq!(table.player.spellbook[2], shared);
}

#[test]
fn unsaved_changes_to_a_saved_spell_are_set_aside_for_a_linked_one() {
    let (mut table, gift) = (Table::<Conquest>::new(), Conquest::example(1, Id::from(7)));
    for linked in [sent_back(&table), gift] {
        table.player.draft.design.range = Range::Touch;
        let work = table.player.draft.clone();
        assert_eq!(keep(&mut table, linked).displaced, Displaced::SetAside("Fire bolt".into()));
        assert_eq!(table.player.set_aside.last(), Some(&work));
    }
}

#[test]
fn a_shortage_that_the_gm_overrules_on_the_card_holds_for_the_next_cast() {
    let mut table = Table::<Conquest>::new();
    let mut back = table.player.spell_to_share(&table.rules);
    back.gm.overrule(Flaw::Mana, true);
    keep(&mut table, back);
    assert!(table.player.draft.gm.overrules(Flaw::Mana) && table.player.spellbook[0].gm.is_empty());
}

//! Adepts and others, the cap on Magic, Imbalance, and the Step that is rolled.

use spellwright::play::{Source, System};
use spellwright::systems::leyline::rulings::{CAP, IMBALANCE, RUNES};
use spellwright::systems::leyline::runes::{self, Common, Listing, Rune, RuneKind};
use spellwright::systems::leyline::{Attribute, Flaw, Leyline, ManaLevel, Total};

use crate::support::readings;
use crate::{Table, against};

#[test]
fn magic_is_capped_by_the_lowest_mental_attribute_or_their_average_or_nothing() {
    let mut table = Table::new();
    table.attributes(4, [5, 4, 6, 7]);
    for (reading, cap) in
        [("The lowest Mental Attribute", Some(4)), ("Their average", Some(5)), ("No cap", None)]
    {
        table.choose(&CAP, reading);
        assert_eq!(table.player.caster.sheet.magic_cap(&table.rules), cap);
    }
}

#[test]
fn imbalance_is_two_for_each_point_short_and_shrinks_with_recovery() {
    let mut table = Table::new();
    table.attributes(5, [5, 4, 6, 5]);
    table.caster().lowered[Attribute::Insight].set(2);
    table.caster().lowered[Attribute::Physique].set(4);
    assert_eq!((table.difficulty(), table.shared().cost), (4 + 6, 4 + 6));
    table.caster().lowered[Attribute::Insight].set(0);
    assert_eq!(table.difficulty(), 4 + 2);
    table.caster().lowered[Attribute::Insight].set(99);
    assert_eq!(table.difficulty(), 4 + 12, "an Attribute stops at 0");
}

#[test]
fn relaxing_the_cap_leaves_imbalance_alone_and_only_its_own_ruling_eases_it() {
    let mut table = Table::new();
    table.attributes(5, [3, 4, 6, 5]);
    for cap in readings(&CAP) {
        table.choose(&CAP, cap);
        assert_eq!((table.difficulty(), table.shared().cost), (4 + 6, 4 + 6));
    }
    table.choose(&IMBALANCE, "The Mental average");
    assert_eq!((table.difficulty(), table.shared().cost), (4 + 2, 4 + 2), "4.5 rounds down");
    table.choose(&IMBALANCE, "No Imbalance");
    assert_eq!(table.difficulty(), 4);
}

#[test]
fn no_more_steps_are_lost_than_the_attribute_has() {
    let mut table = Table::new();
    table.edit_caster(|caster| caster.lowered[Attribute::Will].set(9));
    assert_eq!(table.caster().lowered[Attribute::Will].get(), 6);
    table.edit_caster(|caster| caster.sheet.attributes[Attribute::Will].set(4));
    assert_eq!(table.caster().lowered[Attribute::Will].get(), 4);
}

#[test]
fn a_printed_card_has_the_sheet_and_nothing_of_today() {
    let mut table = Table::new();
    table.runes(5, 5);
    table.caster().exhaustion.set(3);
    table.caster().lowered[Attribute::Knowledge].set(2);
    table.caster().move_to(ManaLevel::Low);
    table.player.casting.terms.one_round = true;
    assert_eq!((table.difficulty(), table.figure(Total::Step)), (6 + 3 + 4, 8));
    Leyline::for_paper(&mut table.player.caster, &mut table.player.casting);
    assert_eq!((table.difficulty(), table.figure(Total::Step)), (4, 9));
}

#[test]
fn runes_roll_magic_and_the_lower_rune_less_a_step_for_each_extra_action() {
    let mut table = Table::new();
    table.runes(5, 2);
    assert_eq!(table.figure(Total::Step), 6);
    table.player.casting.terms.one_round = true;
    assert_eq!(table.figure(Total::Step), 5);
    table.player.casting.terms.other_actions.set(1);
    assert_eq!(table.figure(Total::Step), 4);
    table.player.casting.terms.other_actions.set(9);
    assert_eq!(table.figure(Total::Step), 0);
    assert!(table.quote().problems.has(Flaw::Step));
}

#[test]
fn an_unlearned_rune_leaves_magic_alone_with_a_warning() {
    let mut table = Table::new();
    table.runes(5, 0);
    assert_eq!((table.figure(Total::Step), table.flaws()), (4, vec![]));
    assert!(table.quote().problems.has(Flaw::Unlearned));
}

#[test]
fn an_unlearned_rune_and_the_floor_of_zero_do_not_pass_for_the_books() {
    let last_source =
        |table: &Table| table.quote().ledgers[1].lines().last().unwrap().origin.source;
    let mut table = Table::new();
    assert_eq!(last_source(&table), Source::Book);
    table.runes(5, 0);
    assert_eq!(last_source(&table), Source::Inferred);
    table.player.casting.terms.other_actions.set(9);
    assert_eq!((table.figure(Total::Step), last_source(&table)), (0, Source::Inferred));
}

#[test]
fn a_learned_spell_is_one_action_at_its_step_plus_any_magic() {
    let mut table = Table::new();
    table.design().learned = true;
    table.player.casting.terms.one_round = true;
    assert_eq!(
        (table.figure(Total::Step), table.flaws()),
        (3, vec![]),
        "unlearned, it is Magic and two actions"
    );
    table.caster().sheet.spells.set(" ｃandle FLAME", 3.into()).unwrap();
    assert_eq!(table.figure(Total::Step), 7);
    table.caster().sheet.magic.set(0);
    assert_eq!((table.figure(Total::Step), table.flaws()), (3, vec![]));
    table.cast(&[3, 3, 3]);
    assert_eq!(table.exhaustion(), 1, "anyone who casts is Exhausted by it");
}

#[test]
fn without_magic_there_are_no_runes_and_no_unlearned_spells() {
    let mut table = Table::new();
    table.caster().sheet.magic.set(0);
    assert_eq!(table.flaws(), [Flaw::Adept]);
    table.design().learned = true;
    assert_eq!(table.flaws(), [Flaw::Skill]);
    assert!(table.refused(&table.action()).contains("have a Step in"));
}

#[test]
fn a_near_miss_rune_costs_difficulty_or_steps() {
    let mut table = against(6);
    table.design().near_miss.set(4);
    assert_eq!((table.difficulty(), table.figure(Total::Step)), (10, 7));
    table.design().near_miss_in_steps = true;
    assert_eq!((table.difficulty(), table.figure(Total::Step)), (6, 3));
}

#[test]
fn the_group_lists_its_own_runes_and_a_spell_keeps_its_own_anywhere() {
    let mut table = Table::new();
    assert_eq!(
        runes::listed(RuneKind::Command, &table.rules),
        ["Create", "Perceive", "Transform", "Destroy", "Control"]
    );
    assert_eq!(Rune::named(" FIRE "), Rune::Common(Common::Fire));
    let time = Rune::named("Time");
    assert_eq!(runes::listed_with(RuneKind::Domain, &time, &table.rules).chosen, 10);

    table.rows(&RUNES, &["Time|Domain", "Create|Command", "|Domain", "Time|Domain"]);
    assert_eq!(
        runes::listed_with(RuneKind::Domain, &time, &table.rules),
        Listing { names: vec!["Time"], chosen: 0 }
    );
    table.design().domain = time;
    table.caster().sheet.runes.set("time", 2.into()).unwrap();
    let shared = table.shared();
    assert_eq!((shared.summary.as_str(), shared.ledgers[1].total()), ("Create Time", 6));
}

#[test]
fn magic_comes_out_of_the_same_budget_and_can_be_over_its_cap() {
    let mut table = Table::new();
    for (magic, spent, over) in [(4, 35, false), (5, 36, true)] {
        table.caster().sheet.magic.set(magic);
        let sheet = &table.player.caster.sheet;
        assert_eq!((sheet.steps_spent(), sheet.is_over_cap(&table.rules)), (spent, over));
    }
    table.choose(&CAP, "No cap");
    assert!(!table.player.caster.sheet.is_over_cap(&table.rules));
}

#[test]
fn a_newly_learned_spell_is_at_step_one_and_takes_no_name_twice() {
    let spells = Table::new().player.caster.sheet.spells;
    for (title, name) in [("Daze", "Daze"), ("charm WARTS", "")] {
        let skill = spells.starter(title);
        assert_eq!((&*skill.name, skill.step.get()), (name, 1));
    }
}

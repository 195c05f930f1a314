use spellwright::play::System;
use spellwright::systems::rip::{Action, Flaw, Rip, Source};

use crate::support::assert_says;
use crate::{Table, assert_chance, counterspell};

const DAY: u32 = 86_400;

fn holding(mana: i32) -> Table {
    let mut table = counterspell();
    table.caster().pool.set(mana);
    table
}

#[test]
fn each_minute_of_holding_earns_a_test_that_waits_to_be_rolled() {
    let mut table = holding(4);
    table.wait(59, &[]);
    assert_eq!(table.refused(&Action::Hold), "No test is due.");
    table.wait(91, &[]);
    assert_eq!(table.play(&Action::Hold, &[4, 1, 2, 6]).verdict, "The mana holds");
    table.wait(150, &[]);
    assert_eq!(table.caster().tests_due(), 3);
    assert_says(&table.play(&Action::Hold, &[5, 5, 3, 3, 1]), "Lost in minute 2");
    assert_eq!((table.pool(), table.caster().tests_due()), (0, 0));
}

#[test]
fn concentrating_or_casting_needs_no_test_and_time_never_fills_the_pool() {
    let mut table = holding(9);
    table.casting().dice.set(0);
    table.wait(54, &[]);
    table.cast(&[4; 4]);
    table.wait(54, &[]);
    table.caster().concentrating = true;
    table.wait(DAY, &[]);
    assert_eq!((table.pool(), table.caster().tests_due()), (6, 0));
}

#[test]
fn a_hard_hit_forces_a_test_on_the_pool_and_a_spell_half_cast() {
    let mut table = holding(0);
    assert_eq!(table.play(&Action::Hit, &[]).verdict, "No mana to leak");
    table.caster().pool.set(5);
    assert_eq!(table.play(&Action::Hit, &[1, 4]).verdict, "The mana holds");
    table.cast(&[2, 2, 1, 1]);
    assert_eq!(table.play(&Action::Hit, &[3, 3, 2]).total, Some(7));
    assert!(table.caster().weaving.is_none());
}

#[test]
fn the_leak_table_disorients_rejects_or_wounds() {
    let rows: [(&[i32], _); 6] = [
        (&[1], (true, 0, 0)),
        (&[2], (true, 0, 0)),
        (&[3], (true, 1, 0)),
        (&[4], (true, 1, 0)),
        (&[5, 1], (false, 0, 0)),
        (&[6, 7], (false, 0, 6)),
    ];
    for (faces, harm) in rows {
        let mut table = holding(6);
        table.play(&Action::KnockedOut, faces);
        let caster = table.caster();
        assert_eq!((caster.disoriented, caster.rejection.get(), caster.damage.get()), harm);
    }
}

#[test]
fn a_knockout_leaks_untested_and_each_stack_of_rejection_rolls_daily() {
    let mut table = holding(6);
    table.caster().rejection.set(1);
    table.play(&Action::KnockedOut, &[4]);
    assert_eq!(Rip::status(table.caster()), "Pool empty, disoriented, rejection 2");
    table.casting().dice.set(1);
    assert_chance(table.quote().danger, 1.0 / 6.0);
    table.wait(3600, &[]);
    assert_says(&table.wait(DAY, &[1, 3]), "Rejection 2 → 1");
    assert_says(&table.wait(30 * DAY, &[2, 6, 1]), "Rejection 1 → 0");
}

#[test]
fn concentration_ends_with_the_last_of_the_pool() {
    let mut table = holding(6);
    table.casting().dice.set(0);
    table.caster().concentrating = true;
    table.cast(&[4; 4]);
    assert!(table.caster().concentrating);
    table.cast(&[4; 4]);
    table.caster().pool.set(2);
    table.wait(60, &[]);
    assert_eq!(table.caster().tests_due(), 1);
}

#[test]
fn a_leak_that_the_gm_calls_takes_the_spell_that_has_just_failed_or_is_half_cast() {
    let (mut table, leak) = (counterspell(), Action::Leak { burns: true });
    table.cast(&[2; 4]);
    assert_eq!(table.play(&leak, &[1]).total, Some(4));
    assert!(table.caster().weaving.is_none());
    for (waits, mana) in [(false, 6), (true, 2)] {
        table.cast(&[2; 4]);
        table.test(&[3; 4]);
        table.caster().pool.set(2);
        if waits {
            table.wait(6, &[]);
        }
        assert_eq!(table.play(&leak, &[1]).total, Some(mana));
    }
}

#[test]
fn spending_a_pool_that_owes_tests_is_warned_of_and_logged() {
    let mut table = holding(3);
    table.wait(600, &[]);
    table.casting().dice.set(0);
    assert!(table.quote().problems.has(Flaw::Held));
    assert_says(&table.cast(&[4; 4]), "10 tests for holding the pool went unrolled");
}

/// Fails miserably with 3 mana from the pool.
fn fail_miserably(table: &mut Table) {
    table.casting().dice.set(0);
    assert_eq!(table.cast(&[1; 4]).verdict, "A miserable failure");
}

#[test]
fn a_miserable_failure_stakes_the_pool_as_it_was_and_no_later_draw() {
    let mut table = holding(5);
    fail_miserably(&mut table);
    table.play(&Action::Draw { dice: 4.into(), source: Some(Source::Area) }, &[2; 4]);
    let caster = &table.player.caster;
    assert_eq!(caster.doubt.unwrap().at_stake(caster), 5);
    assert_eq!((table.play(&Action::Leak { burns: true }, &[1]).total, table.pool()), (Some(5), 4));
}

#[test]
fn miserable_failures_each_wait_for_the_gm_and_the_pool_leaks_once() {
    let mut table = holding(3);
    fail_miserably(&mut table);
    table.caster().pool.set(5);
    fail_miserably(&mut table);
    table.caster().pool.set(5);
    fail_miserably(&mut table);
    // The first had no pool behind it, and the other two share 2 mana.
    let leaks = [3, 3 + 2, 3].map(Some);
    assert_eq!(leaks.map(|_| table.play(&Action::Leak { burns: true }, &[1]).total), leaks);
    assert_eq!((table.caster().doubt, table.pool()), (None, 0));
}

#[test]
fn a_leak_that_the_gm_calls_burns_the_pool_and_leaves_an_older_question_waiting() {
    let mut table = holding(3);
    fail_miserably(&mut table);
    table.caster().pool.set(5);
    assert_eq!((table.play(&Action::CallLeak, &[1]).total, table.pool()), (Some(5), 0));
    assert!(table.caster().doubt.is_some());
}

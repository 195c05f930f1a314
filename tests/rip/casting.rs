use spellwright::dice::MyDice;
use spellwright::play::{Adjustment, Choice, Context, Progress};
use spellwright::systems::rip::roll::Test;
use spellwright::systems::rip::rulings::{MANA_PENALTY, MISERABLE};
use spellwright::systems::rip::tables::SubElement::{CreateElement, DrainSpell, Suggest};
use spellwright::systems::rip::tables::{Duration, Magic, Surplus};
use spellwright::systems::rip::{Action, Circumstances, Flaw, Terms, Total};

use crate::support::assert_says;
use crate::{assert_chance, counterspell, custom, example, spell};

#[test]
fn the_standard_test_keeps_the_best_above_level_1_and_the_worst_below() {
    for (level, dice, chance) in
        [(-1, 3, 0.125), (0, 2, 0.25), (1, 1, 0.5), (2, 2, 0.75), (3, 3, 0.875)]
    {
        assert_eq!(Test { level }.dice(), dice);
        assert_chance(Test { level }.chance(4), chance);
    }
    assert_chance(Test { level: 2 }.chance(6), 11.0 / 36.0);
}

#[test]
fn sorcery_2_gains_a_die_only_if_no_sub_element_is_above_it() {
    let mut table = spell(&[DrainSpell], 3);
    table.design().parts.add(custom("Dark", 3, false)).unwrap();
    table.magic(Magic::Primal, 3);
    table.magic(Magic::Dark, 3);
    table.bet(3, 0);
    assert_chance(table.quote().chance, 0.75);
    table.magic(Magic::Dark, 2);
    assert_eq!(table.flaws(), [Flaw::Magic]);
    table.design().parts = vec![custom("Dark", 2, false)].into();
    assert_chance(table.quote().chance, 0.875);
}

#[test]
fn the_suggestion_cast_with_8_mana_has_power_4_and_rolls_two_dice() {
    let mut table = example("Suggestion");
    table.bet(8, 0);
    let entry = table.cast(&[2, 4]);
    assert_eq!((&*entry.verdict, table.pool()), ("Success, with power 4", 0));
    assert_says(&entry, "The target resists power 4");
    assert_eq!(entry.working[1], "Casting test 2: Sorcery 2; Within your skill +1; Power 4 −1");
}

#[test]
fn mana_costs_a_die_for_each_5_from_10_or_each_10_from_20() {
    let penalties = |reading, ritual| {
        let mut table = spell(&[Suggest], 1);
        (table.design().surplus, table.casting().ritual) = (Surplus::Duration, ritual);
        table.choose(&MANA_PENALTY, reading);
        [9, 10, 14, 15, 19, 20, 29, 30].map(|mana| table.level(mana) - table.level(1))
    };
    assert_eq!(penalties("−1 at 10 mana", false), [0, -1, -1, -2, -2, -3, -4, -5]);
    assert_eq!(penalties("−1 at 10 mana", true), [0, 0, 0, 0, 0, -1, -1, -2]);
    assert_eq!(penalties("−1 at 15 mana", false), [0, 0, 0, -1, -1, -2, -3, -4]);
    assert_eq!(penalties("−2 at 10 mana", false), [0, -2, -2, -3, -3, -4, -5, -6]);
}

#[test]
fn a_lucky_draw_makes_the_test_harder() {
    for (drawn, test) in [([2, 3, 4, 5], &[4][..]), ([1, 3, 4, 5], &[1, 1, 4])] {
        let mut table = spell(&[CreateElement], 7);
        table.bet(6, 4);
        table.cast(&drawn);
        assert_eq!(table.pool(), 0);
        assert!(table.refused(&table.action()).contains("still waits"));
        assert!(table.test(test).verdict.starts_with("Success"));
    }
}

#[test]
fn surplus_that_is_not_power_moves_the_duration_a_row_a_mana() {
    let mut table = spell(&[Suggest], 3);
    (table.design().duration, table.design().surplus) = (Duration::Minutes, Surplus::Duration);
    assert_eq!((table.quote().cost, table.level(8)), (5, 3));
    table.bet(8, 0);
    assert_says(&table.cast(&[1, 1, 5]), "Lasts quarter-days");
    assert_eq!(table.design().lasts(40), Duration::Years);
    assert_says(&table.wait(2 * 86_400, &[]), "Spell is probably over");
    assert_eq!(table.caster().effects.len(), 1, "only the GM ends it");
}

#[test]
fn three_parts_cost_a_die_and_five_cost_two() {
    let mut table = spell(&[Suggest, CreateElement], 1);
    let levels = [0, 1, 2, 3, 9].map(|more| {
        table.design().more_parts.set(more);
        table.level(1)
    });
    assert_eq!(levels, [3, 2, 2, 1, 1]);
}

#[test]
fn components_cancel_only_the_penalties_for_power_and_mana() {
    let mut table = spell(&[Suggest], 4);
    table.casting().circumstances.hindrance.set(2);
    let levels = [0, 2, 9].map(|components| {
        table.casting().circumstances.components.set(components);
        table.level(10)
    });
    assert_eq!(levels, [-2, 0, 1]);
    table.player.draft.gm.adjust(Adjustment {
        ledger: Total::Test.name().into(),
        replace: Some(5.into()),
        add: 1.into(),
    });
    assert_eq!(table.level(10), 6);
}

#[test]
fn a_kept_1_asks_the_gm_about_a_leak_and_never_blocks_the_next_cast() {
    let mut table = spell(&[Suggest], 3);
    table.bet(3, 0);
    assert!(table.cast(&[1, 1, 2]).verdict.starts_with("Failure"));
    assert_eq!((table.pool(), table.caster().doubt), (0, None));
    table.bet(3, 0);
    table.caster().pool.set(8);
    assert_eq!(table.cast(&[1, 1, 1]).verdict, "A miserable failure");
    assert_eq!(table.flaws(), []);
    assert_eq!((table.play(&Action::Leak { burns: true }, &[1]).total, table.pool()), (Some(8), 0));
}

#[test]
fn what_is_miserable_is_a_setting() {
    for (reading, faces, miserable) in [
        ("The kept die is a 1", [1, 6], true),
        ("Every die is a 1", [1, 6], false),
        ("Every die is a 1", [1, 1], true),
        ("Any failure", [3, 6], true),
    ] {
        let mut table = spell(&[Suggest], 3);
        table.choose(&MISERABLE, reading);
        table.casting().circumstances.modifier.set(-3);
        table.bet(3, 0);
        table.cast(&faces);
        assert_eq!(table.caster().doubt.is_some(), miserable, "{reading} {faces:?}");
    }
}

#[test]
fn a_second_spell_takes_the_next_turn_but_interrupts_do_not() {
    let mut table = spell(&[Suggest], 3);
    let start = table.caster().clock;
    for (interrupt, seconds) in [(false, 0), (true, 0), (true, 0), (false, 6)] {
        table.design().interrupt = interrupt;
        table.bet(3, 0);
        table.cast(&[4, 4, 4]);
        assert_eq!(start.seconds_until(table.caster().clock), seconds);
    }
    let prices: Vec<_> = table.caster().precedents.iter().map(|old| old.cost.get()).collect();
    assert_eq!(prices, [3]);
}

#[test]
fn correcting_the_target_keeps_the_faces() {
    let mut table = counterspell();
    table.cast(&[2, 3, 4, 1]);
    assert!(table.test(&[1, 2, 3, 3]).verdict.starts_with("Failure"));
    let easier = Action::Test(Terms {
        circumstances: Circumstances { target: 3.into(), ..Circumstances::default() },
        ..Terms::default()
    });
    let context = Context { rules: &table.rules, dice: Some(&mut MyDice::new(&[])), now: 0 };
    assert_eq!(table.player.correct(&easier, context), Ok(Progress::Done));
    assert_eq!(table.player.journal.entries().next().unwrap().verdict, "Success, with no power");
}

#[test]
fn release_mana_empties_the_pool_without_a_leak() {
    let mut table = example("Empty the pool");
    (table.caster().pool, table.casting().dice) = (7.into(), 0.into());
    assert_says(&table.cast(&[4, 1, 1]), "6 mana leaves the pool");
    assert_eq!((table.pool(), table.caster().disoriented), (0, false));
}

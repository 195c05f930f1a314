//! Lasting spells: expiry, Maintaining and Infusing.

use spellwright::play::System;
use spellwright::systems::leyline::TypedCritical::{Neither, Success};
use spellwright::systems::leyline::rulings::{INFUSION, MAINTAINING, ROUND};
use spellwright::systems::leyline::{
    Action, Attempt, Complexity, Duration, Effect, Harm, Hold, Leyline, ManaLevel, Terms, Total,
    Unit,
};

use crate::support::assert_says;
use crate::{Table, spell};

fn wait(seconds: u32) -> Action {
    Action::Wait { seconds }
}

fn infuse(minutes: i32) -> Action {
    Action::Infuse {
        serial: 1,
        added: Duration::new(minutes, Unit::Minutes),
        terms: Terms::default(),
        throw: None,
    }
}

/// A caster with `count` spells of one minute at work, and no Exhaustion.
fn with_spells(count: usize) -> Table {
    let mut table = spell(&[Effect::Create { size: 1.into(), complexity: Complexity::Solid }])
        .lasting(1, Unit::Minutes);
    for _ in 0..count {
        table.cast_total(30, Success);
    }
    table
}

impl Table {
    fn holds(&self) -> Vec<Hold> {
        self.player.caster.ongoing.iter().map(|spell| spell.hold).collect()
    }

    fn time_left(&self) -> String {
        self.player.caster.ongoing[0].lasting.time_left(self.player.caster.clock)
    }
}

#[test]
fn only_a_success_lasts_and_a_round_is_as_long_as_the_group_says() {
    let mut table = Table::new().lasting(3, Unit::Rounds);
    table.rule(&ROUND, 10);
    table.cast_total(1, Neither);
    assert_eq!(table.holds(), []);
    table.cast_total(20, Neither);
    table.play(&Leyline::wait(None, &table.rules), &[]);
    assert_eq!(table.time_left(), "20 s left");
}

#[test]
fn an_adepts_spell_lapses_and_waits_for_a_choice_until_the_clock_moves_again() {
    let mut table = with_spells(1);
    table.play(&wait(59), &[]);
    assert!(table.refused(&Action::Maintain { serial: 1 }).contains("once its Duration lapses"));
    assert_says(&table.play(&wait(1), &[]), "lapses");
    assert_eq!(table.holds(), [Hold::Lapsed]);
    assert!(table.refused(&infuse(1)).contains("yet to run out"));
    assert_says(&table.play(&wait(6), &[]), "Candle flame ends. The creation vanishes");
    assert_eq!(table.holds(), []);
}

#[test]
fn a_caster_can_end_a_spell_early() {
    let mut table = with_spells(2);
    table.play(&Action::End { serial: 1 }, &[]);
    assert_eq!(table.caster().ongoing.iter().map(|spell| spell.serial).collect::<Vec<_>>(), [2]);
    assert_eq!(table.refused(&Action::End { serial: 1 }), "That spell has already ended.");
}

#[test]
fn without_magic_a_spell_cannot_be_infused_and_just_ends() {
    let mut table = with_spells(1);
    table.caster().sheet.magic.set(0);
    assert!(table.refused(&infuse(1)).contains("Only an Adept"));
    table.play(&wait(60), &[]);
    assert_eq!(table.holds(), []);
}

#[test]
fn each_maintained_spell_costs_a_step_up_to_magic_and_all_break_together() {
    let mut table = with_spells(4).lasting(1, Unit::Hours);
    table.cast_total(30, Success);
    table.caster().sheet.magic.set(3);
    table.runes(4, 2);
    table.play(&wait(60), &[]);
    for serial in 1..=3 {
        table.play(&Action::Maintain { serial }, &[]);
    }
    assert_eq!(
        (table.figure(Total::Step), table.shared().ledgers[1].total(), table.exhaustion()),
        (2, 2, 0)
    );
    assert!(
        table.refused(&Action::Maintain { serial: 4 }).contains("as many spells as you have Magic")
    );
    table.play(&wait(600), &[]);
    assert_eq!(
        table.holds(),
        [Hold::Maintained, Hold::Maintained, Hold::Maintained, Hold::Duration]
    );
    assert_says(&table.play(&Action::SetWounds(1.into()), &[]), "Roll Will");
    table.play(&Action::LoseConcentration, &[]);
    assert_eq!((table.figure(Total::Step), table.holds()), (5, vec![Hold::Duration]));
}

#[test]
fn maintaining_does_not_cure_imbalance_and_the_harsh_option_replaces_its_cost() {
    let mut table = with_spells(1);
    table.play(&wait(60), &[]);
    table.attributes(4, [3, 4, 4, 4]);
    table.choose(&MAINTAINING, "A Step on every action");
    assert_says(&table.play(&Action::Maintain { serial: 1 }, &[]), "1 Step from every action");
    assert_eq!((table.figure(Total::Step), table.difficulty()), (6, 4 + 2 + 2));
}

#[test]
fn nothing_is_maintained_or_infused_in_a_dead_area() {
    let mut table = with_spells(1);
    table.caster().mana_level = ManaLevel::Dead;
    assert!(table.refused(&infuse(1)).contains("Dead"));
    table.play(&wait(60), &[]);
    assert!(table.refused(&Action::Maintain { serial: 1 }).contains("Dead"));
}

#[test]
fn an_infusion_rolls_magic_against_the_added_time_by_the_groups_reading() {
    let mut table = with_spells(1);
    table.caster().exhaustion.set(1);
    table.attributes(4, [3, 4, 4, 4]);
    for (reading, difficulty) in [
        ("Duration, Exhaustion and Imbalance", 3 + 1 + 2),
        ("The Duration alone", 3),
        ("The starting Difficulty too", 3 + 4 + 1 + 2),
    ] {
        table.choose(&INFUSION, reading);
        let attempt = Attempt::infusion(
            &table.player.caster,
            Duration::new(10, Unit::Minutes),
            Terms::default(),
            &table.rules,
        );
        assert_eq!((attempt.step.total(), attempt.difficulty.total()), (4, difficulty));
    }
}

#[test]
fn an_infusion_exhausts_either_way_and_only_a_critical_failure_ends_the_spell() {
    let mut table = with_spells(1);
    table.choose(&INFUSION, "The starting Difficulty too");
    assert_eq!(table.play(&infuse(10), &[4, 4, 5]).verdict, "Success");
    assert_eq!((table.time_left().as_str(), table.exhaustion()), ("11 min left", 1));
    assert_eq!(table.play(&infuse(60), &[1, 2, 2]).verdict, "Backlash: failure by 10");
    assert_eq!((table.time_left().as_str(), table.exhaustion()), ("11 min left", 2));
    table.play(&infuse(1), &[6, 6, 6]);
    assert_eq!((table.time_left().as_str(), table.exhaustion()), ("12 min left", 2));
    assert_says(&table.play(&infuse(1), &[1, 1, 1]), "8, 6, 4, 2");
    assert_eq!((table.holds(), table.exhaustion()), (vec![], 3));
}

#[test]
fn infusing_a_maintained_spell_frees_its_step() {
    let mut table = with_spells(1);
    table.play(&wait(600), &[]);
    table.play(&Action::Maintain { serial: 1 }, &[]);
    assert_eq!(table.play(&infuse(1), &[5, 5, 5]).total, Some(3 + 15 - 10));
    assert_eq!((table.time_left().as_str(), table.figure(Total::Step)), ("1 min left", 7));
}

#[test]
fn an_adept_is_offered_an_infusion_except_while_the_spell_has_lapsed() {
    let offered = |table: &Table| table.player.caster.can_infuse(&table.player.caster.ongoing[0]);
    let mut table = with_spells(1);
    assert!(offered(&table) && table.caster().next_lapsed().is_none());
    table.play(&wait(60), &[]);
    assert!(!offered(&table) && table.caster().next_lapsed().is_some());
    table.play(&Action::Maintain { serial: 1 }, &[]);
    assert!(offered(&table));
    table.caster().sheet.magic.set(0);
    assert!(!offered(&table));
}

#[test]
fn a_wound_puts_concentration_in_doubt_until_it_holds_and_both_are_logged() {
    let mut table = with_spells(1);
    table.play(&wait(60), &[]);
    table.play(&Action::Maintain { serial: 1 }, &[]);
    assert!(table.refused(&Action::KeepConcentration).contains("not in doubt"));
    let hurt = table.play(&Action::SetWounds(2.into()), &[]);
    assert_eq!(hurt.headline(), "You are hurt: Wounds 0 → 2");
    assert!(table.caster().must_concentrate());
    assert_eq!(table.play(&Action::KeepConcentration, &[]).title, "Concentration holds");
    assert_eq!(table.play(&Action::SetWounds(1.into()), &[]).events, ["Wounds 2 → 1"]);
    assert_eq!((table.caster().must_concentrate(), table.caster().maintained()), (false, 1));
}

#[test]
fn one_more_minute_at_exhaustion_three_is_difficulty_five() {
    let mut table = with_spells(1);
    table.caster().exhaustion.set(3);
    assert_eq!(table.play(&infuse(1), &[4, 4, 3]).needed, "5 or more");
}

#[test]
fn a_spell_that_is_long_over_or_ran_out_during_rest_cannot_be_maintained() {
    let rest = |hours: i32| Action::Rest { hours: hours.into() };
    for (count, unit, action, offered) in [
        (3, Unit::Rounds, rest(8), false),
        (3, Unit::Rounds, rest(1), false),
        (8, Unit::Hours, rest(8), true),
        (3, Unit::Rounds, wait(18 + 3600), true),
        (3, Unit::Rounds, wait(19 + 3600), false),
    ] {
        let mut table = Table::new().lasting(count, unit);
        table.cast_total(30, Neither);
        assert_says(&table.play(&action, &[]), if offered { "lapses" } else { "ends" });
        assert_eq!(table.holds(), Vec::from_iter(offered.then_some(Hold::Lapsed)), "{action:?}");
    }
}

#[test]
fn a_duration_begins_once_the_casting_is_over_and_older_spells_run_meanwhile() {
    let mut table = Table::new().lasting(3, Unit::Rounds);
    table.cast_total(30, Neither);
    assert_eq!(table.time_left(), "18 s left");
    table.cast_total(1, Neither);
    assert_eq!(table.time_left(), "6 s left");
    assert_says(&table.cast_total(1, Neither), "Candle flame lapses");
}

#[test]
fn magical_damage_is_dealt_for_each_round_that_passes() {
    let damage = Effect::MagicalDamage { steps: 5.into(), harm: Harm::Magical };
    let instant = spell(&[damage]).cast_total(30, Neither);
    assert_eq!(instant.headline(), "It works: 5 Steps of magical damage");
    let mut table = spell(&[damage]).lasting(3, Unit::Rounds);
    assert_says(&table.cast_total(30, Neither), "5 Steps of magical damage a round");
    assert_eq!(table.play(&wait(6), &[]).events, ["Candle flame deals 5 Steps of magical damage"]);
    assert_says(&table.play(&wait(60), &[]), "in each of 2 rounds");
    table.play(&Action::Maintain { serial: 1 }, &[]);
    assert_says(&table.play(&wait(60), &[]), "in each of 10 rounds");
}

#[test]
fn maintained_spells_lapse_when_magic_falls_below_their_number_or_the_mana_dies() {
    let mut table = with_spells(3);
    table.play(&wait(60), &[]);
    for serial in 1..=3 {
        table.play(&Action::Maintain { serial }, &[]);
    }
    table.edit_caster(|caster| caster.sheet.magic.set(2));
    assert_eq!(table.holds(), [Hold::Maintained, Hold::Maintained, Hold::Lapsed]);
    table.edit_caster(|caster| caster.move_to(ManaLevel::Dead));
    assert_eq!(table.holds(), [Hold::Lapsed; 3]);
}

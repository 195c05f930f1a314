//! The target's will-power test and dodge.

use spellwright::dice::MyDice;
use spellwright::play::{Context, System};
use spellwright::systems::rip::rulings::{POWER_STEP, RESISTED};
use spellwright::systems::rip::tables::SubElement::{CreateElement, Suggest};
use spellwright::systems::rip::tables::{Duration, Surplus};
use spellwright::systems::rip::{Action, Rip};

use crate::support::assert_says;
use crate::{Table, assert_chance, counterspell, example, spell};

impl Table {
    fn will(&mut self, will: i32) {
        self.casting().circumstances.defences.will = Some(will.into());
    }
}

/// The book's suggestion: 8 mana, so power 4, and a test on two dice.
fn suggesting() -> Table {
    let mut table = example("Suggestion");
    table.bet(8, 0);
    table
}

#[test]
fn the_guard_resists_power_4_on_the_worst_of_five_dice_and_one_fewer_for_each_will_power() {
    let mut table = suggesting();
    assert_chance(table.quote().chance, 0.75);
    for (will, resists) in [(0, 1.0 / 32.0), (2, 1.0 / 8.0), (4, 0.5), (5, 0.75), (-2, 1.0 / 128.0)]
    {
        table.will(will);
        assert_chance(table.quote().chance, 0.75 * (1.0 - resists));
        assert_eq!(table.total("Will-power test"), will - 3);
        assert_eq!(table.shared(), table.quote());
    }
}

#[test]
fn a_group_may_count_several_power_as_one_level() {
    let mut table = suggesting();
    table.will(0);
    table.rule(&POWER_STEP, 3);
    assert_chance(table.quote().chance, 0.75 * 0.75);
    assert_chance(table.shared().chance, 0.75 * 0.75);
}

#[test]
fn a_spell_that_is_resisted_spends_its_mana_and_does_not_last() {
    for (faces, headline, effects) in
        [([2, 4, 4, 5, 6], "It is resisted", 0), ([2, 4, 3, 6, 6], "It works", 1)]
    {
        let mut table = suggesting();
        table.design().duration = Duration::Minutes;
        table.will(2);
        assert_eq!(table.cast(&faces).headline(), headline);
        assert_eq!((table.pool(), table.caster().effects.len()), (0, effects));
    }
}

#[test]
fn the_odds_weigh_each_draws_power_against_the_will() {
    let mut table = Table::new();
    table.will(0);
    // Of 1296 throws, these give 1 to 6 mana. From 4 mana the test loses one of its three dice.
    let overcomes = |power| 1.0 - 0.5f64.powi(power + 1);
    let ways = [16.0, 100.0, 304.0, 454.0, 304.0, 96.0].into_iter().zip(0..);
    let passes = |power| if power < 3 { 0.875 } else { 0.75 };
    let works: f64 = ways.map(|(ways, power)| ways * passes(power) * overcomes(power)).sum();
    assert_chance(table.quote().chance, works / 1296.0);
}

#[test]
fn an_attack_is_dodged_against_sorcery_before_it_is_resisted() {
    let mut table = spell(&[CreateElement], 1);
    table.bet(3, 0);
    table.will(1);
    table.casting().circumstances.defences.dodge = Some(2.into());
    assert_chance(table.quote().chance, 0.875 * 0.5 * 0.75);
    assert_eq!(table.cast(&[4, 4, 4, 4]).headline(), "It is dodged");
    table.bet(3, 0);
    assert_eq!(
        table.cast(&[4, 4, 4, 3, 3, 6]).headline(),
        "It works: 2 damage as fire or lightning"
    );
    table.bet(3, 0);
    table.choose(&RESISTED, "Any but an attack");
    assert_chance(table.shared().chance, 0.875 * 0.5);
}

#[test]
fn a_counter_or_a_spell_with_no_use_for_power_is_not_resisted() {
    let mut light = spell(&[CreateElement], 3);
    light.design().surplus = Surplus::Duration;
    for mut table in [counterspell(), light, example("Mend myself"), example("Empty the pool")] {
        let unopposed = table.quote();
        table.will(2);
        assert_eq!(table.quote(), unopposed);
    }
}

#[test]
fn real_dice_are_asked_for_the_targets_test_once_the_spell_is_cast() {
    let mut table = suggesting();
    table.will(2);
    let wanted = table.prompt(&table.action(), &["2 4"]);
    assert_eq!((&*wanted.purpose, wanted.count), ("The target’s will-power test", 3));
    assert_eq!(wanted.stage, "Worst of 3 dice, 4 or more");
}

#[test]
fn a_secret_will_power_can_be_given_after_the_cast() {
    let mut table = suggesting();
    assert_says(&table.cast(&[2, 4]), "The target resists power 4");
    let mut action = table.player.last_action().unwrap();
    action.circumstances().unwrap().defences.will = Some(2.into());
    let context = Context { rules: &table.rules, dice: Some(&mut MyDice::new(&[4, 4, 5])), now: 0 };
    table.player.correct(&action, context).unwrap();
    assert_eq!(table.player.journal.entries().next().unwrap().headline(), "It is resisted");
}

#[test]
fn the_targets_figures_stay_for_the_same_spell_and_go_with_it() {
    let mut table = spell(&[Suggest], 3);
    table.will(1);
    table.bet(3, 0);
    table.cast(&[2; 3]);
    assert_eq!(table.casting().circumstances.defences.will, Some(1.into()));
    Rip::opened(table.casting());
    assert_eq!(table.casting().circumstances.defences.will, None);
}

#[test]
fn shield_mind_adds_1_to_its_casters_will_power_until_it_is_ended() {
    let mut table = example("Guarded mind");
    table.bet(3, 0);
    table.cast(&[4; 3]);
    assert_eq!(table.caster().will(), 1);
    let id = table.caster().effects.ids()[0];
    table.play(&Action::EndEffect { id }, &[]);
    assert_eq!(table.caster().will(), 0);
}

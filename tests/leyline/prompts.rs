//! Who rolls, and what waits for the player.

use spellwright::play::System;
use spellwright::systems::leyline::TypedCritical::Neither;
use spellwright::systems::leyline::rulings::DICE;
use spellwright::systems::leyline::{
    Action, Attribute, Awaited, Burn, Duration, Leyline, ManaLevel, Terms, Throw, Total, Unit,
};

use crate::{Table, against};

impl Table {
    fn press_cast(&mut self) -> Option<Action> {
        let player = &mut self.player;
        Leyline::cast(&player.caster, &player.draft, &mut player.casting, &self.rules)
    }

    fn answer(&mut self, total: i32) -> Action {
        let player = &mut self.player;
        let throw = Throw { total: total.into(), critical: Neither };
        player.casting.awaiting.unwrap().answer(&player.draft, &mut player.casting, throw)
    }

    fn is_prompting(&self) -> bool {
        Leyline::is_prompting(&self.player.casting)
    }
}

#[test]
fn cast_rolls_at_once_when_the_app_has_the_dice() {
    let mut table = Table::new();
    assert_eq!((table.press_cast(), table.is_prompting()), (Some(table.action()), false));
}

#[test]
fn cast_asks_for_a_total_if_the_player_or_the_group_types_them() {
    for (types_totals, dice) in [(true, "A formula"), (false, "We type totals")] {
        let mut table = against(12);
        table.player.casting.types_totals = types_totals;
        table.choose(&DICE, dice);
        assert_eq!((table.press_cast(), table.is_prompting()), (None, true));
        let action = table.answer(9);
        assert_eq!(table.play(&action, &[]).verdict, "Failure by 3");
        assert!(!table.is_prompting());
    }
}

#[test]
fn a_blocked_spell_is_refused_before_any_total_is_asked_for() {
    let mut table = Table::new();
    table.player.casting.types_totals = true;
    table.caster().mana_level = ManaLevel::Dead;
    let action = table.press_cast().unwrap();
    assert_eq!(table.refused(&action), "No magic works in a Dead area.");
    assert!(!table.is_prompting());
}

#[test]
fn an_infusion_follows_its_fields_while_it_waits_for_a_total() {
    let mut table = Table::new().lasting(1, Unit::Minutes);
    table.cast_total(20, Neither);
    let Table { player, rules } = &mut table;
    let infusion = Awaited::Infusion { serial: 1 };
    player.casting.types_totals = true;
    assert_eq!(infusion.begin(&player.caster, &player.draft, &mut player.casting, rules), None);
    player.casting.added = Duration::new(10, Unit::Minutes);
    let attempt = infusion.attempt(&player.caster, &player.draft, &player.casting, rules);
    assert_eq!((attempt.step.total(), attempt.difficulty.total()), (4, 3 + 1));
    assert_eq!(infusion.purpose(&player.caster, &player.draft), "Infusing Candle flame");
    let action = table.answer(8);
    assert_eq!(table.play(&action, &[]).events[1], "11 min left");
}

#[test]
fn an_infusions_terms_are_its_own_and_last_for_one_roll() {
    let mut table = Table::new().lasting(1, Unit::Minutes);
    table.cast_total(20, Neither);
    let Table { player, rules } = &mut table;
    player.casting.infusion.other_actions.set(2);
    player.casting.added.gm_modifier = Some(0.into());
    let infusion = Awaited::Infusion { serial: 1 };
    let action = infusion.begin(&player.caster, &player.draft, &mut player.casting, rules).unwrap();
    assert_eq!(table.figure(Total::Step), 7);
    assert_eq!(table.play(&action, &[4, 3, 3]).total, Some(4 - 2));
    let Table { player, rules } = &table;
    let next = infusion.attempt(&player.caster, &player.draft, &player.casting, rules);
    assert_eq!((next.step.total(), next.difficulty.total()), (4, 2 + 2));
}

#[test]
fn cancelling_closes_the_prompt_and_another_spell_keeps_only_the_pace() {
    let mut table = Table::new();
    let terms =
        Terms { one_round: true, other_actions: 1.into(), step_modifier: 2.into(), holds: true };
    table.player.casting.terms = terms;
    table.player.casting.types_totals = true;
    table.press_cast();
    Leyline::cancel_prompt(&mut table.player.casting);
    assert_eq!((table.is_prompting(), table.player.casting.terms), (false, terms));
    table.press_cast();
    Leyline::opened(&mut table.player.casting);
    assert_eq!(table.player.casting.terms, Terms::default());
    assert!(table.player.casting.types_totals && !table.is_prompting());
}

#[test]
fn the_oldest_burn_is_resisted_with_what_is_left_of_physique() {
    let mut table = against(12);
    assert_eq!(table.caster().next_burn(), None);
    table.cast_total(2, Neither);
    table.cast_total(2, Neither);
    table.caster().lowered[Attribute::Physique].set(1);
    assert_eq!(table.caster().next_burn(), Some(Burn { steps: 12, physique: 3, later: 1 }));
}

#[test]
fn the_app_offers_to_roll_an_attribute_only_if_it_rolls_the_dice() {
    for (types_totals, dice, offered) in
        [(false, "A formula", true), (true, "A formula", false), (false, "We type totals", false)]
    {
        let mut table = Table::new();
        table.player.casting.types_totals = types_totals;
        table.choose(&DICE, dice);
        let Table { player, rules } = &table;
        assert_eq!(
            player.caster.resisting(Attribute::Will, &player.casting, rules),
            offered.then_some(Action::Resist(Attribute::Will))
        );
    }
}

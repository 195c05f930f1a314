//! A finished spell that is held, and released later.

use spellwright::systems::leyline::TypedCritical::Neither;
use spellwright::systems::leyline::{Action, Aim, ManaLevel, Unit};

use crate::Table;
use crate::support::assert_says;

fn holding() -> Table {
    let mut table = Table::new().lasting(3, Unit::Rounds);
    table.player.casting.terms.holds = true;
    assert_eq!(table.cast_total(9, Neither).headline(), "It is ready, and you hold it");
    table
}

#[test]
fn a_held_spell_is_paid_for_at_once_and_lasts_from_its_release() {
    let mut table = holding();
    assert_eq!((table.exhaustion(), table.caster().ongoing.len()), (1, 0));
    assert!(!table.player.casting.terms.holds, "the next spell is not held too");
    table.play(&Action::Wait { seconds: 7200 }, &[]);
    assert_eq!(table.play(&Action::Release(Aim::default()), &[]).headline(), "It works");
    let caster = &table.player.caster;
    assert_eq!(caster.ongoing[0].lasting.time_left(caster.clock), "18 s left");
    assert_eq!(table.exhaustion(), 1);
    assert_eq!(table.refused(&Action::Release(Aim::default())), "You are not holding a spell.");
}

#[test]
fn a_failure_leaves_nothing_to_hold_and_only_one_spell_is_held() {
    let mut table = Table::new();
    table.player.casting.terms.holds = true;
    table.cast_total(1, Neither);
    assert_eq!(table.caster().held, None);
    let mut table = holding();
    table.player.casting.terms.holds = true;
    assert!(table.refused(&table.action()).contains("only one spell"));
}

#[test]
fn a_held_spell_is_lost_to_broken_concentration_or_rest_and_waits_out_a_dead_area() {
    for action in [Action::LoseConcentration, Action::Rest { hours: 1.into() }, Action::LetGo] {
        let mut table = holding();
        assert_says(&table.play(&Action::SetWounds(1.into()), &[]), "the spell that you hold");
        assert!(table.caster().must_concentrate());
        assert_says(&table.play(&action, &[]), "Candle flame is lost");
        assert!(table.caster().held.is_none() && !table.caster().must_concentrate());
    }
    let mut table = holding();
    table.caster().move_to(ManaLevel::Dead);
    assert!(table.refused(&Action::Release(Aim::default())).contains("Dead"));
}

#[test]
fn a_held_spell_meets_the_will_that_was_typed_for_it_and_not_another_spells() {
    let mut table = Table::new();
    (table.player.casting.terms.holds, table.player.casting.aim.will) = (true, Some(9.into()));
    table.cast_total(9, Neither);
    let held = table.caster().held.clone().unwrap();
    let typed = Aim { will: Some(1.into()), ..Aim::default() };
    assert_eq!(held.aim(&table.player.draft, &typed).will, Some(1.into()));
    table.player.draft.id = 7.into();
    assert_eq!(held.aim(&table.player.draft, &typed).will, Some(9.into()));
}

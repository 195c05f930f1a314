//! Time at the table: lasting spells, rounds, guns, materials and rest.

use spellwright::systems::swordworld::tables::{Boon, Class, Feat, Resistance, Stance};
use spellwright::systems::swordworld::{Action, Flaw, Gun, Supply, Target, effects};

use crate::{Table, assert_event, holding};

const ROUND: Action = Action::Wait { seconds: 10 };

fn reduction(table: &Table, on: &str) -> i32 {
    effects::net(&table.player.caster.effects, on, Boon::Reduction)
}

fn conjurer(card: &str) -> Table {
    let mut table = holding(card);
    table.level(Class::Conjurer, 3);
    table
}

#[test]
fn protections_do_not_stack_but_field_protection_does() {
    let mut table = conjurer("Protection");
    for _ in 0..3 {
        table.cast(&[3, 4]);
    }
    assert_eq!(reduction(&table, "Me"), 1);
    table.take("Field Protection");
    table.cast(&[3, 4]);
    assert_eq!(reduction(&table, "Me"), 2);
    table.caster().effects.remove(0);
    assert_eq!((reduction(&table, "Me"), reduction(&table, "Wolf")), (2, 0));
    table.caster().effects[0].stacks = true;
    assert_eq!(reduction(&table, "Me"), 3);
}

#[test]
fn the_weaker_effect_resumes_when_it_outlasts_the_stronger() {
    let mut table = conjurer("Protection");
    table.player.casting.targets = vec![Target::friend("Wolf")].into();
    table.card().duration.set(3);
    table.caster().sheet.feats[Feat::Time] = true;
    table.player.casting.metamagic.set(Feat::Time, 2);
    assert_event(&table.cast(&[3, 4]), "Wolf: 6 rounds left");
    table.player.casting.metamagic.set(Feat::Time, 1);
    table.card().bonus.set(3);
    table.cast(&[3, 4]);
    let mut seen = Vec::new();
    for _ in 0..6 {
        seen.push(reduction(&table, "Wolf"));
        table.play(&ROUND, &[]);
    }
    assert_eq!(seen, [3, 3, 3, 1, 1, 0]);
}

#[test]
fn resisting_can_shorten_a_spell_and_its_total_is_kept() {
    let mut table = holding("Sleep");
    (table.card().duration, table.card().resistance) = (18.into(), Resistance::Shortened);
    table.cast(&[3, 4]);
    assert_event(&table.play(&Action::Settle { full: false }, &[]), "Target: 1 round left");
    assert_eq!(table.caster().effects[0].total, Some(12));
}

#[test]
fn each_cast_takes_a_round_unless_its_card_says_more() {
    let mut table = holding("Sleep");
    table.cast(&[3, 4]);
    table.cast(&[3, 4]);
    assert_eq!(table.caster().clock.to_string(), "Day 1, 08:00:10");
    table.play(&ROUND, &[]);
    table.card().casting_rounds.set(6);
    table.cast(&[3, 4]);
    assert_eq!(table.caster().clock.to_string(), "Day 1, 08:01:10");
}

#[test]
fn golem_materials_go_even_on_a_double_1() {
    let mut table = conjurer("Create Golem");
    table.caster().supplies =
        vec![Supply { name: "golem materials".into(), count: 1.into() }].into();
    assert_event(&table.cast(&[1, 1]), "Golem materials used up");
    assert_eq!(table.flaws(), [Flaw::Materials]);
}

/// An Artificer 2 and Marksman 3 with a Dexterity bonus of 2, and a gun with 3 bullets and a
/// critical of 10.
pub fn gunner(card: &str) -> Table {
    let mut table = holding(card);
    table.level(Class::Artificer, 2);
    table.caster().sheet.marksman.set(3);
    table.caster().stance[Stance::SmallSphere] = true;
    table.caster().guns = vec![Gun::default()].into();
    table.player.casting.aim.evasion = Some(13.into());
    table
}

fn fire(table: &Table) -> Action {
    Action::Fire(table.player.casting.clone())
}

#[test]
fn an_unfired_bullet_fades_and_a_tie_is_evaded() {
    let mut table = gunner("Solid Bullet");
    // 9 to 12 on the dice.
    table.assert_chance(10, 36);
    table.cast(&[]);
    table.play(&ROUND, &[]);
    assert_eq!((table.mp(), table.caster().guns[0].loaded.get()), (29, 3));
    assert!(table.refused(&fire(&table)).contains("No bullet"));
    table.cast(&[]);
    let entry = table.play(&fire(&table), &[4, 4]);
    assert_eq!((entry.total, &*entry.verdict), (Some(13), "Evaded"));
    assert_eq!((table.mp(), table.caster().guns[0].loaded.get()), (28, 2));
}

#[test]
fn a_second_bullet_spell_says_that_it_replaces_the_first() {
    let mut table = gunner("Solid Bullet");
    table.cast(&[]);
    table.take("Healing Bullet");
    assert_event(&table.cast(&[]), "It replaces the unfired Solid Bullet");
    assert_eq!(table.mp(), 28);
}

#[test]
fn the_gun_sets_a_bullets_critical_but_healing_has_none() {
    let mut table = gunner("Solid Bullet");
    table.cast(&[]);
    assert_event(
        &table.play(&fire(&table), &[4, 5, 5, 5, 3, 4]),
        "Target: 17 damage that ignores Defense, a critical",
    );
    table.caster().guns[0].critical.set(11);
    table.cast(&[]);
    assert_event(
        &table.play(&fire(&table), &[4, 5, 5, 5]),
        "Target: 12 damage that ignores Defense",
    );
    table.take("Healing Bullet");
    table.cast(&[]);
    assert_event(&table.play(&fire(&table), &[1, 2, 6, 6]), "Target: 8 healing");
}

#[test]
fn an_empty_gun_takes_a_major_action_to_reload() {
    let mut table = gunner("Solid Bullet");
    table.caster().guns[0].loaded.set(0);
    let gun = table.caster().gun_in_hand().unwrap();
    assert_eq!(table.flaws(), [Flaw::Empty]);
    assert_eq!(table.refused(&Action::Reload { gun }), "You have no spare bullets.");
    table.caster().spare_bullets.set(5);
    assert_event(&table.play(&Action::Reload { gun }, &[]), "3 loaded, 2 spare");
    table.cast(&[]);
    assert_eq!(table.caster().clock.to_string(), "Day 1, 08:00:10");
    table.take("Sleep");
    table.cast(&[3, 4]);
    assert!(table.refused(&fire(&table)).contains("Major Action"));
}

#[test]
fn rest_restores_mp_but_never_a_stone() {
    let mut table = Table::new();
    table.caster().mp.set(1);
    table.caster().stones[0].set(1);
    table.play(&Action::Rest { hours: 2.into() }, &[]);
    assert_eq!(table.mp(), 11);
    assert_eq!(table.play(&Action::Morning, &[]).verdict, "Day 2, 08:00:00");
    assert_eq!((table.mp(), table.caster().stones[0].get()), (30, 1));
}

#[test]
fn a_lasting_spell_with_no_room_is_refused_before_its_check() {
    let mut table = holding("Field Protection");
    table.caster().effects = vec![effects::Effect::default(); 200].into();
    assert!(table.refused(&table.action()).contains("at most 200 lasting spells"));
}

#[test]
fn targets_that_the_gm_never_ruled_on_are_logged_at_the_next_cast() {
    let mut table = holding("Energy Bolt");
    table.caster().sheet.feats[Feat::Targets] = true;
    table.player.casting.targets = vec![Target::default(); 3].into();
    table.cast(&[3, 4]);
    table.play(&Action::Settle { full: true }, &[3, 4]);
    assert_event(&table.cast(&[3, 4]), "The last Energy Bolt was left unsettled on 2 targets");
}

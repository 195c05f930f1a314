//! What a backfire's figures do. The faces are those of the house table.

use spellwright::play::{Entry, MINUTE, Role};
use spellwright::systems::titan::backfires::BACKFIRES;
use spellwright::systems::titan::effects::Kind;
use spellwright::systems::titan::styles::Style;
use spellwright::systems::titan::{Action, Flaw, Titan, attack};

use crate::support::assert_says;
use crate::{Table, doing, first, saying};

/// A wild fireball, rolled against 12, that costs nothing after its wild die.
fn wild() -> Table {
    saying("Noceo Ignem Celero Caos", 3)
}

/// Casts it for 9 damage, and fails the backfire check. `faces` follow.
fn backfire(table: &mut Table, faces: &[i32]) -> Entry {
    table.cast(&[&[1, 3, 3, 3, 3, 3, 3, 6, 6, 6], faces].concat())
}

#[test]
fn damage_and_healing_are_rolled_and_change_hit_points() {
    let mut table = wild();
    let entry = backfire(&mut table, &[4, 3, 4]);
    let mishaps: Vec<&str> = entry.events_as(Role::Mishap).collect();
    assert_eq!(mishaps, ["Immediate backfire: You take 7 damage (house table)"]);
    assert_says(&entry, "Your HP 11 → 4");
    assert_says(&backfire(&mut table, &[93, 6, 6]), "Your HP 4 → 11");
    assert_says(&backfire(&mut table, &[25, 5]), "You are flung 5 metres");
}

#[test]
fn lost_mp_is_rolled_and_stops_at_0() {
    let mut table = wild();
    backfire(&mut table, &[19, 5]);
    assert_eq!(table.mp(), 9);
    table.player.caster.mp.set(2);
    backfire(&mut table, &[19, 5]);
    assert_eq!(table.mp(), 0);
}

#[test]
fn a_senseless_caster_casts_nothing_until_the_minutes_pass() {
    let mut table = wild();
    backfire(&mut table, &[7, 3]);
    table.wait(3 * MINUTE - 1);
    assert_eq!(table.flaws(), [Flaw::Senseless]);
    assert_says(&table.wait(1), "You come round");
    table.assert_castable();
}

#[test]
fn a_lasting_penalty_is_on_every_roll_until_it_is_lifted() {
    let mut table = wild();
    backfire(&mut table, &[32]);
    assert_eq!(table.figures().1, 11);
    assert_eq!(table.shared().chance, table.quote().chance);
    for face in [32, 100, 35, 38, 41, 87] {
        backfire(&mut table, &[face]);
    }
    let (caster, design) = (&table.player.caster, &table.player.draft.design);
    assert_eq!(caster.shifts(), "Casting rolls −1, DX −1, HT −1, Will −2, DR +1");
    assert_eq!((caster.hp(), caster.will()), (10, 10));
    assert_eq!(attack::hurled(caster, design, &table.player.casting, &table.rules).total(), 11);
    table.play(&Action::StrikeBackfire { id: first() }, &[]);
    assert_eq!(table.figures().1, 12);
}

#[test]
fn a_forgotten_word_is_rolled_for_and_comes_back_with_the_backfire() {
    let mut table = wild();
    assert_says(&backfire(&mut table, &[44, 2]), "You forget a word of this spell: Ignem");
    assert_eq!(table.flaws(), [Flaw::Forgotten]);
    table.play(&Action::StrikeBackfire { id: first() }, &[]);
    table.assert_castable();
}

#[test]
fn a_backfire_halves_or_doubles_the_spell_or_turns_it_on_the_caster() {
    assert_says(&backfire(&mut wild(), &[16]), "4 damage past DR");
    assert_says(&backfire(&mut wild(), &[96]), "18 damage past DR");
    assert_says(&backfire(&mut wild(), &[13]), "Your HP 11 → 2");
    let mut table = doing("Creo Ignem Celero Caos", Kind::Create, 5, 0);
    assert_says(&table.cast(&[1, 3, 3, 3, 6, 6, 6, 16]), "Create matter: 2.5 kg");
    table.styled(&[Style::Alchemy]);
    table.cast(&[1, 3, 3, 3, 6, 6, 6, 96]);
    assert_eq!(table.player.caster.potions[0].does(), "Create matter: 10 kg or m³ of gas");
}

#[test]
fn a_cure_that_strikes_another_does_not_heal_the_caster() {
    let mut table = doing("Percuro Animatio Celero Caos", Kind::Heal, 4, 0);
    table.through(Titan::Asura, 16);
    (table.player.caster.wounds, table.player.casting.heals_self) = (6.into(), true);
    table.cast(&[1, 3, 3, 3, 6, 6, 6, 10]);
    assert_eq!(table.player.caster.wounds.get(), 6);
}

#[test]
fn the_groups_own_results_are_rolled_and_applied_too() {
    let mut table = wild();
    table.edit(&BACKFIRES, "33", 1, "Your tongue swells (-1d4 to cast), and you take 2 damage.");
    assert_says(&backfire(&mut table, &[32, 3]), "swells (-3 to cast), and you take 2 damage.");
    assert_eq!((table.figures().1, table.player.caster.hp()), (9, 9));
}

#[test]
fn a_spell_that_is_dodged_can_still_stray_and_a_potion_can_still_rebound() {
    let mut table = wild();
    table.player.casting.guard.dodge = Some(12.into());
    assert_says(&table.cast(&[1, 3, 3, 3, 3, 3, 3, 6, 6, 6, 10, 2, 2, 3]), "7 damage");
    let mut table = wild();
    table.styled(&[Style::Alchemy]);
    assert_says(&table.cast(&[1, 1, 2, 2, 6, 6, 6, 13, 2, 2, 3]), "Your HP 11 → 4");
}

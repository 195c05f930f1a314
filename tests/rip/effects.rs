//! What a spell does once it has worked.

use spellwright::play::Entry;
use spellwright::systems::rip::rulings::HEALING;
use spellwright::systems::rip::tables::SubElement::{CreateElement, HealSimpleForms, RepelEvil};
use spellwright::systems::rip::tables::{Magic, Range, Surplus};
use spellwright::systems::rip::{Action, Artifact, Flaw};

use crate::support::assert_says;
use crate::{Table, custom, example, spell};

/// A caster with 6 internal damage, and a healing that costs 2.
fn hurt() -> Table {
    let mut table = spell(&[HealSimpleForms], 2);
    table.magic(Magic::Nature, 1);
    table.caster().damage.set(6);
    table
}

fn with_artifacts() -> Table {
    let mut table = example("Store mana");
    for name in ["Ring", "Staff"] {
        let artifact = Artifact { name: name.into(), ..table.caster().new_artifact() };
        table.caster().artifacts.add(artifact).unwrap();
    }
    (table.caster().pool, table.casting().dice) = (5.into(), 0.into());
    table
}

fn stored(table: &Table) -> Vec<i32> {
    table.player.caster.artifacts.iter().map(|artifact| artifact.mana.get()).collect()
}

fn attacks(entry: &Entry) -> bool {
    entry.events.iter().any(|event| event.contains("damage") || event.contains("to hit"))
}

#[test]
fn nature_heals_the_casters_damage_by_the_groups_reading() {
    for (reading, mana, left) in [
        ("Its power, and at least 1", 4, 4),
        ("Its power, and at least 1", 2, 5),
        ("All of its mana", 4, 2),
    ] {
        let mut table = hurt();
        table.choose(&HEALING, reading);
        table.bet(mana, 0);
        assert_eq!(table.cast(&[4; 3]).headline(), format!("It works: internal damage 6 → {left}"));
        assert_eq!(table.caster().damage.get(), left);
    }
    let mut table = hurt();
    table.bet(4, 0);
    table.cast(&[3; 3]);
    assert_eq!(table.caster().damage.get(), 6, "a failure heals nothing");
}

#[test]
fn a_healing_that_can_reach_others_heals_the_caster_only_when_chosen_for_that_cast() {
    let mut table = hurt();
    table.design().range = Range::Touch;
    table.bet(5, 0);
    assert_says(&table.cast(&[4; 3]), "2 damage healed");
    table.design().parts = vec![custom("Nature", 1, false)].into();
    for (heals_caster, left) in [(true, 4), (false, 4)] {
        table.casting().aim.heals_caster |= heals_caster;
        table.bet(5, 0);
        table.cast(&[4; 3]);
        assert_eq!(table.caster().damage.get(), left);
    }
}

#[test]
fn a_ward_or_a_light_is_no_attack_unless_the_player_says_so() {
    let cast = |table: &mut Table| {
        table.magic(Magic::Dark, 1);
        table.bet(5, 0);
        table.cast(&[4; 3])
    };
    assert!(attacks(&cast(&mut spell(&[CreateElement], 3))));
    let mut light = spell(&[CreateElement], 3);
    light.design().surplus = Surplus::Duration;
    assert!(!attacks(&cast(&mut light)));
    let mut ward = spell(&[CreateElement, RepelEvil], 3);
    assert!(!attacks(&cast(&mut ward)));
    ward.design().set_attacks(true);
    assert_says(&cast(&mut ward), "2 damage as fire or lightning");
    let mut watch = example("Night watch");
    watch.design().surplus = Surplus::Power;
    assert!(!watch.design().attacks());
}

#[test]
fn mana_storing_fills_the_artifact_that_is_chosen() {
    let mut table = with_artifacts();
    assert_eq!(table.flaws(), [Flaw::Store]);
    table.casting().aim.store = Some(table.caster().artifacts[1].serial);
    assert_says(&table.cast(&[4; 3]), "Staff takes 5 mana");
    assert_eq!(stored(&table), [0, 5]);

    let mut table = with_artifacts();
    table.caster().artifacts.remove(0);
    assert_eq!(table.flaws(), [], "there is nothing to choose between");
}

#[test]
fn what_a_spell_did_to_its_caster_is_taken_back_when_it_is_countered() {
    let mut table = with_artifacts();
    let refill = Action::refill(table.caster().artifacts[1].source());
    table.play(&refill, &[4; 3]);
    assert_says(&table.play(&Action::Countered, &[]), "Staff 5 → 0");
    assert_eq!((stored(&table), table.pool()), (vec![0, 0], 5));

    let mut table = hurt();
    table.bet(4, 0);
    table.cast(&[4; 3]);
    assert_says(&table.play(&Action::Countered, &[]), "Internal damage 4 → 6");

    let mut table = example("Empty the pool");
    (table.caster().pool, table.casting().dice) = (7.into(), 0.into());
    table.cast(&[4; 3]);
    assert_says(&table.play(&Action::Countered, &[]), "Pool 0 → 6");
}

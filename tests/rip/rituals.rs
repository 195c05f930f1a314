use spellwright::play::Entry;
use spellwright::systems::rip::tables::SubElement::{
    DrainSpell, ManipulateMomentum, Suggest, TransformElements,
};
use spellwright::systems::rip::tables::{Magic, Skill};
use spellwright::systems::rip::{Action, Artifact, Flaw, Source, Terms, counter};

use crate::support::assert_says;
use crate::{Table, assert_chance, counterspell, example, spell};

fn begun(cost: i32) -> Table {
    let mut table = spell(&[Suggest], cost);
    table.casting().ritual = true;
    table.cast(&[]);
    table
}

#[track_caller]
fn finish(table: &mut Table, faces: &[i32]) -> Entry {
    table.play(&Action::FinishRitual(Terms::default()), faces)
}

#[test]
fn a_group_ritual_turns_the_worst_of_six_into_the_best_of_four() {
    let mut table = spell(&[DrainSpell, ManipulateMomentum, TransformElements], 15);
    for magic in [Magic::Primal, Magic::Force, Magic::Elemental] {
        table.magic(magic, 3);
    }
    table.skill(Skill::Sorcery, 3);
    table.skill(Skill::Ritual, 2);
    table.casting().assistants.set(2);
    table.bet(25, 0);
    assert_eq!(table.level(25), -4);
    assert_chance(table.quote().chance, 1.0 / 64.0);
    (table.casting().ritual, table.caster().pool) = (true, 0.into());
    assert_chance(table.quote().chance, 0.9375);
    assert_chance(table.quote().danger, 0.0);
    let start = table.caster().clock;
    table.cast(&[]);
    assert_eq!(finish(&mut table, &[1, 2, 3, 4]).verdict, "Success, with power 10");
    assert_eq!(start.seconds_until(table.caster().clock), 25 * 60);
}

#[test]
fn with_neither_skill_each_minutes_die_is_rolled_and_a_six_scatters_the_mana() {
    let mut table = begun(3);
    table.play(&Action::AbandonRitual, &[]);
    table.skill(Skill::ManaControl, 0);
    table.skill(Skill::Ritual, 0);
    assert_chance(table.quote().danger, 1.0 - 0.512);
    table.cast(&[]);
    assert_says(&finish(&mut table, &[2, 1, 3, 5, 4, 1, 1]), "A ritual of 4 min");
    table.cast(&[]);
    assert!(finish(&mut table, &[2, 6, 3]).verdict.contains("3 mana scatters"));
    assert!(!table.caster().disoriented);
}

#[test]
fn the_assistants_ritual_makes_the_drawing_safe() {
    let mut table = spell(&[Suggest], 10);
    table.skill(Skill::ManaControl, 0);
    table.skill(Skill::Ritual, 0);
    table.casting().ritual = true;
    assert_chance(table.quote().danger, 1.0 - 0.8f64.powi(10));
    table.casting().assistants.set(2);
    assert_chance(table.quote().danger, 0.0);
    table.cast(&[]);
    // Sorcery 2, Ritual 2 and within skill 1, and no die is rolled for the drawing.
    assert_says(&finish(&mut table, &[4; 5]), "A ritual of 10 min");
}

#[test]
fn nothing_is_drained_into_the_pool_during_a_ritual() {
    let mut table = begun(3);
    let drain = Action::Drain { mana: 3.into(), source: Source::Area };
    assert!(table.refused(&drain).contains("During a ritual"));
    table.magic(Magic::Primal, 3);
    table.player.draft = example("Counter Drain").player.draft;
    table.casting().ritual = false;
    table.cast(&[2; 4]);
    table.test(&[1, 4]);
    assert_eq!(counter::draining(&table.caster().chain), None);
}

#[test]
fn a_hit_loses_the_ritual_harmlessly_unless_the_gm_says_otherwise() {
    let mut table = begun(10);
    table.wait(4 * 60, &[]);
    assert_eq!(table.play(&Action::Hit, &[4, 1]).verdict, "The mana holds");
    assert!(table.play(&Action::Hit, &[1, 1]).verdict.contains("4 mana scatters"));
    assert!(table.caster().ritual.is_none() && !table.caster().disoriented);
    assert_eq!(table.play(&Action::Leak { burns: true }, &[1]).total, Some(4));

    table.cast(&[]);
    table.caster().pool.set(2);
    let entry = table.play(&Action::KnockedOut, &[1]);
    assert_says(&entry, "The ritual ends");
    assert_eq!(entry.total, Some(2), "only the pool burns");
}

#[test]
fn other_activity_tests_the_groups_ritual_and_failure_is_a_real_leak() {
    let mut table = spell(&[Suggest], 10);
    (table.casting().ritual, table.casting().assistants) = (true, 2.into());
    table.cast(&[]);
    table.wait(7 * 60, &[]);
    assert_eq!(table.play(&Action::Distraction, &[1, 1, 4]).verdict, "The ritual goes on");
    assert_eq!(table.play(&Action::Distraction, &[1, 2, 3, 3]).total, Some(7));
    assert_eq!((table.caster().rejection.get(), table.caster().ritual.is_some()), (1, false));
}

#[test]
fn meanwhile_spells_draw_their_own_mana_and_the_pool_needs_no_test() {
    let mut table = begun(3);
    assert!(table.refused(&table.action()).contains("under way"));
    table.casting().ritual = false;
    table.bet(5, 3);
    assert!(
        table
            .refused(&Action::Draw { dice: 1.into(), source: Some(Source::Area) })
            .contains("ritual")
    );
    assert_eq!(table.cast(&[2, 2, 2]).verdict, "3 mana, just enough");
    table.test(&[4; 3]);
    assert_eq!(finish(&mut table, &[1; 4]).verdict, "A miserable failure");
    assert_eq!((table.pool(), table.caster().tests_due()), (5, 0));
}

#[test]
fn a_ritual_is_limited_by_the_areas_supply_which_a_sacrifice_raises() {
    let mut table = spell(&[Suggest], 30);
    table.casting().ritual = true;
    assert!(table.quote().problems.has(Flaw::Supply) && table.flaws().is_empty());
    table.caster().area.supply = Some(12.into());
    assert_eq!(table.flaws(), [Flaw::Supply]);
    table.magic(Magic::Dark, 1);
    table.casting().source = Source::Magic { magic: Magic::Dark, more: 20.into() };
    assert_eq!(table.flaws(), []);
    table.caster().area.limit = Some(0.into());
    assert_eq!(table.flaws(), [Flaw::Supply]);
}

#[test]
fn an_artifact_keeps_what_a_broken_ritual_had_not_yet_raised() {
    let breaks: [(Action, &[i32]); 3] =
        [(Action::AbandonRitual, &[]), (Action::KnockedOut, &[]), (Action::Distraction, &[1, 1])];
    for (action, faces) in breaks {
        let mut table = spell(&[Suggest], 10);
        table.caster().artifacts.add(Artifact { mana: 12.into(), ..Artifact::default() }).unwrap();
        (table.casting().ritual, table.casting().source) = (true, Source::Artifact(0));
        table.cast(&[]);
        table.wait(3 * 60, &[]);
        table.play(&action, faces);
        assert_eq!(table.caster().artifacts[0].mana.get(), 9);
    }
}

#[test]
fn beginning_a_ritual_closes_the_counter_chain() {
    let mut table = counterspell();
    table.cast(&[2; 4]);
    table.test(&[4; 4]);
    table.casting().ritual = true;
    table.cast(&[]);
    assert!(table.caster().chain.is_empty());
}

#[test]
fn a_second_ritual_is_not_quoted_as_castable() {
    assert_eq!(begun(4).flaws(), [Flaw::Busy]);
}

#[test]
fn a_ritual_keeps_to_its_artifact_while_others_come_and_go() {
    // Removing the first artifact leaves the ritual's, which gets back the 7 mana not yet raised.
    // Removing the ritual's own gives nothing to the one that takes its place.
    for (removed, left) in [(0, [9, 0]), (1, [12, 0])] {
        let mut table = spell(&[Suggest], 10);
        for _ in 0..2 {
            let store = Artifact { mana: 12.into(), ..table.caster().new_artifact() };
            table.caster().artifacts.add(store).unwrap();
        }
        let source = Source::Artifact(table.caster().artifacts[1].serial);
        (table.casting().ritual, table.casting().source) = (true, source);
        table.cast(&[]);
        table.wait(3 * 60, &[]);
        table.caster().artifacts.remove(removed);
        let newcomer = table.caster().new_artifact();
        table.caster().artifacts.add(newcomer).unwrap();
        table.play(&Action::AbandonRitual, &[]);
        assert_eq!([0, 1].map(|place| table.caster().artifacts[place].mana.get()), left);
    }
}

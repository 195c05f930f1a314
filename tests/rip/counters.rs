use spellwright::systems::rip::tables::Magic;
use spellwright::systems::rip::{Action, Artifact, Effect, Flaw, Source, Terms, counter};

use crate::support::assert_says;
use crate::{Table, counterspell, example};

fn counter_with(table: &mut Table, face: i32) -> String {
    let spell = counter::interrupts(table.caster()).remove(0);
    table.play(&Action::cast(&spell, &table.player.casting.afresh()), &[2, 2, 2, 1]);
    table.test(&[face; 4]);
    counter::outcome(&table.caster().chain)
}

#[test]
fn counters_are_resolved_from_the_newest_back() {
    let mut table = example("Shove");
    assert_eq!(counter_with(&mut table, 2), "Their spell stands");
    assert!(table.refused(&Action::Countered).contains("no spell"));
    assert_eq!(counter_with(&mut table, 4), "Their spell is stopped");
    assert_eq!(table.play(&Action::Countered, &[]).verdict, "Their spell stands");
    assert_eq!(counter_with(&mut table, 4), "Their spell is stopped");
    let chain = &table.player.caster.chain;
    let standing: Vec<bool> = (0..chain.len()).map(|index| counter::stands(chain, index)).collect();
    assert_eq!(standing, [false, false, true, false, true]);
    assert_eq!(counter_with(&mut table, 4), "Their spell is stopped");
    assert_eq!((table.caster().chain.len(), table.player.draft.title()), (2, "Shove"));
}

#[test]
fn a_lasting_spell_that_stays_countered_ends() {
    for (answered, effects) in [(false, 0), (true, 1)] {
        let mut table = example("Guarded mind");
        table.cast(&[2, 2, 2, 1]);
        table.test(&[4; 3]);
        assert_eq!(table.play(&Action::Countered, &[]).verdict, "Guarded mind is stopped");
        if answered {
            assert_eq!(counter_with(&mut table, 5), "Guarded mind stands");
        }
        table.wait(6, &[]);
        assert_eq!((table.caster().effects.len(), table.caster().chain.len()), (effects, 0));
    }
}

#[test]
fn a_counter_with_too_little_mana_stops_nothing() {
    let mut table = counterspell();
    assert_eq!(table.cast(&[1, 1, 2, 2]).verdict, "2 mana, 1 short");
    assert_says(&table.test(&[6; 4]), "their spell stands");
    table.cast(&[1; 4]);
    assert_says(&table.play(&Action::LetGo, &[]), "their spell stands");
}

#[test]
fn blasting_needs_more_mana_than_their_spell() {
    let mut table = example("Blast a spell");
    table.cast(&[2, 2, 2, 1]);
    assert_says(&table.test(&[4; 3]), "less than 3 mana");
    assert!(table.quote().problems.has(Flaw::Blind));
    table.casting().against = Some(6.into());
    assert!(!table.quote().problems.has(Flaw::Blind));
    assert_eq!((table.quote().cost, table.shared().cost), (7, 7));
}

#[test]
fn counter_drain_then_draws_a_die_for_each_mana_in_the_spell() {
    let mut table = example("Counter Drain");
    let draw = Action::Draw { dice: 7.into(), source: None };
    assert_eq!(counter::interrupts(table.caster()).len(), 2);
    table.magic(Magic::Primal, 3);
    assert_eq!(counter::interrupts(table.caster()).len(), 3);
    table.cast(&[2; 4]);
    table.test(&[1, 4]);
    table.play(&draw, &[1, 2, 3, 4, 5, 6, 6]);
    assert_eq!(table.pool(), 8);
    assert!(table.refused(&draw).contains("No spell"));
}

#[test]
fn a_drain_gives_its_mana_only_while_it_stands() {
    let mut table = example("Counter Drain");
    let draw = Action::Draw { dice: 1.into(), source: None };
    table.magic(Magic::Primal, 3);
    table.cast(&[2; 4]);
    table.test(&[1, 4]);
    table.play(&Action::Countered, &[]);
    assert!(table.refused(&draw).contains("No spell"));
    counter_with(&mut table, 4);
    assert!(counter::draining(&table.caster().chain).is_some());
    table.wait(6, &[]);
    assert!(table.refused(&draw).contains("No spell"));
}

#[test]
fn a_lasting_interrupt_that_is_countered_ends_too() {
    let mut table = example("Guarded mind");
    table.design().interrupt = true;
    table.cast(&[2, 2, 2, 1]);
    assert_eq!(table.test(&[4; 3]).verdict, "Success");
    assert_eq!(table.caster().effects.len(), 1);
    table.play(&Action::Countered, &[]);
    table.wait(6, &[]);
    assert_eq!(table.caster().effects.len(), 0);
}

#[test]
fn a_countered_spell_that_was_ended_by_hand_takes_no_older_one_with_it() {
    let mut table = example("Guarded mind");
    for _ in 0..2 {
        table.wait(6, &[]);
        table.cast(&[2, 2, 2, 1]);
        table.test(&[4; 3]);
    }
    table.play(&Action::Countered, &[]);
    table.caster().effects.remove(1);
    table.wait(6, &[]);
    assert_eq!(table.caster().effects.len(), 1);
}

#[test]
fn a_lasting_spell_with_no_room_is_refused_before_its_test() {
    let mut table = example("Guarded mind");
    table.caster().effects = vec![Effect::default(); 200].into();
    table.cast(&[2, 2, 2, 1]);
    let test = Action::Test(Terms {
        circumstances: table.casting().circumstances,
        gm: table.player.draft.gm.clone(),
    });
    assert!(table.refused(&test).contains("at most 200 lasting spells"));
}

/// A caster whose Counter Drain has put 5 mana on top of 1 in the pool.
fn drained() -> Table {
    let mut table = example("Counter Drain");
    table.magic(Magic::Primal, 3);
    table.cast(&[2; 4]);
    table.test(&[1, 4]);
    table.caster().pool.set(1);
    table.play(&Action::Draw { dice: 5.into(), source: None }, &[2; 5]);
    table
}

#[test]
fn a_drain_that_is_struck_out_gives_back_its_mana() {
    for action in [Action::Countered, Action::TooWeak] {
        let mut table = drained();
        assert_says(&table.play(&action, &[]), "Pool 6 → 1");
        assert_eq!(table.pool(), 1);
    }
}

#[test]
fn a_drain_that_stands_again_has_only_what_was_taken_from_it() {
    let mut table = drained();
    table.caster().pool.set(4);
    table.play(&Action::Countered, &[]);
    assert_eq!(table.pool(), 0);
    counter_with(&mut table, 4);
    assert_eq!(table.pool(), 4);
}

#[test]
fn leaving_drained_mana_and_closing_the_chain_are_logged() {
    let mut table = example("Counter Drain");
    table.magic(Magic::Primal, 3);
    table.cast(&[2; 4]);
    table.test(&[1, 4]);
    assert_eq!(table.play(&Action::LeaveDrained, &[]).title, "Leave the drained mana");
    assert!(table.refused(&Action::LeaveDrained).contains("No spell"));
    assert_eq!(table.play(&Action::CloseChain, &[]).verdict, "Their spell is stopped");
    assert!(table.refused(&Action::CloseChain).contains("No chain"));
}

#[test]
fn counter_offers_only_what_the_caster_can_cast() {
    let mut table = counterspell();
    let offered = |table: &mut Table| {
        let spells = counter::interrupts(table.caster());
        spells.iter().map(|spell| spell.title().to_string()).collect::<Vec<_>>()
    };
    table.magic(Magic::Primal, 1);
    assert_eq!(offered(&mut table), ["Blast a spell"]);
    table.caster().prelearned[0].gm.overrule(Flaw::Magic, true);
    assert_eq!(offered(&mut table), ["Simple Counter", "Blast a spell"]);
    table.caster().prelearned[0].design.parts.clear();
    assert_eq!(offered(&mut table), ["Blast a spell"]);
}

#[test]
fn a_counter_draws_from_the_area_when_the_builders_source_has_nothing_to_give() {
    let staff = Source::Artifact(0);
    let dark = Source::Magic { magic: Magic::Dark, more: 3.into() };
    for (mana, chosen, used) in
        [(2, staff, staff), (0, staff, Source::Area), (2, dark, Source::Area)]
    {
        let mut table = counterspell();
        table
            .caster()
            .artifacts
            .add(Artifact { mana: mana.into(), ..Artifact::default() })
            .unwrap();
        table.casting().source = chosen;
        let Table { player, rules } = &table;
        let casting = counter::casting(&player.caster, &player.draft, &player.casting, None, rules);
        assert_eq!(casting.source, used);
    }
}

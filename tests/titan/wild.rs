use spellwright::play::{HOUR, HouseRules};
use spellwright::systems::titan::backfires::{BACKFIRES, Backfire};
use spellwright::systems::titan::effects::Kind;
use spellwright::systems::titan::{Action, Bill, Fate, Flaw, Mark, Titan, tables};

use crate::{Table, assert_tells, doing, first, saying};

#[test]
fn wild_energy_cuts_the_cost_outside_the_cap() {
    // Five dice leave 10 MP to find, against a cap of 6: 2d6 must show 4, which it does 33 times in
    // 36.
    let mut table = saying("Noceo Ignem Celero Caos", 5);
    table.design().wild.set(2);
    assert_eq!(table.figures(), (10, 12));
    assert!((table.quote().chance.unwrap().get() - 33.0 / 36.0 * 160.0 / 216.0).abs() < 1e-12);
    // To beat a ward's margin of 1 takes a roll of 10 or under, which is half of them.
    let bill =
        Bill::new(&table.player.caster, &table.player.draft, &table.player.casting, &table.rules);
    assert!((bill.pierces(Mark::new(17, 1)).get() - 33.0 / 36.0 / 2.0).abs() < 1e-12);
    let entry = table.cast(&[3, 4, 3, 3, 3, 1, 1, 1, 1, 1, 4, 4, 4]);
    assert_tells(&entry, "No backfire");
    assert_eq!(
        (table.mp(), table.player.caster.living.len()),
        (11, 0),
        "and an instant spell cannot come alive"
    );
    assert_eq!((&*table.cast(&[1, 2, 4, 4, 4]).verdict, table.mp()), ("Too little wild energy", 5));
    table.design().dice.set(7);
    assert!(table.flaws().contains(&Flaw::OverCap));
}

#[test]
fn the_backfire_table_is_varied_and_kills_twice_in_100() {
    let row = |face| tables::reaching(HouseRules::DEFAULTS, &BACKFIRES, face).unwrap();
    assert_eq!(
        (1..=100).filter(|&face| row(face).choice::<Backfire>(2) == Backfire::Lethal).count(),
        2
    );
    let mut results: Vec<&str> = (1..=100).map(|face| row(face).text(1)).collect();
    results.dedup();
    assert!(results.len() >= 30);
}

/// A wild spell of that energy, cast with that margin at a skill of 12, and then a backfire of
/// `face`.
fn backfire(table: &mut Table, energy: i32, margin: i32, face: i32) {
    table.player.draft = doing("Creo Ignem Celero Caos", Kind::Create, energy, 0).player.draft;
    table.cast(&[6, 4, 4, 4 - margin, 5, 5, 5, face]);
}

#[test]
fn backfires_are_lifted_oldest_first_with_their_energy_and_at_their_margin() {
    let mut table = saying("", 0);
    backfire(&mut table, 12, 3, 50);
    backfire(&mut table, 9, 1, 28);
    backfire(&mut table, 5, 0, 73);
    let marks: Vec<Mark> =
        table.player.caster.backfires.iter().map(|backfire| backfire.mark).collect();
    assert_eq!(marks, [Mark::new(12, 3), Mark::new(5, 0)], "an immediate one is not kept");

    table.through(Titan::Asura, 15);
    table.player.draft.design = table.player.caster.lifting();
    assert_eq!((table.design().titan, table.figures()), (Some(Titan::Asura), (12 - 4, 12)));
    table.player.draft.gm.overrule(Flaw::OverCap, true);
    table.design().effects[0].amount.set(11);
    assert_eq!(table.refused(&table.action()), "The oldest backfire takes 12 energy to lift.");
    table.design().effects[0].amount.set(12);
    table.say("Percuro Animatio");
    assert_eq!(table.flaws(), [Flaw::NeedsPercuroVim]);
    table.say("Percuro Vim");
    assert_tells(&table.cast(&[4, 4, 4]), "Lifted: Animals fear you");
    assert_eq!(table.player.caster.backfires[0].mark, Mark::new(5, 0));
}

#[test]
fn anothers_backfire_is_lifted_by_its_typed_figures() {
    let mut table = doing("Percuro Vim", Kind::LiftOther, 9, 3);
    table.through(Titan::Asura, 15);
    assert_eq!((table.figures(), table.flaws()), ((5, 12), vec![]));
}

#[test]
fn a_lethal_backfire_waits_for_the_gm_and_blocks_nothing() {
    let mut table = saying("", 0);
    backfire(&mut table, 5, 0, 2);
    assert_eq!((table.player.caster.fate, table.flaws()), (Fate::Doomed, vec![]));
    let mut spared = table.player.caster.clone();
    spared.settle_fate(false);
    spared.settle_fate(true);
    assert_eq!(spared.fate, Fate::Alive, "the verdict is given once");
    table.player.caster.settle_fate(true);
    assert_eq!(table.flaws(), [Flaw::Dead]);
}

#[test]
fn a_failed_wild_spell_can_still_backfire() {
    let mut table = saying("Noceo Ignem Caos", 3);
    table.cast(&[1, 6, 6, 3, 6, 6, 3, 50]);
    assert_eq!((table.player.caster.backfires[0].mark, table.mp()), (Mark::new(8, 0), 13));
}

/// A ten-minute wild spell of 9 energy, which drew 4 from the land.
fn stirring() -> Table {
    let mut table = doing("Creo Ignem Caos", Kind::Create, 9, 0);
    table.design().minutes.set(10);
    table.cast(&[4, 1, 2, 2, 3, 3, 3]);
    table
}

#[test]
fn a_lasting_wild_spell_comes_alive_on_5_plus_its_wild_energy_and_duration() {
    let mut table = stirring();
    assert_eq!(table.player.caster.living[0].birth, Some((5 + 4 + 1).into()));
    table.play(&Action::Birth { id: first(), margin: None }, &[4, 4, 3]);
    assert!(table.player.caster.living.is_empty());

    let mut table = stirring();
    assert_tells(
        &table.play(&Action::Birth { id: first(), margin: None }, &[2, 2, 3]),
        "a beast’s cunning",
    );
    assert_tells(
        &stirring().play(&Action::Birth { id: first(), margin: Some(0.into()) }, &[]),
        "Will 12, 9 HP",
    );
}

#[test]
fn a_living_spell_lasts_while_it_can_pay_its_upkeep() {
    let mut table = stirring();
    table.play(&Action::Birth { id: first(), margin: Some(0.into()) }, &[]);
    table.player.caster.living[0].upkeep.set(4);
    table.wait(3 * HOUR);
    assert_eq!(table.player.caster.living[0].mp.get(), 9 + 3 - 12);
    assert_tells(&table.wait(HOUR), "fades");
}

use spellwright::dice::{Dice, RandomDice};
use spellwright::play::{DAY, HOUR, HouseRules};
use spellwright::systems::titan::backfires::{BACKFIRES, Backfire};
use spellwright::systems::titan::effects::Kind;
use spellwright::systems::titan::living::Living;
use spellwright::systems::titan::plan::Channel;
use spellwright::systems::titan::{Action, Bill, Fate, Flaw, Mark, Titan, tables};

use crate::support::assert_says;
use crate::{Table, doing, first, plain, saying};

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
    assert!((bill.pierces(Mark::new(17, 1), &table.rules).get() - 33.0 / 36.0 / 2.0).abs() < 1e-12);
    let entry = table.cast(&[3, 4, 3, 3, 3, 1, 1, 1, 1, 1, 4, 4, 4]);
    assert_says(&entry, "No backfire");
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
    assert_says(&table.cast(&[4, 4, 4]), "Lifted: Animals fear you");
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
    let [spare, kill] = [false, true].map(|dies| Action::SettleFate { dies });
    assert_eq!(table.play(&spare, &[]).verdict, "The GM spares the caster");
    assert_eq!(table.refused(&kill), "The GM has already ruled on that backfire.");
    assert_eq!(table.refused(&Action::Revive), "This caster is not dead.");
    backfire(&mut table, 5, 0, 2);
    assert_eq!(table.play(&kill, &[]).verdict, "The backfire kills the caster");
    assert_eq!(table.flaws(), [Flaw::Dead]);
    table.play(&Action::Revive, &[]);
    table.assert_castable();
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
    assert_says(
        &table.play(&Action::Birth { id: first(), margin: None }, &[2, 2, 3]),
        "a beast’s cunning",
    );
    assert_says(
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
    assert_says(&table.wait(HOUR), "fades");
}

fn living(hp: i32, mp: i32, upkeep: i32, surroundings: i32) -> Table {
    let mut table = plain();
    let living =
        Living { hp: hp.into(), mp: mp.into(), upkeep: upkeep.into(), ..Living::default() };
    table.player.caster.living.add(living).unwrap();
    table.player.caster.surroundings.set(surroundings);
    table
}

#[test]
fn upkeep_falls_due_each_hour_of_a_long_wait() {
    // Rich surroundings give 3 MP an hour. Two find it full, and the third goes towards its 2.
    let mut table = living(9, 9, 2, 3);
    table.wait(9999 * DAY);
    assert_eq!(table.player.caster.living[0].mp.get(), 8);
    // With 1 MP an hour, 9 MP pay an upkeep of 2 nine times.
    let mut table = living(9, 9, 2, 2);
    table.wait(9 * HOUR);
    assert_eq!(table.player.caster.living[0].mp.get(), 0);
    assert_says(&table.wait(HOUR), "fades");
}

#[test]
fn one_long_wait_is_the_same_to_a_living_spell_as_many_short_ones() {
    let mut dice = RandomDice::seeded(6);
    for case in 0..200 {
        let [hp, mp, upkeep, place] = [12, 12, 4, 5].map(|sides| dice.face(sides).unwrap() as i32);
        let table = living(hp, mp.min(hp), upkeep - 1, place - 1);
        let [mut at_once, mut by_steps] = [(); 2].map(|()| table.player.caster.clone());
        let (steps, seconds) = (dice.face(100).unwrap(), dice.face(3000).unwrap());
        table.trial(&mut at_once, &Action::Wait { seconds: steps * seconds }, &mut dice).unwrap();
        for _ in 0..steps {
            table.trial(&mut by_steps, &Action::Wait { seconds }, &mut dice).unwrap();
        }
        assert_eq!(at_once.living, by_steps.living, "case {case}");
    }
}

#[test]
fn wild_energy_that_pays_for_everything_needs_no_titan() {
    // 8 − 6 leaves 2, which 1d6 covers five times in six. The roll is IQ + Magery − 2.
    let mut table = saying("Noceo Ignem Caos", 3);
    table.design().titan = None;
    assert_eq!((table.figures(), table.flaws()), ((2, 12), vec![]));
    assert!((table.quote().chance.unwrap().get() - 5.0 / 6.0 * 160.0 / 216.0).abs() < 1e-12);
    assert_says(&table.cast(&[2, 4, 4, 4, 1, 1, 1, 3, 3, 3]), "it needs no Titan");
    assert_eq!((&*table.cast(&[1, 3, 3, 3]).verdict, table.mp()), ("Too little wild energy", 14));
    table.design().dice.set(5);
    assert_eq!(table.flaws(), [Flaw::NeedsTitan]);

    let mut table = saying("Noceo Ignem Caos", 3);
    table.player.casting.channel = Channel::Independent;
    assert_eq!(table.figures(), (2, 12));
    table.player.casting.channel = Channel::Best;
    table.through(Titan::Ramuh, 0);
    assert_eq!((table.figures(), table.flaws()), ((2, 12), vec![]));
}

#[test]
fn a_spell_that_wild_energy_pays_for_is_rolled_on_the_better_skill() {
    let mut table = saying("Noceo Ignem Caos", 3);
    table.through(Titan::Ifrit, 12);
    let chance = (108.0 + 5.0 * 160.0) / 6.0 / 216.0;
    assert!((table.quote().chance.unwrap().get() - chance).abs() < 1e-12);
    assert_eq!(table.shared().chance, table.quote().chance);
    assert_eq!((&*table.cast(&[1, 5, 5, 5, 3, 3, 3]).needed, table.mp()), ("10 or under", 13));
    assert_eq!((&*table.cast(&[2, 5, 5, 5, 3, 3, 3]).needed, table.mp()), ("12 or under", 13));
}

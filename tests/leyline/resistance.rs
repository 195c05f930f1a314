//! Will against a Personal Magic Attack or a summons.

use spellwright::dice::{MyDice, RandomDice};
use spellwright::play::{Context, Tone};
use spellwright::systems::leyline::TypedCritical::Neither;
use spellwright::systems::leyline::rulings::{DICE, RESISTANCE};
use spellwright::systems::leyline::{Action, Distance, Effect, Modified, Unit};

use crate::support::{assert_agrees, assert_says};
use crate::{Table, spell};

/// Step 7 against Difficulty 4 + 1 + 2 + 1 = 8.
fn cursing(will: Option<i32>) -> Table {
    let curse = Effect::Modify { steps: (-4).into(), what: Modified::Physique };
    let mut table = spell(&[Effect::Targets(1.into()), curse]).lasting(3, Unit::Rounds);
    table.design().unwilling = true;
    table.player.casting.aim.will = will.map(Into::into);
    table
}

/// Of 216 throws of 3d6, those that come to each of 11 to 18.
const THROWS: [f64; 8] = [27.0, 25.0, 21.0, 15.0, 10.0, 6.0, 3.0, 1.0];

#[test]
fn the_chance_counts_a_known_will_and_a_link_carries_it() {
    cursing(None).assert_shared_chance(0.5);
    // Will 4 meets the total of a natural 11 to 15 on 35, 20, 10, 4 and 1 throws.
    let resisted = 27 * 35 + 25 * 20 + 21 * 10 + 15 * 4 + 10;
    cursing(Some(4)).assert_shared_chance(f64::from(108 * 216 - resisted) / 46_656.0);
    assert!(cursing(Some(4)).shared().summary.ends_with("resisted by Will 4"));
    cursing(Some(99)).assert_shared_chance(0.5 * 4.0 / 216.0);
}

#[test]
fn the_group_chooses_what_will_must_meet() {
    let mut table = cursing(Some(4));
    table.choose(&RESISTANCE, "The spell’s Difficulty");
    table.assert_shared_chance(0.5 * 181.0 / 216.0);
    table.choose(&RESISTANCE, "The margin of success");
    // Will 4 falls short of a margin of 0 to 7 on a natural 5 to 12 or less.
    let short = [10.0, 20.0, 35.0, 56.0, 81.0, 108.0, 135.0, 160.0];
    table
        .assert_shared_chance(THROWS.iter().zip(short).map(|(a, b)| a * b).sum::<f64>() / 46_656.0);
}

#[test]
fn a_will_roll_that_meets_the_total_spares_the_target_and_the_caster_still_tires() {
    let mut table = cursing(Some(4));
    let entry = table.cast(&[4, 4, 4, 5, 5, 5]);
    assert_eq!((&*entry.headline(), entry.tone), ("It is resisted", Tone::Bad));
    assert_says(&entry, "The target resists: Will roll 9 against 9");
    assert_eq!((table.exhaustion(), table.caster().ongoing.len(), entry.hits.len()), (1, 0, 0));
    let mut table = cursing(Some(4));
    assert_eq!(table.cast(&[4, 4, 4, 5, 5, 4]).headline(), "It works");
    assert_eq!(table.caster().ongoing.len(), 1);
}

#[test]
fn nobody_rolls_against_a_failed_cast_and_a_critical_failure_never_resists() {
    assert_eq!(cursing(Some(4)).cast(&[3, 3, 3]).headline(), "It fails");
    assert_says(&cursing(Some(30)).cast(&[4, 4, 4, 1, 1, 2]), "but a critical failure");
}

#[test]
fn several_targets_face_one_casting_roll_and_each_rolls_will() {
    let mut table = cursing(Some(7));
    table.design().parts[0].effect = Effect::Targets(2.into());
    // At Difficulty 9, Will 7 must match a natural 12 to 18.
    let matches = [81.0_f64, 56.0, 35.0, 20.0, 10.0, 4.0, 1.0];
    let either = THROWS[1..].iter().zip(matches).map(|(a, b)| a * (1.0 - (b / 216.0).powi(2)));
    table.assert_shared_chance(either.sum::<f64>() / 216.0);
    let (mut dice, mut hits) = (RandomDice::seeded(3), 0);
    for _ in 0..2000 {
        let mut caster = table.player.caster.clone();
        table.trial(&mut caster, &table.action(), &mut dice).unwrap();
        hits += caster.ongoing.len();
    }
    assert_agrees(hits, 2000, table.quote().chance.unwrap().get());
    assert_eq!(table.cast(&[4, 4, 4, 6, 6, 6, 2, 2, 2]).headline(), "It works on 1 of 2");
}

#[test]
fn a_transformation_and_a_summons_are_resisted_too_and_plain_damage_is_not() {
    let mut toad = cursing(Some(4));
    toad.design().parts[1].effect = Effect::Transform(1.into());
    let mut summons = spell(&[Effect::Summon { size: 1.into(), distance: Distance::Plane }]);
    summons.player.casting.aim.will = Some(20.into());
    for mut table in [toad, summons] {
        let difficulty = table.difficulty();
        assert_eq!(table.play(&typed(&table, difficulty), &[5, 5, 5]).headline(), "It is resisted");
    }
    let mut bolt = spell(&[Effect::NaturalDamage(2.into())]);
    bolt.player.casting.aim.will = Some(20.into());
    assert_eq!(bolt.cast(&[4, 4, 4]).headline(), "It works: 4 Steps of natural damage (house)");
}

fn typed(table: &Table, total: i32) -> Action {
    let mut action = table.action();
    if let Action::Cast { throw, .. } = &mut action {
        throw.get_or_insert_default().total.set(total);
    }
    action
}

#[test]
fn real_dice_are_asked_for_the_will_roll_with_what_it_needs() {
    let table = cursing(Some(4));
    let wanted = table.prompt(&table.action(), &["4 4 4"]);
    assert_eq!(
        (&*wanted.purpose, &*wanted.stage),
        ("The target’s Will roll", "Step 4, which resists on 9 or more")
    );
}

#[test]
fn a_secret_will_is_settled_afterwards_by_its_total_on_the_same_faces() {
    let mut table = cursing(None);
    assert_eq!(table.cast(&[4, 4, 4]).headline(), "It works unless resisted");
    table.player.casting.aim.will_total = Some(9.into());
    let action = table.action();
    let context = Context { rules: &table.rules, dice: Some(&mut MyDice::new(&[])), now: 0 };
    table.player.correct(&action, context).unwrap();
    assert_eq!((table.exhaustion(), table.caster().ongoing.len()), (1, 0));
}

#[test]
fn a_group_with_its_own_dice_types_the_will_total_for_one_cast() {
    let mut table = cursing(Some(4));
    table.choose(&DICE, "We type totals");
    table.player.casting.aim.will_total = Some(12.into());
    assert_eq!(table.cast_total(12, Neither).headline(), "It is resisted");
    assert_eq!(table.cast_total(12, Neither).headline(), "It works unless resisted");
}

#[test]
fn a_held_spell_is_resisted_as_it_is_released() {
    let mut table = cursing(Some(4));
    table.player.casting.terms.holds = true;
    table.cast(&[4, 4, 4]);
    let release = Action::Release(table.player.casting.aim.clone());
    assert_eq!(table.play(&release, &[5, 5, 5]).headline(), "It is resisted");
}

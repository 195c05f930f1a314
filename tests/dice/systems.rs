//! Each system's own dice, against figures worked by hand.

use spellwright::dice::{Chance, MyDice, Power};
use spellwright::systems::rip::roll::{Draw, Test};
use spellwright::systems::swordworld::roll::Check;
use spellwright::systems::titan::roll::{SuccessRoll, Verdict};

use crate::assert_close;

#[test]
fn sword_world_doubles_settle_a_check_whatever_the_total() {
    assert!(Check::read(&[6, 6], 0).reaches(20));
    assert!(!Check::read(&[1, 1], 20).reaches(5));
    assert_eq!(Check::roll(&mut MyDice::new(&[6, 3]), 5).unwrap().total, 14);
}

#[test]
fn power_chains_criticals_and_gives_nothing_on_a_first_double_one() {
    let bolt = Power { bonus: 5, ..Power::new(20) };
    let resisted = Power { halved: true, threshold: Power::NO_CRITICALS, ..bolt };
    let assured = Power { assured: true, ..bolt };
    let cases: [(Power, &[i32], i32); 8] = [
        (bolt, &[3, 4], 10),
        (bolt, &[5, 5, 4, 6, 3, 4], 26),
        (bolt, &[5, 5, 1, 1], 13),
        (bolt, &[1, 1], 0),
        (resisted, &[6, 6], 8),
        (assured, &[1, 1, 3, 4], 10),
        (assured, &[2, 2, 1, 1], 0),
        (assured, &[5, 5, 1, 2], 14),
    ];
    for (power, faces, total) in cases {
        let mut dice = MyDice::new(faces);
        assert_eq!(power.roll(&mut dice).unwrap().total, total, "{faces:?}");
        dice.finish().unwrap();
    }
    assert_close(bolt.distribution().mean(), 391.0 / 36.0);
    assert_close(assured.distribution().weight_of(0), 1.0 / 216.0);
    assert_close(assured.distribution().weight_of(10), 7.0 / 36.0);
    assert_eq!((bolt.distribution().most(), resisted.distribution().most()), (None, Some(8)));
}

#[test]
fn rip_test_keeps_the_best_above_level_one_and_the_worst_below() {
    for (level, dice, chance) in
        [(1, 1, 0.5), (2, 2, 0.75), (4, 4, 0.9375), (0, 2, 0.25), (-4, 6, 0.015_625)]
    {
        assert_eq!(Test { level }.dice(), dice);
        assert_close(Test { level }.chance(4).get(), chance);
    }
    assert_eq!(Test { level: 2 }.roll(&mut MyDice::new(&[2, 5])), Ok(5));
    assert_eq!(Test { level: 0 }.roll(&mut MyDice::new(&[2, 5])), Ok(2));
}

#[test]
fn rip_draw_leaks_on_more_sixes_than_mana_control() {
    let draw = Draw::roll(&mut MyDice::new(&[1, 2, 5, 6, 6]), 5).unwrap();
    assert_eq!((draw.mana, draw.leaks(2), draw.leaks(1)), (6, false, true));
    assert_close(Draw::leak_chance(8, 2).get(), 75497.0 / 559_872.0);
    assert_eq!(Draw::leak_chance(2, 2), Chance::NEVER);
    let mut enough = 0.0;
    Draw::each(4, 2, |draw, chance| enough += if draw.mana >= 3 { chance } else { 0.0 });
    assert_close(enough, 193.0 / 216.0);
}

#[test]
fn gurps_criticals_move_with_skill() {
    let cases = [
        ([1, 1, 2], 3, Verdict::CriticalSuccess),
        ([1, 2, 2], 14, Verdict::Success),
        ([1, 2, 2], 15, Verdict::CriticalSuccess),
        ([2, 2, 2], 15, Verdict::Success),
        ([2, 2, 2], 16, Verdict::CriticalSuccess),
        ([2, 2, 3], 20, Verdict::Success),
        ([5, 5, 5], 6, Verdict::Failure),
        ([5, 5, 6], 6, Verdict::CriticalFailure),
        ([5, 6, 6], 15, Verdict::CriticalFailure),
        ([5, 6, 6], 18, Verdict::Failure),
        ([6, 6, 6], 20, Verdict::CriticalFailure),
    ];
    for (faces, skill, verdict) in cases {
        assert_eq!(SuccessRoll::read(&faces, skill).verdict, verdict, "{faces:?} at {skill}");
    }
    assert_close(SuccessRoll::chance(12, |roll| roll.verdict.succeeds()).get(), 160.0 / 216.0);
    assert_eq!(SuccessRoll::chance(2, |roll| roll.verdict.succeeds()), Chance::NEVER);
}

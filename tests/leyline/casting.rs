//! What comes of a roll: Exhaustion, criticals, Backlash and the blast.

use spellwright::dice::MyDice;
use spellwright::play::{Context, Progress, Tone};
use spellwright::systems::leyline::TypedCritical::{Failure, Neither, Success};
use spellwright::systems::leyline::rulings::ROUND;
use spellwright::systems::leyline::{
    Action, Attribute, Complexity, Effect, Modified, Total, Unit, blast_by_yard,
};

use crate::support::assert_says;
use crate::{Table, against, heal, spell};

fn burns(table: &Table) -> Vec<i32> {
    table.player.caster.burns.iter().map(|burn| burn.get()).collect()
}

#[test]
fn each_attempt_makes_later_ones_harder_and_each_hour_of_rest_undoes_one() {
    let mut table = Table::new();
    for (difficulty, faces) in [(4, [4, 4, 4]), (5, [2, 2, 2]), (6, [3, 3, 3]), (7, [3, 3, 3])] {
        assert_eq!(table.difficulty(), difficulty);
        assert!(table.cast(&faces).working[0].starts_with(&format!("Difficulty {difficulty}:")));
    }
    table.play(&Action::Wait { seconds: 86_400 }, &[]);
    assert_eq!(table.exhaustion(), 4, "time alone is not rest");
    table.play(&Action::Rest { hours: 3.into() }, &[]);
    assert_eq!(table.exhaustion(), 1);
    table.play(&Action::Rest { hours: 5.into() }, &[]);
    assert_eq!(
        (table.exhaustion(), table.caster().clock.to_string().as_str()),
        (0, "Day 2, 16:00:48")
    );
}

#[test]
fn meeting_succeeds_and_missing_by_ten_brings_backlash() {
    for (total, verdict, burn) in
        [(12, "Success", None), (3, "Failure by 9", None), (2, "Backlash: failure by 10", Some(12))]
    {
        let mut table = against(12);
        assert_eq!(table.cast_total(total, Neither).verdict, verdict);
        assert_eq!((table.exhaustion(), burns(&table)), (1, Vec::from_iter(burn)));
    }
}

#[test]
fn backlash_is_the_whole_difficulty_and_its_wounds_are_recorded() {
    let mut table = against(12);
    table.caster().exhaustion.set(2);
    assert_says(&table.cast(&[2, 2, 3]), "You take 14 Steps of fire");
    let resisted = table.play(&Action::Resist(Attribute::Physique), &[4, 4, 5]);
    assert_eq!(resisted.total, Some(4 + 13 - 10));
    assert_says(&resisted, "7 short of the 14 Steps");
    table.play(&Action::RecordWounds(2.into()), &[]);
    assert_eq!((table.caster().wounds.get(), burns(&table), table.exhaustion()), (2, vec![], 3));
    assert!(table.refused(&Action::RecordWounds(2.into())).contains("No Backlash or blast"));
}

#[test]
fn a_second_burn_does_not_hide_one_that_is_still_unresisted() {
    let mut table = against(12);
    table.cast_total(2, Neither);
    table.cast_total(2, Neither);
    assert_eq!(burns(&table), [12, 13]);
    table.play(&Action::RecordWounds(1.into()), &[]);
    assert_eq!(burns(&table), [13]);
}

#[test]
fn a_critical_success_brings_no_exhaustion_and_improves_only_a_spell_that_works() {
    let mut table = against(12);
    let short = table.cast_total(8, Success);
    assert_eq!(
        (short.tone, short.events),
        (Tone::Bad, vec!["A critical success brings no Exhaustion".into()])
    );
    assert_says(&table.cast(&[6, 6, 5]), "The GM improves the effect");
    assert_eq!(table.exhaustion(), 0);
}

#[test]
fn a_critical_failure_is_one_blast_that_fades_by_two_a_yard() {
    for total in [-5, 30] {
        let mut table = against(13);
        let entry = table.cast_total(total, Failure);
        assert_says(&entry, ": 13, 11, 9, 7, 5, 3, 1. ");
        assert_eq!((entry.events.len(), burns(&table), table.exhaustion()), (2, vec![13], 1));
    }
    assert_eq!(blast_by_yard(4), "4, 2");
    assert!(blast_by_yard(999_999).ends_with("999977 and on to yard 500000"));
}

#[test]
fn the_gm_can_charge_more_for_a_draining_spell() {
    let mut table = Table::new();
    table.design().extra_exhaustion.set(2);
    assert_says(&table.cast(&[3, 3, 3]), "Exhaustion 0 → 3");
}

#[test]
fn healing_lowers_severity_and_a_critical_offers_a_cure() {
    assert_says(&spell(&[heal(3, 1)]).cast_total(10, Neither), "Grave → Serious for good");
    assert_says(&spell(&[heal(3, 1)]).cast_total(10, Success), "may let it heal fully");
    assert_says(&spell(&[heal(3, 3)]).cast_total(16, Neither), "Grave → whole");
    assert_eq!(spell(&[heal(3, 1)]).cast_total(9, Neither).events, ["Exhaustion 0 → 1"]);
}

#[test]
fn a_spell_that_works_reminds_the_table_of_resistance_and_step_zero() {
    let mut table = spell(&[Effect::Modify { steps: (-4).into(), what: Modified::Senses }])
        .lasting(3, Unit::Rounds);
    table.design().unwilling = true;
    let entry = table.cast_total(11, Neither);
    assert_says(&entry, "the target resists your 11 with Will");
    assert_says(&entry, "Senses stops at Step 0: a target with 4 or less perceives nothing");
}

#[test]
fn an_area_is_ten_feet_high_or_as_high_as_its_creation() {
    let area = Effect::Area(3.into());
    assert_says(&spell(&[area]).cast_total(30, Neither), "The area is 10 ft high");
    let wall = Effect::Create { size: 6.into(), complexity: Complexity::Solid };
    assert_says(&spell(&[area, wall]).cast_total(30, Neither), "whose Size is House");
}

#[test]
fn casting_takes_its_rounds_on_the_clock_whether_or_not_it_works() {
    let mut table = Table::new();
    table.cast_total(1, Neither);
    assert_eq!(table.time(), "Day 1, 08:00:12");
    table.player.casting.terms.one_round = true;
    table.cast_total(30, Neither);
    assert_eq!(table.time(), "Day 1, 08:00:18");
    table.player.casting.terms.one_round = false;
    (table.player.draft.name, table.design().learned) = ("Charm warts".into(), true);
    table.rule(&ROUND, 10);
    table.cast_total(30, Neither);
    assert_eq!(table.time(), "Day 1, 08:00:28");
}

#[test]
fn other_actions_and_a_modifier_count_for_one_cast_and_the_pace_stays() {
    let mut table = Table::new();
    let terms = &mut table.player.casting.terms;
    (terms.one_round, terms.other_actions, terms.step_modifier) = (true, 1.into(), (-2).into());
    assert_eq!(table.cast(&[4, 3, 3]).total, Some(7 - 1 - 1 - 2));
    assert_eq!(table.figure(Total::Step), 6);
}

#[test]
fn real_dice_are_asked_for_together_and_a_correction_keeps_them() {
    let mut table = against(12);
    let (action, rules) = (table.action(), table.rules.clone());
    let real = || Context { rules: &rules, dice: None, now: 0 };
    assert_eq!(table.player.play(&action, real()), Ok(Progress::Waiting));
    assert_eq!(
        table.player.journal.wanted().map(|wanted| (wanted.count, wanted.sides)),
        Some((3, 6))
    );
    assert_eq!(table.player.resume(Some("4 5 5"), real()), Ok(Progress::Done));
    table.player.casting.terms.step_modifier.set(1);
    let context = Context { rules: &rules, dice: Some(&mut MyDice::new(&[])), now: 0 };
    assert_eq!(table.player.correct(&table.action(), context), Ok(Progress::Done));
    let entry = table.player.journal.entries().next().unwrap();
    assert_eq!((entry.total, entry.verdict.as_str(), table.exhaustion()), (Some(12), "Success", 1));
}

//! What comes of a roll: Exhaustion, criticals, Backlash and the blast.

use spellwright::dice::MyDice;
use spellwright::play::{Context, Progress, Tone};
use spellwright::systems::leyline::TypedCritical::{Failure, Neither, Success};
use spellwright::systems::leyline::{Action, Attribute, Effect, Modified, Unit, blast_by_yard};

use crate::{Table, against, assert_says, heal, spell};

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
        (0, "Day 2, 16:00:00")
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
    assert_eq!(
        table.play(&Action::Resist(Attribute::Physique), &[4, 4, 5]).total,
        Some(4 + 13 - 10)
    );
    table.play(&Action::RecordWounds(2.into()), &[]);
    assert_eq!((table.caster().wounds.get(), burns(&table), table.exhaustion()), (2, vec![], 3));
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
    assert_says(&entry, "Senses stops at Step 0");
}

#[test]
fn real_dice_are_asked_for_together_and_a_correction_keeps_them() {
    let mut table = against(12);
    let (action, rules) = (table.casting(), table.rules.clone());
    let real = || Context { rules: &rules, dice: None, now: 0 };
    assert_eq!(table.player.play(&action, real()), Ok(Progress::Waiting));
    assert_eq!(
        table.player.journal.wanted().map(|wanted| (wanted.count, wanted.sides)),
        Some((3, 6))
    );
    assert_eq!(table.player.resume(Some("4 5 5"), real()), Ok(Progress::Done));
    table.player.casting.terms.step_modifier.set(1);
    let context = Context { rules: &rules, dice: Some(&mut MyDice::new(&[])), now: 0 };
    assert_eq!(table.player.correct(&table.casting(), context), Ok(Progress::Done));
    let entry = table.player.journal.entries().next().unwrap();
    assert_eq!((entry.total, entry.verdict.as_str(), table.exhaustion()), (Some(12), "Success", 1));
}

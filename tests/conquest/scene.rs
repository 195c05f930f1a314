use spellwright::play::{Choice, Lasting, Setting};
use spellwright::systems::conquest::matrix::Matrix;
use spellwright::systems::conquest::rulings::RECOVERY;
use spellwright::systems::conquest::tables::{Duration, Measure, Range, Technique};
use spellwright::systems::conquest::{Action, Effect};

use crate::{Table, spell};

/// Create Force on self, for 12 + 1 and the duration.
fn shield(duration: Duration, concentration: bool) -> Table {
    let mut table = spell(
        Technique::Creation,
        &[(Matrix::Force, 1)],
        (Measure::Caster, 1),
        Range::Touch,
        duration,
    );
    table.design().concentration = concentration;
    table
}

#[test]
fn concentration_costs_1_fatigue_a_round_until_the_spell_ends() {
    let mut table = shield(Duration::FewRounds, true);
    table.cast(&[80, 2]);
    assert_eq!(table.pools(), (44, 27));
    table.play(&Action::Wait { seconds: 6 }, &[]);
    assert_eq!((table.pools(), table.player.caster.effects.len()), ((44, 26), 1));
    let entry = table.play(&Action::Wait { seconds: 60 }, &[]);
    assert_eq!(entry.events, ["Fire bolt ends", "Concentration for 2 rounds", "Fatigue 26 → 24"]);
    assert!(table.player.caster.effects.is_empty());
}

#[test]
fn a_spell_without_concentration_costs_nothing_to_keep_and_can_be_ended() {
    let mut table = shield(Duration::Hour, false);
    table.cast(&[80]);
    table.play(&Action::Wait { seconds: 3599 }, &[]);
    let caster = &table.player.caster;
    assert_eq!(
        (table.pools(), &*caster.effects[0].lasting.time_left(caster.clock)),
        ((22, 23), "1 s left")
    );
    table.play(&Action::EndEffect { index: 0 }, &[]);
    assert_eq!(table.refused(&Action::EndEffect { index: 0 }), "That spell has already ended.");
}

#[test]
fn a_failed_spell_leaves_no_effect() {
    let mut table = shield(Duration::FewRounds, true);
    table.cast(&[10]);
    assert!(table.player.caster.effects.is_empty());
}

#[test]
fn a_spell_cast_at_night_lasts_until_sunrise() {
    let mut table = shield(Duration::Sun, false);
    table.play(&Action::Wait { seconds: 10 * 3600 }, &[]);
    table.cast(&[80]);
    assert_eq!(table.player.caster.effects[0].lasting.ends.unwrap().to_string(), "Day 2, 06:00:00");
}

#[test]
fn rest_restores_by_the_house_table_and_lets_concentration_go() {
    let mut table = shield(Duration::Hour, true);
    table.cast(&[80]);
    // 13% of 60 and 25% of 30 both round up to 8.
    table.play(&Action::Rest { hours: 2.into() }, &[]);
    assert_eq!(
        (table.pools(), table.player.caster.clock.to_string()),
        ((22 + 16, 30), "Day 1, 10:00:00".into())
    );
    let rows = [["Fatigue", "0", "0"], ["Mana", "0", "3"]];
    table.set(&RECOVERY, Setting::Rows(rows.map(|row| row.map(String::from).to_vec()).to_vec()));
    table.play(&Action::Rest { hours: 4.into() }, &[]);
    assert_eq!(table.pools(), (50, 30));
}

#[test]
fn a_lasting_spell_with_no_room_is_refused_before_its_roll() {
    let mut table = shield(Duration::ALL[1], false);
    table.player.caster.effects =
        vec![Effect { lasting: Lasting::default(), concentration: false }; 300].into();
    let cast = Action::cast(&table.player.draft, &table.player.casting);
    assert!(table.refused(&cast).contains("at most 300 lasting spells"));
}

use spellwright::play::{Choice, Setting};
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
    let id = caster.effects.ids()[0];
    table.play(&Action::EndEffect { id }, &[]);
    assert_eq!(table.refused(&Action::EndEffect { id }), "That spell has already ended.");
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
    table.player.caster.effects = vec![Effect::default(); 300].into();
    let cast = Action::cast(&table.player.draft, &table.player.casting);
    assert!(table.refused(&cast).contains("at most 300 lasting spells"));
}

#[test]
fn ending_a_spell_names_it_whatever_has_ended_before_it() {
    let mut table = shield(Duration::Round, false);
    for name in ["First", "Second", "Third"] {
        table.player.draft.name = name.into();
        table.cast(&[80]);
    }
    let ids = table.player.caster.effects.ids().to_vec();
    assert_eq!(table.play(&Action::EndEffect { id: ids[0] }, &[]).title, "End First");
    assert_eq!(table.refused(&Action::EndEffect { id: ids[0] }), "That spell has already ended.");
    assert_eq!(table.play(&Action::EndEffect { id: ids[1] }, &[]).title, "End Second");
    assert_eq!(table.player.caster.effects.ids(), [ids[2]]);
}

#[test]
fn only_spells_held_by_concentration_are_named_as_held() {
    let mut table = shield(Duration::Round, false);
    table.cast(&[80]);
    assert_eq!(table.player.caster.each_round(&table.rules), "");
    table.design().concentration = true;
    table.cast(&[80]);
    assert_eq!(table.player.caster.each_round(&table.rules), "Concentrating on Fire bolt");
}

#[test]
fn refilling_sets_both_pools_to_their_maximum() {
    let mut table = Table::new();
    table.player.caster.mana.set(99);
    table.player.caster.fatigue.set(0);
    table.player.caster.refill();
    assert_eq!(table.pools(), (60, 30));
}

#[test]
fn the_pools_follow_the_sheet() {
    let mut table = Table::new();
    table.edit_caster(|caster| caster.sheet.mana_gained.set(10));
    assert_eq!(table.pools(), (70, 30), "a full pool stays full");
    table.cast(&[10]);
    table.edit_caster(|caster| caster.sheet.mana_gained.set(20));
    assert_eq!(table.pools(), (45, 25));
    // (40 + 40 + 0) ÷ 4 + 20 Mana, and 40 ÷ 2 Fatigue.
    table.edit_caster(|caster| {
        let sheet = &mut caster.sheet;
        (sheet.typed_mana, sheet.typed_fatigue) = (None, None);
        (sheet.reasoning, sheet.willpower) = (40.into(), 40.into());
    });
    assert_eq!(table.pools(), (40, 20));
    table.edit_caster(|caster| caster.mana.set(500));
    assert_eq!(table.pools(), (40, 20));
    table.player.undo().unwrap();
    assert_eq!(table.pools(), (45, 25));
}

#[test]
fn rest_leaves_no_pool_above_its_maximum() {
    let mut table = Table::new();
    table.player.caster.sheet.typed_mana = Some(18.into());
    let entry = table.play(&Action::Rest { hours: 1.into() }, &[]);
    assert_eq!(entry.events, ["Mana 60 → 18, which is its maximum"]);
    assert_eq!(table.pools(), (18, 30));
}

#[test]
fn the_gms_word_on_concentration_is_logged() {
    let mut table = shield(Duration::Minute, true);
    table.cast(&[80]);
    let id = table.player.caster.effects.ids()[0];
    let entry = table.play(&Action::Concentrate { id, held: false }, &[]);
    assert_eq!(entry.verdict, "It goes on without concentration");
    table.wait(12, &[]);
    assert_eq!(table.pools(), (40, 26));
}

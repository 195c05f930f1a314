//! What the house fumble chart's results do once the GM has confirmed them.

use spellwright::play::Setting;
use spellwright::systems::conquest::matrix::Matrix;
use spellwright::systems::conquest::rulings::FUMBLES;
use spellwright::systems::conquest::{Action, Flaw, Form};

use crate::Table;

const CONFIRM: Action = Action::SettleFumble { confirmed: true };

#[test]
fn a_stray_twisted_or_rebounding_spell_rolls_its_damage() {
    for (row, event) in [
        (6, "11 damage to whatever it strikes"),
        (7, "11 damage to its target"),
        (9, "5 damage to you"),
    ] {
        let mut table = Table::new();
        table.cast(&[3, 80, row]);
        assert_eq!(table.play(&CONFIRM, &[6, 2, 3]).events[0], event);
    }
}

#[test]
fn a_numbed_matrix_is_closed_for_a_deka() {
    let mut table = Table::new();
    table.cast(&[3, 80, 8]);
    assert_eq!(table.flaws(), []);
    assert_eq!(table.play(&CONFIRM, &[]).events[0], "You cannot use Fire for 10 minutes");
    table.wait(599, &[]);
    assert_eq!(table.flaws(), [Flaw::Closed]);
    table.design().forms[0] = Form::new(Matrix::Air, 2);
    assert_eq!(table.flaws(), []);
    table.design().forms[0] = Form::new(Matrix::Fire, 2);
    table.wait(1, &[]);
    assert_eq!(table.flaws(), []);
}

#[test]
fn a_result_in_the_groups_own_words_takes_only_its_mana_and_fatigue() {
    for (result, verdict) in
        [("Rebound: it singes you.", "Rebound: it singes you."), ("", "The GM says what happens.")]
    {
        let mut table = Table::new();
        table.set(&FUMBLES, Setting::Rows(vec![[result, "4", "1"].map(String::from).to_vec(); 2]));
        table.cast(&[3, 80, 2]);
        assert_eq!((&*table.play(&CONFIRM, &[]).verdict, table.pools()), (verdict, (31, 24)));
    }
}

//! Editing a house table a row at a time.

use spellwright::play::{HouseRules, Ruling, Setting, TABLE_ROWS};
use spellwright::systems::conquest::rulings::{FUMBLES, SUN};
use spellwright::systems::leyline::rulings::LADDER;

fn rows(rules: &HouseRules, table: &Ruling) -> Vec<Vec<String>> {
    rules.with_rows(table, <[_]>::to_vec)
}

#[test]
fn a_row_says_what_each_cell_is() {
    let leak = &rows(HouseRules::DEFAULTS, &FUMBLES)[3];
    assert!(FUMBLES.row_title(leak).starts_with("Leak: "));
    assert_eq!(FUMBLES.row_summary(leak), "Mana lost: 5 · Fatigue lost: 0");
    assert!(LADDER.row_title(&rows(HouseRules::DEFAULTS, &LADDER)[0]).starts_with("Step "));
}

#[test]
fn a_row_is_added_filled_in_found_and_removed() {
    let mut rules = HouseRules::default();
    rules.add_row(&FUMBLES);
    assert_eq!(FUMBLES.row_title(&rows(&rules, &FUMBLES)[10]), "New row");
    rules.set_cell(&FUMBLES, 10, 0, "Frogs").unwrap();
    rules.set_cell(&FUMBLES, 10, 1, "７").unwrap();
    assert_eq!(rules.searchable_rows(&FUMBLES)[10], "frogs 7 0");
    rules.remove_row(&FUMBLES, 10);
    assert_eq!(rules, HouseRules::default());
}

#[test]
fn an_edit_that_does_not_fit_changes_nothing() {
    let mut rules = HouseRules::default();
    let refusal = rules.set_cell(&SUN, 0, 1, "24").unwrap_err();
    assert_eq!(refusal.to_string(), "Hour must be from 0 to 23");
    assert!(rules.set_cell(&SUN, 0, 0, "Dawn").is_err());
    rules.set_cell(&SUN, 2, 1, "5").unwrap();
    rules.add_row(&SUN);
    rules.remove_row(&SUN, 0);
    rules.remove_row(&FUMBLES, 10);
    assert_eq!(rules, HouseRules::default());

    let row = rows(&rules, &FUMBLES).remove(0);
    rules.set(&FUMBLES, Setting::Rows(vec![row; TABLE_ROWS]));
    rules.add_row(&FUMBLES);
    assert_eq!(rows(&rules, &FUMBLES).len(), TABLE_ROWS);
}

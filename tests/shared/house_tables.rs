//! Editing a house table a row at a time.

use spellwright::play::{Cell, Choice, HouseRules, Ruling, Setting, TABLE_ROWS, TableError, json};
use spellwright::systems::SystemId;
use spellwright::systems::conquest::rulings::{FUMBLES, SUN};
use spellwright::systems::leyline::rulings::{DURATION, LADDER, RUNES, SIZE};
use spellwright::systems::rip::rulings::SUB_ELEMENTS;
use spellwright::systems::swordworld::rulings::{CARDS, LEFT_OUT};
use spellwright::systems::titan::rulings::{OWN_WORDS, WORDS};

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
    rules.add_row(&FUMBLES).unwrap();
    assert_eq!(FUMBLES.row_title(&rows(&rules, &FUMBLES)[10]), "New row");
    rules.set_cell(&FUMBLES, 10, 0, "Frogs").unwrap();
    rules.set_cell(&FUMBLES, 10, 1, "７").unwrap();
    assert_eq!(rules.searchable_rows(&FUMBLES)[10], "frogs 7 0");
    rules.remove_row(&FUMBLES, 10).unwrap();
    assert_eq!(rules, HouseRules::default());
}

#[test]
fn an_edit_that_does_not_fit_changes_nothing() {
    let mut rules = HouseRules::default();
    let refusal = rules.set_cell(&SUN, 0, 1, "24").unwrap_err();
    assert_eq!(refusal.to_string(), "Hour must be from 0 to 23");
    assert!(rules.set_cell(&SUN, 0, 0, "Dawn").is_err());
    assert_eq!(rules.set_cell(&SUN, 2, 1, "5"), Err(TableError::RowGone));
    assert_eq!(rules.add_row(&SUN), Err(TableError::Fixed));
    assert_eq!(rules.remove_row(&SUN, 0), Err(TableError::Fixed));
    assert_eq!(rules.remove_row(&FUMBLES, 10), Err(TableError::RowGone));
    assert_eq!(rules, HouseRules::default());

    let row = rows(&rules, &FUMBLES).remove(0);
    rules.set(&FUMBLES, Setting::Rows(vec![row; TABLE_ROWS]));
    assert_eq!(rules.add_row(&FUMBLES), Err(TableError::Full));
    assert_eq!(rows(&rules, &FUMBLES).len(), TABLE_ROWS);
}

/// Every table whose rows the rules find by a key. The fumble chart is rolled on by position, so
/// a result may be in it twice.
fn keyed_tables() -> impl Iterator<Item = (SystemId, &'static Ruling)> {
    let of = |&system: &SystemId| system.game().rulings.iter().map(move |&table| (system, table));
    let is_keyed = |table: &Ruling| table.grows() && table.name != FUMBLES.name;
    SystemId::ALL.iter().flat_map(of).filter(move |(_, table)| is_keyed(table))
}

/// A table's first row, or one made up for a table that starts empty.
fn some_row(table: &Ruling) -> Vec<String> {
    let cell = |cell: Cell| if let Cell::Text = cell { "Zug".into() } else { cell.blank() };
    let made_up = || table.columns().iter().map(|column| cell(column.cell)).collect();
    rows(HouseRules::DEFAULTS, table).into_iter().next().unwrap_or_else(made_up)
}

#[test]
fn no_table_takes_a_second_row_for_a_key() {
    for (_, table) in keyed_tables() {
        let (mut rules, row) = (HouseRules::default(), some_row(table));
        let count = rows(&rules, table).len();
        assert!((0..count).all(|row| !rules.is_repeated(table, row)), "{}", table.name);
        rules.set(table, Setting::Rows(vec![row.clone()]));
        rules.add_row(table).unwrap();
        assert!(!rules.is_repeated(table, 1), "{}", table.name);
        let shouted: Vec<String> = row.iter().map(|cell| cell.to_uppercase()).collect();
        let (before, refusal) = (rules.clone(), rules.set_row(table, 1, &shouted));
        assert!(matches!(refusal, Err(TableError::Repeated(_))), "{}: {refusal:?}", table.name);
        assert_eq!(rules, before);
    }
}

#[test]
fn a_stored_table_with_a_row_twice_opens_and_can_be_mended() {
    for (system, table) in keyed_tables() {
        let mut stored = HouseRules::default();
        stored.set(table, Setting::Rows(vec![some_row(table); 2]));
        let read: HouseRules = json::read(&json::write(&stored)).unwrap();
        let mut rules = read.checked(system.game().rulings).unwrap();
        assert!(rules == stored && rules.is_repeated(table, 0), "{}", table.name);
        rules.remove_row(table, 1).unwrap();
        assert!(!rules.is_repeated(table, 0));
    }
}

/// Adds a row, types these cells in it, and gives the reason if that is refused.
fn refusal(table: &Ruling, typed: &[(usize, &str)]) -> Option<String> {
    let mut rules = HouseRules::default();
    let edit = rules.add_row(table).and_then(|()| {
        let mut rows = rows(&rules, table);
        let mut row = rows.pop().unwrap();
        for &(column, text) in typed {
            row[column] = text.into();
        }
        rules.set_row(table, rows.len(), &row)
    });
    edit.err().map(|fault| fault.to_string())
}

#[test]
fn an_edit_that_would_do_nothing_says_why() {
    let refuses = |table, typed: &[(usize, &str)], why: &str| {
        let reason = refusal(table, typed).unwrap_or_default();
        assert!(reason.contains(why), "{typed:?}: {reason}");
    };
    refuses(&WORDS, &[], "already has a row for every Word");
    refuses(&OWN_WORDS, &[(1, "4")], "counts only once it has its Word");
    refuses(&OWN_WORDS, &[(0, "NOCEO")], "Noceo is one of the book’s words");
    refuses(&OWN_WORDS, &[(0, "ifrit")], "Ifrit is a Titan’s name");
    refuses(&SIZE, &[(0, "Cat"), (1, "3")], "already has a row for “Level 3”");
    refuses(&DURATION, &[(0, "60"), (1, "Minutes")], "as long as the row “Up to 1, Hours”");
    refuses(&LADDER, &[(1, "banana")], "“banana” cannot be rolled");
    refuses(&SUB_ELEMENTS, &[(0, "Frost")], "counts only once it has its Magic");
    refuses(&SUB_ELEMENTS, &[(0, "detect mana"), (1, "primal")], "on the book’s list already");
    refuses(&CARDS, &[(0, "Zap"), (5, "20")], "Power counts only if");
    refuses(&CARDS, &[(0, "Zap"), (4, "Healing"), (6, "9")], "Critical counts only if");
    refuses(&CARDS, &[(0, "Zap"), (18, "Sien")], "only if the Class is Priest");
    refuses(&CARDS, &[(0, "Zap"), (19, "Small")], "only if the Class is Artificer");
    refuses(&CARDS, &[(0, "Zap"), (7, "Half"), (8, "Bullet")], "A bullet is evaded");
    refuses(&CARDS, &[(0, "Zap"), (11, "Evasion")], "only if the card has a Bonus");
    refuses(&LEFT_OUT, &[(0, "Force")], "No starter card has that name and class");
    assert_eq!(refusal(&LEFT_OUT, &[(0, "Force"), (1, "Priest")]), None);
}

#[test]
fn a_row_that_differs_in_any_part_of_its_key_is_taken() {
    assert_eq!(refusal(&DURATION, &[(0, "3"), (1, "Hours")]), None);
    assert_eq!(refusal(&RUNES, &[(0, "Create"), (1, "Domain")]), None);
    assert_eq!(refusal(&SUB_ELEMENTS, &[(0, "Detect Mana"), (1, "Dark")]), None);
    assert_eq!(refusal(&CARDS, &[(0, "Zap"), (4, "Damage"), (5, "20"), (6, "9")]), None);
}

#[test]
fn a_list_takes_no_more_rows_than_the_builder_offers() {
    let last_of = |table, count: usize, row: &dyn Fn(usize) -> String| {
        let mut rules = HouseRules::default();
        let cells = |index| row(index).split('|').map(String::from).collect::<Vec<_>>();
        rules.set(table, Setting::Rows((1..count).map(cells).collect()));
        rules.add_row(table).unwrap();
        rules.set_row(table, count - 1, &cells(count)).is_ok()
    };
    let runes = [100, 101].map(|count| last_of(&RUNES, count, &|n| format!("R{n}|Domain")));
    let parts = [60, 61].map(|count| last_of(&SUB_ELEMENTS, count, &|n| format!("S{n}|Dark|1")));
    // The book has six magics of the 40.
    let magics = [34, 35].map(|count| last_of(&SUB_ELEMENTS, count, &|n| format!("S|M{n}|1")));
    assert_eq!([runes, parts, magics], [[true, false]; 3]);
}

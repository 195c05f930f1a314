//! The dice page's records, as version 1 wrote them. These must open in every later version.

use spellwright::formats::Fault;
use spellwright::formats::dice::{Figure, HISTORY};
use spellwright::formats::record::Record;
use spellwright::play::{Entry, json};

const ROLL: &str = r#"{"spellwright":1,"kind":"roll","saved":5,
    "data":{"id":"00000000002a","name":"Axe","dice":"1d12+3"}}"#;
const TRAY: &str = include_str!("tray-1.json");

#[test]
fn a_saved_roll_opens_and_is_sealed_with_the_same_data() {
    let record = Record::open(ROLL).unwrap();
    let summary = record.summary().unwrap();
    assert_eq!(
        (&*summary.key(), &*summary.name, &*summary.status),
        ("spellwright:roll:00000000002a", "Axe", "1d12+3")
    );
    let data = |text: &str| text.split_once(r#""data""#).unwrap().1.to_string();
    assert_eq!((data(&record.sealed()), summary.saved), (data(ROLL), 5));
}

#[test]
fn the_tray_opens_and_keeps_only_the_last_rolls() {
    let mut tray = Record::open(TRAY).unwrap().tray().unwrap();
    assert_eq!((&*tray.dice, tray.entry(0).unwrap().total), ("4d6kh3", Some(14)));
    assert_eq!((tray.figure(Figure::Skill), tray.figure(Figure::Step)), (14, 7));
    assert_eq!(json::read(&json::write(&tray)).ok(), Some(tray.clone()));
    for total in 1..=60 {
        tray.record(&Entry { total: Some(total), ..Entry::default() });
    }
    assert_eq!((tray.history.len(), tray.entry(HISTORY - 1).unwrap().total), (HISTORY, Some(11)));
}

#[test]
fn a_figure_edited_out_of_bounds_is_held_to_them() {
    let edited = TRAY.replace(r#""Drawn":null"#, r#""Drawn":2000000000"#);
    assert_eq!(Record::open(&edited).unwrap().tray().unwrap().figure(Figure::Drawn), 30);
}

#[test]
fn a_later_version_or_a_cut_record_is_refused() {
    assert_eq!(Record::open(&ROLL.replace(":1,", ":999,")).err(), Some(Fault::Newer));
    assert!(Record::open(ROLL).unwrap().tray().is_err());
    assert!((0..ROLL.len()).all(|end| Record::open(&ROLL[..end]).is_err()));
}

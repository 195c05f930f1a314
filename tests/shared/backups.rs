use spellwright::formats::Fault;
use spellwright::formats::backup::Backup;
use spellwright::formats::offer::{Offer, Standing};
use spellwright::play::{Player, System};
use spellwright::systems::conquest::Conquest;

use crate::arbitrary::Arbitrary;
use crate::for_each_system;
use crate::records::stored;
use crate::support::Table;

pub fn write(records: &[String]) -> String {
    Backup::of(records.to_vec()).written()
}

pub fn read(file: &str) -> Result<Vec<String>, Fault> {
    Backup::read(file).map(|backup| backup.records)
}

#[test]
fn a_backup_gives_back_every_record_byte_for_byte() {
    fn check<S: System>() {
        let records: Vec<String> =
            (0..20).map(|seed| stored(&Arbitrary::new(seed).value::<Player<S>>(), 1)).collect();
        let file = write(&records);
        assert!(
            file.lines().count() > 100 && serde_json::from_str::<serde_json::Value>(&file).is_ok()
        );
        assert_eq!(read(&file).as_ref(), Ok(&records));
        assert_eq!(read(&file.replace('\n', "\r\n")).as_ref(), Ok(&records));
        assert_eq!(read(&records[0]).unwrap(), records[..1]);
    }
    for_each_system!(check);
}

#[test]
fn an_unreadable_record_goes_into_the_backup_and_does_not_spoil_the_others() {
    let good = stored(&Table::<Conquest>::new().player, 1);
    let file = write(&[r#"{"name":"A"#.into(), good]);
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&file).unwrap()["records"][0],
        r#"{"name":"A"#
    );
    let offers: Vec<bool> =
        read(&file).unwrap().into_iter().map(|text| Offer::new(&text).is_ok()).collect();
    assert_eq!(offers, [false, true]);
}

#[test]
fn only_new_and_newer_records_are_taken_unasked() {
    let mut player = Table::<Conquest>::new().player;
    let offer = Offer::new(&stored(&player, 50)).unwrap();
    let standing = |stored: Option<&str>| offer.compare(stored).standing;
    assert_eq!(
        (standing(None), standing(Some(&stored(&player, 99)))),
        (Standing::New, Standing::Same)
    );
    player.caster.mana.set(1);
    for (ours, wanted) in [(49, Standing::Newer), (50, Standing::Diverged), (51, Standing::Older)] {
        assert_eq!(standing(Some(&stored(&player, ours))), wanted);
    }
    for unreadable in ["{", &stored(&player, 1).replace("Yards25", "Leagues")] {
        assert_eq!(standing(Some(unreadable)), Standing::Blocked);
    }
    assert_eq!(
        [
            Standing::New,
            Standing::Newer,
            Standing::Older,
            Standing::Diverged,
            Standing::Same,
            Standing::Blocked
        ]
        .map(Standing::taken),
        [true, true, false, false, false, false]
    );
}

#[test]
fn files_past_a_limit_or_of_another_kind_are_refused() {
    assert_eq!(read(&" ".repeat(20_000_001)), Err(Fault::TooLarge("20 MB")));
    let many = format!(r#"{{"spellwright":1,"records":[{}0]}}"#, "0,".repeat(10_000));
    assert_eq!(read(&many), Err(Fault::TooLarge("10,000 records")));
    assert_eq!(read(r#"{"spellwright":999,"records":[]}"#), Err(Fault::Newer));
    for foreign in [r#"{"records":[]}"#, "name,level\nSleep,1", "[1, []]", "", "\u{89}PNG"] {
        assert_eq!(read(foreign), Err(Fault::Foreign), "{foreign}");
    }
}

#[test]
fn a_backup_cut_short_is_damaged_rather_than_foreign() {
    let file = write(&[stored(&Table::<Conquest>::new().player, 1)]);
    assert!((20..file.len() - 1).all(|end| matches!(read(&file[..end]), Err(Fault::Damaged(_)))));
}

#[test]
fn a_backup_of_ours_may_be_larger_than_any_other_file() {
    let file = write(&[stored(&Table::<Conquest>::new().player, 1)]);
    assert_eq!(read(&(file.clone() + &" ".repeat(20_100_000))), read(&file));
    assert_eq!(read(&(file + &" ".repeat(64_000_000))), Err(Fault::TooLarge("64 MB")));
}

#[test]
fn deep_nesting_is_refused_without_running_out_of_stack() {
    let deep = format!("{}{}", "[".repeat(200_000), "]".repeat(200_000));
    let text = stored(&Table::<Conquest>::new().player, 1);
    for place in [r#""effects":[]"#, r#""pages":[]"#] {
        let file = text.replace(place, &place.replace("[]", &deep));
        assert!(matches!(read(&file), Err(Fault::TooLarge(_))), "{place}");
    }
}

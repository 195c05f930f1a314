use spellwright::formats::Fault;
use spellwright::formats::backup::{self, Offer, Standing};
use spellwright::play::{Player, System};
use spellwright::systems::conquest::Conquest;

use crate::arbitrary::Arbitrary;
use crate::for_each_system;
use crate::records::stored;
use crate::support::Table;

#[test]
fn a_backup_gives_back_every_record_byte_for_byte() {
    fn check<S: System>() {
        let records: Vec<String> = (0..20).map(|seed| stored(&Arbitrary::new(seed).value::<Player<S>>(), 1)).collect();
        let file = backup::write(&records);
        assert!(file.lines().count() > 100 && serde_json::from_str::<serde_json::Value>(&file).is_ok());
        assert_eq!(backup::read(&file).as_ref(), Ok(&records));
        assert_eq!(backup::read(&file.replace('\n', "\r\n")).as_ref(), Ok(&records));
        assert_eq!(backup::read(&records[0]).unwrap(), records[..1]);
    }
    for_each_system!(check);
}

#[test]
fn an_unreadable_record_goes_into_the_backup_and_does_not_spoil_the_others() {
    let good = stored(&Table::<Conquest>::new().player, 1);
    let file = backup::write(&[r#"{"name":"A"#.into(), good]);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&file).unwrap()["records"][0], r#"{"name":"A"#);
    let offers: Vec<bool> = backup::read(&file).unwrap().into_iter().map(|text| Offer::new(text).is_ok()).collect();
    assert_eq!(offers, [false, true]);
}

#[test]
fn only_new_and_newer_records_are_taken_unasked() {
    let mut player = Table::<Conquest>::new().player;
    let offer = Offer::new(stored(&player, 50)).unwrap();
    assert_eq!((offer.standing(None), offer.standing(Some(&stored(&player, 99)))), (Standing::New, Standing::Same));
    player.caster.mana.set(1);
    for (ours, standing) in [(49, Standing::Newer), (50, Standing::Older), (51, Standing::Older)] {
        assert_eq!(offer.standing(Some(&stored(&player, ours))), standing);
    }
    for unreadable in ["{", &stored(&player, 1).replace("Yards25", "Leagues")] {
        assert_eq!(offer.standing(Some(unreadable)), Standing::Blocked);
    }
    assert_eq!(
        [Standing::New, Standing::Newer, Standing::Older, Standing::Same, Standing::Blocked].map(Standing::taken),
        [true, true, false, false, false]
    );
}

#[test]
fn files_past_a_limit_or_of_another_kind_are_refused() {
    assert_eq!(backup::read(&" ".repeat(20_000_001)), Err(Fault::TooLarge("20 MB")));
    let many = format!(r#"{{"spellwright":1,"records":[{}0]}}"#, "0,".repeat(10_000));
    assert_eq!(backup::read(&many), Err(Fault::TooLarge("10,000 records")));
    assert_eq!(backup::read(r#"{"spellwright":2,"records":[]}"#), Err(Fault::Newer));
    assert_eq!(backup::read(r#"{"records":[]}"#), Err("it has no Spellwright version".into()));
}

#[test]
fn deep_nesting_is_refused_without_running_out_of_stack() {
    let deep = format!("{}{}", "[".repeat(200_000), "]".repeat(200_000));
    let text = stored(&Table::<Conquest>::new().player, 1);
    for place in [r#""effects":[]"#, r#""log":[]"#] {
        let file = text.replace(place, &place.replace("[]", &deep));
        assert!(matches!(backup::read(&file), Err(Fault::TooLarge(_))), "{place}");
    }
}

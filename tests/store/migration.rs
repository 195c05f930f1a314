//! A device that an earlier release left.

use std::collections::BTreeMap;

use spellwright::formats::offer::Standing;
use spellwright::formats::record::Kind;
use spellwright::play::Id;
use spellwright::store::{News, Storage};
use spellwright::systems::conquest::Conquest;
use spellwright::systems::conquest::rulings::TARGET;
use spellwright::systems::swordworld::SwordWorld;
use spellwright::systems::titan::TitanMagic;

use crate::device::{Device, Maren, add_a_die, cast, offers};

const MAREN: &str = "spellwright:caster:4ad68708b8df";

fn version_1() -> Device {
    left_with(include_str!("../shared/samples/v1-corpus/storage.json"))
}

fn left_with(sample: &str) -> Device {
    let device = Device::new();
    let stored: BTreeMap<String, String> = serde_json::from_str(sample).unwrap();
    for (key, text) in &stored {
        device.put(key, text);
    }
    device
}

#[test]
fn everything_on_the_device_is_still_there() {
    let mut store = version_1().tab();
    let maren: Maren = store.caster_in_use();
    assert_eq!((maren.player.caster.mana.get(), maren.rules().number(&TARGET)), (35, 90));
    assert_eq!(store.caster_in_use::<SwordWorld>().player.journal.wanted().unwrap().count, 2);
    assert_eq!(store.away(), [Id::parse("0f737cf87c4d").unwrap()].into());
    assert_eq!((&*store.saved_rolls()[0].dice, store.tray().unwrap().history.len()), ("1d8+3", 3));
    let binned = store.bin().remove(0);
    store.bring_back(&binned.key).unwrap();
    let names: Vec<String> = store.casters().into_iter().map(|caster| caster.name).collect();
    assert_eq!(names, ["Isolde", "Liesel", "Maren", "Oriel"]);
    assert!(store.is_bin_empty());
}

#[test]
fn the_first_change_is_saved_whole_and_descends_from_the_old_backup() {
    for change in [add_a_die, cast] {
        let device = version_1();
        let old = offers(&device.get(MAREN).unwrap()).remove(0);
        let mut store = device.tab();
        assert_eq!(store.compare(&old).standing, Standing::Same);
        let mut maren = store.caster_in_use();
        change(&mut store, &mut maren);
        assert_eq!(device.tab().caster_in_use::<Conquest>().player, maren.player);
        assert_eq!(store.compare(&old).standing, Standing::Older);
        assert_eq!(
            version_1()
                .tab()
                .compare(&offers(&store.backup_of(&[MAREN.into()]).written())[0])
                .standing,
            Standing::Newer
        );
    }
}

#[test]
fn listing_migrates_each_record_once_without_disturbing_an_open_caster() {
    let device = version_1();
    let mut store = device.tab();
    let mut maren: Maren = store.caster_in_use();
    let before = maren.player.clone();
    assert_eq!(store.listed_within(i64::MAX).unwrap().len(), 6);
    let records = device.contents().into_iter().filter(|(key, _)| Kind::of_key(key).is_some());
    assert!(records.into_iter().all(|(_, text)| !text.starts_with(r#"{"spellwright":1,"#)));
    maren.refresh(&mut store);
    device.writes.take();
    device.tab().listed_within(i64::MAX);
    assert_eq!((maren.player, device.writes.take()), (before, vec![]));
}

#[test]
fn a_record_that_fails_to_migrate_is_kept_untouched() {
    for (part, spoiled) in [
        (r#""undo":["#, r#""redo":["#),
        (r#""mana":35"#, r#""mana":-1"#),
        (r#""saved""#, r#""when""#),
    ] {
        let device = version_1();
        let text = device.get(MAREN).unwrap().replacen(part, spoiled, 1);
        device.put(MAREN, &text);
        let mut store = device.tab();
        let mut maren = store.caster_in_use();
        cast(&mut store, &mut maren);
        assert_eq!(store.take_news(), [News::LastCasterUnreadable]);
        assert_eq!(
            store
                .listed_within(i64::MAX)
                .unwrap()
                .iter()
                .filter(|one| one.summary.is_err())
                .count(),
            1
        );
        assert!(store.backup().records.contains(&text));
        assert_eq!(*device.get(MAREN).unwrap(), text);
    }
}

#[test]
fn a_full_device_makes_room_by_migrating_its_long_logs() {
    let device = version_1();
    let sample = include_str!("../shared/samples/v1-corpus/leyline.json");
    let longest = sample.lines().max_by_key(|line| line.len()).unwrap().trim_end_matches(',');
    device.put(&offers(longest)[0].summary.key(), longest);
    device.leave_free(0);
    let mut store = device.tab();
    store.create_ready_made::<Conquest>();
    assert_eq!((store.not_saved(), device.tab().casters().len()), (None, 5));
}

#[test]
fn a_device_that_version_2_left_opens_whole_and_its_fight_can_be_undone() {
    let mut store = left_with(include_str!("../shared/samples/v2/storage.json")).tab();
    assert!(store.listed_within(i64::MAX).unwrap().iter().all(|listed| listed.summary.is_ok()));
    assert_eq!(store.caster_in_use::<TitanMagic>().player.draft.title(), "A draft");
    let party = store.party();
    let names: Vec<&str> = party.casters.iter().map(|caster| &*caster.name).collect();
    assert_eq!(names, ["Ann", "Bo", "Cultist", "Cyd", "Dag", "Eli"]);
    assert_eq!(store.undo_for_everyone().unwrap(), "Undone: Cultist: Force blast.");
    assert_eq!(store.encounters()[0].name, "Crypt");
}

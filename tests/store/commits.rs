//! Each change is one commit, whatever other tabs and sites do.

use spellwright::dice::RandomDice;
use spellwright::formats::backup::Backup;
use spellwright::formats::record::Kind;
use spellwright::play::{HouseRules, Setting};
use spellwright::store::{News, NotSaved, Storage, Store};
use spellwright::systems::conquest::Conquest;
use spellwright::systems::conquest::rulings::TARGET;

use crate::device::{Device, Maren, add_a_die, cast, dice_in_hand, names, offers};

pub fn needing(total: i32) -> HouseRules {
    let mut rules = HouseRules::default();
    rules.set(&TARGET, Setting::Number(total));
    rules
}

#[test]
fn house_rules_just_written_are_what_another_tab_reads() {
    let device = Device::new();
    let mut store = device.tab();
    let mut maren: Maren = store.caster_in_use();
    let listed = |store: &mut Store| store.all_summaries(Kind::HouseRules);
    for rules in [needing(90), needing(80), HouseRules::default()] {
        maren.set_rules(&mut store, rules.clone());
        let mut other = device.tab();
        assert_eq!(*maren.rules(), rules);
        assert_eq!(maren.rule_set(), other.caster_in_use::<Conquest>().rule_set());
        assert_eq!(listed(&mut store), listed(&mut other));
    }
}

#[test]
fn a_cast_is_one_write_and_so_is_a_builder_tap() {
    let device = Device::new();
    let mut store = device.tab();
    let mut maren = store.caster_in_use();
    for change in [add_a_die, cast, add_a_die, add_a_die] {
        device.writes.take();
        change(&mut store, &mut maren);
        assert_eq!(device.writes.take().len(), 1);
        assert_eq!(device.tab().caster_in_use::<Conquest>().player, maren.player);
    }
    assert_eq!(
        (
            maren.commit(&mut store),
            device.writes.take().iter().filter(|(key, _)| !key.contains("last")).count()
        ),
        (None, 0)
    );
}

#[test]
fn a_builder_tap_writes_no_more_with_a_full_log_than_with_none() {
    let device = Device::new();
    let mut store = device.tab();
    let mut maren: Maren = store.caster_in_use();
    let mut written = Vec::new();
    for casts in [0, 500] {
        for _ in 0..casts {
            maren.player.caster.mana.set(60);
            cast(&mut store, &mut maren);
        }
        add_a_die(&mut store, &mut maren);
        written.push(device.writes.take().pop().unwrap().1);
    }
    assert_eq!(maren.player.journal.entry_count(), 500);
    // Only the two counts of changes have gained digits.
    assert_eq!(written[1], written[0] + 4);
}

#[test]
fn two_tabs_keep_each_others_changes_though_neither_hears_of_them() {
    let device = Device::new();
    let [mut one, mut other] = [device.tab(), device.tab()];
    let (mut first, mut second) = (one.caster_in_use(), other.caster_in_use());
    let dice = dice_in_hand(&first);
    cast(&mut other, &mut second);
    add_a_die(&mut one, &mut first);
    add_a_die(&mut other, &mut second);
    let stored: Maren = device.tab().caster_in_use();
    assert_eq!((dice_in_hand(&stored), stored.player.caster.mana.get()), (dice + 2, 35));
    assert_eq!(names::<Conquest>(&mut one), ["Maren"]);
}

#[test]
fn a_change_can_be_put_back_only_until_the_caster_next_changes() {
    let device = Device::new();
    let mut store = device.tab();
    let mut maren: Maren = store.caster_in_use();
    add_a_die(&mut store, &mut maren);
    let before = device.contents();
    maren.player.spellbook.clear();
    let reversal = maren.commit(&mut store).unwrap();
    assert_eq!((store.reverse([&reversal]), device.contents()), (1, before));

    maren.refresh(&mut store);
    maren.player.spellbook.clear();
    let reversal = maren.commit(&mut store).unwrap();
    add_a_die(&mut store, &mut maren);
    assert_eq!(store.reverse([&reversal]), 0);
}

#[test]
fn when_another_site_clears_storage_the_tab_saves_its_caster_again() {
    for hears in [true, false] {
        let device = Device::new();
        let mut store = device.tab();
        let mut maren: Maren = store.caster_in_use();
        maren.set_rules(&mut store, needing(90));
        cast(&mut store, &mut maren);
        add_a_die(&mut store, &mut maren);
        store.set_away(maren.id(), true);
        let before = device.contents();
        device.clear();
        if hears {
            store.heard(None);
        }
        assert!(!maren.refresh(&mut store));
        assert_eq!(device.contents(), before);
        assert_eq!(store.take_news(), [News::Recovered("Maren, Maren’s table".into())]);
    }
}

#[test]
fn after_a_clearing_the_tab_with_the_later_copy_has_the_last_word() {
    let device = Device::new();
    let [mut asleep, mut playing] = [device.tab(), device.tab()];
    asleep.caster_in_use::<Conquest>();
    let mut maren = playing.caster_in_use();
    cast(&mut playing, &mut maren);
    device.clear();
    asleep.heard(None);
    playing.heard(None);
    assert_eq!(device.mana(), 35);
}

#[test]
fn a_caster_deleted_in_another_tab_stays_deleted_though_the_bin_is_emptied() {
    let device = Device::new();
    let [mut one, mut other] = [device.tab(), device.tab()];
    let mut maren: Maren = one.caster_in_use();
    let key = maren.key();
    other.delete(&key);
    other.empty_bin();
    one.heard(Some(&key));
    maren.refresh(&mut one);
    assert_eq!((device.get(&key), one.take_news()), (None, vec![]));
}

#[test]
fn with_storage_blocked_play_and_backups_go_on() {
    let mut store = Store::new(None, Box::new(|| 0), RandomDice::seeded(1));
    let mut maren = store.caster_in_use();
    cast(&mut store, &mut maren);
    assert!(maren.import_rules(&mut store, needing(90)).is_ok());
    assert_eq!(store.not_saved(), Some(NotSaved::Blocked));
    let statuses: Vec<_> =
        offers(&store.backup().written()).into_iter().map(|offer| offer.summary.status).collect();
    assert_eq!(statuses, ["Mana 35 · Fatigue 25", "1 change"]);
}

#[test]
fn storage_as_it_stands_opens_as_a_backup_with_its_drafts() {
    let device = Device::new();
    let mut store = device.tab();
    let mut maren = store.caster_in_use();
    add_a_die(&mut store, &mut maren);
    let mut stored = device.contents();
    stored.retain(|key, _| Kind::of_key(key).is_some() || key.contains(":draft:"));
    assert_eq!(stored.len(), 2);
    let found = offers(&Backup::of(stored.values().map(ToString::to_string).collect()).written());
    assert_eq!(
        found.iter().map(|offer| offer.record.player()).collect::<Vec<_>>(),
        [Ok(maren.player)]
    );
}

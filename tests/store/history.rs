//! Copies are judged by what they descend from, never by a clock.

use spellwright::formats::link::Link;
use spellwright::formats::offer::{Comparison, Offer, Standing};
use spellwright::play::DAY;
use spellwright::store::{Passing, Store, Take};
use spellwright::systems::SystemId;
use spellwright::systems::conquest::Conquest;
use spellwright::systems::conquest::rulings::TARGET;

use crate::commits::needing;
use crate::device::{Device, Maren, add_a_die, cast, names, offers, restore};

fn compare(store: &mut Store, file: &str) -> Comparison {
    store.compare(&offers(file)[0])
}

fn standing_of_link(store: &mut Store, payload: &str) -> Standing {
    let records = store.offers_in(&Link::open(payload).unwrap()).unwrap();
    store.compare(&Offer::new(&records[0]).unwrap()).standing
}

/// A second device that has restored the first one's backup.
fn second_device(first: &mut Store) -> (Store, Maren) {
    let mut store = Device::new().tab();
    restore(&mut store, &first.backup().written(), Take::Save);
    let maren = store.caster_in_use();
    (store, maren)
}

#[test]
fn a_backup_is_older_though_the_clock_has_since_been_set_back() {
    let device = Device::new();
    let mut store = device.tab();
    let mut maren = store.caster_in_use();
    cast(&mut store, &mut maren);
    let backup = store.backup().written();
    device.now.set(device.now.get() - DAY * 1000);
    cast(&mut store, &mut maren);
    let comparison = compare(&mut device.tab(), &backup);
    assert_eq!(
        (comparison.standing, comparison.takes(&offers(&backup)[0])),
        (Standing::Older, false)
    );
}

#[test]
fn play_on_another_device_is_newer_there_and_back_again() {
    let mut phone = Device::new().tab();
    let mut ours = phone.caster_in_use();
    let (mut tablet, mut theirs) = second_device(&mut phone);
    cast(&mut tablet, &mut theirs);
    assert_eq!(compare(&mut phone, &tablet.backup().written()).standing, Standing::Newer);
    restore(&mut phone, &tablet.backup().written(), Take::Save);
    add_a_die(&mut phone, &mut ours);
    assert_eq!(compare(&mut tablet, &phone.backup().written()).standing, Standing::Newer);
    assert!(phone.bin().is_empty(), "nothing was replaced that the newer copy lacks");
}

#[test]
fn where_both_have_moved_on_each_ones_changes_are_named_and_both_can_be_kept() {
    let mut phone = Device::new().tab();
    let mut ours = phone.caster_in_use();
    let (mut tablet, mut theirs) = second_device(&mut phone);
    cast(&mut phone, &mut ours);
    theirs.player.caster.sheet.willpower.set(77);
    theirs.commit(&mut tablet);
    let file = tablet.backup().written();
    let comparison = compare(&mut phone, &file);
    assert_eq!(
        (comparison.standing, comparison.takes(&offers(&file)[0])),
        (Standing::Diverged, false)
    );
    assert_eq!(
        comparison.differences.theirs,
        ["The sheet and pools: willpower 77, mana 60, fatigue 30"]
    );
    assert_eq!(comparison.differences.mine[0], "1 action in the log, the latest being Fire bolt");

    restore(&mut phone, &file, Take::KeepBoth);
    assert_eq!(names::<Conquest>(&mut phone), ["Maren", "Maren (other copy)"]);
    assert!(!ours.refresh(&mut phone), "ours is untouched, and still in use");
}

#[test]
fn a_copy_that_is_kept_plays_by_the_copy_of_its_house_rules() {
    let mut phone = Device::new().tab();
    let mut ours: Maren = phone.caster_in_use();
    ours.set_rules(&mut phone, needing(90));
    let (mut tablet, mut theirs) = second_device(&mut phone);
    ours.set_rules(&mut phone, needing(80));
    theirs.set_rules(&mut tablet, needing(70));
    restore(&mut phone, &tablet.backup().written(), Take::KeepBoth);
    let casters =
        phone.casters().into_iter().map(|caster| phone.open_caster::<Conquest>(caster.id));
    let needed: Vec<i32> = casters.map(|caster| caster.unwrap().rules().number(&TARGET)).collect();
    assert_eq!(needed, [80, 70]);
}

#[test]
fn replacing_changes_that_nothing_else_holds_puts_them_in_the_bin() {
    let mut store = Device::new().tab();
    let mut maren = store.caster_in_use();
    let backup = store.backup().written();
    cast(&mut store, &mut maren);
    restore(&mut store, &backup, Take::Save);
    let binned = store.bin().remove(0);
    store.bring_back(&binned.key).unwrap();
    let statuses: Vec<_> = store.casters().into_iter().map(|caster| caster.status).collect();
    assert_eq!(statuses, ["Mana 60 · Fatigue 30", "Mana 35 · Fatigue 25"]);
}

#[test]
fn playing_on_from_an_old_backup_does_not_pass_for_a_later_one() {
    let mut store = Device::new().tab();
    let mut maren = store.caster_in_use();
    let early = store.backup().written();
    cast(&mut store, &mut maren);
    let late = store.backup().written();
    restore(&mut store, &early, Take::Save);
    for _ in 0..3 {
        add_a_die(&mut store, &mut maren);
        assert_eq!(compare(&mut store, &late).standing, Standing::Diverged);
    }
}

#[test]
fn a_device_that_was_cloned_is_another_device() {
    let device = Device::new();
    let mut store = device.tab();
    let mut ours = store.caster_in_use();
    let mut clone = device.cloned().tab();
    let mut theirs = clone.caster_in_use();
    cast(&mut store, &mut ours);
    add_a_die(&mut clone, &mut theirs);
    add_a_die(&mut clone, &mut theirs);
    assert_eq!(compare(&mut store, &clone.backup().written()).standing, Standing::Diverged);
}

#[test]
fn a_players_link_is_newer_after_the_party_clock_has_moved_and_after_many_launches() {
    let device = Device::new();
    let mut store = device.tab();
    let first = store.caster_in_use::<Conquest>().link();
    let (mut gm, maren) = second_device(&mut store);
    gm.add_caster(maren.id()).unwrap();
    gm.pass_time(Passing::Round);
    assert_eq!(standing_of_link(&mut gm, &first), Standing::Older);
    for launch in 1..=30 {
        let mut store = device.tab();
        let mut maren = store.caster_in_use();
        add_a_die(&mut store, &mut maren);
        // Past what a link remembers, the safe answer is given.
        let wanted = if launch < 30 { Standing::Newer } else { Standing::Diverged };
        assert_eq!(standing_of_link(&mut gm, &maren.link()), wanted);
        assert!(maren.link().len() < 1000);
    }
}

#[test]
fn a_backup_brings_back_who_was_in_use_and_who_was_away() {
    let mut store = Device::new().tab();
    let ids = [(); 3].map(|()| store.create_ready_made::<Conquest>().id());
    store.take_up(SystemId::Conquest, ids[0]);
    store.set_away(ids[1], true);
    let (mut restored, maren) = second_device(&mut store);
    assert_eq!((maren.id(), restored.away()), (ids[0], [ids[1]].into()));
}

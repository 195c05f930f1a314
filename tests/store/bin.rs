use spellwright::formats::dice::SavedRoll;
use spellwright::formats::record::Kind;
use spellwright::store::{BinError, Storage};
use spellwright::systems::conquest::Conquest;
use spellwright::systems::titan::TitanMagic;

use crate::device::{Device, add_a_die, cast};

#[test]
fn everything_deleted_can_be_brought_back_after_a_reload() {
    let device = Device::new();
    let mut store = device.tab();
    let mut maren = store.caster_in_use();
    cast(&mut store, &mut maren);
    add_a_die(&mut store, &mut maren);
    let roll = SavedRoll {
        id: store.new_id(),
        name: "Axe".into(),
        dice: "1d12+3".into(),
        ..SavedRoll::default()
    };
    store.save_roll(&roll);
    let keys = [maren.key(), Kind::Roll.key(roll.id), store.caster_in_use::<TitanMagic>().key()];
    let before = store.backup();
    for key in &keys {
        store.delete(key);
    }

    let mut store = device.tab();
    let bin = store.bin();
    assert_eq!(
        bin.iter().map(|binned| &*binned.name).collect::<Vec<_>>(),
        ["Oriel", "Axe", "Maren"]
    );
    assert!(store.backup().records.is_empty());
    for binned in &bin {
        store.bring_back(&binned.key).unwrap();
    }
    assert_eq!((store.backup(), store.bring_back(&bin[0].key)), (before, Err(BinError::Gone)));
}

#[test]
fn an_unreadable_record_comes_back_as_it_was() {
    let (device, key, text) = (Device::new(), "spellwright:caster:00000000002a", "{\"name\":\"→");
    device.put(key, text);
    let mut store = device.tab();
    store.delete(key);
    let binned = store.bin().remove(0);
    store.bring_back(&binned.key).unwrap();
    assert_eq!(*device.get(key).unwrap(), text);
}

#[test]
fn with_no_room_at_all_deleting_frees_some_and_emptying_the_bin_the_rest() {
    let device = Device::new();
    let mut store = device.tab();
    let key = store.caster_in_use::<Conquest>().key();
    device.leave_free(0);
    let (full, before) = (device.used(), store.usage());
    assert_eq!((before.largest[0].name.as_str(), before.bin), ("Maren", 0));
    assert_eq!(before.casters + before.rest + before.other_sites, full);
    store.delete(&key);
    assert_eq!((store.not_saved(), device.tab().bin().len(), store.usage().casters), (None, 1, 0));
    let with_bin = device.used();
    store.empty_bin();
    assert!(device.used() < with_bin && with_bin < full && store.is_bin_empty());
}

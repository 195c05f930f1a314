//! A GM publishes a collection of spells, and later editions update the players' copies.

use spellwright::formats::backup::Backup;
use spellwright::formats::collection::Collection;
use spellwright::formats::link::Link;
use spellwright::formats::record::Record;
use spellwright::play::{Arrival, Id, System};
use spellwright::store::{Edition, Reversal, Store, Take};
use spellwright::systems::SystemId;
use spellwright::systems::conquest::Conquest;
use spellwright::systems::conquest::rulings::TARGET;

use crate::commits::needing;
use crate::device::{Device, Maren, restore};

const SYSTEM: SystemId = SystemId::Conquest;

fn marsh() -> Id {
    Id::from(77)
}

struct Gm {
    store: Store,
    caster: Maren,
}

impl Gm {
    /// With the spells A, B and C, and a house rule.
    fn new() -> Self {
        let mut store = Device::new().tab();
        let mut caster: Maren = store.caster_in_use();
        caster.set_rules(&mut store, needing(90));
        caster.player.spellbook.clear();
        let mut gm = Self { store, caster };
        for name in ["A", "B", "C"] {
            gm.add(name);
        }
        gm
    }

    fn add(&mut self, name: &str) {
        let mut spell = Conquest::example(0, self.store.new_id());
        spell.name = name.into();
        self.caster.player.spellbook.add(spell).unwrap();
    }

    /// Publishes the whole spellbook, and gives what its link holds.
    fn publish(&mut self) -> Collection<Conquest> {
        self.caster.commit(&mut self.store);
        let spells: Vec<Id> = self.caster.player.spellbook.iter().map(|spell| spell.id).collect();
        let edition = Edition { collection: marsh(), name: "Marsh", spells: &spells };
        self.store.publish(SYSTEM, self.caster.id(), edition);
        let link = Link::open(&self.store.collection_link(SYSTEM, marsh()).unwrap()).unwrap();
        Record::open(&link.records(&mut |_| None).unwrap()[0]).unwrap().collection().unwrap()
    }
}

/// Saves with the ticks as they come.
fn keep(store: &mut Store, collection: &Collection<Conquest>) -> (Vec<Arrival>, Reversal) {
    let open: Maren = store.caster_in_use();
    let earlier = store.collection::<Conquest>(marsh()).map(|last| last.spells).unwrap_or_default();
    let arrivals = open.player.arrivals(&collection.stamped_spells(), &earlier, open.rules());
    let chosen: Vec<usize> = (0..arrivals.len()).filter(|at| arrivals[*at].is_taken()).collect();
    let (rules, own) = (collection.rules.as_ref().unwrap(), open.player.profile.house_rules);
    let takes = store.rules_on_offer(SYSTEM, rules, own).is_some_and(|rules| !rules.displaces_own);
    (arrivals, store.keep_collection(Some(open.id()), collection, &chosen, takes).unwrap())
}

fn spellbook(store: &mut Store) -> Vec<String> {
    let spellbook = store.caster_in_use::<Conquest>().player.spellbook;
    spellbook.iter().map(|spell| format!("{}{}", spell.name, spell.note)).collect()
}

fn needed(store: &mut Store) -> i32 {
    store.caster_in_use::<Conquest>().rules().number(&TARGET)
}

#[test]
fn a_collection_brings_its_spells_and_house_rules_once_and_can_be_undone() {
    let (first, mut player) = (Gm::new().publish(), Device::new().tab());
    let (_, reversal) = keep(&mut player, &first);
    assert_eq!(spellbook(&mut player), ["Fire bolt", "A", "B", "C"]);
    assert_eq!(needed(&mut player), 90);
    assert!(!player.collection::<Conquest>(marsh()).unwrap().is_published_here);
    player.reverse([&reversal]);
    assert_eq!((spellbook(&mut player).len(), needed(&mut player)), (1, 96));
    keep(&mut player, &first);
    assert_eq!(keep(&mut player, &first).0, [Arrival::Same; 3]);
}

#[test]
fn a_new_edition_updates_what_is_as_published_and_keeps_the_players_own_changes() {
    let (mut gm, mut player) = (Gm::new(), Device::new().tab());
    keep(&mut player, &gm.publish());
    let mut maren: Maren = player.caster_in_use();
    maren.player.spellbook[2].note = " mine".into();
    maren.player.delete_spells(&[maren.player.spellbook[3].id]);
    maren.commit(&mut player);

    gm.caster.player.spellbook.iter_mut().for_each(|spell| spell.note = " revised".into());
    gm.add("D");
    gm.caster.commit(&mut gm.store);
    gm.caster.set_rules(&mut gm.store, needing(80));
    keep(&mut player, &gm.publish());
    assert_eq!(spellbook(&mut player), ["Fire bolt", "A revised", "B mine", "D"]);
    assert_eq!(needed(&mut player), 80);
}

#[test]
fn a_players_changes_to_the_house_rules_are_kept() {
    let (mut gm, mut player) = (Gm::new(), Device::new().tab());
    keep(&mut player, &gm.publish());
    player.caster_in_use::<Conquest>().set_rules(&mut player, needing(70));
    gm.caster.set_rules(&mut gm.store, needing(80));
    keep(&mut player, &gm.publish());
    assert_eq!(needed(&mut player), 70);
}

#[test]
fn a_spell_that_the_player_has_under_the_same_name_is_not_added_twice() {
    let (mut gm, mut player) = (Gm::new(), Device::new().tab());
    gm.add("Fire bolt");
    keep(&mut player, &gm.publish());
    gm.caster.player.spellbook[3].note = " revised".into();
    keep(&mut player, &gm.publish());
    assert_eq!(spellbook(&mut player), ["Fire bolt revised", "A", "B", "C"]);
}

#[test]
fn only_a_change_makes_a_new_edition_and_an_earlier_one_is_not_remembered_over_it() {
    let (mut gm, mut player) = (Gm::new(), Device::new().tab());
    let [first, again] = [gm.publish(), gm.publish()];
    gm.add("D");
    let second = gm.publish();
    assert_eq!([&first, &again, &second].map(|one| one.edition.get()), [1, 1, 2]);
    keep(&mut player, &second);
    keep(&mut player, &first);
    assert_eq!(player.collection(marsh()), Some(second));
}

#[test]
fn its_file_holds_what_its_link_does_and_a_backup_keeps_it_the_publishers() {
    let (mut gm, mut laptop) = (Gm::new(), Device::new().tab());
    let linked = gm.publish();
    let file = Backup::read(&gm.store.collection_file(SYSTEM, marsh()).unwrap()).unwrap();
    assert!(file.is_shared);
    assert_eq!(Record::open(&file.records[0]).unwrap().collection(), Ok(linked));
    restore(&mut laptop, &gm.store.backup().written(), Take::Save);
    assert!(laptop.collection::<Conquest>(marsh()).unwrap().is_published_here);
}

#[test]
fn another_collections_spell_of_the_same_name_is_no_update() {
    let mut store = Device::new().tab();
    keep(&mut store, &Gm::new().publish());
    let mut other = Gm::new();
    other.caster.player.spellbook[0].design.damage = None;
    let desert = Collection { id: Id::from(78), name: "Desert".into(), ..other.publish() };
    let open: Maren = store.caster_in_use();
    let arrivals = open.player.arrivals(&desert.stamped_spells(), &[], open.rules());
    assert!(matches!(arrivals[0], Arrival::Changed(_)));
}

#[test]
fn house_rules_are_offered_as_they_have_been_edited_here() {
    let (mut store, collection) = (Device::new().tab(), Gm::new().publish());
    keep(&mut store, &collection);
    store.caster_in_use::<Conquest>().set_rules(&mut store, needing(50));
    let on_offer = store.rules_on_offer(SYSTEM, collection.rules.as_ref().unwrap(), None);
    assert_eq!(on_offer.unwrap().rules.number(&TARGET), 50);
}

#[test]
fn a_players_caster_does_not_take_the_place_of_the_one_who_publishes() {
    let mut gm = Gm::new();
    gm.publish();
    let mut player = Device::new().tab();
    player.caster_in_use::<Conquest>();
    restore(&mut gm.store, &player.backup().written(), Take::Save);
    assert_eq!(gm.store.in_use(SYSTEM), Some(gm.caster.id()));
}

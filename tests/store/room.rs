//! What happens as storage fills.

use spellwright::dice::RandomDice;
use spellwright::formats::backup::Backup;
use spellwright::formats::history::Stamp;
use spellwright::formats::record::{Kind, Record};
use spellwright::formats::spell_list;
use spellwright::play::{Choice, Context, DAY, HouseRules, Id, LOG_ENTRIES, Player, Spell, System};
use spellwright::store::{Full, News, NotSaved, Take};
use spellwright::systems::SystemId;
use spellwright::systems::conquest::Conquest;
use spellwright::systems::swordworld::{SwordWorld, list};
use spellwright::with_system;

use crate::commits::needing;
use crate::device::{Device, Maren, cast, offers, picks, restore};

/// A caster with every example saved, who has cast them at random until the log is full.
fn veteran<S: System>() -> Player<S> {
    let mut dice = RandomDice::seeded(3);
    let mut player = Player::<S>::ready_made(&mut dice);
    let spells = S::examples()
        .into_iter()
        .map(|one| Spell::new(Id::random(&mut dice), one.name, one.design));
    player.spellbook = spells.collect::<Vec<_>>().into();
    let (rules, mut now) = (HouseRules::DEFAULTS, 1_800_000_000);
    while player.journal.entry_count() < LOG_ENTRIES {
        let spell = player.spellbook[dice.bits() as usize % player.spellbook.len()].clone();
        player.caster = S::ready_made();
        now += (dice.bits() % DAY as u64) as i64;
        if let Some(action) = S::cast(&player.caster, &spell, &mut S::Casting::default(), rules) {
            _ = player.play(&action, Context { rules, dice: Some(&mut dice), now });
        }
    }
    player
}

fn copies<S: System>(mut player: Player<S>, count: u64) -> String {
    let copy = |id: u64| {
        (player.profile.id, player.profile.name) =
            (Id::from(id), format!("Caster {id}").as_str().into());
        Record::of_player(&player, Stamp::default()).sealed()
    };
    Backup::of((0..count).map(copy).collect()).written()
}

#[test]
fn forty_casters_with_full_logs_fit_safaris_storage() {
    for &system in SystemId::ALL {
        let device = Device::new();
        let file = with_system!(system, S => copies(veteran::<S>(), 40));
        let accepted = restore(&mut device.tab(), &file, Take::Save);
        println!("{system:?}: {} bytes each", device.used() / 40);
        assert_eq!((accepted.saved.len(), accepted.left_out.len()), (40, 0), "{system:?}");
    }
}

#[test]
fn a_backup_too_large_to_fit_is_known_beforehand_and_reported_afterwards() {
    let (device, file) = (Device::new(), copies(veteran::<Conquest>(), 68));
    let mut store = device.tab();
    restore(&mut store, &copies(veteran::<Conquest>(), 1), Take::Save);
    let each = device.used();
    device.clear();
    device.leave_free(each * 49 / 2);
    let (mut store, before) = (device.tab(), device.contents());
    assert_eq!(
        (store.room_for(&picks(&offers(&file), Take::Save), None), device.contents()),
        (24, before)
    );

    let accepted = restore(&mut store, &file, Take::Save);
    assert_eq!((accepted.saved.len(), accepted.left_out.len(), store.not_saved()), (24, 44, None));
    assert_eq!(device.tab().casters().len(), 24);
    assert_eq!(offers(&store.backup().written()).len(), 24);
}

#[test]
fn a_caster_is_not_restored_without_their_house_rules() {
    let mut source = Device::new().tab();
    source.caster_in_use::<SwordWorld>().import_rules(&mut source, five_hundred_cards()).unwrap();
    let device = Device::new();
    device.leave_free(20_000);
    let accepted = restore(&mut device.tab(), &source.backup().written(), Take::Save);
    let kinds: Vec<Kind> = accepted.left_out.iter().map(|summary| summary.kind).collect();
    assert_eq!((accepted.saved, kinds), (vec![], vec![Kind::HouseRules, Kind::Caster]));
}

fn five_hundred_cards() -> HouseRules {
    let rows: Vec<String> = (0..500).map(|card| format!("Card {card},Sorcerer,1,3")).collect();
    let defaults = HouseRules::DEFAULTS;
    let import =
        spell_list::read(&format!("name,class,level,mp\n{}", rows.join("\n")), defaults).unwrap();
    list::with(defaults, import.rows).unwrap()
}

#[test]
fn importing_cards_is_all_or_nothing() {
    let device = Device::new();
    let mut store = device.tab();
    let mut liesel = store.caster_in_use::<SwordWorld>();
    device.leave_free(5000);
    let before = device.contents();
    assert_eq!(liesel.import_rules(&mut store, five_hundred_cards()), Err(Full));
    assert_eq!(
        (device.contents(), store.not_saved(), liesel.player.profile.house_rules),
        (before, None, None)
    );
    device.leave_free(500_000);
    liesel.import_rules(&mut store, five_hundred_cards()).unwrap();
    assert_eq!(*device.tab().caster_in_use::<SwordWorld>().rules(), five_hundred_cards());
}

#[test]
fn a_first_house_rule_is_saved_with_its_caster_or_neither_is() {
    let device = Device::new();
    let mut store = device.tab();
    let mut maren: Maren = store.caster_in_use();
    device.leave_free(100);
    let before = device.contents();
    maren.set_rules(&mut store, needing(90));
    assert_eq!((device.contents(), maren.rules()), (before, &needing(90)));
    device.leave_free(10_000);
    store.retry();
    assert_eq!(*device.tab().caster_in_use::<Conquest>().rules(), needing(90));
}

#[test]
fn play_goes_on_while_storage_is_full_and_is_saved_once_there_is_room() {
    let device = Device::new();
    let mut store = device.tab();
    let mut maren = store.caster_in_use();
    device.leave_free(0);
    cast(&mut store, &mut maren);
    cast(&mut store, &mut maren);
    assert_eq!(
        (store.not_saved(), maren.player.caster.mana.get(), device.mana()),
        (Some(NotSaved::Full), 10, 60)
    );
    device.leave_free(10_000);
    store.heard(Some("filler"));
    assert_eq!((store.not_saved(), device.mana()), (None, 10));
}

#[test]
fn an_unsaved_change_never_overwrites_another_tabs_and_is_kept_in_the_bin() {
    let device = Device::new();
    let [mut one, mut other] = [device.tab(), device.tab()];
    let (mut first, mut second) = (one.caster_in_use(), other.caster_in_use());
    device.leave_free(0);
    cast(&mut one, &mut first);
    cast(&mut one, &mut first);
    device.leave_free(50_000);
    cast(&mut other, &mut second);
    one.heard(Some(&first.key()));
    assert_eq!((one.not_saved(), one.take_news()), (None, vec![News::Conflict("Maren".into())]));
    let binned = one.bin().remove(0);
    one.bring_back(&binned.key).unwrap();
    let statuses: Vec<_> = one.casters().into_iter().map(|caster| caster.status).collect();
    assert_eq!(statuses, ["Mana 35 · Fatigue 25", "Mana 10 · Fatigue 20"]);
}

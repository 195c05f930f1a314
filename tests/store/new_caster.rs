//! Making a caster, and telling the samples from the user's own.

use spellwright::formats::record::Kind;
use spellwright::play::{Choice, HouseRules, Setting, Strength, System};
use spellwright::store::Start;
use spellwright::systems::SystemId;
use spellwright::systems::conquest::Conquest;

use crate::device::{Device, Maren};

#[test]
fn every_way_to_begin_makes_one_named_caster_who_is_no_sample() {
    for &system in SystemId::ALL {
        let mut store = Device::new().tab();
        for (made, way) in store.new_caster(system).beginnings().into_iter().enumerate() {
            let mut caster = store.new_caster(system);
            caster.begin(way.start);
            caster.set_strength(Strength::Master);
            assert_eq!(store.summaries(Kind::Caster, system).len(), made, "nothing is stored yet");
            assert_eq!(caster.standing().faults, [""; 0], "{system:?} {}", way.name);
            assert_eq!(caster.create(" Oswin ", &mut store), "Oswin");
            let newest = store.summaries(Kind::Caster, system).remove(0);
            assert_eq!((store.in_use(system), newest.is_sample), (Some(newest.id), false));
            assert!(newest.spells > 0 || way.start == Start::Blank, "{system:?} {}", way.name);
        }
    }
}

#[test]
fn a_new_caster_joins_the_table_of_the_one_in_use() {
    let mut store = Device::new().tab();
    let mut maren: Maren = store.caster_in_use();
    let ruling = Conquest::GAME.rulings.iter().find(|ruling| {
        ruling.check(&Setting::Number(1)).is_ok() && ruling.default_setting() != Setting::Number(1)
    });
    let mut rules = HouseRules::default();
    rules.set(ruling.unwrap(), Setting::Number(1));
    maren.set_rules(&mut store, rules.clone());
    maren.player.profile.real_dice = true;
    maren.player.profile.notes = "Hers alone".into();
    maren.commit(&mut store);

    let mut caster = store.new_caster(SystemId::Conquest);
    caster.begin(Start::Blank);
    caster.set_strength(Strength::Seasoned);
    assert_eq!(caster.rules_name(), Some("Maren’s table"));
    assert_eq!(caster.create("", &mut store), "New caster");
    let new: Maren = store.caster_in_use();
    let profile = &new.player.profile;
    assert_eq!((new.rules(), profile.real_dice, &*profile.notes), (&rules, true, ""));
    assert_eq!(profile.strength, Some(Strength::Seasoned));
}

#[test]
fn a_summary_says_whether_a_caster_is_a_sample_and_whether_they_have_been_played() {
    let mut store = Device::new().tab();
    let mut maren: Maren = store.caster_in_use();
    let mut marks = |maren: &mut Maren| {
        maren.commit(&mut store);
        let summary = store.summaries(Kind::Caster, SystemId::Conquest).remove(0);
        (summary.is_sample, summary.is_played)
    };
    assert_eq!(marks(&mut maren), (true, false));
    let (player, rules) = maren.at_play();
    let context = spellwright::play::Context { rules, dice: None, now: 0 };
    player.play(&Conquest::wait(None, rules), context).unwrap();
    assert_eq!(marks(&mut maren), (true, true));
    maren.player.profile.name = "Oswin".into();
    assert_eq!(marks(&mut maren), (false, true));
}

#[test]
fn a_new_caster_joins_the_table_when_the_one_in_use_has_been_deleted() {
    let mut store = Device::new().tab();
    let mut maren: Maren = store.caster_in_use();
    maren.player.profile.real_dice = true;
    maren.commit(&mut store);
    let gone: Maren = store.create_ready_made();
    store.delete(&Kind::Caster.key(gone.id()));
    store.new_caster(SystemId::Conquest).create("Oswin", &mut store);
    let new: Maren = store.caster_in_use();
    assert_eq!((new.player.profile.title(), new.player.profile.real_dice), ("Oswin", true));
}

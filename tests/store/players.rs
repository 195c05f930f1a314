//! What players send to their GM: whose sheet it is, whose house rules hold, and one clock.

use spellwright::dice::RandomDice;
use spellwright::formats::backup::Backup;
use spellwright::formats::link::{self, Link};
use spellwright::formats::offer::{Offer, Standing};
use spellwright::play::{Choice, Clock, Context, HOUR, HouseRules, Id, Player, Strength, System};
use spellwright::store::{Accepted, Passing, Pick, Store, Take};
use spellwright::systems::SystemId;
use spellwright::systems::conquest::rulings::TARGET;
use spellwright::systems::conquest::{Conquest, Effect};
use spellwright::with_system;

use crate::commits::needing;
use crate::device::{Device, Maren, restore};

fn offers_in(store: &mut Store, payload: &str) -> Vec<Offer> {
    let records = store.offers_in(&Link::open(payload).unwrap()).unwrap();
    Backup::shared(records).offers().into_iter().map(Result::unwrap).collect()
}

/// Accepts with the ticks as they come, or else with `otherwise` on whatever has none.
fn accept(store: &mut Store, offers: &[Offer], otherwise: Option<Take>) -> Accepted {
    let pick = |offer| {
        Some(Pick { offer, take: Take::usual(offer, &store.compare(offer)).or(otherwise)? })
    };
    let picks: Vec<_> = offers.iter().filter_map(pick).collect();
    store.accept(&picks, None)
}

fn receive(store: &mut Store, payload: &str) -> Accepted {
    let offers = offers_in(store, payload);
    accept(store, &offers, None)
}

/// Someone with a device of their own.
struct Person {
    store: Store,
    caster: Maren,
}

impl Person {
    fn new(name: &str) -> Self {
        let mut store = Device::new().tab();
        let mut person = Self { caster: store.caster_in_use(), store };
        person.change(|player| player.profile.name = name.into());
        person
    }

    fn starting_from(payload: &str) -> Self {
        let mut store = Device::new().tab();
        receive(&mut store, payload);
        Self { caster: store.caster_in_use(), store }
    }

    fn change(&mut self, change: impl FnOnce(&mut Player<Conquest>)) {
        change(&mut self.caster.player);
        self.caster.commit(&mut self.store);
    }

    fn link_with_mana(&mut self, mana: i32) -> String {
        self.change(|player| player.caster.mana.set(mana));
        self.caster.link()
    }

    fn status_with_mana(&mut self, mana: i32) -> Link {
        self.link_with_mana(mana);
        Link::open(&self.caster.status_link()).unwrap()
    }
}

fn table(gm: &mut Store) -> Vec<String> {
    gm.casters().iter().map(|one| format!("{} {}", one.name, one.pools[0].left)).collect()
}

fn elapsed(gm: &mut Store, id: Id) -> i64 {
    Clock::default().seconds_until(gm.party().caster(id).unwrap().watch.clock)
}

/// Ann, whose ward lasts a minute, and a GM for whom an hour has passed.
fn an_hour_on() -> (Person, Store) {
    let (mut ann, mut gm) = (Person::new("Ann"), Device::new().tab());
    let mut ward = Effect::default();
    (ward.lasting.name, ward.lasting.ends) = ("Ward".into(), Some(Clock::default().after(60)));
    ann.change(|player| player.caster.effects.add(ward).unwrap());
    receive(&mut gm, &ann.caster.link());
    gm.pass_time(Passing::Seconds(3600));
    (ann, gm)
}

fn has_a_spell_at_work(gm: &mut Store) -> bool {
    let watch = gm.casters().remove(0).watch;
    watch.effects.iter().any(|effect| !effect.expired(watch.clock))
}

#[test]
fn an_update_is_brought_level_with_the_table_and_revives_no_spell() {
    let (mut ann, mut gm) = an_hour_on();
    let offers = offers_in(&mut gm, &ann.link_with_mana(12));
    assert_eq!(
        gm.lag(&offers[0]).unwrap().forecast("Ann"),
        "Ann’s clock is 1 h behind the table’s. That time will pass for them, to Day 1, 09:00:00. \
         That ends Ward."
    );
    let accepted = accept(&mut gm, &offers, None);
    assert!(accepted.levelling[0].starts_with("Ann was 1 h behind, and is now level"));
    assert_eq!((elapsed(&mut gm, ann.caster.id()), has_a_spell_at_work(&mut gm)), (HOUR, false));
    let next = offers_in(&mut gm, &ann.link_with_mana(11));
    assert_eq!(gm.compare(&next[0]).standing, Standing::Newer);
}

#[test]
fn a_file_from_share_is_levelled_and_a_backup_is_not() {
    let (mut ann, mut gm) = an_hour_on();
    ann.link_with_mana(12);
    let file = Backup::shared(ann.store.backup_of(&ann.caster.keys()).records).written();
    let offer = gm.addressed(Backup::read(&file).unwrap()).offers().remove(0).unwrap();
    assert_eq!(gm.lag(&offer).unwrap().seconds, HOUR);
    let accepted = restore(&mut gm, &ann.store.backup().written(), Take::Save);
    assert_eq!((accepted.levelling.len(), elapsed(&mut gm, ann.caster.id())), (0, 0));
}

#[test]
fn the_party_clock_is_the_tables_only_once_the_party_page_has_been_used() {
    let (mut ann, mut gm) = (Person::new("Ann"), Device::new().tab());
    let mut bob = Person::new("Bob");
    bob.change(|player| player.caster.clock = Clock::default().after(2 * HOUR));
    for person in [&ann, &bob] {
        receive(&mut gm, &person.caster.link());
    }
    receive(&mut gm, &ann.link_with_mana(50));
    assert_eq!(elapsed(&mut gm, ann.caster.id()), 0);
    gm.pass_time(Passing::Seconds(60));
    receive(&mut gm, &ann.link_with_mana(40));
    assert_eq!(elapsed(&mut gm, ann.caster.id()), 2 * HOUR + 60);
}

#[test]
fn a_player_who_is_ahead_keeps_their_own_time() {
    let (mut ann, mut gm) = an_hour_on();
    ann.change(|player| player.caster.clock = Clock::default().after(3 * HOUR));
    assert!(receive(&mut gm, &ann.caster.link()).levelling.is_empty());
    assert_eq!(elapsed(&mut gm, ann.caster.id()), 3 * HOUR);
}

#[test]
fn a_status_updates_the_pools_and_leaves_the_spells_and_the_tables_time() {
    let (mut ann, mut gm) = an_hour_on();
    let id = ann.caster.id();
    ann.change(|player| {
        player.spellbook.clear();
        player.caster.known_rituals.add(player.draft.clone()).unwrap();
    });
    let status = ann.status_with_mana(12);
    assert_eq!(gm.status_in(&status).unwrap().likely(), Some(id));
    assert_eq!(gm.status_changes(&status, id).unwrap().lag.unwrap().ending, ["Ward"]);
    let (news, reversal) = gm.take_status(&status, id).unwrap();
    assert!(news.starts_with("Updated Ann. Ann was 1 h behind, and is now level"), "{news}");
    assert_eq!((elapsed(&mut gm, id), has_a_spell_at_work(&mut gm)), (HOUR, false));
    assert_eq!(table(&mut gm), ["Ann 12"]);
    let player = gm.open_caster::<Conquest>(id).unwrap().player;
    assert_eq!((player.spellbook.len(), player.caster.known_rituals.len()), (1, 0));
    let whole = offers_in(&mut gm, &ann.caster.link());
    assert_eq!(gm.compare(&whole[0]).standing, Standing::Newer);
    gm.reverse([&reversal]);
    assert_eq!(table(&mut gm), ["Ann 60"]);
}

#[test]
fn in_every_system_a_status_is_short_and_is_levelled() {
    fn check<S: System>() {
        let mut dice = RandomDice::seeded(1);
        let mut players = vec![Player::<S>::ready_made(&mut dice)];
        players.extend(S::ARCHETYPES.iter().map(|archetype| {
            Player::from_archetype(archetype, Strength::Master, HouseRules::DEFAULTS, &mut dice)
        }));
        for player in players {
            let (device, mut gm) = (Device::new(), Device::new().tab());
            let open = device.tab().create_caster(player);
            receive(&mut gm, &open.link());
            gm.pass_time(Passing::Seconds(7200));
            let mut status = String::new();
            for _ in 0..5 {
                let mut store = device.tab();
                let mut open = store.caster_in_use::<S>();
                let (player, rules) = open.at_play();
                let context = Context { rules, now: 0, dice: Some(&mut RandomDice::seeded(2)) };
                player.play(&S::wait(Some(60), rules), context).unwrap();
                open.commit(&mut store);
                status = open.status_link();
            }
            println!("{}: {}", S::GAME.name, link::ROUTE.len() + status.len());
            assert!(status.len() < 500);
            gm.take_status(&Link::open(&status).unwrap(), open.id()).unwrap();
            assert_eq!(elapsed(&mut gm, open.id()), 7200);
        }
    }
    for &system in SystemId::ALL {
        with_system!(system, S => check::<S>());
    }
}

#[test]
fn two_players_who_renamed_one_shared_caster_each_update_their_own() {
    let mut gm = Person::new("Pregen");
    let [mut ann, mut bob] = [(); 2].map(|()| Person::starting_from(&gm.caster.link()));
    ann.change(|player| player.profile.name = "Ann".into());
    bob.change(|player| player.profile.name = "Bob".into());
    receive(&mut gm.store, &ann.link_with_mana(50));
    let stranger = gm.store.status_in(&bob.status_with_mana(1)).unwrap();
    assert_eq!(stranger.likely(), None);
    for link in [bob.link_with_mana(40), ann.link_with_mana(30), bob.link_with_mana(20)] {
        receive(&mut gm.store, &link);
    }
    assert_eq!(table(&mut gm.store), ["Ann 30", "Bob 20", "Pregen 60"]);
    let status = bob.status_with_mana(10);
    let id = gm.store.status_in(&status).unwrap().likely().unwrap();
    gm.store.take_status(&status, id).unwrap();
    assert_eq!(table(&mut gm.store), ["Ann 30", "Bob 10", "Pregen 60"]);

    // The GM's copy has an id of its own, and still finds its way back.
    receive(&mut bob.store, &gm.store.open_caster::<Conquest>(id).unwrap().link());
    assert_eq!(bob.store.casters().len(), 1);
}

#[test]
fn two_players_who_kept_the_same_name_are_told_apart_by_their_histories() {
    let mut gm = Person::new("Mira");
    let [mut ann, mut bob] = [(); 2].map(|()| Person::starting_from(&gm.caster.link()));
    receive(&mut gm.store, &ann.link_with_mana(50));
    let bobs = offers_in(&mut gm.store, &bob.link_with_mana(40));
    assert!(accept(&mut gm.store, &bobs, None).saved.is_empty());
    accept(&mut gm.store, &bobs, Some(Take::KeepBoth));
    for link in [bob.link_with_mana(20), ann.link_with_mana(30)] {
        receive(&mut gm.store, &link);
    }
    assert_eq!(table(&mut gm.store), ["Mira 30", "Mira (other copy) 20"]);
    let status = bob.status_with_mana(10);
    let id = gm.store.status_in(&status).unwrap().likely().unwrap();
    gm.store.take_status(&status, id).unwrap();
    assert_eq!(table(&mut gm.store), ["Mira 30", "Mira (other copy) 10"]);
}

#[test]
fn a_players_link_replaces_the_gms_house_rules_only_if_that_is_ticked() {
    let mut gm = Person::new("Ann");
    gm.caster.set_rules(&mut gm.store, needing(90));
    let mut ann = Person::starting_from(&gm.caster.link());
    ann.caster.set_rules(&mut ann.store, needing(10));
    let link = ann.link_with_mana(50);
    let needed = |gm: &mut Store| gm.caster_in_use::<Conquest>().rules().number(&TARGET);
    receive(&mut gm.store, &link);
    assert_eq!((table(&mut gm.store), needed(&mut gm.store)), (vec!["Ann 50".into()], 90));
    let offers = offers_in(&mut gm.store, &link);
    accept(&mut gm.store, &offers[1..], Some(Take::Save));
    assert_eq!(needed(&mut gm.store), 10);
}

#[test]
fn an_update_finds_its_own_sheet_beside_a_friends_later_copy_of_it() {
    let (mut ana, mut gm) = (Person::new("Ana"), Device::new().tab());
    receive(&mut gm, &ana.link_with_mana(60));
    let mut bo = Person::starting_from(&ana.link_with_mana(50));
    bo.change(|player| player.profile.name = "Bo".into());
    receive(&mut gm, &bo.link_with_mana(40));
    receive(&mut gm, &ana.link_with_mana(30));
    assert_eq!(table(&mut gm), ["Ana 30", "Bo 40"]);
}

//! What version 2 of the formats wrote must open whole for ever. The samples are never regenerated.
//!
//! `storage.json` is a browser's storage after an evening in all five systems, `backup.json` its
//! backup, and `links.txt` the links that it gave out, each after its name. `arbitrary.json` has
//! casters and house rules that reach most fields and variants, and `arbitrary-links.txt` a link to
//! each.

use serde_json::Value;
use spellwright::formats::link::Link;
use spellwright::formats::record::{Kind, Record};
use spellwright::play::{Choice, Decision, System};
use spellwright::systems::conquest::Conquest;
use spellwright::with_system;

use crate::backups::read;
use crate::frozen::{linked, rewritten, with_fields_of};

const BACKUP: &str = include_str!("samples/v2/backup.json");
const LINKS: &str = include_str!("samples/v2/links.txt");
const ARBITRARY: &str = include_str!("samples/v2/arbitrary.json");
const ARBITRARY_LINKS: &str = include_str!("samples/v2/arbitrary-links.txt");

fn link(name: &str) -> Link {
    let payload = LINKS.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
    Link::open(payload.unwrap()).unwrap()
}

#[test]
fn every_kind_of_record_opens_whole() {
    let records = [read(BACKUP).unwrap(), read(ARBITRARY).unwrap()].concat();
    for text in &records {
        let old = serde_json::from_str::<Value>(text).unwrap()["data"].take();
        assert_eq!(with_fields_of(&old, rewritten(text)), old);
    }
    let kinds: Vec<Kind> = records.iter().map(|text| Record::open(text).unwrap().kind).collect();
    let missing = Kind::ALL[..8].iter().find(|kind| !kinds.contains(kind));
    assert_eq!(missing, None);
}

#[test]
fn a_cast_can_still_be_read_and_undone() {
    let records = read(BACKUP).unwrap().into_iter().map(|text| Record::open(&text).unwrap());
    let mut undone = 0;
    for record in records.filter(|record| record.kind == Kind::Caster) {
        with_system!(record.system, S => {
            let mut player = record.player::<S>().unwrap();
            assert!(player.journal.log().iter().all(|entry| entry.is_some()));
            undone += usize::from(player.journal.entry_count() > 0);
            while player.undoable().is_some() {
                player.undo().unwrap();
            }
            assert!(player.journal.is_empty());
        });
    }
    assert_eq!(undone, 6, "five players and a cultist have cast");
}

#[test]
fn links_give_the_records_that_they_were_made_from() {
    let records = read(ARBITRARY).unwrap();
    assert_eq!((records.len(), ARBITRARY_LINKS.lines().count()), (5 * 4, 5 * 4));
    for (payload, text) in ARBITRARY_LINKS.lines().zip(records) {
        let opened = Link::open(payload).unwrap().records(&mut |_| None).unwrap();
        assert_eq!(linked(&opened[0]), linked(&text));
    }
}

#[test]
fn spell_links_keep_their_figures() {
    let figures = [
        ("conquest", 25, "64.0%"),
        ("leyline", 4, "90.7%"),
        ("swordworld", 5, ""),
        ("rip", 1, "77.8%"),
        ("titan", 1, "74.1%"),
    ];
    for (name, cost, chance) in figures {
        let link = link(name);
        let quote = with_system!(link.system, S => {
            let shared = link.spell::<S>().unwrap();
            S::quote_shared(&shared.figures, &shared.spell, &shared.rules)
        });
        let shown = quote.chance.map(|chance| chance.to_string()).unwrap_or_default();
        assert_eq!((quote.cost, &*shown), (cost, chance), "{name}");
    }
}

#[test]
fn a_reply_keeps_its_stamps() {
    let reply = link("verdicts").spells::<Conquest>().unwrap();
    let stamps = reply.spells.iter().map(|shared| {
        let stamp = shared.spell.valid_stamp::<<Conquest as System>::Flaw>().unwrap();
        (stamp.decision, stamp.reason.to_string())
    });
    let stamps: Vec<_> = stamps.collect();
    assert!(reply.is_reply && stamps.len() == 2);
    assert!(stamps.contains(&(Decision::Approved, String::new())));
    assert!(stamps.contains(&(Decision::Rejected, "Too hot".into())));
}

#[test]
fn a_status_and_a_collection_keep_what_they_carried() {
    let status = link("status").status::<Conquest>().unwrap();
    assert_eq!((&*status.name, status.caster.mana.get()), ("Ann", 60 - 25));
    let records = link("collection").records(&mut |_| None).unwrap();
    let collection = Record::open(&records[0]).unwrap().collection::<Conquest>().unwrap();
    assert_eq!((&*collection.name, collection.spells[0].title()), ("Marsh magic", "Ember"));
}

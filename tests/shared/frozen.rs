//! What version 1 of the formats wrote must open whole for ever. The samples are never
//! regenerated: a new version adds a folder.
//!
//! `backup.json` has the ready-made casters after one cast, then arbitrary casters and house rules
//! that reach most fields and variants. `links.txt` has a link to each of those records, then each
//! ready-made spell with its figures.

use serde_json::Value;
use spellwright::formats::link::Link;
use spellwright::formats::record::{Kind, Record};
use spellwright::play::{Player, System};
use spellwright::with_system;

use crate::backups::read;

const BACKUP: &str = include_str!("samples/v1/backup.json");
const LINKS: &str = include_str!("samples/v1/links.txt");

/// The record's data, read and written again.
pub fn rewritten(text: &str) -> Value {
    let record = Record::open(text).unwrap();
    match record.kind {
        Kind::Caster => {
            with_system!(record.system, S => serde_json::json!(record.player::<S>().unwrap()))
        }
        Kind::HouseRules => serde_json::json!(record.rule_set().unwrap()),
        Kind::Palette => serde_json::json!(record.palette().unwrap()),
        Kind::Roll => serde_json::json!(record.saved_roll().unwrap()),
        Kind::Tray => serde_json::json!(record.tray().unwrap()),
        Kind::Campaign => serde_json::json!(record.campaign().unwrap()),
        Kind::Collection => {
            with_system!(record.system, S => serde_json::json!(record.collection::<S>().unwrap()))
        }
        Kind::Encounter => serde_json::json!(record.encounter().unwrap()),
    }
}

/// The parts of a record that its link carries.
pub fn linked(text: &str) -> Value {
    let mut data = rewritten(text);
    data.as_object_mut()
        .unwrap()
        .retain(|name, _| !["casting", "set_aside", "journal", "edits"].contains(&&**name));
    data
}

/// `new`, less the fields that later versions have added to `old`.
pub fn with_fields_of(old: &Value, new: Value) -> Value {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => new
            .into_iter()
            .filter_map(|(name, value)| {
                Some((name.clone(), with_fields_of(old.get(&name)?, value)))
            })
            .collect(),
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).map(|(old, new)| with_fields_of(old, new)).collect()
        }
        (_, new) => new,
    }
}

/// Checks that every value in a version 1 record is read and written back. The journal has a new
/// form, so only its length is compared here; `corpus.rs` plays it.
#[track_caller]
pub fn assert_opens_whole(text: &str) {
    let (mut old, mut new) =
        (serde_json::from_str::<Value>(text).unwrap()["data"].take(), rewritten(text));
    let [old_journal, new_journal] =
        [&mut old, &mut new].map(|data| data.as_object_mut().unwrap().remove("journal"));
    assert_eq!(with_fields_of(&old, new), old);
    assert_eq!(
        new_journal.map(|journal| journal["log"]["length"].as_u64().unwrap() as usize),
        old_journal.map(|journal| journal["log"].as_array().unwrap().len())
    );
}

#[test]
fn version_1_saves_and_backups_open_whole() {
    let records = read(BACKUP).unwrap();
    assert_eq!(records.len(), 5 * 6);
    for text in &records {
        assert_opens_whole(text);
    }
}

#[test]
fn a_version_1_cast_can_still_be_read_corrected_and_undone() {
    fn check<S: System>(mut player: Player<S>) {
        assert!(
            !player.journal.entries().next().unwrap().rolls.is_empty()
                && player.last_action().is_some()
        );
        let after = player.caster.clone();
        player.undo().unwrap();
        assert!(player.caster != after && player.journal.is_empty());
    }
    for text in &read(BACKUP).unwrap()[..5] {
        let record = Record::open(text).unwrap();
        with_system!(record.system, S => check(record.player::<S>().unwrap()));
    }
}

#[test]
fn version_1_links_give_the_records_that_they_were_made_from() {
    for (payload, text) in LINKS.lines().zip(read(BACKUP).unwrap()) {
        assert_eq!(
            linked(&Link::open(payload).unwrap().records(&mut |_| None).unwrap()[0]),
            linked(&text)
        );
    }
}

#[test]
fn version_1_spell_links_keep_their_figures() {
    let figures = [
        ("Fire bolt", 25, "64.0%"),
        ("Candle flame", 4, "90.7%"),
        ("Energy Bolt", 5, ""),
        ("Simple Counter", 3, "83.3%"),
        ("Fireball", 2, "98.1%"),
    ];
    assert_eq!(LINKS.lines().count(), 5 * 7);
    for (payload, (name, cost, chance)) in LINKS.lines().skip(5 * 6).zip(figures) {
        let link = Link::open(payload).unwrap();
        let (title, quote) = with_system!(link.system, S => {
            let shared = link.spell::<S>().unwrap();
            let quote = S::quote_shared(&shared.figures, &shared.spell, &shared.rules);
            (shared.spell.title().to_string(), quote)
        });
        assert_eq!(
            (
                &*title,
                quote.cost,
                &*quote.chance.map(|chance| chance.to_string()).unwrap_or_default()
            ),
            (name, cost, chance)
        );
    }
}

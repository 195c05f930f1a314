//! What each version of the formats wrote must open whole for ever. The samples are never regenerated: a new version
//! adds a folder.
//!
//! `backup.json` has the ready-made casters after one cast, then arbitrary casters and house rules that reach most
//! fields and variants. `links.txt` has a link to each of those records, then each ready-made spell with its figures.

use spellwright::formats::backup;
use spellwright::formats::link::Link;
use spellwright::formats::record::{Kind, Record};
use spellwright::play::{Player, System, json};
use spellwright::with_system;

const BACKUP: &str = include_str!("samples/v1/backup.json");
const LINKS: &str = include_str!("samples/v1/links.txt");

/// The record's data, read and written again.
fn rewritten(record: &Record<'_>) -> String {
    match record.kind {
        Kind::Caster => with_system!(record.system, S => json::write(&record.player::<S>().unwrap())),
        _ => json::write(&record.rule_set().unwrap()),
    }
}

/// The parts of a record that its link carries.
fn linked(text: &str) -> String {
    let record = Record::open(text).unwrap();
    let data = rewritten(&record);
    let mut fields = json::fields(&data).unwrap();
    fields.retain(|(name, _)| !["casting", "set_aside", "journal"].contains(name));
    json::object(&fields)
}

#[test]
fn version_1_saves_and_backups_open_whole() {
    let records = backup::read(BACKUP).unwrap();
    assert_eq!(records.len(), 5 * 6);
    for text in &records {
        let record = Record::open(text).unwrap();
        assert_eq!(rewritten(&record), record.data);
    }
}

#[test]
fn a_version_1_cast_can_still_be_read_corrected_and_undone() {
    fn check<S: System>(mut player: Player<S>) {
        assert!(!player.journal.entries().next().unwrap().rolls.is_empty() && player.last_action().is_some());
        player.undo().unwrap();
        assert_eq!(json::write(&player.caster), json::write(&S::ready_made()));
    }
    for text in &backup::read(BACKUP).unwrap()[..5] {
        let record = Record::open(text).unwrap();
        with_system!(record.system, S => check(record.player::<S>().unwrap()));
    }
}

#[test]
fn version_1_links_give_the_records_that_they_were_made_from() {
    for (payload, text) in LINKS.lines().zip(backup::read(BACKUP).unwrap()) {
        assert_eq!(linked(&Link::open(payload).unwrap().records(&|_| None).unwrap()[0]), linked(&text));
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
            (shared.spell.title().to_string(), S::quote_shared(&shared.figures, &shared.spell, &shared.rules))
        });
        assert_eq!(
            (&*title, quote.cost, &*quote.chance.map(|chance| chance.to_string()).unwrap_or_default()),
            (name, cost, chance)
        );
    }
}

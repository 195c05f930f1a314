use spellwright::formats::link::{self, Link, Subject};
use spellwright::formats::record::{DatedRules, Record, RuleSet};
use spellwright::formats::{Fault, VERSION};
use spellwright::play::{Id, Player, System, json};
use spellwright::systems::SystemId;
use spellwright::systems::conquest::Conquest;

use crate::arbitrary::Arbitrary;
use crate::for_each_system;
use crate::records::stamp;
use crate::support::Table;

const ALPHABET: base32::Alphabet = base32::Alphabet::Rfc4648Lower { padding: false };

/// A payload's bytes, without the checksum.
pub fn unsealed(payload: &str) -> Vec<u8> {
    let mut bytes = base32::decode(ALPHABET, payload).unwrap();
    bytes.truncate(bytes.len() - 4);
    bytes
}

/// A payload of `bytes` whose checksum holds.
pub fn sealed(bytes: &[u8]) -> String {
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes);
    base32::encode(ALPHABET, &[bytes, &checksum.to_le_bytes()].concat())
}

fn is_damaged(payload: &str) -> bool {
    matches!(Link::open(payload), Err(Fault::Damaged(_)))
}

#[test]
fn a_link_cut_short_lengthened_or_with_any_letter_changed_is_damaged() {
    fn check<S: System>() {
        let payload = Table::<S>::new().link();
        assert!(payload.bytes().all(|letter| letter.is_ascii_alphanumeric()));
        for place in 0..payload.len() {
            assert!(is_damaged(&payload[..place]), "cut at {place}");
            for letter in ('0'..='9').chain('a'..='z').chain('A'..='Z') {
                let changed = format!("{}{letter}{}", &payload[..place], &payload[place + 1..]);
                assert!(changed == payload || is_damaged(&changed), "{changed}");
                assert!(is_damaged(&format!("{payload}{letter}")));
            }
        }
    }
    for_each_system!(check);
}

#[test]
fn a_link_is_found_in_chat() {
    let texts = [
        "abcdefgh234567",
        " https://example.org/app/#/s/abcdefgh234567\n",
        "Try this (https://example.org/#/s/abcdefgh234567).",
        "<https://example.org/?from=chat#/s/abcdefgh234567> 見て！",
        "[Fire bolt](https://example.org/%23/s/abcdefgh234567)",
    ];
    for text in texts {
        assert_eq!(link::find(text), Some("abcdefgh234567"), "{text}");
    }
    assert_eq!(
        [link::find(""), link::find("hello"), link::find("https://example.org/#/conquest")],
        [None; 3]
    );
}

#[test]
fn a_later_version_kind_or_system_asks_for_the_update() {
    let bytes = unsealed(&Table::<Conquest>::new().link());
    for (place, byte) in [(0, VERSION + 1), (1, 31), (1, 7 << 5)] {
        let mut later = bytes.clone();
        later[place] = byte;
        assert_eq!(Link::open(&sealed(&later)), Err(Fault::Newer));
    }
}

#[test]
fn a_link_past_the_limit_is_refused() {
    assert_eq!(Link::open(&"a".repeat(64_001)), Err(Fault::TooLarge("64 kB")));
}

#[test]
fn a_figure_in_a_link_passes_the_same_check_as_a_typed_one() {
    let mut table = Table::<Conquest>::new();
    let first = unsealed(&table.link());
    table.player.draft.design.forms[0].grade.set(4);
    let mut forged = unsealed(&table.link());
    let grade = (0..first.len()).find(|&place| first[place] != forged[place]).unwrap();
    // Numbers are written doubled, so this is a grade of 5.
    forged[grade] = 10;
    assert!(matches!(
        Link::open(&sealed(&forged)).unwrap().spell::<Conquest>(),
        Err(Fault::Damaged(_))
    ));
}

#[test]
fn every_spell_caster_and_set_of_rules_survives_its_link() {
    fn check<S: System>() {
        let system = SystemId::from_code(S::GAME.code).unwrap();
        for seed in 0..60 {
            let mut any = Arbitrary::new(seed);
            let table = Table::<S> { player: any.value(), rules: any.rules(S::GAME.rulings) };
            table.shared();

            let set = RuleSet { id: any.value(), name: any.value(), rules: table.rules.clone() };
            let dated = DatedRules { stamp: stamp(7), set };
            let records = Link::open(&link::to_house_rules(system, &dated))
                .unwrap()
                .records(&mut |_| None)
                .unwrap();
            assert_eq!(Record::open(&records[0]).unwrap().rule_set().as_ref(), Ok(&dated.set));

            let opened =
                Link::open(&link::to_caster(&table.player, &stamp(9), Some(&dated))).unwrap();
            let both = opened.records(&mut |_| None).unwrap();
            let record = Record::open(&both[0]).unwrap();
            let Player { profile, caster, draft, spellbook, .. } = record.player::<S>().unwrap();
            let (casting, journal) = (table.player.casting.clone(), table.player.journal.clone());
            assert_eq!(profile.tags.names(), [""; 0]);
            let tags = table.player.profile.tags.clone();
            let whole = Player::<S> {
                profile: spellwright::play::Profile { tags, ..profile },
                caster,
                draft,
                casting,
                spellbook,
                set_aside: table.player.set_aside.clone(),
                edits: table.player.edits.clone(),
                journal,
            };
            assert_eq!(
                (opened.subject, record.stamp.saved, &both[1]),
                (Subject::Caster, 9, &records[0])
            );
            assert_eq!(json::write(&whole), json::write(&table.player));
        }
    }
    for_each_system!(check);
}

#[test]
fn a_casters_link_keeps_the_log_of_the_copy_that_is_here() {
    let mut table = Table::<Conquest>::new();
    table.play(&spellwright::systems::conquest::Action::Wait { seconds: 6 }, &[]);
    let here = Record::of_player(&table.player, stamp(1));
    table.player.caster.mana.set(1);
    let link = Link::open(&link::to_caster(&table.player, &stamp(2), None)).unwrap();
    let records =
        link.records(&mut |id| (id == table.player.profile.id).then(|| here.clone())).unwrap();
    let player = Record::open(&records[0]).unwrap().player::<Conquest>().unwrap();
    assert_eq!(
        (player.caster.mana.get(), player.journal.entry_count(), player.journal.undoable()),
        (1, 1, None)
    );
}

#[test]
fn the_longest_name_and_note_in_japanese_still_open() {
    let mut table = Table::<Conquest>::new();
    table.player.draft.id = Id::default();
    table.player.draft.name = "炎".repeat(80).as_str().into();
    table.player.draft.note = "燃".repeat(1000).as_str().into();
    assert_eq!(table.shared().cost, 25);
}

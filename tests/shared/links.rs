use spellwright::formats::collection::Collection;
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

/// A link of each kind whose body is compressed: several spells, a status and a collection.
pub fn packed_samples<S: System>(Table { player, rules }: &Table<S>) -> [String; 3] {
    let collection = Collection::<S> {
        id: Id::from(5),
        name: "Marsh magic".into(),
        edition: 2.into(),
        is_published_here: false,
        spells: player.spellbook.clone(),
        rules: Some(DatedRules { stamp: stamp(1), set: RuleSet::default() }),
    };
    [
        link::to_spells(player, &[player.draft.id], rules).unwrap(),
        link::to_status(player, &stamp(1)),
        link::to_collection(&collection),
    ]
}

fn is_damaged(payload: &str) -> bool {
    matches!(Link::open(payload), Err(Fault::Damaged(_)))
}

#[test]
fn a_link_cut_short_lengthened_or_with_any_letter_changed_is_damaged() {
    fn check<S: System>() {
        let table = Table::<S>::new();
        for payload in packed_samples(&table) {
            assert!((0..payload.len()).all(|place| is_damaged(&payload[..place])));
        }
        let payload = table.link();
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
        assert_eq!(link::find_all(text), ["abcdefgh234567"], "{text}");
    }
    for text in
        ["", "hello", "https://example.org/#/conquest", "https://example.org/s/abcdefgh2345"]
    {
        assert!(link::find_all(text).is_empty(), "{text}");
    }
}

#[test]
fn several_links_are_found_in_chat_each_once() {
    let texts = [
        "Ann: https://x.org/#/s/aaa222\nBob, 19:02: mine (https://x.org/#/s/bbb333). https://x.org/#/s/aaa222",
        "https://x.org/#/s/aaa222https://x.org/#/s/bbb333",
        "[x.org/#/s/aa…](https://x.org/#/s/aaa222) <https://x.org/%23/s/bbb333>",
        &link::address(&["aaa222", "bbb333"]),
    ];
    for text in texts {
        assert_eq!(link::find_all(text), ["aaa222", "bbb333"], "{text}");
    }
    let many: Vec<String> = (1000..9999).map(|number| format!("#/s/{number}")).collect();
    assert_eq!(link::find_all(&many.join(" ")).len(), link::MOST_LINKS + 1);
}

#[test]
fn a_link_that_would_unpack_past_the_limit_is_refused() {
    let body = miniz_oxide::deflate::compress_to_vec(&vec![0; 1_000_001], 6);
    let payload = sealed(&[&[VERSION, 3 << 5][..], &body].concat());
    assert_eq!(Link::open(&payload), Err(Fault::TooLarge("1 MB when unpacked")));
}

#[test]
fn a_later_version_kind_or_system_asks_for_the_update() {
    let bytes = unsealed(&Table::<Conquest>::new().link());
    for (place, byte) in [(0, VERSION + 1), (1, 31), (1, 6 << 5), (1, 7 << 5)] {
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

            let mut collection: Collection<S> = any.value();
            collection.rules = None;
            let records =
                Link::open(&link::to_collection(&collection)).unwrap().records(&mut |_| None);
            assert_eq!(Record::open(&records.unwrap()[0]).unwrap().collection(), Ok(collection));

            let status = Link::open(&link::to_status(&table.player, &stamp(3))).unwrap();
            let mut caster = status.status::<S>().unwrap().caster;
            S::copy_learned(&table.player.caster, &mut caster);
            assert_eq!(caster, table.player.caster);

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

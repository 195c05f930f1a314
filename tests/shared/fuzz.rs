//! Feeds mangled input to everything that reads it. `FUZZ=200 cargo test --release --test shared`
//! runs 200 times as many cases.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use spellwright::dice::Expression;
use spellwright::formats::backup::Backup;
use spellwright::formats::dice::Tray;
use spellwright::formats::link::{self, Link};
use spellwright::formats::offer::Offer;
use spellwright::formats::record::{DatedRules, Record, RuleSet};
use spellwright::formats::spell_list;
use spellwright::play::{Context, HouseRules, System};
use spellwright::roller::{Line, Palette, Row, Thrown};
use spellwright::with_system;

use crate::arbitrary::Arbitrary;
use crate::links::{packed_samples, sealed, unsealed};
use crate::records::{stamp, stored};
use crate::support::Table;
use crate::{backups, corpus, for_each_system};

pub fn cases(usually: u64) -> u64 {
    usually * std::env::var("FUZZ").map_or(1, |times| times.parse().unwrap())
}

/// Changes, drops, repeats or cuts off a few bytes. New bytes are often taken from elsewhere in
/// `bytes`.
pub fn mangle(bytes: &[u8], any: &mut Arbitrary) -> Vec<u8> {
    let mut mangled = bytes.to_vec();
    for _ in 0..=any.under(3) {
        let place = any.under(mangled.len() + 1);
        let byte =
            if any.under(2) == 0 { bytes[any.under(bytes.len())] } else { any.under(256) as u8 };
        match any.under(8) {
            0 => mangled.truncate(place),
            1 | 2 => mangled.insert(place, byte),
            _ if place == mangled.len() => {}
            3 => _ = mangled.remove(place),
            _ => mangled[place] = byte,
        }
    }
    mangled
}

#[test]
fn no_link_panics_even_with_a_true_checksum() {
    fn check<S: System>() {
        let (table, mut any, mut opened) = (Table::<S>::new(), Arbitrary::new(1), 0);
        let rules = DatedRules {
            stamp: stamp(1),
            set: RuleSet { rules: any.rules(S::GAME.rulings), ..RuleSet::default() },
        };
        let samples = [table.link(), link::to_caster(&table.player, &stamp(1), Some(&rules))]
            .map(|payload| unsealed(&payload));
        for case in 0..cases(2000) {
            let Ok(link) =
                Link::open(&sealed(&mangle(&samples[usize::from(case % 4 == 0)], &mut any)))
            else {
                continue;
            };
            if let Ok(shared) = link.spell::<S>() {
                S::quote_shared(&shared.figures, &shared.spell, &shared.rules);
                opened += 1;
            }
            link.records(&mut |_| None)
                .into_iter()
                .flatten()
                .for_each(|record| _ = Offer::new(&record));
        }
        assert!(
            opened > 0,
            "some mangled links still make a spell, so the rules behind the decoder were reached"
        );
    }
    for_each_system!(check);
}

/// Mangles the bodies of compressed links, both before they are compressed and after.
#[test]
fn no_link_to_several_spells_a_status_or_a_collection_panics() {
    fn check<S: System>() {
        let (table, mut any, mut opened) = (Table::<S>::new(), Arbitrary::new(7), [0; 3]);
        let samples = packed_samples(&table).map(|payload| unsealed(&payload));
        for case in 0..cases(600) as usize {
            let (head, packed) = samples[case % 3].split_at(2);
            let body = if case % 4 == 0 {
                mangle(packed, &mut any)
            } else {
                compress_to_vec(&mangle(&decompress_to_vec(packed).unwrap(), &mut any), 1)
            };
            let Ok(link) = Link::open(&sealed(&[head, &body].concat())) else { continue };
            for shared in link.spells::<S>().iter().flat_map(|shared| &shared.spells) {
                S::quote_shared(&shared.figures, &shared.spell, &shared.rules);
                opened[0] += 1;
            }
            if let Ok(status) = link.status::<S>() {
                _ = (S::watch(&status.caster), S::status(&status.caster));
                opened[1] += 1;
            }
            for record in link.records(&mut |_| None).iter().flatten() {
                let file = Backup::shared(vec![record.clone()]).written();
                let mangled =
                    String::from_utf8_lossy(&mangle(file.as_bytes(), &mut any)).into_owned();
                _ = Backup::read(&mangled).map(|file| file.offers());
                let Ok(collection) = Record::open(record).unwrap().collection::<S>() else {
                    continue;
                };
                table.player.arrivals(&collection.stamped_spells(), &[], &table.rules);
                opened[2] += 1;
            }
        }
        assert!(!opened.contains(&0), "{opened:?}");
    }
    for_each_system!(check);
}

#[test]
fn no_backup_panics() {
    fn check<S: System>() {
        let (mut any, mut opened) = (Arbitrary::new(2), 0);
        let file = backups::write(&[stored(&Table::<S>::new().player, 1)]);
        for _ in 0..cases(400) {
            let text = String::from_utf8_lossy(&mangle(file.as_bytes(), &mut any)).into_owned();
            for payload in link::find_all(&text) {
                _ = Link::open(payload);
            }
            opened += backups::read(&text)
                .into_iter()
                .flatten()
                .filter_map(|record| Offer::new(&record).ok())
                .count();
        }
        assert!(opened > 0);
    }
    for_each_system!(check);
}

#[test]
fn no_version_1_link_panics() {
    let (links, mut any, mut opened) = (corpus::links(), Arbitrary::new(5), 0);
    for _ in 0..cases(2000) {
        let bytes = unsealed(links[any.under(links.len())]["payload"].as_str().unwrap());
        let Ok(link) = Link::open(&sealed(&mangle(&bytes, &mut any))) else { continue };
        with_system!(link.system, S => if let Ok(shared) = link.spell::<S>() {
            S::quote_shared(&shared.figures, &shared.spell, &shared.rules);
            opened += 1;
        });
        link.records(&mut |_| None).iter().flatten().for_each(|record| _ = Offer::new(record));
    }
    assert!(opened > 0);
}

/// Mangles the text of real casters, of version 1 and of this one, and plays what still opens.
#[test]
fn no_record_panics_in_migration_or_in_its_journal() {
    fn check<S: System>() {
        let (records, mut any, mut opened) = (corpus::records(S::GAME.slug), Arbitrary::new(6), 0);
        let migrated: Vec<String> =
            records.iter().map(|text| Record::open(text).unwrap().sealed()).collect();
        for case in 0..cases(200) {
            let text = &[&records, &migrated][case as usize % 2][any.under(records.len())];
            let text = String::from_utf8_lossy(&mangle(text.as_bytes(), &mut any)).into_owned();
            let Ok(mut player) = Record::open(&text).and_then(|record| record.player::<S>()) else {
                continue;
            };
            let context =
                Context { rules: HouseRules::DEFAULTS, dice: Some(&mut any.dice), now: 0 };
            _ = player.resume(None, context);
            assert_eq!(player.journal.entries().count(), player.journal.entry_count());
            while player.undo().is_ok() {}
            opened += 1;
        }
        assert!(opened > 0);
    }
    for_each_system!(check);
}

#[test]
fn no_spell_list_panics() {
    let (mut any, mut cards) = (Arbitrary::new(3), 0);
    let sheet = "Title\r\nname;class;level;mp;power;duration;notes\r\n\
        \"Ice, thin\";Sorcerer;１;5;10;3 min;\"a \"\"b\"\"\nc\"\r\n氷;Priest;2;3;;;";
    for _ in 0..cases(2000) {
        let text =
            String::from_utf8_lossy(&mangle(sheet.as_bytes(), &mut any)).replace('\u{fffd}', "氷");
        cards +=
            spell_list::read(&text, HouseRules::DEFAULTS).map_or(0, |import| import.rows.len());
    }
    assert!(cards > 0);
}

#[test]
fn no_palette_panics_and_every_roll_that_it_offers_can_be_made() {
    let (mut any, mut rolled) = (Arbitrary::new(5), 0);
    let sample = "### 魔法\n//c=10\n//t=$+{c}#0\nx2 S2d+7>=? 行使; d66 // a\nk20[({c})]+7{t}r5 Damage\n\
        Halved k20[13]+7//+1\n/r 1d8!!min2[slash]+2d6!p[fire]/2U adv\n2d6@10+5>=20\n3b6+2b8>=5";
    for _ in 0..cases(1000) {
        let text = String::from_utf8_lossy(&mangle(sample.as_bytes(), &mut any)).into_owned();
        for row in Palette::read(&text).rows.values() {
            if let Row::Roll { text, .. } = row {
                let thrown = Thrown::Line(Line::of_palette(text));
                thrown.throw(&Tray::default(), HouseRules::DEFAULTS, "", &mut any.dice, 0).unwrap();
                rolled += 1;
            }
        }
    }
    assert!(rolled > 0);
}

#[test]
fn no_dice_text_panics() {
    let (mut any, mut rolled) = (Arbitrary::new(4), 0);
    let texts = ["(4d6kh3+2)*d%/3-dF", "10d6r<2!>=5>=4", "hk20[10]+5@9", "２Ｄ６ × (3 − 1d4dl1)"];
    for case in 0..cases(4000) {
        let text = String::from_utf8_lossy(&mangle(texts[case as usize % 4].as_bytes(), &mut any))
            .into_owned();
        rolled += usize::from(
            Expression::parse(&text).is_ok_and(|dice| dice.roll(&mut any.dice).is_ok()),
        );
    }
    assert!(rolled > 0);
}

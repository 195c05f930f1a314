//! Feeds mangled input to everything that reads it. `FUZZ=200 cargo test --release --test shared` runs 200 times
//! as many cases.

use spellwright::dice::Expression;
use spellwright::formats::backup::{self, Offer};
use spellwright::formats::link::{self, Link};
use spellwright::formats::record::{DatedRules, RuleSet};
use spellwright::formats::spell_list;
use spellwright::play::{HouseRules, System};

use crate::arbitrary::Arbitrary;
use crate::for_each_system;
use crate::links::{sealed, unsealed};
use crate::records::stored;
use crate::support::Table;

pub fn cases(usually: u64) -> u64 {
    usually * std::env::var("FUZZ").map_or(1, |times| times.parse().unwrap())
}

/// Changes, drops, repeats or cuts off a few bytes. New bytes are often taken from elsewhere in `bytes`.
pub fn mangle(bytes: &[u8], any: &mut Arbitrary) -> Vec<u8> {
    let mut mangled = bytes.to_vec();
    for _ in 0..=any.under(3) {
        let place = any.under(mangled.len() + 1);
        let byte = if any.under(2) == 0 { bytes[any.under(bytes.len())] } else { any.under(256) as u8 };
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
        let rules = DatedRules { saved: 1, set: RuleSet { rules: any.rules(S::GAME.rulings), ..RuleSet::default() } };
        let samples = [table.link(), link::to_caster(&table.player, 1, Some(&rules))].map(|payload| unsealed(&payload));
        for case in 0..cases(2000) {
            let Ok(link) = Link::open(&sealed(&mangle(&samples[usize::from(case % 4 == 0)], &mut any))) else {
                continue;
            };
            if let Ok(shared) = link.spell::<S>() {
                S::quote_shared(&shared.figures, &shared.spell, &shared.rules);
                opened += 1;
            }
            link.records(&|_| None).into_iter().flatten().for_each(|record| _ = Offer::new(record));
        }
        assert!(opened > 0, "some mangled links still make a spell, so the rules behind the decoder were reached");
    }
    for_each_system!(check);
}

#[test]
fn no_backup_panics() {
    fn check<S: System>() {
        let (mut any, mut opened) = (Arbitrary::new(2), 0);
        let file = backup::write(&[stored(&Table::<S>::new().player, 1)]);
        for _ in 0..cases(400) {
            let text = String::from_utf8_lossy(&mangle(file.as_bytes(), &mut any)).into_owned();
            link::find(&text).map(Link::open);
            opened += backup::read(&text).into_iter().flatten().filter_map(|record| Offer::new(record).ok()).count();
        }
        assert!(opened > 0);
    }
    for_each_system!(check);
}

#[test]
fn no_spell_list_panics() {
    let (mut any, mut cards) = (Arbitrary::new(3), 0);
    let sheet = "Title\r\nname;class;level;mp;power;duration;notes\r\n\"Ice, thin\";Sorcerer;１;5;10;3 min;\"a \"\"b\"\"\nc\"\r\n氷;Priest;2;3;;;";
    for _ in 0..cases(2000) {
        let text = String::from_utf8_lossy(&mangle(sheet.as_bytes(), &mut any)).replace('\u{fffd}', "氷");
        cards += spell_list::read(&text, HouseRules::DEFAULTS).map_or(0, |import| import.rows.len());
    }
    assert!(cards > 0);
}

#[test]
fn no_dice_text_panics() {
    let (mut any, mut rolled) = (Arbitrary::new(4), 0);
    let texts = ["(4d6kh3+2)*d%/3-dF", "10d6r<2!>=5>=4", "hk20[10]+5@9", "２Ｄ６ × (3 − 1d4dl1)"];
    for case in 0..cases(4000) {
        let text = String::from_utf8_lossy(&mangle(texts[case as usize % 4].as_bytes(), &mut any)).into_owned();
        rolled += usize::from(Expression::parse(&text).is_ok_and(|dice| dice.roll(&mut any.dice).is_ok()));
    }
    assert!(rolled > 0);
}

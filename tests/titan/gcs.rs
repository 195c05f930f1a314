//! Importing a GURPS Character Sheet file. The sample is our own, in that program's format.

use spellwright::play::{HouseRules, Imported, System, read_character};
use spellwright::systems::titan::{Advantage, Caster, Titan, TitanMagic, Trait};

const ISOLDE: &str = include_str!("isolde.gcs");

fn import(text: &str, onto: &Caster) -> Result<Imported<Caster>, String> {
    read_character::<TitanMagic>(text, onto, HouseRules::DEFAULTS).map_err(|why| why.to_string())
}

#[test]
fn the_preview_says_what_was_taken_and_what_was_left() {
    let Imported { name, caster, taken, left } = import(ISOLDE, &TitanMagic::blank()).unwrap();
    assert_eq!(name, "Isolde");
    assert_eq!(
        taken.join("; "),
        "DX 11; IQ 13; HT 10; Will 14; Quiet magic; Magery 3; Extra MP 2; Ifrit 18; \
         Arcane Language 17; Painting or rune carving 12; Tífon 15; Words: Noceo, Ignem, Celero"
    );
    assert_eq!(
        left.join("; "),
        "Attributes: st, basic speed; Traits: Night Vision; Skills: Cooking; Spells: Ignite Fire; \
         All equipment"
    );
    assert_eq!((caster.sheet.most_mp(), caster.sheet.words.len()), (13 + 3 + 2, 4));
    assert!(!caster.sheet.advantages[Advantage::Archmage], "it is switched off in the file");
}

#[test]
fn importing_again_keeps_whatever_the_file_does_not_mention() {
    let mut oriel = TitanMagic::ready_made();
    oriel.wounds.set(3);
    let once = import(ISOLDE, &oriel).unwrap().caster;
    assert_eq!([Titan::Ifrit, Titan::Asura].map(|titan| once.sheet.titans[titan].get()), [18, 14]);
    assert_eq!((once.sheet.level(Trait::RuneLore), once.wounds.get()), (15, 3));
    assert_eq!(once.sheet.words, oriel.sheet.words);
    assert_eq!(import(ISOLDE, &once).unwrap().caster, once);
}

#[test]
fn older_and_looser_spellings_give_the_same_caster() {
    let clean = import(ISOLDE, &TitanMagic::blank()).unwrap().caster;
    for (from, to) in [
        ("\"traits\"", "\"advantages\""),
        ("\"levels\": 2", "\"levels\": \"2\""),
        ("\"level\": 18", "\"level\": 18.0"),
        ("Arcane Language", " ARCANE  language "),
        ("Tifon", "Titan: Ti\u{301}fon"),
        ("\n", "\r\n"),
    ] {
        let caster = import(&ISOLDE.replace(from, to), &TitanMagic::blank()).unwrap().caster;
        assert_eq!(caster, clean, "{to}");
    }
}

#[test]
fn a_wrong_or_oversized_file_is_refused_with_its_cause() {
    for (text, cause) in [
        (" ", "is empty"),
        ("<?xml version=\"1.0\"?><character/>", "is XML"),
        (&ISOLDE[..200], "not a whole JSON object"),
        (&"[".repeat(100_000), "not a GURPS Character Sheet character"),
        ("{\"version\":5,\"rows\":[]}", "has no IQ"),
        ("{\"attributes\":7}", "attributes is the wrong kind of value"),
        (&ISOLDE.replace("\"level\": 18", "\"level\": 180"), "Ifrit in that file must be a whole"),
        (&ISOLDE.replace("\"value\": 13", "\"value\": 12.5"), "from 0 to 99, and is 12.5"),
        (&" ".repeat(20_000_001), "limit of 20 MB"),
    ] {
        let why = import(text, &TitanMagic::blank()).unwrap_err();
        assert!(why.contains(cause), "{why}");
    }
}

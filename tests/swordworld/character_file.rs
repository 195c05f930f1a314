//! Importing a ytsheet2 character. The sample was written from that tool's source: a Sorcerer 3 and
//! Priest 5 with Intelligence 17 + 1, whose gear adds 2 MP and 1 to Divine Magic Power.

use serde_json::{Value, json};
use spellwright::play::{HouseRules, Imported, System, read_character};
use spellwright::systems::swordworld::tables::{Armour, Class, Feat, Race};
use spellwright::systems::swordworld::{Caster, SwordWorld};

use crate::holding;

const SAMPLE: &str = include_str!("ytsheet.json");

fn onto(caster: &Caster, text: &str) -> Imported<Caster> {
    let mut imported = read_character::<SwordWorld>(text, caster, HouseRules::DEFAULTS).unwrap();
    SwordWorld::caster_changed(caster, &mut imported.caster);
    imported
}

fn read(text: &str) -> Imported<Caster> {
    onto(&Caster::blank(), text)
}

/// The sample, with these fields in place of its own.
fn with(changes: &Value) -> String {
    let mut file: Value = serde_json::from_str(SAMPLE).unwrap();
    file.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    file.to_string()
}

fn refusal(text: &str) -> String {
    let read = read_character::<SwordWorld>(text, &Caster::blank(), HouseRules::DEFAULTS);
    read.unwrap_err().to_string()
}

#[test]
fn the_preview_says_what_was_taken_and_what_was_left() {
    let Imported { name, taken, left, .. } = read(SAMPLE);
    assert_eq!(name, "ミラ & Co");
    assert_eq!(
        taken,
        [
            "Race: Nightmare",
            "Sorcerer 3, Priest 5, Highest other class 2",
            "God: Tidan",
            "Intelligence 18, Spirit 19, Vitality 14, Dexterity 13",
            "Maximum MP 45, Willpower 8, Fortitude 7, Sorcerer Magic Power 6, Priest Magic Power 9",
            "Metamagic/Targets, MP Save/Priest",
            "Assumed: you carry what it takes to cast as Sorcerer and Priest",
            "Armour: Hard Leather",
        ]
    );
    assert_eq!(
        left,
        [
            "Classes that count only towards your highest level: Sage 2",
            "Other feats, apart from what they add to the totals: ターゲッティング",
            "Feats of levels not yet reached: 魔法拡大／威力確実化",
            "Agility, Strength, HP, other weapons, items, money and history",
        ]
    );
}

#[test]
fn an_imported_caster_is_rested_and_casts_with_the_files_figures() {
    let mut table = holding("Cure Wounds");
    table.player.caster = read(SAMPLE).caster;
    // MP Save takes 1 off 3, and Power 10 reads 3 on a 7.
    assert_eq!(table.cast(&[2, 3, 3, 4]).headline(), "It works: 12 healing");
    assert_eq!(table.mp(), 43);
    table.take("Energy Bolt");
    assert_eq!((table.flaws(), table.total("Check")), (vec![], 4));
}

#[test]
fn only_a_total_that_the_sheet_would_not_work_out_is_kept_as_typed() {
    let sheet = read(SAMPLE).caster.sheet;
    assert_eq!((sheet.typed_mp, sheet.typed_willpower), (Some(45.into()), None));
    let typed = [Class::Sorcerer, Class::Priest].map(|class| sheet.classes[class].magic_power);
    assert_eq!(typed, [None, Some(9.into())]);
}

#[test]
fn importing_again_updates_the_sheet_and_keeps_what_play_has_changed() {
    let mut caster = read(SAMPLE).caster;
    assert_eq!(onto(&caster, SAMPLE).caster, caster);
    caster.mp.set(20);
    (caster.stones, caster.purse) = (vec![4.into()].into(), Some(70.into()));
    let later = with(&json!({
        "level": "7", "lvPri": "7", "lvSor": "", "mpTotal": "40", "magicPowerPri": "10",
        "magicPowerSor": "0", "combatFeatsLv1": "魔法拡大／確実化", "armour1Category": "金属鎧",
    }));
    let Caster { sheet, mp, stones, purse, armour, .. } = onto(&caster, &later).caster;
    assert_eq!((mp, &stones, purse), (caster.mp, &caster.stones, caster.purse));
    assert_eq!((sheet.trained(), armour), (vec![Class::Priest], Armour::Metal));
    assert_eq!((sheet.typed_mp, sheet.classes[Class::Priest].magic_power), (None, None));
    let feats = [Feat::Targets, Feat::Accuracy, Feat::PowerAssurance].map(|it| sheet.feats[it]);
    assert_eq!(feats, [false, true, true]);
}

#[test]
fn a_gunner_comes_with_their_gun_once() {
    let file = with(&json!({
        "lvMag": "2", "lvSho": "3", "magicPowerMag": "5",
        "weapon2Name": "トラドール", "weapon2Category": "ガン", "weapon2Crit": "11",
    }));
    let mut table = holding("Solid Bullet");
    table.player.caster = onto(&read(&file).caster, &file).caster;
    let [gun] = &table.player.caster.guns[..] else { panic!("one gun") };
    assert_eq!((&*gun.name, gun.critical.get()), ("トラドール", 11));
    assert_eq!((table.flaws(), table.total("Check")), (vec![], 5));
}

#[test]
fn a_race_god_or_class_that_is_not_known_is_still_accounted_for() {
    let file = with(&json!({
        "characterName": "", "aka": "The Grey", "race": "ダークドワーフ", "level": "9",
        "faith": "その他の信仰", "faithOther": "The Lantern", "combatFeatsLv3": "ＭＰ軽減／ウィザード",
    }));
    let Imported { name, caster: Caster { sheet, .. }, left, .. } = read(&file);
    assert_eq!((&*name, sheet.race, &*sheet.god), ("The Grey", Race::Other, "The Lantern"));
    assert_eq!(left[0], "The race ダークドワーフ, which counts here as Other");
    assert!(sheet.other_level.get() == 9 && sheet.classes[Class::Conjurer].mp_save);
}

#[test]
fn figures_read_the_same_as_numbers_in_full_width_or_after_a_byte_order_mark() {
    let varied = with(
        &json!({ "lvSor": 3, "lvPri": "５", "sttInt": 17.0, "sttAddE": " +1 ", "characterName": "ミラ\u{a0}&amp;\tCo\n" }),
    );
    assert_eq!(read(&format!("\u{feff}{varied}\r\n")), read(SAMPLE));
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    for (file, cause) in [
        (" \n", "is empty"),
        ("<!DOCTYPE html>", "a web page"),
        ("Name,Class", "line 1, column 1"),
        ("{\n\"race\": ", "stops short, at line 2"),
        ("[1]", "no sttInt field"),
        (r#"{"version":5,"profile":{"name":"Ada"}}"#, "not a Sword World character"),
        (r#"{"spellwright":2,"kind":"backup"}"#, "Your data"),
        (r#"{"type":"m","result":"OK"}"#, "a monster"),
        (r#"{"result":"見つかりません"}"#, "message: 見つかりません"),
        (&with(&json!({ "race": "\u{fffd}l" })), "not in UTF-8"),
        (&with(&json!({ "lvSor": "three" })), "lvSor is “three”"),
        (&with(&json!({ "sttInt": "100" })), "from 0 to 99"),
        (&"[".repeat(100_000), "not JSON"),
        (&" ".repeat(20_000_001), "limit of 20 MB"),
    ] {
        assert!(refusal(file).contains(cause), "{}", refusal(file));
    }
}

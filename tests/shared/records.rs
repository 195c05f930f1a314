use spellwright::formats::history::Stamp;
use spellwright::formats::record::{Kind, Record, RuleSet};
use spellwright::formats::{Fault, VERSION};
use spellwright::play::{HouseRules, Id, Player, Setting, System, json};
use spellwright::systems::SystemId;
use spellwright::systems::conquest::Conquest;
use spellwright::systems::titan::tables::RECOVERY;

use crate::arbitrary::Arbitrary;
use crate::for_each_system;
use crate::support::Table;

/// The stamp of a record that one tab has changed that many times.
pub fn stamp(changes: u32) -> Stamp {
    let mut stamp = Stamp { saved: changes.into(), ..Stamp::default() };
    for _ in 0..changes {
        stamp.history.advance(stamp.history.tip(), Id::from(1));
    }
    stamp
}

pub fn stored<S: System>(player: &Player<S>, changes: u32) -> String {
    Record::of_player(player, stamp(changes)).sealed()
}

fn damage(fault: Fault) -> String {
    let Fault::Damaged(damage) = fault else { panic!("it {fault}") };
    damage.to_string()
}

fn fault(text: &str) -> Fault {
    Record::open(text).and_then(|record| record.summary()).unwrap_err()
}

#[test]
fn every_caster_survives_saving_and_is_plain_json() {
    fn check<S: System>() {
        for seed in 0..100 {
            let text = stored(&Arbitrary::new(seed).value::<Player<S>>(), 5);
            assert_eq!(stored(&Record::open(&text).unwrap().player::<S>().unwrap(), 5), text);
            // Another reader and writer of JSON, which puts the fields in another order, agrees on
            // what it says.
            let mut value: serde_json::Value = serde_json::from_str(&text).unwrap();
            value.sort_all_objects();
            let reordered = serde_json::to_string_pretty(&value).unwrap();
            let again = stored(&Record::open(&reordered).unwrap().player::<S>().unwrap(), 5);
            assert_eq!(serde_json::from_str::<serde_json::Value>(&again).unwrap(), value);
        }
    }
    for_each_system!(check);
}

#[test]
fn a_record_cut_short_anywhere_is_damaged() {
    let text = stored(&Table::<Conquest>::new().player, 5);
    assert!((0..text.len()).all(|place| matches!(fault(&text[..place]), Fault::Damaged(_))));
    assert_eq!(fault(r#"{"name":"A"#).to_string(), "is damaged: it is not a whole JSON object.");
}

#[test]
fn a_later_version_kind_or_system_is_not_opened() {
    let text = stored(&Table::<Conquest>::new().player, 5);
    for (old, new) in [
        (&*format!(r#""spellwright":{VERSION}"#), r#""spellwright":999"#),
        (r#""kind":"caster""#, r#""kind":"familiar""#),
        ("conquest", "sixth"),
    ] {
        assert_eq!(fault(&text.replacen(old, new, 1)), Fault::Newer);
    }
}

#[test]
fn a_bad_figure_is_named() {
    let text = stored(&Table::<Conquest>::new().player, 5);
    let long = format!(r#""name":"{}""#, "x".repeat(81));
    let cases = [
        (r#""mana":60"#, r#""mana":-1"#, "caster.mana must be a whole number from 0 to 999999"),
        (r#""mana":60"#, r#""mana":1e2"#, "caster.mana must be a whole number from 0 to 999999"),
        (r#""mana":60,"#, "", "caster.mana is missing"),
        (r#""mana":60"#, r#""mana":60,"luck":3"#, "caster has an unknown field, luck"),
        (r#""mana":60"#, r#""mana":60,"mana":61"#, "caster is not a whole JSON object"),
        (r#""range":"Yards25""#, r#""range":"Leagues""#, "draft.design.range is not an option"),
        (
            r#""range":"Yards25""#,
            r#""range":{"Yards25":1}"#,
            "draft.design.range is the wrong kind of value",
        ),
        (r#""name":"Maren""#, &long, "profile.name is too long"),
    ];
    for (old, new, reason) in cases {
        assert_eq!(damage(fault(&text.replacen(old, new, 1))), reason);
    }
}

#[test]
fn house_rules_are_checked_as_if_typed() {
    let set = json::write(&RuleSet::default());
    let with = |change: &str| {
        let data = set.replace("[]", &format!("[{change}]"));
        let data: serde_json::Value = serde_json::from_str(&data).unwrap();
        Record::new(Kind::HouseRules, SystemId::Conquest, stamp(0), &data)
            .rule_set()
            .map(|set| set.rules.changes().len())
    };
    assert_eq!(with(r#"{"ruling":"target","setting":{"Number":80}}"#), Ok(1));
    assert_eq!(
        with(r#"{"ruling":"failure","setting":{"Number":0}}"#),
        Ok(0),
        "a default is no change"
    );
    let cases = [
        (
            r#"{"ruling":"sun","setting":{"Rows":[["Sunrise","6"],["Noon","12"]]}}"#,
            "“Sunrise and sunset” has a row renamed",
        ),
        (r#"{"ruling":"target","setting":{"Number":0}}"#, "“Total needed” must be from 1 to 999"),
        (r#"{"ruling":"damage","setting":{"Number":3}}"#, "“Damage dice” must be from 0 to 2"),
        (
            r#"{"ruling":"damage","setting":{"Text":"a"}}"#,
            "“Damage dice” is the wrong kind of value",
        ),
        (
            r#"{"ruling":"fumbles","setting":{"Rows":[["Ouch","lots","0"]]}}"#,
            "“Fumble chart” Mana lost must be a whole number",
        ),
        (
            r#"{"ruling":"fumbles","setting":{"Rows":[["Ouch"]]}}"#,
            "“Fumble chart” has the wrong number of rows or columns",
        ),
        (
            r#"{"ruling":"luck","setting":{"Number":1}}"#,
            "it has a ruling that is unknown or repeated",
        ),
    ];
    for (change, reason) in cases {
        assert_eq!(with(change).map_err(damage), Err(reason.into()));
    }
}

#[test]
fn named_rows_in_another_order_are_the_same_rules() {
    let Setting::Rows(mut rows) = RECOVERY.default_setting() else { panic!("not a table") };
    rows.reverse();
    let mut rules = HouseRules::default();
    rules.set(&RECOVERY, Setting::Rows(rows));
    assert!(rules.changes().is_empty());
}

#[test]
fn a_changed_row_is_described_by_its_changed_cells() {
    let Setting::Rows(mut rows) = RECOVERY.default_setting() else { panic!("not a table") };
    rows[1][1] = "90".into();
    let mut rules = HouseRules::default();
    rules.set(&RECOVERY, Setting::Rows(rows));
    assert_eq!(
        HouseRules::DEFAULTS.differences(&rules, &[&RECOVERY]),
        ["MP recovery, Thin: Minutes for 1 MP 240 → 90"]
    );
}

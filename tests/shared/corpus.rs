//! Saves, backups and links that version 1 wrote, beside what version 1 made of each: its figures,
//! its log, each step of Undo, and what came of playing on. They reach every variant of every
//! stored type, and are never regenerated.

use std::fs::read_to_string;

use serde_json::{Value, json};
use spellwright::dice::MyDice;
use spellwright::formats::link::Link;
use spellwright::formats::offer::{Offer, Standing};
use spellwright::formats::record::{Kind, Record};
use spellwright::play::{self, Context, Halt, HouseRules, Ledger, Player, Progress, Quote, System};
use spellwright::with_system;

use crate::frozen::{assert_opens_whole, linked};
use crate::{backups, for_each_system};

fn sample(name: &str) -> String {
    read_to_string(format!("tests/shared/samples/v1-corpus/{name}")).unwrap()
}

fn lines(name: &str) -> Vec<Value> {
    sample(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn records(name: &str) -> Vec<String> {
    backups::read(&sample(&format!("{name}.json"))).unwrap()
}

pub fn links() -> Vec<Value> {
    lines("links.jsonl")
}

/// A caster, their house rules, and version 1's answers.
struct Case<S: System> {
    player: Player<S>,
    rules: HouseRules,
    expected: Value,
}

fn cases<S: System>() -> Vec<Case<S>> {
    let records: Vec<Record> =
        records(S::GAME.slug).iter().map(|text| Record::open(text).unwrap()).collect();
    let sets: Vec<_> = records.iter().filter_map(|record| record.rule_set().ok()).collect();
    let casters = records.iter().filter(|record| record.kind == Kind::Caster);
    let expected = lines(&format!("{}-expected.jsonl", S::GAME.slug));
    assert!(expected.len() >= 30 && expected.len() == casters.clone().count());
    let case = |(record, expected): (&Record, Value)| {
        // Through this version's own text, as it is once the caster has been saved again.
        let player = Record::open(&record.sealed()).unwrap().player::<S>().unwrap();
        let set = sets.iter().find(|set| Some(set.id) == player.profile.house_rules);
        Case { rules: set.map(|set| set.rules.clone()).unwrap_or_default(), player, expected }
    };
    casters.zip(expected).map(case).collect()
}

fn figures(quote: &Quote) -> Value {
    let problems =
        quote.problems.iter().map(|problem| json!([problem.key.as_str(), problem.overruled]));
    json!({
        "cost": quote.cost,
        "chance": quote.chance.map(|chance| chance.to_string()),
        "danger": quote.danger.map(|chance| chance.to_string()),
        "totals": quote.ledgers.iter().map(Ledger::total).collect::<Vec<_>>(),
        "problems": problems.collect::<Vec<_>>(),
        "summary": quote.summary,
    })
}

type Played<S> = Result<Progress, Halt<<S as System>::Refusal>>;

impl<S: System> Case<S> {
    /// Plays on the faces that version 1 rolled, and checks that it comes to the same.
    fn check(
        &self,
        what: &str,
        expected: &Value,
        play: impl FnOnce(&mut Player<S>, Context<'_>) -> Played<S>,
    ) {
        let faces: Vec<i32> = serde_json::from_value(expected["faces"].clone()).unwrap_or_default();
        let (mut player, mut dice) = (self.player.clone(), MyDice::new(&faces));
        let about = format!("{what}, by {}", self.expected["id"]);
        match play(&mut player, Context { rules: &self.rules, dice: Some(&mut dice), now: 0 }) {
            Err(reason) => assert_eq!(reason.to_string(), expected["refused"], "{about}"),
            Ok(progress) => {
                assert_eq!((progress, dice.finish()), (Progress::Done, Ok(())), "{about}");
                assert_eq!(
                    player.journal.entries().next().unwrap().written(),
                    expected["entry"],
                    "{about}"
                );
                assert_eq!(S::status(&player.caster), expected["status"], "{about}");
            }
        }
    }
}

#[test]
fn every_record_opens_whole() {
    for name in ["conquest", "leyline", "swordworld", "rip", "titan", "dice"] {
        for text in &records(name) {
            assert_opens_whole(text);
        }
    }
}

#[test]
fn a_backup_opens_around_its_unreadable_record() {
    let opened: Vec<bool> = records("backup").iter().map(|text| Offer::new(text).is_ok()).collect();
    assert_eq!(opened, [true, true, true, true, true, true, false]);
}

#[test]
fn every_caster_has_the_same_figures_and_log() {
    fn check<S: System>() {
        for Case { player, rules, expected } in cases::<S>() {
            let spells = [&player.draft].into_iter().chain(&player.spellbook);
            let quotes = spells
                .map(|spell| figures(&S::quote(&player.caster, spell, &player.casting, &rules)));
            assert_eq!(quotes.collect::<Value>(), expected["quotes"], "{}", expected["id"]);
            assert_eq!(S::status(&player.caster), expected["status"]);
            assert_eq!(
                player.journal.entries().map(play::Entry::written).collect::<Value>(),
                expected["log"]
            );
        }
    }
    for_each_system!(check);
}

#[test]
fn every_step_is_undone_to_the_same_caster() {
    fn check<S: System>() {
        let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
        for Case { mut player, expected, .. } in cases::<S>() {
            let mut steps = Vec::new();
            while let Some(label) = player.journal.undoable().map(String::from) {
                player.undo().unwrap();
                steps.push(json!({
                    "label": label,
                    "status": S::status(&player.caster),
                    "caster_crc": crc.checksum(play::json::write(&player.caster).as_bytes()),
                    "entries": player.journal.entry_count(),
                }));
            }
            assert_eq!(json!(steps), expected["undo"], "{}", expected["id"]);
        }
    }
    for_each_system!(check);
}

#[test]
fn every_waiting_roll_resumes_and_every_last_action_can_be_corrected() {
    fn check<S: System>() {
        for case in cases::<S>() {
            let (journal, resumed, corrected) =
                (&case.player.journal, &case.expected["resumed"], &case.expected["corrected"]);
            let wanted = journal
                .wanted()
                .map(|roll| format!("{}d{} {}", roll.count, roll.sides, roll.purpose));
            assert_eq!(json!(wanted), resumed["wanted"]);
            if wanted.is_some() {
                assert_eq!(json!(journal.faces_so_far()), resumed["so_far"]);
                case.check("resuming", &resumed["result"], |player, context| {
                    player.resume(None, context)
                });
            } else if !corrected.is_null() {
                let action = case.player.last_action().unwrap();
                case.check("correcting", corrected, |player, context| {
                    player.correct(&action, context)
                });
            }
        }
    }
    for_each_system!(check);
}

#[test]
fn every_caster_can_be_played_on() {
    fn check<S: System>() {
        for mut case in cases::<S>() {
            case.player.journal.cancel();
            let cast = play::json::read(&case.expected["played"]["action"].to_string()).unwrap();
            case.check("casting", &case.expected["played"], |player, context| {
                player.play(&cast, context)
            });
            let wait = S::wait(Some(3600), &case.rules);
            case.check("waiting", &case.expected["waited"], |player, context| {
                player.play(&wait, context)
            });
        }
    }
    for_each_system!(check);
}

#[test]
fn every_link_gives_what_it_was_made_from() {
    let links = links();
    assert_eq!(links.len(), 152);
    for sample in links {
        let link = Link::open(sample["payload"].as_str().unwrap()).unwrap();
        if sample["subject"] == "spell" {
            with_system!(link.system, S => {
                let shared = link.spell::<S>().unwrap();
                for (name, value) in json!(shared).as_object().unwrap() {
                    assert_eq!(*value, sample[name]);
                }
                let quote = S::quote_shared(&shared.figures, &shared.spell, &shared.rules);
                assert_eq!(figures(&quote), sample["quote"]);
            });
            continue;
        }
        let offered = &link.records(&mut |_| None).unwrap()[0];
        let id = format!(r#""id":{}"#, sample["id"]);
        let stored =
            records(link.system.game().slug).into_iter().find(|text| text.contains(&id)).unwrap();
        assert_eq!(linked(offered), linked(&stored));
        let stamps = [offered, &stored].map(|text| Record::open(text).unwrap().stamp);
        assert_eq!(stamps[0], stamps[1], "a link and a save of one moment have one history");
        let again = &link.records(&mut |_| Record::open(&stored).ok()).unwrap()[0];
        assert_eq!(Offer::new(again).unwrap().compare(Some(&stored)).standing, Standing::Same);
    }
}

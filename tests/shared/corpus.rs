//! Saves, backups and links that version 1 wrote, beside what version 1 made of each: its figures,
//! its log, each step of Undo, and what came of playing on. They reach every variant of every
//! stored type, and are never regenerated.
//!
//! Where a rule has been put right since, `corrections/SYSTEM.txt` names the answers that differ, a
//! line each, under a `#` comment that gives the rule. The system's own tests hold the right value.

use std::collections::BTreeSet;
use std::fs::read_to_string;

use serde_json::{Value, json};
use spellwright::dice::MyDice;
use spellwright::formats::link::Link;
use spellwright::formats::offer::{Offer, Standing};
use spellwright::formats::record::{Kind, Record};
use spellwright::play::{self, Context, Halt, HouseRules, Ledger, Player, Progress, Quote, System};
use spellwright::systems::SystemId;
use spellwright::with_system;

use crate::backups;
use crate::frozen::{assert_opens_whole, linked, with_fields_of};
use crate::version_1::Layout;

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

/// What this version makes of something, beside what version 1 did.
struct Answer {
    /// "casting 4ad68708b8df", as the corrections name it.
    subject: String,
    today: Value,
    version_1: Value,
}

impl<S: System> Case<S> {
    fn answer(&self, what: &str, today: Value, version_1: &Value) -> Answer {
        let subject = format!("{what} {}", self.player.profile.id);
        Answer { subject, today, version_1: version_1.clone() }
    }

    /// Plays on the faces that version 1 rolled.
    fn played(
        &self,
        what: &str,
        expected: &Value,
        play: impl FnOnce(&mut Player<S>, Context<'_>) -> Played<S>,
    ) -> Answer {
        let faces: Vec<i32> = serde_json::from_value(expected["faces"].clone()).unwrap_or_default();
        let (mut player, mut dice) = (self.player.clone(), MyDice::new(&faces));
        let context = Context { rules: &self.rules, dice: Some(&mut dice), now: 0 };
        let today = match play(&mut player, context) {
            Err(reason) => json!({ "refused": reason.to_string() }),
            Ok(Progress::Done) if dice.finish().is_ok() => json!({
                "entry": player.journal.entries().next().unwrap().written(),
                "status": S::status(&player.caster),
            }),
            Ok(_) => json!("It rolls other dice."),
        };
        let mut expected = expected.as_object().unwrap().clone();
        let is_refused = expected.contains_key("refused");
        let compared: &[&str] = if is_refused { &["refused"] } else { &["entry", "status"] };
        expected.retain(|name, _| compared.contains(&&**name));
        self.answer(what, today, &expected.into())
    }

    fn standing(&self) -> Vec<Answer> {
        let Self { player, rules, expected } = self;
        let log: Value = player.journal.entries().map(play::Entry::written).collect();
        assert_eq!(log, expected["log"]);
        let quotes = [&player.draft]
            .into_iter()
            .chain(&player.spellbook)
            .map(|spell| figures(&S::quote(&player.caster, spell, &player.casting, rules)));
        vec![
            self.answer("quotes", quotes.collect(), &expected["quotes"]),
            self.answer("status", S::status(&player.caster).into(), &expected["status"]),
        ]
    }

    /// Checks that each step is undone to the same caster, and gives how they then stand.
    fn undone(&self, layout: &Layout) -> Answer {
        let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
        let (mut player, mut statuses) = (self.player.clone(), Vec::new());
        let steps = self.expected["undo"].as_array().unwrap();
        for step in steps {
            assert_eq!(json!(player.journal.undoable()), step["label"]);
            player.undo().unwrap();
            let caster = layout.fields_of("Caster", json!(player.caster)).to_string();
            assert_eq!(crc.checksum(caster.as_bytes()), step["caster_crc"], "{caster}");
            assert_eq!(player.journal.entry_count(), step["entries"]);
            statuses.push(S::status(&player.caster));
        }
        assert_eq!(player.journal.undoable(), None);
        self.answer(
            "undone",
            json!(statuses),
            &steps.iter().map(|step| step["status"].clone()).collect(),
        )
    }

    /// Resumes the roll that is waiting, or else corrects the last action.
    fn continued(&self) -> Option<Answer> {
        let (journal, resumed, corrected) =
            (&self.player.journal, &self.expected["resumed"], &self.expected["corrected"]);
        let wanted =
            journal.wanted().map(|roll| format!("{}d{} {}", roll.count, roll.sides, roll.purpose));
        assert_eq!(json!(wanted), resumed["wanted"]);
        if wanted.is_some() {
            assert_eq!(json!(journal.faces_so_far()), resumed["so_far"]);
            let resume =
                |player: &mut Player<S>, context: Context<'_>| player.resume(None, context);
            return Some(self.played("resuming", &resumed["result"], resume));
        }
        (!corrected.is_null()).then(|| {
            let action = self.player.last_action().unwrap();
            self.played("correcting", corrected, |player, context| player.correct(&action, context))
        })
    }

    fn played_on(mut self) -> [Answer; 2] {
        self.player.journal.cancel();
        let cast = play::json::read(&self.expected["played"]["action"].to_string()).unwrap();
        let wait = S::wait(Some(3600), &self.rules);
        [("casting", "played", cast), ("waiting", "waited", wait)].map(|(what, name, action)| {
            self.played(what, &self.expected[name], |player, context| player.play(&action, context))
        })
    }
}

/// Checks that each link to a spell gives what it was made from, and gives its figures.
fn linked_spells<S: System>() -> Vec<Answer> {
    let is_spell =
        |sample: &Value| sample["subject"] == "spell" && sample["system"] == S::GAME.slug;
    let answer = |(index, sample): (usize, Value)| {
        let shared = Link::open(sample["payload"].as_str().unwrap()).unwrap().spell::<S>().unwrap();
        for name in ["spell", "figures", "rules"] {
            assert_eq!(with_fields_of(&sample[name], json!(shared)[name].take()), sample[name]);
        }
        let quote = S::quote_shared(&shared.figures, &shared.spell, &shared.rules);
        let subject = format!("link {}", index + 1);
        Answer { subject, today: figures(&quote), version_1: sample["quote"].clone() }
    };
    let answers: Vec<Answer> = links()
        .into_iter()
        .enumerate()
        .filter(|(_, sample)| is_spell(sample))
        .map(answer)
        .collect();
    assert!(!answers.is_empty());
    answers
}

/// The parts of two answers that differ, a line each.
fn differences(version_1: &Value, today: &Value) -> Vec<String> {
    match (version_1, today) {
        _ if version_1 == today => Vec::new(),
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).flat_map(|(old, new)| differences(old, new)).collect()
        }
        (Value::Object(old), Value::Object(new))
            if old.keys().all(|name| new.contains_key(name)) =>
        {
            old.iter().flat_map(|(name, old)| differences(old, &new[name])).collect()
        }
        _ => vec![format!("  was {version_1}\n  now {today}")],
    }
}

fn assert_plays_as_version_1_did<S: System>() {
    let (layout, mut answers) = (Layout::of(S::GAME.slug), linked_spells::<S>());
    for case in cases::<S>() {
        answers.extend(case.standing());
        answers.push(case.undone(&layout));
        answers.extend(case.continued());
        answers.extend(case.played_on());
    }
    let corrections = read_to_string(format!("tests/shared/corrections/{}.txt", S::GAME.slug));
    let corrections = corrections.unwrap();
    let corrected: BTreeSet<&str> = corrections.lines().collect();
    let mut surprises = Vec::new();
    for Answer { subject, today, version_1 } in answers {
        match (today == version_1, corrected.contains(&*subject)) {
            (true, true) => {
                surprises.push(format!("{subject} is listed as corrected, but is the same"))
            }
            (false, false) => {
                surprises.extend([subject].into_iter().chain(differences(&version_1, &today)))
            }
            _ => {}
        }
    }
    assert!(surprises.is_empty(), "{}", surprises.join("\n"));
}

macro_rules! plays_as_version_1_did {
    ($($test:ident: $system:ident),+) => {$(
        #[test]
        fn $test() {
            with_system!(SystemId::$system, S => assert_plays_as_version_1_did::<S>());
        }
    )+};
}

plays_as_version_1_did!(
    conquest_plays_as_version_1_did: Conquest,
    leyline_plays_as_version_1_did: Leyline,
    swordworld_plays_as_version_1_did: SwordWorld,
    rip_plays_as_version_1_did: Rip,
    titan_plays_as_version_1_did: Titan
);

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
fn every_link_to_a_record_gives_what_it_was_made_from() {
    let links = links();
    assert_eq!(links.len(), 152);
    for sample in links.iter().filter(|sample| sample["subject"] != "spell") {
        let link = Link::open(sample["payload"].as_str().unwrap()).unwrap();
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

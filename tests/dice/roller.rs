//! The dice page's results, corrections and charts.

use spellwright::dice::Dialect::{BcDice, Usual};
use spellwright::dice::{FaceError, MyDice, RandomDice};
use spellwright::formats::dice::{Figure, Tray};
use spellwright::play::{Entry, HouseRules, Id, Setting, Tone};
use spellwright::roller::{
    Aim, GameRoll, Line, Notation, RollError, Throw, Thrown, Working, histogram, odds_table,
    roll_to_save,
};
use spellwright::systems::conquest::rulings::TARGET;
use spellwright::systems::leyline::group_dice::DiceError;
use spellwright::systems::leyline::rulings::DICE;
use spellwright::systems::swordworld::rulings::DOUBLE_SIX;

use crate::{odds, parsed};

const FIELD: &Thrown = &Thrown::Notation(Usual);
const RULES: &HouseRules = HouseRules::DEFAULTS;

fn tray(dice: &str) -> Tray {
    Tray { dice: dice.into(), ..Tray::default() }
}

fn throw(thrown: &Thrown, tray: &Tray, faces: &str) -> Result<Throw, RollError> {
    thrown.throw(tray, RULES, faces, &mut MyDice::default(), 0)
}

fn told(entry: &Entry) -> (&str, i32, &str) {
    (Throw::outcome_of(entry), entry.total.unwrap(), &entry.needed)
}

#[test]
fn a_result_has_an_outcome_and_says_what_was_needed() {
    let mut tray = tray("2d20kh1+5");
    assert_eq!(told(&throw(FIELD, &tray, "7 3").unwrap().entry), ("", 12, ""));
    tray.target = Some(15.into());
    let missed = throw(FIELD, &tray, "7 3").unwrap().entry;
    assert_eq!((told(&missed), missed.tone), (("Failure", 12, "15 or more"), Tone::Bad));
    assert_eq!(missed.written(), "✦ 2d20kh1+5: 12, Failure (needed 15 or more)\n· d20 7 3d");
    tray.at_most = true;
    let made = throw(FIELD, &tray, "10 3").unwrap().entry;
    assert_eq!(told(&made), ("Success", 15, "15 or less"));
    assert_eq!(Aim::of(&tray).unwrap().chance(&odds("2d20kh1+5")).to_string(), "25.0%");
}

#[test]
fn a_sword_world_check_adds_what_the_group_gives_a_double_6() {
    for (bonus, wanted) in
        [(5, ("Automatic success, +5", 22, "")), (0, ("Automatic success", 17, ""))]
    {
        let mut rules = HouseRules::default();
        rules.set(&DOUBLE_SIX, Setting::Number(bonus));
        let check = Thrown::Game(GameRoll::Check);
        let throw = check.throw(&tray(""), &rules, "6 6", &mut MyDice::default(), 0).unwrap();
        assert_eq!(told(&throw.entry), wanted);
    }
}

#[test]
fn each_game_reads_its_own_dice() {
    let cases = [
        (GameRoll::OpenEnded, "97 10", ("Success", 107, "96 or more")),
        (GameRoll::Step, "6 6 5", ("Critical success", 14, "")),
        (GameRoll::Check, "1 1", ("Automatic failure", 7, "")),
        (GameRoll::Power, "1 1", ("No effect", 0, "")),
        (GameRoll::Power, "5 5 4 6 3 4", ("Critical hit", 26, "")),
        (GameRoll::Test, "2 5", ("Success", 5, "4 or more")),
        (GameRoll::Draw, "6 6 6 1", ("Mana leaks", 6, "")),
        (GameRoll::Success, "2 3 4", ("Success, with a margin of 3", 9, "12 or less")),
    ];
    for (roll, faces, wanted) in cases {
        assert_eq!(told(&throw(&Thrown::Game(roll), &tray(""), faces).unwrap().entry), wanted);
    }
    assert_eq!(GameRoll::Success.odds(&tray(""), RULES), "74.1% to succeed");
    assert_eq!(GameRoll::Draw.odds(&tray(""), RULES), "1.6% to leak");
}

#[test]
fn a_gurps_17_fails_however_high_the_skill() {
    let mut tray = tray("");
    tray.figures[Figure::Skill] = Some(20);
    let entry = throw(&Thrown::Game(GameRoll::Success), &tray, "6 6 5").unwrap().entry;
    assert_eq!((entry.tone, &*entry.needed), (Tone::Bad, "16 or less"));
    assert_eq!(entry.title, "3d6 against skill, Effective skill 20");
}

#[test]
fn a_game_follows_the_house_rules() {
    let mut rules = HouseRules::default();
    rules.set(&TARGET, Setting::Number(51));
    rules.set(&DICE, Setting::Number(2));
    let throw = |roll| Thrown::Game(roll).throw(&tray(""), &rules, "", &mut MyDice::new(&[60]), 0);
    assert_eq!(told(&throw(GameRoll::OpenEnded).unwrap().entry), ("Success", 60, "51 or more"));
    assert_eq!(throw(GameRoll::Step), Err(RollError::Step(DiceError::Typed)));
}

#[test]
fn a_roll_that_cannot_be_made_says_why() {
    let refusal = |dice, faces| throw(FIELD, &tray(dice), faces).unwrap_err();
    assert_eq!(refusal(" ", ""), RollError::NoDice);
    assert!(matches!(refusal("2d6+", ""), RollError::Notation(_)));
    assert_eq!(refusal("2d6", "1 2 3"), FaceError::TooMany { typed: 3, used: 2 }.into());
}

#[test]
fn a_correction_keeps_the_faces_and_replaces_the_result() {
    let mut tray = tray("2d6");
    let first = throw(FIELD, &tray, "3 4").unwrap();
    tray.record(&first.entry);
    for other in ["2d6", "2d8", "1d6", "3d6", "7"] {
        assert_eq!(first.corrected(&self::tray(other), RULES), None, "{other}");
    }
    tray.dice = "2d6+2".into();
    let corrected = first.corrected(&tray, RULES).unwrap();
    let totals = |tray: &Tray| tray.history.iter().map(|entry| told(entry).1).collect::<Vec<_>>();
    corrected.record_over(&first, &mut tray);
    assert_eq!(totals(&tray), [9]);
    corrected.record_over(&first, &mut tray);
    assert_eq!(totals(&tray), [9, 9]);
}

#[test]
fn the_history_gives_back_each_face_with_its_marks() {
    let read = |dice: &str| {
        let roll = parsed(dice).roll(&mut RandomDice::seeded(1)).unwrap();
        (Working::of(&Entry { working: vec![roll.working()], ..Entry::default() }, 0), roll.faces)
    };
    let (working, faces) = read("30d6!r1kh9+4dF+1d20min20+3d4>=1");
    let names: Vec<&str> = working.dice.iter().map(|alike| &*alike.name).collect();
    assert_eq!(names, ["d6", "dF", "d20", "d4"]);
    assert!(working.dice.iter().flat_map(|alike| &alike.faces).eq(&faces));
    let (working, _) = read("1000d6");
    assert_eq!((working.count(), working.more.as_deref()), (200, Some("…800\u{a0}more")));
}

#[test]
fn notation_gives_its_range_or_the_place_of_its_fault() {
    assert_eq!(Notation::new("2d6+3", Usual).range().unwrap(), "5 to 15");
    assert_eq!(Notation::new("3d6!", Usual).range().unwrap(), "3 or more");
    assert_eq!(Notation::new("2d6+*3", Usual).around_fault().unwrap(), ["2d6+", "*", "3 "]);
    assert_eq!(Notation::new("2d6+", Usual).around_fault().unwrap(), ["2d6+", " ", ""]);
    assert_eq!(Notation::new(" ", Usual).fault(), None);
}

#[test]
fn bars_are_lit_from_the_target_and_share_a_scale_with_the_rival() {
    let bars = histogram(&odds("1d4"), Some(&odds("1d2")), Some(Aim::AtLeast(3)));
    let heights: Vec<_> = bars.iter().map(|bar| (bar.height, bar.lit, bar.rival)).collect();
    assert_eq!(heights, [(50, 0, 100), (50, 0, 100), (50, 50, 0), (50, 50, 0)]);
    assert!(bars.iter().all(|bar| bar.label.is_some()));
}

#[test]
fn wide_rolls_are_grouped_evenly() {
    assert_eq!(histogram(&odds("3d6*10"), None, None).len(), 16);
    for dice in ["1d1000", "100d20", "20d6!", "1d6*100000", "7"] {
        let bars = histogram(&odds(dice), None, None);
        let labels = bars.iter().filter(|bar| bar.label.is_some()).count();
        assert!((1..=48).contains(&bars.len()) && (1..=6).contains(&labels), "{dice}");
    }
    let row = &odds_table(&odds("1d100"))[1];
    let chances = [row.exactly, row.or_more, row.or_less].map(|chance| chance.to_string());
    assert_eq!((&*row.totals, chances.join(" ")), ("4 to 6", "3.0% 97.0% 6.0%".into()));
}

#[test]
fn saving_under_a_name_again_replaces_that_roll() {
    let (first, second) = (Id::from(1), Id::from(2));
    let saved = [roll_to_save(" Axe ", "", &tray("1d12+3"), Usual, &[], first).unwrap()];
    assert_eq!(roll_to_save("Axe", "", &tray("2d12"), Usual, &saved, second).unwrap().id, first);
    let unnamed = roll_to_save("", "", &tray(" 2d6 "), Usual, &saved, second).unwrap();
    assert_eq!((unnamed.id, &*unnamed.name), (second, "2d6"));
    assert!(roll_to_save("Axe", "", &tray("2d6+"), Usual, &saved, second).is_err());
}

#[test]
fn a_saved_roll_brings_its_own_target_or_none() {
    let save = |tray: &Tray| roll_to_save("", "", tray, Usual, &[], Id::from(1)).unwrap();
    let dodge = save(&Tray { target: Some(9.into()), at_most: true, ..tray("3d6") });
    let mut page = Tray { target: Some(2.into()), ..tray("1d20") };
    page.take_up(&dodge);
    let dodged = throw(FIELD, &page, "3 3 4").unwrap();
    assert_eq!(told(&dodged.entry), ("Failure", 10, "9 or less"));
    page.take_up(&save(&tray("1d12")));
    assert_eq!(told(&throw(FIELD, &page, "10").unwrap().entry), ("", 10, ""));
}

#[test]
fn a_comparison_gives_the_total_its_verdict_and_its_chance_whatever_the_target() {
    let tray = Tray { target: Some(3.into()), ..tray("3d6<=12") };
    assert_eq!(told(&throw(FIELD, &tray, "6 6 1").unwrap().entry), ("Failure", 13, "12 or less"));
    let notation = Notation::new(&tray.dice, Usual);
    assert_eq!(notation.chance(Aim::of(&tray)).unwrap().to_string(), "74.1%");
    assert!(notation.words(Aim::of(&tray)).unwrap().ends_with("12 or less. Target is not used."));
    let lit = |aim| histogram(&odds("1d3"), None, Some(aim)).into_iter().map(|bar| bar.lit);
    assert!(lit(Aim::Exactly(2)).eq([0, 100, 0]) && lit(Aim::Not(2)).eq([100, 0, 100]));
}

#[test]
fn sword_worlds_doubles_settle_a_check_against_the_target_too() {
    let tray = Tray { target: Some(20.into()), ..tray("2d+3") };
    let entry = throw(&Thrown::Notation(BcDice), &tray, "6 6").unwrap().entry;
    assert_eq!(told(&entry), ("Automatic success", 15, "20 or more"));
    assert_eq!(Notation::new("2d+3", BcDice).chance(Aim::of(&tray)).unwrap().to_string(), "2.8%");
}

#[test]
fn a_power_roll_says_when_it_was_critical_or_had_no_effect() {
    for (dice, faces, wanted) in [
        ("k20+5", "5 5 3 4", ("Critical hit", 18, "")),
        ("k20+5$-1", "1 2", ("No effect", 0, "")),
        ("k20+5$9", "1 1", ("", 12, "")),
        ("k0", "1 2", ("", 0, "")),
    ] {
        assert_eq!(told(&throw(FIELD, &tray(dice), faces).unwrap().entry), wanted);
    }
}

#[test]
fn several_rolls_are_one_result_with_a_line_for_each() {
    let line = tray("x2 Hit 1d20+5>=15; 1d8[slash]+1d6[fire]");
    let entry = throw(FIELD, &line, "10 9 5 3").unwrap().entry;
    assert_eq!(Throw::outcome_of(&entry), "Successes: 1 of 2");
    assert_eq!(Throw::totals_of(&entry), "15, 14, 8");
    assert_eq!(entry.events, ["Hit: 15, Success", "Hit: 14, Failure", "8 (slash 5, fire 3)"]);
    assert_eq!(entry.working, ["d20 10", "d20 9", "d8 5 d6 3"]);
    let first = throw(FIELD, &tray("x2 1d6"), "2 5").unwrap();
    assert_eq!(first.entry.events, ["2", "5", "Together they make 7."]);
    let corrected = first.corrected(&tray("x2 1d6+1"), RULES).unwrap();
    assert_eq!(Throw::totals_of(&corrected.entry), "3, 6");
}

#[test]
fn a_palettes_line_tells_its_chance_and_keeps_its_faces_when_it_changes() {
    let line = |text| Thrown::Line(Line::of_palette(text));
    let first = throw(&line("2d+1>=8 Cast"), &tray("1d4"), "3 3").unwrap();
    assert_eq!(told(&first.entry), ("Failure", 7, "8 or more"));
    assert_eq!(first.entry.events, ["The chance was 58.3%."]);
    let corrected = first.corrected_to(&line("2d+2>=8 Cast"), &tray(""), RULES).unwrap();
    assert_eq!(told(&corrected.entry), ("Success", 8, "8 or more"));
}

#[test]
fn a_saved_roll_keeps_its_group_and_the_meaning_that_it_was_saved_with() {
    let save = |group, dice, dialect, saved: &[_]| {
        roll_to_save("Hits", group, &tray(dice), dialect, saved, Id::from(saved.len() as u64))
    };
    let saved = [save("Maren", "3d6>=5", Usual, &[]).unwrap()];
    assert_eq!(save(" Maren ", "4d6", Usual, &saved).unwrap().id, saved[0].id);
    let other = save("Liesel", "3d6>=5", BcDice, &saved).unwrap();
    assert_ne!(other.id, saved[0].id);
    for (roll, total) in [(&saved[0], 2), (&other, 12)] {
        let line = Line::of_saved(roll);
        assert_ne!(line.means_the_same_in(Usual), line.means_the_same_in(BcDice));
        assert_eq!(
            throw(&Thrown::Line(line), &tray(""), "5 6 1").unwrap().entry.total,
            Some(total)
        );
    }
    assert!(Line::of_saved(&save("", "2d6+3", Usual, &[]).unwrap()).means_the_same_in(BcDice));
}

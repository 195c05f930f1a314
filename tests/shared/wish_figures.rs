//! The figures that are read from a player's own words.

use proptest::prelude::*;
use spellwright::play::grimoire::Figure::{self, Dice, Distance, Duration, Size, Targets};
use spellwright::play::grimoire::{Length, Period, Weight, Wish};

fn figures(text: &str) -> Vec<Figure> {
    Wish::read(text).figures.into_iter().map(|stated| stated.figure).collect()
}

#[test]
fn each_kind_of_figure_is_read_in_digits_or_words() {
    let seconds = |seconds| Duration(Period::Seconds(seconds));
    for (text, figure) in [
        ("at 50 yards", Distance(Length::YARD.times(50))),
        ("30' away", Distance(Length::FOOT.times(30))),
        ("５０ｍ", Distance(Length::METRE.times(50))),
        ("1.5 km", Distance(Length::METRE.times(1500))),
        ("1,000 paces", Distance(Length::YARD.times(1000))),
        ("half a mile", Distance(Length::YARD.times(880))),
        ("twenty-five feet", Distance(Length::FOOT.times(25))),
        ("two hundred metres", Distance(Length::METRE.times(200))),
        ("a hundred and fifty yards", Distance(Length::YARD.times(150))),
        ("two thousand five hundred metres", Distance(Length::METRE.times(2500))),
        ("1/2 mile", Distance(Length::YARD.times(880))),
        ("bolt...30 feet", Distance(Length::FOOT.times(30))),
        ("3 goblins, damage 12", Targets(3)),
        ("10 fire damage 30 feet", Distance(Length::FOOT.times(30))),
        ("bolt (.5 km)", Distance(Length::METRE.times(500))),
        ("at .5 km", Distance(Length::METRE.times(500))),
        ("for an hour and a half", seconds(5400)),
        ("one and a half hours", seconds(5400)),
        ("1 1/2 hours", seconds(5400)),
        ("1½ hours", seconds(5400)),
        ("+2 armour for an hour", seconds(3600)),
        ("2d6+3 fire", Dice { count: 2, sides: Some(6) }),
        ("a 20-foot radius", Size(Length::FOOT.times(40))),
        ("radius of 3 m", Size(Length::METRE.times(6))),
        ("a wall 10 yards long", Size(Length::YARD.times(10))),
        ("lift 200kg", Figure::Weight(Weight::KILOGRAM.times(200))),
        ("on 3 goblins", Targets(3)),
        ("all four of us", Targets(4)),
        ("both guards", Targets(2)),
        ("a dozen orcs", Targets(12)),
        ("for an hour", seconds(3600)),
        ("half an hour", seconds(1800)),
        ("a couple of minutes", seconds(120)),
        ("all night", seconds(8 * 3600)),
        ("all day", seconds(24 * 3600)),
        ("for a round", Duration(Period::Rounds(1))),
        ("6 turns", Duration(Period::Rounds(6))),
        ("permanently", Duration(Period::Permanent)),
        ("4 dice", Dice { count: 4, sides: None }),
        ("3d8 damage", Dice { count: 3, sides: Some(8) }),
    ] {
        assert_eq!(figures(text), [figure], "{text}");
    }
}

#[test]
fn everyday_words_and_other_numbers_are_not_figures() {
    for text in [
        "a round shield",
        "a second goblin",
        "so no one sees us",
        "level 3 spell",
        "10 damage",
        "12 fire damage",
        "heal 10 hit points",
        "a wall 10 feet high",
        "24/7 guards",
        "fire bolt 2",
        "0 yards",
        "the 2nd floor",
    ] {
        assert_eq!(figures(text), [], "{text}");
    }
}

#[test]
fn figures_leave_the_words_and_come_in_a_fixed_order() {
    let wish = Wish::read("For 2 rounds, FIRE bolt at 50yd on 3 goblins, 4d6, or at 9 m");
    assert_eq!(wish.words, "fire bolt goblins or");
    let said: Vec<&str> = wish.figures.iter().map(|stated| stated.said.as_str()).collect();
    assert_eq!(said, ["4d6", "3 goblins", "50 yd", "2 rounds"]);
}

#[test]
fn units_convert_exactly_and_round_up() {
    // 50 yards are 45.72 m, 50 m are 54.68 yards, and 100 kg are 220.46 lb.
    assert_eq!(Length::YARD.times(50).metres(), 46);
    assert_eq!(Length::METRE.times(50).yards(), 55);
    assert_eq!(Length::FOOT.times(30).yards(), 10);
    assert_eq!(Weight::KILOGRAM.times(100).pounds(), 221);
    assert_eq!(Period::Rounds(11).in_units_of(60, 6), Some(2));
}

proptest! {
    #[test]
    fn any_text_can_be_read(text in "([0-9.,']{0,24}|d|a|half|miles|years|dozen|\\PC| ){0,12}") {
        prop_assert!(Wish::read(&text).figures.len() <= 6);
    }
}

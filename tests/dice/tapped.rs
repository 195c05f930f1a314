//! The keys that build notation.

use spellwright::dice::Dialect::{BcDice, Usual};
use spellwright::dice::Edge;
use spellwright::dice::tapped::{with_die, with_edge, with_modifier, without_last};

#[test]
fn a_die_joins_its_like_and_stays_before_the_modifier() {
    let cases = [
        ("", "1d6"),
        ("d6", "2d6"),
        ("２Ｄ６ ＋ ３", "3d6+3"),
        ("1d8+1d6-1", "1d8+2d6-1"),
        ("1d8-1d6", "1d8-1d6+1d6"),
        ("-2", "1d6-2"),
        ("1d8+", "1d8+1d6"),
        ("1d66", "1d66+1d6"),
        ("4d6kh3", "4d6kh3+1d6"),
        ("2*(1+1d6+1)", "2*(1+1d6+1)+1d6"),
        ("4dF>-1", "4dF>-1+1d6"),
        ("Hit: 1d6+2 adv >= 7 // axe", "Hit: 2d6+2 adv >= 7 // axe"),
        ("1d20; x2 1d8 ファイアー", "1d20; x2 1d8+1d6 ファイアー"),
        ("k20+5", "(k20+5)+1d6"),
    ];
    for (text, wanted) in cases {
        assert_eq!(with_die(text, Usual, "d6"), wanted);
    }
}

#[test]
fn the_modifier_moves_through_zero() {
    let cases = [
        ("2d6", 1, "2d6+1"),
        ("2d6+1", -1, "2d6"),
        ("2d6", -1, "2d6-1"),
        ("", -1, "-1"),
        ("2d6>=7", 5, "2d6+5>=7"),
        ("1d20+5 dis", 2, "1d20+7 dis"),
        ("k20$+1", 2, "k20$+1+2"),
        ("1d6*-2", 1, "1d6*-2+1"),
    ];
    for (text, change, wanted) in cases {
        assert_eq!(with_modifier(text, Usual, change), wanted);
    }
}

#[test]
fn the_last_term_comes_off_whole() {
    for (text, wanted) in
        [("1d8 + 2d6 − 1", "1d8+2d6"), ("1d8+(1d4-1)*-2", "1d8"), ("4d6kh3", ""), ("", "")]
    {
        assert_eq!(without_last(text, Usual), wanted);
    }
}

#[test]
fn a_label_comes_off_first_then_advantage_then_the_terms() {
    let steps = ["1d4; Hit 1d20+5 adv>=9 axe", "1d4; Hit 1d20+5 adv", "1d4; Hit 1d20+5"];
    let steps = [&steps[..], &["1d4; Hit 1d20", "1d4", ""]].concat();
    for pair in steps.windows(2) {
        assert_eq!(without_last(pair[0], Usual), pair[1]);
    }
}

#[test]
fn advantage_goes_on_comes_off_and_gives_way_to_disadvantage() {
    for (text, wanted) in [
        ("", "1d20 adv"),
        ("7", "1d20+7 adv"),
        ("1d20+5 adv", "1d20+5"),
        ("1d20+5 dis", "1d20+5 adv"),
        ("1d20+5>=15 Stealth", "1d20+5 adv>=15 Stealth"),
    ] {
        assert_eq!(with_edge(text, Usual, Edge::Advantage), wanted);
    }
}

#[test]
fn a_bonus_goes_before_a_comparison_that_tests_the_total() {
    assert_eq!(with_modifier("2d6>=6", BcDice, 2), "2d6+2>=6");
    assert_eq!(with_modifier("2d6>=6", Usual, 2), "2d6>=6+2");
}

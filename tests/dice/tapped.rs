//! The keys that build notation.

use spellwright::dice::tapped::{with_die, with_modifier, without_last};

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
        ("k20+5", "(k20+5)+1d6"),
    ];
    for (text, wanted) in cases {
        assert_eq!(with_die(text, "d6"), wanted);
    }
}

#[test]
fn the_modifier_moves_through_zero() {
    let cases = [
        ("2d6", 1, "2d6+1"),
        ("2d6+1", -1, "2d6"),
        ("2d6", -1, "2d6-1"),
        ("", -1, "-1"),
        ("1d6*-2", 1, "1d6*-2+1"),
    ];
    for (text, change, wanted) in cases {
        assert_eq!(with_modifier(text, change), wanted);
    }
}

#[test]
fn the_last_term_comes_off_whole() {
    for (text, wanted) in
        [("1d8 + 2d6 − 1", "1d8+2d6"), ("1d8+(1d4-1)*-2", "1d8"), ("4d6kh3", ""), ("", "")]
    {
        assert_eq!(without_last(text), wanted);
    }
}

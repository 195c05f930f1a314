//! Reading, refusing and rolling notation, and odds worked by hand.

use spellwright::dice::{
    Chance, Expression, Extremes, FUDGE, Face, FaceError, Fault, MyDice, NotationError, Roll,
};

use crate::{assert_close, odds, parsed};

fn rolled(text: &str, faces: &str) -> Result<Roll, FaceError> {
    let mut dice = MyDice::parse(faces)?;
    let roll = parsed(text).roll(&mut dice)?;
    dice.finish().map(|()| roll)
}

#[test]
fn text_reads_as_people_type_it() {
    let cases = [
        ("2D6 + 3", "4 5", 12),
        ("２ｄ６＋３", "４　５", 12),
        ("2d+3", "4,5", 12),
        ("1d20−2", "10", 8),
        ("1d6–1", "4", 3),
        ("1d6ー1", "4", 3),
        ("d6×10", "4", 40),
        ("d6 x 10 ÷ 3", "4", 13),
        ("d%", "00", 100),
        ("4dF+1", "-1 0 1 1", 2),
        ("3d6≥5", "4 5 6", 2),
        ("2d20kh", "4 17", 17),
        ("4d6 r1 dl1", "1 2 3 4 6", 13),
        ("ＨＫ２０＋５", "6 6", 8),
        ("(k20+5)+1d6", "1 1 4", 4),
        ("1d6+-2", "4", 2),
        ("-1d8/2", "7", -4),
        ("7/-1d2", "2", -4),
        ("2+3*1d4-(1-2)", "2", 9),
    ];
    for (text, faces, total) in cases {
        assert_eq!(rolled(text, faces).map(|roll| roll.total), Ok(total), "{text}");
    }
}

#[test]
fn the_working_marks_what_became_of_each_die() {
    let die = |value| Face::new(value, 6);
    let faces = vec![
        Face { exploded: true, ..die(6) },
        Face { dropped: true, ..die(2) },
        Face { rerolled: true, ..die(1) },
        die(5),
        die(3),
    ];
    assert_eq!(rolled("3d6!r1kh3", "6 1 3 2 5"), Ok(Roll { total: 14, faces }));
    assert_eq!(rolled("3d6!r1kh3+dF>0", "6 1 3 2 5 1").unwrap().working(), "d6 6! 2d 1r 5 3 dF 1*");
    assert!(rolled("203d1", &"1 ".repeat(203)).unwrap().working().ends_with(" 1 …3\u{a0}more"));
    assert_eq!(rolled("2d6min3", "1 5").unwrap().working(), "d6 1→3 5");
    assert_eq!(rolled("2d6!!pkl1", "6 3 2").unwrap().working(), "d6 6!d 2→1d 3");
    let faces =
        vec![Face { success: Some(false), ..die(4) }, Face { success: Some(true), ..die(5) }];
    assert_eq!(rolled("2d6>=5", "4 5"), Ok(Roll { total: 1, faces }));
}

#[test]
fn faces_that_do_not_fit_are_refused() {
    assert_eq!(rolled("2d6", "3 7"), Err(FaceError::Impossible { face: 7, sides: 6 }));
    assert_eq!(rolled("dF", "2"), Err(FaceError::Impossible { face: 2, sides: FUDGE }));
    assert_eq!(rolled("1d6!", "6"), Err(FaceError::TooFew { typed: 1, sides: 6 }));
    assert_eq!(rolled("2d6", "1 2 3"), Err(FaceError::TooMany { typed: 3, used: 2 }));
}

#[test]
fn each_refusal_is_a_sentence() {
    for (text, faces, sentence) in [
        ("2d6", "3 x", "“x” is not a face. Type numbers with spaces between them."),
        ("2d6", "3 7", "A d6 cannot show 7."),
        ("dF", "2", "A Fudge die shows -1, 0 or 1, not 2."),
        ("2d6", "3", "Too few faces: you typed 1, and a d6 comes next."),
        ("2dF", "1", "Too few faces: you typed 1, and a dF comes next."),
        ("2d6", "1 2 3", "Too many faces: you typed 3, and the roll uses 2."),
    ] {
        assert_eq!(rolled(text, faces).unwrap_err().to_string(), sentence);
    }
    assert_eq!(Expression::parse("(2d6").unwrap_err().to_string(), "At character 5: expected “)”.");
}

#[test]
fn among_equal_dice_the_first_thrown_is_the_lowest() {
    assert_eq!(rolled("4d6kh2", "3 5 3 3").unwrap().working(), "d6 3d 5 3d 3");
    assert_eq!(rolled("4d6kl2", "3 5 3 3").unwrap().working(), "d6 3 5d 3 3d");
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    let (long, deep) = ("1+".repeat(250) + "1", "(".repeat(21) + "1" + &")".repeat(21));
    let cases = [
        ("", 0, Fault::ExpectedValue),
        ("２ｄ６＋", 4, Fault::ExpectedValue),
        ("2d6+🎲", 4, Fault::ExpectedValue),
        ("2d6 3", 4, Fault::ExpectedOperator),
        ("9d6 d8", 4, Fault::ExpectedOperator),
        ("2d6)", 3, Fault::ExpectedOperator),
        ("2d6\0+1", 3, Fault::ExpectedOperator),
        ("(2d6", 4, Fault::ExpectedBracket),
        ("k20[10", 6, Fault::ExpectedSquareBracket),
        ("3d6>=", 5, Fault::ExpectedNumber),
        ("2d6*1.5", 5, Fault::Fraction),
        ("1d20+5>=15", 6, Fault::ComparesTotal),
        ("2d6!!!", 5, Fault::Repeated),
        ("2d6min1min2", 7, Fault::Repeated),
        ("k20$9$+1", 5, Fault::Repeated),
        ("k20gfsf4", 5, Fault::Repeated),
        ("ohk20h", 5, Fault::Repeated),
        ("k20sf6@7", 0, Fault::NeverEnds),
        ("k20sf4#5", 0, Fault::NeverEnds),
        ("2d6@2", 3, Fault::Threshold),
        ("1d1!!", 3, Fault::NeverEnds),
        ("1d6min1001", 3, Fault::FaceLimit),
        ("4d6!pkh3", 0, Fault::KeepsAdjusted),
        ("4dF!p", 0, Fault::FudgeExplosion),
        ("k20[10]@9", 7, Fault::Repeated),
        (&long, 500, Fault::TooLong),
        (&deep, 20, Fault::TooDeep),
        ("0d6", 0, Fault::DiceCount),
        ("600d6+401d4", 6, Fault::DiceCount),
        ("99999999999d6", 0, Fault::DiceCount),
        ("1d1001", 2, Fault::Sides),
        ("1d99999999999", 2, Fault::Sides),
        ("1d0", 2, Fault::Sides),
        ("99999999999999999999", 0, Fault::NumberTooLarge),
        ("1d2*1000000*1000", 11, Fault::TotalTooLarge),
        ("1d6!*1000000*100", 12, Fault::TotalTooLarge),
        ("1000d1000!>1", 0, Fault::TooManyThrows),
        ("1d1!", 3, Fault::NeverEnds),
        ("1d6!>=1", 3, Fault::NeverEnds),
        ("1d6r<7", 3, Fault::NeverEnds),
        ("k20@2", 3, Fault::Threshold),
        ("1/0", 1, Fault::DividesByZero),
        ("6/(1d6-1)", 1, Fault::DividesByZero),
        ("6/(1d6!-1000)", 1, Fault::DividesByZero),
        ("6/(k20+5)", 1, Fault::DividesByZero),
        ("k20+1/0", 5, Fault::DividesByZero),
        ("2d6d8", 0, Fault::KeepsNothing),
        ("2d6kh0", 0, Fault::KeepsNothing),
        ("4dF!<0", 0, Fault::FudgeExplosion),
        ("k20+1d6", 4, Fault::PowerAmongOthers),
        ("5+k20", 2, Fault::PowerAmongOthers),
        ("k101", 0, Fault::PowerOffTable),
    ];
    for (text, place, fault) in cases {
        assert_eq!(Expression::parse(text), Err(NotationError { place, fault }), "{text}");
    }
}

#[test]
fn the_limits_themselves_are_allowed() {
    for text in
        ["1+".repeat(249) + "11", "(".repeat(20) + "1" + &")".repeat(20), "1000d1000".into()]
    {
        assert!(Expression::parse(&text).is_ok(), "{text}");
    }
}

#[test]
fn the_range_is_exact_and_open_where_dice_explode() {
    let cases = [
        ("1000d1000", Some(1000), Some(1_000_000)),
        ("2d6!", Some(2), None),
        ("5-1d6!", None, Some(4)),
        ("2d6!kh1", Some(1), Some(6)),
        ("2d6!kl1", Some(1), Some(5)),
        ("2d6!kl3", Some(2), Some(16)),
        ("2d6!dh1", Some(1), None),
        ("3d6<3!", Some(0), Some(3)),
        ("12/(1d6r1-1)", Some(2), Some(12)),
        ("-5/1d6!", Some(-5), Some(-1)),
        ("1d6!/1000", Some(0), None),
        ("1d6!/1d6!", Some(0), None),
        ("k20+5", Some(0), None),
        ("k20+5$9", Some(12), Some(12)),
        ("k20+5$12", Some(15), None),
        ("ohk20+6", Some(0), Some(24)),
        ("3d6min3max5", Some(9), Some(15)),
        ("2d6!!kh1", Some(1), None),
        ("1d6min6!p", Some(6), None),
        ("2d6@10", Some(2), None),
        ("d66n", Some(11), Some(66)),
        ("hk20-31", Some(-15), Some(0)),
    ];
    for (text, least, most) in cases {
        assert_eq!(parsed(text).range(), Extremes { least, most }, "{text}");
    }
}

#[test]
fn a_possibility_is_never_shown_as_none_or_as_certain() {
    let many = odds("100d20");
    assert_eq!(many.at_least(2000).to_string(), "<0.1%");
    assert_eq!(many.at_least(101).to_string(), ">99.9%");
    assert_eq!((many.at_least(2001), many.at_least(100)), (Chance::NEVER, Chance::CERTAIN));
    assert_eq!(
        (odds("1d6*0").between(0, 0), odds("1d6*2").between(3, 3)),
        (Chance::CERTAIN, Chance::NEVER)
    );
    assert_eq!(odds("1d6!").at_least(1_000_000).to_string(), "<0.1%");
    assert_eq!(odds("1d6!").at_most(i32::MAX).to_string(), ">99.9%");
}

#[test]
fn exploding_tails_are_carried_to_1e_12() {
    for text in ["20d6!", "200d6!", "1d20!>1", "k100@3", "6d6!kh3", "4d6!>3dh1"] {
        assert_close(odds(text).weight_between(i32::MIN, i32::MAX), 1.0);
    }
    assert_close(odds("1d6!").mean(), 4.2);
    assert_close(odds("2d6!").weight_of(2), 1.0 / 36.0);
}

#[test]
fn higher_equal_and_lower_share_out_every_pair_of_results() {
    // A d6 beats a d4 in 14 of 24 pairs and ties in 4.
    for (found, ways) in odds("1d6").against(&odds("1d4")).into_iter().zip([14.0, 4.0, 6.0]) {
        assert_close(found.get(), ways / 24.0);
    }
    assert_eq!(
        odds("1d6+6").against(&odds("1d6")),
        [Chance::CERTAIN, Chance::NEVER, Chance::NEVER]
    );
    assert_eq!(
        odds("1d6!").against(&odds("500")).map(|chance| chance.to_string()),
        ["<0.1%", "<0.1%", ">99.9%"]
    );
}

#[test]
fn odds_are_declined_only_when_they_would_take_too_long() {
    for text in
        ["100d20", "20d10kh10", "20d6!", "10d10!kh5", "10d6!dl1", "100d100", "100d6dl1", "1000d6"]
    {
        assert!(parsed(text).distribution().is_some(), "{text}");
    }
    assert_eq!(parsed("1000d1000kh500").distribution(), None);
}

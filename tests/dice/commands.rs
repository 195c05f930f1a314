//! Whole lines: tests of the total, labels, repeats, and how each is put into words.

use spellwright::dice::Dialect::{BcDice, Usual};
use spellwright::dice::{Aim, Command, Fault, MyDice, NotationError};

use crate::{answers, command, parsed};

#[test]
fn a_comparison_tests_the_total_where_counting_is_pointless_or_it_follows_arithmetic() {
    for (text, faces, wanted) in [
        ("2d6>=7", "3 4", "7 Success"),
        ("3d6<=12", "6 6 1", "13 Failure"),
        ("2d6+3>=9", "1 1", "5 Failure"),
        ("2d6+1d4>=3", "1 1 1", "3 Success"),
        ("1d20>=15", "15", "15 Success"),
        ("d%<45", "45", "45 Failure"),
        ("2d20kh1>=10+5", "3 14", "14 Failure"),
        ("2d6=7", "3 4", "7 Success"),
        ("2d6+0!=7", "3 4", "7 Failure"),
        ("2d6≧7", "3 4", "7 Success"),
        ("(2d6)>=5", "2 3", "5 Success"),
        ("k20+5>=10", "3 4", "10 Success"),
        ("2d6+10>=7", "1 1", "12 Success"),
        ("2d6>=?", "1 1", "2"),
        ("3d6>=5>=2", "5 6 1", "2 Success"),
    ] {
        assert_eq!(answers(text, Usual, faces), wanted, "{text}");
    }
}

#[test]
fn any_other_comparison_still_counts_dice() {
    for (text, faces, wanted) in [
        ("3d6>=5", "5 6 1", "2"),
        ("3d6>=5+1", "5 6 1", "3"),
        ("2d6>=5+2d8>=5", "5 1 7 8", "3"),
        ("1+(3d6>=5)", "5 6 1", "3"),
        ("2d10>=8!", "10 1 8", "2"),
        ("2b6>=7", "6 6", "0"),
    ] {
        assert_eq!(answers(text, Usual, faces), wanted, "{text}");
    }
    assert_eq!(answers("3d6>=5", BcDice, "5 6 1"), "12 Success");
}

#[test]
fn the_chance_of_a_test_allows_for_doubles_only_as_bcdice_reads_it() {
    let chance = |text, dialect| {
        let request = command(text, dialect).requests.remove(0);
        request.chance(&request.expression.distribution().unwrap()).unwrap().to_string()
    };
    // 160 of 216, 21 of 36, and 30 of 36.
    assert_eq!(chance("3d6<=12", Usual), "74.1%");
    assert_eq!(chance("2d6>=7", Usual), "58.3%");
    assert_eq!(chance("2d6<>7", Usual), "83.3%");
    assert_eq!([chance("2d6>=20", Usual), chance("2d6>=20", BcDice)], ["0.0%", "2.8%"]);
    assert_eq!([chance("2d6+9>=5", Usual), chance("2d6+9>=5", BcDice)], ["100.0%", "97.2%"]);
}

#[test]
fn a_target_from_elsewhere_yields_to_a_comparison() {
    for (text, wanted) in [("2d6>=7", 7), ("2d6>=?", 9), ("2d6", 9)] {
        let mut request = command(text, Usual).requests.remove(0);
        request.aim_for(Some(Aim::AtLeast(9)));
        assert_eq!(request.aim, Some(Aim::AtLeast(wanted)));
    }
}

#[test]
fn a_label_may_come_before_or_after_in_any_script() {
    for (text, written, label) in [
        ("1d20+5 attack", "1d20+5", "attack"),
        ("2d6 damage", "2d6", "damage"),
        ("2d6 + 5 damage", "2d6 + 5", "damage"),
        ("4d6 dl1 reflexes", "4d6 dl1", "reflexes"),
        ("1d20 knowledge", "1d20", "knowledge"),
        ("1d20 disarm", "1d20", "disarm"),
        ("k20+5 Halved", "k20+5", "Halved"),
        ("k20+5 HP", "k20+5", "HP"),
        ("k20+5 MP5", "k20+5", "MP5"),
        ("Attack: 1d20+5", "1d20+5", "Attack"),
        ("Attack:1d20+5 (bow)", "1d20+5", "Attack (bow)"),
        ("Fire - 2d6", "2d6", "Fire"),
        ("1st attack 5 + 1d20", "5 + 1d20", "1st attack"),
        ("Урон 2d6 огнём", "2d6", "Урон огнём"),
        ("ファイアー2d6+3ダメージ", "2d6+3", "ファイアー ダメージ"),
        ("２ｄ＋７　冒険者＋器用", "２ｄ＋７", "冒険者＋器用"),
        ("2d+7 D修正", "2d+7", "D修正"),
        ("🔥 8d6 🔥", "8d6", "🔥 🔥"),
        ("1d8 // Longsword +1; 2d6 on a hit", "1d8", "Longsword +1; 2d6 on a hit"),
        ("k20+5#1 # kh3", "k20+5#1", "kh3"),
        ("/r 1d20", "1d20", ""),
        ("/ROLL 2 d 6", "2 d 6", ""),
        ("S2d6+3 hidden", "2d6+3", "hidden"),
    ] {
        for dialect in [Usual, BcDice] {
            let command = command(text, dialect);
            let [request] = &command.requests[..] else { panic!("{text}") };
            assert_eq!((&*request.written, &*request.label), (written, label), "{text}");
            assert_eq!(request.expression.words(), parsed(written).words(), "{text}");
        }
    }
    let is_secret = |text| command(text, BcDice).first().is_secret;
    assert_eq!(
        ["Sk20", "Sx2 2d6", "x2 S2d6", "Stab 2d6"].map(is_secret),
        [true, true, true, false]
    );
}

#[test]
fn a_mistyped_modifier_is_no_label() {
    let slips = "4d6kj3|4d6 kj3|4d6 hk3|4d6 hk|4d6 кh3|2d6 mn2|2d6 min|2d6 d8|2d6 3|2d6 +|2d6+str|\
                 2d6 + str|2d6 +筋力|2d6 * 1.5|2d6 r<7|1d1 !|1d20 avd|1d20 advantge|2d20+5 kh1|\
                 2d20+5 kh|1d20+5 >= x|k20+5 $|k20+5 sg4|k20+5 adv|dex + 1d20|+5 1d20|2d6[3]|1d6²|\
                 1d20 disad|1d20 disav|1d20 diss|1d20+5 (adv)|1d20+5 [adv]|Hit (dis) 1d20|\
                 4d6 drop1|4d6 drop lowest|2d20 keep highest|Crit 2 x 1d8+3";
    for text in slips.split('|') {
        for dialect in [Usual, BcDice] {
            assert!(Command::parse(text, dialect).is_err(), "{text}");
        }
    }
    // For BCDice, all that follows the first word of a comment is comment too.
    for text in ["1d20 attack +5", "1d20+5 hit 1d8", "1d20+5 attack adv", "1d20 5 attack"] {
        assert_eq!(Command::parse(text, Usual).map_err(|error| error.fault), Err(Fault::Slip));
        assert!(Command::parse(text, BcDice).is_ok(), "{text}");
    }
}

#[test]
fn a_comment_keeps_its_first_figure_and_may_start_as_a_modifier_does() {
    assert_eq!(answers("2d 2回目", BcDice, "5 6"), "11");
    assert!(Command::parse("2d6+5 +1の剣", BcDice).is_err());
    assert_eq!(answers("1d20 keep watch", Usual, "7"), "7");
}

#[test]
fn a_count_that_can_have_only_one_answer_is_noticed() {
    for (text, is_fixed) in [("3d6<=12 x3", true), ("2b6>=7", true), ("10d6>=5", false)] {
        assert_eq!(
            command(text, Usual).requests[0].expression.has_fixed_count(),
            is_fixed,
            "{text}"
        );
    }
}

#[test]
fn several_rolls_and_repeats_take_their_faces_in_order() {
    for (text, faces, wanted) in [
        ("1d20+5>=15; 1d8+3;", "9 4", "14 Failure,7"),
        ("x3 k20+5", "3 4 1 1 1 2", "10,0,6"),
        ("2 4d6dl1", "1 2 3 4 6 6 6 6", "9,18"),
        ("Stats: 2 1d6", "1 2", "1,2"),
        ("Attack 2 1d6", "1", "1"),
        ("repeat2 Hit 1d6; x2 1d4", "1 2 3 4", "1,2,3,4"),
        ("2 d6", "1 2", "3"),
        ("2 x 1d6", "4", "8"),
    ] {
        assert_eq!(answers(text, Usual, faces), wanted, "{text}");
    }
}

#[test]
fn advantage_throws_one_more_die_and_leaves_out_the_worst() {
    for (text, faces, wanted) in [
        ("1d20+5 adv", "3 17", "22"),
        ("d20dis+5", "3 17", "8"),
        ("1d20+5dis", "3 17", "8"),
        ("adv+5", "3 17", "22"),
        ("Stealth disadvantage 1d20+5 >= 10", "3 17", "8 Failure"),
        ("1d20>=10 adv", "3 17", "17 Success"),
        ("1d4+1d20 adv", "1 3 17", "18"),
        ("2d20 adv", "3 17", "17"),
        ("2d6 adv", "1 4 5", "9"),
    ] {
        assert_eq!(answers(text, Usual, faces), wanted, "{text}");
    }
}

#[test]
fn two_slashes_straight_after_a_roll_halve_it() {
    // Power 20 gives 5 on a 7.
    assert_eq!(answers("Halved k20[13]+7//", Usual, "3 4"), "6");
    assert_eq!(answers("k20[13]+6//+2+1 半減", BcDice, "3 4"), "9");
    assert_eq!(answers("k20[13]+7// Halved", BcDice, "3 4"), "6");
    assert_eq!(answers("2d6+2//+1", BcDice, "3 4"), "6");
    assert_eq!(answers("k20+7// a comment", Usual, "3 4"), "12");
    assert_eq!(answers("k20+7 // a comment", BcDice, "3 4"), "12");
}

#[test]
fn tags_give_subtotals_that_add_up() {
    for (text, faces, wanted) in [
        ("1d8[slash]+2d6[fire]", "5 3 4", "slash 5|fire 7"),
        ("1d8+3[slash]+2d6[cold iron]", "5 3 4", "slash 8|cold iron 7"),
        ("1d8[斬]+3+1d6[炎]+1d4[斬]", "5 3 4", "斬 9| 3|炎 3"),
        ("2*(1d8[slash]-1d4[bane])", "5 3", "slash 10|bane -6"),
        ("(1d8[a]+1d8[b])/2", "5 3", "a 3|b 1"),
        ("(k20[9]+5[magic])+1d6[fire]", "3 4 2", "magic 10|fire 2"),
        ("2d6[fire]", "3 4", ""),
    ] {
        let answer = command(text, Usual).first().roll(&mut MyDice::parse(faces).unwrap()).unwrap();
        let each = answer.subtotals.iter().map(|part| format!("{} {}", part.tag, part.amount));
        assert_eq!(each.collect::<Vec<_>>().join("|"), wanted, "{text}");
    }
}

#[test]
fn the_limits_are_for_the_whole_line() {
    for (text, place, fault) in [
        ("x101 1d6", 0, Fault::RollCount),
        ("x0 1d6", 0, Fault::RollCount),
        ("x99999999999 1d6", 0, Fault::RollCount),
        ("x60 1d6; x41 1d6", 9, Fault::RollCount),
        ("x2 501d6", 0, Fault::DiceCount),
        ("600d6; 401d6", 7, Fault::DiceCount),
        ("x21 1d1000!>1", 0, Fault::TooManyThrows),
        ("x2 1d2*1000000*1000 big", 14, Fault::TotalTooLarge),
        ("1d6; 1d1! again", 8, Fault::NeverEnds),
        ("4d6kh3 adv", 7, Fault::Edge),
        ("2d6+1>=2d6", 7, Fault::DiceInTarget),
        ("(2d6+1>=7)", 6, Fault::ComparesTotal),
        ("gr3", 0, Fault::Table),
        ("Dru[0,3,6]+10 damage", 0, Fault::Table),
        ("// only a comment", 0, Fault::ExpectedValue),
    ] {
        assert_eq!(Command::parse(text, Usual), Err(NotationError { place, fault }), "{text}");
    }
    assert!(Command::parse("x100 10d6", Usual).is_ok());
}

#[test]
fn a_roll_is_put_into_words() {
    for (text, words) in [
        ("10d6>=5", "How many of 10 dice show 5 or more."),
        ("d66", "One 66-sided die."),
        ("6x4d6dl1", "6 times the sum of 4 six-sided dice without the lowest."),
        ("6 3d7", "6 separate rolls of the sum of 3 dice with 7 sides."),
        ("3d6<=12", "The sum of 3 six-sided dice. The total needs 12 or less."),
        ("Hit d20-1 adv", "“Hit”: The highest of 2 twenty-sided dice, minus 1."),
        ("(d4+1)/2U", "(one 4-sided die, plus 1) divided by 2 and rounded up."),
        ("d6; dF", "One 6-sided die. Then: One Fudge die."),
        (
            "d6min2!pro<2",
            "One 6-sided die (each counts as at least 2; a die that shows 6 brings one more die, \
             less 1; a die that shows 1 or less is rerolled once).",
        ),
        (
            "k20h+2+3$+1r5",
            "Power 20 on the table (no criticals; plus 1 on the first throw; plus 5 Power after \
             each critical), plus 3, halved and rounded up, then plus 2.",
        ),
    ] {
        assert_eq!(command(text, Usual).words(), words);
    }
    assert_eq!(
        command("2d>7", BcDice).words(),
        "The sum of 2 six-sided dice. The total needs 8 or more (double 1 fails, double 6 succeeds)."
    );
}

#[test]
fn a_second_usual_reading_is_offered() {
    for (text, dialect, other) in [
        ("Hit 10d6>=5 // a", Usual, Some("Hit (10d6)>=5 // a")),
        ("10d6>=5", BcDice, Some("10b6>=5")),
        ("3d6!>=12", Usual, Some("(3d6!)>=12")),
        ("10d10!>=8", Usual, Some("10d10>=8!")),
        ("d66", Usual, Some("d66n")),
        ("d66", BcDice, Some("1d66")),
        ("6x4d6dl1", Usual, Some("x6 4d6dl1")),
        ("4d6dl1 ×6", Usual, Some("x6 4d6dl1")),
        ("3 d20", Usual, Some("x3 d20")),
        ("2d6>=7", Usual, None),
        ("2d6*3", Usual, None),
        ("2d6max3", Usual, None),
    ] {
        let offered = command(text, dialect).other_reading.map(|other| other.text);
        assert_eq!(offered.as_deref(), other, "{text}");
        assert!(offered.is_none_or(|offered| Command::parse(&offered, dialect).is_ok()));
    }
}

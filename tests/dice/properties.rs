//! Seeded property tests.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use spellwright::dice::{
    Command, Dialect, Dice, Expression, Extremes, FUDGE, FaceError, MyDice, RandomDice,
};
use spellwright::dice::{Edge, tapped};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

const POOL: &str =
    "[1-3]d[2346F](>1|<3|=2)?(!|!>3|!=1)?(r|ro|ro>1|r=2)?(kh[12]|kl[13]|dh1|dl1|dh1dl1|kh2dh1)?";

const ADJUSTED: &str =
    "[1-3]d[346](>1|<3|=5)?(!|!!|!p|!!p|!!=1|!p=1)?(min[237])?(max[135])?(r<2|ro>2)?(kh[12]|dl1)?";
const COMMAND: &str = "(o?h)?k[1-9]0[+-][0-9](@[5-9])?(\\$(9|12|[+-][13]|~\\+2))?(#-?[12])?(r-?[1-9]0)?\
                       (gf|[st]f[136])?|2d6@(7|10|13)|d66[nad]|\\(2d6-7\\)/[23][urf]";

fn expressions() -> impl Strategy<Value = String> {
    let term = || prop_oneof![4 => POOL, 1 => "-?[1-9]", 1 => "\\(h?k[1-9]0[+-][0-9](@[5-9])?\\)"];
    let pair =
        (term(), "[-+*/]", term()).prop_map(|(left, sign, right)| format!("{left}{sign}{right}"));
    prop_oneof![POOL, ADJUSTED, COMMAND, pair]
        .prop_filter("refused", |text| Expression::parse(text).is_ok())
}

/// Rolls every run of faces that is likelier than `floor`, and returns the weight found for each
/// total.
fn every_roll(expression: &Expression, floor: f64) -> BTreeMap<i32, f64> {
    let mut totals = BTreeMap::new();
    let mut waiting = vec![(Vec::new(), 1.0)];
    while let Some((faces, weight)) = waiting.pop() {
        match expression.roll(&mut MyDice::new(&faces)) {
            Ok(roll) => *totals.entry(roll.total).or_default() += weight,
            Err(FaceError::TooFew { sides, .. }) if weight > floor => {
                let next = if sides == FUDGE { -1..=1 } else { 1..=sides as i32 };
                let weight = weight / next.clone().count() as f64;
                waiting.extend(next.map(|face| ([&faces[..], &[face]].concat(), weight)));
            }
            Err(_) => {}
        }
    }
    totals
}

#[test]
fn every_face_comes_up_as_often_as_any_other() {
    const EACH: u32 = 500;
    let mut dice = RandomDice::seeded(1);
    for sides in [1, 2, 3, 4, 6, 8, 10, 12, 20, 100, 1000] {
        let mut counts = vec![0; sides as usize];
        for face in dice.faces(EACH * sides, sides).unwrap() {
            counts[face as usize - 1] += 1;
        }
        let expected = f64::from(EACH);
        let chi_squared: f64 =
            counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum();
        // By the Laurent-Massart bound, a fair die passes this less than once in 20,000 tries.
        let freedom = f64::from(sides - 1);
        let limit = freedom + 2.0 * (10.0 * freedom).sqrt() + 20.0;
        assert!(chi_squared < limit && !counts.contains(&0), "d{sides}: {chi_squared}");
    }
}

#[test]
fn a_die_that_does_not_divide_the_random_words_is_still_fair() {
    // Three faces share every four words, so a remainder would favour the lowest third of the
    // faces, and scaling would favour every third one.
    const SIDES: u32 = 3 << 30;
    let faces = RandomDice::seeded(1).faces(9000, SIDES).unwrap();
    let lowest = faces.iter().filter(|&&face| face <= SIDES / 3).count();
    let every_third = faces.iter().filter(|&&face| face % 3 == 1).count();
    assert!(lowest.abs_diff(3000) < 200 && every_third.abs_diff(3000) < 200);
}

proptest! {
    #![proptest_config(seeded(220))]

    #[test]
    fn rolling_every_run_of_faces_gives_the_distribution(text in expressions()) {
        let odds = crate::odds(&text);
        let totals = every_roll(&crate::parsed(&text), 5e-4);
        let unexplored = 1.0 - totals.values().sum::<f64>();
        prop_assert!((odds.weight_between(i32::MIN, i32::MAX) - 1.0).abs() < 1e-12);
        for (&total, &weight) in &totals {
            let missing = odds.weight_of(total) - weight;
            let accounted_for = missing > -1e-12 && missing < unexplored + 1e-12;
            prop_assert!(accounted_for, "{} at {}", missing, total);
        }
    }

    #[test]
    fn random_rolls_follow_the_distribution(text in expressions(), seed: u64) {
        const ROLLS: u32 = 2000;
        let expression = crate::parsed(&text);
        let odds = crate::odds(&text);
        let mut dice = RandomDice::seeded(seed);
        let mut totals: Vec<_> =
            (0..ROLLS).map(|_| expression.roll(&mut dice).unwrap().total).collect();
        totals.sort_unstable();
        let (least, most) = (odds.least().unwrap_or(i32::MIN), odds.most().unwrap_or(i32::MAX));
        let mut expected = 0.0;
        for &(value, weight) in odds.outcomes() {
            expected += weight;
            let found = totals.partition_point(|&total| total <= value) as f64 / f64::from(ROLLS);
            // By the Dvoretzky-Kiefer-Wolfowitz bound, fair dice stray this far about once in a
            // million tries.
            let strayed = (found - expected).abs();
            prop_assert!(strayed < 0.06, "{} against {} at {}", found, expected, value);
            prop_assert!((least..=most).contains(&value));
        }
    }
}

fn assert_sound(command: &Command, dialect: Dialect) {
    assert!(command.words().ends_with('.'));
    let mut first_throws = 0;
    for request in &command.requests {
        let answer = request.roll(&mut RandomDice::seeded(1)).unwrap();
        let (total, Extremes { least, most }) = (answer.roll.total, request.expression.range());
        assert!((least.unwrap_or(total)..=most.unwrap_or(total)).contains(&total));
        let shares: i32 = answer.subtotals.iter().map(|subtotal| subtotal.amount).sum();
        assert!(answer.subtotals.is_empty() || shares == total);
        let standing = answer.roll.faces.iter().filter(|face| !face.exploded && !face.rerolled);
        first_throws += request.times * standing.count() as u32;
    }
    assert!(command.requests.iter().map(|request| request.times).sum::<u32>() <= 100);
    assert!(first_throws <= 1000);
    if let Some(other) = &command.other_reading {
        assert_ne!(Command::parse(&other.text, dialect).as_ref(), Ok(command));
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_text_is_refused_at_a_place_or_rolls_within_its_range(text in prop_oneof![
        ".{0,40}",
        "([0-9]{1,3}|[-+*/()dDkhlro!<>=%F@ \\[\\]]|d6|k20|1000000|≥|−|６){0,14}",
        "(\\(?-?([1-9]0{0,6}|[1-9]d[1-9]0?(!|r<9|kh2|>2)?|\\(k9-1000000@3\\))\\)?[-+*/]){1,5}1",
    ]) {
        match Expression::parse(&text) {
            Ok(expression) => {
                let total = expression.roll(&mut RandomDice::seeded(1)).unwrap().total;
                let Extremes { least, most } = expression.range();
                prop_assert!(least.is_none_or(|least| least <= total));
                prop_assert!(most.is_none_or(|most| total <= most));
                if text.len() < 24 && let Some(odds) = expression.distribution() {
                    prop_assert!((odds.weight_between(i32::MIN, i32::MAX) - 1.0).abs() < 1e-9);
                }
            }
            Err(error) => prop_assert!(error.place <= text.chars().count()),
        }
    }

    #[test]
    fn no_line_panics_or_passes_the_limits(text in prop_oneof![
        ".{0,40}",
        "([0-9]{1,3}|[-+*/()dbkhrpx!<>=@$#~?;: \\[\\]S]|d6|d66|k20|min|max|oh|gf|sf|//|火|ー|é){0,14}",
        "((/r |x[0-9]{1,3} |[1-9] |Hit: )?([1-9]0{0,2}d[1-9]0?(!!|!p|min3|@9)?|k20(#1|r5|//)?)\
         ([-+*/][1-9]u?|\\[火\\]| adv|>=[1-9?]| fire| // a){0,4}[;+ ]){1,3}1?",
    ]) {
        for dialect in [Dialect::Usual, Dialect::BcDice] {
            match Command::parse(&text, dialect) {
                Ok(command) => assert_sound(&command, dialect),
                Err(error) => prop_assert!(error.place <= text.chars().count()),
            }
        }
        let usual = spellwright::dice::Dialect::Usual;
        let tapped = tapped::with_edge(&tapped::with_die(&text, usual, "d6"), usual, Edge::Advantage);
        tapped::without_last(&tapped, usual);
    }
}

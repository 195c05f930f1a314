//! Seeded property tests.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use spellwright::dice::{Expression, FUDGE, FaceError, MyDice, RandomDice};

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

fn expressions() -> impl Strategy<Value = String> {
    let term = || prop_oneof![4 => POOL, 1 => "-?[1-9]", 1 => "\\(h?k[1-9]0[+-][0-9](@[5-9])?\\)"];
    let pair =
        (term(), "[-+*/]", term()).prop_map(|(left, sign, right)| format!("{left}{sign}{right}"));
    prop_oneof![POOL, pair].prop_filter("refused", |text| Expression::parse(text).is_ok())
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

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn rolling_every_run_of_faces_gives_the_distribution(text in expressions()) {
        let odds = crate::odds(&text);
        let totals = every_roll(&crate::parsed(&text), 5e-4);
        let unexplored = 1.0 - totals.values().sum::<f64>();
        prop_assert!((odds.weight_between(i32::MIN, i32::MAX) - 1.0).abs() < 1e-12);
        for (&total, &weight) in &totals {
            let missing = odds.weight_of(total) - weight;
            prop_assert!(missing > -1e-12 && missing < unexplored + 1e-12, "{} at {}", missing, total);
        }
    }

    #[test]
    fn random_rolls_follow_the_distribution(text in expressions(), seed: u64) {
        const ROLLS: u32 = 2000;
        let (expression, odds) = (crate::parsed(&text), crate::odds(&text));
        let mut dice = RandomDice::seeded(seed);
        let mut totals: Vec<_> = (0..ROLLS).map(|_| expression.roll(&mut dice).unwrap().total).collect();
        totals.sort_unstable();
        let (least, most) = (odds.least().unwrap_or(i32::MIN), odds.most().unwrap_or(i32::MAX));
        let mut expected = 0.0;
        for &(value, weight) in odds.outcomes() {
            expected += weight;
            let found = totals.partition_point(|&total| total <= value) as f64 / f64::from(ROLLS);
            // By the Dvoretzky-Kiefer-Wolfowitz bound, fair dice stray this far about once in a
            // million tries.
            prop_assert!((found - expected).abs() < 0.06, "{} against {} at {}", found, expected, value);
            prop_assert!((least..=most).contains(&value));
        }
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn no_text_panics(text in prop_oneof![
        ".{0,40}",
        "([0-9]{1,3}|[-+*/()dDkhlro!<>=%F@ \\[\\]]|d6|k20|1000000|≥|−|６){0,14}",
        "(\\(?-?([1-9]0{0,6}|[1-9]d[1-9]0?(!|r<9|kh2|>2)?|\\(k9-1000000@3\\))\\)?[-+*/]){1,5}1",
    ]) {
        match Expression::parse(&text) {
            Ok(expression) => {
                let total = expression.roll(&mut RandomDice::seeded(1)).unwrap().total;
                let (least, most) = expression.range();
                prop_assert!(least.is_none_or(|least| least <= total) && most.is_none_or(|most| total <= most));
                if text.len() < 24 && let Some(odds) = expression.distribution() {
                    prop_assert!((odds.weight_between(i32::MIN, i32::MAX) - 1.0).abs() < 1e-9);
                }
            }
            Err(error) => prop_assert!(error.place <= text.chars().count()),
        }
    }
}

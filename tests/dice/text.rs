//! Figures as they are shown, and names as they are typed.

use spellwright::dice::typed::{folded, same_name};
use spellwright::dice::{Average, Chance};

#[test]
fn a_chance_rounds_a_half_up_but_never_to_none_or_to_certain() {
    for (probability, shown) in [
        (0.0, "0.0%"),
        (f64::MIN_POSITIVE, "<0.1%"),
        (0.000_49, "<0.1%"),
        (0.000_5, "0.1%"),
        (0.019_5, "2.0%"),
        (0.062_5, "6.3%"),
        (0.999_49, "99.9%"),
        (0.999_5, ">99.9%"),
        (1.0 - f64::EPSILON, ">99.9%"),
        (1.0, "100.0%"),
    ] {
        assert_eq!(Chance::new(probability).to_string(), shown);
    }
}

#[test]
fn an_average_rounds_a_half_away_from_zero_and_has_no_negative_zero() {
    for (mean, shown, to_one_decimal) in [
        (7.0, "7", "7.0"),
        (0.125, "0.13", "0.1"),
        (1.005, "1.01", "1.0"),
        (-2.25, "-2.25", "-2.3"),
        (-0.001, "0", "0.0"),
        (500_000_000.5, "500000000.5", "500000000.5"),
    ] {
        assert_eq!(Average(mean).to_string(), shown);
        assert_eq!(format!("{:.1}", Average(mean)), to_one_decimal);
    }
}

#[test]
fn names_match_whatever_their_case_in_any_alphabet() {
    assert_eq!(folded(" ÉCLAIR Ｆire "), "éclair fire");
    assert!(same_name("ОГОНЬ", "огонь"));
    assert!(!same_name("Éclair", "Eclair"));
}

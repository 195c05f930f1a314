//! Every row of every table, against the book's figures typed out afresh.

use spellwright::play::Choice;
use spellwright::systems::conquest::matrix::Matrix::{self, *};
use spellwright::systems::conquest::tables::{Die, Duration, Measure, Range, Technique};
use spellwright::systems::conquest::{Damage, Flaw, rulings};

use crate::{Table, spell};

/// Perceiving Imagery costs 2, before area, range and duration.
fn glance(area: (Measure, i32), range: Range, duration: Duration) -> Table {
    spell(Technique::Perception, &[(Imagery, 1)], area, range, duration)
}

const SELF: (Measure, i32) = (Measure::Caster, 1);

fn named<C: Choice>(name: &str) -> C {
    C::ALL[C::NAMES.iter().position(|known| *known == name).unwrap()]
}

#[test]
fn each_matrix_is_multiplied_by_each_technique() {
    let matrixes = [
        (Air, 3),
        (Dimensional, 10),
        (Earth, 3),
        (Fire, 3),
        (Flesh, 4),
        (Force, 3),
        (Imagery, 2),
        (Mind, 5),
        (Plant, 4),
        (Spirit, 8),
        (Water, 3),
    ];
    let techniques = [
        ("Control", 2),
        ("Creation", 4),
        ("Destruction", 3),
        ("Imbue", 3),
        ("Perception", 1),
        ("Transformation", 2),
    ];
    assert_eq!((matrixes.len(), techniques.len()), (Matrix::ALL.len(), Technique::ALL.len()));
    for (matrix, value) in matrixes {
        for (technique, multiplier) in techniques {
            let table =
                spell(named(technique), &[(matrix, 1)], SELF, Range::Touch, Duration::Instant);
            assert_eq!(table.quote().cost, value * multiplier + 1, "{technique} {matrix:?}");
        }
    }
}

#[test]
fn each_range_has_its_price() {
    let rows = "Touch=0,1 yard=1,5 yards=2,10 yards=4,25 yards=6,50 yards=8,75 yards=10,\
                100 yards=12,150 yards=14,200 yards=16,250 yards=18,300 yards=20,500 yards=30,\
                Line of sight=40,5 miles=50,10 miles=60,25 miles=70,100 miles=80,\
                1000 miles=90,World=100";
    assert_eq!(rows.split(',').count(), Range::ALL.len());
    for (name, price) in rows.split(',').filter_map(|row| row.split_once('=')) {
        assert_eq!(
            glance(SELF, named(name), Duration::Instant).quote().cost,
            3 + price.parse::<i32>().unwrap(),
            "{name}"
        );
    }
}

#[test]
fn each_duration_has_its_price_and_length() {
    const DAY: i64 = 86_400;
    // The face is the highest that the row's die has. The clock starts at 08:00, and the sun sets
    // at 18:00.
    let rows: [(&str, i32, &[i32], Option<i64>); 16] = [
        ("1 round", 1, &[], Some(6)),
        ("1d4+1 rounds", 3, &[4], Some(30)),
        ("1d6+4 rounds", 5, &[6], Some(60)),
        ("1 minute", 7, &[], Some(60)),
        ("1d4+1 minutes", 9, &[4], Some(300)),
        ("1d6+4 minutes", 12, &[6], Some(600)),
        ("1 deka", 15, &[], Some(600)),
        ("1d5+1 deka", 20, &[5], Some(3600)),
        ("1 hour", 25, &[], Some(3600)),
        ("Sunrise or sunset", 30, &[], Some(36_000)),
        ("1 day", 40, &[], Some(DAY)),
        ("1 week", 50, &[], Some(7 * DAY)),
        ("1 month", 75, &[], Some(30 * DAY)),
        ("1 year", 100, &[], Some(365 * DAY)),
        ("1 decade", 250, &[], Some(3650 * DAY)),
        ("Permanent", 2500, &[], None),
    ];
    assert_eq!(rows.len() + 1, Duration::ALL.len());
    for (name, price, die, seconds) in rows {
        let mut table = glance(SELF, Range::Touch, named(name));
        assert_eq!(table.quote().cost, 3 + price, "{name}");
        table.costing(0);
        let entry = table.cast(&[&[90], die].concat());
        assert_eq!(
            entry.rolls.get(1).map(|roll| roll.sides as i32),
            die.first().copied(),
            "{name}"
        );
        let caster = &table.player.caster;
        assert_eq!(
            caster.effects[0].lasting.ends.map(|ends| caster.clock.seconds_until(ends)),
            seconds,
            "{name}"
        );
    }
}

#[test]
fn each_area_row_has_its_price_and_a_size_between_rows_takes_the_higher() {
    let prices = [1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 30, 40, 50, 60, 70, 80, 90, 100];
    let creatures: Vec<i32> = (0..=10).chain((15..=50).step_by(5)).collect();
    let pounds: Vec<i32> = [10, 50]
        .into_iter()
        .chain((100..=900).step_by(100))
        .chain((1000..=8000).step_by(1000))
        .collect();
    let feet: Vec<i32> =
        [1].into_iter().chain((5..=50).step_by(5)).chain((75..=250).step_by(25)).collect();
    for (measure, sizes) in
        [(Measure::Creatures, creatures), (Measure::Weight, pounds), (Measure::Diameter, feet)]
    {
        assert_eq!(sizes.len(), prices.len());
        let quote = |size| glance((measure, size), Range::Touch, Duration::Instant).quote();
        let mut below = 0;
        for (&size, price) in sizes.iter().zip(prices).filter(|(size, _)| **size > 0) {
            assert_eq!(
                (quote(below + 1).cost, quote(size).cost),
                (2 + price, 2 + price),
                "{measure:?} {size}"
            );
            below = size;
        }
        assert!(
            !quote(below).problems.has(Flaw::Area) && quote(below + 1).problems.has(Flaw::Area)
        );
    }
}

#[test]
fn each_grade_of_each_matrix_stretches_the_area() {
    for &matrix in Matrix::ALL {
        let cost = |grade, area| {
            spell(Technique::Perception, &[(matrix, grade)], area, Range::Touch, Duration::Instant)
                .quote()
                .cost
        };
        // 10 ft is bought as 10, 20, 30 and 40 ft.
        for (grade, price) in [(1, 4), (2, 8), (3, 12), (4, 16)] {
            let base = matrix.value() + if (matrix, grade) == (Imagery, 4) { 3 } else { 0 };
            assert_eq!(
                (cost(grade, (Measure::Diameter, 10)), cost(grade, SELF)),
                (base + price, base + grade)
            );
        }
    }
}

#[test]
fn each_die_has_its_price_and_each_extra_die_costs_one_more() {
    for (name, sides, price) in [
        ("d3", 3, 1),
        ("d4", 4, 2),
        ("d6", 6, 3),
        ("d8", 8, 4),
        ("d10", 10, 5),
        ("d12", 12, 6),
        ("d20", 20, 10),
    ] {
        let mut table = glance(SELF, Range::Touch, Duration::Instant);
        let die: Die = named(name);
        assert_eq!(die.sides(), sides);
        // An Imagery skill of 10 gives two dice.
        for (dice, cost) in [(1, price), (2, price), (3, 2 * price + 1)] {
            table.design().damage = Some(Damage { dice: dice.into(), die, ..Damage::default() });
            assert_eq!(table.quote().cost, 3 + cost, "{dice}{name}");
        }
    }
}

#[test]
fn each_cell_of_the_combination_chart() {
    let order = [Air, Earth, Fire, Water, Imagery, Force, Flesh, Mind, Plant, Spirit, Dimensional];
    let chart = [
        ".YYYYY....Y",
        "Y.YYYY....Y",
        "YY.YYY....Y",
        "YYY.YYY.Y.Y",
        "YYYY.YY.Y.Y",
        "YYYYY......",
        "....Y.....Y",
        "...........",
        "....Y.....Y",
        "..........Y",
        "YYYYY.Y.YY.",
    ];
    let says = |row: usize, column: usize| chart[row].as_bytes()[column] == b'Y';
    for (row, first) in order.into_iter().enumerate() {
        for (column, second) in order.into_iter().enumerate() {
            assert_eq!(
                first.with(second).is_some(),
                says(row, column) || says(column, row),
                "{first:?} {second:?}"
            );
            assert_eq!(
                first.disputed_with(second),
                says(row, column) != says(column, row),
                "{first:?} {second:?}"
            );
        }
    }
}

#[test]
fn every_pair_in_a_larger_set_must_combine() {
    let mut legal_by_size = [0; 12];
    for set in 1_u32..1 << 11 {
        let forms: Vec<_> = Matrix::ALL
            .iter()
            .filter(|matrix| set >> matrix.index() & 1 == 1)
            .map(|&matrix| (matrix, 1))
            .collect();
        let quote =
            spell(Technique::Perception, &forms, SELF, Range::Touch, Duration::Instant).quote();
        legal_by_size[forms.len()] += i32::from(!quote.problems.has(Flaw::Pair));
    }
    assert_eq!(legal_by_size, [0, 11, 27, 36, 27, 11, 2, 0, 0, 0, 0, 0]);
}

#[test]
fn the_elements_make_these_together() {
    let made = [
        (Air, Earth, "dust storm"),
        (Air, Fire, "lightning"),
        (Air, Water, "mist"),
        (Earth, Fire, "lava"),
        (Earth, Water, "mud"),
        (Fire, Water, "steam"),
    ];
    for (first, second, result) in made {
        assert_eq!((first.with(second), second.with(first)), (Some(result), Some(result)));
    }
}

#[test]
fn each_set_of_components_has_its_discount() {
    let rows = [
        ("C", 5),
        ("CC", 10),
        ("CCC", 15),
        ("R", 10),
        ("RR", 25),
        ("E", 25),
        ("CR", 15),
        ("CRR", 30),
        ("CE", 30),
        ("CCR", 20),
        ("CCE", 35),
        ("RRE", 50),
        ("CRE", 40),
        ("RE", 35),
    ];
    let mut table = glance(SELF, Range::World, Duration::Instant);
    for (set, discount) in rows {
        table.components(set);
        assert_eq!(
            (table.quote().cost, table.quote().problems.has(Flaw::Components)),
            (103 - discount, false),
            "{set}"
        );
    }
}

#[test]
fn the_house_tables_have_their_rows() {
    let table = Table::new();
    assert_eq!(
        [&rulings::FUMBLES, &rulings::RECOVERY, &rulings::SUN]
            .map(|ruling| table.rules.rows(ruling).len()),
        [10, 2, 2]
    );
}

//! Suggestions are legal, give the figures that they state, and are the best that brute force
//! finds.

use spellwright::dice::{Dice, RandomDice};
use spellwright::play::{Choice, Quote};
use spellwright::systems::leyline::advice::{Adviser, Change, Suggestion};
use spellwright::systems::leyline::roll::Critical;
use spellwright::systems::leyline::rulings::{DICE, DURATION};
use spellwright::systems::leyline::{Action, Duration, Effect, ManaLevel, Total, Unit};

use crate::{Table, against, heal, spell};

impl Table {
    fn advice(&self) -> Adviser<'_> {
        Adviser::new(
            &self.player.caster,
            &self.player.draft,
            self.player.casting.terms,
            &self.rules,
        )
    }

    fn suggestions(&self) -> Vec<Suggestion> {
        self.advice().suggestions(&self.quote())
    }

    fn changes(&self) -> Vec<Change> {
        self.suggestions().iter().map(|suggestion| suggestion.change).collect()
    }

    fn copy(&self) -> Self {
        Self { player: self.player.clone(), rules: self.rules.clone() }
    }

    /// The quote once the change has been made, as a tap makes it.
    fn after(&self, change: Change) -> Quote {
        let mut table = self.copy();
        change.apply(&mut table.player.draft.design, &mut table.player.casting.terms);
        if let Some(action) = change.action() {
            table.play(&action, &[]);
        }
        table.quote()
    }
}

fn any_table(seed: u64) -> Table {
    let mut dice = RandomDice::seeded(seed);
    let mut under = |most: u32| dice.face(most).unwrap() as i32 - 1;
    let mut table = match under(4) {
        0 => against(under(20)),
        1 => spell(&[heal(1 + under(4), 1 + under(3))]),
        _ => spell(&[Effect::starters()[under(12) as usize]])
            .lasting(1 + under(20), Unit::ALL[under(6) as usize]),
    };
    table.attributes(under(12), [9, 9, 9, 7 + under(4)]);
    table.runes(under(9), 8);
    table.caster().exhaustion.set(under(7));
    table.caster().mana_level = ManaLevel::ALL[under(5) as usize];
    table.design().learned = under(6) == 0;
    table.design().extra_exhaustion.set(under(2));
    table.player.casting.terms.one_round = under(2) == 0;
    let dice = ["A formula", "A formula", "A formula", "A Step ladder", "We type totals"];
    table.choose(&DICE, dice[under(5) as usize]);
    table
}

#[test]
fn each_suggestion_is_legal_and_gives_exactly_its_figures() {
    let mut seen = 0;
    for seed in 0..400 {
        let table = any_table(seed);
        let suggestions = table.suggestions();
        assert!(suggestions.len() <= 3 && suggestions.iter().all(|suggestion| !suggestion.current));
        assert!(
            suggestions
                .is_sorted_by_key(|suggestion| matches!(suggestion.change, Change::Rest { .. }))
        );
        for suggestion in suggestions.iter().chain(&table.advice().trade_offs()) {
            let (after, &Suggestion { difficulty, chance, danger, .. }) =
                (table.after(suggestion.change), suggestion);
            assert_eq!(
                (after.cost, after.chance, after.danger),
                (difficulty, chance, danger),
                "seed {seed}"
            );
            assert_eq!(
                suggestion.current,
                after == table.quote() && !matches!(suggestion.change, Change::Rest { .. })
            );
            assert!(after.problems.blocker().is_none(), "seed {seed}");
            seen += 1;
        }
    }
    assert!(seen > 1000);
}

#[test]
fn the_other_pace_is_offered_with_its_odds() {
    let mut table = against(8);
    assert_eq!(table.suggestions()[0].result(), "Difficulty 8, 37.5%");
    table.player.casting.terms.one_round = true;
    let back = &table.suggestions()[0];
    assert_eq!(
        (back.change.label().as_str(), back.result().as_str()),
        ("Take two rounds", "Difficulty 8, 50.0%")
    );
}

#[test]
fn a_spell_that_cannot_work_is_not_hurried() {
    // Step 7 on the house dice reaches 15 at most.
    assert_eq!(against(15).changes(), [Change::Pace { one_round: true }]);
    assert_eq!(against(16).changes(), []);
}

#[test]
fn no_rest_beats_the_one_suggested_and_no_shorter_one_matches_it() {
    for seed in 0..300 {
        let table = any_table(seed);
        if !table.flaws().is_empty() {
            continue;
        }
        let odds = |hours| {
            let quote =
                if hours == 0 { table.quote() } else { table.after(Change::Rest { hours }) };
            (quote.chance, quote.danger)
        };
        let fewest = (0..=8).find(|&hours| odds(hours) == odds(8)).filter(|&hours| hours > 0);
        let suggested =
            table.changes().into_iter().find(|change| matches!(change, Change::Rest { .. }));
        assert_eq!(suggested, fewest.map(|hours| Change::Rest { hours }), "seed {seed}");
    }
}

/// The best chance of curing `severity` with no failure, by a first cast of `levels`, trying every
/// throw.
fn cure(table: &Table, severity: i32, levels: i32) -> f64 {
    let mut table = table.copy();
    table.design().parts[0] = heal(severity, levels).into();
    let (step, difficulty, left) =
        (table.figure(Total::Step), table.difficulty(), severity - levels);
    let mut chance = 0.0;
    for critical in [Some(Critical::Success), None] {
        let rest =
            (1..=left).map(|levels| cure(&table, left, levels)).reduce(f64::max).unwrap_or(1.0);
        chance += rest
            * crate::house_chance(step, &|roll| {
                roll.meets(difficulty) && roll.critical == critical
            })
            .get();
        let tiring = 1 + table.design().extra_exhaustion.get();
        table.caster().exhaustion.shift(tiring);
    }
    chance
}

#[test]
fn no_way_to_split_a_healing_beats_the_one_suggested() {
    let mut firsts = Vec::new();
    for (severity, rune, extra) in
        (2..=4).flat_map(|severity| (0..12).map(move |case| (severity, case * 2, case % 2)))
    {
        let mut table = spell(&[heal(severity, 1)]);
        table.runes(rune, rune);
        table.design().extra_exhaustion.set(extra);
        let first = if let Change::Heal { levels } = table.changes()[0] { levels } else { 1 };
        let best = (1..=severity).map(|levels| cure(&table, severity, levels)).fold(0.0, f64::max);
        assert!(
            cure(&table, severity, first) >= best - 1e-12,
            "severity {severity} with runes at {rune}"
        );
        firsts.push(first);
    }
    assert!(
        firsts.contains(&1) && firsts.contains(&2),
        "the weak heal stepwise and the strong at once"
    );
}

#[test]
fn a_long_spell_is_offered_at_the_cheapest_duration_to_be_maintained() {
    let mut table = Table::new().lasting(1, Unit::Hours);
    assert_eq!(table.suggestions()[0].change.label(), "Cast for 3 rounds, then Maintain");
    table.rows(&DURATION, &["1|Days|9", "5|Minutes|1", "2|Rounds|1", "1|Minutes|2"]);
    let cheapest = (1..600)
        .map(|rounds| table.after(Change::Shorten(Duration::new(rounds, Unit::Rounds))).cost)
        .min();
    assert_eq!(table.changes()[0], Change::Shorten(Duration::new(5, Unit::Minutes)));
    assert_eq!(Some(table.suggestions()[0].difficulty), cheapest);
}

#[test]
fn maintaining_is_not_suggested_to_one_who_cannot() {
    let mut table = Table::new().lasting(1, Unit::Hours);
    table.caster().sheet.magic.set(1);
    table.cast(&[6, 6, 6]);
    table.play(&Action::Wait { seconds: 3600 }, &[]);
    table.play(&Action::Maintain { serial: 1 }, &[]);
    assert_eq!(table.changes(), [Change::Pace { one_round: true }]);
}

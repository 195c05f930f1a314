use spellwright::play::{Operation, Source};
use spellwright::systems::conquest::components::Law;
use spellwright::systems::conquest::matrix::Matrix::{self, *};
use spellwright::systems::conquest::rulings::{
    DAMAGE, GRADES, MANA_USED, MATRIX_SKILLS, ROUNDING, TECHNIQUES,
};
use spellwright::systems::conquest::tables::{
    Duration, Lingering, Measure, Outcome, Range, Technique,
};
use spellwright::systems::conquest::{Flaw, Form, Sheet, Total};

use crate::{Table, spell};

impl Table {
    /// Cost, difficulty and Fatigue.
    fn figures(&self) -> (i32, i32, i32) {
        let quote = self.quote();
        let lines = quote.ledgers.iter().flat_map(spellwright::play::Ledger::lines);
        let Some(Operation::Add(difficulty)) = lines
            .filter(|line| line.label.starts_with("Difficulty"))
            .map(|line| line.operation)
            .next()
        else {
            panic!("no difficulty in {quote:#?}");
        };
        (quote.cost, -difficulty, self.figure(Total::Fatigue))
    }
}

fn on_self(forms: &[(Matrix, i32)]) -> Table {
    spell(Technique::Perception, forms, (Measure::Caster, 1), Range::Touch, Duration::Instant)
}

#[test]
fn a_fire_bolt_costs_25() {
    let mut table = Table::new();
    assert_eq!(table.figures(), (25, 6, 5));
    let quote = table.quote();
    let lines: Vec<_> =
        quote.ledgers[0].lines().iter().map(|line| (line.operation, line.origin.source)).collect();
    let (add, book, inferred) = (Operation::Add, Source::Book, Source::Inferred);
    assert_eq!(
        lines,
        [
            (add(3), book),
            (Operation::Times(4), book),
            (add(4), inferred),
            (add(6), book),
            (add(3), inferred)
        ]
    );
    assert!(quote.problems.is_empty());

    table.choose(&DAMAGE, "A die per 5 skill is the limit");
    assert_eq!(table.quote().cost, 33);
    assert_eq!(table.quote().ledgers[0].lines().last().unwrap().origin.source, Source::Gm);
    table.choose(&DAMAGE, "Each die per 5 skill has its price");
    assert_eq!(table.quote().cost, 31);
}

#[test]
fn dice_beyond_the_casters_skill_and_added_points_cost_more() {
    let mut table = Table::new();
    table.damage().dice.set(4);
    table.damage().points.set(2);
    assert_eq!(table.figures(), (31, 7, 6));
    table.choose(&DAMAGE, "A die per 5 skill is the limit");
    assert_eq!(table.flaws(), [Flaw::Dice]);
}

#[test]
fn components_come_off_last_and_stop_at_5() {
    let mut table = Table::new();
    table.components("CR");
    assert_eq!(table.figures(), (10, 2, 2));
    assert!(!table.quote().problems.has(Flaw::Wasted));
    table.components("RE");
    assert_eq!(table.quote().cost, 5);
    assert_eq!(
        table.quote().problems[0].reason,
        "The components are worth 35 Mana, and 15 of that is wasted."
    );
    table.components("RRE");
    assert_eq!((table.quote().cost, table.flaws()), (5, vec![]));
}

#[test]
fn a_spell_takes_at_most_three_components_two_rare_and_one_exotic() {
    let mut table = Table::new();
    for set in ["RRR", "EE", "CCCC"] {
        table.components(set);
        assert_eq!(table.flaws(), [Flaw::Components], "{set}");
    }
}

#[test]
fn a_component_never_raises_a_cost() {
    let mut table = on_self(&[(Imagery, 1)]);
    table.components("C");
    assert_eq!(table.figures(), (3, 0, 0));
    assert!(table.quote().problems.has(Flaw::Wasted));
}

#[test]
fn stone_is_bought_at_three_times_its_size() {
    let mut table = spell(
        Technique::Creation,
        &[(Earth, 3)],
        (Measure::Diameter, 30),
        Range::Yards10,
        Duration::Hour,
    );
    assert_eq!(table.quote().cost, 81);
    table.choose(&GRADES, "The grade multiplies the price");
    assert_eq!(table.quote().cost, 77);
    table.choose(&GRADES, "The grade divides the price");
    assert_eq!(table.quote().cost, 12 + 4 + 4 + 25);
}

#[test]
fn matrixes_combine_only_if_the_chart_allows_every_pair() {
    assert!(on_self(&[(Air, 1), (Fire, 1)]).quote().problems.is_empty());
    assert_eq!(on_self(&[(Mind, 1), (Imagery, 1)]).flaws(), [Flaw::Pair]);
    for forms in [[(Flesh, 1), (Water, 1)], [(Water, 1), (Flesh, 1)]] {
        let table = on_self(&forms);
        assert!(table.flaws().is_empty() && table.quote().problems.has(Flaw::Disputed));
    }
    let problems = on_self(&[(Fire, 1), (Force, 1), (Dimensional, 1)]).quote().problems;
    assert_eq!(
        problems.iter().map(|problem| &*problem.reason).collect::<Vec<_>>(),
        ["Force and Dimensional do not combine."]
    );
    assert_eq!(on_self(&[(Fire, 1), (Fire, 1)]).flaws(), [Flaw::Pair]);
    assert_eq!(on_self(&[]).flaws(), [Flaw::NoMatrix]);
}

#[test]
fn several_matrixes_take_the_worst_grade_and_the_lowest_skill() {
    let mut table = Table::new();
    table.design().forms.add(Form::new(Air, 3)).unwrap();
    // (3 + 3) × 4, three creatures, 25 yards, 2d6 at an Air skill of 10, and an extra die.
    assert_eq!(table.quote().cost, 24 + 6 + 6 + 3 + 4);
    for (reading, skills) in
        [("Add them all", 25), ("Use their average", 12), ("Use the lowest", 10)]
    {
        table.choose(&MATRIX_SKILLS, reading);
        assert_eq!(table.figure(Total::CastingBonus), 50 + skills - 10);
    }
}

#[test]
fn under_skill_5_every_die_is_extra() {
    let mut table = Table::new();
    table.player.caster.sheet.matrixes[Fire].set(4);
    assert_eq!(table.quote().cost, 22 + 3 * 4);
}

#[test]
fn an_image_with_touch_buys_and_rolls_force() {
    let table = on_self(&[(Imagery, 4)]);
    assert_eq!(
        (table.quote().cost, table.figure(Total::CastingBonus)),
        (2 + 3 + 4, 35 + 10 + 10 - 2)
    );
    assert_eq!(on_self(&[(Imagery, 4), (Force, 1)]).quote().cost, 9);
    assert_eq!(on_self(&[(Imagery, 4), (Dimensional, 1)]).flaws(), [Flaw::Pair]);
}

#[test]
fn damage_that_lasts_must_be_escapable_or_fade() {
    let mut table = Table::new();
    table.design().duration = Duration::Minute;
    table.damage().lingering = None;
    assert_eq!(table.flaws(), [Flaw::Lingering]);
    table.damage().lingering = Some(Lingering::Fading);
    assert!(table.flaws().is_empty());
    (table.damage().lingering, table.damage().outcome) = (None, Outcome::Healing);
    assert!(table.flaws().is_empty());
}

#[test]
fn a_component_counts_only_under_a_law_and_opposition_only_for_harm() {
    let mut table = spell(
        Technique::Creation,
        &[(Fire, 1)],
        (Measure::Creatures, 1),
        Range::Yards25,
        Duration::Instant,
    );
    table.components("R");
    for (law, harmful, cost) in [
        (Law::Contagion, false, 10),
        (Law::Unlinked, true, 20),
        (Law::Opposition, false, 20),
        (Law::Opposition, true, 10),
    ] {
        (table.design().components[0].law, table.design().harmful) = (law, harmful);
        assert_eq!(
            (table.quote().cost, table.quote().problems.has(Flaw::Law)),
            (cost, cost == 20),
            "{law:?}"
        );
    }
}

#[test]
fn several_techniques_need_the_house_rule() {
    let mut table = Table::new();
    table.design().more_techniques.add(Technique::Control).unwrap();
    assert_eq!(table.flaws(), [Flaw::Techniques]);
    table.choose(&TECHNIQUES, "Allowed");
    assert_eq!(
        (table.quote().cost, table.figure(Total::CastingBonus), table.flaws()),
        (18 + 13, 35 + 15 - 7, vec![])
    );
}

#[test]
fn difficulty_and_fatigue_follow_the_rulings() {
    let mut table = Table::new();
    table.components("CR");
    for (rounding, difficulty) in [("Down", 2), ("Up", 3), ("To the nearest", 3)] {
        table.choose(&ROUNDING, rounding);
        assert_eq!(table.figures(), (10, difficulty, 2));
    }
    table.choose(&ROUNDING, "Down");
    table.choose(&MANA_USED, "Before components");
    assert_eq!(table.figures(), (10, 6, 5));
}

#[test]
fn all_problems_come_at_once_and_the_gm_can_overrule_each() {
    let mut table = spell(
        Technique::Creation,
        &[(Mind, 4), (Fire, 1)],
        (Measure::Diameter, 250),
        Range::World,
        Duration::Instant,
    );
    table.components("EEEE");
    table.player.caster.sheet.mage_gift = false;
    assert_eq!(table.flaws(), [Flaw::Pair, Flaw::Components, Flaw::Area, Flaw::Gift, Flaw::Mana]);
    // Even overruled, components save no more than 50.
    assert_eq!(table.quote().cost, 32 + 100 + 100 - 50);
    for problem in table.flaws() {
        table.player.draft.gm.overrule(problem, true);
    }
    table.cast(&[50]);
    assert_eq!(table.pools(), (0, 0));
}

#[test]
fn the_gm_prices_an_area_beyond_the_table() {
    let mut table = spell(
        Technique::Perception,
        &[(Air, 1)],
        (Measure::Diameter, 300),
        Range::Touch,
        Duration::Instant,
    );
    table.costing(55);
    assert_eq!((table.figures(), table.flaws()), ((55, 13, 11), vec![]));
    assert_eq!(table.shared().cost, 55);
}

#[test]
fn the_sheet_derives_its_figures_rounding_down() {
    let mut sheet = Sheet {
        reasoning: 71.into(),
        willpower: 63.into(),
        wyrding: 89.into(),
        intuition: 52.into(),
        ..Sheet::default()
    };
    sheet.wyrding_modifier.set(-3);
    sheet.mana_gained.set(4);
    assert_eq!(
        [sheet.most_mana(), sheet.most_fatigue(), sheet.resistance()].map(|figure| figure.total()),
        [55 + 4, 31, 28 - 3]
    );
    sheet.typed_mana = Some(40.into());
    assert_eq!(sheet.most_mana().total(), 44);
}

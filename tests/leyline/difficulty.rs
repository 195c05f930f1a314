//! Every line of the Difficulty.

use spellwright::play::{Source, System};
use spellwright::systems::leyline::Effect::{
    self, Area, Create, Mass, NaturalDamage, Range, Summon, Targets, Transform,
};
use spellwright::systems::leyline::rulings::{
    CAP, DAMAGE, DICE, DURATION, EXTENTS, HEALING, INFUSION, MAINTAINING, MANA_LEVELS, MASS, RANGE,
    ROUND, SIZE,
};
use spellwright::systems::leyline::runes::Rune;
use spellwright::systems::leyline::{
    Complexity, Distance, Flaw, Harm, Leyline, ManaLevel, Modified, Unit,
};

use crate::{Table, heal, spell};

fn modifier(effect: Effect) -> i32 {
    spell(&[effect]).difficulty() - 4
}

fn modify(steps: i32) -> Effect {
    Effect::Modify { steps: steps.into(), what: Modified::Skill }
}

#[test]
fn the_mana_level_sets_the_start_and_a_dead_area_allows_nothing() {
    let mut table = Table::new();
    for (level, start) in [
        (ManaLevel::Low, 6),
        (ManaLevel::Normal, 4),
        (ManaLevel::High, 3),
        (ManaLevel::VeryHigh, 2),
    ] {
        table.caster().mana_level = level;
        assert_eq!(table.difficulty(), start);
    }
    table.rows(&MANA_LEVELS, &["Very High|0", "Low|9", "High|1", "Normal|5"]);
    assert_eq!(table.difficulty(), 0);
    table.caster().mana_level = ManaLevel::Dead;
    table.design().gm_difficulty = Some(3.into());
    assert_eq!(table.refused(&table.action()), "No magic works in a Dead area.");
    table.player.draft.gm.overrule(Flaw::Dead, true);
    assert_eq!(table.cast(&[3, 3, 3]).verdict, "Success");
}

#[test]
fn the_gms_difficulty_replaces_the_sum_but_not_exhaustion_or_imbalance() {
    let mut table = spell(&[Mass(500.into())]).lasting(1, Unit::Days);
    table.caster().mana_level = ManaLevel::Low;
    table.design().gm_difficulty = Some(12.into());
    table.caster().exhaustion.set(3);
    table.attributes(4, [3, 4, 4, 4]);
    assert_eq!(
        table.quote().ledgers[0].written(),
        "Difficulty 17: As the GM says 12 (GM); Exhaustion +3; Imbalance +2"
    );
}

#[test]
fn mass_rows_are_ceilings_and_each_further_tenfold_adds_one() {
    for (pounds, difficulty) in
        [(0, 4), (1, 5), (10, 6), (11, 7), (100, 7), (101, 8), (10_000, 9), (10_001, 10)]
    {
        assert_eq!(spell(&[Mass(pounds.into())]).difficulty(), difficulty, "{pounds} lb");
    }
}

#[test]
fn the_house_tables_price_targets_area_range_size_and_transformation() {
    assert_eq!(
        [0, 1, 2, 3, 4, 50].map(|count| modifier(Targets(count.into()))),
        [0, 1, 2, 2, 3, 6]
    );
    assert_eq!([1, 3, 10, 11, 100].map(|yards| modifier(Area(yards.into()))), [1, 2, 3, 5, 7]);
    assert_eq!(
        [0, 1, 2, 10, 11, 1760].map(|yards| modifier(Range(yards.into()))),
        [0, 0, 1, 2, 3, 7]
    );
    assert_eq!([1, 2, 4, 7].map(|size| modifier(NaturalDamage(size.into()))), [0, 1, 3, 10]);
    assert_eq!([2, 3].map(|degree| modifier(Transform(degree.into()))), [4, 6]);
}

#[test]
fn of_targets_mass_and_area_the_worst_counts_unless_the_group_adds_them() {
    let (targets, mass, area) = (Targets(1.into()), Mass(11.into()), Area(3.into()));
    for order in [[targets, mass, area], [area, targets, mass], [mass, area, targets]] {
        let mut table = spell(&order);
        assert_eq!(table.difficulty(), 4 + 3);
        table.choose(&EXTENTS, "They add up");
        assert_eq!(table.difficulty(), 4 + 1 + 3 + 2);
    }
}

#[test]
fn modification_is_one_for_each_two_steps_either_way_and_each_is_priced_alone() {
    assert_eq!([1, 2, 3, 5, -1, -5].map(|steps| modifier(modify(steps))), [1, 1, 2, 3, 1, 3]);
    assert_eq!(spell(&[modify(1), modify(1)]).difficulty(), 4 + 2);
}

#[test]
fn magical_damage_is_paid_for_each_round_by_the_groups_reading() {
    let damage = Effect::MagicalDamage { steps: 5.into(), harm: Harm::Magical };
    assert_eq!(modifier(damage), 3);
    assert_eq!(spell(&[damage]).lasting(1, Unit::Rounds).difficulty(), 4 + 3 + 1);
    let mut table = spell(&[damage]).lasting(3, Unit::Rounds);
    for (reading, price) in [
        ("Round up, then × rounds", 9),
        ("× rounds, then round up", 8),
        ("Pay for one round only", 3),
    ] {
        table.choose(&DAMAGE, reading);
        assert_eq!(table.difficulty(), 4 + price + 1);
    }
    let mut table = spell(&[damage]).lasting(1, Unit::Minutes);
    table.rule(&ROUND, 10);
    assert_eq!((table.difficulty(), table.shared().cost), (4 + 18 + 2, 4 + 18 + 2));
}

#[test]
fn creation_adds_complexity_to_size_and_summoning_adds_distance() {
    let size = 4.into();
    let made = [Complexity::Solid, Complexity::Moving, Complexity::Living]
        .map(|complexity| Create { size, complexity });
    assert_eq!(made.map(modifier), [3, 4, 5]);
    let called =
        [Distance::Near, Distance::Far, Distance::Plane].map(|distance| Summon { size, distance });
    assert_eq!(called.map(modifier), [3, 8, 13]);
    assert!(spell(&[called[0]]).quote().problems.has(Flaw::Summons));
    assert!(spell(&[made[0], Targets(1.into())]).quote().problems.has(Flaw::Creation));
    assert!(!spell(&[made[0]]).quote().problems.has(Flaw::Creation));
}

#[test]
fn destroying_without_damage_draws_a_reminder() {
    for (parts, reminded) in [(vec![], true), (vec![NaturalDamage(2.into())], false)] {
        let mut table = spell(&parts);
        table.design().command = Rune::named("Destroy");
        assert_eq!(table.quote().problems.has(Flaw::Unmake), reminded);
    }
}

#[test]
fn healing_sums_the_levels_crossed_and_never_has_a_duration() {
    for (levels, difficulty) in [(3, 17), (2, 15), (1, 11), (9, 17)] {
        let mut table = spell(&[heal(3, levels)]);
        table.rows(&HEALING, &["Third|3|6", "First|1|2", "Second|2|4"]);
        table.caster().exhaustion.set(1);
        assert_eq!(table.difficulty(), difficulty);
        assert_eq!(table.lasting(1, Unit::Rounds).flaws(), [Flaw::Healing]);
    }
}

#[test]
fn a_duration_takes_the_next_row_up_and_only_the_gm_makes_it_permanent() {
    let cases = [
        (3, Unit::Rounds, 1),
        (4, Unit::Rounds, 2),
        (10, Unit::Rounds, 2),
        (60, Unit::Minutes, 4),
        (2, Unit::Days, 8),
    ];
    for (count, unit, price) in cases {
        assert_eq!(Table::new().lasting(count, unit).difficulty(), 4 + price, "{count} {unit:?}");
    }
    let mut table = Table::new().lasting(1, Unit::Permanent);
    assert_eq!(table.flaws(), [Flaw::Permanent]);
    table.design().duration.gm_modifier = Some(15.into());
    assert_eq!(table.difficulty(), 19);
}

#[test]
fn every_line_takes_the_gms_own_figure_and_shows_its_origin() {
    let mut table = spell(&[Range(10.into()), Mass(10.into()), modify(2), Effect::Other]);
    table.design().parts[1].gm_modifier = Some(7.into());
    table.design().parts[3].gm_modifier = Some((-1).into());
    let sources = |table: &Table| {
        table.quote().ledgers[0].lines().iter().map(|line| line.origin.source).collect::<Vec<_>>()
    };
    assert_eq!(table.difficulty(), 4 + 2 + 7 + 1 - 1);
    assert_eq!(
        sources(&table),
        [Source::Book, Source::House, Source::Gm, Source::Book, Source::Gm]
    );
    table.caster().gm_start = Some(1.into());
    table.rows(&RANGE, &["50|9", "10|5"]);
    assert_eq!(table.difficulty(), 1 + 5 + 7 + 1 - 1);
    assert_eq!(sources(&table)[..2], [Source::Gm, Source::Gm]);
}

#[test]
fn a_link_carries_just_the_tables_that_its_spell_uses() {
    let mut table = spell(&[Mass(11.into())]);
    table.rows(&MASS, &["5|1", "10|2", "15|3", "20|4"]);
    let short = table.link();
    table.rows(&SIZE, &["Wee|1|0"]);
    table.rows(&DURATION, &[]);
    assert_eq!((table.link(), table.shared().cost), (short, 7));
}

#[test]
fn the_ready_made_caster_lights_candles_easily_throws_fire_half_the_time_and_risks_anything_grand()
{
    for (name, odds) in
        [("Candle flame", (196, 4)), ("Fire bolt", (108, 4)), ("Stone wall", (0, 181))]
    {
        let mut table = Table::new();
        *table.design() =
            Leyline::examples().into_iter().find(|example| example.name == name).unwrap().design;
        assert_eq!(table.odds_in(216), odds, "{name}");
    }
}

#[test]
fn touch_and_a_handful_are_free_unless_the_group_gives_them_a_row() {
    let mut table = spell(&[Range(1.into()), Mass(0.into())]);
    table.rows(&RANGE, &["0|9", "3|1"]);
    assert_eq!(table.difficulty(), 4);
    table.rows(&RANGE, &["1|2", "3|3"]);
    table.rows(&MASS, &["0|1", "10|2"]);
    assert_eq!(table.difficulty(), 4 + 2 + 1);
}

#[test]
fn the_reference_gives_the_groups_rulings() {
    for (ruling, reading, words) in [
        (&CAP, "Their average", "Adepts average"),
        (&EXTENTS, "They add up", "They add up"),
        (&DAMAGE, "Pay for one round only", "Pay for one round only"),
        (&INFUSION, "The Duration alone", "Infusing Duration alone"),
        (&MAINTAINING, "A Step on every action", "Maintaining every action"),
        (&DICE, "A Step ladder", "2d12"),
    ] {
        let mut table = Table::new();
        let says = |table: &Table| {
            Leyline::reference(&table.rules).iter().any(|topic| topic.matches(words))
        };
        assert!(!says(&table), "{words}");
        table.choose(ruling, reading);
        assert!(says(&table), "{words}");
    }
    let mut table = Table::new();
    let says =
        |table: &Table| Leyline::reference(&table.rules).iter().any(|it| it.matches("round 77"));
    assert!(!says(&table));
    table.rule(&ROUND, 77);
    assert!(says(&table));
}

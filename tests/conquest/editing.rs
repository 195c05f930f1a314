//! What the builder offers, and what each choice starts as.

use spellwright::play::{Choice, System};
use spellwright::systems::conquest::components::Law;
use spellwright::systems::conquest::matrix::Matrix::{Air, Fire, Mind};
use spellwright::systems::conquest::ritual_plan::Helper;
use spellwright::systems::conquest::rulings::TECHNIQUES;
use spellwright::systems::conquest::tables::{Duration, Lingering, Measure, Outcome, Technique};
use spellwright::systems::conquest::{
    Area, Blend, Component, Conquest, Damage, Design, Form, Stock,
};

use crate::Table;

#[test]
fn a_matrix_joins_at_its_usual_grade_and_leaves_on_a_second_tap() {
    let mut design = Table::new().player.draft.design;
    assert!(design.combines_with(Air) && !design.combines_with(Mind));
    design.toggle_matrix(Air);
    design.toggle_matrix(Mind);
    assert_eq!(design.blends(), [Blend { first: Fire, second: Air, result: "lightning" }]);
    design.toggle_matrix(Fire);
    assert_eq!(*design.forms, [Form::new(Air, 1), Form::new(Mind, 3)]);
}

#[test]
fn further_techniques_are_offered_under_the_house_rule_or_while_the_spell_has_any() {
    let mut table = Table::new();
    let offered = |table: &Table| table.player.draft.design.offers_more_techniques(&table.rules);
    table.design().toggle_technique(Technique::Control);
    assert!(offered(&table));
    table.design().toggle_technique(Technique::Control);
    assert!(!offered(&table));
    table.choose(&TECHNIQUES, "Allowed");
    assert!(offered(&table));
}

#[test]
fn new_damage_has_the_dice_of_the_lowest_matrix_skill_and_keeps_them_as_healing() {
    let player = Table::new().player;
    let mut design = player.draft.design;
    let mut sheet = player.caster.sheet;
    design.toggle_matrix(Air);
    for (skill, dice) in [(40, "3d6"), (10, "2d6"), (0, "1d6")] {
        sheet.matrixes[Air].set(skill);
        design.set_outcome(None, &sheet);
        design.set_outcome(Some(Outcome::Damage), &sheet);
        assert_eq!(design.damage.map(Damage::written), Some(format!("{dice} damage")));
    }
    design.damage.as_mut().unwrap().points.set(2);
    design.set_outcome(Some(Outcome::Healing), &sheet);
    assert_eq!(design.damage.unwrap().written(), "1d6+2 healing");
}

#[test]
fn concentration_is_offered_for_a_spell_that_lasts_or_already_has_it() {
    let mut design = Table::new().player.draft.design;
    for (duration, concentration, offered) in [
        (Duration::Instant, false, false),
        (Duration::Instant, true, true),
        (Duration::Hour, false, true),
    ] {
        design.duration = duration;
        design.concentration = concentration;
        assert_eq!(design.offers_concentration(), offered);
    }
}

#[test]
fn harm_is_asked_about_only_for_opposition_with_no_damage() {
    let mut design = Table::new().player.draft.design;
    design.components.add(Component { law: Law::Opposition, ..Component::at_hand() }).unwrap();
    assert!(!design.asks_about_harm());
    design.damage = None;
    assert!(design.asks_about_harm());
    design.components[0].law = Law::Sympathy;
    assert!(!design.asks_about_harm());
}

#[test]
fn new_things_start_with_usable_figures() {
    let sizes: Vec<i32> =
        Measure::ALL.iter().map(|&measure| Area::starting(measure).size.get()).collect();
    assert_eq!(sizes, [1, 1, 10, 10]);
    assert_eq!((Stock::blank().count.get(), Helper::blank().mana.get()), (1, 40));
    assert!(Component::at_hand().found && Helper::blank().willing);
}

/// Changes the spell as the builder does.
fn build(table: &mut Table, change: impl FnOnce(&mut Design)) {
    let before = table.player.draft.clone();
    change(table.design());
    Conquest::spell_changed(&table.player.caster, &before, &mut table.player.draft, &table.rules);
}

#[test]
fn a_new_spell_has_no_problem_whichever_matrix_is_tapped_first() {
    let mut table = Table::new();
    *table.design() = Design::default();
    // Fire 3 × Creation 4, one creature as two 4, and 10 yards 4.
    assert_eq!((table.quote().cost, table.quote().problems.len()), (20, 0));
    for &matrix in Choice::ALL.iter().filter(|&&matrix| matrix != Fire) {
        *table.design() = Design::default();
        build(&mut table, |design| design.technique = Technique::Perception);
        build(&mut table, |design| design.toggle_matrix(matrix));
        assert!(table.quote().problems.is_empty(), "{matrix:?}");
        assert!(table.design().form(matrix).is_some());
        assert_eq!(table.design().form(Fire).is_some(), Fire.with(matrix).is_some());
    }
}

#[test]
fn damage_that_is_made_to_last_fades_on_a_creature_and_is_escaped_in_a_place() {
    for (measure, way) in
        [(Measure::Creatures, Lingering::Fading), (Measure::Diameter, Lingering::Escapable)]
    {
        let mut table = Table::new();
        build(&mut table, |design| design.area = Area::starting(measure));
        build(&mut table, |design| design.duration = Duration::Minute);
        assert_eq!((table.damage().lingering, table.flaws()), (Some(way), vec![]));
    }
}

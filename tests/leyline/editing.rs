//! What the builder offers, what each choice starts as, and the sum beneath the Difficulty.

use spellwright::play::{Choice, Int};
use spellwright::systems::leyline::estimate::{Estimate, backlash_up_to, quoted_step};
use spellwright::systems::leyline::rulings::{DICE, SIZE};
use spellwright::systems::leyline::tables::Scale;
use spellwright::systems::leyline::{
    Attribute, Design, Duration, Effect, Figures, Invocation, ManaLevel, Modified, Scope, Terms,
    Total, Unit, difficulty,
};

use crate::{Table, against, heal, spell};

impl Table {
    fn estimate(&self) -> String {
        let player = &self.player;
        let figures = Figures::of(&player.caster, &player.draft, player.casting.terms);
        Estimate::new(&figures, &player.draft, self.difficulty(), &self.rules).written()
    }
}

#[test]
fn the_estimate_adds_up_to_the_difficulty_unless_the_gm_replaces_it() {
    assert_eq!(Table::new().lasting(1, Unit::Hours).estimate(), "8 + 0 Exhaustion = 8");
    let mut table = against(12);
    table.caster().exhaustion.set(1);
    table.caster().lowered[Attribute::Knowledge].set(2);
    let mut adjustment = table.player.draft.gm.adjustment(Total::Difficulty);
    adjustment.add.set(-2);
    table.player.draft.gm.adjust(adjustment.clone());
    assert_eq!(table.estimate(), "12 + 1 Exhaustion + 4 Imbalance − 2 other = 15");
    adjustment.replace = Some(9.into());
    table.player.draft.gm.adjust(adjustment);
    assert_eq!(table.estimate(), "7, as the GM replaced it");
}

#[test]
fn backlash_is_named_only_if_the_dice_may_fall_so_low() {
    let mut table = Table::new();
    assert_eq!(quoted_step(&table.quote()), Some(7));
    // Step 7 on the house dice comes to 0 at the least.
    let edges = [9, 10, 12].map(|difficulty| backlash_up_to(7, difficulty, &table.rules));
    assert_eq!(edges, [None, Some(0), Some(2)]);
    table.choose(&DICE, "We type totals");
    assert_eq!(backlash_up_to(7, 9, &table.rules), Some(-1));
}

#[test]
fn each_way_to_invoke_takes_the_place_of_the_last() {
    let mut design = Design::default();
    let mut terms = Terms::default();
    for &invocation in Invocation::ALL.iter().chain(Invocation::ALL) {
        invocation.apply(&mut design, &mut terms);
        assert_eq!(Invocation::of(&design, terms), invocation);
        assert_eq!(terms.one_round, invocation == Invocation::OneRound);
    }
}

#[test]
fn a_new_duration_is_three_rounds_or_one_of_anything_longer() {
    let written = [Unit::Rounds, Unit::Hours].map(|unit| Duration::starting(unit).written());
    assert_eq!(written, ["3 rounds", "1 hour"]);
}

#[test]
fn only_modifications_and_other_parts_can_be_added_twice() {
    assert_eq!(Design::default().addable_effects(), Effect::starters());
    let addable = spell(&Effect::starters()).design().addable_effects();
    assert_eq!(
        addable.into_iter().map(Effect::name).collect::<Vec<_>>(),
        ["Modification", "Other"]
    );
    assert_eq!(spell(&[Effect::Mass(99.into())]).design().addable_effects().len(), 11);
}

#[test]
fn the_levels_offered_are_the_tables_and_the_spells_own() {
    let mut table = Table::new();
    table.rows(&SIZE, &["Big|5|4", "Wee|1|0", "Tiny|1|0"]);
    for (own, expected) in [(5, vec![1, 5]), (3, vec![1, 3, 5])] {
        let levels = Scale::new(&SIZE, &table.rules).levels(own.into());
        assert_eq!(levels.into_iter().map(Int::get).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn the_usual_modifier_ignores_the_gms() {
    let rules = Table::new().rules;
    let hour = Duration { gm_modifier: Some(9.into()), ..Duration::new(1, Unit::Hours) };
    assert_eq!(difficulty::usual_for_duration(hour, &rules), 4);
    assert_eq!(difficulty::usual_for_effect(Effect::Mass(11.into()), hour, &rules), 3);
}

#[test]
fn the_pace_is_no_circumstance_but_a_modifier_or_an_unwilling_target_is() {
    let design = Design::default();
    assert!(!design.has_circumstances(Terms { one_round: true, ..Terms::default() }));
    assert!(design.has_circumstances(Terms { step_modifier: (-1).into(), ..Terms::default() }));
    assert!(Design { unwilling: true, ..design }.has_circumstances(Terms::default()));
}

#[test]
fn a_new_mana_level_clears_the_gms_starting_difficulty() {
    let mut table = Table::new();
    table.caster().gm_start = Some(9.into());
    table.caster().move_to(ManaLevel::High);
    assert_eq!(table.difficulty(), 3);
}

#[test]
fn a_spell_that_lowers_or_transforms_has_an_unwilling_target_until_told_otherwise() {
    let modify = |steps: i32| Effect::Modify { steps: steps.into(), what: Modified::Will };
    let mut table = Table::new();
    for (effect, unwilling) in [
        (modify(2), false),
        (modify(-2), true),
        (modify(1), false),
        (Effect::Transform(2.into()), true),
    ] {
        table.build(|design| design.parts = vec![effect.into()].into());
        assert_eq!(table.design().unwilling, unwilling, "{effect:?}");
    }
    table.build(|design| design.unwilling = false);
    table.build(|design| design.parts[0].effect = Effect::Transform(3.into()));
    assert!(!table.design().unwilling, "a willing target stays so");
}

#[test]
fn the_caster_is_never_an_unwilling_target() {
    let mut table = spell(&[Effect::Transform(2.into())]);
    table.build(|design| design.unwilling = true);
    table.build(|design| design.on_caster = true);
    assert!(!table.design().unwilling);
    table.build(|design| design.unwilling = true);
    assert!(!table.design().on_caster);
}

#[test]
fn no_more_levels_are_healed_than_the_wound_has() {
    let mut table = spell(&[heal(4, 3)]);
    table.build(|design| design.parts[0].effect = heal(2, 3));
    assert_eq!(table.design().parts[0].effect, heal(2, 2));
}

#[test]
fn a_part_that_needs_time_brings_a_minute_and_a_healing_takes_any_duration_away() {
    let mut table = Table::new();
    table.build(|design| design.parts = vec![Effect::Transform(2.into()).into()].into());
    assert_eq!(table.design().duration.written(), "1 minute");
    table.build(|design| design.duration = Duration::default());
    table.build(|design| design.parts[0].effect = Effect::Transform(3.into()));
    assert_eq!(table.design().duration.unit, Unit::Instant, "an instant that is chosen stays");
    let mut table = Table::new().lasting(1, Unit::Hours);
    table.build(|design| design.parts = vec![heal(1, 1).into()].into());
    assert_eq!((table.flaws(), table.difficulty()), (vec![], 4 + 2));
}

#[test]
fn what_a_spell_affects_and_how_far_are_chosen_from_the_tables_rows() {
    let mut table = spell(&[Effect::Targets(1.into())]);
    let rules = table.rules.clone();
    let ranges = Scope::Range.options(Some(Effect::Range(50.into())), &rules);
    let modifiers: Vec<i32> = ranges.iter().map(|option| option.modifier).collect();
    assert_eq!((modifiers, &*ranges[7].label), (vec![0, 1, 2, 3, 4, 5, 7, 4], "50 yards away"));
    Scope::Range.set(table.design(), ranges[2].effect);
    Scope::Extent.set(table.design(), Some(Effect::Mass(100.into())));
    assert_eq!((table.design().parts.len(), table.difficulty()), (2, 4 + 2 + 3));
    Scope::Extent.set(table.design(), None);
    assert_eq!(table.difficulty(), 4 + 2);
}

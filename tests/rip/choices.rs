//! What the player is offered, and what each choice made by hand does.

use spellwright::play::{Choice, Setting, System};
use spellwright::systems::rip::offers::{self, Offer};
use spellwright::systems::rip::rulings::SUB_ELEMENTS;
use spellwright::systems::rip::tables::SubElement::{DetectMana, SpellNullifying, Suggest};
use spellwright::systems::rip::tables::{Kind, Magic, Range, Size};
use spellwright::systems::rip::{
    Action, Area, Design, Part, Rip, Source, Talent, counter, draw, leak, palette, ritual,
};

use crate::{Table, assert_chance, counterspell, custom, example, spell};

fn tap_cast(table: &mut Table) -> Action {
    let player = &mut table.player;
    Rip::cast(&player.caster, &player.draft, &mut player.casting, &table.rules).unwrap()
}

fn dice<G>(offers: &[Offer<G>]) -> Vec<i32> {
    offers.iter().map(|offer| offer.dice).collect()
}

#[test]
fn a_second_tap_on_cast_tests_the_same_spell_with_the_builders_modifiers() {
    let mut table = counterspell();
    assert_eq!(tap_cast(&mut table), table.action());
    table.cast(&[2; 4]);
    table.casting().circumstances.modifier.set(1);
    let Action::Test(terms) = tap_cast(&mut table) else { panic!("it draws again") };
    assert_eq!(terms.circumstances.modifier.get(), 1);
    table.design().range = Range::Close;
    assert_eq!(tap_cast(&mut table), table.action());
}

#[test]
fn a_ritual_keeps_its_terms_once_a_spell_is_opened_afresh() {
    let mut table = spell(&[Suggest], 4);
    table.casting().mana = Some(9.into());
    table.casting().set_ritual(true);
    table.casting().circumstances.modifier.set(2);
    table.casting().circumstances.hindrance.set(1);
    assert_eq!(table.cast(&[]).verdict, "A ritual of 4 min begins");
    Rip::opened(table.casting());
    let casting = table.casting().clone();
    assert!(!casting.ritual);
    assert_eq!(casting.circumstances.modifier.get(), 0);
    assert_eq!(casting.circumstances.hindrance.get(), 1);
    let begun = table.player.caster.ritual.as_ref().unwrap();
    assert_eq!(begun.as_built(&table.player.draft, &casting), *begun);
    assert_chance(ritual::chance_of_keeping(begun), 0.5);
}

#[test]
fn ending_a_lasting_spell_is_logged_and_names_it_whatever_else_has_ended() {
    let mut table = example("Guarded mind");
    for name in ["First", "Second", "Third"] {
        table.player.draft.name = name.into();
        table.cast(&[2, 2, 2, 1]);
        table.test(&[4; 3]);
    }
    let ends: Vec<Action> =
        table.caster().effects.ids().iter().map(|&id| Action::EndEffect { id }).collect();
    assert_eq!(table.play(&ends[0], &[]).title, "End First");
    assert_eq!(table.play(&ends[1], &[]).title, "End Second");
    assert_eq!(table.refused(&ends[1]), "That spell has already ended.");
    assert_eq!(table.caster().effects.len(), 1);
}

#[test]
fn closing_the_old_chain_spares_a_new_spell_of_the_same_name() {
    let mut table = example("Guarded mind");
    table.cast(&[2, 2, 2, 1]);
    table.test(&[4; 3]);
    table.play(&Action::Countered, &[]);
    table.caster().cast_this_turn = false;
    let id = table.caster().effects.next_id();
    table.cast(&[2, 2, 2, 1]);
    table.test(&[4; 3]);
    assert_eq!(table.caster().effects.ids(), [id]);
}

#[test]
fn six_wagers_are_offered_up_to_two_past_the_dice_chosen_or_to_the_limit() {
    let mut table = counterspell();
    let offered = |table: &Table, around| {
        table.wager(|wager| offers::for_spell(&table.player.caster, wager, around))
    };
    assert_eq!(dice(&offered(&table, 9)), [0, 1, 2, 3, 4, 5]);
    assert_eq!(Some(offered(&table, 4)[4].gain), table.quote().chance);
    table.caster().area.limit = Some(2.into());
    assert_eq!(offered(&table, 1).iter().filter(|offer| offer.allowed).count(), 3);
    table.caster().area.limit = None;
    assert_eq!(dice(&offered(&table, 9)), [6, 7, 8, 9, 10, 11]);
    assert_eq!(dice(&offered(&table, 30)), [25, 26, 27, 28, 29, 30]);
    let counters = table.wager(|wager| offers::for_counter(&table.player.caster, wager));
    assert_eq!(dice(&counters), [1, 2, 3, 4, 5, 6]);
    let pool = offers::for_pool(&table.player.caster, Source::Area, 2, &table.rules);
    assert_eq!(dice(&pool), [1, 2, 3, 4, 5]);
    assert!((pool[1].gain - 2.0).abs() < 1e-12, "two dice cannot leak, and average a mana each");
}

#[test]
fn the_shelves_are_the_six_magics_then_talents_then_the_groups_own() {
    let mut table = spell(&[Suggest], 1);
    let row = |magic: &str| vec!["Ours".into(), magic.into(), "2".into()];
    table.set(&SUB_ELEMENTS, Setting::Rows(vec![row("Time"), row("mind"), row("Time")]));
    table.caster().talents.add(Talent::new_power()).unwrap();
    let caster = &table.player.caster;
    let shelves = palette::shelves(caster, &table.rules);
    let others: Vec<_> =
        shelves[6..].iter().map(|it| (it.name, it.innate, it.level(caster))).collect();
    assert_eq!(others, [("New power", true, 1), ("Time", false, 0)]);
    let mind = shelves[palette::opening(&shelves, &table.player.draft.design, caster)];
    assert_eq!(mind.parts(&table.rules)[2..], [Part::Known(Suggest), custom("Mind", 2, false)]);
}

#[test]
fn a_spell_stops_being_an_interrupt_with_its_last_counter() {
    let mut design = counterspell().design().clone();
    design.toggle_part(Part::Known(DetectMana)).unwrap();
    assert!(design.interrupt);
    let mut removed = design.clone();
    removed.remove_part(design.parts.ids()[0]);
    design.toggle_part(Part::Known(SpellNullifying)).unwrap();
    assert!(!design.interrupt && design == removed);
    design.interrupt = true;
    design.toggle_part(Part::Known(DetectMana)).unwrap();
    assert!(design.interrupt, "a defence that never countered stays one");
}

#[test]
fn a_kind_of_effect_starts_from_its_usual_cost() {
    let mut design = Design::default();
    design.set_kind(Kind::Transforms);
    assert_eq!((design.effect.get(), design.transformation()), (2, Some(1)));
    for (effect, row) in [(-3, 0), (5, 2), (99, 5)] {
        design.effect.set(effect);
        assert_eq!(design.transformation(), Some(row));
    }
    design.set_transformation(3);
    design.set_kind(Kind::Other);
    assert_eq!((design.effect.get(), design.transformation()), (6, None));
}

#[test]
fn counter_casts_the_learned_copy_until_it_is_learned_again() {
    let mut table = counterspell();
    table.design().range = Range::Close;
    let (caster, spell) = (&mut table.player.caster, &table.player.draft);
    assert!(caster.can_relearn(spell));
    caster.relearn(spell);
    assert!(!caster.can_relearn(spell) && counter::interrupts(caster)[0] == *spell);
    for learned in [None, Some(0)] {
        caster.toggle_learned(spell).unwrap();
        assert_eq!(caster.learned(spell), learned);
    }
}

#[test]
fn the_last_four_prices_for_a_shared_sub_element_are_recalled() {
    let mut table = spell(&[Suggest], 1);
    for name in ["A", "B", "C", "D", "E"] {
        table.player.draft.name = name.into();
        table.bet(1, 0);
        table.cast(&[4; 3]);
    }
    let caster = &table.player.caster;
    let recalled = caster.precedents_for(&table.player.draft.design);
    assert_eq!(recalled.iter().map(|old| &*old.name).collect::<String>(), "EDCB");
    assert!(caster.precedents_for(&Design::default()).is_empty());
}

#[test]
fn sources_follow_the_area_the_sacrifice_and_the_artifacts() {
    let mut table = counterspell();
    let (caster, casting) = (&mut table.player.caster, &mut table.player.casting);
    let dark = Source::sacrificing(Size::Human);
    assert_eq!(dark, Source::Magic { magic: Magic::Dark, more: 40.into() });
    assert_eq!((dark.sacrifice(), Source::Area.sacrifice()), (Some(Size::Human), None));
    assert_eq!(dark.among_others(caster)[Magic::ALL.len()], dark);
    assert_eq!(dark.summary(caster), "Dark, up to 45 dice");
    let presets = Area::presets(&table.rules);
    assert!(caster.area.is(presets[0]));
    caster.area.set(presets[4]);
    assert_eq!(Source::Area.summary(caster), "no limit, 3 forced");

    let id = caster.add_artifact().unwrap();
    let source = caster.artifacts[0].source();
    casting.source = source;
    caster.remove_artifact(id, casting);
    assert_eq!(casting.source, Source::Area);
    assert_eq!(source.among_others(caster).last().unwrap().title(caster), "A lost artifact");
}

#[test]
fn tests_for_holding_can_be_waived_and_end_with_the_pool() {
    let mut table = counterspell();
    table.caster().set_pool(4.into());
    table.wait(120, &[]);
    assert_chance(leak::chance_of_holding(table.caster()), 0.75 * 0.75);
    assert_chance(draw::chance_of_draining(&table.player.caster, &table.rules), 0.75);
    assert_eq!(table.play(&Action::WaiveTests, &[]).title, "Waive 2 tests");
    assert_eq!(table.caster().tests_due(), 0);
    table.caster().concentrating = true;
    table.caster().set_pool(0.into());
    assert!(!table.caster().concentrating);
}

#[test]
fn the_gm_may_rule_a_counter_too_weak() {
    let mut table = example("Guarded mind");
    table.cast(&[2, 2, 2, 1]);
    table.test(&[4; 3]);
    assert!(counter::unanswered(&table.caster().chain).is_some());
    assert!(!counter::may_be_too_weak(&table.caster().chain));
    table.play(&Action::Countered, &[]);
    let spell = counter::interrupts(table.caster()).remove(0);
    let casting = counter::casting(
        &table.player.caster,
        &spell,
        &table.player.casting,
        Some(9.into()),
        &table.rules,
    );
    assert_eq!(casting.against, None, "only a blast minds their mana");
    table.play(&Action::cast(&spell, &casting), &[2, 2, 2, 1]);
    table.test(&[4; 4]);
    assert_eq!(table.play(&Action::TooWeak, &[]).title, "Simple Counter is too weak");
    assert!(table.refused(&Action::TooWeak).contains("no counter"));
    assert_eq!(counter::outcome(&table.caster().chain), "Guarded mind is stopped");
}

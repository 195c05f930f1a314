//! Who may cast what: classes, races, gods, stances, armour and Gems.

use spellwright::play::{Choice, DAY, HOUR};
use spellwright::systems::swordworld::rulings::TAMER_IN_LEATHER;
use spellwright::systems::swordworld::tables::{
    Armour, Class, Element, Holding, Race, Sphere, Stance,
};
use spellwright::systems::swordworld::{Action, Flaw, Total};

use crate::{Table, assert_event, holding};

const NONE: [Flaw; 0] = [];

/// A level 3 caster of `class`, with all that it needs and a level 1 card.
fn equipped(class: Class) -> Table {
    let mut table = holding("Sleep");
    table.card().class = class;
    table.level(class, 3);
    table.caster().stance[Stance::SmallSphere] = class == Class::Artificer;
    if class == Class::FairyTamer {
        for &element in &Element::ALL[..4] {
            table.play(&Action::Contract(element), &[]);
        }
    }
    table
}

#[test]
fn a_card_needs_its_class_and_level() {
    assert_eq!(holding("Spark").flaws(), [Flaw::Class]);
    assert_eq!(holding("Lightning").flaws(), [Flaw::Level]);
    let mut table = holding("Lightning");
    table.level(Class::Sorcerer, 7);
    table.card().level.set(7);
    assert!(table.flaws().is_empty() && table.quote().problems.has(Flaw::Beyond));
}

#[test]
fn armour_follows_the_class_of_the_spell() {
    for (armour, penalties) in
        [(Armour::HardLeather, [-2, -2, 0, 0, 0]), (Armour::Metal, [-4, -4, 0, -4, 0])]
    {
        for (&class, penalty) in Class::ALL.iter().zip(penalties) {
            let mut table = equipped(class);
            table.caster().armour = armour;
            assert_eq!(table.total(Total::Check.name()), 5 + penalty, "{class:?} in {armour:?}");
        }
    }
    let mut table = equipped(Class::FairyTamer);
    table.caster().armour = Armour::HardLeather;
    table.choose(&TAMER_IN_LEATHER, "−2, like a Sorcerer");
    assert_eq!((table.total(Total::Check.name()), table.shared().ledgers[1].total()), (3, 3));
}

#[test]
fn all_need_speech_and_only_wizardry_needs_arms() {
    for &class in Class::ALL {
        let mut table = equipped(class);
        assert_eq!(table.flaws(), NONE);
        table.caster().stance[Stance::Bound] = true;
        table.caster().stance[Stance::Silenced] = true;
        table.caster().stance[Stance::Implement] = false;
        assert_eq!(
            table.flaws(),
            [Flaw::Speech, Flaw::Arms, Flaw::Implement]
                [..if class <= Class::Conjurer { 3 } else { 1 }]
        );
    }
}

#[test]
fn alternate_form_waives_all_but_the_implement() {
    let mut table = holding("Energy Bolt");
    table.caster().armour = Armour::Metal;
    for stance in [Stance::Silenced, Stance::Bound, Stance::AlternateForm] {
        table.caster().stance[stance] = true;
    }
    assert_eq!(
        (table.flaws(), table.total(Total::Check.name())),
        (vec![Flaw::Speech, Flaw::Arms], 1),
        "a human has no such form"
    );
    table.caster().sheet.race = Race::Nightmare;
    assert_eq!((table.flaws(), table.total(Total::Check.name())), (vec![], 5));
    table.caster().stance[Stance::Implement] = false;
    assert!(table.refused(&table.action()).contains("Implement"));
}

#[test]
fn some_races_are_barred_from_some_classes() {
    use {Class::FairyTamer, Class::Priest, Race::Runefolk, Race::Tabbit};
    for (race, class, legal) in [
        (Tabbit, Priest, false),
        (Runefolk, Priest, false),
        (Runefolk, FairyTamer, false),
        (Tabbit, FairyTamer, true),
    ] {
        let mut table = equipped(class);
        table.caster().sheet.race = race;
        assert_eq!(table.flaws(), [Flaw::Race][..usize::from(!legal)]);
    }
}

#[test]
fn worshippers_stand_in_for_a_symbol_and_special_spells_need_favour() {
    let mut table = holding("Cure Wounds");
    table.caster().stance[Stance::Symbol] = false;
    assert_eq!(table.flaws(), [Flaw::Symbol]);
    table.caster().stance[Stance::Worshippers] = true;
    table.caster().stance[Stance::Disfavoured] = true;
    assert_eq!(table.flaws(), NONE);
    table.card().god = "The Sun".into();
    assert_eq!(table.flaws(), [Flaw::God, Flaw::Favour]);
    table.caster().sheet.god = " the  SUN".into();
    table.caster().stance[Stance::Disfavoured] = false;
    assert_eq!(table.flaws(), NONE);
}

#[test]
fn a_magisphere_must_be_equipped_and_of_the_cards_size() {
    let mut table = equipped(Class::Artificer);
    table.card().sphere = Sphere::Large;
    assert_eq!(table.flaws(), [Flaw::Sphere]);
    table.caster().stance[Stance::LargeSphere] = true;
    assert_eq!(table.flaws(), NONE);
}

fn castable_levels(table: &mut Table) -> Vec<i32> {
    let castable = |level: &i32| {
        table.card().level.set(*level);
        table.flaws().is_empty()
    };
    (1..=3).filter(castable).collect()
}

#[test]
fn gems_worn_set_the_spell_level() {
    let mut table = equipped(Class::FairyTamer);
    assert_eq!(castable_levels(&mut table), [1, 2]);
    for holding in [Holding::Carried, Holding::Borrowed, Holding::Looted] {
        table.caster().gems[3].holding = holding;
        assert_eq!(castable_levels(&mut table), [1]);
    }
    table.caster().gems[3].holding = Holding::Worn;
    table.caster().gem_slots.set(1);
    assert!(castable_levels(&mut table).is_empty());
    table.caster().stance[Stance::GemBox] = true;
    assert_eq!(castable_levels(&mut table), [1, 2]);
}

#[test]
fn contracts_take_an_hour_and_differ_in_element() {
    let mut table = holding("Healing Water");
    table.level(Class::FairyTamer, 1);
    let start = table.caster().clock;
    table.play(&Action::Contract(Element::Water), &[]);
    assert!(table.refused(&Action::Contract(Element::Water)).contains("different element"));
    table.play(&Action::Contract(Element::Wind), &[]);
    assert!(table.refused(&Action::Contract(Element::Fire)).contains("2 contracts at level 1"));
    assert_eq!(start.seconds_until(table.caster().clock), 2 * HOUR);
    assert!(table.flaws().is_empty() && table.quote().problems.has(Flaw::Elements));
}

#[test]
fn gems_sleep_until_cleaned_and_the_morning_cleans_them() {
    let mut table = equipped(Class::FairyTamer);
    table.take("Whisper Heal");
    table.play(&Action::Wait { seconds: 2 * DAY as u32 }, &[]);
    assert_eq!(table.flaws(), [Flaw::Gems]);
    table.play(&Action::Morning, &[]);
    assert_event(&table.cast(&[3, 4]), "Target: 5 healing");
}

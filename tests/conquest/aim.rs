//! A spell's targets. The ready-made Fire bolt has a bonus of +59, or +57 on three creatures.

use spellwright::play::{Adviser, Hit, Impact, System, Target, Whom};
use spellwright::systems::conquest::tables::Measure;
use spellwright::systems::conquest::{Action, Area, Conquest, Flaw, Method};

use crate::Table;
use crate::support::assert_near;

fn foe(name: &str, resistance: Option<i32>) -> Target<Conquest> {
    Target {
        name: name.into(),
        is_caster: false,
        is_ally: false,
        damage: 0,
        resistance,
        dodge: None,
        caster: None,
    }
}

fn aim(table: &mut Table, targets: &[Target<Conquest>]) {
    let player = &mut table.player;
    Conquest::aim(&player.caster, &player.draft, &mut player.casting, targets, &table.rules);
}

#[test]
fn the_chance_is_that_on_the_easiest_target_and_each_has_their_own() {
    let mut table = Table::new();
    table.design().area.size.set(3);
    table.resistance(50);
    aim(&mut table, &[foe("Orc", Some(20)), foe("Rat", Some(5))]);
    assert_near(table.chance(), 0.57);
    assert_eq!(table.shared().chance, table.quote().chance);
    aim(&mut table, &[foe("Orc", Some(20)), foe("Imp", None), foe("Sot", Some(-5))]);
    let player = &table.player;
    let (caster, spell, casting) = (&player.caster, &player.draft, &player.casting);
    let adviser = Adviser::<Conquest> { caster, spell, casting, rules: &table.rules };
    assert_eq!(adviser.chance_on_each(&table.quote()), "Orc 42.0% · Imp at best 62.0% · Sot 67.0%");
    // 36 + 57 is 93, which only a Resistance under 0 lets through.
    let entry = table.cast(&[36, 1, 1, 1]);
    assert_eq!(entry.headline(), "It works on 1 of 3: 3 damage");
    assert_eq!(entry.hits, [Hit { whom: Whom::Target(2), impact: Impact::Damage(3) }]);
}

#[test]
fn an_ally_resists_only_a_spell_that_does_harm() {
    let mut table = Table::new();
    aim(&mut table, &[Target { is_ally: true, ..foe("Ansa", Some(20)) }]);
    assert_near(table.chance(), 0.44);
    // Without its dice it costs 22, for a difficulty of 5.
    table.design().damage = None;
    assert_near(table.chance(), 0.65);
    table.design().harmful = true;
    assert_near(table.chance(), 0.45);
}

#[test]
fn a_caster_does_not_resist_their_own_harmless_spell() {
    let mut table = Table::new();
    (table.design().area, table.design().damage) = (Area::starting(Measure::Caster), None);
    assert_eq!(table.cast(&[50]).outcome, "It works");
}

#[test]
fn a_spell_reaches_no_more_creatures_than_were_paid_for() {
    let mut table = Table::new();
    aim(&mut table, &[foe("Orc", None), foe("Rat", None)]);
    for (measure, size, blocking) in [
        (Measure::Creatures, 1, &[Flaw::Targets][..]),
        (Measure::Creatures, 2, &[]),
        (Measure::Caster, 2, &[Flaw::Targets]),
        (Measure::Diameter, 1, &[]),
    ] {
        table.design().area = Area { measure, size: size.into() };
        assert_eq!(table.flaws(), blocking, "{measure:?} {size}");
    }
}

#[test]
fn a_ritual_meets_the_highest_resistance_and_an_item_its_own() {
    let mut table = Table::new();
    for (method, second, expected) in [
        (Method::Ritual, Some(5), Some(20)),
        (Method::Ritual, None, None),
        (Method::Item, Some(5), Some(7)),
    ] {
        table.player.casting.method = method;
        table.resistance(7);
        aim(&mut table, &[foe("Orc", Some(20)), foe("Rat", second)]);
        assert_eq!(table.player.casting.circumstances.resistance, expected.map(Into::into));
    }
}

#[test]
fn a_rebound_lands_on_the_caster_at_half_strength() {
    let mut table = Table::new();
    assert_eq!(table.cast(&[3, 80, 9]).hits, []);
    let entry = table.play(&Action::SettleFumble { confirmed: true }, &[6, 2, 3]);
    assert_eq!(entry.hits, [Hit { whom: Whom::Caster, impact: Impact::Damage(5) }]);
}

#[test]
fn a_twisted_spell_lands_on_those_whom_it_was_aimed_at() {
    let mut table = Table::new();
    aim(&mut table, &[foe("Orc", Some(0))]);
    assert_eq!(table.cast(&[3, 80, 7]).hits, []);
    aim(&mut table, &[foe("Rat", Some(0))]);
    let entry = table.play(&Action::SettleFumble { confirmed: true }, &[6, 2, 3]);
    assert_eq!(entry.hits, [Hit { whom: Whom::Named("Orc".into()), impact: Impact::Damage(11) }]);
}

#[test]
fn a_tattoo_takes_its_2_mana_from_the_wearer_who_records_it() {
    let mut wearer = Table::new();
    wearer.player.casting.method = Method::Tattoo;
    wearer.player.casting.rune.acquired = true;
    wearer.cast(&[]);
    assert_eq!(wearer.player.caster.sheet.most_mana().total(), 58);
}

#[test]
fn a_harmful_spell_on_self_meets_the_casters_own_resistance() {
    let mut table = Table::new();
    table.caster().sheet.typed_resistance = Some(15.into());
    table.design().area.measure = Measure::Caster;
    let player = &table.player;
    let circumstances = player.casting.circumstances_for(&player.caster, &player.draft.design);
    assert_eq!(circumstances.resistance, Some(15.into()));
}

#[test]
fn a_ritual_forgets_the_resistance_of_a_target_who_is_unpicked() {
    let mut table = Table::new();
    table.player.casting.method = Method::Ritual;
    aim(&mut table, &[foe("Ogre", Some(40))]);
    aim(&mut table, &[]);
    assert_eq!(table.player.casting.circumstances.resistance, None);
}

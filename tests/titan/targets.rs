//! What the target's distance, DR and weight do to a spell, and what is worked out as it lands.

use spellwright::dice::typed;
use spellwright::systems::titan::effects::{Effect, Kind};
use spellwright::systems::titan::{Action, Flaw, Mark, attack};

use crate::support::assert_says;
use crate::{Table, doing, first, plain, saying};

fn hurling(phrase: &str, metres: i32) -> Table {
    let mut table = saying(phrase, 3);
    (table.design().hurled, table.design().distance) = (true, metres.into());
    table
}

#[test]
fn distance_falls_on_a_hurled_spells_attack() {
    for (word, typed, aim) in [("", "16", 8), ("Circa", "3 m", 9), ("Seductus", "16 km", 8)] {
        let metres = typed::whole_units(typed, "m").unwrap();
        let Table { player, rules } = hurling(&format!("Noceo Ignem {word}"), metres);
        let attack = attack::hurled(&player.caster, &player.draft.design, &player.casting, &rules);
        assert_eq!(attack.total(), aim, "{word} {typed}");
    }
    let entry = hurling("Noceo Ignem", 16).cast(&[3; 6]);
    assert_says(&entry, "Attack 9 against 8: misses");
    assert_eq!(entry.working.last().unwrap(), "Attack 8: Throwing 12; 16 m −4");
}

#[test]
fn known_dr_comes_off_hurled_damage_alone() {
    let mut table = hurling("Noceo Ignem Celero", 0);
    table.player.casting.armour = Some(4.into());
    assert_eq!(table.cast(&[3; 9]).headline(), "It works: 5 damage after DR 4");
    table.design().hurled = false;
    assert_eq!(table.cast(&[3; 6]).headline(), "It works: 9 damage past DR");
}

#[test]
fn damage_that_is_not_instant_is_dealt_as_the_clock_moves() {
    let mut table = plain();
    table.cast(&[3, 3, 3, 4, 4, 4]);
    assert!(table.wait(4).is_idle());
    assert_says(&table.wait(16), "Fireball deals 4, making 4 of 12 damage so far");
    let events = table.wait(99).events;
    assert_eq!(events, ["Fireball deals 8, making 12 of 12 damage so far", "Fireball ends"]);
}

#[test]
fn matter_goes_by_half_kilograms() {
    for (phrase, kind, typed, speed, energy) in [
        ("Perdo Terram", Kind::Destroy, "0.5", 0, 1),
        ("Perdo Terram", Kind::Destroy, "2,5 kg", 0, 5),
        ("Creo Terram", Kind::Create, "2.5", 0, 3),
        ("Rego Terram", Kind::Move, "0.5", 4, 2),
        ("Accio Terram", Kind::Move, "1.5", 4, 2),
    ] {
        let mut table = doing(phrase, kind, 0, speed);
        table.design().effects[0].set_halves(typed::halves(typed).unwrap());
        assert_eq!(table.bill().plan.energy, energy, "{phrase} {typed}");
        assert_eq!(table.shared().cost, table.quote().cost);
    }
}

#[test]
fn perdo_destroys_all_of_its_target_or_none() {
    let mut table = doing("Perdo Terram", Kind::Destroy, 3, 0);
    assert_says(&table.cast(&[3, 3, 3]), "A target of more than 3 kg is unharmed");
    table.player.casting.weight = Some(6.into());
    assert_says(&table.cast(&[3, 3, 3]), "enough to destroy the whole target");
    table.player.casting.weight = Some(7.into());
    assert!(table.refused(&table.action()).ends_with("weighs 3.5 kg, and this pays for 3 kg."));
    let remedy = table.suggestions().remove(0);
    assert!(remedy.change.starts_with("Pay for all 3.5 kg"));
    assert_eq!(remedy.spell.design.destroys_whole(), Some(7));
    table.say("Noceo Terram");
    assert!(!table.quote().problems.has(Flaw::TooHeavy), "Noceo can destroy a part");
}

#[test]
fn complex_work_needs_its_craft_roll() {
    let mut table = doing("Creo Terram", Kind::Create, 2, 0);
    table.player.casting.craft = Some(11.into());
    assert_says(&table.cast(&[3, 3, 3, 4, 4, 3]), "Craft roll 11 against 11: it is well made");
    assert_eq!(table.cast(&[3, 3, 3, 4, 4, 4]).outcome, "The work is botched");
}

#[test]
fn a_cubic_metre_of_air_is_20_minutes_of_breath() {
    assert_says(&doing("Creo Auram", Kind::Create, 4, 0).cast(&[3, 3, 3]), "1 h 20 min of breath");
}

#[test]
fn weather_is_counted_in_levels_either_way() {
    let mut effect = Effect::new(Kind::Weather, 1, 0);
    effect.span_levels(5, 1);
    assert_eq!(effect.written(), "Change the weather: 4 levels");
}

#[test]
fn an_attack_on_the_casters_ward_is_logged() {
    let mut table = doing("Defendo Ignem", Kind::Ward, 8, 0);
    table.cast(&[6, 6, 1]);
    for (energy, margin, verdict) in [(8, 3, "holds"), (8, 4, "is pierced"), (7, 9, "holds")] {
        let attack = Action::TestWard { id: first(), attack: Mark::new(energy, margin) };
        assert_eq!(table.play(&attack, &[]).verdict, format!("The ward {verdict}"));
    }
}

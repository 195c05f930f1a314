//! Dodging and resisting. The opening Fireball is rolled on 12 and does three dice at once.

use spellwright::dice::RandomDice;
use spellwright::play::{Impact, Int};
use spellwright::systems::titan::aim::Guard;
use spellwright::systems::titan::effects::Kind;
use spellwright::systems::titan::styles::Style;
use spellwright::systems::titan::{Action, Recipient, Target};

use crate::support::{assert_agrees, assert_says};
use crate::{Table, doing, first, saying};

fn against(mut table: Table, resistance: Option<i32>, dodge: Option<i32>) -> Table {
    table.player.casting.guard =
        Guard { dodge: dodge.map(Int::new), resistance: resistance.map(Int::new), ward: None };
    table
}

#[test]
fn a_target_resists_at_a_penalty_of_the_margin_and_otherwise_takes_it_all() {
    let mut table = against(Table::new(), Some(12), None);
    let resisted = table.cast(&[3, 3, 3, 3, 3, 3]);
    assert_eq!((&*resisted.headline(), resisted.hits.len(), table.mp()), ("It is resisted", 0, 13));
    assert_says(&resisted, "The target resists: 9 against 9 (12 less the margin of 3)");
    let burnt = table.cast(&[3, 3, 3, 3, 3, 4, 4, 5, 6]);
    assert_eq!(burnt.headline(), "It works: 15 damage past DR");
    assert_eq!(burnt.hits[0].impact, Impact::Damage(15));
    assert!(burnt.events.contains(&"It can be dodged, but a parry or block is a hit".into()));
    // Against less than 3 there is no roll.
    assert_says(&against(table, Some(5), None).cast(&[3, 3, 3, 1, 1, 1]), "cannot resist");
}

#[test]
fn the_dodge_comes_first_and_takes_no_penalty() {
    let mut table = against(Table::new(), Some(12), Some(8));
    assert_eq!(table.cast(&[1, 1, 1, 2, 3, 3]).headline(), "It is dodged");
    let prompt = table.prompt(&table.action(), &["3 3 3", "3 3 3"]);
    assert_eq!(
        (&*prompt.purpose, &*prompt.stage),
        ("Resistance", "The target: It takes 9 or under to resist")
    );
}

#[test]
fn the_odds_are_exact_and_travel_in_a_link() {
    // The ways to roll 3 to 12, times the ways for the target to roll over that and over 4.
    let (cast, fails) =
        ([1, 3, 6, 10, 15, 21, 25, 27, 27, 25], [212, 212, 206, 196, 181, 160, 135, 108, 81, 56]);
    let over = |from: usize, each: &dyn Fn(f64) -> f64| -> f64 {
        (0..from).map(|at| f64::from(cast[at]) / 216.0 * each(f64::from(fails[at]) / 216.0)).sum()
    };
    against(Table::new(), Some(12), None).assert_shared_chance(19_997.0 / 46_656.0);
    against(Table::new(), None, Some(8)).assert_shared_chance(160.0 / 216.0 * 160.0 / 216.0);
    let mut table = against(Table::new(), Some(12), Some(8));
    table.assert_shared_chance(over(10, &|fails| fails * 160.0 / 216.0));
    (table.design().targets, table.design().dice) = (2.into(), 1.into());
    table.player.casting.guard.dodge = None;
    table.assert_shared_chance(over(10, &|fails| 1.0 - (1.0 - fails).powi(2)));
    // A ward of margin 3 stops every roll above 8, and one of more energy stops them all.
    (table.player.casting.ward_energy, table.player.casting.ward_margin) =
        (Some(6.into()), 3.into());
    table.assert_shared_chance(over(6, &|fails| 1.0 - (1.0 - fails).powi(2)));
    table.player.casting.ward_energy = Some(7.into());
    table.assert_shared_chance(0.0);
}

#[test]
fn hurled_damage_must_hit_and_can_be_dodged_but_not_resisted() {
    let mut table = against(Table::new(), Some(18), Some(8));
    table.design().hurled = true;
    // Cast on 14, and thrown on 12 less 2 for 8 m.
    table.assert_shared_chance(196.0 / 216.0 * 0.5 * 160.0 / 216.0);
    assert_eq!(table.cast(&[3; 12]).headline(), "It works: 9 damage");
}

#[test]
fn invisibilis_is_not_dodged_and_a_place_does_not_resist() {
    let mut table = against(saying("Noceo Ignem Invisibilis", 1), None, Some(16));
    table.assert_shared_chance(196.0 / 216.0);
    assert_says(&table.cast(&[3; 4]), "No dodge");
    let mut table = against(doing("Creo Ignem", Kind::Create, 1, 0), Some(16), Some(16));
    table.design().target = Target::Place;
    table.assert_shared_chance(212.0 / 216.0);
    assert_eq!(table.cast(&[3; 3]).outcome, "It works");
}

#[test]
fn a_being_that_can_reason_has_5_more_against_a_change_of_its_true_name() {
    let rolls = |phrase, mindless| {
        let mut table = against(doing(phrase, Kind::Other, 1, 0), Some(10), None);
        table.player.casting.mindless = mindless;
        table.cast(&[5, 5, 5, 4, 4, 4]).events.remove(0)
    };
    assert_eq!(
        rolls("Muto Nomen", false),
        "The target resists: 12 against 14 (15 less the margin of 1)"
    );
    for (phrase, mindless) in [("Muto Nomen", true), ("Mensa Nomen", false)] {
        assert!(rolls(phrase, mindless).contains("fails to resist: 12 against 9"));
    }
}

#[test]
fn a_potion_is_resisted_at_the_margin_left_for_that() {
    let mut table = against(saying("Noceo Ignem Celero", 1), Some(12), Some(16));
    table.styled(&[Style::Alchemy]);
    table.player.casting.doses.set(2);
    // Alchemy 14, less 2 for Celero, makes a batch's 10 by 2. One point goes to shelf life.
    table.cast(&[]);
    table.player.caster.potions[0].shelf.set(1);
    table.play(&Action::Seal { id: first() }, &[]);
    let on = Recipient { resistance: Some(12.into()), ..Recipient::default() };
    assert_eq!(on.succumbs_to(&table.player.caster.potions[0]).to_string(), "37.5%");
    let throw = Action::Use { id: first(), thrown: Some(0.into()), on: Some(on) };
    assert_eq!(table.play(&throw, &[3, 3, 3, 4, 4, 3]).headline(), "It is resisted");
    assert_eq!(table.play(&throw, &[3, 3, 3, 4, 4, 4, 5]).headline(), "It hits: 5 damage past DR");
}

#[test]
fn the_odds_and_the_advice_agree_with_the_dice() {
    for (hurled, targets) in [(false, 1), (false, 2), (true, 2)] {
        let mut table = against(Table::new(), Some(13), Some(9));
        let design = table.design();
        (design.hurled, design.targets, design.dice) = (hurled, targets.into(), 2.into());
        let (dice, action) = (&mut RandomDice::seeded(7), table.action());
        let works = |_: &i32| {
            table.trial(&mut table.player.caster.clone(), &action, dice).unwrap().outcome
                == "It works"
        };
        let now = table.quote();
        assert_agrees((0..1500).filter(works).count(), 1500, now.chance.unwrap().get());
        assert!(table.suggestions()[0].quote.chance > now.chance);
    }
}

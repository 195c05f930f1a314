use spellwright::play::{DAY, HOUR};
use spellwright::systems::titan::styles::Style;
use spellwright::systems::titan::{Action, Advantage, Bill, Flaw, Titan, Trait, potions};

use crate::{Table, assert_tells, first, saying};

fn seal() -> Action {
    Action::Seal { id: first() }
}

fn drink() -> Action {
    Action::Use { id: first(), thrown: None }
}

/// Titan 18 and Alchemy 16.
fn brewing(phrase: &str, doses: i32) -> Table {
    let mut table = saying(phrase, 3);
    table.styled(&[Style::Alchemy]);
    table.through(Titan::Ifrit, 18);
    table.train(Trait::Alchemy, 16);
    table.player.casting.doses.set(doses);
    table
}

#[test]
fn a_batch_takes_10_and_pays_for_each() {
    let mut table = brewing("Noceo Ignem", 3);
    assert_eq!((table.figures(), table.chance()), ((6, 16), "100.0%".into()));
    assert_eq!((&*table.cast(&[]).verdict, table.mp()), ("Success by 6", 8));
    table.player.caster.potions[0].shelf.set(5);
    assert_eq!(table.player.caster.potions[0].resistance(), 1);
    assert_tells(&table.play(&seal(), &[]), "Never spoils");
    table.wait(9999 * DAY);
    table.player.caster.mp.set(0);
    assert_tells(&table.play(&drink(), &[1, 2, 3]), "at −1");
    assert_eq!((table.mp(), table.player.caster.potions[0].doses.get()), (0, 2));
}

#[test]
fn with_three_words_a_batch_cannot_be_made_to_keep() {
    let mut table = brewing("Noceo Ignem Celero", 2);
    assert_eq!(table.cast(&[]).verdict, "Success by 4");
    table.player.caster.potions[0].shelf.set(5);
    assert_eq!(table.refused(&seal()), "Its margin is only 4.");
    table.player.casting.modifier.set(-5);
    assert_eq!(table.flaws(), [Flaw::TooLittleSkill]);
}

#[test]
fn alchemy_limits_the_cap_and_sets_no_limit_on_words() {
    let mut table = brewing("Noceo Ignem", 1);
    table.design().dice.set(4);
    table.train(Trait::Language, 0);
    table.assert_castable();
    table.train(Trait::Alchemy, 15);
    assert_eq!(table.flaws(), [Flaw::OverCap]);
}

#[test]
fn range_and_duration_come_out_of_the_margin_afterwards() {
    let mut table = brewing("Noceo Ignem", 1);
    (table.design().distance, table.design().minutes) = (9.into(), 3.into());
    assert_eq!(table.figures().1, 16);
    table.cast(&[3, 3, 3]);
    assert_tells(&table.play(&seal(), &[]), "Reaches 15 m · 3 min · resisted at −2");
    let throw = Action::Use { id: first(), thrown: Some((-1).into()) };
    assert_tells(&table.play(&throw, &[4, 4, 4]), "Attack 12 against 11: misses");
    assert!(table.player.caster.potions.is_empty());
}

#[test]
fn shelf_life_runs_from_the_brewing() {
    let mut table = brewing("Noceo Ignem", 1);
    table.cast(&[3, 3, 3]);
    table.player.caster.potions[0].shelf.set(1);
    table.wait(23 * HOUR);
    table.play(&seal(), &[]);
    assert_tells(&table.wait(HOUR), "spoils");
    assert_eq!(table.refused(&drink()), "That potion has spoiled.");
}

#[test]
fn a_thrifty_alchemist_spares_one_ingredient_of_three() {
    let listed = |phrase: &str, thrifty: bool| {
        let mut table = brewing(phrase, 1);
        table.sheet().advantages[Advantage::Thrifty] = thrifty;
        table.player.casting.omitted = Some(1.into());
        let player = &table.player;
        let bill = Bill::new(&player.caster, &player.draft, &player.casting, &table.rules);
        (
            potions::ingredients(&player.caster, &bill.plan, &player.casting, &table.rules),
            table.figures(),
        )
    };
    assert_eq!(listed("Noceo per Ignem Celero", true), ("thorn, flint".into(), (1, 14)));
    assert_eq!(listed("Noceo per Ignem Celero", false), ("thorn, sulphur, flint".into(), (1, 14)));
    assert_eq!(listed("Noceo per Ignem", true).0, "thorn, sulphur");
}

#[test]
fn a_full_shelf_refuses_a_brew_before_its_roll() {
    let mut table = brewing("Noceo per Ignem", 1);
    table.player.caster.potions = vec![potions::Potion::default(); 50].into();
    assert!(table.refused(&table.action()).contains("at most 50 potions"));
}

#[test]
fn a_potion_keeps_its_id_when_an_earlier_one_is_gone() {
    let mut table = brewing("Noceo Ignem", 1);
    table.cast(&[3, 3, 3]);
    table.cast(&[4, 4, 4]);
    let second = table.player.caster.potions.ids()[1];
    table.play(&Action::DiscardPotion { id: first() }, &[]);
    assert_eq!(table.refused(&seal()), "That potion is gone.");
    assert_eq!(table.refused(&drink()), "That potion is gone.");
    assert_tells(&table.play(&Action::Seal { id: second }, &[]), "resisted at −4");
}

#[test]
fn an_instant_potion_takes_no_duration_unless_it_has_some_to_give_back() {
    for (phrase, lasts) in [("Noceo Ignem", true), ("Noceo Ignem Celero", false)] {
        let mut table = brewing(phrase, 2);
        table.cast(&[]);
        let potion = &mut table.player.caster.potions[0];
        assert_eq!(potion.takes_duration(&table.rules), lasts);
        potion.duration.set(1);
        assert!(potion.takes_duration(&table.rules));
    }
}

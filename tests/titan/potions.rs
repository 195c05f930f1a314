use spellwright::play::{DAY, HOUR};
use spellwright::systems::titan::effects::Kind;
use spellwright::systems::titan::styles::Style;
use spellwright::systems::titan::{
    Action, Advantage, Bill, Flaw, Mark, Recipient, Titan, Trace, Trait, potions,
};

use crate::support::assert_says;
use crate::{Table, doing, first, saying};

fn seal() -> Action {
    Action::Seal { id: first() }
}

fn drink() -> Action {
    Action::Use { id: first(), thrown: None, on: None }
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
    assert_says(&table.play(&seal(), &[]), "Never spoils");
    table.wait(9999 * DAY);
    table.player.caster.mp.set(0);
    assert_says(&table.play(&drink(), &[1, 2, 3]), "at −1");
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
    assert_says(&table.play(&seal(), &[]), "Reaches 15 m · 3 min · resisted at −2");
    let throw = Action::Use { id: first(), thrown: Some((-1).into()), on: None };
    assert_says(&table.play(&throw, &[4, 4, 4]), "Attack 12 against 11: misses");
    assert!(table.player.caster.potions.is_empty());
}

#[test]
fn shelf_life_runs_from_the_brewing() {
    let mut table = brewing("Noceo Ignem", 1);
    table.cast(&[3, 3, 3]);
    table.player.caster.potions[0].shelf.set(1);
    table.wait(23 * HOUR);
    assert_says(&table.play(&seal(), &[]), "Keeps for 1 h");
    assert_says(&table.wait(HOUR), "spoils");
    assert_eq!(table.refused(&drink()), "That potion has spoiled.");
}

#[test]
fn a_potion_that_would_have_spoiled_cannot_be_sealed_so() {
    let mut table = brewing("Noceo Ignem", 2);
    table.cast(&[]);
    table.wait(DAY);
    table.player.caster.potions[0].shelf.set(1);
    assert!(table.refused(&seal()).starts_with("It was brewed 1 d ago, and would have spoiled"));
    table.player.caster.potions[0].shelf.set(2);
    assert_says(&table.play(&seal(), &[]), "Keeps for 6 d");
}

fn throw_at(target: Recipient) -> Action {
    Action::Use { id: first(), thrown: Some(0.into()), on: Some(target) }
}

#[test]
fn a_potion_says_what_it_does_takes_a_turn_and_is_not_dodged() {
    let mut table = brewing("Noceo Ignem Celero", 2);
    table.cast(&[]);
    assert_eq!(table.player.caster.potions[0].does(), "3d6 damage");
    table.play(&seal(), &[]);
    let entry =
        table.play(&throw_at(Recipient { metres: 9.into(), ..Recipient::default() }), &[3; 6]);
    assert_says(&entry, "Attack 9 against 9: hits");
    assert_eq!(entry.events.last().unwrap(), "Resist with HT plus willpower, at −4");
    assert_eq!((table.elapsed(), table.player.caster.wounds.get()), (2, 0));
    assert_says(&table.play(&drink(), &[1, 2, 3]), "Your HP 11 → 5");
}

#[test]
fn a_potion_meets_a_ward_with_the_margin_that_it_has_left() {
    // Energy 8 and margin 6, of which 2 go to shelf life.
    let mut table = brewing("Noceo Ignem", 3);
    table.cast(&[]);
    table.player.caster.potions[0].shelf.set(2);
    table.play(&seal(), &[]);
    let warded = |energy: i32, margin: i32| {
        let (ward_energy, ward_margin) = (Some(energy.into()), margin.into());
        throw_at(Recipient { ward_energy, ward_margin, ..Recipient::default() })
    };
    assert_eq!(table.play(&warded(8, 4), &[3; 3]).outcome, "The ward stops it");
    assert_eq!(table.play(&warded(9, 0), &[3; 3]).outcome, "The ward stops it");
    assert_says(&table.play(&warded(8, 3), &[3; 6]), "The ward is pierced");
}

#[test]
fn a_batch_pierces_a_ward_for_certain_or_not_at_all() {
    let pierces = |table: &Table, margin| {
        table.bill().pierces(Mark::new(8, margin), &table.rules).to_string()
    };
    let mut table = brewing("Noceo Ignem", 2);
    assert_eq!([pierces(&table, 5), pierces(&table, 6)], ["100.0%", "0.0%"]);
    table.design().distance.set(4);
    assert_eq!([pierces(&table, 3), pierces(&table, 4)], ["100.0%", "0.0%"]);
    table.player.casting.doses.set(1);
    assert_eq!(pierces(&table, 3), "50.0%");
}

#[test]
fn a_wild_potion_may_come_alive_when_it_is_used() {
    let mut table = brewing("Noceo Ignem Caos", 1);
    table.cast(&[2, 3, 3, 3, 3, 3, 3]);
    table.play(&seal(), &[]);
    assert!(table.player.caster.living.is_empty());
    table.play(&throw_at(Recipient::default()), &[3; 6]);
    let living = &table.player.caster.living[0];
    assert_eq!((living.birth, living.will.get(), living.hp.get()), (Some(7.into()), 12, 8));
}

/// A backfire of energy 6 and margin 2, and three sealed doses to lift it with a margin of 2.
fn antidotes() -> Table {
    let mut table = doing("Percuro Vim", Kind::Lift, 6, 0);
    let backfire = Trace { mark: Mark::new(6, 2), ..Trace::default() };
    table.player.caster.backfires.add(backfire).unwrap();
    table.through(Titan::Asura, 14);
    table.styled(&[Style::Alchemy]);
    table.player.casting.doses.set(3);
    table.cast(&[]);
    table.play(&seal(), &[]);
    table
}

#[test]
fn a_potion_lifts_the_backfire_of_whoever_it_is_used_on() {
    let mut table = antidotes();
    let lifts = "Lifts its target’s oldest backfire, up to energy 6 and margin 4";
    assert_says(&table.play(&throw_at(Recipient::default()), &[3; 3]), lifts);
    let give = Action::Use { id: first(), thrown: None, on: Some(Recipient::default()) };
    assert_says(&table.play(&give, &[]), lifts);
    assert_eq!(table.player.caster.backfires.len(), 1);
    table.player.caster.backfires[0].mark = Mark::new(6, 5);
    assert!(table.refused(&drink()).contains("too little margin"));
    table.player.caster.backfires[0].mark = Mark::new(7, 0);
    assert!(table.refused(&drink()).contains("too little energy"));
    table.player.caster.backfires[0].mark = Mark::new(6, 4);
    table.play(&drink(), &[]);
    assert!(table.player.caster.backfires.is_empty());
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
    assert_says(&table.play(&Action::Seal { id: second }, &[]), "resisted at −4");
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

#[test]
fn the_weight_of_an_earlier_target_does_not_stop_a_brew() {
    let mut table = doing("Perdo Ignem", Kind::Destroy, 1, 0);
    table.player.casting.weight = Some(10.into());
    assert!(table.flaws().contains(&Flaw::TooHeavy));
    table.styled(&[Style::Alchemy]);
    assert!(!table.flaws().contains(&Flaw::TooHeavy));
}

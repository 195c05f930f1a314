use spellwright::dice::RandomDice;
use spellwright::play::{DAY, HOUR, MINUTE, Tone};
use spellwright::systems::titan::effects::Kind;
use spellwright::systems::titan::rulings::FAILURE;
use spellwright::systems::titan::soul::Return;
use spellwright::systems::titan::{Action, Flaw, Mark, Titan, Trait};

use spellwright::systems::titan::scores::Score;

use crate::support::{assert_agrees, assert_says};
use crate::{Table, doing, plain, saying};

#[test]
fn internal_damage_is_resisted_at_the_margin() {
    let mut table = plain();
    let entry = table.cast(&[3, 4, 4, 6, 5, 1]);
    assert_eq!((entry.total, &*entry.verdict, table.mp()), (Some(11), "Success by 5", 12));
    assert_says(&entry, "12 damage past DR, over 1 min");
    assert_says(&entry, "Resist with HT plus willpower, at −5. It can be dodged");
    assert_says(&saying("Noceo Ignem Invisibilis", 1).cast(&[3, 3, 3, 1]), "No dodge");
    assert_says(
        &doing("Domino Animal", Kind::Control, 1, 0).cast(&[3, 3, 3]),
        "Resist with will, at −7",
    );
    assert_says(&doing("Muto Nomen", Kind::Other, 1, 0).cast(&[3, 3, 3]), "+5 if intelligent");
}

#[test]
fn hurled_damage_is_cast_in_the_hand_and_then_thrown() {
    let mut table = saying("Noceo Ignem Celero", 3);
    (table.design().hurled, table.design().distance) = (true, 16.into());
    // Throwing 12, −4 for the 16 m, and +2.
    table.player.casting.attack_modifier.set(2);
    assert_eq!(table.figures(), (1, 14));
    let hit = table.cast(&[3, 3, 3, 4, 4, 2, 1, 2, 3]);
    assert_eq!(hit.events[..2], ["Attack 10 against 10: hits", "6 damage"]);
    assert_says(&hit, "DR applies");
    assert_says(&table.cast(&[3, 3, 3, 4, 4, 3]), "misses");
    table.train(Trait::Throwing, 0);
    assert_eq!(table.sheet().aim(), 11 - 4);
}

#[test]
fn a_failure_is_paid_in_full_unless_the_group_says_not() {
    let mut table = plain();
    assert_eq!((&*table.cast(&[6, 6, 5]).verdict, table.mp()), ("Failure by 1", 12));
    table.choose(&FAILURE, "Costs nothing");
    assert_eq!((table.cast(&[6, 6, 6]).tone, table.mp()), (Tone::Dire, 12));
}

/// 2 MP left, and a spell that costs 5.
fn overdrawn() -> Table {
    let mut table = doing("Creo Ignem", Kind::Create, 10, 0);
    table.player.caster.mp.set(2);
    table
}

#[test]
fn an_overdraft_is_a_choice_with_its_risk_shown_first() {
    let mut table = overdrawn();
    assert_eq!(table.quote().danger.unwrap().to_string(), "37.5%");
    assert!(table.refused(&table.action()).contains("37.5%"));
    table.player.casting.overdraw = true;
    assert_says(&table.cast(&[3, 3, 3, 6, 4, 4]), "Soul roll 14 against 11: fails by 3");
    assert_eq!((table.mp(), table.player.caster.losses[0].days.get()), (-3, 3));
    // The next roll is against the whole deficit of 8.
    table.player.casting.overdraw = true;
    assert_says(&table.cast(&[3, 3, 3, 2, 2, 2]), "Soul roll 6 against 6: you stay whole");
}

#[test]
fn overdraw_covers_only_the_risk_that_it_was_chosen_for() {
    let mut table = overdrawn();
    let overdraft = table.bill().overdraft;
    table.player.casting.dare(overdraft);
    for (kilograms, flaws) in [(10, vec![]), (11, vec![Flaw::Overdraft]), (9, vec![])] {
        table.design().effects[0].amount.set(kilograms);
        assert_eq!(table.flaws(), flaws, "{kilograms} kg");
    }
    table.design().effects[0].amount.set(10);
    table.train(Trait::Iq, 11);
    assert_eq!(table.flaws(), [Flaw::Overdraft], "the same deficit is now likelier to cost");
}

#[test]
fn exactly_0_is_safe_and_so_is_a_free_spell_below_it() {
    let mut table = overdrawn();
    table.design().effects[0].amount.set(7);
    assert_eq!(table.quote().danger, None);
    table.cast(&[3, 3, 3]);
    table.player.caster.mp.set(-3);
    table.design().effects[0].amount.set(5);
    table.cast(&[3, 3, 3]);
    assert_eq!(table.mp(), -3);
}

#[test]
fn only_days_of_rest_heal_a_soul() {
    let mut table = overdrawn();
    table.player.casting.overdraw = true;
    table.cast(&[3, 3, 3, 6, 4, 4]);
    table.wait(9 * DAY);
    table.play(&Action::Rest { days: 2.into() }, &[]);
    assert_eq!((table.player.caster.losses[0].days.get(), table.mp()), (1, 14));
    assert_says(&table.play(&Action::Rest { days: 1.into() }, &[]), "You regain");
    assert!(table.player.caster.losses.is_empty());
}

#[test]
fn an_18_is_rolled_again_until_something_is_lost_for_good() {
    let mut table = overdrawn();
    table.player.casting.overdraw = true;
    assert_says(
        &table.cast(&[3, 3, 3, 6, 6, 6, 1, 2, 3, 5, 5, 3]),
        "fails by 2. You lose a cherished memory",
    );
    table.play(&Action::Rest { days: 99.into() }, &[]);
    assert_eq!(table.player.caster.losses[0].returns, Return::FromTitan);

    let mut table = overdrawn();
    table.player.casting.overdraw = true;
    table.say("Creo Ignem Caos");
    table.cast(&[1, 6, 6, 5, 3, 3, 3, 6, 6, 6, 6, 6, 4]);
    assert_eq!(table.player.caster.losses[0].returns, Return::Never);
}

#[test]
fn mp_returns_by_the_free_energy_at_hand() {
    let mut table = plain();
    table.player.caster.mp.set(-1);
    table.wait(90 * MINUTE);
    table.wait(30 * MINUTE);
    assert_eq!(table.mp(), 1);
    table.player.caster.surroundings.set(0);
    table.wait(DAY);
    assert_eq!(table.mp(), 1);
    table.player.caster.surroundings.set(4);
    table.wait(2 * HOUR);
    assert_eq!(table.mp(), 14);
}

#[test]
fn a_ward_gives_way_to_as_much_energy_and_a_better_margin() {
    let mut table = doing("Defendo Ignem", Kind::Ward, 8, 0);
    table.cast(&[6, 6, 1]);
    let ward = &table.player.caster.effects[0];
    assert_eq!((ward.ward, ward.mark, ward.mp.get()), (true, Mark::new(8, 3), 3));
    for (energy, faces, outcome) in
        [(8, [6, 6, 1], "holds"), (8, [6, 5, 1], "is pierced"), (7, [3, 3, 1], "holds")]
    {
        let mut table = doing("Creo Ignem", Kind::Create, energy, 0);
        (table.player.casting.ward_energy, table.player.casting.ward_margin) =
            (Some(8.into()), 3.into());
        assert_says(&table.cast(&faces), &format!("The ward {outcome}"));
    }
}

#[test]
fn a_second_mensa_on_one_matter_carries_the_first() {
    let mut table = doing("Mensa Ignem", Kind::Sense, 6, 0);
    table.player.casting.subject = "The forge".into();
    table.cast(&[6, 6, 2]);
    table.design().effects[0].amount.set(4);
    table.player.casting.subject = " the FORGE".into();
    assert_eq!((table.figures(), table.shared().cost), ((10 - 5, 16 - 2), 5));
    table.cast(&[6, 6, 1]);
    assert_eq!(
        table.player.caster.readings.iter().map(|reading| reading.mark).collect::<Vec<_>>(),
        [Mark::new(10, 1)]
    );
    table.player.casting.subject = "The well".into();
    assert_eq!(table.figures(), (0, 16));
}

#[test]
fn only_the_best_enhancement_of_a_trait_counts() {
    let mut table = doing("Augeo Fortis", Kind::Enhance, 0, 0);
    for (subject, points) in
        [("Bran’s ST", 4), ("Bran’s ST", 5), ("Bran’s DX", 1), ("bran’s st", 5)]
    {
        table.player.casting.subject = subject.into();
        table.design().effects[0].amount.set(points);
        table.cast(&[3, 3, 3]);
    }
    let caster = &table.player.caster;
    assert_eq!(
        [0, 1, 2, 3].map(|index| caster.is_outdone(caster.effects.ids()[index])),
        [true, true, false, false]
    );
}

#[test]
fn a_long_run_of_spells_does_not_stop_casting_or_lose_a_ward() {
    let mut table = doing("Defendo Ignem", Kind::Ward, 5, 0);
    table.design().minutes.set(5);
    table.cast(&[3, 3, 3]);
    table.say("Creo Ignem");
    let (mut caster, mut dice) = (table.player.caster.clone(), RandomDice::seeded(1));
    for _ in 0..200 {
        table.trial(&mut caster, &table.action(), &mut dice).unwrap();
    }
    assert!(caster.effects[0].ward && caster.effects.len() == 60);
}

#[test]
fn casting_agrees_with_the_odds_shown() {
    const TRIALS: usize = 4000;
    let mut dice = RandomDice::seeded(5);
    for (phrase, damage, metres, mp, failure) in [
        ("Noceo per Ignem", 3, 16, 14, "Costs its MP in full"),
        ("Ifrit Crea Noceo per Ignem Rego Animatio", 5, 0, 1, "Costs its MP in full"),
        ("Noceo Ignem", 4, 150, -5, "Costs nothing"),
        ("Noceo Ignem Caos", 5, 4, 3, "Costs its MP in full"),
        ("Noceo Ignem Caos", 5, 9, 0, "Costs nothing"),
    ] {
        let mut table = saying(phrase, damage);
        table.through(Titan::Ifrit, 16);
        table.choose(&FAILURE, failure);
        (table.design().distance, table.design().wild) = (metres.into(), 2.into());
        (table.player.caster.mp, table.player.casting.overdraw) = (mp.into(), true);
        let (quote, action, mut successes, mut losses) = (table.quote(), table.action(), 0, 0);
        for _ in 0..TRIALS {
            let mut caster = table.player.caster.clone();
            let entry = table.trial(&mut caster, &action, &mut dice).unwrap();
            successes += usize::from(entry.verdict.contains("uccess"));
            losses += caster.losses.len();
        }
        assert_agrees(successes, TRIALS, quote.chance.unwrap().get());
        assert_agrees(losses, TRIALS, quote.danger.unwrap_or_default().get());
    }
}

#[test]
fn a_spell_that_raises_iq_does_not_help_with_its_own_overdraft() {
    let mut table = crate::doing("Augeo Intellectus", Kind::Enhance, 8, 0);
    (table.player.casting.raises, table.player.casting.overdraw) = (Some(Score::Iq), true);
    table.caster().mp.set(0);
    let deficit = table.quote().cost;
    let prompt = table.prompt(&table.action(), &["3 3 3"]);
    assert_eq!(prompt.stage, format!("It takes {} or under to stay whole", 14 - deficit));
}

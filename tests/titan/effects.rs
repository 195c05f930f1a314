use spellwright::play::{HOUR, MINUTE};
use spellwright::systems::titan::effects::{Effect, Kind, damage_energy};
use spellwright::systems::titan::rulings::{INSTANT, SCALING, WORDS};
use spellwright::systems::titan::{Bill, Flaw, Titan};

use crate::support::assert_says;
use crate::{Table, doing, plain, saying};

fn energy(table: &Table) -> i32 {
    Bill::new(&table.player.caster, &table.player.draft, &table.player.casting, &table.rules)
        .plan
        .energy
}

#[test]
fn each_die_costs_its_number_more() {
    assert_eq!(
        (1..=10).map(damage_energy).collect::<Vec<_>>(),
        [3, 5, 8, 12, 17, 23, 30, 38, 47, 57]
    );
}

#[test]
fn effects_are_priced_by_kind() {
    for (phrase, kind, amount, other, wanted) in [
        ("Percuro Animatio", Kind::Heal, 7, 0, 7),
        ("Defendo Corpus", Kind::Armour, 3, 0, 3),
        ("Creo Aquam", Kind::Create, 5, 0, 5),
        ("Muto Terram", Kind::Alter, 5, 0, 5),
        ("Perdo Terram", Kind::Destroy, 5, 0, 10),
        ("Rego Terram", Kind::Move, 5, 2, 10),
        ("Accio Terram", Kind::Move, 5, 3, 5),
        ("Accio Terram", Kind::Move, 5, 2, 4),
        ("Augeo Fortis", Kind::Roll, 3, 0, 3),
        ("Defendo Meus", Kind::Defence, 3, 0, 6),
        ("Domino Animal", Kind::Control, 3, 0, 24),
        ("Muto Caelum", Kind::Weather, 4, 0, 8),
        // Calm to force 9 is the scale's 18 MP, and each further 8 km/h is 2 more.
        ("Creo Caelum", Kind::Wind, 88, 0, 18),
        ("Creo Caelum", Kind::Wind, 104, 0, 22),
        ("Desino Caelum", Kind::Wind, 10, 45, 8),
        ("Mensa Futurus", Kind::Time, 7, 0, 9),
        ("Mensa Vetus", Kind::Time, 999_999, 0, 30),
        ("Rego Locus", Kind::Teleport, 70, 100, 9),
        ("Augeo Vim", Kind::Improve, 9, 0, 9),
        ("Expedio Corpus", Kind::Other, 4, 0, 4),
    ] {
        assert_eq!(energy(&doing(phrase, kind, amount, other)), wanted, "{phrase}");
    }
}

#[test]
fn targets_multiply_and_an_improved_spell_sets_a_floor() {
    let mut table = doing("Augeo Vim", Kind::Roll, 2, 0);
    table.design().targets.set(3);
    assert_eq!(energy(&table), 6);
    table.design().effects.add(Effect::new(Kind::Improve, 5, 0)).unwrap();
    assert_eq!(energy(&table), 6);
    table.design().effects[1].amount.set(9);
    assert_eq!(energy(&table), 9);
}

#[test]
fn grandis_halves_the_energy_but_not_its_surcharge() {
    let mut table = doing("Percuro Animatio Grandis", Kind::Heal, 20, 0);
    table.through(Titan::Asura, 21);
    table.edit(&WORDS, "Animatio", 1, "2");
    assert_eq!((table.quote().cost, table.flaws()), (10 + 3 - 4, vec![]));
    table.choose(&SCALING, "Scale only your own MP");
    assert_eq!((table.quote().cost, table.flaws()), (11, vec![]));
    table.say("Percuro Animatio Grandis Ingens");
    assert!(table.flaws().contains(&Flaw::Exclusive));
}

#[test]
fn ingens_quarters_and_exigo_doubles() {
    assert_eq!(doing("Percuro Animatio Ingens", Kind::Heal, 21, 0).quote().cost, 6 + 8 - 3);
    assert_eq!(doing("Percuro Animatio Exigo", Kind::Heal, 4, 0).quote().cost, 8 - 3 - 3);
    assert!(
        doing("Percuro Animatio Ingens", Kind::Heal, 12, 0)
            .quote()
            .problems
            .iter()
            .all(|p| p.key != Flaw::Abusive.into())
    );
    assert!(
        doing("Creo Ignem Ingens Noceo Lux", Kind::Create, 28, 0)
            .quote()
            .problems
            .has(Flaw::Abusive)
    );
}

#[test]
fn verbs_cannot_do_what_the_book_denies_them() {
    for (phrase, kind) in
        [("Muto Animatio", Kind::Heal), ("Muto Terram", Kind::Move), ("Accio Terram", Kind::Create)]
    {
        assert_eq!(doing(phrase, kind, 1, 1).flaws(), [Flaw::BeyondVerb], "{phrase}");
    }
    assert_eq!(doing("Percuro Corpus", Kind::Heal, 1, 0).flaws(), [Flaw::CorpusOnLiving]);
    let doubtful = doing("Domino Aquam", Kind::Move, 1, 1);
    assert!(doubtful.flaws().is_empty() && doubtful.quote().problems.has(Flaw::DoubtfulFit));
}

#[test]
fn a_doubtful_effect_does_not_hide_a_forbidden_one() {
    let mut table = doing("Muto Animatio", Kind::Destroy, 1, 0);
    table.design().effects.add(Effect::new(Kind::Heal, 1, 0)).unwrap();
    assert_eq!(table.flaws(), [Flaw::BeyondVerb]);
}

#[test]
fn regrowing_is_healing_and_is_never_instant() {
    for (phrase, blocker) in [
        ("Percuro Corpus", Flaw::CorpusOnLiving),
        ("Muto Animatio", Flaw::BeyondVerb),
        ("Integro Animatio Celero", Flaw::InstantRegrowth),
    ] {
        assert_eq!(doing(phrase, Kind::Regrow, 1, 0).flaws(), [blocker], "{phrase}");
    }
}

#[test]
fn teleporting_takes_a_verb_of_movement_as_well_as_locus() {
    for (phrase, doubtful) in [
        ("Rego Locus", false),
        ("Accio Dimensio", false),
        ("Mensa Locus", true),
        ("Rego Lux", true),
    ] {
        assert_eq!(
            doing(phrase, Kind::Teleport, 1, 1).quote().problems.has(Flaw::DoubtfulFit),
            doubtful,
            "{phrase}"
        );
    }
    assert_eq!(doing("Muto Locus", Kind::Teleport, 1, 1).flaws(), [Flaw::BeyondVerb]);
}

#[test]
fn range_is_a_root_of_metres_or_kilometres_or_a_point_a_metre() {
    // A range word is a third word, so 14 is its own starting point.
    for (word, metres, skill) in [
        ("", 0, 16),
        ("", 15, 13),
        ("", 16, 12),
        ("Circa", 3, 11),
        ("Seductus", 16_000, 10),
        ("Seductus", 999, 14),
    ] {
        let mut table = saying(&format!("Noceo Ignem {word}"), 1);
        table.design().distance.set(metres);
        table.through(Titan::Ifrit, 16);
        assert_eq!(table.figures().1, skill, "{word} {metres}");
    }
}

#[test]
fn only_vulgo_reaches_what_cannot_be_seen() {
    let mut table = saying("Noceo Ignem", 1);
    table.player.casting.unseen = true;
    assert_eq!(table.flaws(), [Flaw::Unseen]);
    table.say("Noceo Ignem Vulgo");
    (table.design().distance, table.design().familiarity) = (5000.into(), 2.into());
    assert_eq!((table.figures(), table.flaws()), ((3 + 4 - 6, 16 - 2 - 4), vec![]));
    assert!(table.quote().problems.has(Flaw::FarDamage));
}

#[test]
fn each_minute_past_the_first_is_minus_1() {
    let mut table = doing("Creo Ignem", Kind::Create, 1, 0);
    table.design().minutes.set(5);
    assert_eq!(table.figures().1, 12);
    table.cast(&[3, 3, 3]);
    table.wait(5 * MINUTE - 1);
    assert_eq!(table.player.caster.effects.len(), 1);
    assert_says(&table.wait(1), "Fireball ends");
}

#[test]
fn compar_doubles_an_hour_for_each_point_of_margin() {
    for (faces, hours) in [([6, 6, 2], 1), ([6, 4, 1], 8), ([1, 1, 2], 1024)] {
        let mut table = doing("Creo Ignem Compar", Kind::Create, 2, 0);
        table.design().minutes.set(9);
        table.cast(&faces);
        let caster = &table.player.caster;
        assert_eq!(
            caster.clock.seconds_until(caster.effects[0].lasting.ends.unwrap()),
            hours * HOUR
        );
    }
}

#[test]
fn celero_and_integro_are_instant_but_a_regrown_part_is_not() {
    for (phrase, kind, lasting) in [
        ("Creo Ignem Celero", Kind::Create, 0),
        ("Integro Animatio", Kind::Heal, 0),
        ("Integro Animatio", Kind::Regrow, 1),
        ("Integro Creo Terram", Kind::Create, 1),
    ] {
        let mut table = doing(phrase, kind, 1, 0);
        table.cast(&[3, 3, 3]);
        assert_eq!(table.player.caster.effects.len(), lasting, "{phrase}");
    }
    assert!(saying("Integro Noceo Ignem", 1).quote().problems.has(Flaw::SlowDamage));
    let mut table = plain();
    table.choose(&INSTANT, "Is instant unless made to last");
    assert!(!table.quote().problems.has(Flaw::SlowDamage));
}

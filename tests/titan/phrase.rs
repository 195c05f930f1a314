use spellwright::play::{Choice, HouseRules, Setting, Source};
use spellwright::systems::titan::lexicon::{Class, Word};
use spellwright::systems::titan::plan::Channel;
use spellwright::systems::titan::rulings::{ENDING, OWN_WORDS, PENALTY, WORDS};
use spellwright::systems::titan::{Advantage, Flaw, Target, Titan, Trait};

use crate::{FIVE_WORDS, TEN_WORDS, Table, plain, saying};

#[test]
fn the_first_fireball_costs_2_and_works_98_times_in_100() {
    let mut table = plain();
    assert_eq!((table.quote().cost, table.chance()), (2, "98.1%".into()));
    table.design().distance.set(16);
    assert_eq!(table.chance(), "74.1%");
}

#[test]
fn noceo_per_ignem_pays_for_two_dice_and_five_pass_the_cap() {
    for (dice, mp) in [(2, 0), (3, 2), (4, 6), (5, 11)] {
        let table = saying("Noceo per Ignem", dice);
        assert_eq!(table.figures(), (mp, 16));
        assert_eq!(table.flaws(), if mp > 6 { vec![Flaw::OverCap] } else { vec![] });
    }
}

#[test]
fn a_free_spell_rolls_on_the_titan_or_on_iq_and_magery() {
    let mut table = saying("Noceo per Ignem", 2);
    table.player.casting.channel = Channel::Independent;
    assert_eq!((table.figures(), table.chance()), ((0, 14), "90.7%".into()));
    table.design().dice.set(3);
    assert_eq!((table.figures(), table.flaws()), ((2, 16), vec![]), "a cost goes to the Titan");
    table.design().titan = None;
    assert_eq!(table.flaws(), [Flaw::NeedsTitan]);

    let mut table = saying("Noceo per Ignem", 2);
    table.through(Titan::Ifrit, 12);
    assert_eq!(table.figures(), (0, 14), "the better is taken");
    table.player.casting.channel = Channel::Titan;
    assert_eq!(table.figures(), (0, 12));
    table.through(Titan::Ramuh, 0);
    assert!(table.flaws().contains(&Flaw::NeedsTitan));
}

#[test]
fn five_words_make_three_dice_independent_at_minus_6() {
    let mut table = saying(FIVE_WORDS, 3);
    table.design().titan = None;
    assert_eq!((table.figures(), table.chance()), ((0, 8), "25.9%".into()));
    table.assert_castable();
    assert!(
        table.quote().problems.has(Flaw::SlowDamage) && table.quote().problems.has(Flaw::ManyVerbs)
    );
}

#[test]
fn naming_ifrit_adds_2_costs_at_least_1_and_commands_the_first_verb() {
    let mut table = saying(FIVE_WORDS, 4);
    table.design().named = true;
    assert_eq!(table.figures(), (1, 8));
    assert_eq!(
        table.player.draft.design.phrase(&table.rules),
        "Ifrit Crea Noceo per Ignem Rego Animatio"
    );
    table.design().dice.set(5);
    assert_eq!(table.figures(), (17 - 13, 8));
    table.choose(&ENDING, "e");
    assert!(table.quote().summary.starts_with("Ifrit Cree Noceo"));

    let mut table = saying("Ifrit Nocea per Ignem", 1);
    table.through(Titan::Ifrit, 10);
    assert_eq!(table.flaws(), [Flaw::OverCap], "the forced MP needs a skill of 11");
}

#[test]
fn ten_words_are_minus_16_or_by_the_books_slip_minus_8() {
    let mut table = saying(TEN_WORDS, 3);
    assert_eq!(table.figures().1, 16 - 16);
    assert!(table.flaws().contains(&Flaw::TooLittleSkill));
    table.rule(&PENALTY, 1);
    assert_eq!(table.figures().1, 16 - 8);
}

#[test]
fn a_phrase_reads_the_same_however_it_is_typed() {
    let clean = saying("Tífon Nocea per Ignem", 3).player.draft.design;
    assert_eq!((clean.titan, clean.named, clean.words.len()), (Some(Titan::Tifon), true, 3));
    for typed in [
        "  TÍFON,  NOCEO PER IGNEM!",
        "tifon\u{3000}ｎｏｃｅａ per\tignem.",
        "“noceo per ignem Ti\u{301}fon”",
    ] {
        assert_eq!(saying(typed, 3).player.draft.design, clean, "{typed}");
    }
    for &word in Word::ALL {
        assert!(saying(&word.name().to_ascii_uppercase(), 0).player.draft.design.has(word));
    }
}

#[test]
fn each_fault_in_a_phrase_is_named() {
    for (phrase, key) in [
        ("Noceo", Flaw::Incomplete),
        ("Noceo per Ignis Ignem", Flaw::NotAWord),
        ("Ifrit Asura Noceo Ignem", Flaw::NotAWord),
        ("Noceo Ignem Ignem", Flaw::Repeated),
        ("Noceo Ignem Grandis Exigo", Flaw::Exclusive),
        ("Noceo Ignem Circa Seductus", Flaw::Exclusive),
        ("Noceo Ignem Celero Compar", Flaw::Exclusive),
        ("Noceo Mensa Ignem Celero", Flaw::Exclusive),
        ("Noceo Animatio Meus", Flaw::Exclusive),
        ("Noceo Hostis Animatio", Flaw::Exclusive),
        ("Noceo Corpus", Flaw::CorpusOnLiving),
        ("Muto Ignem", Flaw::NeedsNoceo),
    ] {
        assert_eq!(saying(phrase, 1).flaws(), [key], "{phrase}");
    }
    saying("Noceo per Meus per Hostis", 1).assert_castable();
    assert!(saying(&"per ".repeat(200), 1).flaws().contains(&Flaw::NotAWord));
}

#[test]
fn corpus_joins_the_words_for_beings_only_on_a_thing() {
    for being in ["Animatio", "Meus", "Hostis"] {
        let mut table = saying(&format!("Rego Corpus {being}"), 0);
        assert_eq!(table.flaws(), [Flaw::Exclusive]);
        table.design().target = Target::Thing;
        table.assert_castable();
    }
}

#[test]
fn a_word_must_be_known_and_allowed_and_the_realm_is_queried() {
    let mut table = plain();
    table.say("Noceo per Algor");
    assert_eq!(table.flaws(), [Flaw::Unlearned]);
    assert!(table.quote().problems.has(Flaw::OutsideRealm));
    table.say("Noceo per Ignem");
    table.edit(&WORDS, "Ignem", 3, "Vetoed");
    assert_eq!(
        (table.flaws(), table.shared().problems.has(Flaw::Vetoed)),
        (vec![Flaw::Vetoed], true)
    );
    table.player.draft.gm.overrule(Flaw::Vetoed, true);
    table.assert_castable();
}

#[test]
fn word_values_are_marked_as_house_figures_until_the_group_changes_them() {
    let mut table = plain();
    table.edit(&WORDS, "Noceo", 1, "1");
    let sources: Vec<Source> =
        table.quote().ledgers[0].lines().iter().map(|line| line.origin.source).collect();
    assert_eq!((table.quote().cost, sources), (4, vec![Source::Book, Source::Gm, Source::House]));
    assert_eq!(table.shared().cost, 4);
    assert!(table.link().len() < 300, "the link carries only the rows in use");
}

#[test]
fn a_word_typed_before_the_group_defined_it_is_known_after_the_next_change() {
    let mut table = saying("Noceo per lava", 3);
    let row = ["Lava", "4", "3", "Allowed", "pumice", "magma", "Noun"];
    table.set(&OWN_WORDS, Setting::Rows(vec![row.map(String::from).to_vec()]));
    let before = table.player.draft.clone();
    table.changed_from(&before);
    assert_eq!((table.quote().cost, table.flaws()), (1, vec![Flaw::Unlearned]));
}

#[test]
fn a_groups_own_word_outlives_its_table() {
    let mut table = plain();
    let row = ["Lava", "4", "3", "Allowed", "pumice", "magma", "Noun"];
    table.set(&OWN_WORDS, Setting::Rows(vec![row.map(String::from).to_vec()]));
    table.say("noceo per LAVA");
    assert_eq!(
        (table.quote().cost, table.shared().cost, table.flaws()),
        (1, 1, vec![Flaw::Unlearned])
    );
    let lava = table.design().words[2].clone();
    table.sheet().switch(&lava).unwrap();
    table.rules = HouseRules::default();
    table.say("Noceo Lava");
    assert_eq!((table.quote().cost, table.flaws()), (1, vec![]));
}

#[test]
fn the_titans_are_the_books_27() {
    let with = |bonus| {
        let titans = Titan::ALL.iter().filter(|titan| titan.realm().bonus == bonus);
        titans.map(|titan| titan.name()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        with(1),
        "Amagon Cristalos Fôlix Jormungand Muse Ramuh Scylla Sention Taramis Tergan Tífon"
    );
    assert_eq!(with(2), "Asura Cognos Criga Hades Ifrit Rarel Saphriel Sylph Terrato Undine");
    assert_eq!(with(3), "Dríade Ereo Kujata Nymph Salamander Shiva");
    assert_eq!(Titan::ALL.len(), 27);
}

#[test]
fn the_house_lexicon_has_the_agreed_values() {
    for &word in Word::ALL {
        let energy = match word.name() {
            "Noceo" | "Ignem" | "Exigo" => 3,
            "Animatio" | "Celero" => 1,
            "Caos" | "per" => 0,
            "Grandis" | "Invisibilis" => -3,
            "Seductus" | "Vulgo" | "Compar" => -4,
            "Ingens" => -8,
            _ => 2,
        };
        assert_eq!(word.entry().energy, energy, "{}", word.name());
    }
    assert_eq!(Word::ALL.iter().filter(|word| word.entry().class == Class::Verb).count(), 14);
    assert_eq!(Word::ALL.iter().filter(|word| word.is_coined()).count(), 22);
}

#[test]
fn the_sheet_gives_mp_and_point_costs() {
    let mut table = plain();
    assert_eq!(table.sheet().most_mp(), 14);
    table.train(Trait::ExtraMp, 2);
    table.sheet().advantages[Advantage::Archmage] = true;
    assert_eq!(table.sheet().most_mp(), 16);
    // Seven verbs, seven nouns and seven adjectives.
    assert_eq!(
        table.sheet().points(HouseRules::DEFAULTS).total(),
        7 * 5 + 7 * 3 + 7 * 4 + 30 + 2 * 3
    );
}

#[test]
fn the_titan_follows_the_words_unless_it_was_chosen_for_them() {
    let mut table = plain();
    let reworded = |table: &mut Table, phrase| {
        let before = table.player.draft.clone();
        table.say(phrase);
        table.changed_from(&before);
        table.design().titan
    };
    let (ifrit, asura) = (table.design().titan, Some(Titan::Asura));
    assert_eq!(reworded(&mut table, "Creo Lux"), ifrit, "no other Titan fits");
    assert_eq!(reworded(&mut table, "Percuro Animatio"), asura);
    assert_eq!(reworded(&mut table, "Percuro Ignem"), asura, "it still fits");
    assert_eq!(reworded(&mut table, "Ifrit Percura Calor"), ifrit);
    assert_eq!(reworded(&mut table, "Percuro Calor Celero"), ifrit);
}

//! What every system's glossary, lesson, archetypes and guided build promise.

use spellwright::dice::RandomDice;
use spellwright::play::{
    Adviser, Answer, Choice, Definition, Glossary, HouseRules, Id, Player, Spell, Strength, System,
};

use crate::arbitrary::Arbitrary;
use crate::for_each_system;
use crate::fuzz::cases;

const RULES: &HouseRules = HouseRules::DEFAULTS;

#[test]
fn a_label_finds_the_spelling_that_gives_most_of_it() {
    const fn named(term: &'static str) -> Definition {
        Definition::new(term, "", "", "")
    }
    const GLOSSARY: Glossary = Glossary(&[
        named("Armour").also(&["Armour > *"]),
        named("Light"),
        named("Light armour").also(&["Armour > Light"]),
        named("Form").also(&["* form", "*d* at skill *"]),
        named("Light form"),
    ]);
    let found = |group, label| GLOSSARY.find(group, label).map(|found| found.term);
    assert_eq!(found("Matrix", "LIGHT"), Some("Light"));
    assert_eq!(found("Armour", "Light"), Some("Light armour"));
    assert_eq!(found("Armour", "Plate"), Some("Armour"));
    assert_eq!(found("Armour", "Fire form"), Some("Form"));
    assert_eq!(found("", "Light form"), Some("Light form"));
    assert_eq!(found("Cost", "3d6 at skill 15"), Some("Form"));
    assert_eq!((found("", "Plate"), found("", "Lightning")), (None, None));
    let searched: Vec<_> = GLOSSARY.search("form").iter().map(|found| found.term).collect();
    assert_eq!(searched, ["Form", "Light form"]);
}

#[test]
fn every_definition_has_its_own_term_a_meaning_an_example_and_a_topic() {
    fn check<S: System>() {
        let topics = S::reference(RULES);
        for (index, Definition { term, meaning, example, topic, .. }) in
            S::GLOSSARY.0.iter().enumerate()
        {
            assert!(!meaning.is_empty() && !example.is_empty(), "{term}");
            assert!(topics.iter().any(|known| known.title == *topic), "{term} leads to {topic}");
            assert!(S::GLOSSARY.0[..index].iter().all(|other| other.term != *term), "{term}");
        }
    }
    for_each_system!(check);
}

#[test]
fn a_lesson_fits_a_screen_and_the_glossary_has_its_terms() {
    fn check<S: System>() {
        let (caster, casting) = (&S::ready_made(), &S::Casting::default());
        for example in S::examples() {
            let spell = &Spell::new(Id::default(), example.name, example.design);
            let quote = S::quote(caster, spell, casting, RULES);
            let steps = S::lesson(Adviser { caster, spell, casting, rules: RULES }, &quote);
            assert!(steps.len() <= 6, "{}", example.name);
            for term in steps.iter().flat_map(|step| step.terms) {
                assert!(S::GLOSSARY.find("", term).is_some(), "{term}");
            }
        }
    }
    for_each_system!(check);
}

#[test]
fn every_archetype_is_legal_starts_with_a_spell_and_has_five_in_reach() {
    fn check<S: System>() {
        for archetype in S::ARCHETYPES {
            for &strength in Strength::ALL {
                let dice = &mut RandomDice::seeded(1);
                let player = Player::<S>::from_archetype(archetype, strength, RULES, dice);
                let (tally, name) = (S::tally(&player.caster, RULES), archetype.name);
                assert!(tally.is_legal_at(strength), "{strength:?} {name}: {tally:#?}");
                assert!(player.has_saved(&player.draft), "{strength:?} {name} has no spell");
                let reach = player.in_reach(RULES);
                assert!(reach.len() >= 5, "{strength:?} {name} can cast only {reach:#?}");
            }
        }
    }
    for_each_system!(check);
}

#[test]
fn a_guided_build_starts_legal_and_keeps_each_answer() {
    fn check<S: System>() {
        let start = S::guided_start(RULES);
        assert!(S::tally(&start, RULES).is_legal_at(Strength::Novice));
        for question in S::questions(&start, RULES) {
            let (mut caster, mut expected) = (start.clone(), question.answer.clone());
            let reply = match &mut expected {
                Answer::Number { value, range } => {
                    *value += if *value < *range.end() { 1 } else { -1 };
                    *value
                }
                Answer::OneOf { options, chosen } => *chosen.insert(options.len() - 1) as i32,
                Answer::AnyOf { options } => {
                    options[0].1 ^= true;
                    0
                }
            };
            question.reply(&mut caster, reply);
            let asked = S::questions(&caster, RULES);
            let again: Vec<_> =
                asked.iter().filter(|again| again.label == question.label).collect();
            assert_eq!(again.len(), 1, "{}", question.label);
            assert_eq!(again[0].answer, expected, "{}", question.label);
        }
    }
    for_each_system!(check);
}

#[test]
fn no_sheet_or_spell_makes_a_lesson_question_or_tally_panic() {
    fn check<S: System>() {
        let kinds = S::tally(&S::blank(), RULES).spending.len();
        for seed in 0..cases(60) {
            let mut any = Arbitrary::new(seed);
            let (player, rules): (Player<S>, _) = (any.value(), &any.rules(S::GAME.rulings));
            let Player { caster, draft: spell, casting, .. } = &player;
            let quote = S::quote(caster, spell, casting, rules);
            S::lesson(Adviser { caster, spell, casting, rules }, &quote);
            for question in S::questions(caster, rules) {
                question.reply(&mut caster.clone(), any.under(8) as i32);
            }
            S::outlook(caster, rules);
            S::stats(caster, rules);
            assert_eq!(S::tally(caster, rules).spending.len(), kinds, "seed {seed}");
        }
    }
    for_each_system!(check);
}

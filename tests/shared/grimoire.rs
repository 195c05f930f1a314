//! Finding a spell from a player's own words.

use proptest::prelude::*;
use spellwright::play::grimoire::Idea::{self, *};
use spellwright::play::grimoire::{
    Answers, CardEntry, Catalogue, Figure, Found, Pick, Recipe, SavedEntry, Wish, rank_ideas,
};
use spellwright::play::{Choice, Displaced, Id, System};

use crate::for_each_system;
use crate::support::Table;

#[track_caller]
fn assert_first(wishes: &[(&str, Idea)]) {
    let wrong = wishes.iter().filter(|(wish, idea)| rank_ideas(wish).first() != Some(idea));
    let wrong: Vec<_> = wrong.map(|(wish, _)| format!("{wish}: {:?}", rank_ideas(wish))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_idea_is_first_for_its_own_name() {
    assert_first(&Idea::ALL.iter().map(|&idea| (idea.name(), idea)).collect::<Vec<_>>());
}

#[test]
fn every_idea_has_a_vocabulary() {
    let vocabulary = include_str!("../../src/play/grimoire/vocabulary.txt");
    for idea in Idea::NAMES {
        assert!(vocabulary.contains(&format!("[{idea}]\n= ")), "{idea}");
    }
}

#[test]
fn an_idea_is_found_by_its_purpose_in_any_form_of_the_word() {
    assert_first(&[
        ("hide us", Invisibility),
        ("get across the river", WaterWalk),
        ("I want to fly", Flight),
        ("she's bleeding", Heal),
        ("terrifying the bandits", Fear),
        ("is the merchant lying?", ReadThoughts),
        ("ＦＬＹ", Flight),
    ]);
}

#[test]
fn a_phrase_outweighs_its_words() {
    assert_first(&[
        ("protect me from fire", ResistElements),
        ("put the fire out", Rain),
        ("light a fire", Kindle),
        ("he's been poisoned, draw the poison out", Cure),
        ("lift the curse", BreakCurse),
        ("lock the door", Lock),
        ("open the locked door", Unlock),
        ("so they can't hear us", Silence),
    ]);
}

#[test]
fn slips_unfinished_words_and_words_run_together_are_understood() {
    assert_first(&[
        ("firebal", Fireball),
        ("invisable", Invisibility),
        ("invis", Invisibility),
        ("telaport", Teleport),
        ("sheild", Shield),
        ("ressurect", RaiseDead),
        ("wall of fier", WallOfFire),
        ("icebolt", IceShard),
        ("tunneldigging", ShapeEarth),
        ("raise the ded", RaiseDead),
        ("heel him", Heal),
    ]);
}

#[test]
fn words_that_ask_for_nothing_find_nothing() {
    for text in ["", "   ", "I want to", "qzxv", "?!", "魔法"] {
        assert_eq!(rank_ideas(text), [], "{text}");
    }
}

fn card(id: u64, name: &'static str, ideas: &'static [Idea], level: i32) -> CardEntry<'static> {
    CardEntry { id: id.into(), name, about: "", words: "", ideas, level }
}

fn saved<'a>(id: u64, name: &'a str, note: &'a str) -> SavedEntry<'a> {
    SavedEntry { id: id.into(), name, note }
}

/// A system with two designs and four cards, which cannot teleport.
fn catalogue(granted: &[u64], saved: &[SavedEntry<'_>]) -> Catalogue {
    let recipe = |idea| match idea {
        Flight => Some(Recipe::Spell { name: "Borrowed wings", why: "", design: () }),
        FireBolt => Some(Recipe::Spell { name: "Fire bolt", why: "", design: () }),
        Teleport => Some(Recipe::Cannot { reason: "Space does not bend.", nearest: Flight }),
        _ => None,
    };
    let cards = [
        card(1, "Holy Cradle", &[Sleep, Heal], 1),
        card(2, "Cure Heart", &[Heal], 5),
        card(3, "Earth Balm", &[Heal], 2),
        CardEntry { words: "launder, wash clothes", ..card(4, "Spotless", &[], 2) },
    ];
    let granted: Vec<Id> = granted.iter().map(|&id| id.into()).collect();
    Catalogue::new(Answers::new(&recipe, &cards, &granted), &cards, &granted, saved)
}

fn picks(catalogue: &Catalogue, text: &str) -> Vec<Pick> {
    catalogue.search(text).found.into_iter().map(|found| found.pick).collect()
}

#[test]
fn a_recipe_is_found_by_its_idea_and_by_its_own_name() {
    for text in ["levitate", "borrowed wings", "borowed"] {
        assert_eq!(picks(&catalogue(&[], &[]), text), [Pick::Recipe(Flight)], "{text}");
    }
}

#[test]
fn what_cannot_be_done_leads_to_the_nearest_idea() {
    let nearest = Found { pick: Pick::Recipe(Flight), instead_of: Some(Teleport) };
    assert_eq!(catalogue(&[], &[]).search("teleport").found, [nearest]);
}

#[test]
fn cards_that_the_caster_has_come_first_then_the_closest_then_the_lowest() {
    let cards = |ids: [u64; 3]| ids.map(|id| Pick::Card(id.into()));
    assert_eq!(picks(&catalogue(&[], &[]), "patch him up"), cards([3, 2, 1]));
    assert_eq!(picks(&catalogue(&[2], &[]), "patch him up"), cards([2, 3, 1]));
    assert_eq!(picks(&catalogue(&[], &[]), "laundering"), [Pick::Card(4.into())]);
}

#[test]
fn a_saved_card_is_listed_once_as_the_saved_spell() {
    let catalogue = catalogue(&[], &[saved(4, "Spotless", "")]);
    for text in ["spotless", "wash my clothes"] {
        assert_eq!(picks(&catalogue, text), [Pick::Saved(4.into())], "{text}");
    }
}

#[test]
fn a_saved_spell_is_found_by_its_name_its_notes_and_the_idea_that_it_is_named_for() {
    let spells = [saved(10, "Maren’s flight", ""), saved(11, "Zog’s wrath", "Curdles milk.")];
    let catalogue = catalogue(&[], &spells);
    for text in ["zogs", "ZOG'S WRATH", "wrth", "curdle the milk"] {
        assert_eq!(picks(&catalogue, text).first(), Some(&Pick::Saved(11.into())), "{text}");
    }
    assert_eq!(picks(&catalogue, "levitate"), [Pick::Saved(10.into()), Pick::Recipe(Flight)]);
}

#[test]
fn a_number_in_a_spells_name_is_not_a_figure() {
    let catalogue = catalogue(&[], &[saved(10, "Three Winds", "")]);
    let findings = catalogue.search("three winds");
    assert_eq!((findings.found[0].pick, findings.figures), (Pick::Saved(10.into()), vec![]));
    assert_eq!(catalogue.search("three goblins").figures[0].figure, Figure::Targets(3));
}

#[test]
fn figures_alone_are_for_the_spell_in_the_builder() {
    let catalogue = catalogue(&[], &[]);
    for text in ["for an hour", "4 dice", "on 3 goblins"] {
        assert_eq!(picks(&catalogue, text)[0], Pick::InHand, "{text}");
    }
    assert!(!picks(&catalogue, "fly for an hour").contains(&Pick::InHand));
}

#[test]
fn a_full_spellbook_neither_hides_the_grimoire_nor_one_of_its_own_spells() {
    let names: Vec<String> = (0..2000).map(|copy| format!("Fire bolt {copy}")).collect();
    let spells: Vec<_> = names.iter().zip(100..).map(|(name, id)| saved(id, name, "")).collect();
    let catalogue = catalogue(&[], &spells);
    assert!(picks(&catalogue, "fire bolt at 9 m")[..4].contains(&Pick::Recipe(FireBolt)));
    assert_eq!(picks(&catalogue, "bolt 1234")[0], Pick::Saved(1334.into()));
}

#[test]
fn an_offer_shows_the_figures_that_the_builder_then_shows() {
    fn check<S: System>() {
        let Table { player, rules } = Table::<S>::new();
        let figures = Wish::read("4 dice on 2 foes at 20 yards").figures;
        let answers = player.answers(&rules);
        let recipes = Idea::ALL.iter().filter_map(|&idea| answers.picks(idea).first().copied());
        for pick in recipes.chain([Pick::Saved(player.draft.id), Pick::InHand]) {
            let offer = player.offer(pick, &figures, &rules).unwrap();
            let prepared = player.prepare_pick(pick, Id::from(7), &figures, &rules).unwrap();
            let mut table = Table::<S>::new();
            table.player.open(prepared.spell, &rules);
            table.player.casting = prepared.casting;
            let quote = table.quote();
            assert_eq!(offer.summary, quote.summary);
            assert_eq!(offer.lacks.is_empty(), table.blockers().is_empty(), "{}", offer.name);
            assert_eq!(offer.applied.len() + offer.unused.len(), 3);
        }
    }
    for_each_system!(check);
}

#[test]
fn a_grimoire_spell_is_set_aside_only_once_the_player_has_worked_on_it() {
    fn check<S: System>() {
        let Table { mut player, rules } = Table::<S>::new();
        let (own, figures) = (player.draft.clone(), Wish::read("at 30 yards for an hour").figures);
        for &idea in Idea::ALL {
            let pick = Pick::Recipe(idea);
            let Some(prepared) = player.prepare_pick(pick, Id::from(1 << 40), &figures, &rules)
            else {
                continue;
            };
            player.open(prepared.spell.clone(), &rules);
            assert_eq!(player.open(own.clone(), &rules), Displaced::NothingLost, "{idea:?}");
            player.open(prepared.spell, &rules);
            player.draft.note = "Mine now".into();
            assert!(matches!(player.open(own.clone(), &rules), Displaced::SetAside(_)));
            player.set_aside.clear();
        }
    }
    for_each_system!(check);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn any_text_can_be_a_name_and_be_searched_for(text in "(fire|out|not|é|3|\\PC| ){1,60}") {
        let found = picks(&catalogue(&[], &[saved(10, &text, &text)]), &text);
        prop_assert!(text.trim().is_empty() || found[0] == Pick::Saved(10.into()));
    }
}

//! The grimoire's spells, a wish's figures, and what the builder opens on.

use spellwright::play::grimoire::{Idea, IdeaKind, Recipe, Wish};
use spellwright::play::{Choice, Id, System};
use spellwright::systems::rip::tables::{Magic, Range, Size, Skill};
use spellwright::systems::rip::{Design, Part, Rip, Spell};

use crate::support::grimoire::{assert_grimoire_is_legal, wished};
use crate::{Table, assert_chance, example};

fn make_a_master(table: &mut Table) {
    for &magic in Magic::ALL {
        table.magic(magic, 3);
    }
    for &skill in Skill::ALL {
        table.skill(skill, 3);
    }
}

#[test]
fn every_idea_is_answered_and_legal_for_a_master() {
    assert_grimoire_is_legal::<Rip>(make_a_master);
}

#[test]
fn every_spell_opens_on_a_fair_wager_and_names_any_sub_element_of_ours() {
    for &idea in Idea::ALL {
        let Some(Recipe::Spell { name, why, design }) = Rip::recipe(idea) else { continue };
        for part in design.parts.iter().filter(|part| matches!(part, Part::Custom(_))) {
            assert!(why.contains(&format!("{} is our own", part.name())), "{name}");
        }
        let mut table = Table::new();
        make_a_master(&mut table);
        // A turn's draw to the pool.
        table.caster().pool.set(5);
        let spell = Spell::new(Id::default(), name, design);
        let prepared = table.player.prepare(spell, Some(idea), &[], &table.rules);
        let quote = prepared.quote(&table.player.caster, &table.rules);
        assert!(quote.chance.unwrap().get() >= 0.5, "{name}: {:?}", quote.chance);
        assert!(quote.danger.unwrap().get() <= 0.05, "{name}");
        assert!(idea.kind() != IdeaKind::Attack || !prepared.casting.ritual, "{name}");
    }
}

#[test]
fn a_wishs_figures_take_the_least_row_that_is_enough() {
    for (idea, wish, set, cost) in [
        (
            Idea::FireBolt,
            "at 50 yards on 3 goblins",
            "the size of a horse for 3 targets, range 100 m",
            1 + 5,
        ),
        (Idea::Flight, "for an hour", "a duration of hours", 4 + 4 + 1),
        (Idea::Flight, "for 9 rounds", "a duration of tens of seconds", 1 + 4 + 1),
        (Idea::Light, "forever", "a duration of years", 10 + 1),
        (Idea::Fog, "40 feet wide", "the size of a house", 2 + 8 + 1),
        (Idea::UnseenHand, "200 kg at 20 m", "the size of a horse, range 20 m", 1 + 5 + 3),
        (Idea::Message, "at 500 miles", "range 80 km", 10 + 2),
        (Idea::FireBolt, "3d8 for an hour, 5 kg", "", 1),
        (Idea::Counterspell, "at 30 m for an hour", "", 3),
    ] {
        let (table, applied) = wished::<Rip>(idea, wish);
        assert_eq!((&*applied.join(", "), table.quote().cost), (set, cost), "{wish}");
    }
    let (mut table, _) = wished::<Rip>(Idea::Invisibility, "on 4 people");
    assert_eq!((table.design().size, table.design().range), (Size::Cottage, Range::Touch));
}

#[test]
fn the_gms_total_moves_with_a_wishs_figure() {
    let table = example("Suggestion");
    let figures = Wish::read("at 100 m").figures;
    let prepared = table.player.prepare(table.player.draft.clone(), None, &figures, &table.rules);
    assert_eq!(prepared.spell.design.total, Some((4 + 2).into()));
}

#[test]
fn a_spell_opens_on_its_best_dice_or_as_a_ritual_unless_dice_are_asked_for() {
    let wager = |idea, wish| {
        let casting = wished::<Rip>(idea, wish).0.player.casting;
        if casting.ritual { None } else { Some(casting.dice.get()) }
    };
    assert_eq!(wager(Idea::FireBolt, ""), Some(5));
    assert_eq!(wager(Idea::FireBolt, "2 dice"), Some(2));
    assert_eq!(wager(Idea::Shelter, ""), None);
    assert_eq!(wager(Idea::Shelter, "3 dice"), Some(3));
    // Charm costs 7, and a ritual takes no die off for power 4.
    let (mut table, _) = wished::<Rip>(Idea::Charm, "");
    assert_eq!(table.casting().mana, Some(11.into()));
    assert_chance(table.quote().chance, 15.0 / 16.0);
}

#[test]
fn the_builder_opens_on_an_attack_and_advises_for_damage() {
    let table = Table::new();
    let (quote, player) = (table.quote(), &table.player);
    assert_eq!((player.draft.title(), quote.cost, quote.problems.len()), ("Lightning bolt", 1, 0));
    // Of 1296 throws, 420 give 1 to 3 mana and three dice, and 854 give more and two dice.
    assert_chance(quote.chance, (420.0 * 0.875 + 854.0 * 0.75) / 1296.0);
    let damage = (0.875 * (100.0 + 608.0) + 0.75 * (1362.0 + 1216.0 + 480.0)) / 1296.0;
    assert!((table.wager(|wager| wager.planned().power) - damage).abs() < 1e-12);
    let ways = table.adviser().suggestions(&quote);
    assert_eq!(ways.iter().map(|way| &*way.change).collect::<Vec<_>>(), ["Draw 5 dice"]);
}

#[test]
fn a_new_spell_is_no_error_until_it_is_cast() {
    let mut table = Table::new();
    *table.design() = Design::default();
    assert_eq!((table.flaws(), table.quote().chance), (vec![], None));
    assert!(table.refused(&table.action()).contains("at least one sub-element"));
}

#[test]
fn the_dice_that_were_chosen_for_a_grimoire_spell_do_not_carry_over_to_the_next() {
    let mut table = crate::Table::new();
    table.casting().dice.set(7);
    let spell = table.player.draft.clone();
    table.player.casting =
        table.player.prepare(spell, Some(Idea::Light), &[], &table.rules).casting;
    assert_ne!(table.casting().dice.get(), 7);
    assert_eq!(table.player.fresh_casting().dice.get(), 7);
}

//! The grimoire's spells, and the figures of a wish.

use spellwright::play::grimoire::{Idea, Recipe};
use spellwright::play::{Choice, System};
use spellwright::systems::conquest::matrix::Matrix;
use spellwright::systems::conquest::tables::Lingering;
use spellwright::systems::conquest::{Conquest, Flaw, Method};

use crate::Table;
use crate::support::grimoire::assert_grimoire_is_legal;

fn wished(idea: Idea, wish: &str) -> (Table, Vec<String>) {
    crate::support::grimoire::wished(idea, wish)
}

#[test]
fn the_ready_made_caster_can_cast_every_grimoire_spell() {
    assert_grimoire_is_legal::<Conquest>(|_| {});
}

#[test]
fn no_grimoire_spell_draws_advice_and_only_two_ideas_have_none() {
    let mut lacking = Vec::new();
    for &idea in Idea::ALL {
        match Conquest::recipe(idea) {
            Some(Recipe::Spell { .. }) => {
                assert_eq!(*wished(idea, "").0.quote().problems, [], "{idea:?}")
            }
            _ => lacking.push(idea),
        }
    }
    assert_eq!(lacking, [Idea::RaiseDead, Idea::Counterspell]);
}

#[test]
fn grimoire_spells_cost_what_the_price_list_says() {
    // Matrixes × Technique, area, range, duration and dice.
    for (idea, parts) in [
        (Idea::Fireball, [3 * 4, 12, 8, 0, 3]),
        (Idea::Lightning, [6 * 4, 6, 10, 0, 5]),
        (Idea::WallOfFire, [3 * 4, 16, 4, 7, 3]),
        (Idea::Heal, [4 * 2, 6, 0, 0, 4]),
        (Idea::Flight, [6 * 2, 4, 0, 9, 0]),
        (Idea::Invisibility, [2 * 3, 2, 0, 9, 0]),
        (Idea::Teleport, [10 * 2, 2, 8, 0, 0]),
    ] {
        assert_eq!(wished(idea, "").0.quote().cost, parts.iter().sum::<i32>(), "{idea:?}");
    }
}

#[test]
fn a_grimoire_spell_has_a_die_for_each_5_skill_unless_the_wish_counts_them() {
    for (skill, wish, dice) in [(34, "", 6), (0, "", 1), (34, "1 die", 1), (5, "4 dice", 4)] {
        let mut table = Table::new();
        table.player.caster.sheet.matrixes[Matrix::Fire].set(skill);
        table.wish_for(Idea::FireBolt, wish);
        assert_eq!(table.damage().dice.get(), dice, "{skill}, {wish}");
    }
}

#[test]
fn each_figure_takes_the_least_row_that_is_sure_to_be_enough() {
    for (idea, wish, set) in [
        (Idea::FireBolt, "at 50 yards on 3 goblins", &["3 creatures", "range 50 yards"][..]),
        (Idea::FireBolt, "at 50 m", &["range 75 yards"]),
        (Idea::Message, "at 600 yards", &["range 5 miles"]),
        (Idea::Message, "at 5000 miles", &["range world"]),
        (Idea::FireBolt, "2d7", &["2d8 damage"]),
        (Idea::Heal, "3d100", &["3d20 healing"]),
        (Idea::Flight, "for 2 rounds", &["lasts 1d4+1 rounds"]),
        (Idea::Flight, "for 3 rounds", &["lasts 1d6+4 rounds"]),
        (Idea::Flight, "for 15 minutes", &["lasts 1d5+1 deka (20 to 60 minutes)"]),
        (Idea::Flight, "for 2 hours", &["lasts 1 day"]),
        (Idea::Flight, "for 11 years", &["permanent"]),
        (Idea::Shield, "on 2 friends", &["2 creatures"]),
        (Idea::Sleep, "20 feet wide", &["20 ft across"]),
        (Idea::Sleep, "on 3 guards, 20 feet wide", &["3 creatures"]),
        (Idea::UnseenHand, "100 kg", &["221 lb"]),
        // The table ends at 250 feet, and stone gets a third of that.
        (Idea::WallOfStone, "1 mile wide", &["83 ft across"]),
        (Idea::Teleport, "100 yards", &["range 100 yards"]),
        (Idea::Shield, "4 dice at 50 yards, 10 lb", &[]),
        (Idea::Heal, "for an hour", &[]),
        (Idea::Fireball, "on 3 goblins", &[]),
    ] {
        assert_eq!(wished(idea, wish).1, set, "{idea:?} {wish}");
    }
    // 12, three creatures as six 12, 50 yards 8, and 3d6 3.
    assert_eq!(wished(Idea::FireBolt, "at 50 yards on 3 goblins").0.quote().cost, 35);
}

#[test]
fn damage_that_a_wish_makes_last_is_legal() {
    let (mut table, _) = wished(Idea::FireBolt, "for a minute");
    assert_eq!((table.damage().lingering, table.flaws()), (Some(Lingering::Fading), vec![]));
}

#[test]
fn a_spell_beyond_the_casters_mana_is_a_ritual_if_it_is_known_or_past_all_components() {
    // Light is 20 before its duration: a week makes it 70 and a year 120, against 60 Mana.
    let (mut table, _) = wished(Idea::Light, "for a week");
    assert_eq!((table.player.casting.method, table.flaws()), (Method::Spell, vec![Flaw::Mana]));
    table.player.caster.learn_ritual(&table.player.draft).unwrap();
    table.wish_for(Idea::Light, "for a week");
    assert_eq!(table.player.casting.method, Method::Ritual);
    assert_eq!(wished(Idea::Light, "for a year").0.player.casting.method, Method::Ritual);
}

//! The grimoire's spells, and a wish's figures applied to them.

use spellwright::play::grimoire::{Idea, Recipe};
use spellwright::play::{Choice, System};
use spellwright::systems::leyline::advice::{Adviser, Change};
use spellwright::systems::leyline::{Flaw, Leyline, Total};

use crate::Table;
use crate::support::grimoire::{assert_grimoire_is_legal, wished};

/// Magic 7, with 8 in both runes of the spell in hand: Step 15.
fn make_a_master(table: &mut Table) {
    table.attributes(7, [7; 4]);
    for rune in [table.design().command.clone(), table.design().domain.clone()] {
        table.caster().sheet.runes.set(rune.name(), 8.into()).unwrap();
    }
}

fn spells() -> impl Iterator<Item = Idea> {
    let is_spell = |idea: &Idea| matches!(Leyline::recipe(*idea), Some(Recipe::Spell { .. }));
    Idea::ALL.iter().copied().filter(is_spell)
}

#[test]
fn every_idea_is_answered_and_every_spell_is_legal() {
    assert_grimoire_is_legal::<Leyline>(make_a_master);
    assert_eq!(spells().count(), 65);
}

#[test]
fn a_master_casts_each_at_least_half_the_time_and_only_kindling_is_as_easy_as_a_candle() {
    for idea in spells() {
        let (mut table, _) = wished::<Leyline>(idea, "");
        make_a_master(&mut table);
        let quote = table.quote();
        assert!(quote.chance.unwrap().get() > 0.499, "{idea:?}");
        assert_eq!(quote.cost == 4, idea == Idea::Kindle, "{idea:?}");
        assert!(quote.problems.iter().all(|it| it.key == Flaw::Summons.into()), "{idea:?}");
    }
}

#[test]
fn recipes_are_priced_by_the_house_tables() {
    for (idea, difficulty) in [
        (Idea::Flight, 4 + 4 + 2),
        (Idea::Fireball, 4 + 2 + 2 + 2),
        (Idea::PoisonCloud, 4 + 2 + 2 + 3 + 1),
        (Idea::Sleep, 4 + 1 + 1 + 3 + 2),
        (Idea::SpeakWithDead, 4 + 10 + 1),
    ] {
        assert_eq!(wished::<Leyline>(idea, "").0.difficulty(), difficulty, "{idea:?}");
    }
}

#[test]
fn a_wishs_figures_set_the_parts_that_they_measure() {
    let cases: [(Idea, &str, &[&str], i32); 13] = [
        (
            Idea::FireBolt,
            "at 50 yards on 3 goblins",
            &["3 targets", "range 50 yards"],
            4 + 2 + 4 + 1,
        ),
        (Idea::FireBolt, "7 dice", &["8 Steps of natural damage (house)"], 4 + 1 + 2 + 3),
        (Idea::Banish, "3d8", &["3 Steps of magical damage"], 4 + 1 + 2 + 2),
        (Idea::Heal, "2 dice for an hour", &["2 levels of healing"], 4 + 4 + 2),
        (Idea::Fireball, "20 feet wide", &["7 yards across"], 4 + 3 + 2 + 2),
        (Idea::WallOfStone, "10 yards wide on 3 goblins", &["Size House"], 4 + 1 + 7 + 2),
        (Idea::UnseenHand, "5 kg", &["12 lb"], 4 + 3 + 2),
        (Idea::Flight, "on 6 friends", &["6 targets"], 4 + 5 + 2),
        (Idea::Flight, "at 50 yards for an hour", &["1 hour"], 4 + 4 + 4),
        (Idea::Light, "for 90 minutes", &["90 minutes"], 4 + 5),
        (Idea::Light, "for 15 seconds", &["3 rounds"], 4 + 1),
        (Idea::Summon, "at 10 miles", &["from past the horizon"], 4 + 2 + 5 + 3),
        (Idea::Unlock, "4 dice", &[], 4 + 1),
    ];
    for (idea, wish, set, difficulty) in cases {
        let (table, applied) = wished::<Leyline>(idea, wish);
        assert_eq!(applied, set, "{wish}");
        assert_eq!(table.difficulty(), difficulty, "{wish}");
    }
}

#[test]
fn a_wish_for_ever_needs_the_gms_leave() {
    assert_eq!(wished::<Leyline>(Idea::Light, "permanently").0.flaws(), [Flaw::Permanent]);
}

#[test]
fn a_recipe_is_cast_as_a_learned_spell_if_that_is_no_worse_and_a_reaction_in_one_round() {
    for (learned, step) in [(2, 4 + 3), (5, 4 + 5)] {
        let mut table = Table::new();
        table.caster().sheet.spells.set("Fire bolt", learned.into()).unwrap();
        table.wish_for(Idea::FireBolt, "");
        assert_eq!(table.figure(Total::Step), step);
    }
    assert_eq!(wished::<Leyline>(Idea::FeatherFall, "").0.figure(Total::Step), 4 + 2 - 1);
}

#[test]
fn a_spell_that_is_only_named_flight_is_offered_the_parts_of_one() {
    let first = |name: &str| {
        let mut table = Table::new();
        table.player.draft.name = name.into();
        let player = &table.player;
        let adviser =
            Adviser::new(&player.caster, &player.draft, player.casting.terms, &table.rules);
        let suggestion = adviser.suggestions(&table.quote())[0];
        (suggestion.change, suggestion.difficulty)
    };
    assert_eq!(first("flight"), (Change::Itemise(Idea::Flight), 10));
    assert_eq!(first("Kindle"), (Change::Pace { one_round: true }, 4));
}

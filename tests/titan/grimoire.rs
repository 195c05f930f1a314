//! The grimoire's spells, a wish's figures, and first impressions.

use spellwright::play::grimoire::{Idea, Recipe};
use spellwright::play::{Choice, Id, System};
use spellwright::systems::titan::styles::Style;
use spellwright::systems::titan::{Design, Flaw, Spell, Titan, TitanMagic, Trait};

use crate::support::grimoire::{assert_grimoire_is_legal, wished};
use crate::{Table, saying};

/// Every word, Arcane Language 17, and the spell's own Titan at 18.
fn suit(table: &mut Table) {
    table.sheet().words = saying("", 0).sheet().words.clone();
    table.train(Trait::Language, 17);
    let titan = table.design().titan.unwrap();
    table.sheet().titans[titan].set(18);
}

fn spell(idea: Idea) -> Option<Spell> {
    match TitanMagic::recipe(idea)? {
        Recipe::Spell { name, design, .. } => Some(Spell::new(Id::default(), name, design)),
        Recipe::Cannot { .. } => None,
    }
}

#[test]
fn every_idea_is_answered_and_every_spell_is_legal() {
    assert_grimoire_is_legal::<TitanMagic>(suit);
}

#[test]
fn a_skill_of_18_casts_each_as_it_is_written_more_often_than_not_and_within_its_realm() {
    let mut poor = Vec::new();
    for spell in Idea::ALL.iter().filter_map(|&idea| spell(idea)) {
        let mut table = Table::new();
        table.player.draft = spell.clone();
        suit(&mut table);
        let (quote, name) = (table.quote(), spell.name);
        let doubts = [Flaw::OutsideRealm, Flaw::DoubtfulFit, Flaw::NoEffect];
        let is_doubtful = doubts.into_iter().any(|flaw| quote.problems.has(flaw));
        if is_doubtful || quote.problems.blocker().is_some() || quote.chance.unwrap().get() <= 0.5 {
            poor.push(format!("{name}: {:?} {:?}", quote.chance, quote.problems));
        }
    }
    assert!(poor.is_empty(), "{}", poor.join("\n"));
}

#[test]
fn the_builder_opens_on_a_fireball_that_is_fit_for_a_fight() {
    // Three dice take 8 and the words give 7. Ifrit 16, less 2 for Celero and 2 for 8 m.
    let table = Table::new();
    assert_eq!((table.figures(), table.quote().problems.len()), ((1, 12), 0));
    for example in TitanMagic::examples().iter().filter(|example| example.design.harms()) {
        let Design { distance, .. } = example.design;
        assert!(example.design.is_instant(&table.rules) && distance.get() > 0, "{}", example.name);
    }
}

#[test]
fn a_wishs_figures_go_where_the_spell_has_a_place_for_them() {
    for (idea, wish, set) in [
        (Idea::FireBolt, "4 dice on 3 goblins at 50 yards", "4d6 damage; 3 targets; range 46 m"),
        (Idea::FireBolt, "3d8 for an hour, 20 kg", "4d6 damage"),
        (Idea::Heal, "2d8", "healing 9 HP"),
        (Idea::Shield, "for 5 minutes", "5 minutes"),
        (Idea::Shield, "for 10 rounds", "1 minute"),
        (Idea::Shield, "for an hour", "Compar, for an hour or more"),
        (Idea::Shield, "for 6 hours", "Compar, for 8 h on a margin of 3"),
        (Idea::Light, "for 2 minutes on 3 goblins", "2 minutes"),
        (Idea::ReadThoughts, "at 4 km", "range 4 km with Seductus"),
        (Idea::Scry, "at 4 km", ""),
        (Idea::Teleport, "150 kg, at 1 km", "150 kg; a leap of 1000 m"),
        (Idea::UnseenHand, "1 lb", "0.5 kg"),
        (Idea::Fog, "3 m wide", "18 m³, at 2 m high"),
        (Idea::WallOfFire, "3 m wide", "6 m³, at 2 m high"),
    ] {
        assert_eq!(wished::<TitanMagic>(idea, wish).1.join("; "), set, "{wish}");
    }
    // Two foes at one die take 6, which the words pay. Ifrit 16, less 2 for Celero and 3 for 9 m.
    assert_eq!(
        wished::<TitanMagic>(Idea::FireBolt, "1d6 on 2 goblins at 9 m").0.figures(),
        (0, 11)
    );
}

#[test]
fn a_recipe_takes_the_casters_own_titan_and_style_and_adds_gestures_only_if_it_must() {
    let fitted = |table: &Table, idea| {
        let design =
            table.player.prepare(spell(idea).unwrap(), Some(idea), &[], &table.rules).spell.design;
        (design.titan.unwrap(), design.styles.to_vec(), design.for_energy.get())
    };
    let mut table = saying("", 0);
    assert_eq!(fitted(&table, Idea::FireBolt), (Titan::Ifrit, vec![Style::Mantric], 0));
    table.sheet().titans[Titan::Rarel].set(18);
    table.train(Trait::Language, 0);
    assert_eq!(fitted(&table, Idea::Lightning), (Titan::Rarel, vec![Style::Runic], 0));
    // Healing 6 leaves 3 MP to pay, and Asura 12 takes only 2.
    table.sheet().titans[Titan::Asura].set(12);
    assert_eq!(fitted(&table, Idea::Heal), (Titan::Asura, vec![Style::Runic, Style::Mudric], 1));
    table.train(Trait::RuneLore, 0);
    assert_eq!(fitted(&table, Idea::FireBolt).1, [Style::Mudric]);
}

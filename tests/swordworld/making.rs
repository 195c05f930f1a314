//! Archetypes, the guided build and the tally. A magic class costs 1,000, 2,000, 3,500, 5,000, 7,000
//! and 9,500 XP at levels 1 to 6, and Marksman 500, 1,500 and 2,500 at levels 1 to 3.

use spellwright::dice::RandomDice;
use spellwright::play::{
    Advance, Choice, HouseRules, Player, Setting, Source, Stat, Strength, System, Tally,
};
use spellwright::systems::swordworld::tables::{Armour, Class, Feat, Race};
use spellwright::systems::swordworld::tally::BUDGET;
use spellwright::systems::swordworld::{Caster, SwordWorld};

use crate::{Table, holding};

const RULES: &HouseRules = HouseRules::DEFAULTS;

fn tally(caster: &Caster) -> Tally {
    SwordWorld::tally(caster, RULES)
}

/// The guided build, after these answers.
fn guided(answers: &[(&str, i32)]) -> Caster {
    let mut caster = SwordWorld::guided_start(RULES);
    for &(label, reply) in answers {
        let before = caster.clone();
        let questions = SwordWorld::questions(&before, RULES);
        questions.iter().find(|it| it.label == label).unwrap().reply(&mut caster, reply);
        SwordWorld::caster_changed(&before, &mut caster);
    }
    caster
}

#[test]
fn each_class_costs_its_levels_experience_and_no_cost_passes_for_the_books() {
    let mut caster = Caster::ready_made();
    caster.sheet.marksman.set(3);
    caster.sheet.other_level.set(1);
    let spending = tally(&caster).spending.remove(0);
    assert_eq!(
        spending.ledger.written(),
        "Experience 8500: Sorcerer 3 3500 (inferred); Priest 2 +2000 (inferred); Marksman 3 +2500 \
         (inferred); Highest other class 1 +500 (house)"
    );
    assert_eq!(spending.origin.source, Source::House);
}

#[test]
fn the_gm_sets_the_budget() {
    let mut table = Table::new();
    table.player.profile.strength = Some(Strength::Novice);
    let standing = |table: &Table| {
        SwordWorld::tally(&table.player.caster, &table.rules).standing(&table.player.profile)
    };
    assert_eq!(
        standing(&table).faults,
        ["Experience: 5500 spent is 2500 over the budget of 3000."]
    );
    let rows = Strength::NAMES.iter().map(|name| vec![name.to_string(), "5500".into()]);
    table.set(&BUDGET, Setting::Rows(rows.collect()));
    assert_eq!(standing(&table).summary(), "Experience 5500 of 5500 · Legal");
}

#[test]
fn a_barred_class_and_too_many_contracts_are_illegal() {
    let mut caster = guided(&[("Priest", 1), ("Fairy Tamer", 2)]);
    assert_eq!(tally(&caster).faults, [""; 0]);
    caster.sheet.race = Race::Runefolk;
    caster.sheet.classes[Class::FairyTamer].level.set(1);
    let faults = [
        "A Runefolk cannot be a Priest.",
        "A Runefolk cannot be a Fairy Tamer.",
        "You hold 4 fairy contracts, and Fairy Tamer level 1 allows 2.",
    ];
    assert_eq!(tally(&caster).faults, faults);
}

#[test]
fn armour_and_a_feat_too_many_are_pointed_out_and_allowed() {
    let mut caster = guided(&[("Metamagic", 0), ("Metamagic", 1)]);
    caster.armour = Armour::Metal;
    let Tally { faults, remarks, .. } = tally(&caster);
    assert_eq!((faults.len(), &*remarks[0]), (0, "Your armour gives −4 to every Sorcerer check."));
    assert!(remarks[1].starts_with("You have 2 feats.") && remarks[1].ends_with("1 at level 1."));
}

#[test]
fn a_guided_class_comes_with_its_gear_and_a_full_pool() {
    let answers = [("Priest", 2), ("Fairy Tamer", 3), ("Artificer", 3), ("Intelligence", 18)];
    let caster = guided(&answers);
    // Spirit 15 and nine levels; level 3 and a bonus of 3; level 3 and a bonus of 2.
    let outlook = [("MP", 42), ("Magic Power", 6), ("Willpower", 5)];
    assert_eq!(SwordWorld::outlook(&caster, RULES), outlook.map(|(it, n)| Stat::number(it, n)));
    for card in ["Energy Bolt", "Cure Wounds", "Windcutter", "Solid Bullet", "Shock Bomb"] {
        let mut table = holding(card);
        table.player.caster = caster.clone();
        assert_eq!((table.flaws(), table.mp()), (vec![], 42), "{card}");
    }
    let undone =
        guided(&[("Artificer", 3), ("Fairy Tamer", 3), ("Fairy Tamer", 0), ("Artificer", 0)]);
    assert_eq!(undone, guided(&[]));
}

#[test]
fn every_archetype_has_nothing_to_remark_on_and_a_master_has_all_its_cards() {
    for archetype in SwordWorld::ARCHETYPES {
        for &strength in Strength::ALL {
            let dice = &mut RandomDice::seeded(1);
            let player = Player::<SwordWorld>::from_archetype(archetype, strength, RULES, dice);
            assert_eq!(tally(&player.caster).remarks, [""; 0], "{}", archetype.name);
            let least = if strength == Strength::Master { archetype.spells.len() } else { 3 };
            assert!(player.spellbook.len() >= least, "{strength:?} {}", archetype.name);
        }
    }
}

#[test]
fn an_advance_says_what_it_cost_and_which_cards_it_opened() {
    let mut table = Table::new();
    table.edit_caster(|caster| {
        caster.sheet.classes[Class::Sorcerer].level.set(4);
        caster.sheet.feats[Feat::Targets] = true;
    });
    let Advance { changes, costs, opened, .. } = table.player.advance(RULES).unwrap();
    let expected = [
        "Sorcerer: 3 → 4",
        "Gained Metamagic/Targets",
        "Maximum MP: 30 → 33",
        "Willpower: 5 → 6",
        "Fortitude: 5 → 6",
        "Sorcerer Magic Power: 5 → 6",
    ];
    assert_eq!(changes, expected);
    assert_eq!(costs, [("Experience", 1500)]);
    assert!(opened.contains(&"Lightning".into()) && !opened.contains(&"Blast".into()));
}

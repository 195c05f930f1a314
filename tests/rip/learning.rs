//! The glossary, the lesson, the archetypes and the tally.

use std::fs;

use spellwright::dice::RandomDice;
use spellwright::play::grimoire::{Idea, Recipe};
use spellwright::play::{Adviser, Choice, HouseRules, Player, Stat, Strength, System};
use spellwright::systems::rip::rulings::BUDGET;
use spellwright::systems::rip::tables::{
    Duration, Kind, Magic, Range, Size, Skill, SubElement, Surplus, TRANSFORMATIONS,
};
use spellwright::systems::rip::{Defences, Rip, Talent};

use crate::support::learning::{assert_explained, unexplained_lines};
use crate::{Table, example};

const RULES: &HouseRules = HouseRules::DEFAULTS;

/// The label of every field, group and figure that RIP's screens name.
fn labels_on_screen() -> Vec<String> {
    let widgets = ["Number", "Select", "Tick", "Radios", "Chips", "Output"];
    let mut labels = Vec::new();
    for file in fs::read_dir("src/app/systems/rip").unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        for tag in source.split('<') {
            let Some((widget, rest)) = tag.split_once(char::is_whitespace) else { continue };
            let mut quoted = rest.trim_start().split('"');
            if widgets.contains(&widget)
                && matches!(quoted.next(), Some("label=" | "title=" | "name="))
            {
                labels.extend(quoted.next().map(String::from));
            }
        }
    }
    labels
}

#[test]
fn the_glossary_has_every_field_and_option() {
    let mut labels = labels_on_screen();
    assert!(labels.len() > 50, "{labels:?}");
    labels.retain(|label| label != "Left standing");
    labels.extend(Rip::outlook(&Rip::blank(), RULES).into_iter().map(|stat| stat.name));
    let plain = Skill::NAMES.iter().chain(Magic::NAMES).chain(SubElement::NAMES).copied();
    let plain = plain.chain(["Dice to draw", "Leak chance"]).chain(labels.iter().map(|it| &**it));
    let mut groups: Vec<(&str, &[&str])> = plain.map(|label| (label, &[][..])).collect();
    groups.extend([
        ("Duration", Duration::NAMES),
        ("Size", Size::NAMES),
        ("Range", Range::NAMES),
        ("Sacrifice", Size::NAMES),
        ("Kind of effect", Kind::NAMES),
        ("Change", TRANSFORMATIONS),
        ("Surplus mana is", Surplus::NAMES),
        ("Area", &["Normal", "Wild"]),
        ("Draw from", &["The area", "Staff"]),
    ]);
    assert_explained::<Rip>(&groups);
}

#[test]
fn the_glossary_has_the_lines_of_a_spell_that_uses_everything() {
    for effect in [-99, 999] {
        let mut table = example("Blast a spell");
        table.design().interrupt = false;
        let design = table.design();
        (design.effect, design.extras, design.relief) = (effect.into(), 2.into(), 1.into());
        (design.out_of_sight, design.more_parts) = (true, 4.into());
        let casting = table.casting();
        (casting.ritual, casting.mana) = (true, Some(9999.into()));
        casting.against = (effect > 0).then(|| 9999.into());
        let typed = &mut casting.circumstances;
        (typed.hindrance, typed.components, typed.modifier) = (1.into(), 1.into(), 1.into());
        assert_eq!(unexplained_lines::<Rip>(&table.quote().ledgers), [].into());
    }
    let mut table = Table::new();
    *table.casting().circumstances.defences =
        Defences { will: Some(1.into()), dodge: Some(1.into()) };
    let ledgers = table.quote().ledgers;
    assert_eq!((ledgers.len(), unexplained_lines::<Rip>(&ledgers)), (4, [].into()));
}

#[test]
fn the_lesson_has_the_spells_own_figures() {
    let table = Table::new();
    let Player { caster, draft: spell, casting, .. } = &table.player;
    let steps = Rip::lesson(Adviser { caster, spell, casting, rules: RULES }, &table.quote());
    let figures: Vec<&str> = steps.iter().map(|step| &*step.figure).collect();
    assert_eq!(figures, ["", "1 mana", "1.6% leak", "87.5%", "77.8%"]);
    assert!(steps[0].text.ends_with("Create Element needs Elemental 2, and you have 2."));
}

#[test]
fn each_archetype_has_five_grimoire_spells_and_favourites_that_work_as_they_open() {
    let is_recipe = |wanted: &str| {
        let mut recipes = Idea::ALL.iter().filter_map(|&idea| Rip::recipe(idea));
        recipes.any(|recipe| matches!(recipe, Recipe::Spell { name, .. } if name == wanted))
    };
    for archetype in Rip::ARCHETYPES {
        for (&strength, levels) in Strength::ALL.iter().zip([9, 14, 20]) {
            let dice = &mut RandomDice::seeded(1);
            let player = Player::<Rip>::from_archetype(archetype, strength, RULES, dice);
            let who = format!("{strength:?} {}", archetype.name);
            assert_eq!(
                Rip::tally(&player.caster, RULES).spending[0].ledger.total(),
                levels,
                "{who}"
            );
            let reach = player.in_reach(RULES);
            assert!(reach.iter().filter(|spell| is_recipe(&spell.name)).count() >= 5, "{who}");
            assert!(player.caster.learned(&player.draft).is_some(), "{who}");
            assert!(
                player.spellbook.len() >= if strength == Strength::Master { 6 } else { 3 },
                "{who}"
            );
            for spell in &player.spellbook {
                let chance = player.quote_for(spell, RULES).chance.unwrap();
                assert!(chance.get() >= 0.45, "{who}: {} {chance}", spell.name);
            }
        }
    }
}

#[test]
fn a_guided_caster_starts_with_spells_that_need_no_ritual() {
    let mut table = Table::new();
    table.player.caster = Rip::guided_start(RULES);
    let names = table.player.spells_to_start_with(RULES);
    let first: Vec<&str> = names.iter().take(3).map(String::as_str).collect();
    let dice = &mut RandomDice::seeded(1);
    let player = Player::<Rip>::starting("", table.player.caster, &first, RULES, dice);
    assert_eq!(player.spellbook.len(), 3);
    for spell in &player.spellbook {
        let chance = player.quote_for(spell, RULES).chance.unwrap();
        assert!(chance.get() >= 1.0 / 3.0, "{}: {chance}", spell.name);
    }
}

#[test]
fn the_tally_counts_levels_and_prelearned_spells_against_the_gms_budget() {
    let mut table = Table::new();
    let tally = |table: &Table| Rip::tally(&table.player.caster, &table.rules);
    let totals = tally(&table).spending.into_iter().map(|spent| spent.ledger.total());
    assert_eq!(totals.collect::<Vec<_>>(), [5 + 6, 1]);
    assert!(!tally(&table).is_legal_at(Strength::Novice));
    table.rules.set_cell(&BUDGET, 0, 1, "11").unwrap();
    assert!(tally(&table).is_legal_at(Strength::Novice));
    table.caster().talents.add(Talent::new_power()).unwrap();
    assert!(!tally(&table).is_legal_at(Strength::Novice));
}

#[test]
fn a_figure_past_the_games_range_is_illegal() {
    let mut table = Table::new();
    for (skill, magic, will, faults) in [(3, 4, -2, 0), (4, 5, 3, 3)] {
        table.skill(Skill::Ritual, skill);
        table.magic(Magic::Dark, magic);
        table.caster().will_power.set(will);
        assert_eq!(Rip::tally(table.caster(), RULES).faults.len(), faults);
    }
}

#[test]
fn an_advance_names_the_level_its_cost_and_what_it_opened() {
    let mut table = Table::new();
    table.edit_caster(|caster| caster.magics[Magic::Nature].set(1));
    let advance = table.player.advance(RULES).unwrap();
    assert_eq!(
        (advance.changes, advance.costs),
        (vec!["Nature: 0 → 1".into()], vec![("Levels", 1)])
    );
    assert!(advance.opened.contains(&"Close wounds".into()));
    let outlook = [Stat::new("Plain test", "75.0%"), Stat::new("Leak on 5 dice", "3.5%")];
    assert_eq!(Rip::outlook(table.caster(), RULES), outlook);
}

//! The glossary, the lesson, archetypes, the guided build and the tally.

use spellwright::dice::RandomDice;
use spellwright::play::grimoire::{Idea, Recipe};
use spellwright::play::{
    Advance, Adviser, Choice, HouseRules, LessonStep, Player, Ruling, Stat, Strength, System,
};
use spellwright::systems::leyline::rulings::{BUDGET, CAP, HEALING, SIZE, TRANSFORMATION};
use spellwright::systems::leyline::runes::{self, RuneKind};
use spellwright::systems::leyline::{
    Attribute, Caster, Complexity, Distance, Effect, Harm, Invocation, Leyline, ManaLevel,
    Modified, Scope, TypedCritical, Unit,
};

use crate::support::grimoire::wished;
use crate::support::learning::{assert_explained, unexplained_lines};
use crate::{Table, against, spell};

const RULES: &HouseRules = HouseRules::DEFAULTS;

#[test]
fn the_glossary_has_every_option() {
    let named = |table: &'static Ruling| -> Vec<&str> {
        RULES.rows(table).iter().map(|row| row.text(0)).collect()
    };
    assert_explained::<Leyline>(&[
        ("Command", &runes::listed(RuneKind::Command, RULES)),
        ("Domain", &runes::listed(RuneKind::Domain, RULES)),
        ("Invoke", Invocation::NAMES),
        ("Duration", Unit::NAMES),
        ("Add", Unit::NAMES),
        ("Mana level", ManaLevel::NAMES),
        ("Add a part", &Effect::starters().map(Effect::name)),
        ("Kind", Harm::NAMES),
        ("Changes", Modified::NAMES),
        ("Complexity", Complexity::NAMES),
        ("From", Distance::NAMES),
        ("Damage Size", &named(&SIZE)),
        ("Created Size", &named(&SIZE)),
        ("Summoned Size", &named(&SIZE)),
        ("Into", &named(&TRANSFORMATION)),
        ("Severity", &named(&HEALING)),
        ("The roll was", TypedCritical::NAMES),
    ]);
    for scope in Scope::ALL {
        for option in scope.options(None, RULES) {
            assert!(Leyline::GLOSSARY.find(scope.name(), &option.label).is_some(), "{option:?}");
        }
    }
    let questions = Leyline::questions(&Leyline::guided_start(RULES), RULES);
    let stats = Leyline::outlook(&Leyline::ready_made(), RULES);
    for label in questions.iter().map(|it| &it.label).chain(stats.iter().map(|it| &it.name)) {
        assert!(Leyline::GLOSSARY.find("", label).is_some(), "{label}");
    }
}

#[test]
fn the_glossary_has_every_ledger_line() {
    let mut tables = vec![against(9), spell(&[Effect::Mass(0.into()), Effect::Range(1.into())])];
    tables.extend(Unit::ALL.iter().map(|&unit| spell(&Effect::starters()).lasting(2, unit)));
    let is_spell = |idea: &&Idea| matches!(Leyline::recipe(**idea), Some(Recipe::Spell { .. }));
    tables.extend(Idea::ALL.iter().filter(is_spell).map(|&idea| wished(idea, "").0));
    let troubled = &mut tables[1];
    troubled.caster().gm_start = Some(2.into());
    troubled.caster().exhaustion.set(1);
    troubled.caster().lowered[Attribute::Will].set(5);
    troubled.design().near_miss.set(2);
    let terms = &mut troubled.player.casting.terms;
    (terms.one_round, terms.other_actions, terms.step_modifier) = (true, 1.into(), (-9).into());
    for table in &tables {
        let missing = unexplained_lines::<Leyline>(&table.quote().ledgers);
        assert!(missing.is_empty(), "{missing:?}");
    }
    // Any other line of a Step is taken for a learned spell's name.
    for line in tables[1].quote().ledgers[1].lines() {
        assert_ne!(Leyline::GLOSSARY.find("Step", &line.label).unwrap().term, "Learned spell");
    }
}

#[test]
fn the_magic_attribute_and_the_magic_rune_are_told_apart() {
    let term = |group| Leyline::GLOSSARY.find(group, "Magic").unwrap().term;
    assert_eq!([term("Step"), term("Domain")], ["Magic Attribute", "Magic rune"]);
}

fn lesson(table: &Table) -> Vec<LessonStep> {
    let Player { caster, draft: spell, casting, .. } = &table.player;
    Leyline::lesson(Adviser { caster, spell, casting, rules: &table.rules }, &table.quote())
}

#[test]
fn the_lesson_has_the_figures_of_the_spell_in_hand() {
    let steps = lesson(&against(12).lasting(1, Unit::Hours));
    let figures: Vec<&str> = steps.iter().map(|step| &*step.figure).collect();
    assert_eq!(figures, ["Step 7", "12", "9.3%", "4.6%", "+1 Exhaustion", "1 hour"]);
    assert!(steps[0].text.contains("Magic 4 to the lower of Create 3 and Fire 3"));
    assert!(steps[3].text.starts_with("On 2 or less"));
}

fn spent(caster: &Caster) -> Vec<i32> {
    Leyline::tally(caster, RULES).spending.iter().map(|kind| kind.ledger.total()).collect()
}

#[test]
fn the_tally_counts_magic_with_the_attributes_against_the_gms_budget() {
    let mut table = Table::new();
    assert_eq!(spent(table.caster()), [4 + 5 + 4 + 6 + 7 + 4 + 5, 17 + 2]);
    let is_legal = |table: &Table| {
        Leyline::tally(&table.player.caster, &table.rules).is_legal_at(Strength::Novice)
    };
    assert!(is_legal(&table));
    table.rows(&BUDGET, &["Novice|34|", "Seasoned||", "Master||"]);
    assert!(!is_legal(&table));
}

#[test]
fn magic_above_the_groups_cap_is_illegal() {
    let mut table = Table::new();
    table.caster().sheet.magic.set(5);
    let tally = Leyline::tally(table.caster(), RULES);
    assert_eq!(
        tally.faults,
        ["Magic is 5, but may not be above the lowest Mental Attribute, which is 4."]
    );
    table.choose(&CAP, "Their average");
    let tally = Leyline::tally(&table.player.caster, &table.rules);
    assert!(tally.faults.is_empty() && tally.remarks[0].contains("adds 2"));
}

#[test]
fn every_archetype_spends_its_budget_and_has_five_grimoire_spells_in_reach() {
    let is_recipe = |found: &str| {
        let named = |idea: &Idea| matches!(Leyline::recipe(*idea), Some(Recipe::Spell { name, .. }) if name == found);
        Idea::ALL.iter().any(named)
    };
    for archetype in Leyline::ARCHETYPES {
        for (&strength, budget) in Strength::ALL.iter().zip([35, 42, 54]) {
            let dice = &mut RandomDice::seeded(1);
            let player = Player::<Leyline>::from_archetype(archetype, strength, RULES, dice);
            let (name, reach) = (archetype.name, player.in_reach(RULES));
            assert_eq!(spent(&player.caster)[0], budget, "{name}");
            assert!(Leyline::tally(&player.caster, RULES).is_legal_at(strength), "{name}");
            assert_eq!(player.spellbook.len(), archetype.spells.len(), "{name}");
            assert!(reach.iter().filter(|spell| is_recipe(&spell.name)).count() >= 5, "{name}");
            assert!(reach.iter().any(|spell| spell.name == *player.draft.name), "{name}");
        }
    }
}

#[test]
fn the_guided_build_makes_an_adept_and_an_advance_names_what_rose() {
    let start = Leyline::guided_start(RULES);
    let mut caster = start.clone();
    for (label, reply) in [
        ("Magic Attribute", 5),
        ("Insight, Knowledge and Charm", 5),
        ("Will", 6),
        ("Domains", 0),
        ("Step in your best runes", 5),
    ] {
        let questions = Leyline::questions(&caster, RULES);
        questions.iter().find(|it| it.label == label).unwrap().reply(&mut caster, reply);
    }
    assert_eq!(spent(&caster), [5 + 15 + 6 + 4 + 4, 15]);
    assert_eq!(
        Leyline::outlook(&caster, RULES),
        [Stat::number("Best Step", 10), Stat::number("Magic cap", 5), Stat::number("Imbalance", 0)]
    );
    let changes =
        Advance::changes_between(&Leyline::stats(&start, RULES), &Leyline::stats(&caster, RULES));
    assert_eq!(changes[5..], ["Create rune: 4 → 5", "Fire rune: 4 → 5", "Gained Air rune 5"]);
}

//! The glossary, the lesson, and making a caster.

use std::fs;

use spellwright::dice::RandomDice;
use spellwright::play::grimoire::{Idea, Recipe};
use spellwright::play::{
    Adviser, Choice, HouseRules, Ledger, Player, Source, Stat, Strength, System,
};
use spellwright::systems::conquest::components::{Law, Rarity};
use spellwright::systems::conquest::matrix::Matrix;
use spellwright::systems::conquest::ritual_plan::{Enchanting, Helper, Object, ObjectKind};
use spellwright::systems::conquest::rulings::{MATRIX_SKILLS, TECHNIQUES};
use spellwright::systems::conquest::runes::Step;
use spellwright::systems::conquest::tables::{
    Die, Duration, Lingering, Measure, Outcome, Range, Technique,
};
use spellwright::systems::conquest::verdict::Verdict;
use spellwright::systems::conquest::{Conquest, Craft, Form, Method, Total};

use crate::Table;
use crate::support::learning::{assert_explained, casters, unexplained_lines};
use crate::support::readings;

const RULES: &HouseRules = HouseRules::DEFAULTS;

/// The widgets whose label, title or name is looked up in the glossary.
const WIDGETS: [&str; 10] = [
    "Number",
    "Select",
    "Tick",
    "TextField",
    "Radios",
    "Chips",
    "Section",
    "Pair",
    "Output",
    "CircumstanceFields",
];

/// Every label that is written out in Conquest's screens.
fn labels_on_screen() -> Vec<String> {
    let mut labels = Vec::new();
    for file in fs::read_dir("src/app/systems/conquest").unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        for tag in source.split('<') {
            let mut words = tag.split_whitespace();
            if words.next().is_some_and(|widget| WIDGETS.contains(&widget)) {
                for key in ["label", "title", "name", "resistance", "modifier"] {
                    let value = tag.split(&format!(" {key}=\"")).nth(1);
                    labels.extend(value.and_then(|rest| rest.split('"').next()).map(String::from));
                }
            }
        }
    }
    labels.retain(|label| label != "Name");
    labels
}

#[test]
fn the_glossary_has_every_field_and_option() {
    let mut labels = labels_on_screen();
    assert!(labels.len() > 60, "the screens were read: {labels:?}");
    let questions = Conquest::questions(&Conquest::guided_start(RULES), RULES);
    labels.extend(questions.into_iter().map(|question| question.label));
    labels.extend(Conquest::outlook(&Conquest::blank(), RULES).into_iter().map(|stat| stat.name));
    let mut groups: Vec<(&str, &[&str])> = vec![
        ("Technique", Technique::NAMES),
        ("Matrix", Matrix::NAMES),
        ("Other skills", Craft::NAMES),
        ("Range", Range::NAMES),
        ("Area", Measure::NAMES),
        ("Area", &["Pounds", "Feet across"]),
        ("Duration", Duration::NAMES),
        ("Effect", Outcome::NAMES),
        ("Die", Die::NAMES),
        ("Lasting damage is", Lingering::NAMES),
        ("Rarity", Rarity::NAMES),
        ("Law", Law::NAMES),
        ("Cast it as", Method::NAMES),
        ("Kind", ObjectKind::NAMES),
        ("Enchants", Enchanting::NAMES),
        ("The GM said of Goblin", Verdict::NAMES),
        ("Runes", &Step::NAMES[..5]),
        ("Runes", &["The item", "Where it is worn"]),
        ("Ritual", &["Site", "Purification", "Casting"]),
        ("Cost", Total::NAMES),
        ("Chance", &["Fumble chance", "Resistance of Goblin was"]),
    ];
    let forms: Vec<_> =
        Matrix::ALL.iter().map(|one| (format!("{} form", one.name()), one.grades())).collect();
    groups.extend(forms.iter().map(|(label, grades)| (&**label, &grades[..])));
    groups.extend(labels.iter().map(|label| (&**label, &[][..])));
    assert_explained::<Conquest>(&groups);
}

#[test]
fn the_glossary_has_every_ledger_line() {
    let mut ledgers: Vec<Ledger> = Vec::new();
    let mut table = Table::new();
    for &idea in Idea::ALL {
        if let Some(Recipe::Spell { design, .. }) = Conquest::recipe(idea) {
            *table.design() = design;
            ledgers.extend(table.quote().ledgers);
        }
    }
    let mut table = Table::new();
    table.choose(&TECHNIQUES, "Allowed");
    table.design().toggle_technique(Technique::Control);
    table.design().forms.add(Form::new(Matrix::Imagery, 4)).unwrap();
    table.damage().points.set(2);
    table.resistance(5);
    table.player.caster.sheet.attribute_bonus.set(5);
    let casting = &mut table.player.casting;
    casting.circumstances.modifier.set(5);
    casting.channelled.set(1);
    casting.ritual.leader = Some(1.into());
    casting.ritual.helpers.add(Helper::blank()).unwrap();
    casting.ritual.objects.add(Object { count: 9.into(), ..Object::default() }).unwrap();
    for turn in 0..Range::ALL.len() {
        table.design().range = Range::ALL[turn];
        table.design().duration = Duration::ALL[turn % Duration::ALL.len()];
        table.components(["CRR", "RREE", "RE"][turn % 3]);
        table.choose(&MATRIX_SKILLS, readings(&MATRIX_SKILLS)[turn % 3]);
        for &method in Method::ALL {
            table.player.casting.method = method;
            ledgers.extend(table.quote().ledgers);
        }
    }
    for mut caster in casters::<Conquest>() {
        caster.sheet.tattoos.set(99);
        caster.sheet.wyrding_modifier.set(5);
        let sheet = caster.sheet;
        ledgers.extend([sheet.most_mana(), sheet.most_fatigue(), sheet.resistance()]);
    }
    assert_eq!(unexplained_lines::<Conquest>(&ledgers), [].into());
}

#[test]
fn a_ledger_line_leads_to_its_own_term() {
    for (line, term) in [
        ("1 creature, ordinary heat/cold (as 2 creatures)", "Creatures"),
        ("Self, bronze-strong", "Self"),
        ("10 ft across, one sense", "Diameter"),
        ("25 yards", "Range"),
        ("1d4+1 rounds", "Duration"),
        ("1d5+1 deka", "Deka"),
        ("1 decade", "Duration"),
        ("3d6 damage at skill 15", "Damage dice"),
        ("1d6 extra healing", "Extra dice"),
        ("Hair of a creature (rare, by Contagion)", "Component"),
    ] {
        assert_eq!(Conquest::GLOSSARY.find("Cost", line).unwrap().term, term, "{line}");
    }
}

#[test]
fn the_lesson_has_the_figures_of_the_spell_in_hand() {
    let mut table = Table::new();
    table.resistance(10);
    table.components("C");
    let Player { caster, draft: spell, casting, .. } = &table.player;
    let steps = Conquest::lesson(Adviser { caster, spell, casting, rules: RULES }, &table.quote());
    let figures: Vec<&str> = steps.iter().map(|step| &*step.figure).collect();
    // 25 less 5; 50 + 15 − 5 − 10; and 46 or more on the die.
    assert_eq!(figures, ["12 Mana", "20 Mana", "+50", "55.0%", ""]);
    let said = [
        "Fire (3) times Creation (4).",
        "adds 4, the range 6 and the duration 0. Its 3d6 damage adds 3. Components take off 5.",
        "Creation 50, Fire +15, Difficulty −5, Resistance −10.",
        "the die needs 46 or more",
        "20 Mana and 4 Fatigue, even if it fails",
    ];
    for (step, said) in steps.iter().zip(said) {
        assert!(step.text.contains(said), "{}", step.text);
    }
}

fn values(stats: Vec<Stat>) -> Vec<String> {
    stats.into_iter().map(|stat| stat.value).collect()
}

#[test]
fn an_archetypes_pools_come_from_its_attributes_and_it_can_cast_all_its_spells() {
    // (60 + 50 + 70) ÷ 4, 50 ÷ 2 and (40 + 50) ÷ 4, and so on.
    let expected = [["45", "25", "22"], ["65", "30", "25"], ["100", "35", "27"]];
    for archetype in Conquest::ARCHETYPES {
        for (&strength, expected) in Strength::ALL.iter().zip(expected) {
            let dice = &mut RandomDice::seeded(1);
            let player = Player::<Conquest>::from_archetype(archetype, strength, RULES, dice);
            assert_eq!(values(Conquest::outlook(&player.caster, RULES)), expected);
            assert_eq!(player.spellbook.len(), archetype.spells.len(), "{}", archetype.name);
            let chance = player.quote_for(&player.draft, RULES).chance.unwrap().get();
            assert!(chance > 0.6, "{} opens at {chance}", archetype.name);
        }
    }
}

#[test]
fn a_new_best_skill_takes_the_old_ones_rating_and_the_pools_stay_full() {
    let mut caster = Conquest::guided_start(RULES);
    for (label, reply) in [
        ("Best Matrix", Matrix::Mind.index() as i32),
        ("Skill in other Matrixes", 10),
        ("Mana at creation", 70),
        ("Willpower", 80),
    ] {
        let before = caster.clone();
        let questions = Conquest::questions(&caster, RULES);
        questions.iter().find(|asked| asked.label == label).unwrap().reply(&mut caster, reply);
        Conquest::caster_changed(&before, &mut caster);
    }
    assert_eq!([Matrix::Mind, Matrix::Fire].map(|one| caster.sheet.matrixes[one].get()), [15, 10]);
    assert_eq!((caster.mana.get(), caster.fatigue.get()), (70, 40));
}

#[test]
fn skill_points_are_a_house_count_and_only_unpaid_tattoos_are_illegal() {
    let mut caster = Conquest::ready_made();
    let tally = Conquest::tally(&caster, RULES);
    let spent = &tally.spending[0];
    // 50 + 5 × 35, 15 + 10 × 10, and 3 × 40.
    assert_eq!((spent.ledger.total(), spent.origin.source), (460, Source::House));
    assert!(spent.ledger.lines().iter().all(|line| line.origin.source == Source::House));
    assert!(!tally.is_legal_at(Strength::Novice) && tally.is_legal_at(Strength::Seasoned));
    for (tattoos, faults) in [(30, 0), (31, 1)] {
        caster.sheet.tattoos.set(tattoos);
        assert_eq!(Conquest::tally(&caster, RULES).faults.len(), faults);
    }
}

//! The glossary, the lesson, the archetypes and the tally.

use std::collections::BTreeSet;
use std::fs::{read_dir, read_to_string};

use spellwright::dice::RandomDice;
use spellwright::play::grimoire::{Idea, Recipe};
use spellwright::play::{Choice, HouseRules, Player, Strength, System};
use spellwright::systems::titan::editing::WordRow;
use spellwright::systems::titan::effects::Kind;
use spellwright::systems::titan::lexicon::Word;
use spellwright::systems::titan::plan::Channel;
use spellwright::systems::titan::styles::{Style, Utterance};
use spellwright::systems::titan::tables::{BUDGET, COSTS};
use spellwright::systems::titan::{
    Advantage, Mark, Target, Titan, TitanMagic, Trace, Trait, attack,
};

use crate::support::learning::assert_explained;
use crate::{Table, doing};

const RULES: &HouseRules = HouseRules::DEFAULTS;

#[test]
fn every_option_and_question_is_explained() {
    let start = TitanMagic::guided_start(RULES);
    let (questions, outlook) =
        (TitanMagic::questions(&start, RULES), TitanMagic::outlook(&start, RULES));
    let units =
        Kind::ALL.iter().flat_map(|kind| [Some(kind.measure().unit), kind.measure().other_unit]);
    let fields = units
        .flatten()
        .chain([Trait::NAMES, WordRow::NAMES].concat())
        .chain(questions.iter().map(|question| &*question.label))
        .chain(outlook.iter().map(|stat| &*stat.name));
    let mut groups: Vec<(&str, &[&str])> = vec![
        ("Add a word", Word::NAMES),
        ("Titan", Titan::NAMES),
        ("Add an effect", Kind::NAMES),
        ("Style", Style::NAMES),
        ("Roll on", Channel::NAMES),
        ("Aimed at", Target::NAMES),
        ("An Archmage uses", Utterance::NAMES),
        ("Advantages", Advantage::NAMES),
    ];
    groups.extend(fields.map(|field| (field, &[][..])));
    assert_explained::<TitanMagic>(&groups);
}

#[test]
fn every_label_that_a_screen_spells_out_is_explained() {
    const WIDGETS: &str = "Number Select RowSelect Tick TextField Radios Chips Pair Section Cards";
    let mut labels = BTreeSet::new();
    for file in read_dir("src/app/systems/titan").unwrap() {
        let source = read_to_string(file.unwrap().path()).unwrap();
        labels.extend(source.split('<').filter_map(|tag| {
            let (widget, rest) = tag.split_once(char::is_whitespace)?;
            let (property, rest) = rest.trim_start().split_once("=\"")?;
            let is_label = ["label", "title", "name"].contains(&property);
            let label = rest.split('"').next()?.to_string();
            (is_label && WIDGETS.split(' ').any(|known| known == widget)).then_some(label)
        }));
    }
    assert!(labels.len() > 60, "the screens have been read");
    labels.retain(|label| TitanMagic::GLOSSARY.find("", label).is_none());
    assert_eq!(labels, BTreeSet::new());
}

#[test]
fn every_ledger_line_has_a_definition_of_its_own() {
    let phrases =
        ["Ifrit Mensa Ignem Grandis Vulgo", "Noceo Ignem Exigo Seductus", "Creo Lux Ingens"];
    let mut missing = BTreeSet::new();
    for (&kind, phrase) in Kind::ALL.iter().flat_map(|kind| phrases.map(|phrase| (kind, phrase))) {
        let mut table = doing(phrase, kind, 2, 2);
        let mut earlier = Trace { subject: "it".into(), mark: Mark::new(2, 2), ..Trace::default() };
        earlier.lasting.note = "−1 to cast, −1 DX".into();
        let Player { caster, draft, casting, .. } = &mut table.player;
        (caster.backfires, caster.readings) = (vec![earlier.clone()].into(), vec![earlier].into());
        (casting.subject, casting.modifier, casting.doses) = ("it".into(), 1.into(), 2.into());
        let design = &mut draft.design;
        (design.targets, design.minutes, design.distance) = (2.into(), 2.into(), 4000.into());
        let mut ledgers = vec![attack::hurled(caster, design, casting, RULES)];
        for styles in [[Style::Runic, Style::Mudric], [Style::Alchemy, Style::Mudric]] {
            table.styled(&styles);
            ledgers.extend(table.quote().ledgers);
        }
        for ledger in &ledgers {
            let is_missing = |label: &&String| {
                let found = TitanMagic::GLOSSARY.find(ledger.name, label);
                found.is_none_or(|found| found.term == "Your own words")
            };
            missing
                .extend(ledger.lines().iter().map(|line| &line.label).filter(is_missing).cloned());
        }
    }
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn the_lesson_follows_the_spell_in_hand() {
    let table = Table::new();
    let steps = TitanMagic::lesson(table.adviser(), &table.quote());
    let figures: Vec<&str> = steps.iter().map(|step| &*step.figure).collect();
    assert_eq!(figures, ["3 words", "8 energy", "1 MP", "74.1%", ""]);
    assert!(
        steps[3].text.ends_with("Ifrit 16; 3 words −2; 8 m −2. Roll 12 or under on three dice.")
    );
}

#[test]
fn the_tally_prices_the_sheet_by_the_house_tables_against_the_gms_budget() {
    let mut table = Table::new();
    let tally = |table: &Table| TitanMagic::tally(&table.player.caster, &table.rules);
    let spent = |table: &Table| tally(table).spending[0].ledger.total();
    // IQ 12 and Magery 2; Ifrit 16 and Asura 14 from 14; the three styles from 12; 21 words.
    assert_eq!(spent(&table), 20 + 25 + (8 + 4) + (20 + 8 + 8) + 84);
    let legal = |table: &Table| {
        Strength::ALL.iter().map(|&at| tally(table).is_legal_at(at)).collect::<Vec<_>>()
    };
    assert_eq!(legal(&table), [false, true, true]);
    table.edit(&BUDGET, "Seasoned", 1, "173");
    assert_eq!(legal(&table), [false, false, true]);
    table.edit(&COSTS, "Each point of IQ over 10", 1, "20");
    table.sheet().titans[Titan::Undine].set(5);
    assert_eq!(spent(&table), 177 + 20 + 1);
    table.player.caster = TitanMagic::blank();
    assert_eq!((spent(&table), table.mp()), (0, 10));
}

#[test]
fn every_archetype_is_legal_and_starts_with_five_or_more_spells_from_the_grimoire() {
    let names = Idea::ALL.iter().filter_map(|&idea| match TitanMagic::recipe(idea)? {
        Recipe::Spell { name, .. } => Some(name),
        Recipe::Cannot { .. } => None,
    });
    let names: Vec<&str> = names.collect();
    for archetype in TitanMagic::ARCHETYPES {
        assert!(archetype.spells.iter().all(|name| names.contains(name)), "{}", archetype.name);
        for &strength in Strength::ALL {
            let dice = &mut RandomDice::seeded(1);
            let player = Player::<TitanMagic>::from_archetype(archetype, strength, RULES, dice);
            let (tally, who) =
                (TitanMagic::tally(&player.caster, RULES), (strength, archetype.name));
            assert!(tally.is_legal_at(strength), "{who:?}: {}", tally.spending[0].ledger.written());
            let is_likely =
                |spell: &&_| player.quote_for(spell, RULES).chance.unwrap().get() >= 0.5;
            assert!(player.spellbook.iter().filter(is_likely).count() >= 5, "{who:?}");
            assert_eq!(*player.draft.name, *archetype.spells[0], "{who:?}");
        }
    }
}

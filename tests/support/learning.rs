//! Checks that a system explains all its words.

use std::collections::BTreeSet;

use spellwright::play::{Choice, Spell};
use spellwright::play::{HouseRules, Id, Ledger, Strength, System};

/// The ready-made caster, then every archetype at every strength.
pub fn casters<S: System>() -> Vec<S::Caster> {
    let built = S::ARCHETYPES.iter().flat_map(|archetype| {
        Strength::ALL.iter().map(|&strength| (archetype.build)(strength, HouseRules::DEFAULTS))
    });
    [S::ready_made()].into_iter().chain(built).collect()
}

/// The ledgers, and their lines, that the glossary lacks.
pub fn unexplained_lines<S: System>(ledgers: &[Ledger]) -> BTreeSet<String> {
    let mut missing = BTreeSet::new();
    for ledger in ledgers {
        let lines: Vec<&str> = ledger.lines().iter().map(|line| &*line.label).collect();
        missing.append(&mut unexplained::<S>(ledger.name, &lines));
    }
    missing
}

fn unexplained<S: System>(group: &str, labels: &[&str]) -> BTreeSet<String> {
    let lacks = |group, label| S::GLOSSARY.find(group, label).is_none();
    let labels = labels.iter().filter(|label| lacks(group, label));
    let labels = labels.map(|label| format!("{group} > {label}"));
    labels.chain(lacks("", group).then(|| group.into())).collect()
}

/// Checks that the glossary has each of `groups`, such as `("Technique", Technique::NAMES)`, and all
/// of their options. A plain field is a group with no options. It also checks every ledger and line
/// of each example and tally, for the ready-made caster and every archetype.
#[track_caller]
pub fn assert_explained<S: System>(groups: &[(&str, &[&str])]) {
    let rules = HouseRules::DEFAULTS;
    let mut missing: BTreeSet<String> =
        groups.iter().flat_map(|(group, options)| unexplained::<S>(group, options)).collect();
    for caster in casters::<S>() {
        let spending = S::tally(&caster, rules).spending;
        let mut ledgers: Vec<Ledger> = spending.into_iter().map(|spent| spent.ledger).collect();
        for example in S::examples() {
            let spell = Spell::new(Id::default(), example.name, example.design);
            ledgers.extend(S::quote(&caster, &spell, &S::Casting::default(), rules).ledgers);
        }
        missing.append(&mut unexplained_lines::<S>(&ledgers));
    }
    assert!(missing.is_empty(), "the glossary lacks {missing:#?}");
}

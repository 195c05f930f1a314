//! What each of two copies of a caster has that the other lacks, in words.

use serde_json::Value;

use super::record::Record;
use crate::play::{Entry, HouseRules, Player, System, json, words};
use crate::with_system;

/// How many spells or figures are named before "and more".
const NAMED: usize = 6;

/// A line for each kind of thing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Differences {
    pub theirs: Vec<String>,
    pub mine: Vec<String>,
}

/// Empty unless both are casters of one system.
pub(super) fn between(theirs: &Record, mine: &Record) -> Differences {
    with_system!(theirs.system, S => match (theirs.player::<S>(), mine.player::<S>()) {
        (Ok(theirs), Ok(mine)) => {
            Differences { theirs: only_in(&theirs, &mine), mine: only_in(&mine, &theirs) }
        }
        _ => Differences::default(),
    })
}

fn only_in<S: System>(one: &Player<S>, other: &Player<S>) -> Vec<String> {
    let mut lines = Vec::new();
    if one.profile.name != other.profile.name {
        lines.push(format!("The name {}", one.profile.title()));
    }
    if one.profile.notes != other.profile.notes && !one.profile.notes.is_empty() {
        lines.push("Notes on the caster".into());
    }
    lines.extend(entries(
        &one.journal.entries().collect::<Vec<_>>(),
        &other.journal.entries().collect::<Vec<_>>(),
    ));
    let spells = one.spellbook.iter().filter(|spell| !other.has_saved(spell));
    lines.extend(listed(
        "Saved spells",
        &spells.map(|spell| spell.title().into()).collect::<Vec<_>>(),
    ));
    lines.extend(figures(
        "The sheet and pools",
        &json::write(&one.caster),
        &json::write(&other.caster),
    ));
    if one.draft != other.draft {
        let quote = S::quote(&one.caster, &one.draft, &one.casting, HouseRules::DEFAULTS);
        lines.push(format!("In the builder: {}, {}", one.draft.title(), quote.summary));
    }
    lines.extend(figures(
        "For the next cast",
        &json::write(&one.casting),
        &json::write(&other.casting),
    ));
    lines
}

fn entries(one: &[&Entry], other: &[&Entry]) -> Option<String> {
    let own: Vec<_> = one.iter().filter(|entry| !other.contains(entry)).collect();
    let (count, latest) = (words::count(own.len() as i32, "action"), &own.first()?.title);
    Some(format!("{count} in the log, the latest being {latest}"))
}

fn listed(heading: &str, items: &[String]) -> Option<String> {
    let more = if items.len() > NAMED { " and more" } else { "" };
    let named = items[..items.len().min(NAMED)].join(", ");
    (!items.is_empty()).then(|| format!("{heading}: {named}{more}"))
}

/// The figures in the JSON `one` that are not the same in `other`.
fn figures(heading: &str, one: &str, other: &str) -> Option<String> {
    let mut found = Vec::new();
    let [one, other] = [one, other].map(|text| serde_json::from_str(text).unwrap_or_default());
    find_figures("", &one, &other, &mut found);
    listed(heading, &found)
}

fn find_figures(name: &str, one: &Value, other: &Value, found: &mut Vec<String>) {
    // A list is an array, or an object that has one beside its ids.
    let [one, other] = [one, other].map(|value| value.get("items").unwrap_or(value));
    let figure = match one {
        // The clock is kept in seconds and serials are only labels, so neither would say much.
        _ if one == other || ["clock", "last_serial"].contains(&name) => return,
        Value::Object(fields) if other.is_object() => {
            for (name, value) in fields {
                find_figures(name, value, &other[name], found);
            }
            return;
        }
        Value::Array(items) => format!("({})", items.len()),
        Value::Number(number) => number.to_string(),
        Value::String(text) => text.clone(),
        Value::Bool(true) | Value::Object(_) => "yes".into(),
        Value::Bool(false) | Value::Null => "none".into(),
    };
    found.push(format!("{} {figure}", name.replace('_', " ")));
}

//! Version 1 to version 2: records gain a history, the journal is stored in pages, and items have
//! ids.

use serde_json::{Map, Value, json};

use super::Document;
use crate::formats::Damage;
use crate::formats::subject::Subject;
use crate::play::{Entry, Id, LogPages, UndoPages};

pub(super) fn upgrade(value: &mut Value, document: Document) -> Result<(), Damage> {
    match document {
        Document::Link(Subject::Caster) => {
            stamp(value)?;
            value.get_mut("rules").filter(|rules| !rules.is_null()).map_or(Ok(()), stamp)
        }
        Document::Record if value["kind"] == "caster" => {
            stamp(value)?;
            journal(value.get_mut("data").ok_or(Damage::Missing("data"))?)
        }
        Document::Record | Document::Link(Subject::HouseRules) => stamp(value),
        Document::Link(_) => Ok(()),
    }
}

/// Starts a history whose one branch is named for the moment of saving. Every copy of one version 1
/// state gets the same, so whatever is done to it from now on is seen to descend from them all.
fn stamp(dated: &mut Value) -> Result<(), Damage> {
    let saved = dated.as_object_mut().and_then(|fields| fields.remove("saved")?.as_i64());
    let saved = saved.ok_or(Damage::Missing("saved"))?;
    let branch = json!({ "id": Id::from(saved as u64), "changes": 1 });
    let history = json!({ "branches": [branch], "clock_moves": 0 });
    dated["stamp"] = json!({ "saved": saved, "history": history });
    Ok(())
}

fn journal(player: &mut Value) -> Result<(), Damage> {
    let caster = player["caster"].as_object().ok_or(Damage::Missing("caster"))?.clone();
    let journal = player.get_mut("journal").ok_or(Damage::Missing("journal"))?;
    let steps = journal["undo"].as_array().ok_or(Damage::Missing("journal.undo"))?;
    let log = journal["log"].as_array().ok_or(Damage::Missing("journal.log"))?;
    let log: Vec<Value> = log.iter().map(entry).collect();
    let undo = undo_steps(steps, caster);
    journal["undo"] = json!(UndoPages::from(&undo[..]));
    journal["log"] = json!(LogPages::from(&log[..]));
    for (field, action) in [("last", "/action"), ("waiting", "/attempt/action")] {
        if journal[field].pointer_mut(action).and_then(upgrade_action).is_none() {
            journal[field] = Value::Null;
        }
    }
    Ok(())
}

/// Version 1 showed an entry that it could not read as damaged. Left as it is, it would now take
/// the rest of its page with it.
fn entry(entry: &Value) -> Value {
    let readable = crate::play::json::read::<Entry>(&entry.to_string()).is_ok();
    if readable { entry.clone() } else { json!(Entry::damaged()) }
}

/// A step held only the caster's fields that it changed, and now holds the whole caster. Those
/// before a damaged one could never be reached.
fn undo_steps(steps: &[Value], mut caster: Map<String, Value>) -> Vec<Value> {
    let newest_first = steps.iter().rev().map_while(|step| {
        caster.extend(step["before"].as_object()?.clone());
        Some(json!({ "label": step["label"], "logged": step["logged"], "before": caster }))
    });
    let mut steps: Vec<Value> = newest_first.collect();
    steps.reverse();
    steps
}

/// `None` if it is not an action at all, which version 1 could neither resume nor correct.
fn upgrade_action(action: &mut Value) -> Option<()> {
    // An action named a list's item by its position, which is the id that the item now has.
    let fields =
        action.as_object_mut().and_then(|action| action.values_mut().next()?.as_object_mut());
    if let Some(fields) = fields
        && let Some(index) = fields.remove("index")
    {
        fields.insert("id".into(), index);
    }
    let name = action.as_str().or_else(|| Some(action.as_object()?.keys().next()?))?;
    name.starts_with(char::is_uppercase).then_some(())
}

//! A list that is published as JSON: an array of objects, alone or as a field of one object.

use std::collections::BTreeSet;

use serde_json::Value;

use super::SheetError;
use super::records::{MOST_CELLS, Record};

pub(super) fn is_json(text: &str) -> bool {
    let start: String = text.chars().filter(|letter| !letter.is_whitespace()).take(2).collect();
    ["{\"", "[{", "{}", "[]"].contains(&&*start)
}

/// A header of the objects' fields, and then a record for each object, numbered from 1.
pub(super) fn records(text: &str, most: usize) -> Result<(Record, Vec<Record>), SheetError> {
    let value: Value = serde_json::from_str(text)
        .map_err(|fault| SheetError::BrokenJson { line: fault.line() })?;
    let longest =
        || value.as_object()?.values().filter_map(Value::as_array).max_by_key(|it| it.len());
    let items = value.as_array().or_else(longest).ok_or(SheetError::OtherJson)?;
    if items.len() > most {
        return Err(SheetError::TooManyCards);
    }
    let fields = items.iter().filter_map(Value::as_object).flat_map(|item| item.keys());
    let titles = fields.collect::<BTreeSet<_>>().into_iter().take(MOST_CELLS);
    let header = Record { cells: titles.cloned().collect(), ..Record::default() };
    let record = |(item, number): (&Value, usize)| {
        let cell = |title: &String| match &item[title] {
            Value::Null => String::new(),
            Value::String(text) => text.trim().into(),
            other => other.to_string(),
        };
        Record { number, cells: header.cells.iter().map(cell).collect(), unclosed: false }
    };
    let records = items.iter().zip(1..).map(record).collect();
    Ok((header, records))
}

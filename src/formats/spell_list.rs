//! Sword World's spell list as a spreadsheet: CSV or tab-separated text, with columns matched by
//! header.

mod cells;
mod records;

use self::records::Record;
use crate::play::{Cell, HouseRules, TABLE_ROWS};
use crate::systems::swordworld::card::{COLUMNS, column};
use crate::systems::swordworld::list;

pub const MOST_BYTES: usize = 2_000_000;
/// How many rows of titles may stand above the header.
const TITLE_ROWS: usize = 30;
/// The first columns, which every card needs: name, class, level and MP.
const NEEDED: usize = 4;

/// What importing a spreadsheet would do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    /// The cards that are new or differ from the list's, as rows for [`list::with`].
    pub rows: Vec<Vec<String>>,
    /// How many of those correct a card on the list.
    pub corrections: usize,
    /// How many more are on the list already.
    pub unchanged: usize,
    /// Why each row that is left out is left out.
    pub faults: Vec<String>,
    /// Columns that are passed over, and readings to check.
    pub remarks: Vec<String>,
}

/// Reads `text` against the list in `rules`. A column that the spreadsheet lacks leaves a listed
/// card's figure alone.
///
/// ```
/// # use spellwright::{formats::spell_list, play::HouseRules};
/// let import = spell_list::read("name;class;level;mp\nGlow;sorcerer;1;2", HouseRules::DEFAULTS).unwrap();
/// assert_eq!(import.rows[0][..4], ["Glow", "Sorcerer", "1", "2"]);
/// ```
pub fn read(text: &str, rules: &HouseRules) -> Result<Import, String> {
    if text.len() > MOST_BYTES {
        return Err("That is larger than the limit of 2 MB.".into());
    }
    if text.contains(['\u{fffd}', '\0']) {
        return Err("That is not UTF-8 text. Save the sheet as “CSV UTF-8”, or copy its cells and paste them.".into());
    }
    let text = records::plain_lines(text);
    let (separator, header, columns) = find_header(&text)?;
    let mut import = Import::default();
    for (index, (title, column)) in header.cells.iter().zip(&columns).enumerate() {
        if column.is_none() && !title.is_empty() {
            import.remarks.push(format!("The column “{}” is passed over.", cells::clipped(title)));
        } else if let Some(column) = column.filter(|_| columns[..index].contains(column)) {
            return Err(format!(
                "Two columns give {}. Rename or remove one.",
                COLUMNS[column].name
            ));
        }
    }
    let most = header.number + TABLE_ROWS + TITLE_ROWS * 2;
    let mut records = records::first(&text, separator, most + 1);
    if records.len() > most {
        return Err("That has more than the limit of 2,000 cards.".into());
    }
    // A repeated header, or a ruled line of dashes, is no card.
    let is_card = |record: &Record| {
        record.cells != header.cells && record.cells.iter().any(|cell| !cells::alike(cell, ""))
    };
    records.retain(|record| record.number > header.number && (is_card(record) || record.unclosed));
    let listed = list::all(rules);
    // The key, row number and cells of each card so far.
    let mut seen: Vec<(u64, usize, Vec<String>)> = Vec::new();
    for record in &records {
        let mut remark =
            |text: &str| import.remarks.push(format!("Row {}: {text}.", record.number));
        let fault = match cells::card(record, &columns, &listed, &mut remark) {
            Err(fault) => fault,
            Ok(row) => {
                let key = list::key_of(&row);
                match seen.iter().find(|(other, ..)| *other == key) {
                    Some((.., same)) if *same == row => continue,
                    Some((_, first, _)) => {
                        format!("it repeats the card of row {first} with other figures")
                    }
                    None => {
                        seen.push((key, record.number, row));
                        continue;
                    }
                }
            }
        };
        import.faults.push(format!("Row {}: {fault}.", record.number));
    }
    if records.is_empty() {
        return Err("There are no cards under the header.".into());
    }
    for (key, _, row) in seen {
        let old = listed.iter().rfind(|listed| listed.key == key);
        if old.is_some_and(|old| old.cells()[1..] == row[1..]) {
            import.unchanged += 1;
        } else {
            import.corrections += usize::from(old.is_some());
            import.rows.push(row);
        }
    }
    Ok(import)
}

/// The separator, the header, and the column of the list that each of its cells names.
fn find_header(text: &str) -> Result<(u8, Record, Vec<Option<usize>>), String> {
    let mut fewest = [COLUMNS[column::NAME].name, "Class", "Level", "MP"].to_vec();
    for separator in *b"\t,;|" {
        for record in records::first(text, separator, TITLE_ROWS) {
            let columns: Vec<Option<usize>> =
                record.cells.iter().map(|title| cells::column_titled(title)).collect();
            let missing = (0..NEEDED).filter(|&column| !columns.contains(&Some(column)));
            let missing: Vec<&str> = missing.map(|column| COLUMNS[column].name).collect();
            if missing.is_empty() {
                return Ok((separator, record, columns));
            } else if missing.len() < fewest.len() {
                fewest = missing;
            }
        }
    }
    Err(format!("The header row needs a column for each of: {}.", fewest.join(", ")))
}

/// The whole list as CSV. The byte-order mark tells Excel that it is UTF-8.
pub fn write(rules: &HouseRules) -> String {
    let mut text = String::from("\u{feff}");
    let titles = COLUMNS.iter().map(|column| column.name.into()).collect();
    for row in std::iter::once(titles).chain(list::all(rules).iter().map(list::Listed::cells)) {
        let mut line = String::new();
        for (cell, column) in row.iter().zip(COLUMNS) {
            let is_text = matches!(column.cell, Cell::Text) && !cell.is_empty();
            let quoted = is_text.then(|| format!("\"{}\"", cells::guarded(cell)));
            line.extend([if line.is_empty() { "" } else { "," }, quoted.as_ref().unwrap_or(cell)]);
        }
        text.extend([&line, "\r\n"]);
    }
    text
}

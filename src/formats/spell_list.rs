//! Sword World's spell list as a spreadsheet: CSV or tab-separated text, with columns matched by
//! header.

mod cells;
mod faults;
mod records;

use std::collections::HashMap;

pub use self::faults::{Fault, Remark, RowError, SheetError};
use self::records::Record;
use crate::play::{Cell, HouseRules, TABLE_ROWS};
use crate::systems::swordworld::Card;
use crate::systems::swordworld::card::{self, COLUMNS};
use crate::systems::swordworld::list::{self, Listed};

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
    /// Those that correct a card on the list, in order.
    pub corrections: Vec<Correction>,
    /// How many more are on the list already.
    pub unchanged: usize,
    /// Why each row that is left out is left out.
    pub faults: Vec<RowError>,
    /// Columns that are passed over, and readings to check.
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    /// Its place in [`Import::rows`].
    pub place: usize,
    /// "MP: 5 → 4", for each figure that differs.
    pub changes: Vec<String>,
}

impl Import {
    /// How many of the cards are not on the list at all.
    pub fn additions(&self) -> usize {
        self.rows.len() - self.corrections.len()
    }

    /// A line for each card: first the corrections, from old to new, and then the additions.
    pub fn preview(&self) -> Vec<String> {
        let name = |place: usize| &self.rows[place][card::column::NAME];
        let corrected = |Correction { place, changes }: &Correction| {
            format!("{} is corrected. {}", name(*place), changes.join(", "))
        };
        let is_new =
            |place: &usize| self.corrections.binary_search_by_key(place, |it| it.place).is_err();
        let added = (0..self.rows.len()).filter(is_new).map(|place| {
            let card = Card::read(&self.rows[place]);
            format!("{}: {}, {} MP · {}", name(place), card.rank(), card.mp.get(), card.summary())
        });
        self.corrections.iter().map(corrected).chain(added).collect()
    }
}

/// The row of titles, and how the text is split.
struct Header {
    separator: u8,
    record: Record,
    /// The column of the list that each of its cells names.
    columns: Vec<Option<usize>>,
}

/// Where a card was first met, and its cells there.
struct Seen {
    row: usize,
    cells: Vec<String>,
}

/// Reads `text` against the list in `rules`. A blank cell, or a column that the spreadsheet lacks,
/// leaves a listed card's figure alone, and a dash clears it.
///
/// ```
/// # use spellwright::{formats::spell_list, play::HouseRules};
/// let text = "name;class;level;mp\nGlow;sorcerer;1;2";
/// let import = spell_list::read(text, HouseRules::DEFAULTS).unwrap();
/// assert_eq!(import.rows[0][..4], ["Glow", "Sorcerer", "1", "2"]);
/// ```
pub fn read(text: &str, rules: &HouseRules) -> Result<Import, SheetError> {
    if text.len() > MOST_BYTES {
        return Err(SheetError::TooLarge);
    }
    if text.contains(['\u{fffd}', '\0']) {
        return Err(SheetError::NotUtf8);
    }
    let text = records::plain_lines(text);
    let Header { separator, record: header, columns } = find_header(&text)?;
    let mut import = Import::default();
    for (index, (title, column)) in header.cells.iter().zip(&columns).enumerate() {
        if column.is_none() && !title.is_empty() {
            import.remarks.push(Remark::ColumnPassedOver { title: cells::clipped(title) });
        } else if let Some(column) = column.filter(|_| columns[..index].contains(column)) {
            return Err(SheetError::RepeatedColumn { column: COLUMNS[column].name });
        }
    }
    let most = header.number + TABLE_ROWS + TITLE_ROWS * 2;
    let mut records = records::first(&text, separator, most + 1);
    if records.len() > most {
        return Err(SheetError::TooManyCards);
    }
    // A repeated header, or a ruled line of dashes, is no card.
    let is_card = |record: &Record| {
        record.cells != header.cells && record.cells.iter().any(|cell| !cells::alike(cell, ""))
    };
    records.retain(|record| record.number > header.number && (is_card(record) || record.unclosed));
    if records.is_empty() {
        return Err(SheetError::NoCards);
    }
    let listed: HashMap<u64, Listed<'_>> =
        list::all(rules).into_iter().map(|listed| (listed.key, listed)).collect();
    let mut seen: HashMap<u64, Seen> = HashMap::new();
    for record in &records {
        let row = record.number;
        let cells = match cells::card(record, &columns, &listed, &mut import.remarks) {
            Ok(cells) => cells,
            Err(fault) => {
                import.faults.push(RowError { row, fault });
                continue;
            }
        };
        let key = list::key_of(&cells);
        if let Some(first) = seen.get(&key) {
            if first.cells != cells {
                import.faults.push(RowError { row, fault: Fault::Repeated { first: first.row } });
            }
            continue;
        }
        let old = listed.get(&key).map(Listed::cells);
        if old.as_ref().is_some_and(|old| old[1..] == cells[1..]) {
            import.unchanged += 1;
        } else {
            let place = import.rows.len();
            let changes = old.map(|old| card::changes(&old, &cells));
            import.corrections.extend(changes.map(|changes| Correction { place, changes }));
            import.rows.push(cells.clone());
        }
        seen.insert(key, Seen { row, cells });
    }
    Ok(import)
}

fn find_header(text: &str) -> Result<Header, SheetError> {
    let mut fewest: Vec<&str> = COLUMNS[..NEEDED].iter().map(|column| column.name).collect();
    for separator in *b"\t,;|" {
        for record in records::first(text, separator, TITLE_ROWS) {
            let columns: Vec<Option<usize>> =
                record.cells.iter().map(|title| cells::column_titled(title)).collect();
            let missing = (0..NEEDED).filter(|&column| !columns.contains(&Some(column)));
            let missing: Vec<&str> = missing.map(|column| COLUMNS[column].name).collect();
            if missing.is_empty() {
                return Ok(Header { separator, record, columns });
            } else if missing.len() < fewest.len() {
                fewest = missing;
            }
        }
    }
    Err(SheetError::MissingColumns { columns: fewest })
}

/// A card's cells, with a dash for each figure of the starter card that the group has cleared.
fn exported(listed: &Listed<'_>) -> Vec<String> {
    let mut cells = listed.cells();
    let starter = list::find(HouseRules::DEFAULTS, listed.card.class, listed.name());
    for (cell, usual) in cells.iter_mut().zip(starter.iter().flat_map(Listed::cells)) {
        if cell.is_empty() && !usual.is_empty() {
            cell.push('-');
        }
    }
    cells
}

/// The whole list as CSV. The byte-order mark tells Excel that it is UTF-8.
pub fn write(rules: &HouseRules) -> String {
    let mut text = String::from("\u{feff}");
    let titles = COLUMNS.iter().map(|column| column.name.into()).collect();
    for row in std::iter::once(titles).chain(list::all(rules).iter().map(exported)) {
        let cells = row.into_iter().zip(COLUMNS).map(|(cell, column)| {
            let is_text = matches!(column.cell, Cell::Text) && !cell.is_empty();
            if is_text { format!("\"{}\"", cells::guarded(&cell)) } else { cell }
        });
        text += &cells.collect::<Vec<_>>().join(",");
        text += "\r\n";
    }
    text
}

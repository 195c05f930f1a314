//! Sword World's spell list as a spreadsheet: CSV, tab-separated text or a published list in JSON,
//! with columns matched by header.

mod cells;
mod faults;
mod figures;
mod formulas;
mod json;
mod records;
mod rows;
mod words;

use std::collections::{BTreeMap, HashMap, HashSet};

pub use self::faults::{Fault, Remark, RowError, SheetError};
use self::records::Record;
use self::rows::NoCard;
use self::words::Title;
use crate::play::words::count;
use crate::play::{Cell, HouseRules, TABLE_ROWS};
use crate::systems::swordworld::card::{self, COLUMNS};
use crate::systems::swordworld::list::{self, Listed};
use crate::systems::swordworld::rulings::CARDS;
use crate::systems::swordworld::{Card, starters};

pub const MOST_BYTES: usize = 2_000_000;
/// How many rows of titles may stand above the header.
const TITLE_ROWS: usize = 30;
/// Enough for a whole list as it is exported, with some rows to spare.
const MOST_ROWS: usize = TABLE_ROWS + starters::COUNT + TITLE_ROWS * 2;
/// How many other classes are named.
const NAMED_CLASSES: usize = 8;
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
    /// How many rows are skipped, for each class that the app does not have.
    pub other_classes: BTreeMap<String, usize>,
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

    /// A sentence on the rows of other classes, if there are any.
    pub fn skipped(&self) -> Option<String> {
        let rows = self.other_classes.values().sum::<usize>() as i32;
        let classes = self.other_classes.iter().map(|(class, rows)| format!("{class} ({rows})"));
        let named = classes.take(NAMED_CLASSES).collect::<Vec<_>>().join(", ");
        let more = if self.other_classes.len() > NAMED_CLASSES { " and more" } else { "" };
        (rows > 0).then(|| {
            format!("Skipped {} of classes that this app lacks: {named}{more}.", count(rows, "row"))
        })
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
            format!("{}: {}, {} MP · {}", name(place), card.rank(), card.price(), card.summary())
        });
        self.corrections.iter().map(corrected).chain(added).collect()
    }
}

/// The row of titles.
struct Header {
    record: Record,
    /// What each of its cells names.
    titles: Vec<Option<Title>>,
}

impl Header {
    fn new(record: Record) -> Self {
        Self { titles: record.cells.iter().map(|title| Title::read(title)).collect(), record }
    }

    /// The columns that every card needs, and it lacks.
    fn missing(&self) -> Vec<&'static str> {
        let needed = (0..NEEDED).map(Title::Column);
        needed.filter(|&title| !self.titles.contains(&Some(title))).map(Title::name).collect()
    }

    /// The columns that are passed over. Only notes may have more than one column.
    fn remarks(&self) -> Result<Vec<Remark>, SheetError> {
        let mut remarks = Vec::new();
        for (index, (text, title)) in self.record.cells.iter().zip(&self.titles).enumerate() {
            match *title {
                None if !text.is_empty() => {
                    remarks.push(Remark::ColumnPassedOver { title: words::clipped(text) });
                }
                Some(Title::Column(card::column::NOTES)) => {}
                Some(repeated) if self.titles[..index].contains(title) => {
                    return Err(SheetError::RepeatedColumn { column: repeated.name() });
                }
                _ => {}
            }
        }
        Ok(remarks)
    }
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
    SheetError::check(text)?;
    let (header, records) = table(&records::plain_lines(text))?;
    let mut import = Import { remarks: header.remarks()?, ..Import::default() };
    if records.is_empty() {
        return Err(SheetError::NoCards);
    }
    let listed: HashMap<u64, Listed<'_>> =
        list::all(rules).into_iter().map(|listed| (listed.key, listed)).collect();
    let mut seen: HashMap<u64, Seen> = HashMap::new();
    for record in &records {
        let row = record.number;
        let cells = match rows::card(record, &header.titles, &listed, &mut import.remarks) {
            Ok(cells) => cells,
            Err(NoCard::OtherClass(class)) => {
                *import.other_classes.entry(class).or_default() += 1;
                continue;
            }
            Err(NoCard::Fault(fault)) => {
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
    let own = rules.own_rows(&CARDS).iter().chain(&import.rows);
    if own.map(|row| list::key_of(row)).collect::<HashSet<_>>().len() > TABLE_ROWS {
        return Err(SheetError::ListFull);
    }
    // Only the first few are shown, and these two are usual in a published list.
    import.remarks.sort_by_key(|remark| {
        (matches!(remark, Remark::NoteCut { .. }), matches!(remark, Remark::EffectGuessed { .. }))
    });
    Ok(import)
}

/// The header, and the rows under it that may be cards.
fn table(text: &str) -> Result<(Header, Vec<Record>), SheetError> {
    if json::is_json(text) {
        let (header, records) = json::records(text, MOST_ROWS)?;
        let header = Some(Header::new(header)).filter(|header| header.missing().is_empty());
        return Ok((header.ok_or(SheetError::OtherJson)?, records));
    }
    let (header, separator) = find_header(text)?;
    let most = header.record.number + MOST_ROWS;
    let mut records = records::first(text, separator, most + 1);
    if records.len() > most {
        return Err(SheetError::TooManyCards);
    }
    // A repeated header, or a ruled line of dashes, is no card.
    let is_card = |record: &Record| {
        record.cells != header.record.cells && record.cells.iter().any(|it| !words::alike(it, ""))
    };
    records.retain(|it| it.number > header.record.number && (is_card(it) || it.unclosed));
    Ok((header, records))
}

/// The header, and the separator that splits it.
fn find_header(text: &str) -> Result<(Header, u8), SheetError> {
    let mut fewest: Vec<&str> = COLUMNS[..NEEDED].iter().map(|column| column.name).collect();
    for separator in *b"\t,;|" {
        for header in records::first(text, separator, TITLE_ROWS).into_iter().map(Header::new) {
            let missing = header.missing();
            if missing.is_empty() {
                return Ok((header, separator));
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
            if is_text { format!("\"{}\"", formulas::guarded(&cell)) } else { cell }
        });
        text += &cells.collect::<Vec<_>>().join(",");
        text += "\r\n";
    }
    text
}

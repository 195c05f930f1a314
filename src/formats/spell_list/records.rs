//! Splits text into rows of cells, numbered as a spreadsheet numbers them.

use csv_core::{ReadFieldResult, ReaderBuilder};

/// Cells past this many in a row are dropped, and count as one.
const MOST_CELLS: usize = 200;

/// A row that has something in it.
#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    pub number: usize,
    /// Trimmed, and without the empty ones at the end.
    pub cells: Vec<String>,
    /// Whether a quotation mark opens in it and never closes.
    pub unclosed: bool,
}

/// `text` with one kind of line end, one at its end, and no invisible marks.
pub(super) fn plain_lines(text: &str) -> String {
    let (mut plain, mut last) = (String::new(), ' ');
    for letter in text.chars().chain(['\n']) {
        match (std::mem::replace(&mut last, letter), letter) {
            ('\r', '\n') | (_, '\u{feff}' | '\u{200b}') => {}
            (_, '\r') => plain.push('\n'),
            _ => plain.push(letter),
        }
    }
    plain
}

/// The first `count` rows of text from [`plain_lines`].
pub(super) fn first(text: &str, separator: u8, count: usize) -> Vec<Record> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut rest, mut buffer) = (text.as_bytes(), vec![0; text.len() + 1]);
    let (mut records, mut record) = (Vec::new(), Record::default());
    while records.len() < count {
        if record.cells.is_empty() {
            // The reader skips empty lines, but a spreadsheet numbers them.
            let empty = rest.iter().take_while(|byte| **byte == b'\n').count();
            rest = &rest[empty..];
            record.number += empty + 1;
        }
        let (result, read, written) = reader.read_field(rest, &mut buffer);
        rest = &rest[read..];
        record.cells.truncate(MOST_CELLS);
        record
            .cells
            .push(std::str::from_utf8(&buffer[..written]).unwrap_or_default().trim().into());
        match result {
            ReadFieldResult::Field { record_end: false } => continue,
            ReadFieldResult::End => break,
            ReadFieldResult::Field { record_end: true } => {}
            // The text ends in a line break, so only quotation marks can have hidden it.
            _ => record.unclosed = true,
        }
        while record.cells.pop_if(|cell| cell.is_empty()).is_some() {}
        let (next, unclosed) =
            (Record { number: record.number, ..Record::default() }, record.unclosed);
        records.extend(
            Some(std::mem::replace(&mut record, next)).filter(|record| !record.cells.is_empty()),
        );
        if unclosed {
            break;
        }
    }
    records
}

//! Splits text into rows of cells, numbered as a spreadsheet numbers them.

use csv_core::{ReadFieldResult, ReaderBuilder};

/// Cells past this many in a row are dropped, and count as one.
pub(super) const MOST_CELLS: usize = 200;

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
    format!("{text}\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['\u{feff}', '\u{200b}'], "")
}

/// The first `count` rows of text from [`plain_lines`].
pub(super) fn first(text: &str, separator: u8, count: usize) -> Vec<Record> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let mut rest = text.as_bytes();
    let mut buffer = vec![0; text.len() + 1];
    let mut records = Vec::new();
    let mut record = Record::default();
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
        let Record { number, unclosed, .. } = record;
        if !record.cells.is_empty() {
            records.push(record);
        }
        record = Record { number, ..Record::default() };
        if unclosed {
            break;
        }
    }
    records
}

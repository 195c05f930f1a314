//! The compact form that links carry: values in order with no names, each number and text as postcard writes it.

use serde::{Deserialize, Serialize};

use super::{Data, Keys, Reader, Writer};

/// The CRC-32 of zip and PNG.
pub fn checksum(bytes: &[u8]) -> u32 {
    crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes)
}

pub fn write<T: Data>(value: &T) -> Vec<u8> {
    written(&|writer| value.write(writer))
}

/// The bytes of whatever `write` writes. A record's are those of its fields in turn.
pub fn written(write: &dyn Fn(&mut dyn Writer)) -> Vec<u8> {
    let mut bytes = Packer(Vec::new());
    write(&mut bytes);
    bytes.0
}

/// `None` unless `bytes` hold exactly one `T`, within all of its bounds.
pub fn read<T: Data>(bytes: &[u8]) -> Option<T> {
    let mut unpacker = Unpacker { rest: Some(bytes), items_left: Vec::new() };
    let value = T::read(&mut unpacker);
    (unpacker.rest == Some(&[])).then_some(value)
}

struct Packer(Vec<u8>);

impl Packer {
    fn put<T: Serialize + ?Sized>(&mut self, value: &T) {
        // Postcard cannot fail on a number or text.
        self.0 = postcard::to_extend(value, std::mem::take(&mut self.0)).unwrap_or_default();
    }
}

impl Writer for Packer {
    fn number(&mut self, number: i64) {
        self.put(&number);
    }

    fn flag(&mut self, flag: bool) {
        self.id(flag.into());
    }

    fn text(&mut self, text: &str) {
        self.put(text);
    }

    fn id(&mut self, id: u64) {
        self.put(&id);
    }

    fn json(&mut self, json: &str) {
        self.text(json);
    }

    fn option(&mut self, present: bool) {
        self.flag(present);
    }

    fn open_record(&mut self, _: Keys) {}

    fn open_list(&mut self, length: usize) {
        self.id(length as u64);
    }

    fn open_variant(&mut self, _: Keys, index: usize, _: bool) {
        self.id(index as u64);
    }

    fn close(&mut self) {}
}

struct Unpacker<'a> {
    /// `None` after a fault.
    rest: Option<&'a [u8]>,
    /// For each open list, record or variant.
    items_left: Vec<usize>,
}

impl<'a> Unpacker<'a> {
    fn take<T: Deserialize<'a>>(&mut self, allowed: impl FnOnce(&T) -> bool) -> Option<T> {
        let (value, rest) = postcard::take_from_bytes(self.rest.take()?).ok().filter(|(value, _)| allowed(value))?;
        self.rest = Some(rest);
        Some(value)
    }

    fn count(&mut self, most: usize) -> usize {
        self.take(|count: &u64| *count <= most as u64).unwrap_or(0) as usize
    }
}

impl Reader for Unpacker<'_> {
    fn number(&mut self, min: i64, max: i64) -> i64 {
        self.take(|number| (min..=max).contains(number)).unwrap_or(min)
    }

    fn flag(&mut self) -> bool {
        self.count(1) == 1
    }

    fn text(&mut self, most: usize) -> String {
        self.take(|text: &&str| text.chars().count() <= most).unwrap_or_default().into()
    }

    fn id(&mut self) -> u64 {
        self.take(|_| true).unwrap_or(0)
    }

    /// Only the journal holds JSON, and no link carries one.
    fn json(&mut self) -> String {
        self.rest = None;
        String::new()
    }

    fn option(&mut self) -> bool {
        self.flag()
    }

    fn open_record(&mut self, _: Keys) {
        self.items_left.push(0);
    }

    fn open_list(&mut self, most: usize) {
        let length = self.count(most);
        self.items_left.push(length);
    }

    fn more(&mut self) -> bool {
        let left = self.items_left.last_mut().filter(|left| **left > 0 && self.rest.is_some());
        left.map(|left| *left -= 1).is_some()
    }

    fn open_variant(&mut self, keys: Keys) -> usize {
        self.items_left.push(0);
        self.count(keys.split(' ').count() - 1)
    }

    fn close(&mut self) {
        self.items_left.pop();
    }
}

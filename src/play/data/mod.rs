//! Types to JSON or link bytes, and back.
//!
//! `serde_json` and `postcard` handle the text and the bytes. What stands in for serde's derives is [`Data`]: serde
//! compiles code for every type in every format, with an error path for every field, which for one system was 35 kB
//! of the download. Here a type has one short function each way for both formats, and a fault is noted on the reader
//! and not passed back field by field.

pub mod bytes;
pub mod json;
mod json_reader;
mod json_writer;

use std::fmt;

/// Anything that is saved or linked. Use `#[derive(Data)]`.
///
/// Saves hold the names of fields and variants, and links their positions, so once released they stay as they are.
pub trait Data: Sized {
    fn write(&self, to: &mut dyn Writer);

    /// After a fault the value is a harmless stand-in, which the reader's owner throws away.
    fn read(from: &mut dyn Reader) -> Self;
}

/// Names with a space between each two: one string is smaller in the download than a list of them.
pub type Keys = &'static str;

/// Takes values in order. Each `open_` is followed by the parts, then [`Writer::close`].
pub trait Writer {
    fn number(&mut self, number: i64);
    fn flag(&mut self, flag: bool);
    fn text(&mut self, text: &str);
    fn id(&mut self, id: u64);
    /// A value that is already JSON.
    fn json(&mut self, json: &str);
    /// If `present`, the value follows.
    fn option(&mut self, present: bool);
    fn open_record(&mut self, keys: Keys);
    fn open_list(&mut self, length: usize);
    fn open_variant(&mut self, keys: Keys, index: usize, has_fields: bool);
    fn close(&mut self);
}

/// Gives values in the order that a [`Writer`] took them, and always within the bounds asked for.
pub trait Reader {
    fn number(&mut self, min: i64, max: i64) -> i64;
    fn flag(&mut self) -> bool;
    /// Text of at most `most` characters.
    fn text(&mut self, most: usize) -> String;
    fn id(&mut self) -> u64;
    fn json(&mut self) -> String;
    fn option(&mut self) -> bool;
    fn open_record(&mut self, keys: Keys);
    /// Opens a list of at most `most` items.
    fn open_list(&mut self, most: usize);
    /// Whether the open list has another item.
    fn more(&mut self) -> bool;
    fn open_variant(&mut self, keys: Keys) -> usize;
    fn close(&mut self);
}

/// Why some JSON does not make the wanted type, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable(String);

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<Unreadable> for String {
    fn from(fault: Unreadable) -> Self {
        fault.0
    }
}

macro_rules! numbers {
    ($($number:ty)+) => {$(
        impl Data for $number {
            fn write(&self, to: &mut dyn Writer) {
                to.number((*self).into());
            }

            fn read(from: &mut dyn Reader) -> Self {
                from.number(Self::MIN.into(), Self::MAX.into()) as Self
            }
        }
    )+};
}

numbers!(u8 u32 i32 i64);

impl Data for bool {
    fn write(&self, to: &mut dyn Writer) {
        to.flag(*self);
    }

    fn read(from: &mut dyn Reader) -> Self {
        from.flag()
    }
}

impl Data for String {
    fn write(&self, to: &mut dyn Writer) {
        to.text(self);
    }

    fn read(from: &mut dyn Reader) -> Self {
        from.text(usize::MAX)
    }
}

impl<T: Data> Data for Option<T> {
    fn write(&self, to: &mut dyn Writer) {
        to.option(self.is_some());
        if let Some(value) = self {
            value.write(to);
        }
    }

    fn read(from: &mut dyn Reader) -> Self {
        from.option().then(|| T::read(from))
    }
}

impl<T: Data> Data for Vec<T> {
    fn write(&self, to: &mut dyn Writer) {
        to.open_list(self.len());
        for item in self {
            item.write(to);
        }
        to.close();
    }

    fn read(from: &mut dyn Reader) -> Self {
        read_list(from, usize::MAX)
    }
}

pub(super) fn read_list<T: Data>(from: &mut dyn Reader, most: usize) -> Vec<T> {
    let mut items = Vec::new();
    from.open_list(most);
    while from.more() {
        items.push(T::read(from));
    }
    from.close();
    items
}

//! Makes any value that a save, link or file could hold, by posing as a format that serde reads.

use serde::de::value::{Error, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Expected, Visitor};
use spellwright::dice::RandomDice;
use spellwright::play::{Cell, Form, HouseRules, Ruling, Setting};

const TEXTS: [&str; 12] = [
    "",
    " ",
    "Fire",
    "ignem",
    "2d6",
    "-3",
    "火の矢",
    "<img src=x onerror=alert(1)>",
    "a\"b\\c\n\t",
    "=1+1",
    "🜂|,;",
    "{[\u{0}",
];

pub struct Arbitrary {
    pub dice: RandomDice,
    /// One number in this many is at an end of its range. A low figure tests the bounds, a high one
    /// the rules.
    wildness: u64,
}

impl Arbitrary {
    pub fn new(seed: u64) -> Self {
        Self { dice: RandomDice::seeded(seed), wildness: [2, 6, 40][seed as usize % 3] }
    }

    pub fn under(&mut self, limit: usize) -> usize {
        (self.dice.bits() % limit as u64) as usize
    }

    pub fn value<T: DeserializeOwned>(&mut self) -> T {
        T::deserialize(self).unwrap()
    }

    /// House rules with about a third of the rulings changed.
    pub fn rules(&mut self, rulings: &[&Ruling]) -> HouseRules {
        let mut rules = HouseRules::default();
        for ruling in rulings {
            let setting = self.setting(ruling);
            if self.under(3) == 0 && ruling.check(&setting).is_ok() {
                rules.set(ruling, setting);
            }
        }
        rules
    }

    fn setting(&mut self, ruling: &Ruling) -> Setting {
        match (&ruling.form, ruling.default_setting()) {
            (Form::Choice(options), _) => Setting::Number(self.under(options.len()) as i32),
            (&Form::Number { min, max, .. }, _) => {
                Setting::Number(self.number(min.into(), max.into()) as i32)
            }
            (Form::Table { columns, grows, .. }, Setting::Rows(mut rows)) => {
                for _ in 0..rows.len().min(8) {
                    let (row, other, column) =
                        (self.under(rows.len()), self.under(rows.len()), self.under(columns.len()));
                    rows[row][column] = self.cell(columns[column].cell);
                    rows.swap(row, other);
                }
                if *grows && self.flag() {
                    rows.truncate(self.under(4));
                }
                Setting::Rows(rows)
            }
            _ => Setting::Text(self.text(100)),
        }
    }

    fn cell(&mut self, kind: Cell) -> String {
        match kind {
            Cell::NumberOrBlank(..) if self.flag() => String::new(),
            Cell::Number(min, max) | Cell::NumberOrBlank(min, max) => {
                self.number(min.into(), max.into()).to_string()
            }
            Cell::Choice(options) => options[self.under(options.len())].into(),
            Cell::Text | Cell::Label => self.text(100),
        }
    }

    fn number(&mut self, min: i64, max: i64) -> i64 {
        match (self.dice.bits() % self.wildness, self.under(4)) {
            (0, 0) => min,
            (0, _) => max,
            (_, 0) => (self.under(40) as i64 - 4).clamp(min, max),
            _ => (self.under(4) as i64).clamp(min, max),
        }
    }

    fn flag(&mut self) -> bool {
        self.under(2) == 0
    }

    fn text(&mut self, most: usize) -> String {
        TEXTS[self.under(TEXTS.len())].chars().take(most).collect()
    }

    /// A number within the bounds that `expected` names, or else from `min` to `max`.
    fn bounded(&mut self, expected: &dyn Expected, min: i64, max: i64) -> i64 {
        match figures(expected)[..] {
            [min, max] => self.number(min, max),
            _ => self.number(min, max),
        }
    }
}

/// The bounded types say what their bounds are: "a whole number from 1 to 4".
fn figures(expected: &dyn Expected) -> Vec<i64> {
    expected.to_string().split(' ').filter_map(|word| word.parse().ok()).collect()
}

fn most(expected: &dyn Expected) -> usize {
    figures(expected).first().map_or(usize::MAX, |most| *most as usize)
}

impl<'de> Deserializer<'de> for &mut Arbitrary {
    type Error = Error;

    fn is_human_readable(&self) -> bool {
        false
    }

    /// Of the types that come here, only lists are stored.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let left = self.under(4).min(most(&visitor));
        visitor.visit_seq(Items { any: self, left })
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_bool(self.flag())
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let number = self.bounded(&visitor, i32::MIN.into(), i32::MAX.into());
        visitor.visit_i64(number)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let number = self.bounded(&visitor, i64::MIN, i64::MAX);
        visitor.visit_i64(number)
    }

    fn deserialize_u8<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_i64(self.number(0, u8::MAX.into()))
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_i64(self.number(0, u32::MAX.into()))
    }

    /// As large as an id.
    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_u64(self.dice.bits() >> 16)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let text = self.text(most(&visitor));
        visitor.visit_str(&text)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.flag() { visitor.visit_some(self) } else { visitor.visit_none() }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_map(Fields { any: self, names: names.iter() })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let name = names[self.under(names.len())];
        visitor.visit_enum(Variant { any: self, name })
    }

    serde::forward_to_deserialize_any! {
        i8 i16 u16 f32 f64 char bytes byte_buf unit unit_struct seq tuple tuple_struct map
        identifier ignored_any
    }
}

struct Items<'a> {
    any: &'a mut Arbitrary,
    left: usize,
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Error> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        self.left = left;
        seed.deserialize(&mut *self.any).map(Some)
    }
}

struct Fields<'a> {
    any: &'a mut Arbitrary,
    names: std::slice::Iter<'static, &'static str>,
}

impl<'de> de::MapAccess<'de> for Fields<'_> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Error> {
        self.names.next().map(|name| seed.deserialize(StrDeserializer::new(name))).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Error> {
        seed.deserialize(&mut *self.any)
    }
}

struct Variant<'a> {
    any: &'a mut Arbitrary,
    name: &'static str,
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Self), Error> {
        Ok((seed.deserialize(StrDeserializer::new(self.name))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Error> {
        seed.deserialize(self.any)
    }

    fn tuple_variant<V: Visitor<'de>>(self, left: usize, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(Items { any: self.any, left })
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.any.deserialize_struct("", names, visitor)
    }
}

//! Makes any value that a save, link or file could hold.

use spellwright::dice::RandomDice;
use spellwright::play::data::{Keys, Reader};
use spellwright::play::{Cell, Data, Form, HouseRules, Ruling, Setting};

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
    items_left: Vec<usize>,
    /// One number in this many is at an end of its range. A low figure tests the bounds, a high one the rules.
    wildness: u64,
}

impl Arbitrary {
    pub fn new(seed: u64) -> Self {
        Self { dice: RandomDice::seeded(seed), items_left: Vec::new(), wildness: [2, 6, 40][seed as usize % 3] }
    }

    pub fn under(&mut self, limit: usize) -> usize {
        (self.dice.bits() % limit as u64) as usize
    }

    pub fn value<T: Data>(&mut self) -> T {
        T::read(self)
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
            (&Form::Number { min, max, .. }, _) => Setting::Number(self.number(min.into(), max.into()) as i32),
            (Form::Table { columns, grows, .. }, Setting::Rows(mut rows)) => {
                for _ in 0..rows.len().min(8) {
                    let (row, other, column) =
                        (self.under(rows.len()), self.under(rows.len()), self.under(columns.len()));
                    rows[row][column] = self.cell(columns[column].1);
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
            Cell::Number(min, max) | Cell::NumberOrBlank(min, max) => self.number(min.into(), max.into()).to_string(),
            Cell::Choice(options) => options[self.under(options.len())].into(),
            Cell::Text | Cell::Label => self.text(100),
        }
    }
}

impl Reader for Arbitrary {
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

    fn id(&mut self) -> u64 {
        self.dice.bits() >> 16
    }

    fn json(&mut self) -> String {
        ["null", "{}", "[1]", r#"{"mana":"x"}"#][self.under(4)].into()
    }

    fn option(&mut self) -> bool {
        self.flag()
    }

    fn open_record(&mut self, _: Keys) {
        self.items_left.push(0);
    }

    fn open_list(&mut self, most: usize) {
        let length = self.under(4).min(most);
        self.items_left.push(length);
    }

    fn more(&mut self) -> bool {
        self.items_left.last_mut().filter(|left| **left > 0).map(|left| *left -= 1).is_some()
    }

    fn open_variant(&mut self, keys: Keys) -> usize {
        self.items_left.push(0);
        self.under(keys.split(' ').count())
    }

    fn close(&mut self) {
        self.items_left.pop();
    }
}

//! Sword World's house rules: the group's cards, and each reading of the book that a number hangs
//! on.

use super::card::COLUMNS;
use super::row_checks;
use super::tables::Class;
use super::tally::BUDGET;
use crate::play::{Cell, Choice, Column, Form, Ruling, Source};

pub const ALL: &[&Ruling] = &[
    &CARDS,
    &LEFT_OUT,
    &EMPTY_CASTER,
    &TAMER_IN_LEATHER,
    &DOUBLE_SIX,
    &EXPERIENCE,
    &RECOVERY,
    &BUDGET,
];

/// A link carries just the row of its own spell, so the table as a whole is not marked as pricing.
pub static CARDS: Ruling = Ruling {
    key: "cards",
    name: "Your group’s cards",
    reason: "The chapter prints no spells. A card here adds to the starter list, or corrects the \
             starter card of its class and name.",
    source: Source::Gm,
    prices: false,
    form: Form::Table { columns: COLUMNS, rows: "", grows: true },
};

pub static LEFT_OUT: Ruling = Ruling {
    key: "left-out",
    name: "Starter cards left out",
    reason: "A starter card named here is off the list. One comes here when you correct its name \
             or class.",
    source: Source::Gm,
    prices: false,
    form: Form::Table {
        columns: &[
            Column::new("Name", Cell::Text).key().checked(row_checks::left_out),
            Column::new("Class", Cell::Choice(Class::NAMES)).key().checked(row_checks::left_out),
        ],
        rows: "",
        grows: true,
    },
};

pub static EMPTY_CASTER: Ruling = Ruling {
    key: "empty",
    name: "Casting at 0 MP",
    reason: "The book forbids it, yet lets a mako stone pay in your place. The more specific rule \
             wins.",
    source: Source::Inferred,
    prices: false,
    form: Form::Choice(&["A stone can pay", "Never"]),
};

pub static TAMER_IN_LEATHER: Ruling = Ruling {
    key: "leather",
    name: "A Fairy Tamer in Hard Leather",
    reason: "The book says that armour hinders Tamers, but its table lists them only under metal.",
    source: Source::Inferred,
    prices: true,
    form: Form::Choice(&["No penalty", "−2, like a Sorcerer"]),
};

/// RULING (Spellcasting Checks): the book never mentions a double 6.
pub static DOUBLE_SIX: Ruling = Ruling {
    key: "double-six",
    name: "Added to a caster’s double 6",
    reason: "The chapter never mentions a double 6. Edition 2.5 counts it 5 higher, which makes \
             the spell harder to dispel.",
    source: Source::Inferred,
    prices: false,
    form: Form::Number { default: 5, min: 0, max: 99 },
};

pub static EXPERIENCE: Ruling = Ruling {
    key: "experience",
    name: "50 XP for a double 1",
    reason: "The book shows it on a resistance roll, but credits it to the automatic failure. A \
             Power roll is no check.",
    source: Source::Inferred,
    prices: false,
    form: Form::Choice(&["On any check", "Only when resisting"]),
};

pub static RECOVERY: Ruling = Ruling {
    key: "recovery",
    name: "Hours of rest to regain all MP",
    reason: "The chapter says that MP comes back, but not how fast. A shorter rest gives its \
             share, rounded down.",
    source: Source::House,
    prices: false,
    form: Form::Number { default: 6, min: 1, max: 999 },
};

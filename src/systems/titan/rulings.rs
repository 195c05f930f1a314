//! Titan Magic's house rules: readings of the book that change numbers, and the group's lexicon.

use super::backfires::BACKFIRES;
use super::lexicon::{self, Class, Word};
use super::phrase::is_new_word;
use super::tables::{
    ADVANTAGES, BIRTH, BUDGET, CLIMATE, COSTS, FAMILIARITY, LOCUS, RECOVERY, SHELF, SOUL, TIME,
    TRAITS, WILD, WIND,
};
use crate::play::{Cell, Choice, Column, Form, Ruling, Source};

pub const ALL: &[&Ruling] = &[
    &WORDS,
    &OWN_WORDS,
    &PENALTY,
    &INSTANT,
    &SCALING,
    &FAILURE,
    &QUIET,
    &ENDING,
    &TURN,
    &BREWING,
    &CONTROL,
    &RECOVERY,
    &SOUL,
    &WILD,
    &BACKFIRES,
    &BIRTH,
    &TRAITS,
    &FAMILIARITY,
    &SHELF,
    &CLIMATE,
    &WIND,
    &TIME,
    &LOCUS,
    &ADVANTAGES,
    &COSTS,
    &BUDGET,
];

// Both tables of words have these columns in the same places.
const ENERGY: Column = Column::new("Energy", Cell::Number(-99, 99));
const POINTS: Column = Column::new("Point cost", Cell::Number(0, 99));
const USE: Column = Column::new("Use", Cell::Choice(&["Allowed", VETOED]));
const INGREDIENT: Column = Column::new("Ingredient", Cell::Text);
pub(super) const VETOED: &str = "Vetoed";

pub static WORDS: Ruling = Ruling {
    key: "words",
    name: "Word values",
    reason: "The book’s word values are lost. Ours fit its examples, where Noceo and Ignem make 6, \
             and Creo, Rego and Animatio make 5. A negative energy is a surcharge. A word whose \
             row is removed is gone from your game.",
    source: Source::House,
    prices: true,
    form: Form::Table {
        columns: &[
            Column::new("Word", Cell::Choice(Word::NAMES)).key(),
            ENERGY,
            POINTS,
            USE,
            INGREDIENT,
        ],
        rows: lexicon::ROWS,
        grows: true,
    },
};

pub static OWN_WORDS: Ruling = Ruling {
    key: "own-words",
    name: "Your own words",
    reason: "Words that your group adds. A caster learns them on the Caster page.",
    source: Source::Gm,
    prices: true,
    form: Form::Table {
        columns: &[
            Column::new("Word", Cell::Text).key().checked(is_new_word),
            ENERGY,
            POINTS,
            USE,
            INGREDIENT,
            Column::new("Meaning", Cell::Text),
            Column::new("Class", Cell::Choice(Class::NAMES)),
        ],
        rows: "",
        grows: true,
    },
};

pub static PENALTY: Ruling = Ruling {
    key: "penalty",
    name: "Penalty for each word past two",
    reason: "The book’s rule and both of its fireballs take 2 off for each extra word. One \
             example, ten words at −8, takes only 1.",
    source: Source::Book,
    prices: true,
    form: Form::Number { default: 2, min: 0, max: 9 },
};

pub static INSTANT: Ruling = Ruling {
    key: "instant",
    name: "Damage without Celero",
    reason: "By the rule it is spread over the duration, though none of the book’s fireballs has \
             Celero.",
    source: Source::Book,
    prices: true,
    form: Form::Choice(&["Is spread over the duration", "Is instant unless made to last"]),
};

pub static SCALING: Ruling = Ruling {
    key: "scaling",
    name: "Grandis, Ingens and Exigo",
    reason: "We scale the effect’s energy, rounding up, before words come off. That explains why \
             the book exempts the surcharge, and why Exigo suits only weak spells.",
    source: Source::Inferred,
    prices: true,
    form: Form::Choice(&["Scale all the energy", "Scale only your own MP"]),
};

pub static FAILURE: Ruling = Ruling {
    key: "failure",
    name: "A failed spell",
    reason: "The book does not say what it costs.",
    source: Source::Inferred,
    prices: true,
    form: Form::Choice(&["Costs its MP in full", "Costs nothing"]),
};

pub static QUIET: Ruling = Ruling {
    key: "quiet",
    name: "Quiet words a turn",
    reason: "The book says two, though spoken mantras have seven.",
    source: Source::Book,
    prices: false,
    form: Form::Number { default: 2, min: 1, max: 7 },
};

pub(super) const VOWELS: &[&str] = &["a", "e", "i", "o", "u"];

pub static ENDING: Ruling = Ruling {
    key: "ending",
    name: "Imperative ending",
    reason: "Only Nocea and Crea survive. After a Titan’s name, the first verb takes this as its \
             last vowel.",
    source: Source::Inferred,
    prices: true,
    form: Form::Choice(VOWELS),
};

pub static TURN: Ruling = Ruling {
    key: "turn",
    name: "Seconds in a round",
    reason: "A GURPS turn is one second.",
    source: Source::Inferred,
    prices: false,
    form: Form::Number { default: 1, min: 1, max: 60 },
};

pub static BREWING: Ruling = Ruling {
    key: "brewing",
    name: "Minutes to brew",
    reason: "The book gives brewing no time. At 0 it takes a turn, as using a potion does.",
    source: Source::House,
    prices: false,
    form: Form::Number { default: 0, min: 0, max: 9999 },
};

pub static CONTROL: Ruling = Ruling {
    key: "control",
    name: "Energy to control one hex",
    reason: "The book scales Domino from a one-hex creature, but its prices are lost.",
    source: Source::House,
    prices: true,
    form: Form::Number { default: 8, min: 0, max: 99 },
};

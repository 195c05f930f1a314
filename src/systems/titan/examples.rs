//! A dozen spells to start from.

use super::effects::{Effect, Kind};
#[allow(clippy::enum_glob_use, reason = "the table is a list of phrases")]
use super::lexicon::Word::{self, *};
use super::spell::Target;
use super::styles::Style;
use super::titans::Titan::{self, Asura, Ifrit};
use super::{Design, Term};
use crate::play::Example;

struct Row {
    name: &'static str,
    about: &'static str,
    words: &'static [Word],
    titan: Option<Titan>,
    dice: i32,
    metres: i32,
    effect: Option<Does>,
    /// Whatever else sets it apart.
    finish: fn(&mut Design),
}

struct Does {
    kind: Kind,
    amount: i32,
}

const PLAIN: Row = Row {
    name: "",
    about: "",
    words: &[],
    titan: Some(Ifrit),
    dice: 0,
    metres: 0,
    effect: None,
    finish: |_| {},
};

const ROWS: &[Row] = &[
    Row {
        name: "Fireball",
        about: "The book’s first spell, made instant: it burns its target from within.",
        words: &[Noceo, Per, Ignem, Celero],
        dice: 3,
        metres: 8,
        finish: |design| design.fitting = vec![Term::Book(Creo), Term::Book(Rego)].into(),
        ..PLAIN
    },
    Row {
        name: "Fire dart",
        about: "Instant, and hurled like a stone.",
        words: &[Noceo, Per, Ignem, Celero],
        dice: 3,
        metres: 3,
        finish: |design| design.hurled = true,
        ..PLAIN
    },
    Row {
        name: "Inferno",
        about: "A harder blow, called down in Ifrit’s name.",
        words: &[Noceo, Per, Ignem, Celero],
        dice: 4,
        metres: 3,
        finish: |design| design.named = true,
        ..PLAIN
    },
    Row {
        name: "Wildfire",
        about: "More than you can pay for, drawn from the land.",
        words: &[Noceo, Ignem, Celero, Caos],
        dice: 5,
        metres: 3,
        finish: |design| design.wild = 2.into(),
        ..PLAIN
    },
    Row {
        name: "Campfire",
        about: "Needs no Titan and no MP.",
        words: &[Creo, Ignem],
        titan: None,
        effect: Some(Does { kind: Kind::Create, amount: 5 }),
        finish: |design| design.target = Target::Place,
        ..PLAIN
    },
    Row {
        name: "Lamplight",
        about: "A glow that lasts for hours.",
        words: &[Creo, Ignem, Lux, Compar],
        effect: Some(Does { kind: Kind::Other, amount: 6 }),
        finish: |design| design.target = Target::Place,
        ..PLAIN
    },
    Row {
        name: "Mend wounds",
        about: "Closes cuts under your hand.",
        words: &[Percuro, Animatio],
        titan: Some(Asura),
        effect: Some(Does { kind: Kind::Heal, amount: 6 }),
        ..PLAIN
    },
    Row {
        name: "Salve",
        about: "Healing, brewed beforehand.",
        words: &[Percuro, Animatio],
        titan: Some(Asura),
        effect: Some(Does { kind: Kind::Heal, amount: 5 }),
        finish: |design| design.styles[0] = Style::Alchemy,
        ..PLAIN
    },
    Row {
        name: "Cleanse",
        about: "Lifts your oldest backfire.",
        words: &[Percuro, Vim],
        titan: Some(Asura),
        effect: Some(Does { kind: Kind::Lift, amount: 8 }),
        ..PLAIN
    },
    Row {
        name: "Fire ward",
        about: "Turns aside weaker fire magic. Set in runes.",
        words: &[Defendo, Ignem],
        effect: Some(Does { kind: Kind::Ward, amount: 8 }),
        finish: |design| {
            design.minutes = 3.into();
            design.styles[0] = Style::Runic;
        },
        ..PLAIN
    },
    Row {
        name: "Sense foes",
        about: "Finds who means you harm, by gesture alone.",
        words: &[Mensa, Hostis],
        titan: None,
        effect: Some(Does { kind: Kind::Sense, amount: 4 }),
        finish: |design| design.styles[0] = Style::Mudric,
        ..PLAIN
    },
    Row {
        name: "Vigour",
        about: "Lends a friend some strength.",
        words: &[Augeo, Animatio],
        titan: None,
        effect: Some(Does { kind: Kind::Enhance, amount: 3 }),
        finish: |design| design.minutes = 2.into(),
        ..PLAIN
    },
];

pub(super) fn all() -> Vec<Example<Design>> {
    ROWS.iter()
        .map(|row| Example { name: row.name, about: row.about, design: design(row) })
        .collect()
}

fn design(row: &Row) -> Design {
    let words: Vec<Term> = row.words.iter().copied().map(Term::Book).collect();
    let effects: Vec<Effect> =
        row.effect.iter().map(|does| Effect::new(does.kind, does.amount, 0)).collect();
    let mut design = Design {
        words: words.into(),
        titan: row.titan,
        dice: row.dice.into(),
        distance: row.metres.into(),
        effects: effects.into(),
        ..Design::default()
    };
    (row.finish)(&mut design);
    design
}

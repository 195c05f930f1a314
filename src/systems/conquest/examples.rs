//! A dozen spells to start from.

use super::matrix::Matrix::{
    self, Air, Dimensional, Earth, Fire, Flesh, Force, Imagery, Mind, Plant, Spirit, Water,
};
use super::tables::Measure::{self, Caster, Creatures, Diameter, Weight};
use super::tables::Technique::{
    self, Control, Creation, Destruction, Imbue, Perception, Transformation,
};
use super::tables::{Die, Duration, Lingering, Outcome, Range};
use super::{Area, Damage, Design, Form};
use crate::play::Example;

struct Row {
    name: &'static str,
    about: &'static str,
    technique: Technique,
    forms: &'static [(Matrix, i32)],
    area: (Measure, i32),
    reach: (Range, Duration),
    dice: Option<(i32, Die, Outcome)>,
    concentration: bool,
}

const PLAIN: Row = Row {
    name: "",
    about: "",
    technique: Creation,
    forms: &[],
    area: (Creatures, 1),
    reach: (Range::Touch, Duration::Instant),
    dice: None,
    concentration: false,
};

#[rustfmt::skip]
const ROWS: &[Row] = &[
    Row { name: "Fire bolt", about: "A dart of flame at one foe.", forms: &[(Fire, 2)],
        reach: (Range::Yards25, Duration::Instant), dice: Some((3, Die::D6, Outcome::Damage)), ..PLAIN },
    Row { name: "Witchlight", about: "A cool glow to read or walk by.", forms: &[(Fire, 1)],
        area: (Diameter, 10), reach: (Range::Touch, Duration::Deka), ..PLAIN },
    Row { name: "Close wounds", about: "Knits cuts and bruises under your hand.", technique: Transformation,
        forms: &[(Flesh, 3)], dice: Some((2, Die::D8, Outcome::Healing)), ..PLAIN },
    Row { name: "Forked lightning", about: "Leaps to two foes.", forms: &[(Air, 1), (Fire, 3)], area: (Creatures, 2),
        reach: (Range::Yards50, Duration::Instant), dice: Some((2, Die::D12, Outcome::Damage)), ..PLAIN },
    Row { name: "Shield of force", about: "A buckler of nothing, held by will.", forms: &[(Force, 3)], area: (Caster, 1),
        reach: (Range::Touch, Duration::ManyRounds), concentration: true, ..PLAIN },
    Row { name: "Rolling mist", about: "Hides a retreat.", technique: Control, forms: &[(Air, 1), (Water, 1)],
        area: (Diameter, 30), reach: (Range::Yards10, Duration::FewMinutes), ..PLAIN },
    Row { name: "Choking fumes", about: "A cloud that hurts whoever stays in it.", forms: &[(Air, 3)], area: (Diameter, 10),
        reach: (Range::Yards10, Duration::FewRounds), dice: Some((2, Die::D4, Outcome::Damage)), ..PLAIN },
    Row { name: "Rust the lock", about: "Crumbles a small piece of iron.", technique: Destruction, forms: &[(Earth, 4)],
        area: (Weight, 2), ..PLAIN },
    Row { name: "Read thoughts", about: "Hears what one person is thinking.", technique: Perception, forms: &[(Mind, 3)],
        reach: (Range::Yards5, Duration::Minute), concentration: true, ..PLAIN },
    Row { name: "Grasping roots", about: "The undergrowth seizes ankles.", technique: Control, forms: &[(Plant, 4)],
        area: (Diameter, 10), reach: (Range::Yards25, Duration::ManyRounds), ..PLAIN },
    Row { name: "Glimpse the past", about: "Shows what happened on this spot.", technique: Perception,
        forms: &[(Imagery, 2), (Dimensional, 3)], area: (Diameter, 5), reach: (Range::Touch, Duration::Minute), ..PLAIN },
    Row { name: "Ancestral ward", about: "Sets the family dead to guard a hall. Best cast as a ritual.", technique: Imbue,
        forms: &[(Spirit, 2)], area: (Diameter, 50), reach: (Range::Touch, Duration::Week), ..PLAIN },
];

pub(super) fn all() -> Vec<Example<Design>> {
    ROWS.iter()
        .map(|row| Example { name: row.name, about: row.about, design: design(row) })
        .collect()
}

fn design(row: &Row) -> Design {
    let (range, duration) = row.reach;
    let forms: Vec<Form> =
        row.forms.iter().map(|&(matrix, grade)| Form::new(matrix, grade)).collect();
    let lingering = (duration != Duration::Instant).then_some(Lingering::Escapable);
    Design {
        technique: row.technique,
        forms: forms.into(),
        area: Area { measure: row.area.0, size: row.area.1.into() },
        range,
        duration,
        damage: row.dice.map(|(dice, die, outcome)| Damage {
            outcome,
            dice: dice.into(),
            die,
            points: 0.into(),
            lingering,
        }),
        concentration: row.concentration,
        ..Design::default()
    }
}

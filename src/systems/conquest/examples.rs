//! A dozen spells to start from.

use super::matrix::Matrix::{
    Air, Dimensional, Earth, Fire, Flesh, Force, Imagery, Mind, Plant, Spirit, Water,
};
use super::tables::Measure::{self, Caster, Creatures, Diameter, Weight};
use super::tables::Technique::{Control, Creation, Destruction, Imbue, Perception, Transformation};
use super::tables::{Die, Duration, Lingering, Outcome, Range};
use super::{Area, Damage, Design, Form};
use crate::play::Example;

fn area(measure: Measure, size: i32) -> Area {
    Area { measure, size: size.into() }
}

fn dice(dice: i32, die: Die, outcome: Outcome) -> Damage {
    Damage { outcome, dice: dice.into(), die, ..Damage::default() }
}

#[expect(clippy::too_many_lines, reason = "it is a table of spells")]
pub(super) fn all() -> Vec<Example<Design>> {
    vec![
        Example {
            name: "Fire bolt",
            about: "A dart of flame at one foe.",
            design: Design {
                technique: Creation,
                forms: vec![Form::new(Fire, 2)].into(),
                area: area(Creatures, 1),
                range: Range::Yards25,
                damage: Some(dice(3, Die::D6, Outcome::Damage)),
                ..Design::default()
            },
        },
        Example {
            name: "Witchlight",
            about: "A cool glow to read or walk by.",
            design: Design {
                technique: Creation,
                forms: vec![Form::new(Fire, 1)].into(),
                area: area(Diameter, 10),
                range: Range::Touch,
                duration: Duration::Deka,
                ..Design::default()
            },
        },
        Example {
            name: "Close wounds",
            about: "Knits cuts and bruises under your hand.",
            design: Design {
                technique: Transformation,
                forms: vec![Form::new(Flesh, 3)].into(),
                area: area(Creatures, 1),
                range: Range::Touch,
                damage: Some(dice(2, Die::D8, Outcome::Healing)),
                ..Design::default()
            },
        },
        Example {
            name: "Forked lightning",
            about: "Leaps to two foes.",
            design: Design {
                technique: Creation,
                forms: vec![Form::new(Air, 1), Form::new(Fire, 3)].into(),
                area: area(Creatures, 2),
                range: Range::Yards50,
                damage: Some(dice(2, Die::D12, Outcome::Damage)),
                ..Design::default()
            },
        },
        Example {
            name: "Shield of force",
            about: "A buckler of nothing, held by will.",
            design: Design {
                technique: Creation,
                forms: vec![Form::new(Force, 3)].into(),
                area: area(Caster, 1),
                range: Range::Touch,
                duration: Duration::ManyRounds,
                concentration: true,
                ..Design::default()
            },
        },
        Example {
            name: "Rolling mist",
            about: "Hides a retreat.",
            design: Design {
                technique: Control,
                forms: vec![Form::new(Air, 1), Form::new(Water, 1)].into(),
                area: area(Diameter, 30),
                range: Range::Yards10,
                duration: Duration::FewMinutes,
                ..Design::default()
            },
        },
        Example {
            name: "Choking fumes",
            about: "A cloud that hurts whoever stays in it.",
            design: Design {
                technique: Creation,
                forms: vec![Form::new(Air, 3)].into(),
                area: area(Diameter, 10),
                range: Range::Yards10,
                duration: Duration::FewRounds,
                damage: Some(Damage {
                    lingering: Some(Lingering::Escapable),
                    ..dice(2, Die::D4, Outcome::Damage)
                }),
                ..Design::default()
            },
        },
        Example {
            name: "Rust the lock",
            about: "Crumbles a small piece of iron.",
            design: Design {
                technique: Destruction,
                forms: vec![Form::new(Earth, 4)].into(),
                area: area(Weight, 2),
                range: Range::Touch,
                ..Design::default()
            },
        },
        Example {
            name: "Read thoughts",
            about: "Hears what one person is thinking.",
            design: Design {
                technique: Perception,
                forms: vec![Form::new(Mind, 3)].into(),
                area: area(Creatures, 1),
                range: Range::Yards5,
                duration: Duration::Minute,
                concentration: true,
                ..Design::default()
            },
        },
        Example {
            name: "Grasping roots",
            about: "The undergrowth seizes ankles.",
            design: Design {
                technique: Control,
                forms: vec![Form::new(Plant, 4)].into(),
                area: area(Diameter, 10),
                range: Range::Yards25,
                duration: Duration::ManyRounds,
                ..Design::default()
            },
        },
        Example {
            name: "Glimpse the past",
            about: "Shows what happened on this spot.",
            design: Design {
                technique: Perception,
                forms: vec![Form::new(Imagery, 2), Form::new(Dimensional, 3)].into(),
                area: area(Diameter, 5),
                range: Range::Touch,
                duration: Duration::Minute,
                ..Design::default()
            },
        },
        Example {
            name: "Ancestral ward",
            about: "Sets the family dead to guard a hall. Best cast as a ritual.",
            design: Design {
                technique: Imbue,
                forms: vec![Form::new(Spirit, 2)].into(),
                area: area(Diameter, 50),
                range: Range::Touch,
                duration: Duration::Week,
                ..Design::default()
            },
        },
    ]
}

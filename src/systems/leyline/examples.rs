//! Spells to start from.

use super::Effect::{
    Area, Create, Heal, MagicalDamage, Mass, Modify, NaturalDamage, Range, Summon, Targets,
    Transform,
};
use super::Unit::{Hours, Minutes, Rounds};
use super::runes::{Common, Rune};
use super::{Complexity, Design, Distance, Duration, Effect, Harm, Modified, Part};
use crate::play::Example;

fn spell(command: Common, domain: Common, effects: &[Effect]) -> Design {
    let parts: Vec<Part> = effects.iter().map(|&effect| effect.into()).collect();
    Design {
        command: Rune::Common(command),
        domain: Rune::Common(domain),
        parts: parts.into(),
        ..Design::default()
    }
}

#[expect(clippy::too_many_lines, reason = "it is a table of spells")]
pub(super) fn all() -> Vec<Example<Design>> {
    use Common::{Air, Animal, Body, Control, Destroy, Earth, Fire, Mind, Perceive};
    vec![
        Example {
            name: "Candle flame",
            about: "Lights a wick at a touch.",
            design: spell(Common::Create, Fire, &[]),
        },
        Example {
            name: "Fire bolt",
            about: "A fist of flame at one foe.",
            design: spell(
                Common::Create,
                Fire,
                &[Targets(1.into()), Range(10.into()), NaturalDamage(2.into())],
            ),
        },
        Example {
            name: "Witchlight",
            about: "A spark to read by.",
            design: Design {
                duration: Duration::new(10, Minutes),
                ..spell(
                    Common::Create,
                    Fire,
                    &[Create { size: 1.into(), complexity: Complexity::Solid }],
                )
            },
        },
        Example {
            name: "Mend wounds",
            about: "Makes a serious wound light.",
            design: spell(Common::Create, Body, &[Heal { severity: 2.into(), levels: 1.into() }]),
        },
        Example {
            name: "Unseen hand",
            about: "A gust fetches the keys.",
            design: spell(Control, Air, &[Mass(1.into()), Range(10.into())]),
        },
        Example {
            name: "Ox strength",
            about: "Two more Steps of Physique.",
            design: Design {
                duration: Duration::new(3, Rounds),
                ..spell(
                    Control,
                    Body,
                    &[Targets(1.into()), Modify { steps: 2.into(), what: Modified::Physique }],
                )
            },
        },
        Example {
            name: "Blind",
            about: "Takes four Steps of a foe’s Senses.",
            design: Design {
                duration: Duration::new(3, Rounds),
                unwilling: true,
                ..spell(
                    Control,
                    Body,
                    &[
                        Targets(1.into()),
                        Range(3.into()),
                        Modify { steps: (-4).into(), what: Modified::Senses },
                    ],
                )
            },
        },
        Example {
            name: "Sense minds",
            about: "Counts who is behind the door.",
            design: spell(Perceive, Mind, &[Area(10.into())]),
        },
        Example {
            name: "Daze",
            about: "A blow that no helmet stops.",
            design: spell(
                Destroy,
                Mind,
                &[Targets(1.into()), MagicalDamage { steps: 4.into(), harm: Harm::NonLethal }],
            ),
        },
        Example {
            name: "Toad",
            about: "An hour as something humbler.",
            design: Design {
                duration: Duration::new(1, Hours),
                unwilling: true,
                ..spell(Common::Transform, Body, &[Targets(1.into()), Transform(2.into())])
            },
        },
        Example {
            name: "Call a steed",
            about: "A horse from beyond the hills.",
            design: spell(Control, Animal, &[Summon { size: 5.into(), distance: Distance::Far }]),
        },
        Example {
            name: "Stone wall",
            about: "Grand, and likely to burn you.",
            design: Design {
                duration: Duration::new(1, Hours),
                ..spell(
                    Common::Create,
                    Earth,
                    &[Range(10.into()), Create { size: 6.into(), complexity: Complexity::Solid }],
                )
            },
        },
        Example {
            name: "Charm warts",
            about: "A learned spell: it needs no Magic.",
            design: Design { learned: true, ..spell(Destroy, Body, &[]) },
        },
    ]
}

//! The group's settings: the dice and tables that the chapter has lost, its variants, and its
//! unclear readings.

use super::caster::Shortfall;
use super::group_dice;
use super::runes::RuneKind;
use super::{Design, Effect, row_checks};
use crate::choices;
use crate::play::{Cell, Choice, Column, Form, HouseRules, Ruling, SettingError, Source, Tally};

pub const ALL: &[&Ruling] = &[
    &DICE,
    &FORMULA,
    &CRITICAL_SUCCESSES,
    &CRITICAL_FAILURES,
    &LADDER,
    &CAP,
    &IMBALANCE,
    &EXTENTS,
    &MAINTAINING,
    &DAMAGE,
    &INFUSION,
    &RESISTANCE,
    &ROUND,
    &RUNES,
    &MANA_LEVELS,
    &TARGETS,
    &MASS,
    &AREA,
    &RANGE,
    &SIZE,
    &TRANSFORMATION,
    &HEALING,
    &DURATION,
    &NATURAL_DAMAGE,
    &POINTS_FOR_A_STEP,
    &POINTS_FOR_A_LEVEL,
    &BUDGET,
];

const fn house(key: &'static str, name: &'static str, reason: &'static str, form: Form) -> Ruling {
    Ruling { key, name, reason, source: Source::House, prices: true, form }
}

const fn reading(
    key: &'static str,
    name: &'static str,
    source: Source,
    reason: &'static str,
    options: &'static [&'static str],
) -> Ruling {
    Ruling { key, name, reason, source, prices: true, form: Form::Choice(options) }
}

const fn table(columns: &'static [Column], rows: &'static str) -> Form {
    Form::Table { columns, rows, grows: true }
}

choices! {
    pub enum DiceKind {
        Formula = "A formula",
        Ladder = "A Step ladder",
        Typed = "We type totals",
    }
}

pub static DICE: Ruling = reading(
    "dice",
    "Dice for a Step",
    Source::House,
    "The game’s dice are lost. The odds follow your formula or ladder.",
    DiceKind::NAMES,
);

fn check_formula(formula: &str) -> Result<(), SettingError> {
    group_dice::check_formula(formula).map_err(|fault| SettingError::Text(fault.to_string()))
}

fn check_new_formula(formula: &str) -> Result<(), SettingError> {
    group_dice::check_new_formula(formula).map_err(|fault| SettingError::Text(fault.to_string()))
}

pub static FORMULA: Ruling = house(
    "formula",
    "Dice formula",
    "The game’s dice are lost, so these are ours. Any dice notation with the word Step will do, \
     such as (Step)d6. It and the two counts of criticals are used if you choose a formula above.",
    Form::Text { default: "Step + 3d6 - 10", check: check_formula, check_typed: check_new_formula },
);

pub static CRITICAL_SUCCESSES: Ruling = house(
    "critical-successes",
    "Critical successes",
    "How many of the formula’s highest totals are critical: 2 is a natural 17 or 18. Exploding \
     dice have no highest.",
    Form::Number { default: 2, min: 0, max: 99 },
);

pub static CRITICAL_FAILURES: Ruling = house(
    "critical-failures",
    "Critical failures",
    "How many of the formula’s lowest totals are critical: 2 is a natural 3 or 4.",
    Form::Number { default: 2, min: 0, max: 99 },
);

pub static LADDER: Ruling = house(
    "ladder",
    "Step ladder",
    "Used if you choose it above. A Step with no row takes the nearest, plus the difference.",
    table(
        &[
            Column::new("Step", Cell::Number(0, 999)).key(),
            Column::new("Dice", Cell::Text).checked(row_checks::can_be_rolled),
            Column::new("Critical failure up to", Cell::NumberOrBlank(-999, 9999)),
            Column::new("Critical success from", Cell::NumberOrBlank(-999, 9999)),
        ],
        "5|2d4|2|8\n7|2d6|2|12\n9|2d8|2|16\n11|2d10|2|20\n13|2d12|2|24",
    ),
);

choices! {
    pub enum Cap {
        Lowest = "The lowest Mental Attribute",
        Average = "Their average",
        None = "No cap",
    }
}

pub static CAP: Ruling = Ruling {
    prices: false,
    ..reading(
        "cap",
        "Cap on Magic",
        Source::Book,
        "The author offers all three, and we round the average down. The cap limits how high Magic \
         is bought. It does not change Imbalance.",
        Cap::NAMES,
    )
};

choices! {
    pub enum Imbalance {
        Each = "Each Mental Attribute",
        Average = "The Mental average",
        None = "No Imbalance",
    }
}

impl Imbalance {
    /// What it adds to a Difficulty.
    pub(super) fn of(self, shortfall: Shortfall) -> i32 {
        match self {
            Self::Each => 2 * shortfall.summed,
            Self::Average => 2 * shortfall.average,
            Self::None => 0,
        }
    }
}

/// RULING (Magic Attribute): the author's leave to relax the cap is given before Imbalance, and
/// does not reach it.
pub static IMBALANCE: Ruling = reading(
    "imbalance",
    "Imbalance is measured from",
    Source::Book,
    "The book holds each Mental Attribute against Magic, whatever the cap. A group with a higher \
     cap can use one of our two gentler measures, so that a new Adept does not start Unbalanced.",
    Imbalance::NAMES,
);

pub static EXTENTS: Ruling = reading(
    "extents",
    "Targets, mass and area together",
    Source::Book,
    "Usually only one applies. When several do, the author lets the GM take one, often the worst, \
     or add them.",
    &["The worst counts", "They add up"],
);

pub static MAINTAINING: Ruling = reading(
    "maintaining",
    "Each Maintained spell costs",
    Source::Book,
    "The author offers the second as harsher and simpler, so we let it replace the first.",
    &["A Step of Magic", "A Step on every action"],
);

choices! {
    pub enum DamageReading {
        EachRound = "Round up, then × rounds",
        AllRounds = "× rounds, then round up",
        Once = "Pay for one round only",
    }
}

pub static DAMAGE: Ruling = reading(
    "damage",
    "Lasting magical damage",
    Source::Inferred,
    "The book charges 1 for each 2 Steps a round. We price one round, multiply by the rounds, and \
     add the Duration.",
    DamageReading::NAMES,
);

choices! {
    pub enum Infusion {
        WithStrain = "Duration, Exhaustion and Imbalance",
        DurationAlone = "The Duration alone",
        AsASpell = "The starting Difficulty too",
    }
}

pub static INFUSION: Ruling = Ruling {
    prices: false,
    ..reading(
        "infusion",
        "Difficulty of an Infusion",
        Source::Inferred,
        "The book names only the added Duration. We also count Exhaustion and Imbalance, which \
         apply to all magic.",
        Infusion::NAMES,
    )
};

choices! {
    pub enum Resistance {
        Total = "The caster’s total",
        Difficulty = "The spell’s Difficulty",
        Margin = "The margin of success",
    }
}

pub static RESISTANCE: Ruling = reading(
    "resistance",
    "A Will roll resists if it meets",
    Source::Inferred,
    "The book says that Will resists, but not against what. We set it against the caster’s total, \
     so that a better cast is harder to shake off.",
    Resistance::NAMES,
);

pub static ROUND: Ruling = house(
    "round",
    "Seconds in a round",
    "The chapter does not say.",
    Form::Number { default: 6, min: 1, max: 600 },
);

pub static RUNES: Ruling = Ruling {
    prices: false,
    ..house(
        "runes",
        "Runes",
        "The chapter’s list is lost, and is yours to change. Ours follows the pairing that it \
         takes from Ars Magica.",
        table(
            &[
                Column::new("Rune", Cell::Text).key().checked(row_checks::is_offered),
                Column::new("Kind", Cell::Choice(RuneKind::NAMES))
                    .key()
                    .checked(row_checks::is_offered),
            ],
            "Create|Command\nPerceive|Command\nTransform|Command\nDestroy|Command\n\
             Control|Command\nAir|Domain\nAnimal|Domain\nBody|Domain\nEarth|Domain\nFire|Domain\n\
             Image|Domain\nMagic|Domain\nMind|Domain\nPlant|Domain\nWater|Domain",
        ),
    )
};

pub static MANA_LEVELS: Ruling = house(
    "mana-levels",
    "Starting Difficulty",
    "The table is lost. The book gives only a default of 4, which we take to be Normal mana.",
    Form::Table {
        columns: &[
            Column::new("Mana level", Cell::Label),
            Column::new("Difficulty", Cell::Number(0, 99)),
        ],
        rows: "Low|6\nNormal|4\nHigh|3\nVery High|2",
        grows: false,
    },
);

const LOST: &str =
    "The book’s table is lost, so this one is ours. An amount between rows takes the higher.";
const LOST_LEVELS: &str = "The book’s table is lost, so these names and figures are ours.";
const MODIFIER: Column = Column::new("Modifier", Cell::Number(-99, 999));
const CEILINGS: &[Column] = &[Column::new("Up to", Cell::Number(0, 9_999_999)).key(), MODIFIER];
const LEVELS: &[Column] =
    &[Column::new("Name", Cell::Text), Column::new("Level", Cell::Number(1, 20)).key(), MODIFIER];

pub static TARGETS: Ruling =
    house("targets", "Targets", LOST, table(CEILINGS, "1|1\n3|2\n6|3\n12|4\n25|5\n50|6"));

pub static MASS: Ruling = house(
    "mass",
    "Mass, in pounds",
    "The table is lost. The book says only that 11 lb is +3 and not +2; the other rows are ours.",
    table(CEILINGS, "1|1\n10|2\n100|3\n1000|4"),
);

pub static AREA: Ruling =
    house("area", "Area, in yards across", LOST, table(CEILINGS, "1|1\n3|2\n10|3\n30|5\n100|7"));

pub static RANGE: Ruling = house(
    "range",
    "Range, in yards",
    LOST,
    table(CEILINGS, "3|1\n10|2\n30|3\n100|4\n300|5\n1760|7"),
);

pub static SIZE: Ruling = house(
    "size",
    "Size",
    LOST_LEVELS,
    table(LEVELS, "Coin|1|0\nFist|2|1\nDog|3|2\nPerson|4|3\nHorse|5|5\nHouse|6|7\nCastle|7|10"),
);

pub static TRANSFORMATION: Ruling = house(
    "transformation",
    "Transformation",
    LOST_LEVELS,
    table(LEVELS, "Small change|1|2\nNew shape|2|4\nNew element|3|6\nBoth new|4|9"),
);

pub static HEALING: Ruling = house(
    "healing",
    "Healing",
    LOST_LEVELS,
    table(LEVELS, "Light|1|2\nSerious|2|4\nGrave|3|6\nMortal|4|8"),
);

pub static DURATION: Ruling = house(
    "duration",
    "Duration",
    LOST,
    table(
        &[
            Column::new("Up to", Cell::Number(1, 9999))
                .key()
                .checked(row_checks::is_another_length),
            Column::new("Unit", Cell::Choice(&["Rounds", "Minutes", "Hours", "Days"]))
                .key()
                .checked(row_checks::is_another_length),
            MODIFIER,
        ],
        "3|Rounds|1\n1|Minutes|2\n10|Minutes|3\n1|Hours|4\n8|Hours|5\n1|Days|6\n7|Days|8\n\
         30|Days|10",
    ),
);

pub static NATURAL_DAMAGE: Ruling = Ruling {
    prices: false,
    ..house(
        "natural-damage",
        "Steps of natural damage",
        "The book prices natural damage by its Size, but does not say how much each Size deals.",
        table(
            &[
                Column::new("Size", Cell::Text),
                Column::new("Level", Cell::Number(1, 20)).key(),
                Column::new("Steps", Cell::Number(0, 999)),
            ],
            "Coin|1|2\nFist|2|4\nDog|3|6\nPerson|4|8\nHorse|5|12\nHouse|6|16\nCastle|7|22",
        ),
    )
};

const NO_WOUNDS: &str =
    "The game’s rules for Wounds are lost, and the cards on the Party page count hit points.";

pub static POINTS_FOR_A_STEP: Ruling = Ruling {
    prices: false,
    ..house(
        "points-for-a-step",
        "Hit points for a Step of damage",
        NO_WOUNDS,
        Form::Number { default: 1, min: 1, max: 99 },
    )
};

pub static POINTS_FOR_A_LEVEL: Ruling = Ruling {
    prices: false,
    ..house(
        "points-for-a-level",
        "Hit points for a level of healing",
        NO_WOUNDS,
        Form::Number { default: 5, min: 1, max: 99 },
    )
};

pub static BUDGET: Ruling = Ruling {
    prices: false,
    ..house(
        "budget",
        "Steps for a new caster",
        "The chapter gives no budget, so these are ours. Skill Steps are only those in runes and \
         learned spells.",
        Form::Table {
            columns: &[
                Tally::STRENGTH,
                Column::new("Attribute Steps", Cell::NumberOrBlank(0, 999)),
                Column::new("Skill Steps", Cell::NumberOrBlank(0, 9999)),
            ],
            rows: "Novice|35|20\nSeasoned|42|30\nMaster|54|42",
            grows: false,
        },
    )
};

/// The table that prices an effect, if one does.
pub fn table_for(effect: Effect) -> Option<&'static Ruling> {
    Some(match effect {
        Effect::Targets(_) => &TARGETS,
        Effect::Mass(_) => &MASS,
        Effect::Area(_) => &AREA,
        Effect::Range(_) => &RANGE,
        Effect::NaturalDamage(_) | Effect::Create { .. } | Effect::Summon { .. } => &SIZE,
        Effect::Transform(_) => &TRANSFORMATION,
        Effect::Heal { .. } => &HEALING,
        _ => return None,
    })
}

/// The group's changes that bear on a spell. A group that has typed in every table still gets short
/// links.
pub(super) fn needed_by(design: &Design, rules: &HouseRules) -> HouseRules {
    let mut needed = vec![&DICE, &IMBALANCE, &EXTENTS, &MAINTAINING, &DAMAGE, &ROUND, &MANA_LEVELS];
    match rules.choice(&DICE) {
        DiceKind::Formula => needed.extend([&FORMULA, &CRITICAL_SUCCESSES, &CRITICAL_FAILURES]),
        DiceKind::Ladder => needed.push(&LADDER),
        DiceKind::Typed => {}
    }
    if design.duration.is_timed() {
        needed.push(&DURATION);
    }
    // Any spell that is aimed at several people pays for them.
    needed.extend([&TARGETS, &RESISTANCE]);
    for part in &design.parts {
        needed.extend(table_for(part.effect));
    }
    rules.pricing(&needed)
}

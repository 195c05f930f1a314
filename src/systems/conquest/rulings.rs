//! Conquest's house rules: each place where the book can be read two ways, or says nothing, and a
//! number hangs on it.

use crate::choices;
use crate::play::{Cell, Choice, Column, Form, HouseRules, Ruling, Source, Tally};

pub const ALL: &[&Ruling] = &[
    &DAMAGE,
    &LASTING_DAMAGE,
    &FADING,
    &GRADES,
    &TARGET,
    &OPEN_ENDED,
    &MATRIX_SKILLS,
    &TECHNIQUES,
    &MANA_USED,
    &ROUNDING,
    &FAILURE,
    &MODERATE,
    &HELPER_TOTAL,
    &SINGLE_USE,
    &RECOVERY,
    &SUN,
    &FUMBLES,
    &BUDGET,
];

choices! {
    pub enum DamageReading {
        PriceOnce = "One price buys a die per 5 skill",
        SkillCaps = "A die per 5 skill is the limit",
        PriceEach = "Each die per 5 skill has its price",
    }
}

pub static DAMAGE: Ruling = Ruling {
    key: "damage",
    name: "Damage dice",
    reason: "The book prices a die per 5 points of Matrix skill, and extra dice apart. Read \
             literally, one price buys all the dice that your lowest Matrix skill allows, and each \
             further die costs that price plus 1.",
    source: Source::Inferred,
    prices: true,
    form: Form::Choice(DamageReading::NAMES),
};

pub static LASTING_DAMAGE: Ruling = Ruling {
    key: "lasting",
    name: "Lasting damage",
    reason: "The book has a lasting spell do further damage, but does not say how often. We roll \
             it once in each round that the spell lasts, and the cast is the first.",
    source: Source::Inferred,
    prices: false,
    form: Form::Choice(&["Is rolled each round", "Is rolled only at the cast"]),
};

pub static FADING: Ruling = Ruling {
    key: "fading",
    name: "Fading damage",
    reason: "The book gives no rate. Ours keeps the share of the duration that is left, so a spell \
             of 4 rounds does all, ¾, ½ and ¼ of its roll. A permanent spell always halves.",
    source: Source::House,
    prices: false,
    form: Form::Choice(&["Falls evenly to nothing", "Halves each round"]),
};

choices! {
    /// With what each of the four grades then does, in a few characters.
    pub enum GradeReading: marks -> [&'static str; 4] {
        Shrinks = "The grade shrinks the area" => ["full", "½", "⅓", "¼"],
        Multiplies = "The grade multiplies the price" =>
            ["price ×1", "price ×2", "price ×3", "price ×4"],
        Divides = "The grade divides the price" =>
            ["price ÷1", "price ÷2", "price ÷3", "price ÷4"],
    }
}

pub static GRADES: Ruling = Ruling {
    key: "grades",
    name: "Grades of form",
    reason: "The book’s table of forms is unexplained and has lost one fraction. We read the \
             grades as giving all, a half, a third and a quarter of the area bought, so you pay \
             for size × worst grade, rounded up to a row.",
    source: Source::Inferred,
    prices: true,
    form: Form::Choice(GradeReading::NAMES),
};

pub static TARGET: Ruling = Ruling {
    key: "target",
    name: "Total needed",
    reason: "The game’s skill rules make 96 a success. Move it to make all magic easier or harder.",
    source: Source::Book,
    prices: true,
    form: Form::Number { default: 96, min: 1, max: 999 },
};

choices! {
    pub enum OpenEnded {
        BothWays = "Up and down",
        Upward = "Upward only",
    }
}

pub static OPEN_ENDED: Ruling = Ruling {
    key: "open",
    name: "Open-ended d100",
    reason: "A ritual stage has no penalty yet can total under 1, so the die must run down as well \
             as up: 96–100 adds another d100, 1–5 subtracts one, and a further 96–100 goes on the \
             same way.",
    source: Source::Inferred,
    prices: true,
    form: Form::Choice(OpenEnded::NAMES),
};

choices! {
    pub enum MatrixSkills {
        Sum = "Add them all",
        Average = "Use their average",
        Lowest = "Use the lowest",
    }
}

pub static MATRIX_SKILLS: Ruling = Ruling {
    key: "skills",
    name: "Several Matrix skills",
    reason: "The book adds ratings, in the plural, though that makes a mixed spell easier to cast.",
    source: Source::Inferred,
    prices: true,
    form: Form::Choice(MatrixSkills::NAMES),
};

pub static TECHNIQUES: Ruling = Ruling {
    key: "techniques",
    name: "Several Techniques",
    reason: "The book hints at several but prices and rolls only one. If you allow more, their \
             multipliers are added and the lowest skill is rolled.",
    source: Source::Inferred,
    prices: true,
    form: Form::Choice(&["One to a spell", "Allowed"]),
};

pub static MANA_USED: Ruling = Ruling {
    key: "used",
    name: "Mana used",
    reason: "Difficulty and Fatigue follow the Mana used. Components lower the Mana needed, so \
             they lower both.",
    source: Source::Inferred,
    prices: true,
    form: Form::Choice(&["After components", "Before components"]),
};

choices! {
    pub enum Rounding {
        Down = "Down",
        Up = "Up",
        Nearest = "To the nearest",
    }
}

pub static ROUNDING: Ruling = Ruling {
    key: "rounding",
    name: "Rounding difficulty and Fatigue",
    reason: "The magic chapter gives no rounding; the game rounds its other figures down.",
    source: Source::Inferred,
    prices: true,
    form: Form::Choice(Rounding::NAMES),
};

/// `mana` divided by `divisor`, as the group rounds it.
pub fn share(mana: i32, divisor: i32, rules: &HouseRules) -> i32 {
    let nudge = match rules.choice(&ROUNDING) {
        Rounding::Down => 0,
        Rounding::Up => divisor - 1,
        Rounding::Nearest => divisor / 2,
    };
    (mana + nudge) / divisor
}

pub static FAILURE: Ruling = Ruling {
    key: "failure",
    name: "A failed spell",
    reason: "The book does not say what failure costs. A ritual’s Mana is spent under either \
             reading.",
    source: Source::Inferred,
    prices: false,
    form: Form::Choice(&["Is paid in full", "Costs nothing"]),
};

pub static MODERATE: Ruling = Ruling {
    key: "moderate",
    name: "Moderate check",
    reason: "Rituals and runes end with a Moderate check, for which the chapter gives no modifier.",
    source: Source::House,
    prices: true,
    form: Form::Number { default: 0, min: -200, max: 200 },
};

pub static HELPER_TOTAL: Ruling = Ruling {
    key: "helper",
    name: "A ritual helper’s half",
    reason: "A helper gives up to half of their Mana total. We take that as their maximum, if they \
             have it to give.",
    source: Source::Inferred,
    prices: false,
    form: Form::Choice(&["Of their maximum", "Of what they have now"]),
};

pub static SINGLE_USE: Ruling = Ruling {
    key: "single",
    name: "Single-use limit of 100",
    reason: "The limit is on Mana usable by the spell, so the outlay of 150%, rounded up, may pass \
             it.",
    source: Source::Inferred,
    prices: true,
    form: Form::Choice(&["Limits the spell", "Limits the outlay"]),
};

pub static RECOVERY: Ruling = Ruling {
    key: "recovery",
    name: "Recovery per hour of rest",
    reason: "The chapter has no recovery. Ours refills Mana in a night’s sleep and Fatigue in half \
             of one.",
    source: Source::House,
    prices: false,
    form: Form::Table {
        columns: &[
            Column::new("Pool", Cell::Label),
            Column::new("Percent of maximum", Cell::Number(0, 100)),
            Column::new("Extra points", Cell::Number(0, 9999)),
        ],
        rows: "Mana|13|0\nFatigue|25|0",
        grows: false,
    },
};

pub static SUN: Ruling = Ruling {
    key: "sun",
    name: "Sunrise and sunset",
    reason: "The clock needs an hour for each, to end the spells that last until then.",
    source: Source::House,
    prices: false,
    form: Form::Table {
        columns: &[Column::new("Event", Cell::Label), Column::new("Hour", Cell::Number(0, 23))],
        rows: "Sunrise|6\nSunset|18",
        grows: false,
    },
};

pub static FUMBLES: Ruling = Ruling {
    key: "fumbles",
    name: "Fumble chart",
    reason: "The book names a fumble chart but does not print it. Ours is rolled with a die of as \
             many sides as it has rows, and changes nothing until the GM confirms. A result that \
             you reword takes its Mana and Fatigue, and the GM carries out the rest.",
    source: Source::House,
    prices: false,
    form: Form::Table {
        columns: &[
            Column::new("Result", Cell::Text),
            Column::new("Mana lost", Cell::Number(0, 9999)),
            Column::new("Fatigue lost", Cell::Number(0, 9999)),
        ],
        rows: "Fizzle: sparks and a bad smell, nothing worse.|0|0
               Flare: a flash and a crack tell everyone where you are.|0|0
               Strain: the spell fights you all the way.|0|3
               Leak: Mana goes on draining after the spell has died.|5|0
               Dazed: you lose your next round.|0|1
               Stray: the spell strikes something near its target.|0|0
               Twisted: it works through a Matrix of the GM’s choice.|0|0
               Numbed: this Matrix is closed to you for a deka.|0|2
               Rebound: the spell turns on you at half strength.|0|2
               Backwash: the Mana tears loose and knocks you down.|10|5",
        grows: true,
    },
};

pub static BUDGET: Ruling = Ruling {
    key: "budget",
    name: "Skill points for a new caster",
    reason: "The magic chapter gives skills no price and no cap. We add up every magical skill, and \
             allow a little more than our archetypes have. Leave a row blank for no limit.",
    source: Source::House,
    prices: false,
    form: Form::Table {
        columns: &[Tally::STRENGTH, Column::new("Skill points", Cell::NumberOrBlank(0, 99_999))],
        rows: "Novice|400\nSeasoned|600\nMaster|800",
        grows: false,
    },
};

//! RIP's house rules: each place where the book can be read two ways, or says nothing, and a number
//! hangs on it.

use super::palette::is_offered;
use crate::choices;
use crate::play::{Cell, Choice, Column, Form, Ruling, Source, Tally};

pub const ALL: &[&Ruling] = &[
    &COLUMNS,
    &MANA_PENALTY,
    &REJECTION,
    &MISERABLE,
    &POWER_STEP,
    &RESISTED,
    &HEALING,
    &ROUND,
    &AREAS,
    &SUB_ELEMENTS,
    &BUDGET,
];

pub static COLUMNS: Ruling = Ruling {
    key: "columns",
    name: "Base mana",
    reason: "The book says to sum the columns, but both of its priced examples cost just their \
             largest column.",
    source: Source::Book,
    prices: true,
    form: Form::Choice(&["Sum the columns", "Take the largest column"]),
};

choices! {
    pub enum ManaPenalty {
        OneAtTen = "−1 at 10 mana",
        OneAtFifteen = "−1 at 15 mana",
        TwoAtTen = "−2 at 10 mana",
    }
}

pub static MANA_PENALTY: Ruling = Ruling {
    key: "penalty",
    name: "First penalty for mana",
    reason: "The book takes a die for each 5 mana “from 10”. We take the first at 10, or at 20 in \
             a ritual, and count all the spell’s mana, power included.",
    source: Source::Inferred,
    prices: true,
    form: Form::Choice(ManaPenalty::NAMES),
};

choices! {
    pub enum Rejection {
        Control = "Mana Control −1 when drawing",
        Die = "One die fewer",
        Mana = "One mana less",
        Magic = "The drawing magic −1",
    }
}

pub static REJECTION: Ruling = Ruling {
    key: "rejection",
    name: "Each stack of rejection",
    reason: "The book puts all drawing at −1 level. Level is its word for skills, so we lower Mana \
             Control.",
    source: Source::Inferred,
    prices: true,
    form: Form::Choice(Rejection::NAMES),
};

choices! {
    pub enum Miserable {
        KeptOne = "The kept die is a 1",
        AllOnes = "Every die is a 1",
        AnyFailure = "Any failure",
    }
}

pub static MISERABLE: Ruling = Ruling {
    key: "miserable",
    name: "A miserable failure",
    reason: "A miserable failure leaks, but the book never says what one is. The GM confirms each.",
    source: Source::House,
    prices: false,
    form: Form::Choice(Miserable::NAMES),
};

pub static POWER_STEP: Ruling = Ruling {
    key: "power-step",
    name: "Power that cancels one level of will-power",
    reason: "The book has a target resist power in a will-power test, and says no more. We use \
             the game’s opposed test, with power as the other side’s level.",
    source: Source::Inferred,
    prices: true,
    form: Form::Number { default: 1, min: 1, max: 9 },
};

choices! {
    pub enum Resisted {
        AnyPower = "Any spell that uses power",
        NoAttack = "Any but an attack",
    }
}

pub static RESISTED: Ruling = Ruling {
    key: "resisted",
    name: "What will-power resists",
    reason: "The book says that all power is resisted, but its only example is a spell of the \
             mind.",
    source: Source::Inferred,
    prices: true,
    form: Form::Choice(Resisted::NAMES),
};

choices! {
    pub enum Healing {
        Power = "Its power, and at least 1",
        Mana = "All of its mana",
    }
}

pub static HEALING: Ruling = Ruling {
    key: "healing",
    name: "Damage that a Nature spell heals",
    reason: "The book says that Nature magic heals a leak’s damage, but not how much. We follow \
             fire and lightning, whose damage is their power.",
    source: Source::House,
    prices: false,
    form: Form::Choice(Healing::NAMES),
};

pub static ROUND: Ruling = Ruling {
    key: "round",
    name: "Seconds in a turn",
    reason: "The book gives a turn no length.",
    source: Source::House,
    prices: false,
    form: Form::Number { default: 6, min: 1, max: 60 },
};

pub static AREAS: Ruling = Ruling {
    key: "areas",
    name: "Areas",
    reason: "The book allows 5 in a normal area, which we read as dice in one draw, and no limit \
             in a rich one. The figures for poor and wild areas are ours. A vortex makes an area \
             barren. A blank is no limit.",
    source: Source::House,
    prices: false,
    form: Form::Table {
        columns: &[
            Column::new("Name", Cell::Text).key(),
            Column::new("Most dice", Cell::NumberOrBlank(0, 99)),
            Column::new("Forced dice", Cell::Number(0, 20)),
        ],
        rows: "Normal|5|0\nPoor|2|0\nBarren|0|0\nRich||0\nWild||3",
        grows: true,
    },
};

pub static SUB_ELEMENTS: Ruling = Ruling {
    key: "sub-elements",
    name: "More sub-elements",
    reason: "The known list is partial. Add your group’s own, in any magic.",
    source: Source::House,
    prices: false,
    form: Form::Table {
        columns: &[
            Column::new("Name", Cell::Text).key().checked(is_offered),
            Column::new("Magic", Cell::Text).key().checked(is_offered),
            Column::new("Level", Cell::Number(1, 9)),
        ],
        rows: "",
        grows: true,
    },
};

pub static BUDGET: Ruling = Ruling {
    key: "budget",
    name: "Budget for a new caster",
    reason: "The magic chapter gives no budget, so these are ours. Each level of a skill, magic or \
             innate power counts as 1. A blank is no limit.",
    source: Source::House,
    prices: false,
    form: Form::Table {
        columns: &[
            Tally::STRENGTH,
            Column::new("Levels", Cell::NumberOrBlank(0, 999)),
            Column::new("Prelearned spells", Cell::NumberOrBlank(0, 100)),
        ],
        rows: "Novice|9|2\nSeasoned|14|4\nMaster|20|6",
        grows: false,
    },
};

//! House versions of the tables that the book has lost.

use crate::play::{Cell, Choice, Column, Form, HouseRules, Row, Ruling, Source, Tally};

const LOST: &str = "The book’s table is lost; this one is ours.";
const BOUND: Cell = Cell::Number(0, 99_999_999);
const FIGURE: Cell = Cell::Number(0, 9999);

const fn lost(
    key: &'static str,
    name: &'static str,
    prices: bool,
    columns: &'static [Column],
    rows: &'static str,
) -> Ruling {
    let grows = !matches!(columns[0].cell, Cell::Label);
    Ruling {
        key,
        name,
        reason: LOST,
        source: Source::House,
        prices,
        form: Form::Table { columns, rows, grows },
    }
}

/// The row with the lowest first column that reaches `figure`; past the table's end, the highest.
pub fn reaching<'a>(rules: &'a HouseRules, table: &'a Ruling, figure: i32) -> Option<Row<'a>> {
    rules
        .rows(table)
        .into_iter()
        .min_by_key(|row| (row.number(0) < figure, row.number(0).abs_diff(figure)))
}

/// The second column of the row [`reaching`] `figure`, as a number.
pub fn number(rules: &HouseRules, table: &Ruling, figure: i32) -> i32 {
    reaching(rules, table, figure).map_or(0, |row| row.number(1))
}

/// The second column of the row [`reaching`] `figure`.
pub fn text<'a>(rules: &'a HouseRules, table: &'a Ruling, figure: i32) -> &'a str {
    reaching(rules, table, figure).map_or("as the GM decides", |row| row.text(1))
}

/// A column of the row at `position`, in a table whose rows are named.
pub fn at(rules: &HouseRules, table: &Ruling, position: i32, column: usize) -> i32 {
    rules.rows(table).get(position as usize).map_or(0, |row| row.number(column))
}

/// The levels of weather, each with its name.
pub fn climate_scale(rules: &HouseRules) -> Vec<(i32, &str)> {
    rules.rows(&CLIMATE).iter().map(|row| (row.number(0), row.text(1))).collect()
}

/// `result` for the log, with whose table it came from.
pub(super) fn marked(result: &str, rules: &HouseRules, table: &Ruling) -> String {
    format!("{result} ({} table)", rules.origin(table).source.name())
}

pub static RECOVERY: Ruling = lost(
    "recovery",
    "MP recovery",
    false,
    &[Column::new("Free energy", Cell::Label), Column::new("Minutes for 1 MP", FIGURE)],
    "None|0\nThin|240\nOrdinary|60\nRich|20\nTeeming|5",
);

pub static SOUL: Ruling = lost(
    "soul",
    "Soul loss",
    false,
    &[Column::new("Margin up to", BOUND).key(), Column::new("What is lost", Cell::Text)],
    "1|the memory of the last day\n\
     2|a cherished memory\n\
     4|a skill, of the GM’s choosing\n\
     6|all feeling for someone dear\n\
     9|your name and your past\n\
     10|speech, and all sense of self",
);

pub static WILD: Ruling = lost(
    "wild",
    "Wild levels",
    true,
    &[
        Column::new("Level", Cell::Label),
        Column::new("Energy dice", Cell::Number(0, 20)),
        Column::new("Safe on 3d6 up to", Cell::Number(0, 18)),
        Column::new("The surroundings", Cell::Text),
    ],
    "Level 1|1|14|Leaves curl\n\
     Level 2|2|12|Plants wither\n\
     Level 3|3|10|Animals sicken; mages nearby may lose 1 MP\n\
     Level 4|4|8|Objects weaken; mages nearby may lose 1 MP\n\
     Level 5|5|6|The ground dies; mages nearby may lose 2 MP",
);

pub static BIRTH: Ruling = lost(
    "birth",
    "Living spells: duration bonus",
    false,
    &[Column::new("Minutes up to", BOUND).key(), Column::new("Bonus", FIGURE)],
    "9|0\n59|1\n1439|2\n10079|3\n10080|4",
);

pub static TRAITS: Ruling = lost(
    "traits",
    "Living spells: traits",
    false,
    &[Column::new("Margin up to", BOUND).key(), Column::new("It gains", Cell::Text)],
    "1|an urge to survive\n\
     3|senses, and a beast’s cunning\n\
     6|movement and a child’s mind\n\
     7|speech, and a warped copy of your mind",
);

pub static FAMILIARITY: Ruling = lost(
    "familiarity",
    "Vulgo familiarity",
    true,
    &[Column::new("The target is", Cell::Label), Column::new("Penalty", FIGURE)],
    "Intimate|0\nWell known|2\nMet|4\nSeen once|6\nOnly described|8",
);

pub static SHELF: Ruling = lost(
    "shelf",
    "Potion shelf life",
    false,
    &[Column::new("Margin", Cell::Label), Column::new("Hours", FIGURE)],
    "0|1\n1|24\n2|168\n3|720\n4|8760",
);

pub static CLIMATE: Ruling = lost(
    "climate",
    "Climate",
    false,
    &[Column::new("Level", BOUND).key(), Column::new("Weather", Cell::Text)],
    "0|drought\n1|clear\n2|cloud\n3|drizzle\n4|rain\n5|storm\n6|tempest",
);

/// Forces 0 to 9 of the Beaufort scale: the nine levels that 18 MP buy.
pub static WIND: Ruling = lost(
    "wind",
    "Wind",
    true,
    &[Column::new("km/h up to", BOUND).key(), Column::new("Beaufort force", FIGURE)],
    "0|0\n5|1\n11|2\n19|3\n28|4\n38|5\n49|6\n61|7\n74|8\n88|9",
);

pub static TIME: Ruling = lost(
    "time",
    "Future and past",
    true,
    &[Column::new("Days up to", BOUND).key(), Column::new("Energy", FIGURE)],
    "0|4\n1|6\n7|9\n30|12\n365|16\n3650|20\n36500|25\n36501|30",
);

pub static LOCUS: Ruling = lost(
    "locus",
    "Teleporting",
    true,
    &[Column::new("Metres up to", BOUND).key(), Column::new("Energy for each 25 kg", FIGURE)],
    "10|2\n100|3\n1000|4\n10000|6\n100000|8\n100001|12",
);

/// In the order of [`Advantage`](super::Advantage), then a level of Extra MP.
pub static ADVANTAGES: Ruling = lost(
    "advantages",
    "Advantage costs",
    false,
    &[Column::new("Advantage", Cell::Label), Column::new("Point cost", FIGURE)],
    "Archmage|30\nSubtle magic|10\nQuiet magic|10\nThrifty alchemy|5\nExtra MP|3",
);

pub static COSTS: Ruling = Ruling {
    key: "costs",
    name: "Attribute and skill costs",
    reason: "The book leaves these to GURPS, and says only which skills are hard and which average. \
             These prices are ours. A Titan is measured from IQ + Magery, other skills from IQ, and \
             no skill costs less than 1.",
    source: Source::House,
    prices: false,
    form: Form::Table {
        columns: &[Column::new("What is bought", Cell::Label), Column::new("Point cost", FIGURE)],
        rows: "Each point of IQ over 10|10\n\
               The first level of Magery|15\n\
               Each further level of Magery|10\n\
               A Titan or Alchemy, level with its attribute|4\n\
               Arcane Language or Rune Lore, level with IQ|2\n\
               Each level of a skill above or below that|2",
        grows: false,
    },
};

pub static BUDGET: Ruling = Ruling {
    key: "budget",
    name: "Points for a new caster",
    reason: "The book gives no budget. Ours covers IQ, Magery, Titans, words, styles and the \
             magical advantages.",
    source: Source::House,
    prices: false,
    form: Form::Table {
        columns: &[Tally::STRENGTH, Column::new("Points", Cell::NumberOrBlank(0, 9999))],
        rows: "Novice|120\nSeasoned|180\nMaster|260",
        grows: false,
    },
};

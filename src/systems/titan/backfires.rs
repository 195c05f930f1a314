//! The house d100 table of wild backfires. The book says only that some are good, some immediate,
//! and 2% kill. [`consequences`](super::consequences) reads each result's figures from its words.

use crate::play::{Cell, Choice, Column, Form, Ruling, Source};

crate::choices! {
    pub enum Backfire {
        Lasting = "Lasting",
        Immediate = "Immediate",
        Lethal = "Lethal",
    }
}

pub static BACKFIRES: Ruling = Ruling {
    key: "backfires",
    name: "Backfires",
    reason: "The book’s table is lost; this one is ours. Any dice in a result are rolled, and \
             figures worded like these are applied, in your own rows too.",
    source: Source::House,
    prices: false,
    form: Form::Table {
        columns: &[
            Column::new("d100 up to", Cell::Number(1, 100)).key(),
            Column::new("Result", Cell::Text),
            Column::new("Kind", Cell::Choice(Backfire::NAMES)),
        ],
        rows: ROWS,
        grows: true,
    },
};

const ROWS: &str = "\
     2|The spell tears out your soul|Lethal\n\
     5|You take 2d6 damage|Immediate\n\
     8|You fall senseless for 1d6 minutes|Immediate\n\
     11|The spell strikes another target|Immediate\n\
     14|The spell strikes you too|Immediate\n\
     17|The spell has half its effect|Immediate\n\
     20|You lose 1d6 more MP|Immediate\n\
     23|Something you carry crumbles|Immediate\n\
     26|You are flung 1d6 metres|Immediate\n\
     30|A thunderclap is heard for miles|Immediate\n\
     33|−1 to cast spells|Lasting\n\
     36|−1 HT|Lasting\n\
     39|−1 DX|Lasting\n\
     42|−2 to will|Lasting\n\
     45|You forget a word of this spell|Lasting\n\
     48|You can only whisper|Lasting\n\
     51|Animals fear you|Lasting\n\
     54|Plants wither at your touch|Lasting\n\
     57|Daylight gives you −2 to see|Lasting\n\
     60|Iron burns your skin|Lasting\n\
     63|You cannot tell a lie|Lasting\n\
     66|You need twice the sleep|Lasting\n\
     69|You look twenty years older|Lasting\n\
     72|You cast no shadow|Lasting\n\
     75|Your eyes glow|Lasting\n\
     78|Small horns sprout on your brow|Lasting\n\
     82|Nothing but sparks|Immediate\n\
     85|You see in the dark|Lasting\n\
     88|Your skin hardens: +1 DR|Lasting\n\
     91|You sense magic within 10 metres|Lasting\n\
     94|Your wounds close: heal 2d6|Immediate\n\
     97|The spell has twice its effect|Immediate\n\
     100|+1 to cast spells|Lasting";

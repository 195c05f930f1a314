//! The words that people put in a spell list's header and cells.

use crate::dice::typed;
use crate::systems::swordworld::card::COLUMNS;

/// A row for each title or value: the list's own word, then the others that stand for it.
pub(super) type Synonyms = &'static [&'static [&'static str]];

const TITLES: Synonyms = &[
    &["Name", "spell", "spell name", "card", "名前", "名称", "魔法名", "呪文名", "呪文"],
    &["Class", "magic", "school", "tradition", "技能", "系統", "クラス"],
    &["Level", "lv", "lvl", "spell level", "rank", "レベル", "ランク"],
    &["MP", "cost", "mp cost", "消費", "消費mp"],
    &["Effect", "効果"],
    &["Power", "威力"],
    &["Critical", "crit", "critical threshold", "critical value", "c値", "クリティカル値"],
    &["Resistance", "resist", "抵抗"],
    &["Action", "minor", "minor action", "補助動作"],
    &["Target", "targets", "対象"],
    &["Range", "range area", "range shape", "射程", "射程形状"],
    &["Area", "shape", "形状"],
    &["Type", "damage type", "属性"],
    &["Element", "fairy magic type", "fairy type"],
    &["Duration in rounds", "duration", "rounds", "時間"],
    &["Rounds to cast", "preparation time"],
    &["God", "deity", "divinity", "god or element", "神"],
    &["Magisphere", "マギスフィア"],
    &["Notes", "note", "description", "summary", "概要", "備考"],
];
pub(super) const CLASSES: Synonyms = &[
    &["Sorcerer", "sorceror", "truespeech", "truespeech magic", "ソーサラー", "真語魔法", "真語"],
    &[
        "Conjurer",
        "conjuror",
        "spiritualism",
        "spiritualism magic",
        "コンジャラー",
        "操霊魔法",
        "操霊",
    ],
    &["Priest", "divine", "divine magic", "プリースト", "神聖魔法", "神聖"],
    &["Priest", "basic divine", "specialized divine", "基本神聖魔法", "特殊神聖魔法"],
    &["Fairy Tamer", "tamer", "fairy", "fairy magic", "フェアリーテイマー", "妖精魔法", "妖精"],
    &["Artificer", "magitech", "マギテック", "魔動機術"],
];
pub(super) const EFFECTS: Synonyms =
    &[&["Other", "none"], &["Damage", "dmg", "attack", "ダメージ"], &["Healing", "heal", "回復"]];
pub(super) const RESISTANCES: Synonyms = &[
    &["Half", "halves", "halved", "半減"],
    &["Negates", "negate", "neg", "消滅"],
    &["Shortened", "short", "temporary", "短縮"],
    &["Cannot", "can't", "cannot resist", "必中"],
    &["Optional", "willing", "任意"],
    &["None", "n/a", "なし"],
];
pub(super) const CRITICALS: Synonyms = &[&["13", "none", "なし"], &["", "gun"]];
pub(super) const DURATIONS: Synonyms = &[
    &["Instant", "instantaneous", "一瞬"],
    &["Permanent", "永続"],
    &["Special", "varies", "特殊", "さまざま"],
];
pub(super) const ACTIONS: Synonyms = &[
    &["Major", "major action", "1 major action", "主動作"],
    &["Minor", "minor action", "1 minor action", "補助動作"],
];
pub(super) const ANSWERS: Synonyms =
    &[&["Yes", "y", "true", "1", "x", "○", "はい"], &["No", "n", "false", "0", "いいえ"]];
/// Units of time, in seconds. A bare number is rounds.
pub(super) const UNITS: Synonyms = &[
    &["1", "s", "sec", "secs", "second", "seconds", "秒"],
    &["10", "", "r", "round", "rounds", "ラウンド"],
    &["60", "min", "mins", "minute", "minutes", "分"],
    &["3600", "h", "hr", "hrs", "hour", "hours", "時間"],
    &["86400", "day", "days", "日"],
    &["604800", "week", "weeks", "週", "週間"],
];
pub(super) const DEFENCES: Synonyms = &[
    &["Fortitude", "fort", "生命", "生命抵抗", "生命抵抗力"],
    &["Willpower", "will", "精神", "精神抵抗", "精神抵抗力"],
];
pub(super) const SPHERES: Synonyms = &[
    &["Small", "小"],
    &["Medium", "中"],
    &["Large", "大"],
    &["Any", "small medium large", "n/a", "none", "大中小", "小中大"],
];
pub(super) const SHAPES: Synonyms =
    &[&["", "target", "起点指定"], &["shot", "射撃"], &["line", "貫通"]];
/// What lists put where there is nothing to say.
pub(super) const NOTHING: Synonyms = &[&["", "none", "n/a", "null", "なし"]];

/// What a column of a spreadsheet holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Title {
    /// One of the list's own columns.
    Column(usize),
    /// An action, or a length of time.
    CastingTime,
    /// The card's row of the Power table.
    PowerTable,
}

impl Title {
    pub fn read(title: &str) -> Option<Self> {
        let own = meaning(TITLES, title).unwrap_or(title);
        let column = COLUMNS.iter().position(|column| alike(column.name, own)).map(Self::Column);
        column.or_else(|| {
            [Self::CastingTime, Self::PowerTable].into_iter().find(|it| alike(it.name(), title))
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Column(column) => COLUMNS[column].name,
            Self::CastingTime => "Casting time",
            Self::PowerTable => "Power table",
        }
    }
}

/// Whether two words are the same but for case, width, spaces and punctuation.
pub(super) fn alike(first: &str, second: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        let plain = text.chars().map(|letter| typed::plain(letter).to_ascii_lowercase());
        plain.filter(|&letter| {
            letter.is_ascii_alphanumeric() || !(letter.is_ascii() || "’‘".contains(letter))
        })
    }
    letters(first).eq(letters(second))
}

/// The first word of the row of `table` that has `word`.
pub(super) fn meaning(table: Synonyms, word: &str) -> Option<&'static str> {
    table.iter().find(|row| row.iter().any(|known| alike(known, word))).map(|row| row[0])
}

/// Enough of `text` to know it by in a message.
pub(super) fn clipped(text: &str) -> String {
    text.chars().take(30).collect()
}

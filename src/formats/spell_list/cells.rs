//! The words that people put in a spell list's cells, and keeping exported text from running as a
//! formula.

use std::collections::HashMap;

use super::records::Record;
use super::{Fault, NEEDED, Remark};
use crate::dice::typed;
use crate::play::{Cell, Choice, Column};
use crate::systems::swordworld::Card;
use crate::systems::swordworld::card::{COLUMNS, column};
use crate::systems::swordworld::list::{self, Listed};
use crate::systems::swordworld::tables::{Class, Purpose, Timing};

/// The most characters in a name, or in any other text but a note.
pub(super) const NAME_CHARACTERS: usize = 80;

/// A row for each title or value: the list's own word, then the others that stand for it.
type Synonyms = &'static [&'static [&'static str]];

const TITLES: Synonyms = &[
    &["Name", "spell", "spell name", "card", "名前", "名称", "魔法名", "呪文名", "呪文"],
    &["Class", "magic", "school", "技能", "系統", "クラス"],
    &["Level", "lv", "lvl", "spell level", "レベル", "ランク"],
    &["MP", "cost", "mp cost", "消費", "消費mp"],
    &["Effect", "効果"],
    &["Power", "威力"],
    &["Critical", "crit", "critical threshold", "critical value", "c値", "クリティカル値"],
    &["Resistance", "resist", "抵抗"],
    &["Action", "minor", "minor action", "補助動作"],
    &["Target", "targets", "対象"],
    &["Range", "射程"],
    &["Duration in rounds", "duration", "rounds", "時間"],
    &["Rounds to cast", "casting time"],
    &["God", "deity", "神"],
    &["Notes", "note", "description", "概要", "備考"],
];
const CLASSES: Synonyms = &[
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
    &["Fairy Tamer", "tamer", "fairy", "fairy magic", "フェアリーテイマー", "妖精魔法", "妖精"],
    &["Artificer", "magitech", "マギテック", "魔動機術"],
];
const EFFECTS: Synonyms =
    &[&["Other", "none"], &["Damage", "dmg", "attack", "ダメージ"], &["Healing", "heal", "回復"]];
const RESISTANCES: Synonyms = &[
    &["Half", "halves", "halved", "半減"],
    &["Negates", "negate", "neg", "消滅"],
    &["Shortened", "short", "temporary", "短縮"],
    &["Cannot", "can't", "必中"],
    &["Optional", "willing", "任意"],
    &["None", "n/a", "なし"],
];
const CRITICALS: Synonyms = &[&["13", "none", "なし"], &["", "gun"]];
const DURATIONS: Synonyms = &[&["", "instant", "permanent", "special", "一瞬", "永続", "特殊"]];
const ANSWERS: Synonyms =
    &[&["Yes", "y", "true", "1", "x", "○", "はい"], &["No", "n", "false", "0", "いいえ"]];
/// Units of time, in rounds.
const UNITS: Synonyms = &[
    &["1", "", "r", "round", "rounds", "ラウンド"],
    &["6", "min", "minute", "minutes", "分"],
    &["360", "h", "hour", "hours", "時間"],
    &["8640", "day", "days", "日"],
];

/// Whether two words are the same but for case, width, spaces and punctuation.
pub(super) fn alike(first: &str, second: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        let plain = text.chars().map(|letter| typed::plain(letter).to_ascii_lowercase());
        plain.filter(|letter| !letter.is_ascii() || letter.is_ascii_alphanumeric())
    }
    letters(first).eq(letters(second))
}

/// The first word of the row of `table` that has `word`.
fn meaning(table: Synonyms, word: &str) -> Option<&'static str> {
    table.iter().find(|row| row.iter().any(|known| alike(known, word))).map(|row| row[0])
}

pub(super) fn column_titled(title: &str) -> Option<usize> {
    let title = meaning(TITLES, title).unwrap_or(title);
    COLUMNS.iter().position(|column| alike(column.name, title))
}

/// Enough of `text` to know it by in a message.
pub(super) fn clipped(text: &str) -> String {
    text.chars().take(30).collect()
}

/// A length of time in rounds, if `text` is a number with a unit.
fn rounds(text: &str) -> Option<i32> {
    let text = typed::folded(text);
    let (number, unit) = text.split_at(text.find(|letter: char| !letter.is_ascii_digit())?);
    let length = meaning(UNITS, unit).filter(|_| !unit.contains(['.', ',', '-']))?;
    Some(typed::whole_number(number)?.saturating_mul(typed::whole_number(length)?))
}

/// A whole number as a spreadsheet may show it: "30.0", "30,00" or "3E+01".
fn shown_number(text: &str) -> Option<i32> {
    let text = typed::folded(text);
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    // "1.000" could be a thousand.
    if fraction.len() == 3 && digits == text {
        return None;
    }
    let fraction = fraction.trim_end_matches('0');
    let zeros =
        u32::try_from(typed::whole_number(exponent)?.saturating_sub(fraction.len() as i32)).ok()?;
    Some(
        typed::whole_number(&format!("{whole}{fraction}"))?
            .saturating_mul(10_i32.saturating_pow(zeros)),
    )
}

/// One cell, in the form that the list stores.
fn clean(index: usize, text: &str) -> Result<String, Fault> {
    let Column { name: title, cell: kind, .. } = COLUMNS[index];
    let blank = text.is_empty() || (index != column::NAME && typed::folded(text) == "-");
    if blank {
        return if index < NEEDED { Err(Fault::Empty { column: title }) } else { Ok(kind.blank()) };
    }
    if matches!(kind, Cell::Text)
        && index != column::NOTES
        && text.chars().count() > NAME_CHARACTERS
    {
        return Err(Fault::TooLong { column: title });
    }
    let synonyms = match index {
        column::CLASS => CLASSES,
        column::EFFECT => EFFECTS,
        column::CRITICAL => CRITICALS,
        column::RESISTANCE => RESISTANCES,
        column::ACTION | column::STACKS => ANSWERS,
        column::DURATION => DURATIONS,
        _ => &[],
    };
    let number = match index {
        _ if matches!(kind, Cell::Text | Cell::Choice(_)) => None,
        column::DURATION | column::CASTING_ROUNDS => shown_number(text).or_else(|| rounds(text)),
        _ => shown_number(text),
    };
    let number = number.map(|number| number.to_string());
    let is_word = !(synonyms.is_empty() || number.is_some() || alike(text, ""));
    let word = match (index, is_word.then(|| meaning(synonyms, text)).flatten(), kind) {
        (column::ACTION, Some(answer), _) => {
            Some(if answer == "Yes" { Timing::Minor } else { Timing::Major }.name())
        }
        (_, None, Cell::Choice(options)) => {
            options.iter().copied().find(|option| alike(option, text))
        }
        (_, word, _) => word,
    };
    let cleaned = kind.clean(number.as_deref().or(word).unwrap_or(text));
    cleaned.map_err(|fault| Fault::Cell { column: title, text: clipped(text), fault })
}

/// The record's card as a row of the list, over the figures of the card that it corrects.
pub(super) fn card(
    record: &Record,
    columns: &[Option<usize>],
    listed: &HashMap<u64, Listed<'_>>,
    remarks: &mut Vec<Remark>,
) -> Result<Vec<String>, Fault> {
    if record.unclosed {
        return Err(Fault::UnclosedQuote);
    } else if record.cells.len() > columns.len() {
        return Err(Fault::TooManyCells);
    }
    // The cells in the order of the list's columns.
    let mut cells = vec![String::new(); COLUMNS.len()];
    for (cell, column) in record.cells.iter().zip(columns) {
        if let Some(column) = *column {
            cells[column] = unguarded(cell);
        }
    }
    // A name is one line, with single spaces.
    let name = cells[column::NAME].split_whitespace().collect::<Vec<_>>().join(" ");
    let named = [clean(column::NAME, &name)?, clean(column::CLASS, &cells[column::CLASS])?];
    let old = listed.get(&list::key_of(&named));
    let mut row = old.map_or_else(|| Card::default().row("", ""), Listed::cells);
    let mut description = "";
    // A blank cell leaves the figure as it is, but a new card has no level or MP to leave.
    let is_read =
        |&(index, text): &(usize, &String)| !text.is_empty() || (index < NEEDED && old.is_none());
    for (index, text) in cells.iter().enumerate().skip(1).filter(is_read) {
        match clean(index, text) {
            Ok(cell) => row[index] = cell,
            // Many lists describe the spell under Effect.
            Err(_) if index == column::EFFECT => description = text,
            Err(fault) => return Err(fault),
        }
    }
    if !description.is_empty() {
        row[column::NOTES] =
            clean(column::NOTES, format!("{description}\n{}", cells[column::NOTES]).trim())?;
        remarks.push(Remark::EffectKeptAsNote { row: record.number });
    }
    let mut card = Card::read(&row);
    if card.purpose == Purpose::Other
        && card.power.is_some()
        && !cells[column::POWER].is_empty()
        && !alike(&cells[column::EFFECT], "other")
    {
        card.purpose = Purpose::Damage;
        remarks.push(Remark::TakenForDamage { row: record.number });
    }
    let critical = &cells[column::CRITICAL];
    if card.purpose != Purpose::Damage && !critical.is_empty() && row[column::CRITICAL] != *critical
    {
        card.critical = Card::default().critical;
    }
    // A yes-or-no column cannot tell a bullet from any other Minor Action, but the name does.
    let action = &cells[column::ACTION];
    let open = meaning(ANSWERS, action) == Some("Yes") || (action.is_empty() && old.is_none());
    let bullet = typed::folded(&name).ends_with("bullet") || name.ends_with("バレット");
    if alike(&cells[column::CRITICAL], "gun") || (card.class == Class::Artificer && open && bullet)
    {
        card.timing = Timing::Bullet;
    }
    Ok(card.row(&name, &row[column::NOTES]))
}

/// Whether a spreadsheet would take a cell that starts with `letter` for a formula, or for a guard
/// against one.
fn needs_guard(letter: char) -> bool {
    matches!(letter, '=' | '+' | '-' | '@' | '\'' | '＝' | '＋' | '－' | '＠')
}

/// Whether a cell may start after `letter`, if a spreadsheet guesses at another separator. `starts`
/// is that before it.
fn starts_cell(starts: bool, letter: char) -> bool {
    matches!(letter, ';' | '\t' | '\n' | '\r') || (starts && matches!(letter, ' ' | '"'))
}

/// `text` for use between quotation marks, with an apostrophe wherever a formula could begin.
pub(super) fn guarded(text: &str) -> String {
    let mut guarded = String::new();
    let mut starts = true;
    for letter in text.trim().chars() {
        if starts && needs_guard(letter) {
            guarded.push('\'');
        }
        if letter == '"' {
            guarded.push('"');
        }
        guarded.push(letter);
        starts = starts_cell(starts, letter);
    }
    guarded
}

fn unguarded(text: &str) -> String {
    let mut plain = String::new();
    let mut starts = true;
    let mut letters = text.chars().peekable();
    while let Some(mut letter) = letters.next() {
        if starts && letter == '\'' {
            letter = letters.next_if(|next| needs_guard(*next)).unwrap_or(letter);
        }
        plain.push(letter);
        starts = starts_cell(starts, letter);
    }
    plain
}

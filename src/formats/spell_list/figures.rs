//! Figures as books and published lists write them.

use super::words::{Title, UNITS, meaning};
use crate::dice::typed;
use crate::systems::swordworld::ROUND;
use crate::systems::swordworld::card::{MOST_MP, column};

/// What books put around a name, for a Minor Action, a god's own spell and the like.
const MARKS: &str = "⏩≫»▶►△▲†‡*＊※○◯☆★\u{fe0e}\u{fe0f} 【】";
/// Those that mean a Minor Action.
pub(super) const MINOR_MARKS: [char; 3] = ['⏩', '≫', '»'];

pub(super) fn unmarked(name: &str) -> &str {
    let name = name.trim_matches(|letter| MARKS.contains(letter));
    name.strip_prefix('[').and_then(|name| name.strip_suffix(']')).unwrap_or(name)
}

/// A whole number as a spreadsheet may show it: "30.0", "30,00" or "3E+01", or as a book does: "⑩".
pub(super) fn shown_number(text: &str) -> Option<i32> {
    let text = typed::folded(text);
    if let Ok(circled @ '①'..='⑳') = text.parse::<char>() {
        return Some(circled as i32 - '①' as i32 + 1);
    }
    // Accountants write −2 as "(2)" or "2-".
    let negative = text.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
    if let Some(digits) = negative.or_else(|| text.strip_suffix('-')) {
        return digits.parse::<u16>().ok().map(|number| -i32::from(number));
    }
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    // "8.640" is whole only as thousands, but "1.000" could be one or a thousand.
    if fraction.len() == 3 && digits == text {
        let is_thousands = fraction != "000" && !whole.trim_start_matches('0').is_empty();
        return typed::whole_number(&format!("{whole}{fraction}")).filter(|_| is_thousands);
    }
    let fraction = fraction.trim_end_matches('0');
    let zeros =
        u32::try_from(typed::whole_number(exponent)?.saturating_sub(fraction.len() as i32)).ok()?;
    Some(
        typed::whole_number(&format!("{whole}{fraction}"))?
            .saturating_mul(10_i32.saturating_pow(zeros)),
    )
}

/// The whole number that `text` starts with, and the rest. It is `None` for the start of a
/// fraction.
pub(super) fn leading_number(text: &str) -> Option<(i32, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let number = typed::whole_number(&text[..text.len() - rest.len()])?;
    let is_fraction = rest.strip_prefix(['.', ',', 'e']).is_some_and(|rest| {
        rest.starts_with(|letter: char| letter.is_ascii_digit() || "+-".contains(letter))
    });
    (!is_fraction).then(|| (number, rest.trim()))
}

/// What stands before the first brackets in `text`, within them, and after them.
pub(super) fn bracketed(text: &str) -> Option<[&str; 3]> {
    let (before, rest) = text.split_once(['(', '（'])?;
    let (within, after) = rest.split_once([')', '）'])?;
    Some([before, within, after].map(str::trim))
}

/// A length of time in rounds: "18", "30 seconds", "3 minutes (18 rounds)" or "Instant/1 hour".
pub(super) fn rounds(text: &str) -> Option<i32> {
    let plain = |text: &str| {
        let (number, unit) = leading_number(text)?;
        let unit = meaning(UNITS, unit).filter(|_| !unit.contains(['-', '+']))?;
        let seconds = i64::from(number) * unit.parse::<i64>().ok()?;
        i32::try_from(seconds.unsigned_abs().div_ceil(ROUND as u64)).ok()
    };
    shown_number(text).or_else(|| {
        let text = typed::folded(text);
        let text = ["instant", "一瞬"]
            .iter()
            .find_map(|instant| text.strip_prefix(instant)?.trim_start().strip_prefix('/'))
            .map_or(&*text, str::trim);
        match bracketed(text) {
            Some([time, rounds, ""]) => plain(rounds).or_else(|| plain(time)),
            _ => plain(text),
        }
    })
}

/// The figure in "Lv. 7" or "Level 7".
pub(super) fn without_level(text: &str) -> &str {
    let figure = text.trim_start_matches(|letter: char| letter.is_alphabetic() || letter == '.');
    let word = &text[..text.len() - figure.len()];
    if Title::read(word) == Some(Title::Column(column::LEVEL)) { figure } else { text }
}

/// What a cell says that a card costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cost {
    pub least: i32,
    pub most: Option<i32>,
    /// Whether the cell says more than these figures do.
    pub has_more: bool,
}

/// Reads "MP5", "4+", "8-12" or "18 + a mako stone".
pub(super) fn cost(text: &str) -> Option<Cost> {
    let text = typed::folded(text).replace("mp", "").replace('〜', "~");
    let text = text.trim();
    let (least, rest) = shown_number(text).map(|mp| (mp, "")).or_else(|| leading_number(text))?;
    let top = rest.strip_prefix(['-', '~']).or_else(|| rest.strip_prefix("to"));
    let most = match rest {
        "+" | "~" | "or more" | "以上" => Some(MOST_MP),
        _ => top.and_then(typed::whole_number).filter(|most| (least..=MOST_MP).contains(most)),
    };
    let has_more = most.is_none() && !rest.is_empty();
    (0..=MOST_MP).contains(&least).then_some(Cost { least, most, has_more })
}

/// `text` without the tags of a web page, which some lists keep in their cells.
pub(super) fn without_tags(text: &str) -> String {
    let unescaped = |text: &str| text.replace("&nbsp;", " ").replace("&amp;", "&");
    if !text.contains("</") && !text.contains("<br") {
        return unescaped(text);
    }
    let mut pieces = text.split('<');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.split_once('>') {
            Some((tag, rest)) => {
                let is_break =
                    ["/p", "/td", "/th", "/li", "br"].iter().any(|it| tag.starts_with(it));
                plain.extend([if is_break { " " } else { "" }, rest]);
            }
            None => plain.extend(["<", piece]),
        }
    }
    unescaped(&plain).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The Power and the critical of a single row of the Power table, under its heading.
pub(super) fn power_row(text: &str) -> Option<[&str; 2]> {
    let cells: Vec<&str> = text.split_once("Crit")?.1.split_whitespace().collect();
    // Between them is a cell for each of the dice from 3 to 12.
    (cells.len() == 12).then(|| [cells[0], cells[11]])
}

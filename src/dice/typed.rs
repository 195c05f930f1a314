//! Text as people type it: full-width characters, and every kind of minus.

use super::operator::narrow;

/// The ASCII character that `typed` stands for, or `typed` itself.
pub fn plain(typed: char) -> char {
    match typed {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(typed) - 0xfee0) as u8),
        // Hyphens, dashes, the minus sign, and the long-vowel mark that a Japanese keyboard gives
        // for "-".
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{30fc}' | '\u{ff70}' => '-',
        '×' | '✕' | '∗' => '*',
        '÷' => '/',
        '、' => ',',
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    }
}

/// `text` in plain lower case without outer spaces, for matching names.
pub fn folded(text: &str) -> String {
    folded_letters(text).collect()
}

/// Whether two names are the same once [`folded`].
pub fn same_name(one: &str, other: &str) -> bool {
    folded_letters(one).eq(folded_letters(other))
}

/// The letters of [`folded`] text.
pub fn folded_letters(text: &str) -> impl Iterator<Item = char> {
    text.trim().chars().map(plain).flat_map(char::to_lowercase)
}

/// Reads a whole number, which may have a sign and commas or spaces between its thousands.
/// One too large for an `i32` gives the nearest that fits, so that a range check can refuse it.
///
/// ```
/// # use spellwright::dice::typed::whole_number;
/// assert_eq!(whole_number(" −１２ "), Some(-12));
/// assert_eq!(whole_number("2,500"), Some(2500));
/// assert_eq!(whole_number("2,5"), None);
/// ```
pub fn whole_number(text: &str) -> Option<i32> {
    let text = folded(text);
    let (sign, digits) = match text.strip_prefix('-') {
        Some(digits) => (-1, digits),
        None => (1, text.strip_prefix('+').unwrap_or(&text)),
    };
    let mut number = 0_i32;
    for (place, group) in digits.trim().split([',', ' ']).enumerate() {
        if group.is_empty() || (place > 0 && group.len() != 3) {
            return None;
        }
        for digit in group.chars() {
            number = number.saturating_mul(10).saturating_add(digit.to_digit(10)? as i32);
        }
    }
    Some(sign * number)
}

/// Reads a number that may have a fraction, in thousandths.
fn thousandths(text: &str) -> Option<i64> {
    let text = text.trim();
    whole_number(text).map(|whole| 1000 * i64::from(whole)).or_else(|| {
        let (whole, fraction) = text.rsplit_once(['.', ','])?;
        let plain = text.len() > 1
            && !whole.starts_with('-')
            && fraction.bytes().all(|digit| digit.is_ascii_digit());
        let whole = whole_number(if whole.is_empty() { "0" } else { whole }).filter(|_| plain)?;
        let digits = fraction.bytes().chain([b'0'; 3]).take(3);
        Some(digits.fold(whole.into(), |number, digit| 10 * number + i64::from(digit - b'0')))
    })
}

/// Reads a measurement, which may have a fraction and end in its `unit` or in thousands of that,
/// and gives its whole part.
///
/// ```
/// # use spellwright::dice::typed::whole_units;
/// let metres = |text| whole_units(text, "m");
/// let typed = ["0.3", "2,5", "16 M", "2,500", ".5", "3.", "1.5 km"];
/// assert_eq!(typed.map(metres), [0, 2, 16, 2500, 0, 3, 1500].map(Some));
/// assert_eq!(["16 kg", "1.2.3", "-0.5", "."].map(metres), [None; 4]);
/// ```
pub fn whole_units(text: &str, unit: &str) -> Option<i32> {
    let text = folded(text);
    let bare = text.strip_suffix(unit).unwrap_or(&text);
    match bare.strip_suffix('k') {
        Some(thousands) => thousandths(thousands).map(narrow),
        None => thousandths(bare).map(|thousandths| narrow(thousandths / 1000)),
    }
}

/// Reads a weight, which may end in "kg", as halves, rounding up.
///
/// ```
/// # use spellwright::dice::typed::halves;
/// assert_eq!(["0.5", "2,5 kg", "3", "0.1"].map(halves), [1, 5, 6, 1].map(Some));
/// ```
pub fn halves(text: &str) -> Option<i32> {
    let text = folded(text);
    let thousandths = thousandths(text.strip_suffix("kg").unwrap_or(&text))?;
    Some(narrow((thousandths + 499).div_euclid(500)))
}

//! Editing notation by tapping keys, so that a pool needs no keyboard.

use super::typed;

/// `text` without its closing modifier, and that modifier.
fn split_modifier(text: &str) -> (&str, i32) {
    let signed = text.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let before = signed.strip_suffix(['+', '-']).unwrap_or(signed);
    // In “2*-1” and “dF>-1” the number belongs to what is before it.
    let stands_alone = before.is_empty()
        || (before != signed && !before.ends_with(['*', 'x', '/', '<', '>', '=', '+', '-']));
    match typed::whole_number(&text[before.len()..]) {
        Some(modifier) if stands_alone => (before.trim_end(), modifier),
        _ => (text, 0),
    }
}

/// Plain text with no spaces round its signs.
fn tidy(text: &str) -> String {
    let mut tidy = String::new();
    for letter in text.trim().chars().map(typed::plain) {
        if matches!(letter, '+' | '-') {
            tidy.truncate(tidy.trim_end().len());
        }
        if letter != ' ' || !tidy.ends_with(['+', '-']) {
            tidy.push(letter);
        }
    }
    tidy
}

fn joined(dice: &str, modifier: i32) -> String {
    let plus = if modifier > 0 && !dice.is_empty() { "+" } else { "" };
    if modifier == 0 { dice.into() } else { format!("{dice}{plus}{modifier}") }
}

/// Adds one `die`, such as "d6", to others like it if there are any.
pub fn with_die(text: &str, die: &str) -> String {
    let text = tidy(text);
    if text.starts_with(['k', 'K', 'h', 'H']) {
        return format!("({text})+1{die}");
    }
    let (dice, modifier) = split_modifier(&text);
    let mut terms: Vec<String> =
        dice.split('+').filter(|term| !term.is_empty()).map(String::from).collect();
    let count_of = |term: &str| {
        let (count, kind) = term.split_at(term.bytes().take_while(u8::is_ascii_digit).count());
        kind.eq_ignore_ascii_case(die).then(|| typed::whole_number(count).unwrap_or(1))
    };
    match terms.iter_mut().find_map(|term| Some((count_of(term)?, term))) {
        Some((count, term)) if !dice.contains('(') => {
            *term = format!("{}{die}", count.saturating_add(1));
        }
        _ => terms.push(format!("1{die}")),
    }
    joined(&terms.join("+"), modifier)
}

/// Moves the closing modifier by `change`.
pub fn with_modifier(text: &str, change: i32) -> String {
    let text = tidy(text);
    let (dice, modifier) = split_modifier(text.trim_end_matches(['+', '-']));
    joined(dice, modifier.saturating_add(change))
}

/// Takes off the last thing that is added or subtracted.
pub fn without_last(text: &str) -> String {
    let mut text = tidy(text);
    let mut depth = 0;
    while let Some(letter) = text.pop() {
        depth += i32::from(letter == ')') - i32::from(letter == '(');
        if depth <= 0
            && matches!(letter, '+' | '-')
            && !text.ends_with(['*', 'x', '/', '<', '>', '='])
        {
            break;
        }
    }
    text
}

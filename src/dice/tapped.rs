//! Editing notation by tapping keys, so that a pool needs no keyboard.

use super::{Command, Dialect, Edge, typed};

/// `text` without its closing modifier, and that modifier.
fn split_modifier(text: &str) -> (&str, i32) {
    let signed = text.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let before = signed.strip_suffix(['+', '-']).unwrap_or(signed);
    // In “2*-1” and “dF>-1” the number belongs to what is before it.
    let stands_alone = before.is_empty()
        || (before != signed
            && !before.ends_with(['*', 'x', '/', '<', '>', '=', '+', '-', '$', '~', '#']));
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

/// A line, cut round the dice that the keys work on: those of its last roll, without its label,
/// its test or its advantage.
struct Cut {
    before: String,
    dice: String,
    edge: Option<Edge>,
    after: String,
}

impl Cut {
    fn of(text: &str, dialect: Dialect) -> Self {
        let letters: Vec<char> = text.trim().chars().collect();
        let command = Command::parse(text.trim(), dialect)
            .or_else(|_| Command::parse(text.trim(), Dialect::BcDice));
        let last = command.ok().and_then(|mut command| command.requests.pop());
        let place = last.map_or(0..letters.len(), |request| request.place);
        let mut dice = tidy(&String::from_iter(&letters[place.clone()]));
        let last_word = dice.rfind(' ').unwrap_or(0);
        let word = typed::folded(&dice[last_word..]);
        let edge = Edge::named(word.as_bytes());
        if edge.is_some() {
            dice.truncate(last_word);
        }
        Self {
            before: String::from_iter(&letters[..place.start]),
            dice,
            edge,
            after: String::from_iter(&letters[place.end..]),
        }
    }

    fn with_dice(self, edit: impl FnOnce(&str) -> String) -> String {
        let Self { before, dice, edge, after } = self;
        let edge = edge.map(|edge| format!(" {}", edge.word())).unwrap_or_default();
        format!("{before}{}{edge}{after}", edit(&dice)).trim().into()
    }
}

/// Gives the roll that `edge`, or takes it off again. With no dice yet, they are a d20.
pub fn with_edge(text: &str, dialect: Dialect, edge: Edge) -> String {
    let cut = Cut::of(text, dialect);
    let edge = (cut.edge != Some(edge)).then_some(edge);
    Cut { edge, ..cut }.with_dice(|dice| match split_modifier(dice) {
        ("", modifier) => joined("1d20", modifier),
        _ => dice.into(),
    })
}

/// Adds one `die`, such as "d6", to others like it if there are any.
pub fn with_die(text: &str, dialect: Dialect, die: &str) -> String {
    Cut::of(text, dialect).with_dice(|dice| one_more(dice, die))
}

fn one_more(text: &str, die: &str) -> String {
    if text.starts_with(['k', 'K', 'h', 'H', 'o', 'O']) {
        return format!("({text})+1{die}");
    }
    let (dice, modifier) = split_modifier(text);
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
pub fn with_modifier(text: &str, dialect: Dialect, change: i32) -> String {
    Cut::of(text, dialect).with_dice(|dice| {
        let (dice, modifier) = split_modifier(dice.trim_end_matches(['+', '-']));
        joined(dice, modifier.saturating_add(change))
    })
}

/// Takes off the last thing: a label or test, advantage, or something added or subtracted.
pub fn without_last(text: &str, dialect: Dialect) -> String {
    let cut = Cut::of(text, dialect);
    if !cut.after.is_empty() {
        return Cut { after: String::new(), ..cut }.with_dice(str::to_string);
    } else if cut.edge.is_some() {
        return Cut { edge: None, ..cut }.with_dice(str::to_string);
    }
    match without_last_term(cut.dice) {
        dice if dice.is_empty() => cut.before.rsplit_once(';').unwrap_or_default().0.into(),
        dice => cut.before + &dice,
    }
}

fn without_last_term(mut text: String) -> String {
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

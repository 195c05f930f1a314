//! Keeping exported text from running as a formula in a spreadsheet.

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

pub(super) fn unguarded(text: &str) -> String {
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

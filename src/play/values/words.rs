//! Figures as they are written for players.

/// A number with a true minus sign.
pub fn number(number: i32) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, number.unsigned_abs())
}

/// "2.5" for five halves.
pub fn halves(halves: i32) -> String {
    format!("{}{}", halves / 2, if halves % 2 == 0 { "" } else { ".5" })
}

/// A modifier: "+3", "−2" or "+0".
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { "−" } else { "+" }, number.unsigned_abs())
}

/// "1 round", "3 rounds".
pub fn count(count: i32, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// Adds `item` to a running list in `text`, after `separator` if the list has begun.
pub fn append(text: &mut String, separator: &str, item: &str) {
    if !text.is_empty() && !item.is_empty() {
        text.push_str(separator);
    }
    text.push_str(item);
}

/// The `parts` that are not empty, with `separator` between them.
pub fn joined(parts: impl IntoIterator<Item = impl AsRef<str>>, separator: &str) -> String {
    let mut text = String::new();
    for part in parts {
        append(&mut text, separator, part.as_ref());
    }
    text
}

/// `name`, or `otherwise` if it is blank.
pub fn name_or<'a>(name: &'a str, otherwise: &'a str) -> &'a str {
    if name.trim().is_empty() { otherwise } else { name }
}

/// Adds "name: old → new" to `changes`, if the two differ.
pub fn note_change(changes: &mut Vec<String>, name: &str, old: &str, new: &str) {
    if old != new {
        changes.push(format!("{name}: {} → {}", name_or(old, "none"), name_or(new, "none")));
    }
}

/// The sentences that are not blank, each with one full stop, and with no line breaks.
pub fn one_line(sentences: &[String]) -> String {
    let line = joined(sentences.iter().map(|sentence| sentence.trim_end_matches('.')), ". ");
    line.replace(['\n', '\r'], " ") + "."
}

/// Makes text safe to paste into a chat: no line starts as a bot's command does, and no name
/// summons anyone.
///
/// ```
/// # use spellwright::play::words::for_chat;
/// assert_eq!(for_chat("/ban @everyone\n!roll"), "✦ /ban ＠everyone\n· !roll");
/// ```
pub fn for_chat(text: &str) -> String {
    let mut safe = String::from("✦ ");
    for letter in text.chars() {
        match letter {
            '\n' | '\r' => safe += "\n· ",
            '@' => safe.push('＠'),
            _ => safe.push(letter),
        }
    }
    safe
}

/// Escapes whatever Discord would take for formatting, a spoiler, a link or a mention.
///
/// ```
/// # use spellwright::play::words::without_markdown;
/// assert_eq!(without_markdown("||`a`|| [b](c) <#1>"), r"\|\|\`a\`\|\| \[b\](c) \<#1>");
/// assert_eq!(without_markdown("3d6<=12: http://d"), r"3d6<=12: http\://d");
/// ```
pub fn without_markdown(text: &str) -> String {
    let mut safe = String::new();
    for (at, letter) in text.char_indices() {
        let is_markup = match letter {
            '<' => !text[at..].starts_with("<="),
            ':' => text[at..].starts_with(":/"),
            _ => r"\*_~`|[]".contains(letter),
        };
        safe.extend(is_markup.then_some('\\'));
        safe.push(letter);
    }
    safe
}

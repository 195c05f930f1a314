//! Finding links in whatever was pasted.

use super::ROUTE;

/// The most links that are opened together.
pub const MOST_LINKS: usize = 50;

/// The payloads in `text`, each once and in order. It may be addresses with chat around and between
/// them, or one payload alone. It stops at one more than [`MOST_LINKS`].
pub fn find_all(text: &str) -> Vec<&str> {
    let text = text.trim();
    if text.len() >= 12 && text.bytes().all(|letter| letter.is_ascii_alphanumeric()) {
        return vec![text];
    }
    let mut found: Vec<&str> = Vec::new();
    for (start, _) in text.match_indices("/s/") {
        if !text[..start].ends_with('#') && !text[..start].ends_with("%23") {
            continue;
        }
        let payload = payload_at(&text[start + "/s/".len()..]);
        // A chat app may show the start of a link as its caption.
        if !found.iter().any(|other| other.starts_with(payload)) {
            found.retain(|other| !payload.starts_with(other));
            found.push(payload);
        }
        if found.len() > MOST_LINKS {
            break;
        }
    }
    found
}

fn payload_at(text: &str) -> &str {
    let end = text.find(|letter: char| !letter.is_ascii_alphanumeric()).unwrap_or(text.len());
    let (payload, rest) = text.split_at(end);
    // A field of one line may drop the break between two links.
    let before_next = payload.strip_suffix("https").or(payload.strip_suffix("http"));
    before_next.filter(|_| rest.starts_with("://")).unwrap_or(payload)
}

/// The address that opens all of `payloads`, past the site's own.
pub fn address(payloads: &[&str]) -> String {
    format!("{ROUTE}{}", payloads.join(ROUTE))
}

//! A Discord webhook: its address, the message that is posted to it, and what its replies mean.
//!
//! This follows "Execute Webhook" and "Rate Limits" in Discord's developer documentation.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::json;

/// The hosts that Discord's apps put in a webhook's address. All posts go to the first.
const HOSTS: [&str; 4] = ["discord.com", "ptb.discord.com", "canary.discord.com", "discordapp.com"];
/// The longest message, in UTF-16 units, which are never fewer than its characters.
const MESSAGE_LENGTH: usize = 2000;
/// The message flag that stops Discord showing previews of addresses.
const SUPPRESS_EMBEDS: u32 = 1 << 2;
/// The seconds to wait when Discord asks for a pause and does not say how long.
const USUAL_PAUSE: f64 = 5.0;

/// Anyone who has it can post to the channel, so it goes in no link, backup or log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Webhook {
    id: u64,
    token: String,
    thread: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "That is not a Discord webhook’s address. It begins https://discord.com/api/webhooks/ and \
     goes on with a number and a long code."
)]
pub struct NotAWebhook;

impl FromStr for Webhook {
    type Err = NotAWebhook;

    fn from_str(text: &str) -> Result<Self, NotAWebhook> {
        let address = text.trim().trim_matches(['<', '>']);
        let address = address.split_once("://").map_or(address, |(_, rest)| rest);
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let parts: Vec<&str> = path.trim_end_matches('/').split('/').collect();
        let ([host, "api", "webhooks", id, token] | [host, "api", _, "webhooks", id, token]) =
            parts[..]
        else {
            return Err(NotAWebhook);
        };
        let is_discord = HOSTS.iter().any(|known| known.eq_ignore_ascii_case(host));
        let is_code = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        if !is_discord || !token.chars().all(is_code) {
            return Err(NotAWebhook);
        }
        let number = |digits: &str| digits.parse().map_err(|_| NotAWebhook);
        let thread = query.split('&').find_map(|pair| pair.strip_prefix("thread_id="));
        Ok(Self { id: number(id)?, token: token.into(), thread: thread.map(number).transpose()? })
    }
}

impl fmt::Display for Webhook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "https://{}/api/webhooks/{}/{}", HOSTS[0], self.id, self.token)?;
        self.thread.map_or(Ok(()), |thread| write!(f, "?thread_id={thread}"))
    }
}

/// A request to make with POST.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub address: String,
    pub json: String,
}

impl Webhook {
    /// The request that posts `text`, which is cut short if it is too long. It pings nobody.
    pub fn post(&self, text: &str) -> Post {
        // Without `wait`, Discord does not report a message that it failed to save.
        let address = format!("{self}{}wait=true", if self.thread.is_some() { '&' } else { '?' });
        let message = json!({
            "content": shortened(text),
            "allowed_mentions": { "parse": [] },
            "flags": SUPPRESS_EMBEDS,
        });
        Post { address, json: message.to_string() }
    }
}

fn shortened(text: &str) -> String {
    if text.encode_utf16().count() <= MESSAGE_LENGTH {
        return text.into();
    }
    let mut length = 0;
    let fits = |letter: &char| {
        length += letter.len_utf16();
        length < MESSAGE_LENGTH
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// What came of a post.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    /// The next must wait that many seconds.
    Posted { pause: f64 },
    /// It was not posted, and may be sent again after that many seconds.
    TooSoon { pause: f64 },
    /// The webhook has been deleted, or never was. Discord bars those who go on using one.
    NoSuchWebhook,
    /// There was no answer, or any other.
    Failed,
}

impl Reply {
    pub fn read(status: u16, header: impl Fn(&str) -> Option<String>, body: &str) -> Self {
        let figure = |name| header(name)?.parse::<f64>().ok();
        match status {
            200..300 => {
                let is_last = figure("X-RateLimit-Remaining") == Some(0.0);
                let pause = figure("X-RateLimit-Reset-After").filter(|_| is_last);
                Self::Posted { pause: pause.unwrap_or_default() }
            }
            429 => {
                let body = serde_json::from_str::<serde_json::Value>(body).unwrap_or_default();
                let given = body["retry_after"].as_f64().into_iter().chain(figure("Retry-After"));
                Self::TooSoon { pause: given.reduce(f64::min).unwrap_or(USUAL_PAUSE) }
            }
            401 | 404 => Self::NoSuchWebhook,
            _ => Self::Failed,
        }
    }
}

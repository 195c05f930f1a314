//! Messages on their way to the channel, one at a time and in order.
//!
//! One that had no answer may have arrived all the same, so only Retry sends it again.

use std::collections::VecDeque;
use std::time::Duration;

use crate::formats::discord::{Post, Reply};
use crate::play::words;
use crate::store::Store;

/// The most messages that wait for Retry. Older ones are dropped.
pub(super) const UNPOSTED: usize = 100;
/// The shortest and longest pauses, in seconds, whatever Discord asks for.
const PAUSES: (f64, f64) = (0.25, 3600.0);

/// What this tab has yet to send.
#[derive(Default)]
pub struct Outbox {
    queue: VecDeque<String>,
    state: State,
}

#[derive(Default, PartialEq, Eq)]
enum State {
    #[default]
    Idle,
    Sending(String),
    /// Discord has asked for a pause.
    Paused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotPosted {
    #[error("Not posted yet, because Discord has asked for a pause.")]
    Paused,
    #[error("Not posted to Discord: {}.", words::count(*.0, "message"))]
    Failed(i32),
    #[error("Not posted, because Discord says that this webhook does not exist. Set a new one.")]
    NoSuchWebhook,
}

impl Store {
    /// A message that `follows` another, as a correction does, never overtakes one that failed.
    pub(super) fn enqueue(&mut self, message: String, follows: bool) {
        let Some(channel) = self.channel() else { return };
        if channel.is_deleted || (follows && !channel.unposted.is_empty()) {
            self.keep_for_retry(vec![message]);
        } else {
            self.outbox.queue.push_back(message);
            self.revision += 1;
        }
    }

    /// The request to make now, if there is one. There is no other until [`Store::post_answered`].
    pub fn next_post(&mut self) -> Option<Post> {
        if self.outbox.state != State::Idle || self.outbox.queue.is_empty() {
            return None;
        }
        let Some(channel) = self.channel().filter(|channel| !channel.is_deleted) else {
            self.stop_posting();
            return None;
        };
        let message = self.outbox.queue.pop_front()?;
        let post = channel.webhook.post(&message);
        self.outbox.state = State::Sending(message);
        Some(post)
    }

    /// Gives how long to wait before [`Store::resume_posting`], if Discord has asked for a pause.
    pub fn post_answered(&mut self, reply: Reply) -> Option<Duration> {
        let State::Sending(message) = std::mem::take(&mut self.outbox.state) else { return None };
        if !matches!(reply, Reply::Posted { .. }) {
            self.outbox.queue.push_front(message);
        }
        let pause = match reply {
            Reply::Posted { pause } => (pause > 0.0).then_some(pause)?,
            Reply::TooSoon { pause } => pause,
            Reply::NoSuchWebhook | Reply::Failed => {
                self.change_channel(|channel| channel.is_deleted |= reply == Reply::NoSuchWebhook);
                self.stop_posting();
                return None;
            }
        };
        self.outbox.state = State::Paused;
        self.revision += 1;
        Some(Duration::try_from_secs_f64(pause.clamp(PAUSES.0, PAUSES.1)).unwrap_or_default())
    }

    pub fn resume_posting(&mut self) {
        self.outbox.state = State::Idle;
        self.revision += 1;
    }

    /// Keeps for Retry whatever has not been sent, as when the page is closing.
    pub fn stop_posting(&mut self) {
        if !self.outbox.queue.is_empty() {
            let messages = std::mem::take(&mut self.outbox.queue);
            self.keep_for_retry(messages.into());
        }
    }

    pub fn retry_posting(&mut self) {
        let unposted = self.change_channel(|channel| std::mem::take(&mut channel.unposted));
        self.outbox.queue.extend(unposted.unwrap_or_default().to_vec());
    }

    pub fn discard_unposted(&mut self) {
        self.change_channel(|channel| channel.unposted.clear());
    }

    pub fn not_posted(&mut self) -> Option<NotPosted> {
        let channel = self.channel()?;
        let is_held_up = self.outbox.state == State::Paused && !self.outbox.queue.is_empty();
        match channel.unposted.len() {
            0 => is_held_up.then_some(NotPosted::Paused),
            _ if channel.is_deleted => Some(NotPosted::NoSuchWebhook),
            count => Some(NotPosted::Failed(count as i32)),
        }
    }

    fn keep_for_retry(&mut self, messages: Vec<String>) {
        self.change_channel(|channel| {
            for message in messages {
                channel.unposted.add_latest(message);
            }
        });
    }
}

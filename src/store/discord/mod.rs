//! The group's Discord channel: its webhook, and whose casts are kept from it.
//!
//! All this is under one key that is no record, so it reaches no backup or link.

mod announcing;
mod outbox;

use serde::{Deserialize, Serialize};

pub use announcing::{Announced, JournalStep};
pub use outbox::{NotPosted, Outbox};

use super::{Commit, Store};
use crate::formats::discord::Webhook;
use crate::play::{Id, List, Side, UNDO_STEPS};

const KEY: &str = "spellwright:discord";

/// Where dice are rolled. Each place is private or not on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    /// That caster's own tabs.
    Caster(Id),
    Party,
    /// The dice page that belongs to no caster.
    Dice,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Channel {
    webhook: Webhook,
    /// Whether Discord has said that there is no such webhook.
    is_deleted: bool,
    /// The places that the user has marked as private or not.
    privacy: Vec<(Place, bool)>,
    /// The latest actions that were posted, oldest first.
    announced: List<Announced, UNDO_STEPS>,
    /// The messages that wait for Retry, oldest first.
    unposted: List<String, { outbox::UNPOSTED }>,
}

impl Store {
    fn channel(&mut self) -> Option<Channel> {
        serde_json::from_str(&self.get(KEY)?).ok()
    }

    fn save_channel(&mut self, channel: Option<&Channel>) {
        let json = channel.and_then(|channel| serde_json::to_string(channel).ok());
        self.commit(&Commit::of(KEY, json.map(Into::into)));
    }

    /// Does nothing unless there is a webhook.
    fn change_channel<R>(&mut self, change: impl FnOnce(&mut Channel) -> R) -> Option<R> {
        let mut channel = self.channel()?;
        let result = change(&mut channel);
        self.save_channel(Some(&channel));
        Some(result)
    }

    pub fn webhook(&mut self) -> Option<Webhook> {
        self.channel().map(|channel| channel.webhook)
    }

    /// With `None`, it also forgets whatever has not been posted.
    pub fn set_webhook(&mut self, webhook: Option<Webhook>) {
        let channel = webhook.map(|webhook| match self.channel() {
            Some(old) => {
                Channel { is_deleted: old.is_deleted && old.webhook == webhook, webhook, ..old }
            }
            None => Channel {
                webhook,
                is_deleted: false,
                privacy: Vec::new(),
                announced: List::default(),
                unposted: List::default(),
            },
        });
        self.save_channel(channel.as_ref());
    }

    /// `None` if there is no webhook.
    pub fn is_private(&mut self, place: Place) -> Option<bool> {
        let chosen = self.channel()?.privacy.into_iter().find(|(other, _)| *other == place);
        Some(chosen.map_or_else(|| self.is_the_gms(place), |(_, is_private)| is_private))
    }

    pub fn set_private(&mut self, place: Place, is_private: bool) {
        self.change_channel(|channel| {
            channel.privacy.retain(|(other, _)| *other != place);
            channel.privacy.push((place, is_private));
        });
    }

    /// The GM has the Party page, whoever in any campaign or encounter is not one of the party, and
    /// the dice page while the open campaign has any such person.
    fn is_the_gms(&mut self, place: Place) -> bool {
        match place {
            Place::Party => true,
            Place::Caster(id) => {
                let mut fights = self.campaigns().into_iter().chain(self.encounters());
                fights.any(|fight| fight.outsiders.contains(&id))
            }
            Place::Dice => {
                self.open_campaign().fight.combatants.iter().any(|one| one.side != Side::Party)
            }
        }
    }
}

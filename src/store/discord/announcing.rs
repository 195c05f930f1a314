//! What is posted: casts and rolls, and then any correction or Undo of them.

use serde::{Deserialize, Serialize};

use super::Place;
use crate::play::{Id, Player, System, words};
use crate::roller::Throw;
use crate::store::Store;

/// One step in a caster's journal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JournalStep {
    pub caster: Id,
    pub depth: u32,
    pub label: String,
}

impl JournalStep {
    pub fn newest<S: System>(player: &Player<S>) -> Self {
        let (caster, journal) = (player.profile.id, &player.journal);
        Self { caster, depth: journal.depth(), label: journal.undoable().unwrap_or("").into() }
    }
}

/// An action that the channel has been told of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Announced {
    step: JournalStep,
    line: String,
}

impl Store {
    /// Posts the action that `player` has just finished, if it was a cast or had a roll.
    pub fn announce_action<S: System>(&mut self, player: &Player<S>, place: Place) {
        let Some(entry) = player.journal.entries().next() else { return };
        let is_cast = player.last_action().is_some_and(|action| S::spell_cast(&action).is_some());
        let is_news = is_cast || !entry.rolls.is_empty() || !entry.hits.is_empty();
        if is_news && self.is_private(place) == Some(false) {
            let (step, line) = (JournalStep::newest(player), entry.line(player.profile.title()));
            self.announce("", Announced { step, line });
        }
    }

    /// Posts the correction that `player` has just made, if the action itself was posted.
    pub fn announce_correction<S: System>(&mut self, player: &Player<S>) {
        let Some(entry) = player.journal.entries().next() else { return };
        let (step, line) = (JournalStep::newest(player), entry.line(player.profile.title()));
        let is_same =
            |other: &JournalStep| (other.caster, other.depth) == (step.caster, step.depth);
        match self.withdraw(&is_same) {
            Some(earlier) if earlier.line == line => self.remember(earlier),
            Some(_) => self.announce("Corrected", Announced { step, line }),
            None => {}
        }
    }

    /// Posts that `step` has been undone, if it was posted. Gives what Redo would post again.
    pub fn announce_undo(&mut self, step: &JournalStep) -> Option<Announced> {
        let announced = self.withdraw(&|other| other == step)?;
        self.post("Undone", &announced.line);
        Some(announced)
    }

    pub fn announce_redo(&mut self, announced: Announced) {
        self.announce("Done again", announced);
    }

    /// Posts a roll on a dice page, unless it is secret, and says whether it did.
    pub fn announce_roll(&mut self, throw: &Throw, who: &str, place: Place) -> bool {
        let is_public = self.is_private(place) == Some(false) && !throw.is_secret();
        if is_public {
            self.post("", &throw.line(who));
        }
        is_public
    }

    pub fn announce_corrected_roll(&mut self, throw: &Throw, who: &str) {
        self.post("Corrected", &throw.line(who));
    }

    pub fn announce_test(&mut self) {
        self.post("", "Spellwright can post to this channel.");
    }

    fn announce(&mut self, heading: &str, announced: Announced) {
        self.post(heading, &announced.line);
        self.remember(announced);
    }

    fn post(&mut self, heading: &str, line: &str) {
        let mut text = heading.to_string();
        words::append(&mut text, ": ", line);
        self.enqueue(words::without_markdown(&words::for_chat(&text)), !heading.is_empty());
    }

    fn remember(&mut self, announced: Announced) {
        self.change_channel(|channel| channel.announced.add_latest(announced));
    }

    fn withdraw(&mut self, is_it: &dyn Fn(&JournalStep) -> bool) -> Option<Announced> {
        let position = self.channel()?.announced.iter().rposition(|one| is_it(&one.step))?;
        self.change_channel(|channel| channel.announced.remove(position))
    }
}

//! What a cast's result leads with: whether the spell worked, and whatever went wrong besides.

use super::backfires::Backfire;
use crate::play::{Tone, Turn, words};

/// What became of the spell itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Upshot {
    Works,
    Fails,
    FailsCritically,
    Warded,
    Misses,
    Dodged,
    Resisted,
    /// What it creates needed a craft roll, which failed.
    Botched,
}

impl Upshot {
    pub fn written(self) -> &'static str {
        match self {
            Self::Works => "It works",
            Self::Fails => "It fails",
            Self::FailsCritically => "It fails badly",
            Self::Warded => "The ward stops it",
            Self::Misses => "It misses",
            Self::Dodged => "It is dodged",
            Self::Resisted => "It is resisted",
            Self::Botched => "The work is botched",
        }
    }
}

pub(super) struct Outcome {
    pub upshot: Upshot,
    pub backfire: Option<Backfire>,
    pub loses_soul: bool,
}

impl Outcome {
    /// Gives the entry its headline, and a tone that is good only if nothing went wrong.
    pub fn tell(&self, turn: &mut Turn<'_>) {
        turn.outcome(&self.written());
        turn.entry.tone = self.tone();
    }

    fn written(&self) -> String {
        let backfire = match self.backfire {
            None => "",
            Some(Backfire::Lethal) => "it backfires lethally",
            Some(Backfire::Lasting | Backfire::Immediate) => "it backfires",
        };
        let loss = if self.loses_soul { "you lose part of yourself" } else { "" };
        let mut mishaps = words::joined([backfire, loss], " and ");
        match self.upshot {
            upshot if mishaps.is_empty() => upshot.written().into(),
            // The spell's damage follows, and must not read as the mishap's.
            Upshot::Works => {
                mishaps[..1].make_ascii_uppercase();
                format!("{mishaps}, but the spell works")
            }
            upshot => format!("{}, and {mishaps}", upshot.written()),
        }
    }

    fn tone(&self) -> Tone {
        let is_lethal = self.backfire == Some(Backfire::Lethal);
        if self.loses_soul || is_lethal || self.upshot == Upshot::FailsCritically {
            Tone::Dire
        } else if self.backfire.is_some() || self.upshot != Upshot::Works {
            Tone::Bad
        } else {
            Tone::Good
        }
    }
}

//! What a throw means: its outcome and what was needed, on their way into the history.

use crate::dice::{Aim, Roll};
use crate::play::{Entry, Tone};

/// What the dice came to.
pub(super) struct Reading {
    /// A game's roll may leave out its faces if none is marked, and they are then shown as thrown.
    pub roll: Roll,
    /// Blank where the total speaks for itself.
    pub outcome: String,
    pub tone: Tone,
    pub aim: Option<Aim>,
}

impl Reading {
    pub fn of(roll: Roll) -> Self {
        Self { roll, outcome: String::new(), tone: Tone::Plain, aim: None }
    }

    pub fn total(total: i32) -> Self {
        Self::of(Roll { total, faces: Vec::new() })
    }

    pub fn saying(self, outcome: impl Into<String>, tone: Tone) -> Self {
        Self { outcome: outcome.into(), tone, ..self }
    }

    /// A success if the total meets `aim`, and otherwise a failure.
    pub fn against(self, aim: Aim) -> Self {
        let is_met = aim.is_met(self.roll.total);
        let (outcome, tone) = if is_met { ("Success", Tone::Good) } else { ("Failure", Tone::Bad) };
        Self { aim: Some(aim), ..self.saying(outcome, tone) }
    }

    pub fn into_entry(self, title: String, at: i64) -> Entry {
        let Self { roll, outcome, tone, aim } = self;
        Entry {
            at,
            title,
            total: Some(roll.total),
            verdict: aim.map_or(outcome.clone(), |aim| format!("{outcome} (needed {aim})")),
            tone,
            working: vec![roll.working()],
            outcome,
            needed: aim.map(|aim| aim.to_string()).unwrap_or_default(),
            ..Entry::default()
        }
    }
}

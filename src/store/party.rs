//! The casters on this device as one party, with one clock for all who are at the table.

use super::{Commit, Reversal, Store};
use crate::formats::record::Kind;
use crate::formats::summary::Summary;
use crate::play::{Choice, Context, Id, System, words};
use crate::with_system;

/// How many casters the news of a move tells of.
const NAMED: usize = 5;

/// What moving the clock did to one caster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// With what happened as the time passed.
    Moved { events: Vec<String> },
    /// With their own system's reason, such as a roll that is waiting.
    Held { reason: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moved {
    pub caster: Summary,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClockMove {
    pub casters: Vec<Moved>,
    /// One for each caster who was moved, so that one who has since played does not hold the rest.
    pub reversals: Vec<Reversal>,
}

impl ClockMove {
    /// How many clocks moved, then who was held and why, then what happened to the rest.
    pub fn news(&self) -> String {
        let (mut held, mut eventful) = (Vec::new(), Vec::new());
        for Moved { caster, outcome } in &self.casters {
            let who = format!("{} ({})", caster.name, caster.system.name());
            match outcome {
                Outcome::Held { reason } => held.push(format!("{who} was not moved: {reason}")),
                Outcome::Moved { events } if events.is_empty() => {}
                Outcome::Moved { events } => eventful.push(format!("{who}: {}", events.join(", "))),
            }
        }
        let mut lines = [held, eventful].concat();
        if lines.len() > NAMED {
            let more = lines.drain(NAMED..).count();
            lines.push(format!("and {more} more"));
        }
        let mut news = format!("Moved {}.", words::count(self.reversals.len() as i32, "clock"));
        words::append(&mut news, " ", &lines.join(" · "));
        news
    }
}

impl Store {
    /// Every caster, by name, so that moving the clock does not shuffle them.
    pub fn party(&mut self) -> Vec<Summary> {
        let mut casters = self.all_summaries(Kind::Caster);
        casters.sort_by(|one, other| (&one.name, one.id).cmp(&(&other.name, other.id)));
        casters
    }

    /// Moves the clock of everyone at the table on by `seconds`, or with `None` by a round of
    /// their own game.
    pub fn move_clocks(&mut self, seconds: Option<u32>) -> ClockMove {
        let (away, mut moved, mut commit) = (self.away(), ClockMove::default(), Commit::default());
        for caster in self.party().into_iter().filter(|caster| !away.contains(&caster.id)) {
            let waited = with_system!(caster.system, S => self.wait::<S>(caster.id, seconds));
            let Some((outcome, change)) = waited else { continue };
            if let Some(change) = change {
                moved.reversals.push(self.reversal_of(&change));
                commit.extend(&change);
            }
            moved.casters.push(Moved { caster, outcome });
        }
        self.commit(&commit);
        moved
    }

    fn wait<S: System>(
        &mut self,
        id: Id,
        seconds: Option<u32>,
    ) -> Option<(Outcome, Option<Commit>)> {
        let mut open = self.open_caster::<S>(id)?;
        let (player, rules) = open.at_play();
        let context = Context { rules, now: (self.now)() / 1000, dice: Some(&mut self.random) };
        if let Err(halt) = player.play(&S::wait(seconds, rules), context) {
            return Some((Outcome::Held { reason: halt.to_string() }, None));
        }
        let events = player.journal.entries().next()?.events.clone();
        Some((Outcome::Moved { events }, Some(open.moved_by_the_party())))
    }
}

//! One clock for everyone in the fight.

use super::member::Member;
use super::step::{Pending, played};
use crate::formats::campaign::Played;
use crate::play::{Entry, Id, Role, span, words};
use crate::store::Store;

/// How many casters the news of a move tells of.
const NAMED: usize = 5;

/// How time is to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// For each caster, a round of their own game.
    Round,
    Seconds(u32),
    /// Each rests by their own game's rules, then waits for whoever takes longest.
    Rest,
    /// Whoever is behind the table's clock waits until they are level with it.
    Levelling,
}

/// One caster, as time passes for them.
struct Waiter {
    member: Box<dyn Member>,
    entries: Vec<Entry>,
    /// Why their system would not let it, as when a roll is waiting.
    held: Option<String>,
}

impl Waiter {
    /// Waits that many seconds, or with `None` rests. Gives the seconds that passed.
    fn pass(&mut self, store: &mut Store, seconds: Option<u32>) -> u32 {
        let before = self.member.clock();
        if seconds != Some(0) && self.held.is_none() {
            match self.member.pass_time(store, seconds) {
                Ok(entry) => self.entries.push(entry),
                Err(reason) => self.held = Some(reason),
            }
        }
        before.seconds_until(self.member.clock()).try_into().unwrap_or(u32::MAX)
    }
}

impl Store {
    /// Moves the clock of everyone in the fight, as one step. Gives what to tell the user: who was
    /// held and why, then what happened to the rest.
    pub fn pass_time(&mut self, passing: Passing) -> String {
        let party = self.party();
        let round = party.campaign.fight.round.get();
        let (title, round) = match passing {
            Passing::Round => (format!("Round {}", round + 1), round + 1),
            Passing::Seconds(seconds) => (format!("Wait {}", span(seconds.into())), round),
            Passing::Rest => ("Everyone rests".into(), 1),
            Passing::Levelling => ("Bring the clocks level".into(), round),
        };
        let mut pending = Pending::new(party, &title);
        let waiters = self.waiters(&mut pending, passing);
        if passing != Passing::Levelling {
            pending.fight().start_round(round);
        }
        let (mut held, mut events) = (Vec::new(), Vec::new());
        for Waiter { member, entries, held: reason } in waiters {
            let name = pending.party.name_of(member.id()).to_string();
            held.extend(reason.map(|reason| format!("{name} was not moved: {reason}")));
            for entry in &entries {
                if !entry.events.is_empty() {
                    events.push(format!("{name}: {}", entry.events.join(", ")));
                }
                events.extend(pending.land(member.id(), &entry.hits));
            }
            if !entries.is_empty() {
                let actions = entries.len() as u32;
                pending.step.played.push(Played {
                    actions,
                    by_the_clock: true,
                    ..played(&*member)
                });
                pending.commit.extend(&member.saving(self, true));
            }
        }
        let roles = vec![Role::Mishap; held.len()];
        let entry = Entry {
            at: (self.now)() / 1000,
            title,
            events: [held, events].concat(),
            roles,
            ..Entry::default()
        };
        let news = news_of(&entry);
        pending.log(entry);
        pending.finish(self);
        news
    }

    /// Everyone for whom time has passed, not yet saved.
    fn waiters(&mut self, pending: &mut Pending, passing: Passing) -> Vec<Waiter> {
        let (party, behind) = (&pending.party, pending.party.behind());
        let ids = party.campaign.fight.combatants.iter().map(|combatant| combatant.id);
        let members = ids.filter_map(|id| self.member(party, id));
        let mut waiters: Vec<_> =
            members.map(|member| Waiter { member, entries: Vec::new(), held: None }).collect();
        let rest =
            |waiter| if passing == Passing::Rest { Waiter::pass(waiter, self, None) } else { 0 };
        let rests: Vec<u32> = waiters.iter_mut().map(rest).collect();
        let longest_rest = rests.iter().copied().max().unwrap_or_default();
        for (waiter, rested) in waiters.iter_mut().zip(rests) {
            let id = waiter.member.id();
            let seconds = match passing {
                Passing::Round => owed(pending, id, waiter.member.round()),
                Passing::Seconds(seconds) => owed(pending, id, seconds),
                Passing::Rest => owed(pending, id, longest_rest - rested),
                Passing::Levelling => {
                    let gap = behind.iter().find(|(late, _)| *late == id);
                    owed(pending, id, u32::MAX);
                    gap.map_or(0, |(_, seconds)| (*seconds).try_into().unwrap_or(u32::MAX))
                }
            };
            waiter.pass(self, Some(seconds));
        }
        waiters
    }
}

/// Counts `seconds` of the table's time against what a caster's casting has taken already, and
/// gives the part that they have yet to wait.
fn owed(pending: &mut Pending, caster: Id, seconds: u32) -> u32 {
    let Some(combatant) = pending.fight().get_mut(caster) else { return seconds };
    let counted = combatant.ahead.min(seconds);
    combatant.ahead -= counted;
    seconds - counted
}

fn news_of(entry: &Entry) -> String {
    let mut lines: Vec<String> = entry.events.iter().take(NAMED).cloned().collect();
    if entry.events.len() > NAMED {
        lines.push(format!("and {} more in the log", entry.events.len() - NAMED));
    }
    let mut news = format!("{}.", entry.title);
    words::append(&mut news, " ", &lines.join(" · "));
    news
}

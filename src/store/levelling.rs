//! One clock: a player's update never winds back the time that has passed at this table.

use super::Store;
use crate::formats::offer::Offer;
use crate::formats::record::{Kind, Record};
use crate::formats::summary::Summary;
use crate::play::{Clock, Context, HouseRules, Id, Player, System, Watch, span, words};
use crate::systems::SystemId;
use crate::with_system;

/// How far a caster who has been sent is behind the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lag {
    pub seconds: i64,
    pub table: Clock,
    /// Their effects that will have run out by the table's time.
    pub ending: Vec<String>,
}

impl Lag {
    /// What is about to be done.
    pub fn forecast(&self, name: &str) -> String {
        let (gap, table) = (span(self.seconds), self.table);
        let mut text = format!(
            "{name}’s clock is {gap} behind the table’s. That time will pass for them, to {table}."
        );
        if !self.ending.is_empty() {
            words::append(&mut text, " ", &format!("That ends {}.", self.ending.join(", ")));
        }
        text
    }
}

impl Store {
    /// How far a player's caster on offer is behind the table, if they are here already. A backup
    /// is restored as it was.
    pub fn lag(&mut self, offer: &Offer) -> Option<Lag> {
        let Summary { kind, id, watch, .. } = &offer.summary;
        (offer.is_shared && *kind == Kind::Caster).then(|| self.lag_of(*id, watch))?
    }

    /// The table's time is the stored copy's own, or the Party clock if that has left them behind.
    /// Until the Party page has been used, the casters on a device may share no table at all.
    pub(super) fn lag_of(&mut self, id: Id, sent: &Watch) -> Option<Lag> {
        let party = self.party();
        let is_left_behind =
            !party.campaign.log.is_empty() && party.behind().iter().any(|(late, _)| *late == id);
        let table = if is_left_behind { party.clock()? } else { party.caster(id)?.watch.clock };
        let ending =
            sent.effects.iter().filter(|one| one.expired(table) && !one.expired(sent.clock));
        let ending = ending.map(|effect| effect.name.to_string()).collect();
        let seconds = sent.clock.seconds_until(table);
        (seconds > 0).then_some(Lag { seconds, table, ending })
    }

    /// The offer once its caster has waited for the table, and what to tell the user.
    pub(super) fn levelled(&mut self, offer: &Offer) -> Option<(Offer, String)> {
        let lag = self.lag(offer)?;
        let mut stamp = offer.record.stamp.clone();
        stamp.history.count_clock_move();
        with_system!(offer.summary.system, S => {
            let mut player = offer.record.player::<S>().ok()?;
            let news = self.level(&mut player, &lag);
            Some((offer.holding(Record::of_player(&player, stamp)).ok()?, news))
        })
    }

    /// Has `player` wait by their own game's rules, and says what came of it.
    pub(super) fn level<S: System>(&mut self, player: &mut Player<S>, lag: &Lag) -> String {
        let set = player.profile.house_rules.and_then(|id| self.rule_set(SystemId::of::<S>(), id));
        let rules = set.as_ref().map_or(HouseRules::DEFAULTS, |dated| &dated.set.rules);
        let wait = S::wait(Some(lag.seconds.try_into().unwrap_or(u32::MAX)), rules);
        let context = Context { rules, now: (self.now)() / 1000, dice: Some(&mut self.random) };
        let waited = player.play(&wait, context).map_err(|halt| halt.to_string());
        let events = player.journal.entries().next().map(|entry| entry.events.join(", "));
        let outcome = waited.map(|_| events.unwrap_or_default());
        lag.news(player.profile.title(), S::watch(&player.caster).clock, outcome)
    }
}

impl Lag {
    /// `outcome` is what happened as they waited until `now`, or why they could not.
    fn news(&self, name: &str, now: Clock, outcome: Result<String, String>) -> String {
        let gap = span(self.seconds);
        let events = match outcome {
            Ok(events) => events,
            Err(reason) => return format!("{name} is {gap} behind, and was not moved: {reason}"),
        };
        let mut news = match now.seconds_until(self.table) {
            ..=0 => format!("{name} was {gap} behind, and is now level with the table."),
            left => format!("{name} was {gap} behind, and stopped {} short.", span(left)),
        };
        words::append(&mut news, " ", &events);
        news
    }
}

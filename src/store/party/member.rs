//! A caster of any system, as the Party page plays them.

use super::Party;
use crate::play::{Clock, Context, Displaced, Entry, Id, Int, SpellOn, System, Target, Watch};
use crate::store::{Commit, JournalStep, OpenCaster, Store};
use crate::with_system;

pub(super) trait Member {
    fn id(&self) -> Id;
    fn clock(&self) -> Clock;
    /// How they stood as their newest action began.
    fn watch_before(&self) -> Option<Watch>;
    /// Whether a roll is waiting for real dice.
    fn is_waiting(&self) -> bool;
    /// The seconds in a round of their game.
    fn round(&self) -> u32;
    fn newest_step(&self) -> JournalStep;
    /// Their newest log entry, and the seconds that its action took.
    fn newest_action(&self) -> Option<(Entry, u32)>;
    /// Waits that many seconds, or with `None` takes a night's rest.
    fn pass_time(&mut self, store: &mut Store, seconds: Option<u32>) -> Result<Entry, String>;
    /// Cancels any roll that is waiting, takes back their newest `actions`, and says whether it could.
    fn undo(&mut self, actions: u32) -> bool;
    /// Puts one of their spells in hand, unless it is there already.
    fn take_up(&mut self, spell: Id) -> Displaced;
    /// Gives the casting the figures of whomever they are aiming at.
    fn aim(&mut self, store: &mut Store, party: &Party);
    /// Saves what has been done in the builder, as a step for their own Undo.
    fn save_edit(&mut self, store: &mut Store, label: &str);
    /// The commit that saves them whole.
    fn saving(&self, store: &mut Store, by_the_clock: bool) -> Commit;
}

impl Store {
    pub(super) fn member(&mut self, party: &Party, id: Id) -> Option<Box<dyn Member>> {
        with_system!(party.caster(id)?.system, S => Some(Box::new(self.open_caster::<S>(id)?)))
    }
}

impl<S: System> Member for OpenCaster<S> {
    fn id(&self) -> Id {
        OpenCaster::id(self)
    }

    fn clock(&self) -> Clock {
        S::watch(&self.player.caster).clock
    }

    fn watch_before(&self) -> Option<Watch> {
        self.player.journal.caster_before().map(S::watch)
    }

    fn is_waiting(&self) -> bool {
        self.player.is_waiting()
    }

    fn round(&self) -> u32 {
        S::round(self.rules())
    }

    fn newest_step(&self) -> JournalStep {
        JournalStep::newest(&self.player)
    }

    fn newest_action(&self) -> Option<(Entry, u32)> {
        let journal = &self.player.journal;
        let seconds = S::watch(journal.caster_before()?).clock.seconds_until(self.clock());
        Some((journal.entries().next()?.clone(), seconds.try_into().unwrap_or_default()))
    }

    fn pass_time(&mut self, store: &mut Store, seconds: Option<u32>) -> Result<Entry, String> {
        let (player, rules) = self.at_play();
        let action = seconds.map_or_else(S::rest, |seconds| S::wait(Some(seconds), rules));
        let now = (store.now)() / 1000;
        if player.may_have_advanced() {
            player.log_advance(rules, now);
        }
        let context = Context { rules, now, dice: Some(&mut store.random) };
        player.play(&action, context).map_err(|halt| halt.to_string())?;
        Ok(player.journal.entries().next().cloned().unwrap_or_default())
    }

    fn undo(&mut self, actions: u32) -> bool {
        self.player.cancel_roll();
        (0..actions).all(|_| self.player.undo_action().is_ok())
    }

    fn take_up(&mut self, spell: Id) -> Displaced {
        let (player, rules) = self.at_play();
        let other = player.saved(spell).filter(|_| player.draft.id != spell).cloned();
        other.map_or(Displaced::NothingLost, |spell| player.open(spell, rules))
    }

    fn aim(&mut self, store: &mut Store, party: &Party) {
        let fight = &party.campaign.fight;
        let Some(aimer) = fight.get(OpenCaster::id(self)) else { return };
        // Until someone is picked, whatever has been typed in the builder stands.
        if aimer.targets().is_empty() && !S::is_aimed(&self.player.casting) {
            return;
        }
        let aimed_at = aimer.targets().iter().filter_map(|id| fight.get(*id));
        let targets = aimed_at.clone().map(|target| Target::<S> {
            name: party.name_of(target.id).into(),
            is_caster: target.id == aimer.id,
            is_ally: target.side == aimer.side,
            resistance: target.resistance.map(Int::get),
            dodge: target.dodge.map(Int::get),
            damage: target.damage.get(),
            caster: store.open_caster::<S>(target.id).map(|open| open.player.caster),
        });
        let targets: Vec<_> = targets.collect();
        let mut under = Vec::new();
        for (target, one) in aimed_at.enumerate() {
            for on in &one.enchantments {
                let by = store.open_caster::<S>(on.by).map(|open| open.player.caster);
                under.extend(by.map(|by| SpellOn { target, spell: on.spell.clone(), by }));
            }
        }
        let (player, rules) = self.at_play();
        S::aim(&player.caster, &player.draft, &mut player.casting, &targets, rules);
        S::aim_under(&player.caster, &player.draft, &mut player.casting, &targets, &under, rules);
    }

    fn save_edit(&mut self, store: &mut Store, label: &str) {
        self.note_changes(label, None);
        self.commit(store);
    }

    fn saving(&self, store: &mut Store, by_the_clock: bool) -> Commit {
        if by_the_clock { self.moved_by_the_party() } else { self.changed(store) }
    }
}

//! Taking turns: choosing a spell and its targets, and what comes of casting it.

use super::step::Pending;
use super::{Party, Passing};
use crate::formats::campaign::Played;
use crate::formats::record::Kind;
use crate::play::{Entry, Hit, Id, Watch, Whom, words};
use crate::store::{JournalStep, Reversal, Store};

impl Store {
    /// Passes the turn on, and after the last begins a new round. Gives any news of that.
    pub fn next_turn(&mut self) -> String {
        let mut pending = Pending::new(self.party(), "Next turn");
        if !pending.fight().pass_turn() {
            return self.pass_time(Passing::Round);
        }
        pending.finish(self);
        String::new()
    }

    /// Opens one of a caster's spells on the page, aimed as it last was. Once everyone has cast,
    /// that begins the next round. Gives any news.
    pub fn choose_spell(&mut self, caster: Id, spell: Id) -> String {
        let party = self.party();
        // The dice that are awaited are for the spell in hand, and for its targets.
        if self.member(&party, caster).is_some_and(|member| member.is_waiting()) {
            let mut pending = Pending::new(party, "");
            pending.fight().acting = Some(caster);
            pending.save(self);
            return "Finish or cancel this roll first.".into();
        }
        let is_new_round = party.campaign.fight.is_round_over_for(caster);
        let mut news = if is_new_round { self.pass_time(Passing::Round) } else { String::new() };
        let mut pending = Pending::new(self.party(), "");
        let Some(mut member) = self.member(&pending.party, caster) else { return news };
        pending.fight().acting = Some(caster);
        let Some(combatant) = pending.fight().get_mut(caster) else { return news };
        combatant.take_up(spell);
        words::append(&mut news, " ", &member.take_up(spell).news().unwrap_or_default());
        member.aim(self, &pending.party);
        member.save_edit(self, "Choose a spell");
        pending.save(self);
        news
    }

    /// The caster whose spell is open on the page, if they are still on the device.
    pub fn acting(&mut self) -> Option<Id> {
        self.open_campaign().fight.acting.filter(|id| self.get(&Kind::Caster.key(*id)).is_some())
    }

    /// Closes the spell that is open on the page.
    pub fn put_spell_away(&mut self) {
        let mut pending = Pending::new(self.party(), "");
        pending.fight().acting = None;
        pending.save(self);
    }

    /// Aims a caster's spell in hand at `targets`, with their figures as they now stand.
    pub fn aim(&mut self, caster: Id, targets: Vec<Id>) {
        let mut pending = Pending::new(self.party(), "");
        let Some(mut member) = self.member(&pending.party, caster) else { return };
        if let Some(combatant) = pending.fight().get_mut(caster) {
            combatant.aim_at(targets);
        }
        member.aim(self, &pending.party);
        member.save_edit(self, "Choose targets");
        if pending.step.before != pending.party.campaign.fight {
            pending.save(self);
        }
    }

    /// Takes in the action that a caster has just played on the Party page. Gives what it did to
    /// others.
    pub fn note_action(&mut self, caster: Id) -> String {
        self.take_in(caster, false, &|entry| entry.hits.clone())
    }

    /// Takes in the action that a caster has just played on their own pages, if it is a cast of the
    /// spell that is open and aimed on the Party page, or part of one.
    pub fn note_action_elsewhere(&mut self, caster: Id) -> String {
        if self.acting() != Some(caster) {
            return String::new();
        }
        let party = self.party();
        let in_hand = party.caster(caster).map(|summary| summary.in_hand).unwrap_or_default();
        let is_aimed = party.campaign.fight.get(caster).is_some_and(|one| one.is_aiming(in_hand));
        let action = self.member(&party, caster).and_then(|member| member.newest_action());
        let is_cast =
            |(entry, _): (Entry, u32)| entry.spell.is_some() || !named_hits(&entry).is_empty();
        if is_aimed && action.is_some_and(is_cast) {
            self.take_in(caster, false, &named_hits)
        } else {
            String::new()
        }
    }

    /// Takes in the correction that has just been made to a caster's newest `step`, on any page, if
    /// that is the last thing done in the fight.
    pub fn note_correction(&mut self, step: &JournalStep) -> String {
        if self.is_last_in_the_fight(step) {
            self.take_in(step.caster, true, &named_hits)
        } else {
            String::new()
        }
    }

    /// Takes a `step` that its caster has undone out of the fight, if it was the last thing done
    /// there.
    pub fn note_undo(&mut self, step: &JournalStep) -> Reversal {
        if !self.is_last_in_the_fight(step) {
            return Reversal::default();
        }
        let mut party = self.party();
        party.unwind();
        Pending::new(party, "").save(self)
    }

    fn is_last_in_the_fight(&mut self, step: &JournalStep) -> bool {
        let is_it = |last: &Played| (last.caster, last.depth) == (step.caster, step.depth);
        self.open_campaign().last_action().is_some_and(is_it)
    }

    /// Logs a caster's newest action and lands its `hits`. A correction takes the place of the
    /// newest step.
    fn take_in(
        &mut self,
        caster: Id,
        is_correction: bool,
        hits: &dyn Fn(&Entry) -> Vec<Hit>,
    ) -> String {
        let mut party = self.party();
        let Some(member) = self.member(&party, caster) else { return String::new() };
        let Some((entry, seconds)) = member.newest_action() else { return String::new() };
        if is_correction {
            party.unwind();
        } else if let Some(before) = member.watch_before() {
            self.restore_spells(&mut party, caster, &before);
        }
        let title = format!("{}: {}", party.name_of(caster), entry.title);
        let mut pending = Pending::new(party, &title);
        pending.note_played(&*member, 1, false);
        pending.fight().note_action(caster, seconds);
        let landed = pending.land(caster, &hits(&entry));
        let news = landed.iter().map(|news| format!("{news}.")).collect::<Vec<_>>().join(" ");
        pending.log(Entry { title, events: [entry.events.clone(), landed].concat(), ..entry });
        pending.finish(self);
        news
    }

    /// Puts the spells of `caster` on their cards as they stood `before` an action. One that ran
    /// out while it took its time has still dealt damage in that time.
    fn restore_spells(&mut self, party: &mut Party, caster: Id, before: &Watch) {
        let stored = self.open_campaign().fight;
        for combatant in party.campaign.fight.combatants.iter_mut() {
            let Some(was) = stored.get(combatant.id) else { continue };
            let own = was.enchantments.iter().filter(|on| on.by == caster).cloned();
            combatant.enchantments.retain(|on| on.by != caster);
            combatant.enchantments.extend(own.filter_map(|mut on| on.follow(before).then_some(on)));
        }
    }
}

/// The hits that say whom they are for. The rest are for a target who was typed in the builder.
fn named_hits(entry: &Entry) -> Vec<Hit> {
    entry.hits.iter().filter(|hit| hit.whom != Whom::Targets).cloned().collect()
}

//! Taking turns: choosing a spell and its targets, and what comes of casting it.

use super::step::Pending;
use super::{Party, Passing};
use crate::formats::campaign::Played;
use crate::formats::record::Kind;
use crate::play::{Entry, Id, Watch, words};
use crate::store::Store;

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
        let is_new_round = self.party().campaign.fight.is_round_over_for(caster);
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

    /// Takes in the action that a caster has just played on the Party page, or the correction that
    /// they have made to it. Gives what it did to others.
    pub fn note_action(&mut self, caster: Id) -> String {
        let mut party = self.party();
        let Some(member) = self.member(&party, caster) else { return String::new() };
        let Some((entry, seconds)) = member.newest_action() else { return String::new() };
        let is_correction =
            |last: &Played| (last.caster, last.depth) == (caster, member.newest_step().depth);
        if party.last_action().is_some_and(is_correction) {
            party.unwind();
        } else if let Some(before) = member.watch_before() {
            self.restore_spells(&mut party, caster, &before);
        }
        let title = format!("{}: {}", party.name_of(caster), entry.title);
        let mut pending = Pending::new(party, &title);
        pending.note_played(&*member, 1, false);
        pending.fight().note_action(caster, seconds);
        let landed = pending.land(caster, &entry.hits);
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

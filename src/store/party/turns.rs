//! Taking turns: choosing a spell and its targets.

use super::Passing;
use super::step::Pending;
use crate::formats::record::Kind;
use crate::play::{Id, words};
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
        let (mut party, mut news) = (self.party(), String::new());
        let mut member = self.member(&party, caster);
        let is_waiting = member.as_ref().is_some_and(|member| member.is_waiting());
        if !is_waiting && party.campaign.fight.is_round_over_for(caster) {
            news = self.pass_time(Passing::Round);
            party = self.party();
            member = self.member(&party, caster);
        }
        let Some(mut member) = member else { return news };
        let mut pending = Pending::new(party, "");
        pending.fight().acting = Some(caster);
        // The dice that are awaited are for the spell in hand, and for its targets.
        if is_waiting {
            pending.save(self);
            return "Finish or cancel this roll first.".into();
        }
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
}

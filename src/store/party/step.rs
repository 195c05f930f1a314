//! A change on the Party page as one commit, and Undo for it.

use super::Party;
use super::member::Member;
use crate::formats::campaign::{PartyStep, Played, Replaced};
use crate::formats::record::{Kind, Record};
use crate::play::{Entry, Field, Fight, Hit, Id, Whom};
use crate::store::{Commit, JournalStep, Reversal, Store};
use crate::with_system;

/// A change that is being put together.
pub(super) struct Pending {
    pub party: Party,
    pub step: PartyStep,
    /// What it does to other records than the campaign's.
    pub commit: Commit,
    /// The casters who are not to join a campaign by themselves from now on.
    pub sent_away: Vec<Id>,
}

impl Pending {
    pub fn new(party: Party, label: &str) -> Self {
        let before = party.campaign.fight.clone();
        let step = PartyStep { label: label.into(), before, ..PartyStep::default() };
        Self { party, step, commit: Commit::default(), sent_away: Vec::new() }
    }

    pub fn fight(&mut self) -> &mut Fight {
        &mut self.party.campaign.fight
    }

    pub fn log(&mut self, entry: Entry) {
        self.party.campaign.log.push(entry);
        self.step.logged = true;
    }

    /// Puts the `hits` by `caster` on their cards, and gives a sentence on each.
    pub fn land(&mut self, caster: Id, hits: &[Hit]) -> Vec<String> {
        let land = |hit: &Hit| match &hit.whom {
            Whom::Named(name) => {
                let one = self.party.named(name, caster).and_then(|id| self.fight().get_mut(id));
                Vec::from_iter(one.map(|one| (one.id, one.take(&hit.impact, caster))))
            }
            _ => self.fight().land(caster, hit),
        };
        let landed: Vec<_> = hits.iter().flat_map(land).collect();
        landed.iter().map(|(id, news)| format!("{} {news}", self.party.name_of(*id))).collect()
    }

    /// Stores or removes an extra's record. If it comes back from the bin or a backup without its
    /// fight, it will not join the party.
    pub fn replace(&mut self, store: &mut Store, caster: Id, record: Option<String>) {
        let key = Kind::Caster.key(caster);
        let before = store.text(&key).map(|text| text.to_string());
        self.sent_away.push(caster);
        self.step.replaced.push(Replaced { caster, before });
        self.commit.extend(&Commit::of_record(&key, record));
    }

    /// Saves it as a step for Undo, if it has changed anything.
    pub fn finish(mut self, store: &mut Store) {
        store.party_field = None;
        let PartyStep { before, logged, .. } = &self.step;
        if *logged || *before != self.party.campaign.fight {
            self.party.campaign.undo.push(self.step.clone());
            self.save(store);
        }
    }

    /// Saves it, but not as a step.
    pub fn save(mut self, store: &mut Store) -> Reversal {
        if !self.sent_away.is_empty() {
            self.commit.extend(&store.sending_away(self.sent_away.into_iter()));
        }
        self.commit.extend(&store.storing(&mut self.party.campaign));
        store.commit(&self.commit)
    }
}

impl Party {
    /// What Undo would reverse.
    pub fn undoable(&self) -> Option<&str> {
        self.campaign.undo.last().map(|step| step.label.as_str())
    }

    pub fn last_to_act(&self) -> Option<Id> {
        self.campaign.last_action().map(|played| played.caster)
    }

    /// Takes the newest step out of the fight and the log, and leaves the casters as they are.
    pub(super) fn unwind(&mut self) -> Option<PartyStep> {
        let step = self.campaign.undo.pop()?;
        self.campaign.fight = step.before.clone();
        if step.logged {
            self.campaign.log.pop();
        }
        Some(step)
    }
}

impl Store {
    /// Changes the fight by hand. A run of edits to one `field` is one step.
    pub fn edit_fight(
        &mut self,
        label: &str,
        field: Option<Field>,
        edit: &mut dyn FnMut(&mut Fight),
    ) {
        let mut pending = Pending::new(self.party(), label);
        edit(pending.fight());
        if field.is_some() && field == self.party_field {
            pending.save(self);
        } else if pending.step.before != pending.party.campaign.fight {
            pending.finish(self);
            self.party_field = field;
        }
    }

    /// Reverses the newest step on the Party page, for everyone who has not played on elsewhere.
    /// If the open spell is waiting for real dice, it only cancels that roll. Gives what to tell
    /// the user.
    pub fn undo_for_everyone(&mut self) -> Option<String> {
        let mut party = self.party();
        let acting = party.campaign.fight.acting.and_then(|id| self.member(&party, id));
        if let Some(mut member) = acting.filter(|member| member.is_waiting()) {
            member.undo(0);
            let commit = member.saving(self, false);
            self.commit(&commit);
            return Some("Cancelled the roll.".into());
        }
        let PartyStep { label, played, replaced, .. } = party.unwind()?;
        let (mut pending, mut news) = (Pending::new(party, ""), format!("Undone: {label}."));
        for Played { caster, actions, depth, label, by_the_clock, .. } in played {
            let Some(mut member) = self.member(&pending.party, caster) else { continue };
            let step = JournalStep { caster, depth, label };
            if member.newest_step() == step && member.undo(actions) {
                self.announce_undo(&step);
                pending.commit.extend(&member.saving(self, by_the_clock));
            } else {
                let name = pending.party.name_of(caster);
                news = format!("{news} {name} has changed since, and stays as they are.");
            }
        }
        for Replaced { caster, before } in replaced.into_iter().rev() {
            let key = Kind::Caster.key(caster);
            if let Some(text) = self.text(&key).filter(|text| has_been_changed(text)) {
                pending.commit.extend(&self.binning(&key, &text));
                news = format!("{news} {} is in the bin.", pending.party.name_of(caster));
            }
            pending.commit.extend(&Commit::of_record(&key, before));
        }
        self.party_field = None;
        pending.save(self);
        Some(news)
    }
}

/// The newest action in a member's journal, as part of a step.
pub(super) fn played(member: &dyn Member) -> Played {
    let JournalStep { caster, depth, label } = member.newest_step();
    Played { caster, actions: 1, depth, label, by_the_clock: false, is_aftermath: false }
}

/// Whether anything has been done to an extra since their `record` was made.
fn has_been_changed(record: &str) -> bool {
    let Ok(record) = Record::open(record) else { return true };
    with_system!(record.system, S => {
        record.player::<S>().ok().is_none_or(|player| player.undoable().is_some())
    })
}

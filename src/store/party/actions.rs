//! Taking a caster's action into the fight, wherever it was played, corrected or undone.

use super::Party;
use super::member::Member;
use super::step::{Pending, played};
use crate::formats::campaign::Played;
use crate::play::{Enchantment, Entry, Hit, Id, Player, System, Watch, Whom};
use crate::store::{JournalStep, Reversal, Store};

/// What part an action has in the fight.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    /// It is its caster's turn, on the Party page.
    Turn,
    /// It is their turn too, but on their own pages, where other targets can be typed in.
    TurnElsewhere,
    /// It only follows from a spell that has landed already, as lasting damage or a counter does.
    Aftermath,
}

impl Part {
    fn lands(self, hit: &Hit) -> bool {
        match hit.whom {
            Whom::Under(_) | Whom::LastUnder(_) | Whom::Named(_) => true,
            Whom::Target(_) | Whom::Caster => self != Self::Aftermath,
            Whom::Targets => self == Self::Turn,
        }
    }
}

impl Store {
    /// Takes in the action that a caster has just played on the Party page. Gives what it did to
    /// others.
    pub fn note_action(&mut self, caster: Id) -> String {
        self.take_in_new(caster, Part::Turn)
    }

    /// Takes in the action that a caster has just played on their own pages. It is their turn if it
    /// casts a spell that is still aimed at those who were picked on the Party page.
    pub fn note_action_elsewhere<S: System>(&mut self, player: &Player<S>) -> String {
        let (caster, fight) = (player.profile.id, self.open_campaign().fight);
        let Some((combatant, entry)) = fight.get(caster).zip(player.journal.entries().next())
        else {
            return String::new();
        };
        let has_hits = |part: Part| entry.hits.iter().any(|hit| part.lands(hit));
        let is_aimed = combatant.is_aiming(player.draft.id) && S::is_aimed(&player.casting);
        // A second step that misses, such as a shot, may yet be corrected to a hit.
        let is_second_step = fight.acting == Some(caster) && entry.total.is_some();
        if is_aimed && (entry.spell.is_some() || is_second_step || has_hits(Part::TurnElsewhere)) {
            self.take_in_new(caster, Part::TurnElsewhere)
        } else if has_hits(Part::Aftermath) {
            self.take_in_new(caster, Part::Aftermath)
        } else {
            String::new()
        }
    }

    /// Takes in the correction that has just been made to a caster's newest `step`, on any page, if
    /// that is the last thing done in the fight.
    pub fn note_correction(&mut self, step: &JournalStep) -> String {
        let Some((party, part)) = self.party_before(step) else { return String::new() };
        let Some(member) = self.member(&party, step.caster) else { return String::new() };
        self.take_in(party, &*member, part)
    }

    /// Takes a `step` that its caster has undone out of the fight, if it was the last thing done
    /// there.
    pub fn note_undo(&mut self, step: &JournalStep) -> Reversal {
        let party = self.party_before(step);
        party.map(|(party, _)| Pending::new(party, "").save(self)).unwrap_or_default()
    }

    /// If `step` was the last thing done in the fight, the party without it, and the part that it
    /// had. Spells that others have chosen and aimed since stay so.
    fn party_before(&mut self, step: &JournalStep) -> Option<(Party, Part)> {
        let is_it = |last: &&Played| (last.caster, last.depth) == (step.caster, step.depth);
        let is_aftermath = self.open_campaign().last_action().filter(is_it)?.is_aftermath;
        let mut party = self.party();
        let now = party.campaign.fight.clone();
        party.unwind();
        party.campaign.fight.keep_choices(&now, step.caster);
        Some((party, if is_aftermath { Part::Aftermath } else { Part::TurnElsewhere }))
    }

    fn take_in_new(&mut self, caster: Id, part: Part) -> String {
        let mut party = self.party();
        let Some(member) = self.member(&party, caster) else { return String::new() };
        if let Some(before) = member.watch_before() {
            self.restore_spells(&mut party, caster, &before);
        }
        self.take_in(party, &*member, part)
    }

    /// Logs a caster's newest action as a step of the fight, and lands its hits.
    fn take_in(&mut self, party: Party, member: &dyn Member, part: Part) -> String {
        let caster = member.id();
        let Some((entry, seconds)) = member.newest_action() else { return String::new() };
        let title = format!("{}: {}", party.name_of(caster), entry.title);
        let mut pending = Pending::new(party, &title);
        let is_aftermath = part == Part::Aftermath;
        pending.step.played.push(Played { is_aftermath, ..played(member) });
        if !is_aftermath {
            pending.fight().note_action(caster, seconds);
        }
        let hits: Vec<Hit> = entry.hits.iter().filter(|hit| part.lands(hit)).cloned().collect();
        let landed = pending.land(caster, &hits);
        if is_aftermath && landed.is_empty() {
            pending.save(self);
            return String::new();
        }
        let news = landed.iter().map(|news| format!("{news}.")).collect::<Vec<_>>().join(" ");
        pending.log(Entry { title, events: [entry.events.clone(), landed].concat(), ..entry });
        pending.finish(self);
        news
    }

    /// Puts the spells of `caster` on their cards as they stood `before` an action. One that ran
    /// out while it took its time has still dealt damage in that time.
    fn restore_spells(&mut self, party: &mut Party, caster: Id, before: &Watch) {
        let stored = self.open_campaign().fight;
        let Party { campaign, casters } = party;
        let follow = |mut on: Enchantment| {
            let now = || casters.iter().find(|other| other.id == on.by).map(|other| &other.watch);
            let watch = if on.by == caster { before } else { now()? };
            on.follow(watch).then_some(on)
        };
        for combatant in campaign.fight.combatants.iter_mut() {
            let Some(was) = stored.get(combatant.id) else { continue };
            combatant.enchantments = was.enchantments.iter().cloned().filter_map(follow).collect();
        }
    }
}

//! Taking a caster's action into the fight, wherever it was played, corrected or undone.

use super::Party;
use super::step::Pending;
use crate::formats::campaign::Played;
use crate::play::{Entry, Hit, Id, Player, System, Watch, Whom};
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
            Whom::Under(_) | Whom::FirstUnder(_) | Whom::Named(_) => true,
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
    /// casts or rolls while their spell is open and aimed on the Party page.
    pub fn note_action_elsewhere<S: System>(&mut self, player: &Player<S>) -> String {
        let (caster, fight) = (player.profile.id, self.open_campaign().fight);
        let Some((combatant, entry)) = fight.get(caster).zip(player.journal.entries().next())
        else {
            return String::new();
        };
        let has_hits = |part: Part| entry.hits.iter().any(|hit| part.lands(hit));
        let is_aimed = fight.acting == Some(caster) && combatant.is_aiming(player.draft.id);
        let casts_or_rolls = entry.spell.is_some() || entry.total.is_some();
        if is_aimed && (casts_or_rolls || has_hits(Part::TurnElsewhere)) {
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
        self.take_in(party, step.caster, part)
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
        self.open_campaign().last_action().filter(is_it)?;
        let mut party = self.party();
        let now = party.campaign.fight.clone();
        party.unwind();
        let fight = &mut party.campaign.fight;
        let was_their_turn = fight.acting == Some(step.caster);
        fight.keep_choices(&now, step.caster);
        Some((party, if was_their_turn { Part::TurnElsewhere } else { Part::Aftermath }))
    }

    fn take_in_new(&mut self, caster: Id, part: Part) -> String {
        let mut party = self.party();
        if let Some(before) = self.member(&party, caster).and_then(|member| member.watch_before()) {
            self.restore_spells(&mut party, caster, &before);
        }
        self.take_in(party, caster, part)
    }

    /// Logs a caster's newest action as a step of the fight, and lands its hits.
    fn take_in(&mut self, party: Party, caster: Id, part: Part) -> String {
        let Some(member) = self.member(&party, caster) else { return String::new() };
        let Some((entry, seconds)) = member.newest_action() else { return String::new() };
        let title = format!("{}: {}", party.name_of(caster), entry.title);
        let mut pending = Pending::new(party, &title);
        pending.note_played(&*member, 1, false);
        if part != Part::Aftermath {
            pending.fight().note_action(caster, seconds);
        }
        let hits: Vec<Hit> = entry.hits.iter().filter(|hit| part.lands(hit)).cloned().collect();
        let landed = pending.land(caster, &hits);
        if part == Part::Aftermath && landed.is_empty() {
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
        for combatant in party.campaign.fight.combatants.iter_mut() {
            let Some(was) = stored.get(combatant.id) else { continue };
            let own = was.enchantments.iter().filter(|on| on.by == caster).cloned();
            combatant.enchantments.retain(|on| on.by != caster);
            combatant.enchantments.extend(own.filter_map(|mut on| on.follow(before).then_some(on)));
        }
    }
}

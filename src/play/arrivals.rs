//! Several spells that have come together: how each stands against a spellbook, and taking them in.

use std::collections::{BTreeMap, BTreeSet};

use super::received::are_built_alike;
use super::{Decision, HouseRules, Id, ListFull, Player, Spell, System};
use crate::dice::typed::folded;

/// How a spell on offer stands against a spellbook. An id is that of the caster's own copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    New,
    Same,
    /// Taking it loses nothing of the player's own making.
    Update(Id),
    /// The player's copy has changes of their own.
    Changed(Id),
    /// It was in an earlier edition of its collection, and the player deleted or declined it.
    Declined,
    /// The GM rejected it, and the player no longer has it.
    Rejected,
}

impl Arrival {
    /// Whether it is taken unless the user says otherwise.
    pub fn is_taken(self) -> bool {
        matches!(self, Self::New | Self::Update(_))
    }
}

fn are_the_same<D: PartialEq>(one: &Spell<D>, other: &Spell<D>) -> bool {
    are_built_alike(one, other) && one.gm == other.gm
}

fn is_published<D>(spell: &Spell<D>) -> bool {
    spell.stamp.as_ref().is_some_and(|stamp| stamp.decision == Decision::Published)
}

impl<S: System> Player<S> {
    /// One for each of `offered`. `earlier` is the last edition that was seen of their collection.
    ///
    /// The caster's own copy is the one with the same id, or failing that the same name.
    pub fn arrivals(
        &self,
        offered: &[Spell<S::Design>],
        earlier: &[Spell<S::Design>],
        rules: &HouseRules,
    ) -> Vec<Arrival> {
        let offered_ids: BTreeSet<Id> = offered.iter().map(|spell| spell.id).collect();
        let others = self.spellbook.iter().filter(|own| !offered_ids.contains(&own.id));
        let mut by_name: BTreeMap<_, _> =
            others.map(|own| (folded(own.name.trim()), own)).collect();
        by_name.remove("");
        let was_offered = |id| earlier.iter().find(|spell| spell.id == id);
        let took_earlier =
            self.spellbook.iter().any(|own| is_published(own) && was_offered(own.id).is_some());
        let arrival = |theirs: &Spell<S::Design>| {
            let before = was_offered(theirs.id);
            let decision = theirs.stamp.as_ref().map(|stamp| stamp.decision);
            match self.saved(theirs.id).or_else(|| by_name.remove(&folded(theirs.name.trim()))) {
                Some(own) => self.against(own, theirs, before, rules),
                None if decision == Some(Decision::Rejected) => Arrival::Rejected,
                None if took_earlier && before.is_some() => Arrival::Declined,
                None => Arrival::New,
            }
        };
        offered.iter().map(arrival).collect()
    }

    fn against(
        &self,
        own: &Spell<S::Design>,
        theirs: &Spell<S::Design>,
        before: Option<&Spell<S::Design>>,
        rules: &HouseRules,
    ) -> Arrival {
        let copies = [own, &self.as_shared(own, rules)];
        let is_same_as = |other| copies.iter().any(|copy| are_the_same(copy, other));
        let stamp = own.valid_stamp::<S::Flaw>();
        let (has_nothing_new, loses_nothing) = if is_published(theirs) {
            // A collection's stamp has its name, and a namesake from another is no earlier edition.
            let is_as_published = is_published(own)
                && stamp
                    .zip(theirs.stamp.as_ref())
                    .is_some_and(|(one, other)| own.id == theirs.id || one.reason == other.reason);
            (stamp.is_some(), is_as_published || before.is_some_and(is_same_as))
        } else {
            let was_sent = copies.iter().any(|copy| are_built_alike(copy, theirs));
            let has_verdict = theirs.stamp.is_some();
            (!has_verdict || theirs.stamp.as_ref() == stamp, has_verdict && was_sent)
        };
        match is_same_as(theirs) {
            true if has_nothing_new => Arrival::Same,
            is_same if is_same || loses_nothing => Arrival::Update(own.id),
            _ => Arrival::Changed(own.id),
        }
    }

    /// Saves each spell, in place of the own copy that its arrival names. If they would not all
    /// fit, it saves none.
    pub fn take_in(&mut self, spells: Vec<(Spell<S::Design>, Arrival)>) -> Result<(), ListFull> {
        let mut spellbook = self.spellbook.clone();
        let draft_was_saved = self.has_saved(&self.draft);
        for (theirs, arrival) in spells {
            let theirs = Self::as_kept(&theirs);
            let id = match arrival {
                Arrival::Same => continue,
                Arrival::Update(id) | Arrival::Changed(id) => id,
                _ => theirs.id,
            };
            if let Some(own) = spellbook.iter_mut().find(|own| own.id == id) {
                (own.name, own.note, own.design) = (theirs.name, theirs.note, theirs.design);
                (own.gm, own.stamp) = (theirs.gm, theirs.stamp);
            } else {
                spellbook.room_for(1, "spells")?;
                spellbook.add_latest(theirs);
            }
        }
        self.spellbook = spellbook;
        if draft_was_saved && !self.has_saved(&self.draft) {
            self.draft = self.saved(self.draft.id).unwrap_or(&self.draft).clone();
        }
        Ok(())
    }
}

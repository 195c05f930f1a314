//! Undo for everything but the caster: the builder, the spellbook and the profile.
//!
//! These steps are kept apart from the journal's, so that a tap in the builder need not write the
//! journal. Each notes how deep the journal was, which gives the order of the two.

use serde::{Deserialize, Serialize};

use super::{
    Field, HouseRules, Journal, JournalError, List, Player, Profile, SET_ASIDE, Spell, System,
    UndoPages, follow_maximum,
};

/// What one change by hand replaced. A part that it left alone is `None`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct Edit<S: System> {
    label: String,
    /// The [depth](Journal::depth) of the journal once this was done.
    depth: u32,
    /// Whether the journal's newest step was made by the same tap, and is undone with it.
    joined: bool,
    profile: Option<Profile>,
    draft: Option<Spell<S::Design>>,
    casting: Option<S::Casting>,
    set_aside: Option<List<Spell<S::Design>, SET_ASIDE>>,
    spellbook: Option<Splice<Spell<S::Design>>>,
    /// In place of `spellbook` when spells were only deleted, so that those between are not kept.
    #[serde(default)]
    deleted: Vec<Deleted<Spell<S::Design>>>,
}

/// A run of `count` items from `start`, and what stood there before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Splice<T> {
    start: u32,
    count: u32,
    before: Vec<T>,
}

impl<T: Clone + PartialEq> Splice<T> {
    fn between(before: &[T], after: &[T]) -> Option<Self> {
        let start = before.iter().zip(after).take_while(|(old, new)| old == new).count();
        let (before, after) = (&before[start..], &after[start..]);
        let same = before.iter().rev().zip(after.iter().rev()).take_while(|(old, new)| old == new);
        let same = same.count();
        let (count, before) = (after.len() - same, before[..before.len() - same].to_vec());
        (count > 0 || !before.is_empty()).then_some(Self {
            start: start as u32,
            count: count as u32,
            before,
        })
    }

    fn reversed(self, items: &[T]) -> Vec<T> {
        let after = items.iter().skip(self.start.saturating_add(self.count) as usize).cloned();
        items.iter().take(self.start as usize).cloned().chain(self.before).chain(after).collect()
    }
}

/// An item, and where it stood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Deleted<T> {
    place: u32,
    item: T,
}

impl<T: Clone + PartialEq> Deleted<T> {
    /// What `after` lacks, if that is the only way in which it differs from `before`.
    fn between(before: &[T], after: &[T]) -> Vec<Self> {
        if after.len() >= before.len() {
            return Vec::new();
        }
        let mut kept = after.iter().peekable();
        let gone = (0..).zip(before).filter(|(_, item)| kept.next_if_eq(item).is_none());
        let gone = gone.map(|(place, item)| Self { place, item: item.clone() }).collect();
        if kept.peek().is_none() { gone } else { Vec::new() }
    }
}

impl<S: System> Edit<S> {
    fn between(label: &str, before: &Player<S>, after: &Player<S>) -> Self {
        fn changed<T: Clone + PartialEq>(before: &T, after: &T) -> Option<T> {
            (before != after).then(|| before.clone())
        }
        // A prompt for a roll is cancelled rather than undone, and does not come back.
        let [old_casting, casting] = [before, after].map(|player| {
            let mut casting = player.casting.clone();
            S::cancel_prompt(&mut casting);
            casting
        });
        let deleted = Deleted::between(&before.spellbook, &after.spellbook);
        let splice = || Splice::between(&before.spellbook, &after.spellbook);
        Self {
            label: label.into(),
            depth: after.journal.depth(),
            joined: after.journal.depth() > before.journal.depth(),
            profile: changed(&before.profile, &after.profile),
            draft: changed(&before.draft, &after.draft),
            casting: changed(&old_casting, &casting),
            set_aside: changed(&before.set_aside, &after.set_aside),
            spellbook: deleted.is_empty().then(splice).flatten(),
            deleted,
        }
    }

    fn is_empty(&self) -> bool {
        let builder = self.draft.is_none() && self.casting.is_none() && self.set_aside.is_none();
        builder && self.profile.is_none() && self.spellbook.is_none() && self.deleted.is_empty()
    }

    /// Whether reversing this would leave the builder as it is in `player`.
    fn has_come_to_nothing(&self, player: &Player<S>) -> bool {
        self.draft.as_ref().is_none_or(|draft| *draft == player.draft)
            && self.casting.as_ref().is_none_or(|casting| *casting == player.casting)
            && self.profile.as_ref().is_none_or(|profile| *profile == player.profile)
            && self.set_aside.is_none()
            && self.spellbook.is_none()
            && self.deleted.is_empty()
    }

    /// This edit and a `later` one to the same field, as one.
    fn with(self, later: Self) -> Self {
        Self {
            depth: later.depth,
            joined: self.joined || later.joined,
            profile: self.profile.or(later.profile),
            draft: self.draft.or(later.draft),
            casting: self.casting.or(later.casting),
            set_aside: self.set_aside.or(later.set_aside),
            spellbook: self.spellbook.or(later.spellbook),
            deleted: self.deleted,
            label: self.label,
        }
    }

    fn reverse(self, player: &mut Player<S>) {
        // Which house rules a caster plays by is saved with those rules, and undone with them.
        if let Some(profile) = self.profile {
            let Profile { id, house_rules, copy_of, .. } = player.profile;
            player.profile = Profile { id, house_rules, copy_of, ..profile };
        }
        if let Some(draft) = self.draft {
            player.draft = draft;
        }
        if let Some(casting) = self.casting {
            player.casting = casting;
        }
        if let Some(set_aside) = self.set_aside {
            player.set_aside = set_aside;
        }
        if let Some(splice) = self.spellbook {
            player.spellbook = splice.reversed(&player.spellbook).into();
        }
        if !self.deleted.is_empty() {
            let mut spells = player.spellbook.to_vec();
            for Deleted { place, item } in self.deleted {
                spells.insert(spells.len().min(place as usize), item);
            }
            player.spellbook = spells.into();
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Edits<S: System> {
    steps: UndoPages<Edit<S>>,
    /// The field whose edits make the newest step, which more edits to it then join.
    #[serde(skip)]
    editing: Option<Field>,
}

impl<S: System> Default for Edits<S> {
    fn default() -> Self {
        Self { steps: UndoPages::default(), editing: None }
    }
}

impl<S: System> PartialEq for Edits<S> {
    fn eq(&self, other: &Self) -> bool {
        self.steps == other.steps
    }
}

impl<S: System> Eq for Edits<S> {}

impl<S: System> Edits<S> {
    /// The newest edit, unless `journal` has a newer step.
    fn newest(&self, journal: &Journal<S>) -> Option<&Edit<S>> {
        self.steps.last().filter(|edit| edit.depth >= journal.depth())
    }
}

impl<S: System> Player<S> {
    /// Has the system [follow](System::follow_edit) whatever was changed by hand since `before`.
    pub fn follow_edit(&mut self, field: Option<Field>, before: &Self, rules: &HouseRules) {
        if self.journal == before.journal {
            let is_retyping = field.is_some() && field == self.edits.editing;
            S::follow_edit(before, self, is_retyping, rules);
        }
    }

    /// Makes all that has been done since `before` one step that Undo reverses. A run of edits to
    /// one `field`, such as typing its digits, is one step.
    pub fn note_changes(&mut self, label: &str, field: Option<Field>, before: &Self) {
        let has_played = self.journal != before.journal;
        if !has_played && self.caster != before.caster {
            S::caster_changed(&before.caster, &mut self.caster);
            self.follow_pools_through_run(field, &before.caster);
            self.note_edit(label, field, before.caster.clone());
        } else {
            self.journal.end_run();
        }
        let mut edit = Edit::between(label, before, self);
        let continues = self.edits.editing.take().is_some_and(|editing| Some(editing) == field);
        if edit.is_empty() {
            return;
        }
        if let Some(earlier) = continues.then(|| self.edits.steps.pop()).flatten() {
            edit = earlier.with(edit);
        }
        if !edit.has_come_to_nothing(self) {
            self.edits.steps.push(edit);
            self.edits.editing = field;
        }
    }

    /// Has each pool follow its maximum from where it stood as the run of edits to `field` began.
    /// A figure that was only half typed then neither drains nor fills it.
    fn follow_pools_through_run(&mut self, field: Option<Field>, before: &S::Caster) {
        let Some(start) = self.journal.caster_before_run(field) else { return };
        let pools = S::pools(start).into_iter().zip(S::pools(before)).zip(S::pools(&self.caster));
        for (position, ((first, last), now)) in pools.enumerate() {
            if now.most != last.most {
                let left = follow_maximum(first.left, first.most, now.most);
                S::set_pool(&mut self.caster, position, left);
            }
        }
    }

    /// What Undo would reverse.
    pub fn undoable(&self) -> Option<&str> {
        match self.edits.newest(&self.journal) {
            Some(edit) if !edit.joined => Some(&edit.label),
            _ => self.journal.undoable(),
        }
    }

    /// Reverses the journal's newest step, and keeps whatever has been done in the builder since.
    pub fn undo_action(&mut self) -> Result<(), JournalError> {
        let mut later = Vec::new();
        while self.edits.newest(&self.journal).is_some() {
            later.extend(self.edits.steps.pop().filter(|edit| !edit.joined));
        }
        self.caster = self.journal.undo()?;
        for edit in later.into_iter().rev() {
            self.edits.steps.push(Edit { depth: self.journal.depth(), ..edit });
        }
        Ok(())
    }

    /// Reverses the newest edit unless the journal has something newer. Says whether that is all
    /// that there is to undo for this step.
    pub(super) fn undo_edit(&mut self) -> bool {
        self.edits.editing = None;
        let is_newest = self.edits.newest(&self.journal).is_some();
        let Some(edit) = is_newest.then(|| self.edits.steps.pop()).flatten() else { return false };
        let alone = !edit.joined;
        edit.reverse(self);
        alone
    }
}

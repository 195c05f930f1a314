//! A spell that has come by link: which of a caster's own it is, and taking it in.

use super::{Displaced, HouseRules, Id, ListFull, Player, Saved, Spell, System, words};
use crate::dice::typed::same_name;

/// The caster's own copy of a linked spell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OwnCopy {
    Saved,
    /// It is in the builder, or set aside.
    Unsaved,
    /// It is saved under this other name, so the two may be different spells by now.
    Renamed(String),
}

/// How a linked spell differs from the caster's own copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpellChanges {
    pub from: OwnCopy,
    pub lines: Vec<String>,
}

/// What to do with a linked spell whose own copy is [`OwnCopy::Renamed`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum IfRenamed {
    #[default]
    KeepBoth,
    Replace,
}

/// What keeping a spell did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    /// If the spellbook is full, the spell is only in the builder.
    pub saved: Result<Saved, ListFull>,
    pub displaced: Displaced,
}

/// Whether two spells differ in no more than the GM's calls.
pub(super) fn are_built_alike<D: PartialEq>(one: &Spell<D>, other: &Spell<D>) -> bool {
    (&one.name, &one.note, &one.design) == (&other.name, &other.note, &other.design)
}

impl<S: System> Player<S> {
    /// The draft as its link holds it: under the id that saving it would give.
    pub fn spell_to_share(&self, rules: &HouseRules) -> Spell<S::Design> {
        Spell { id: self.id_to_save(&self.draft), ..self.as_shared(&self.draft, rules) }
    }

    /// One of this caster's spells as a link holds it.
    pub fn as_shared(&self, own: &Spell<S::Design>, rules: &HouseRules) -> Spell<S::Design> {
        let mut spell = Self::as_kept(own);
        // The rules that it follows may have changed since it last did.
        S::spell_changed(&self.caster, own, &mut spell, rules);
        spell.stamp = spell.valid_stamp::<S::Flaw>().cloned();
        spell
    }

    /// The ids under which this caster's spells, saved or not, would be shared.
    pub fn spell_ids(&self) -> impl Iterator<Item = Id> {
        let unsaved = self.unsaved().map(|spell| self.id_to_save(spell));
        self.spellbook.iter().map(|spell| spell.id).chain(unsaved)
    }

    /// How `theirs` differs from this caster's own copy of it, if they have one. Of several copies
    /// it takes the one that was sent, so that only the GM's changes show.
    pub fn changes_to(
        &self,
        theirs: &Spell<S::Design>,
        rules: &HouseRules,
    ) -> Option<SpellChanges> {
        let saved = self.saved_copy(theirs).map(|saved| {
            let is_renamed = !same_name(&saved.name, &theirs.name);
            (
                saved,
                if is_renamed { OwnCopy::Renamed(saved.title().into()) } else { OwnCopy::Saved },
            )
        });
        let unsaved = self.unsaved().filter(|own| self.is_copy(own, theirs));
        let copies = saved.into_iter().chain(unsaved.map(|own| (own, OwnCopy::Unsaved)));
        let (ours, from) = copies.min_by_key(|(own, _)| !are_built_alike(own, theirs))?;
        let ours = &Self::as_kept(ours);
        let casting = self.fresh_casting();
        let [old, new] = [ours, theirs].map(|spell| S::quote(&self.caster, spell, &casting, rules));
        let mut lines = old.changes_to(&new, S::GAME);
        words::note_change(&mut lines, "Name", &ours.name, &theirs.name);
        words::note_change(&mut lines, "Notes", &ours.note, &theirs.note);
        if lines.is_empty() && (&ours.design, &ours.gm) != (&theirs.design, &theirs.gm) {
            lines.push("A detail that does not move its figures".into());
        }
        Some(SpellChanges { from, lines })
    }

    /// Puts `theirs` in the builder and the spellbook. Any work that was unsaved in the builder is
    /// set aside, unless it is what was sent.
    pub fn receive(
        &mut self,
        theirs: Spell<S::Design>,
        if_renamed: IfRenamed,
        rules: &HouseRules,
    ) -> Kept {
        let was_sent = |own: &_| self.is_copy(own, &theirs) && are_built_alike(own, &theirs);
        let others: Vec<_> = self.set_aside.iter().filter(|own| !was_sent(own)).cloned().collect();
        let is_in_hand = was_sent(&self.draft);
        self.set_aside.retain(|own| others.contains(own));
        let id = self.saved_copy(&theirs).map_or(theirs.id, |saved| saved.id);
        let old = Self::as_kept(&std::mem::replace(&mut self.draft, Spell { id, ..theirs }));
        let mut displaced = Displaced::NothingLost;
        if !is_in_hand {
            S::opened(&mut self.casting);
            if !self.can_be_had_again(&old, rules) {
                displaced = self.put_aside(old);
            }
        }
        if if_renamed == IfRenamed::Replace
            && let Some(saved) = self.spellbook.iter_mut().find(|saved| saved.id == id)
        {
            saved.name = self.draft.name.clone();
        }
        Kept { saved: self.save_draft(), displaced }
    }

    /// The draft, then the spells set aside, the latest first.
    fn unsaved(&self) -> impl Iterator<Item = &Spell<S::Design>> {
        [&self.draft].into_iter().chain(self.set_aside.iter().rev())
    }

    fn is_copy(&self, unsaved: &Spell<S::Design>, theirs: &Spell<S::Design>) -> bool {
        (unsaved.id == theirs.id && same_name(&unsaved.name, &theirs.name))
            || self.id_to_save(unsaved) == theirs.id
    }

    /// A link from version 1 has the id of the spell that a renamed one began as, so its name
    /// decides between the two.
    fn saved_copy(&self, theirs: &Spell<S::Design>) -> Option<&Spell<S::Design>> {
        let saved = self.saved(theirs.id)?;
        let mut candidates = [saved].into_iter().chain(&self.spellbook);
        Some(candidates.find(|own| same_name(&own.name, &theirs.name)).unwrap_or(saved))
    }
}

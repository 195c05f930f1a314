//! Everything that belongs to one caster, and is saved in one write.

use serde::{Deserialize, Serialize};

use super::journal::Attempt;
use super::{
    Context, Field, Halt, Id, Journal, JournalError, List, ListFull, Name, Progress, Spell, System,
    words,
};
use crate::dice::RandomDice;
use crate::dice::typed::same_name;

/// The most spells in a spellbook.
pub const SPELLBOOK: usize = 2000;
/// The most unsaved spells that are set aside.
pub const SET_ASIDE: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub id: Id,
    pub name: Name,
    /// The set of house rules that this caster plays by.
    pub house_rules: Option<Id>,
    pub real_dice: bool,
    pub favourites: List<Id, 100>,
}

impl Profile {
    pub fn title(&self) -> &str {
        words::name_or(&self.name, "Unnamed caster")
    }
}

/// What saving a spell did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Added,
    Replaced,
    Unchanged,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct Player<S: System> {
    pub profile: Profile,
    pub caster: S::Caster,
    /// The spell in the builder. Changing it leaves the spellbook alone.
    pub draft: Spell<S::Design>,
    pub casting: S::Casting,
    pub spellbook: List<Spell<S::Design>, SPELLBOOK>,
    /// Spells that were never saved and have made way for others in the builder, the latest last.
    pub set_aside: List<Spell<S::Design>, SET_ASIDE>,
    pub journal: Journal<S>,
}

impl<S: System> Player<S> {
    /// The ready-made caster, with the first example in the builder and the spellbook.
    pub fn ready_made(dice: &mut RandomDice) -> Self {
        let draft = S::example(0, Id::random(dice));
        let favourites = vec![draft.id].into();
        Self {
            profile: Profile {
                id: Id::random(dice),
                name: S::GAME.caster.into(),
                favourites,
                ..Profile::default()
            },
            caster: S::ready_made(),
            spellbook: vec![draft.clone()].into(),
            draft,
            casting: S::Casting::default(),
            set_aside: List::default(),
            journal: Journal::default(),
        }
    }

    /// Plays `action`, or says why not. Unless it is done, the caster is as before.
    pub fn play(
        &mut self,
        action: &S::Action,
        context: Context<'_>,
    ) -> Result<Progress, Halt<S::Refusal>> {
        if self.journal.wanted().is_some() {
            return Err(JournalError::RollWaiting.into());
        }
        let rules = context.rules.checksum();
        self.attempt(
            Attempt { action: action.clone(), rolls: Vec::new(), rules, corrects: false },
            context,
        )
    }

    /// Goes on with the action that waits for real dice: with the `typed` faces, then the context's
    /// dice.
    pub fn resume(
        &mut self,
        typed: Option<&str>,
        context: Context<'_>,
    ) -> Result<Progress, Halt<S::Refusal>> {
        self.attempt(self.journal.resumed(typed)?, context)
    }

    /// The action that [`Player::correct`] would replace.
    pub fn last_action(&self) -> Option<S::Action> {
        self.journal.last().map(|last| last.action.clone())
    }

    /// Plays `action` in place of the last one, with the same faces.
    pub fn correct(
        &mut self,
        action: &S::Action,
        context: Context<'_>,
    ) -> Result<Progress, Halt<S::Refusal>> {
        let Attempt { rolls, rules, .. } =
            self.journal.last().ok_or(JournalError::NothingToCorrect)?.clone();
        if rules != context.rules.checksum() {
            return Err(JournalError::RulesChanged.into());
        }
        self.attempt(Attempt { action: action.clone(), rolls, rules, corrects: true }, context)
    }

    fn attempt(
        &mut self,
        attempt: Attempt<S::Action>,
        context: Context<'_>,
    ) -> Result<Progress, Halt<S::Refusal>> {
        self.journal.play(attempt, &mut self.caster, context)
    }

    /// Makes whatever was changed by hand since `before` a step that Undo reverses. A run of edits
    /// to one `field` is one step.
    pub fn note_edit(&mut self, label: &str, field: Option<Field>, before: S::Caster) {
        if self.caster != before {
            self.journal.edited(label, field, before, &self.caster);
        }
    }

    /// Reverses the newest action or edit.
    pub fn undo(&mut self) -> Result<(), JournalError> {
        self.caster = self.journal.undo()?;
        Ok(())
    }

    /// Whether `spell` is in the spellbook just as it is.
    pub fn has_saved(&self, spell: &Spell<S::Design>) -> bool {
        self.saved(spell.id) == Some(spell)
    }

    pub fn saved(&self, id: Id) -> Option<&Spell<S::Design>> {
        self.spellbook.iter().find(|spell| spell.id == id)
    }

    /// Whether `spell` is blank or one of the examples, just as it comes.
    pub fn is_example(spell: &Spell<S::Design>) -> bool {
        let is = |name, design| *spell == Spell::new(spell.id, name, design);
        is("", S::Design::default())
            || S::examples()
                .into_iter()
                .any(|example| example.name == &*spell.name && is(example.name, example.design))
    }

    /// Keeps a spell that has left the builder, unless it is only a saved spell changed for one
    /// cast. Says whether it did.
    pub fn put_aside(&mut self, spell: Spell<S::Design>) -> bool {
        if self.saved(spell.id).is_some_and(|saved| saved.name == spell.name) {
            return false;
        }
        self.set_aside.add_latest(spell);
        true
    }

    /// Saves the draft. Under a new name it becomes a new spell, and the one that it began as is
    /// kept.
    pub fn save_draft(&mut self, dice: &mut RandomDice) -> Result<Saved, ListFull> {
        let renamed = |saved: &Spell<S::Design>| !same_name(&saved.name, &self.draft.name);
        if self.saved(self.draft.id).is_some_and(renamed) {
            // A link can be saved twice, and should not then be kept twice.
            let twin = self
                .spellbook
                .iter()
                .find(|saved| **saved == Spell { id: saved.id, ..self.draft.clone() });
            self.draft.id = twin.map_or_else(|| Id::random(dice), |twin| twin.id);
        }
        let spell = self.draft.clone();
        let unsaved = !self.has_saved(&spell);
        match self.spellbook.iter_mut().find(|saved| saved.id == spell.id) {
            Some(_) if !unsaved => Ok(Saved::Unchanged),
            Some(saved) => {
                *saved = spell;
                Ok(Saved::Replaced)
            }
            None => self.spellbook.add(spell).map(|()| Saved::Added),
        }
    }
}

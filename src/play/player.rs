//! Everything that belongs to one caster, and is saved in one write.

use serde::{Deserialize, Serialize};

use super::journal::Attempt;
use super::{
    Context, Edits, Field, Halt, Id, Int, Journal, JournalError, List, ListFull, Name, Note,
    Progress, Spell, Strength, System, Tags, words,
};
use crate::dice::RandomDice;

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
    #[serde(default)]
    pub notes: Note,
    /// Whether the app made this caster unasked. See [`Player::is_sample`].
    #[serde(default)]
    pub sample: bool,
    /// Whose budget the sheet is held to, if any.
    #[serde(default)]
    pub strength: Option<Strength>,
    /// What play has added to each of the budgets, in the tally's order.
    #[serde(default)]
    pub earned: List<Int<0, 99_999>, 8>,
    #[serde(default)]
    pub tags: Tags,
    /// The id of the caster that this one was kept beside, as another copy of them.
    #[serde(default)]
    pub copy_of: Option<Id>,
}

impl Profile {
    /// What all who began as one caster have in common, whatever id each has on this device.
    pub fn lineage(&self) -> Id {
        self.copy_of.unwrap_or(self.id)
    }

    pub fn title(&self) -> &str {
        words::name_or(&self.name, "Unnamed caster")
    }

    /// Stars or unstars all of `spells`, or none if there is no room for them.
    pub fn set_favourites(&mut self, spells: &[Id], are_favourites: bool) -> Result<(), ListFull> {
        if !are_favourites {
            self.favourites.retain(|favourite| !spells.contains(favourite));
            return Ok(());
        }
        let new: Vec<_> = spells.iter().filter(|spell| !self.favourites.contains(spell)).collect();
        self.favourites.room_for(new.len(), "favourites")?;
        new.into_iter().try_for_each(|spell| self.favourites.add(*spell))
    }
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
    #[serde(default)]
    pub edits: Edits<S>,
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
            edits: Edits::default(),
        }
    }

    /// A ready-made caster for this one's table, with the same house rules and way of rolling.
    pub fn newcomer(&self, dice: &mut RandomDice) -> Self {
        let mut new = Self::ready_made(dice);
        new.profile.house_rules = self.profile.house_rules;
        new.profile.real_dice = self.profile.real_dice;
        new.casting = S::casting_beside(&self.casting);
        new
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

    /// The action that [`Player::correct`] would replace, as it was last corrected.
    pub fn last_action(&self) -> Option<S::Action> {
        self.journal.correction().or(self.journal.last()).map(|last| last.action.clone())
    }

    /// Plays `action` in place of the last one, with the same faces.
    pub fn correct(
        &mut self,
        action: &S::Action,
        context: Context<'_>,
    ) -> Result<Progress, Halt<S::Refusal>> {
        let Attempt { rolls, rules, .. } = self
            .journal
            .correction()
            .or(self.journal.last())
            .ok_or(JournalError::NothingToCorrect)?
            .clone();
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
        let (action, corrects) = (attempt.action.clone(), attempt.corrects);
        let progress = self.journal.play(attempt, &mut self.caster, context)?;
        if progress == Progress::Done && !corrects {
            S::played(&action, &mut self.casting);
            if S::spell_cast(&action) == Some(self.draft.id) {
                self.draft.gm.end_passing::<S::Flaw>();
            }
        }
        Ok(progress)
    }

    /// Makes whatever was changed by hand since `before` a step that Undo reverses. A run of edits
    /// to one `field` is one step.
    pub fn note_edit(&mut self, label: &str, field: Option<Field>, before: S::Caster) {
        if self.caster != before {
            self.journal.edited(label, field, before, &self.caster);
        }
    }

    /// Whether a roll has been asked for, and has changed nothing yet.
    pub fn is_waiting(&self) -> bool {
        self.journal.wanted().is_some() || S::is_prompting(&self.casting)
    }

    pub fn cancel_roll(&mut self) {
        self.journal.cancel();
        S::cancel_prompt(&mut self.casting);
    }

    /// Reverses the newest action or edit.
    pub fn undo(&mut self) -> Result<(), JournalError> {
        if !self.undo_edit() {
            self.caster = self.journal.undo()?;
        }
        Ok(())
    }
}

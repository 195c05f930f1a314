//! A caster's history: the action in progress, the steps that Undo reverses, and the log.

use serde::{Deserialize, Serialize};

use super::turn::faces_for;
use super::{Entry, Halt, HouseRules, Paged, Roll, System, Turn, Wanted};
use crate::dice::{Dice, MyDice};

pub const LOG_ENTRIES: usize = 500;
pub const UNDO_STEPS: usize = 30;

/// The log's pages, of entries or of their JSON.
pub type LogPages<T> = Paged<T, LOG_ENTRIES, 50>;
/// Undo's pages. Each step holds a whole caster, and steps that are packed together take little
/// more room than one.
pub type UndoPages<T> = Paged<T, UNDO_STEPS, 5>;

/// What an action needs from outside the caster.
pub struct Context<'a> {
    pub rules: &'a HouseRules,
    /// `None` when the player rolls real dice.
    pub dice: Option<&'a mut dyn Dice>,
    /// Real time, in seconds since 1970.
    pub now: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Done,
    /// The action waits for real dice: see [`Journal::wanted`].
    Waiting,
}

/// Why the journal cannot do what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JournalError {
    #[error("Finish or cancel the roll first.")]
    RollWaiting,
    #[error("No roll is waiting.")]
    NoRollWaiting,
    #[error("There is no roll to correct.")]
    NothingToCorrect,
    #[error("The house rules have changed since that roll, so it stands as it is.")]
    RulesChanged,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("That saved step is damaged, so it cannot be undone.")]
    DamagedStep,
}

/// Tells one field on the page from another, for as long as the page is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field(pub u32);

/// An action, with every face that it has had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Attempt<A> {
    pub action: A,
    pub rolls: Vec<Roll>,
    /// The [checksum](HouseRules::checksum) of the house rules that it was played under.
    pub rules: u32,
    /// Whether it takes the place of the last action.
    pub corrects: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Waiting<A> {
    attempt: Attempt<A>,
    wanted: Wanted,
}

/// Something that Undo can reverse, with the caster as they were before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UndoStep<C> {
    pub label: String,
    /// Whether it was an action with a log entry, rather than an edit by hand.
    pub logged: bool,
    pub before: C,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct Journal<S: System> {
    waiting: Option<Waiting<S::Action>>,
    /// The newest action, while nothing else has changed the caster.
    last: Option<Attempt<S::Action>>,
    undo: UndoPages<UndoStep<S::Caster>>,
    log: LogPages<Entry>,
    /// Goes up with each step and down with each Undo, though only the latest steps are kept.
    #[serde(default)]
    depth: u32,
    /// The field whose edits make the newest step, which more edits to it then join.
    #[serde(skip)]
    editing: Option<Field>,
}

impl<S: System> Default for Journal<S> {
    fn default() -> Self {
        let (undo, log) = Default::default();
        Self { waiting: None, last: None, undo, log, depth: 0, editing: None }
    }
}

impl<S: System> PartialEq for Journal<S> {
    fn eq(&self, other: &Self) -> bool {
        let Self { waiting, last, undo, log, editing: _, depth: _ } = self;
        (waiting, last, log, undo) == (&other.waiting, &other.last, &other.log, &other.undo)
    }
}

impl<S: System> Eq for Journal<S> {}

impl<S: System> Journal<S> {
    /// The log, newest first.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.log.entries()
    }

    pub fn log(&self) -> &LogPages<Entry> {
        &self.log
    }

    pub fn entry_count(&self) -> usize {
        self.log.len()
    }

    pub fn is_empty(&self) -> bool {
        self.log.is_empty() && self.undo.is_empty()
    }

    /// What Undo would reverse.
    pub fn undoable(&self) -> Option<&str> {
        self.undo.last().map(|step| step.label.as_str())
    }

    /// The caster as they were before the newest step.
    pub fn caster_before(&self) -> Option<&S::Caster> {
        self.undo.last().map(|step| &step.before)
    }

    /// The caster as they were before the run of edits to `field`, if that is still going on.
    pub(super) fn caster_before_run(&self, field: Option<Field>) -> Option<&S::Caster> {
        self.caster_before().filter(|_| self.is_editing(field))
    }

    fn is_editing(&self, field: Option<Field>) -> bool {
        field.is_some() && field == self.editing
    }

    pub fn wanted(&self) -> Option<&Wanted> {
        self.waiting.as_ref().map(|waiting| &waiting.wanted)
    }

    /// The faces that the wanted roll has had already, as when a die has exploded.
    pub fn faces_so_far(&self) -> &[u32] {
        let Some(Waiting { attempt, wanted }) = &self.waiting else { return &[] };
        let roll = attempt.rolls.iter().find(|roll| roll.is_for(&wanted.purpose, wanted.sides));
        roll.and_then(|roll| roll.faces.get(wanted.earlier as usize..)).unwrap_or_default()
    }

    /// Drops the action that waits for dice. It has changed nothing yet.
    pub fn cancel(&mut self) {
        self.waiting = None;
    }

    /// Keeps just the log, for a caster whose state has been replaced from elsewhere.
    pub fn log_only(self) -> Self {
        Self { log: self.log, ..Self::default() }
    }

    /// Whether the roll that is waiting is for a correction to the last action.
    pub fn is_correcting(&self) -> bool {
        self.correction().is_some()
    }

    pub(super) fn correction(&self) -> Option<&Attempt<S::Action>> {
        self.waiting.as_ref().map(|waiting| &waiting.attempt).filter(|attempt| attempt.corrects)
    }

    /// Goes up with each step and down with each Undo.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Something else has been done, so the next edit to any field is a step of its own.
    pub(super) fn end_run(&mut self) {
        self.editing = None;
    }

    pub(super) fn last(&self) -> Option<&Attempt<S::Action>> {
        self.last.as_ref()
    }

    /// The waiting action, with the `typed` faces added if there are any.
    pub(super) fn resumed(
        &self,
        typed: Option<&str>,
    ) -> Result<Attempt<S::Action>, Halt<S::Refusal>> {
        let Waiting { mut attempt, wanted } =
            self.waiting.clone().ok_or(JournalError::NoRollWaiting)?;
        if let Some(typed) = typed {
            let mut dice = MyDice::parse(typed)?;
            let faces = dice.faces(wanted.count, wanted.sides)?;
            dice.finish()?;
            faces_for(&mut attempt.rolls, &wanted.purpose, wanted.sides).extend(faces);
        }
        Ok(attempt)
    }

    /// Plays `attempt` as far as the dice allow. It changes `caster` only if it finishes.
    pub(super) fn play(
        &mut self,
        mut attempt: Attempt<S::Action>,
        caster: &mut S::Caster,
        context: Context<'_>,
    ) -> Result<Progress, Halt<S::Refusal>> {
        let before = if attempt.corrects { &self.newest_step()?.before } else { &*caster }.clone();
        let mut after = before.clone();
        let dice = context.dice.map(|dice| dice as &mut dyn Dice);
        let mut turn = Turn::replaying(&attempt.rolls, dice);
        let outcome = S::perform(&mut after, &attempt.action, context.rules, &mut turn);
        let Turn { entry, wanted, .. } = turn;
        if let Some(wanted) = wanted {
            self.waiting = Some(Waiting { attempt, wanted });
            return Ok(Progress::Waiting);
        }
        outcome?;
        if attempt.corrects {
            self.undo()?;
        }
        // Faces that this playing did not need stay, in case a later correction needs them again.
        for roll in &entry.rolls {
            let faces = faces_for(&mut attempt.rolls, &roll.purpose, roll.sides);
            if faces.len() < roll.faces.len() {
                faces.clone_from(&roll.faces);
            }
        }
        self.add_step(UndoStep { label: entry.title.clone(), logged: true, before });
        self.log.push(Entry { at: context.now, spell: S::spell_cast(&attempt.action), ..entry });
        self.waiting = None;
        self.last = Some(attempt);
        *caster = after;
        Ok(Progress::Done)
    }

    /// Notes an edit by hand. A run of edits to one field, such as typing its digits, is one step.
    pub(super) fn edited(
        &mut self,
        label: &str,
        field: Option<Field>,
        mut before: S::Caster,
        after: &S::Caster,
    ) {
        if self.is_editing(field) {
            before = self.undo().unwrap_or(before);
        }
        if before != *after {
            self.add_step(UndoStep { label: label.into(), logged: false, before });
            self.editing = field;
        }
    }

    /// The caster as they were before the edits by hand that have followed the newest log entry.
    pub(super) fn before_edits(&self) -> Option<&S::Caster> {
        let edits = self.undo.iter().map_while(|step| step.filter(|step| !step.logged));
        edits.last().map(|step| &step.before)
    }

    /// Logs something that is no action and leaves `caster` as they are, as a step for Undo.
    pub(super) fn record(&mut self, entry: Entry, caster: &S::Caster) {
        self.add_step(UndoStep {
            label: entry.title.clone(),
            logged: true,
            before: caster.clone(),
        });
        self.log.push(entry);
    }

    /// Takes off the newest step and its log entry, and gives the caster as they were before it.
    pub(super) fn undo(&mut self) -> Result<S::Caster, JournalError> {
        self.newest_step()?;
        let step = self.undo.pop().ok_or(JournalError::DamagedStep)?;
        self.depth = self.depth.saturating_sub(1);
        if step.logged {
            self.log.pop();
        }
        self.close_last();
        Ok(step.before)
    }

    fn newest_step(&self) -> Result<&UndoStep<S::Caster>, JournalError> {
        let newest = self.undo.iter().next().ok_or(JournalError::NothingToUndo)?;
        newest.ok_or(JournalError::DamagedStep)
    }

    fn add_step(&mut self, step: UndoStep<S::Caster>) {
        self.undo.push(step);
        self.depth = self.depth.saturating_add(1);
        self.close_last();
    }

    /// Once another step is the newest, the last action can no longer be corrected.
    fn close_last(&mut self) {
        self.last = None;
        self.editing = None;
        self.waiting.take_if(|waiting| waiting.attempt.corrects);
    }
}

//! A caster's history: the action in progress, the steps that Undo reverses, and the log.
//!
//! It handles casters and actions as JSON, so one copy of this code serves every system. An Undo step holds
//! the old value of each of the caster's fields that the action changed.

use super::data::Unreadable;
use super::json::{self, Json};
use super::turn::faces_for;
use super::{Data, Entry, Halt, HouseRules, Roll, Turn, Wanted};
use crate::dice::{Dice, MyDice};

pub const LOG_ENTRIES: usize = 500;
pub const UNDO_STEPS: usize = 30;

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

/// An action, with every face that it has had.
#[derive(Clone, Debug, Data)]
pub(super) struct Attempt {
    pub action: Json,
    pub rolls: Vec<Roll>,
    /// A checksum of the house rules that it was played under.
    pub rules: u32,
    /// Whether it takes the place of the last action.
    pub corrects: bool,
}

#[derive(Clone, Debug, Data)]
struct Waiting {
    attempt: Attempt,
    wanted: Wanted,
}

#[derive(Clone, Debug, Data)]
struct UndoStep {
    label: String,
    /// Whether it was an action with a log entry, rather than an edit by hand.
    logged: bool,
    /// The field that was edited, where more edits to it are to join this step.
    field: Option<u32>,
    before: Json,
}

#[derive(Clone, Debug, Default, Data)]
pub struct Journal {
    waiting: Option<Waiting>,
    /// The newest action, while nothing else has changed the caster.
    last: Option<Attempt>,
    undo: Vec<UndoStep>,
    log: Vec<Json>,
}

/// Plays an action on a caster, both as JSON, and gives the caster afterwards.
pub(super) type Perform = fn(caster: &str, action: &str, &HouseRules, &mut Turn<'_>) -> Result<String, Halt>;

pub(super) fn damaged(fault: Unreadable) -> String {
    format!("That saved step is damaged: {}.", String::from(fault))
}

impl Journal {
    /// The log, newest first.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.log.iter().rev().map(|entry| {
            json::read(entry.text()).unwrap_or_else(|_| Entry { title: "A damaged entry".into(), ..Entry::default() })
        })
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

    pub fn wanted(&self) -> Option<&Wanted> {
        self.waiting.as_ref().map(|waiting| &waiting.wanted)
    }

    /// The faces that the wanted roll has had already, as when a die has exploded.
    pub fn faces_so_far(&self) -> &[u32] {
        let Some(Waiting { attempt, wanted }) = &self.waiting else { return &[] };
        let roll = attempt.rolls.iter().find(|roll| roll.is_for(&wanted.purpose, wanted.sides));
        roll.map_or(&[], |roll| &roll.faces)
    }

    /// Drops the action that waits for dice. It has changed nothing yet.
    pub fn cancel(&mut self) {
        self.waiting = None;
    }

    /// Keeps just the log, for a caster whose state has been replaced from elsewhere.
    pub fn log_only(self) -> Self {
        Self { log: self.log, ..Self::default() }
    }

    pub(super) fn last(&self) -> Option<&Attempt> {
        self.last.as_ref()
    }

    /// The waiting action, with the `typed` faces added if there are any.
    pub(super) fn resumed(&self, typed: Option<&str>) -> Result<Attempt, String> {
        let Waiting { mut attempt, wanted } = self.waiting.clone().ok_or("No roll is waiting.")?;
        if let Some(typed) = typed {
            let faces = MyDice::parse(typed).and_then(|mut dice| {
                let faces = dice.faces(wanted.count, wanted.sides)?;
                dice.finish().map(|()| faces)
            });
            faces_for(&mut attempt.rolls, &wanted.purpose, wanted.sides)
                .extend(faces.map_err(|fault| fault.to_string())?);
        }
        Ok(attempt)
    }

    /// Plays `attempt` as far as the dice allow, and gives the changed caster if it finished.
    pub(super) fn play(
        &mut self,
        mut attempt: Attempt,
        caster: &str,
        context: Context<'_>,
        perform: Perform,
    ) -> Result<Option<String>, String> {
        let before = if attempt.corrects { self.rewound(caster)? } else { caster.into() };
        let mut turn = Turn::replaying(&attempt.rolls, context.dice.map(|dice| dice as &mut dyn Dice));
        let outcome = perform(&before, attempt.action.text(), context.rules, &mut turn);
        let Turn { mut entry, wanted, .. } = turn;
        let after = match (outcome, wanted) {
            (_, Some(wanted)) => {
                self.waiting = Some(Waiting { attempt, wanted });
                return Ok(None);
            }
            (Err(Halt::Refused(reason)), _) => return Err(reason),
            (Err(Halt::Faces(fault)), _) => return Err(fault.to_string()),
            (Ok(after), _) => after,
        };
        if attempt.corrects {
            self.drop_step();
        }
        // Faces that this playing did not need stay, in case a later correction needs them again.
        for roll in &entry.rolls {
            let faces = faces_for(&mut attempt.rolls, &roll.purpose, roll.sides);
            if faces.len() < roll.faces.len() {
                faces.clone_from(&roll.faces);
            }
        }
        self.add_step(&entry.title, true, None, &before, &after);
        entry.at = context.now;
        self.log.push(Json::of(&entry));
        self.log.drain(..self.log.len().saturating_sub(LOG_ENTRIES));
        self.waiting = None;
        self.last = Some(attempt);
        Ok(Some(after))
    }

    /// Notes an edit by hand. A run of edits to one field, such as typing its digits, is one step.
    pub(super) fn edited(&mut self, label: &str, field: Option<u32>, before: &str, after: &str) {
        let continues = field.is_some() && self.undo.last().is_some_and(|step| step.field == field);
        match self.rewound(before) {
            Ok(first) if continues => {
                self.drop_step();
                if first != after {
                    self.add_step(label, false, field, &first, after);
                }
            }
            _ => self.add_step(label, false, field, before, after),
        }
    }

    /// The caster as it was before the newest step.
    pub(super) fn rewound(&self, caster: &str) -> Result<String, String> {
        let step = self.undo.last().ok_or("There is nothing to undo.")?;
        let old = json::fields(step.before.text()).map_err(damaged)?;
        let mut fields = json::fields(caster).map_err(damaged)?;
        for (name, value) in &mut fields {
            *value = json::field(&old, name).unwrap_or(value);
        }
        Ok(json::object(&fields))
    }

    pub(super) fn drop_step(&mut self) {
        if self.undo.pop().is_some_and(|step| step.logged) {
            self.log.pop();
        }
        self.close_last();
    }

    fn add_step(&mut self, label: &str, logged: bool, field: Option<u32>, before: &str, after: &str) {
        let after = json::fields(after).unwrap_or_default();
        let mut changed = json::fields(before).unwrap_or_default();
        changed.retain(|(name, value)| json::field(&after, name) != Some(value));
        self.undo.push(UndoStep { label: label.into(), logged, field, before: Json(json::object(&changed)) });
        self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
        self.close_last();
    }

    /// Once another step is the newest, the last action can no longer be corrected.
    fn close_last(&mut self) {
        self.last = None;
        self.waiting.take_if(|waiting| waiting.attempt.corrects);
    }
}

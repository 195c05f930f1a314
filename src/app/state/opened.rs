//! Committing changes to the open caster, and keeping up with those that are made elsewhere.

use leptos::prelude::*;
use spellwright::play::{Context, Halt, HouseRules, Player, Progress, System};
use spellwright::store::{JournalStep, OpenCaster, Place, Reversal, Store};

use super::AppState;
use super::slice::Slice;
use crate::app::browser;
use crate::app::route::Route;
use crate::app::widgets::{Bind, Change, Notices};

/// A result this many seconds old is still shown after a reload.
const FRESH_RESULT: i64 = 600;

type Played<S> = Result<Progress, Halt<<S as System>::Refusal>>;
/// Applies an edit to one part of a player.
type PartEditor<S, T> = fn(&mut Player<S>, &HouseRules, &mut dyn FnMut(&mut T));

/// The open caster, with what the page keeps about them that is not stored.
#[derive(Clone, Copy)]
pub(super) struct Opened<S: System> {
    pub app: AppState,
    pub caster: RwSignal<OpenCaster<S>>,
    /// Whether the newest log entry is shown in the dock.
    pub shows_result: RwSignal<bool>,
    /// Counts the actions played, but not corrections to them.
    pub actions: RwSignal<u32>,
    /// Counts the times that parts of the caster were replaced whole. A list may then be equal to
    /// the one before it, and yet its items have other ids.
    pub replacements: RwSignal<u32>,
    /// See [`Opened::before_each_commit`].
    settle: StoredValue<Box<dyn Fn() + Send + Sync>>,
}

impl<S: System> Opened<S> {
    /// Opens the caster in use.
    pub fn new(app: AppState) -> Self {
        let opened = Self {
            app,
            caster: RwSignal::new(untrack(|| app.read(Store::caster_in_use))),
            shows_result: RwSignal::new(false),
            actions: RwSignal::new(0),
            replacements: RwSignal::new(0),
            settle: StoredValue::new(Box::new(|| ())),
        };
        opened.shows_result.set(opened.has_fresh_result());
        opened
    }

    /// Has `settle` run before each commit. A commit locks the caster, so any memo that a change
    /// may read must be brought up to date first.
    pub fn before_each_commit(self, settle: impl Fn() + Send + Sync + 'static) {
        self.settle.set_value(Box::new(settle));
    }

    /// Applies `work` to the caster as they are stored now, and saves them. Given a `change`, it is
    /// a step for Undo.
    pub fn commit(
        self,
        change: Option<Change>,
        work: &mut dyn FnMut(&mut Player<S>, &HouseRules),
    ) -> Option<Reversal> {
        self.refresh();
        self.settle.try_with_value(|settle| settle())?;
        let mut open = self.caster.write();
        let (player, rules) = open.at_play();
        untrack(|| work(player, rules));
        let is_step = change.is_some();
        if let Some(Change { label, field }) = change {
            open.note_changes(&label, field);
        }
        let reversal = self.app.write(|store| open.commit(store))?;
        drop(open);
        if is_step {
            self.app.undo.clear();
        }
        self.app.device.ask_to_persist();
        Some(reversal)
    }

    /// Commits a change that the player has made by hand, and hides the last result.
    pub fn edit(self, change: Change, edit: &mut dyn FnMut(&mut Player<S>, &HouseRules)) {
        if self.commit(Some(change), edit).is_some() {
            self.shows_result.set(false);
        }
    }

    /// Has `play` attempt an action with the player's own dice, or else the app's. `None` if it is
    /// refused, and the user has been told why.
    pub fn attempt(
        self,
        uses_app_dice: Option<bool>,
        play: &mut dyn FnMut(&mut Player<S>, Context<'_>) -> Played<S>,
    ) -> Option<Progress> {
        let (mut outcome, mut was_correction) = (None, false);
        self.commit(Some(Change::default()), &mut |player, rules| {
            let uses_app_dice = uses_app_dice.unwrap_or(!player.profile.real_dice);
            let depth = player.journal.depth();
            outcome = Some(self.app.with_dice(|dice| {
                let dice = uses_app_dice.then_some(dice as _);
                play(player, Context { rules, dice, now: browser::now() / 1000 })
            }));
            was_correction = player.journal.is_correcting()
                || (player.journal.depth() == depth && !player.is_waiting());
        });
        let progress = Notices::get().attempt(outcome?)?;
        self.shows_result.set(progress == Progress::Done || was_correction);
        if progress == Progress::Done {
            self.follow_action(was_correction);
        }
        Some(progress)
    }

    /// Tells the page, Discord and the Party page's fight of the action that has just been played.
    fn follow_action(self, is_correction: bool) {
        let open = self.caster.read_untracked();
        let id = open.id();
        let place = if self.is_on_the_party_page() { Place::Party } else { Place::Caster(id) };
        if is_correction {
            self.app.write(|store| store.announce_correction(&open.player));
        } else {
            *self.actions.write() += 1;
            self.app.write(|store| store.announce_action(&open.player, place));
        }
        let landed = self.app.write(|store| match place {
            _ if is_correction => store.note_correction(&JournalStep::newest(&open.player)),
            Place::Party => store.note_action(id),
            _ => store.note_action_elsewhere(&open.player),
        });
        drop(open);
        if !landed.is_empty() {
            Notices::get().say(landed);
        }
    }

    /// Whether theirs is the spell that is open on the Party page.
    pub fn is_on_the_party_page(self) -> bool {
        let id = self.caster.read_untracked().id();
        *self.app.route.read_untracked() == Route::Party
            && untrack(|| self.app.read(Store::acting)) == Some(id)
    }

    /// Takes in whatever another tab, or Undo, has stored.
    pub fn refresh(self) {
        if self.caster.try_maybe_update(|open| {
            let changed = self.app.write(|store| open.refresh(store));
            (changed, changed)
        }) == Some(true)
        {
            *self.replacements.write() += 1;
            self.shows_result.set(self.has_fresh_result());
        }
    }

    /// Whether the last thing that the player did was a recent roll, whose result is still shown.
    fn has_fresh_result(self) -> bool {
        let player = &self.caster.read_untracked().player;
        let newest = player.journal.entries().next();
        let is_last_thing_done = newest.filter(|entry| player.undoable() == Some(&entry.title));
        let since = browser::now() / 1000 - FRESH_RESULT;
        is_last_thing_done.is_some_and(|entry| {
            entry.at > since && entry.total.is_some() && player.last_action().is_some()
        })
    }

    /// The part of the player that `get` reads and `edit` changes.
    pub fn slice<T: Clone + PartialEq + Send + Sync>(
        self,
        get: fn(&Player<S>) -> &T,
        edit: PartEditor<S, T>,
    ) -> Slice<T> {
        let latest =
            Memo::new(move |_| (self.replacements.get(), get(&self.caster.read().player).clone()));
        let value = Memo::new_with_compare(move |_| latest.read().1.clone(), |_, _| true);
        let bind = Bind::new(
            move |read| _ = value.try_with(read),
            move |change, work| self.edit(change, &mut |player, rules| edit(player, rules, work)),
        );
        Slice { value, bind }
    }
}

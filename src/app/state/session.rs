//! The open caster of one system, as that system's screens see them.

use std::ops::Deref;

use leptos::prelude::*;
use spellwright::play::{
    Adviser, Amendment, Context, Displaced, Halt, HouseRules, Player, Progress, Quote, Spell,
    Suggestion, System,
};
use spellwright::store::{OpenCaster, Place, Reversal, Store};
use spellwright::systems::SystemId;

use super::{ActiveCaster, AppState};
use crate::app::browser;
use crate::app::route::{Page, Route};
use crate::app::widgets::{Bind, Change, Notices};

/// A result this many seconds old is still shown after a reload.
const FRESH_RESULT: i64 = 600;

type Played<S> = Result<Progress, Halt<<S as System>::Refusal>>;
/// Applies an edit to one part of a player.
type PartEditor<S, T> = fn(&mut Player<S>, &HouseRules, &mut dyn FnMut(&mut T));
type ActionMaker<'a, S> =
    dyn FnMut(&mut Player<S>, &HouseRules) -> Option<<S as System>::Action> + 'a;
type Amender<'a, S> = dyn FnMut(&mut Player<S>, &HouseRules) -> Option<Amendment> + 'a;

/// A part of the open caster. Read it as a signal, narrow it with `bind!`, or `edit` it.
pub struct Slice<T: Send + Sync + 'static> {
    value: Memo<T>,
    pub bind: Bind<T>,
}

impl<T: Send + Sync> Copy for Slice<T> {}

impl<T: Send + Sync> Clone for Slice<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Deref for Slice<T> {
    type Target = Memo<T>;

    fn deref(&self) -> &Memo<T> {
        &self.value
    }
}

impl<T: Send + Sync> Slice<T> {
    /// See [`Bind::part`].
    pub fn part<U: 'static>(
        self,
        get: impl Fn(&T) -> Option<&U> + Send + Sync + 'static,
        get_mut: impl Fn(&mut T) -> Option<&mut U> + Send + Sync + 'static,
    ) -> Bind<U> {
        self.bind.part(get, get_mut)
    }

    /// Saves a change as one step for Undo.
    pub fn edit(self, change: impl Into<Change>, edit: impl FnOnce(&mut T)) {
        self.bind.edit(change, edit);
    }
}

/// The way to the open caster, from which every change is committed.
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
    /// Brings the session's memos up to date. A change may read them while the caster is locked.
    settle: StoredValue<Box<dyn Fn() + Send + Sync>>,
}

pub struct Session<S: System> {
    pub caster: Slice<S::Caster>,
    /// The spell in the builder.
    pub spell: Slice<Spell<S::Design>>,
    pub casting: Slice<S::Casting>,
    pub rules: Memo<HouseRules>,
    pub quote: Memo<Quote>,
    pub(super) opened: Opened<S>,
}

impl<S: System> Copy for Session<S> {}

#[expect(clippy::expl_impl_clone_on_copy, reason = "a derive would ask for a caster that is Copy")]
impl<S: System> Clone for Session<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: System> Opened<S> {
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

    /// A change by hand. A result makes way as soon as the player turns to something else.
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
        drop(open);
        if place == Place::Party {
            let landed = self.app.write(|store| store.note_action(id));
            if !landed.is_empty() {
                Notices::get().say(landed);
            }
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

    fn has_fresh_result(self) -> bool {
        let player = &self.caster.read_untracked().player;
        let newest = player.journal.entries().next();
        let is_last_thing_done = newest.filter(|entry| player.undoable() == Some(&entry.title));
        let since = browser::now() / 1000 - FRESH_RESULT;
        is_last_thing_done.is_some_and(|entry| {
            entry.at > since && entry.total.is_some() && player.last_action().is_some()
        })
    }

    fn slice<T: Clone + PartialEq + Send + Sync>(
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

impl<S: System> Session<S> {
    /// Opens the caster in use, and puts the session and its [`ActiveCaster`] in context.
    pub fn provide() {
        let app = AppState::get();
        let opened = Opened::<S> {
            app,
            caster: RwSignal::new(untrack(|| app.read(Store::caster_in_use))),
            shows_result: RwSignal::new(false),
            actions: RwSignal::new(0),
            replacements: RwSignal::new(0),
            settle: StoredValue::new(Box::new(|| ())),
        };
        opened.shows_result.set(opened.has_fresh_result());
        let caster =
            opened.slice(|player| &player.caster, |player, _, edit| edit(&mut player.caster));
        let casting =
            opened.slice(|player| &player.casting, |player, _, edit| edit(&mut player.casting));
        let spell = opened.slice(
            |player| &player.draft,
            |player, rules, edit| {
                let before = player.draft.clone();
                edit(&mut player.draft);
                S::spell_changed(&player.caster, &before, &mut player.draft, rules);
            },
        );
        let rule_set = Memo::new(move |_| opened.caster.read().rule_set().cloned());
        let rules = Memo::new(move |_| {
            rule_set.read().as_ref().map(|dated| dated.set.rules.clone()).unwrap_or_default()
        });
        let quote = Memo::new(move |_| {
            S::quote(&caster.read(), &spell.read(), &casting.read(), &rules.read())
        });
        opened.settle.set_value(Box::new(move || {
            untrack(|| _ = (caster.read(), spell.read(), casting.read(), rules.read()));
        }));
        // A page that is being left must not open a caster in place of one just deleted.
        let is_here = move || {
            app.route.read_untracked().system() == Some(SystemId::of::<S>())
                || opened.is_on_the_party_page()
        };
        Effect::watch(
            move || app.read(|_| ()),
            move |(), _, _| _ = is_here().then(|| opened.refresh()),
            false,
        );
        let session = Self { caster, spell, casting, rules, quote, opened };
        provide_context(session);
        provide_context(ActiveCaster::of(&session, rule_set));
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Reads all that is stored for the caster, as it is now, for an export.
    pub fn export<R>(self, read: fn(&Player<S>, &HouseRules) -> R) -> R {
        self.opened.caster.with_untracked(|open| read(&open.player, open.rules()))
    }

    /// Saves a change to several parts of the player as one step for Undo.
    pub fn edit(self, change: impl Into<Change>, edit: impl FnOnce(&mut Player<S>, &HouseRules)) {
        let mut edit = Some(edit);
        self.opened.edit(change.into(), &mut |player, rules| {
            _ = edit.take().map(|edit| edit(player, rules))
        });
        *self.opened.replacements.write() += 1;
    }

    /// Plays an action, unless a field holds a refused figure. Says whether it went ahead.
    pub fn play(self, action: S::Action) -> bool {
        let mut action = Some(action);
        self.play_made_by(&mut |_, _| action.take())
    }

    /// Plays the action that `make` gives, if it gives one. It may change the casting, as to open
    /// or close a prompt.
    pub fn play_made_by(self, make: &mut ActionMaker<'_, S>) -> bool {
        self.log_forgotten_advance();
        let mut play =
            |player: &mut Player<S>, context: Context<'_>| match make(player, context.rules) {
                Some(action) => player.play(&action, context),
                None => Ok(Progress::Waiting),
            };
        self.opened.app.typing.allows_acting() && self.opened.attempt(None, &mut play).is_some()
    }

    /// The last action. A change to it plays it again on the same faces.
    pub fn correction(self) -> Bind<S::Action> {
        let last = Memo::new(move |_| self.opened.caster.read().player.last_action());
        Bind::new(
            move |read| _ = last.try_with(|last| last.as_ref().map(read)),
            move |_, edit| {
                let Some(mut action) = last.get_untracked() else { return };
                edit(&mut action);
                self.opened.attempt(None, &mut |player, context| player.correct(&action, context));
            },
        )
    }

    /// Goes to the builder with `spell` in it, after `prepare` has had its say on the casting.
    pub fn open_with(self, spell: Spell<S::Design>, prepare: impl FnOnce(&mut S::Casting)) {
        self.opened.app.go(&Page::Build.address(SystemId::of::<S>()));
        self.put_in_builder(spell, prepare);
    }

    /// As [`Session::open_with`], but stays on this page.
    pub(super) fn put_in_builder(
        self,
        spell: Spell<S::Design>,
        prepare: impl FnOnce(&mut S::Casting),
    ) {
        let (app, mut displaced) = (self.opened.app, Displaced::NothingLost);
        self.edit(format!("Open {}", spell.title()), |player, rules| {
            player.set_aside.retain(|aside| *aside != spell);
            displaced = player.open(spell, rules);
            prepare(&mut player.casting);
        });
        app.typing.forget();
        if let Some(news) = displaced.news() {
            Notices::get().say(news);
        }
    }

    pub fn open(self, spell: Spell<S::Design>) {
        self.open_with(spell, |_| ());
    }

    /// Reads the spell in the builder beside who would cast it.
    pub fn advise<R>(self, read: impl FnOnce(Adviser<'_, S>) -> R) -> R {
        let (caster, spell) = (self.caster.read(), self.spell.read());
        read(Adviser {
            caster: &caster,
            spell: &spell,
            casting: &self.casting.read(),
            rules: &self.rules.read(),
        })
    }

    pub fn follow(self, Suggestion { change, spell, casting, .. }: Suggestion<S>) {
        self.edit(change, |player, _| (player.draft, player.casting) = (spell, casting));
    }

    /// Follows the suggestion at that position.
    pub fn follow_nth(self, suggestions: Memo<Vec<Suggestion<S>>>, index: usize) {
        if let Some(suggestion) = suggestions.with_untracked(|all| all.get(index).cloned()) {
            self.follow(suggestion);
        }
    }

    /// Has `amend` change the caster's house rules, and the player in the same step. If storage has
    /// no room, it changes nothing and says so. `None` if `amend` gives no amendment, and otherwise
    /// whether it was saved.
    pub fn amend_rules(self, amend: &mut Amender<'_, S>) -> Option<bool> {
        let Opened { app, caster, .. } = self.opened;
        self.opened.refresh();
        let open = caster.read_untracked();
        let mut player = open.player.clone();
        let Amendment { rules, news, label } = amend(&mut player, open.rules())?;
        let changed = (player != open.player).then_some(player);
        drop(open);
        let imported = app.write(|store| caster.write().import_rules_with(store, rules, changed));
        let reversal = Notices::get().attempt(imported);
        Some(reversal.map(|reversal| app.report(news, label, reversal)).is_some())
    }
}

//! The open caster of one system, as that system's screens see them.

use leptos::prelude::*;
use spellwright::play::{
    Adviser, Amendment, Context, Displaced, HouseRules, Player, Progress, Quote, Spell, Suggestion,
    System,
};

use spellwright::systems::SystemId;

use super::commands::SheetCommands;
use super::opened::Opened;
use super::slice::Slice;
use super::{ActiveCaster, AppState};

use crate::app::route::Page;
use crate::app::widgets::{Bind, Change, Notices};

type ActionMaker<'a, S> =
    dyn FnMut(&mut Player<S>, &HouseRules) -> Option<<S as System>::Action> + 'a;
type Amender<'a, S> = dyn FnMut(&mut Player<S>, &HouseRules) -> Option<Amendment> + 'a;

/// In context: the open caster's parts, each a memo, and the ways to change them.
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

impl<S: System> Session<S> {
    /// Opens the caster in use, and puts the session and its [`ActiveCaster`] in context.
    pub fn provide() {
        let app = AppState::get();
        let opened = Opened::<S>::new(app);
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
        opened.before_each_commit(move || {
            untrack(|| _ = (caster.read(), spell.read(), casting.read(), rules.read()));
        });
        // A page that is being left must not open a caster in place of one just deleted.
        let is_here = move || {
            app.route.read_untracked().system() == Some(SystemId::of::<S>())
                || opened.is_on_the_party_page()
        };
        // Another tab, or Undo, may have stored something new for this caster.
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

    /// Reads all that is stored for the caster, and is run again whenever any of it changes.
    pub fn with_player<R>(&self, read: impl FnOnce(&Player<S>, &HouseRules) -> R) -> R {
        let open = self.opened.caster.read();
        read(&open.player, open.rules())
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
        // An advance that was never logged goes in ahead of the caster's next action.
        if self.opened.caster.read_untracked().player.may_have_advanced() {
            self.log_advance();
        }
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

    /// Goes to the builder with `spell` in it, and has `prepare` set up the casting.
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

    /// Reads the spell in the builder together with its caster, casting and house rules.
    pub fn advise<R>(self, read: impl FnOnce(Adviser<'_, S>) -> R) -> R {
        let (caster, spell) = (self.caster.read(), self.spell.read());
        read(Adviser {
            caster: &caster,
            spell: &spell,
            casting: &self.casting.read(),
            rules: &self.rules.read(),
        })
    }

    fn follow(self, Suggestion { change, spell, casting, .. }: Suggestion<S>) {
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

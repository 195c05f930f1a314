//! What the shared pages ask of the open caster, where the answer depends on their system. This
//! file has casting, Undo and the builder.

mod book;
mod grimoire;
mod sharing;
mod sheet;

use book::BookCommands;
pub use book::{ListedSpell, PrintedSpell, SpellsToPrint};
use grimoire::GrimoireCommands;
use leptos::prelude::*;
use sharing::SharingCommands;
pub(super) use sheet::SheetCommands;
use spellwright::play::{Id, Spell, SpellStamp, System};
use spellwright::store::JournalStep;

use super::Session;
use super::opened::Opened;
use crate::app::widgets::Notices;

/// Where a spell for the builder comes from.
#[derive(Clone, Copy, Debug)]
pub enum Opening {
    Saved(Id),
    SetAside(usize),
    Example(usize),
    Blank,
}

/// The methods that only read are reactive.
pub trait Commands:
    BookCommands + GrimoireCommands + SharingCommands + SheetCommands + Send + Sync
{
    fn cast(&self);
    /// Goes on with the `typed` faces, or with `None` with the app's dice. Says whether they
    /// fitted.
    fn resume(&self, typed: Option<&str>) -> bool;
    fn cancel_roll(&self);
    /// What Undo would do.
    fn undoable(&self) -> Option<String>;
    fn undo(&self);

    fn open(&self, opening: Opening);
    fn save_spell(&self);

    /// The GM's stamp on the spell in the builder, unless it has changed since.
    fn draft_stamp(&self) -> Option<SpellStamp>;
}

impl<S: System> Commands for Session<S> {
    fn cast(&self) {
        let cast = if self.opened.is_on_the_party_page() { S::cast_whole_turn } else { S::cast };
        self.play_made_by(&mut |player, rules| {
            cast(&player.caster, &player.draft, &mut player.casting, rules)
        });
    }

    fn resume(&self, typed: Option<&str>) -> bool {
        self.opened
            .attempt(Some(typed.is_none()), &mut |player, context| player.resume(typed, context))
            .is_some()
    }

    fn cancel_roll(&self) {
        self.opened.commit(None, &mut |player, _| player.cancel_roll());
    }

    fn undoable(&self) -> Option<String> {
        let (is_waiting, own) = self
            .with_player(|player, _| (player.is_waiting(), player.undoable().map(String::from)));
        if is_waiting { Some("The roll".into()) } else { self.opened.app.undoable().or(own) }
    }

    fn undo(&self) {
        let Opened { app, shows_result, .. } = self.opened;
        self.opened.refresh();
        if untrack(|| self.with_player(|player, _| player.is_waiting())) {
            return self.cancel_roll();
        } else if untrack(|| app.undoable()).is_some() {
            return app.undo();
        }
        let (mut label, mut undone) = (String::new(), None);
        let redo = self.opened.commit(None, &mut |player, _| {
            label = player.undoable().unwrap_or_default().into();
            let step = JournalStep::newest(player);
            Notices::get().attempt(player.undo());
            undone = (player.journal.depth() < step.depth).then_some(step);
        });
        *self.opened.replacements.write() += 1;
        shows_result.set(false);
        if let Some(mut redo) = redo {
            if let Some(step) = &undone {
                redo.join(app.write(|store| store.note_undo(step)));
            }
            let announced = undone.and_then(|step| app.write(|store| store.announce_undo(&step)));
            app.undone(&label, redo, announced);
        }
    }

    fn open(&self, opening: Opening) {
        let new_id = self.opened.app.new_id();
        let spell = untrack(|| {
            self.with_player(|player, _| match opening {
                Opening::Saved(id) => player.saved(id).cloned(),
                Opening::SetAside(index) => player.set_aside.get(index).cloned(),
                Opening::Example(index) => Some(S::example(index, new_id)),
                Opening::Blank => Some(Spell::new(new_id, "", S::Design::default())),
            })
        });
        if let Some(spell) = spell {
            Session::open(*self, spell);
        }
    }

    fn save_spell(&self) {
        if !self.opened.app.typing.allows_acting() {
            return;
        }
        let amended = self.amend_rules(&mut |player, rules| {
            let amendment = S::amend_on_saving(player, rules)?;
            player.save_draft().ok().map(|_| amendment)
        });
        if amended.is_some() {
            return;
        }
        let name = self.spell.read_untracked().title().to_string();
        self.edit(format!("Save {name}"), |player, _| {
            if let Some(saved) = Notices::get().attempt(player.save_draft()) {
                Notices::get().say(saved.news(&name));
            }
        });
    }

    fn draft_stamp(&self) -> Option<SpellStamp> {
        self.spell.read().valid_stamp::<S::Flaw>().cloned()
    }
}

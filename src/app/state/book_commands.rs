//! What the spellbook asks of the open caster.

use leptos::prelude::*;
use spellwright::play::{BookEntry, Field, Id, JournalError, Player, Prices, System};

use super::Session;
use super::commands::Commands;
use crate::app::widgets::{Change, Notices};

/// The methods that only read are reactive.
pub trait BookCommands {
    fn book_entries(&self) -> Vec<BookEntry>;
    /// Prices the whole spellbook. A star or a tag does not make it run again.
    fn prices(&self) -> Prices;
    /// As it was typed, so perhaps blank.
    fn saved_name(&self, id: Id) -> Option<String>;
    fn about_spell(&self, id: Id) -> Option<String>;

    /// Puts a saved spell in the builder and casts it, without leaving the page.
    fn cast_saved(&self, id: Id);
    fn rename_spell(&self, id: Id, name: &str, field: Option<Field>);
    /// Undo calls them by that `title`.
    fn delete_spells(&self, ids: &[Id], title: &str);
}

impl<S: System> BookCommands for Session<S> {
    fn book_entries(&self) -> Vec<BookEntry> {
        self.with_player(|player, _| player.book_entries())
    }

    fn prices(&self) -> Prices {
        self.track_saved_quotes();
        untrack(|| self.with_player(Player::prices))
    }

    fn saved_name(&self, id: Id) -> Option<String> {
        self.with_player(|player, _| Some(player.saved(id)?.name.to_string()))
    }

    fn about_spell(&self, id: Id) -> Option<String> {
        self.with_player(|player, rules| player.about_spell(id, rules))
    }

    fn cast_saved(&self, id: Id) {
        self.opened.refresh();
        let (spell, is_rolling) = untrack(|| {
            self.with_player(|player, _| {
                (player.saved(id).cloned(), player.journal.wanted().is_some())
            })
        });
        if is_rolling {
            Notices::get().refuse(JournalError::RollWaiting);
        } else if let Some(spell) = spell {
            self.put_in_builder(spell, |_| ());
            self.cast();
        }
    }

    fn rename_spell(&self, id: Id, name: &str, field: Option<Field>) {
        self.edit(Change { label: "Rename a spell".into(), field }, |player, _| {
            player.rename_spell(id, name)
        });
    }

    fn delete_spells(&self, ids: &[Id], title: &str) {
        self.edit(format!("Delete {title}"), |player, _| player.delete_spells(ids));
    }
}

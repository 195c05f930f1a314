//! What the Spells and Print pages ask of the open caster.

use std::sync::Arc;

use leptos::prelude::*;
use spellwright::play::{
    BookEntry, Field, Id, JournalError, Player, Prices, Quote, Spell, SpellStamp, System,
};

use super::Commands;
use crate::app::state::Session;
use crate::app::widgets::{Change, Notices};

/// A spell in a list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ListedSpell {
    pub id: Id,
    /// As it was typed, so perhaps blank.
    pub name: String,
}

fn listed<D>(spell: &Spell<D>) -> ListedSpell {
    ListedSpell { id: spell.id, name: spell.name.to_string() }
}

/// A spell with its price, for a card on paper or a list of examples.
#[derive(Clone, Debug, PartialEq)]
pub struct PrintedSpell {
    pub title: String,
    pub note: String,
    pub quote: Quote,
}

/// Spells that are each priced only when they are asked for, by their position.
#[derive(Clone)]
pub struct SpellsToPrint {
    pub count: usize,
    pub priced: Arc<dyn Fn(usize) -> PrintedSpell + Send + Sync>,
}

/// The methods that only read are reactive.
pub trait BookCommands {
    fn book_entries(&self) -> Vec<BookEntry>;
    /// Prices the whole spellbook. A star or a tag does not make it run again.
    fn prices(&self) -> Prices;
    /// A saved spell's name as it was typed, so perhaps blank.
    fn saved_name(&self, id: Id) -> Option<String>;
    fn about_spell(&self, id: Id) -> Option<String>;

    /// Puts a saved spell in the builder and casts it, without leaving the page.
    fn cast_saved(&self, id: Id);
    fn rename_spell(&self, id: Id, name: &str, field: Option<Field>);
    /// Deletes saved spells as one step, in which Undo calls them `title`.
    fn delete_spells(&self, ids: &[Id], title: &str);

    fn favourites(&self) -> Vec<ListedSpell>;
    fn set_aside(&self) -> Vec<ListedSpell>;
    fn saved_quote(&self, id: Id) -> Option<Quote>;
    /// Tracks all that a saved spell's quote depends on, but not the spell in the builder.
    fn track_saved_quotes(&self);
    /// The GM's stamp on a saved spell, unless it has changed since.
    fn stamp(&self, id: Id) -> Option<SpellStamp>;
    /// The examples, each with what it does as its note.
    fn examples(&self) -> Vec<PrintedSpell>;
    /// The spellbook, then any more spells that the caster has without saving them.
    fn spells_to_print(&self) -> SpellsToPrint;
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
        self.edit(Change { label: "Rename a spell".into(), field }, |player, rules| {
            player.rename_spell(id, name, rules)
        });
    }

    fn delete_spells(&self, ids: &[Id], title: &str) {
        self.edit(format!("Delete {title}"), |player, _| player.delete_spells(ids));
    }

    fn favourites(&self) -> Vec<ListedSpell> {
        self.with_player(|player, _| {
            let spells = player.spellbook.iter();
            spells
                .filter(|spell| player.profile.favourites.contains(&spell.id))
                .map(listed)
                .collect()
        })
    }

    fn set_aside(&self) -> Vec<ListedSpell> {
        self.with_player(|player, _| player.set_aside.iter().map(listed).collect())
    }

    fn saved_quote(&self, id: Id) -> Option<Quote> {
        self.with_player(|player, rules| Some(player.quote_for(player.saved(id)?, rules)))
    }

    fn track_saved_quotes(&self) {
        // Every change to the spellbook counts as a replacement.
        self.opened.replacements.track();
        _ = (self.caster.read(), self.casting.read(), self.rules.read());
    }

    fn stamp(&self, id: Id) -> Option<SpellStamp> {
        self.with_player(|player, _| player.saved(id)?.valid_stamp::<S::Flaw>().cloned())
    }

    fn examples(&self) -> Vec<PrintedSpell> {
        self.with_player(|player, rules| {
            let examples = S::examples().into_iter().map(|example| PrintedSpell {
                title: example.name.into(),
                note: example.about.into(),
                quote: player
                    .quote_for(&Spell::new(Id::default(), example.name, example.design), rules),
            });
            examples.collect()
        })
    }

    fn spells_to_print(&self) -> SpellsToPrint {
        let (mut player, rules) = self.with_player(|player, rules| (player.clone(), rules.clone()));
        S::for_paper(&mut player.caster, &mut player.casting);
        let spells = player.all_spells(&rules);
        SpellsToPrint {
            count: spells.len(),
            priced: Arc::new(move |index| PrintedSpell {
                title: spells[index].title().into(),
                note: spells[index].note.to_string(),
                quote: player.quote_for(&spells[index], &rules),
            }),
        }
    }
}

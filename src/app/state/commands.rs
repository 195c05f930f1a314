//! What the shared pages ask of the open caster, where the answer depends on their system.

use std::sync::Arc;

use leptos::prelude::*;
use spellwright::formats::link::{self, Unshareable};
use spellwright::play::{HouseRules, Id, Player, Quote, Spell, SpellStamp, System, words};
use spellwright::store::JournalStep;

use super::Session;
use super::book_commands::BookCommands;
use super::grimoire::GrimoireCommands;
use super::opened::Opened;
use super::sheet_commands::SheetCommands;
use crate::app::widgets::Notices;

/// A spell in a list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ListedSpell {
    pub id: Id,
    /// As it was typed, so perhaps blank.
    pub name: String,
}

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

/// Where a spell for the builder comes from.
#[derive(Clone, Copy, Debug)]
pub enum Opening {
    Saved(Id),
    SetAside(usize),
    Example(usize),
    Blank,
}

/// The methods that only read are reactive.
pub trait Commands: BookCommands + GrimoireCommands + SheetCommands + Send + Sync {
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
    fn favourites(&self) -> Vec<ListedSpell>;
    fn set_aside(&self) -> Vec<ListedSpell>;
    fn saved_quote(&self, id: Id) -> Option<Quote>;
    /// Tracks all that a saved spell's quote depends on, but not the spell in the builder.
    fn track_saved_quotes(&self);
    /// The examples, each with what it does as its note.
    fn examples(&self) -> Vec<PrintedSpell>;
    /// The spellbook, then any more spells that the caster has without saving them.
    fn spells_to_print(&self) -> SpellsToPrint;

    fn spell_link(&self) -> String;
    /// The payload of one link to those saved spells.
    fn spells_link(&self, ids: &[Id]) -> Result<String, Unshareable>;
    /// The GM's stamp on a saved spell, unless it has changed since.
    fn stamp(&self, id: Id) -> Option<SpellStamp>;
    /// The same for the spell in the builder.
    fn draft_stamp(&self) -> Option<SpellStamp>;
    fn caster_link(&self) -> String;
    fn status_link(&self) -> String;
    /// The caster's name and pools, for chat.
    fn status_line(&self) -> String;
    /// The storage keys of the caster, then of their house rules.
    fn keys(&self) -> Vec<String>;
    /// Stores a copy of this caster, and takes them up.
    fn duplicate(&self, name: &str);
    /// Saves the caster's house rules, starting a set of their own if they have none.
    fn set_rules(&self, label: &str, rules: HouseRules);
    fn play_by(&self, house_rules: Option<Id>);
}

fn listed<D>(spell: &Spell<D>) -> ListedSpell {
    ListedSpell { id: spell.id, name: spell.name.to_string() }
}

impl<S: System> Session<S> {
    pub fn with_player<R>(&self, read: impl FnOnce(&Player<S>, &HouseRules) -> R) -> R {
        let open = self.opened.caster.read();
        read(&open.player, open.rules())
    }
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
        if let Some(redo) = redo {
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

    fn spell_link(&self) -> String {
        self.with_player(|player, rules| {
            let spell = player.spell_to_share(rules);
            link::to_spell::<S>(&spell, S::figures(&player.caster, &spell, &player.casting), rules)
        })
    }

    fn spells_link(&self, ids: &[Id]) -> Result<String, Unshareable> {
        self.with_player(|player, rules| link::to_spells(player, ids, rules))
    }

    fn stamp(&self, id: Id) -> Option<SpellStamp> {
        self.with_player(|player, _| player.saved(id)?.valid_stamp::<S::Flaw>().cloned())
    }

    fn draft_stamp(&self) -> Option<SpellStamp> {
        self.spell.read().valid_stamp::<S::Flaw>().cloned()
    }

    fn caster_link(&self) -> String {
        self.opened.caster.read().link()
    }

    fn status_link(&self) -> String {
        self.opened.caster.read().status_link()
    }

    fn status_line(&self) -> String {
        self.with_player(|player, _| {
            words::for_chat(&format!("{}: {}", player.profile.title(), S::status(&player.caster)))
        })
    }

    fn keys(&self) -> Vec<String> {
        self.opened.caster.read().keys()
    }

    fn duplicate(&self, name: &str) {
        let Opened { app, caster, .. } = self.opened;
        self.opened.refresh();
        let mut player = caster.read_untracked().player.clone();
        (player.profile.id, player.profile.name) = (app.new_id(), name.into());
        player.profile.copy_of = None;
        caster.set(app.write(|store| store.create_caster(player)));
        app.undo.clear();
    }

    fn set_rules(&self, label: &str, rules: HouseRules) {
        let Opened { app, caster, .. } = self.opened;
        self.opened.refresh();
        let reversal = app.write(|store| caster.write().set_rules(store, rules));
        app.remember(label, reversal);
    }

    fn play_by(&self, house_rules: Option<Id>) {
        if let Some(reversal) =
            self.opened.commit(None, &mut |player, _| player.profile.house_rules = house_rules)
        {
            self.opened.app.typing.forget();
            self.opened.app.remember("Choose house rules", reversal);
        }
    }
}

//! A linked spell as its page sees it, whatever its system. The page is then compiled once.

use spellwright::formats::Fault;
use spellwright::formats::link::{self, Link, SharedSpell};
use spellwright::formats::record::Kind;
use spellwright::formats::summary::Summary;
use spellwright::play::{HouseRules, Id, IfRenamed, Kept, Quote, SpellChanges, System};
use spellwright::systems::SystemId;
use spellwright::with_system;

use super::calls::Calls;
use crate::app::prelude::*;

#[derive(Clone, Copy)]
pub struct LinkedSpell {
    pub system: SystemId,
    pub title: StoredValue<String>,
    pub note: StoredValue<String>,
    pub calls: Calls,
    /// With the sender's figures and house rules.
    pub quote: Memo<Quote>,
    /// Its link, with the calls made here.
    pub payload: Signal<String>,
    pub reader: Reader,
    /// How the rulings that its price depends on differ, going from the reader's to the sender's.
    pub rule_changes: Memo<Vec<String>>,
    /// How it differs from the reader's own copy, if they have one.
    pub changes: Memo<Option<SpellChanges>>,
    /// Stores it in the reader's builder and spellbook.
    pub save: Callback<IfRenamed, Kept>,
}

/// The caster whom the spell is compared with, and would be saved to.
#[derive(Clone, Copy)]
pub struct Reader {
    /// Everyone on this device who could be chosen.
    pub casters: Memo<Vec<Summary>>,
    /// `None` for a new caster.
    pub chosen: Bind<Option<Id>>,
}

impl Reader {
    fn new(system: SystemId, spell: Id) -> Self {
        let app = AppState::get();
        let casters = Memo::new(move |_| app.read(|store| store.summaries(Kind::Caster, system)));
        let picked = RwSignal::new(untrack(|| app.read(|store| store.likely_owner(system, spell))));
        // They may be deleted in another tab.
        let is_here = move |id: &Id| casters.read().iter().any(|caster| caster.id == *id);
        let chosen =
            Bind::derive(move || picked.get().filter(is_here), move |_, id| picked.set(id));
        Self { casters, chosen }
    }
}

impl LinkedSpell {
    pub fn open(link: &Link) -> Result<Self, Fault> {
        with_system!(link.system, S => link.spell::<S>().map(Self::of))
    }

    fn of<S: System>(sent: SharedSpell<S>) -> Self {
        let (app, system) = (AppState::get(), SystemId::of::<S>());
        let (title, note) = (sent.spell.title().to_string(), sent.spell.note.to_string());
        let (calls, reader) =
            (Calls::new(sent.spell.gm.clone()), Reader::new(system, sent.spell.id));
        let shared = Memo::new(move |_| {
            let mut shared = sent.clone();
            shared.spell.gm = calls.get();
            shared
        });
        // Reading a caster is costly, so a call does not do it again.
        let ours = Memo::new(move |_| {
            let chosen = reader.chosen.get();
            let open = app.read(|store| match chosen {
                Some(id) => store.open_caster::<S>(id),
                None => store.open_likely_caster(),
            })?;
            // A new caster has that one's house rules, but none of their spells.
            Some((open.rules().clone(), chosen.map(|_| open.player)))
        });
        Self {
            system,
            title: StoredValue::new(title),
            note: StoredValue::new(note),
            calls,
            quote: Memo::new(move |_| {
                let SharedSpell { spell, figures, rules } = &*shared.read();
                S::quote_shared(figures, spell, rules)
            }),
            payload: Signal::derive(move || link::to_shared(&shared.read())),
            reader,
            rule_changes: Memo::new(move |_| {
                let (ours, shared) = (ours.read(), shared.read());
                let rules = ours.as_ref().map_or(HouseRules::DEFAULTS, |(rules, _)| rules);
                S::rules_for(&shared.spell, rules).differences(&shared.rules, S::GAME.rulings)
            }),
            changes: Memo::new(move |_| {
                let ours = ours.read();
                let (rules, player) = ours.as_ref()?;
                player.as_ref()?.changes_to(&shared.read().spell, rules)
            }),
            save: Callback::new(move |if_renamed| {
                let (caster, spell) = untrack(|| (reader.chosen.get(), shared.get().spell));
                app.write(|store| store.keep_spell::<S>(caster, spell, if_renamed))
            }),
        }
    }
}

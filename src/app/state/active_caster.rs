//! The open caster as the shared pages see them, whatever their system. Those pages are then
//! compiled once rather than five times.

use std::sync::Arc;

use leptos::prelude::*;
use spellwright::formats::record::DatedRules;
use spellwright::play::{
    Entry, GmCalls, HouseRules, Id, LogPages, Name, Note, Profile, Quote, System, Wanted,
};
use spellwright::store::Place;
use spellwright::systems::SystemId;

use super::Session;
use super::commands::Commands;
use crate::app::widgets::{Bind, bind};

/// A roll that waits for real dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WaitingRoll {
    pub wanted: Wanted,
    /// The faces that it has had already, as when a die has exploded.
    pub faces: Vec<u32>,
}

#[derive(Clone, Copy)]
pub struct ActiveCaster {
    pub system: SystemId,
    pub profile: Bind<Profile>,
    pub spell_id: Memo<Id>,
    pub spell_name: Bind<Name>,
    pub spell_note: Bind<Note>,
    pub gm: Bind<GmCalls>,
    pub quote: Memo<Quote>,
    pub rules: Memo<HouseRules>,
    /// Unless the caster has none, or those are missing or cannot be read.
    pub rule_set: Memo<Option<Arc<DatedRules>>>,
    pub log: Memo<LogPages<Entry>>,
    pub waiting_roll: Memo<Option<WaitingRoll>>,
    /// Whether the newest log entry is shown in the dock.
    pub shows_result: RwSignal<bool>,
    /// Counts the actions played, but not corrections to them.
    pub actions: ReadSignal<u32>,
    /// Set while something in the dock stands in for Cast, such as RIP's counter.
    pub cast_is_barred: RwSignal<bool>,
    commands: StoredValue<Arc<dyn Commands>>,
}

impl ActiveCaster {
    pub(super) fn of<S: System>(
        session: &Session<S>,
        rule_set: Memo<Option<Arc<DatedRules>>>,
    ) -> Self {
        let Session { spell, quote, rules, opened, .. } = *session;
        let profile = Memo::new(move |_| opened.caster.read().player.profile.clone());
        let waiting_roll = Memo::new(move |_| {
            let journal = &opened.caster.read().player.journal;
            Some(WaitingRoll {
                wanted: journal.wanted()?.clone(),
                faces: journal.faces_so_far().into(),
            })
        });
        Self {
            system: SystemId::of::<S>(),
            profile: Bind::new(
                move |read| _ = profile.try_with(read),
                move |change, edit| opened.edit(change, &mut |player, _| edit(&mut player.profile)),
            ),
            spell_id: Memo::new(move |_| spell.read().id),
            spell_name: bind!(spell.name),
            spell_note: bind!(spell.note),
            gm: bind!(spell.gm),
            quote,
            rules,
            rule_set,
            log: Memo::new(move |_| opened.caster.read().player.journal.log().clone()),
            waiting_roll,
            shows_result: opened.shows_result,
            actions: opened.actions.read_only(),
            cast_is_barred: RwSignal::new(false),
            commands: StoredValue::new(Arc::new(*session)),
        }
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn name(self) -> String {
        self.profile.with(|profile| profile.title().into())
    }

    /// Their own tabs, as Discord's privacy knows them.
    pub fn place(self) -> Place {
        Place::Caster(self.profile.with(|profile| profile.id))
    }

    pub fn spell_title(self) -> String {
        self.spell_name.with(|name| spellwright::play::spell_title(name).into())
    }

    pub fn commands(self) -> Arc<dyn Commands> {
        self.commands.get_value()
    }
}

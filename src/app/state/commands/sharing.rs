//! The open caster and their spells as links, files and chat.

use leptos::prelude::*;
use spellwright::formats::link::{self, Unshareable};
use spellwright::play::{Id, System, words};

use crate::app::state::Session;

/// These are all reactive. A link is given as its payload, without the site's address.
pub trait SharingCommands {
    fn spell_link(&self) -> String;
    /// The payload of one link to those saved spells.
    fn spells_link(&self, ids: &[Id]) -> Result<String, Unshareable>;
    fn caster_link(&self) -> String;
    fn status_link(&self) -> String;
    /// The caster's name and pools, for chat.
    fn status_line(&self) -> String;
    /// The storage keys of the caster, then of their house rules.
    fn keys(&self) -> Vec<String>;
}

impl<S: System> SharingCommands for Session<S> {
    fn spell_link(&self) -> String {
        self.with_player(|player, rules| {
            let spell = player.spell_to_share(rules);
            link::to_spell::<S>(&spell, S::figures(&player.caster, &spell, &player.casting), rules)
        })
    }

    fn spells_link(&self, ids: &[Id]) -> Result<String, Unshareable> {
        self.with_player(|player, rules| link::to_spells(player, ids, rules))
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
}
